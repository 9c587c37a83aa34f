"""Which sound goes with what."""

from typing import TYPE_CHECKING

from spider_qt.engine.moves import MoveKind
from spider_qt.values.games import Snapshot
from spider_qt.values.settings import Settings
from spider_qt.values.table.state import Mode, TableState

if TYPE_CHECKING:
    from .speaker import Speaker


class SoundEffects:
    def __init__(self) -> None:
        self._speaker: Speaker | None = None
        self._gain: float | None = None
        self._snapshot: Snapshot | None = None

    def configure(self, settings: Settings) -> None:
        # Squared, since loudness is not heard in proportion to amplitude.
        before, self._gain = self._gain, (settings.volume / 100) ** 2 if settings.sound else 0.0
        if before not in (None, self._gain):
            self.play("put-down")  # so that the volume is chosen by ear

    def play(self, name: str) -> None:
        if self._gain:
            from .speaker import Speaker  # not needed for the first frame

            self._speaker = self._speaker or Speaker()
            self._speaker.play(name, self._gain)

    def accompany(self, state: TableState) -> None:
        """The first game that the window opens on is silent."""
        before, self._snapshot = self._snapshot, state.snapshot
        if before and before is not state.snapshot:
            solved = bool(state.puzzle and state.puzzle.solved)
            for name in ["put-down", "win"] if solved else sounds_for(state.snapshot, state.mode):
                self.play(name)

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()


def sounds_for(snapshot: Snapshot, mode: Mode) -> list[str]:
    if snapshot.step is None:
        return ["deal"] if mode is Mode.PLAYING and not snapshot.steps else []
    move, outcome, _awards = snapshot.step
    names = ["deal" if move.kind is MoveKind.DEAL else "put-down"]
    if outcome.runs:
        names.append("win" if outcome.position.won else "run")
    elif outcome.turned:
        names.append("turn")
    return names
