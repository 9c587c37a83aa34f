"""Which sound goes with what."""

from typing import TYPE_CHECKING

from spider_qt.engine.moves import MoveKind
from spider_qt.values.games import Snapshot
from spider_qt.values.settings import Settings

if TYPE_CHECKING:
    from .speaker import Speaker


class Effects:
    def __init__(self) -> None:
        self._speaker: Speaker | None = None
        self._gain = 0.0

    def configure(self, settings: Settings) -> None:
        # Squared, since loudness is not heard in proportion to amplitude.
        self._gain = (settings.volume / 100) ** 2 if settings.sound else 0.0

    def play(self, name: str) -> None:
        if self._gain:
            from .speaker import Speaker  # not needed for the first frame

            self._speaker = self._speaker or Speaker()
            self._speaker.play(name, self._gain)

    def accompany(self, snapshot: Snapshot) -> None:
        for name in sounds_for(snapshot):
            self.play(name)

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()


def sounds_for(snapshot: Snapshot) -> list[str]:
    if snapshot.step is None:
        return ["deal"] if snapshot.playable and not snapshot.steps else []
    move, outcome, _awards = snapshot.step
    names = ["deal" if move.kind is MoveKind.DEAL else "put-down"]
    if outcome.runs:
        names.append("win" if outcome.position.won else "run")
    elif outcome.turned:
        names.append("turn")
    return names
