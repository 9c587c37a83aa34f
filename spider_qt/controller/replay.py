"""Watching or reviewing a game. It has a `Game` of its own, which is never saved."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from spider_qt.engine import Game, Record
from spider_qt.values.games import Snapshot
from spider_qt.values.replays import Playback
from spider_qt.values.reviews import SecondOpinion

from .solver_process import Job, SolverProcess

_STEP_MS = 650


class ReplayController(QObject):
    changed = Signal(object)  # Snapshot
    progressed = Signal(object)  # Playback
    watching = Signal(bool)

    def __init__(self, solver: SolverProcess, parent: QObject) -> None:
        super().__init__(parent)
        self._solver = solver
        self._record = Record("joker", 1, 1)
        self._snapshots: list[Snapshot] = []
        self._step = 0
        self._review: SecondOpinion | None = None
        self._job: Job | None = None
        self._steered = False
        self._timer = QTimer(self, interval=_STEP_MS)
        self._timer.timeout.connect(lambda: self._show(self._step + 1))

    @property
    def record(self) -> Record | None:
        """The game that is being watched, if any."""
        return self._record if self._snapshots else None

    def watch(self, record: Record) -> None:
        self._load(record)
        self._timer.start()
        self._show(0)

    def review(self, record: Record) -> None:
        self._load(record)
        self._review = SecondOpinion((None,) * len(self._snapshots))
        self._job = self._solver.review(record, self._reviewed)
        self._show(len(record.moves))

    def seek(self, step: int) -> None:
        self._steered = True
        self._timer.stop()
        self._show(step)

    def toggle(self) -> None:
        self._steered = True
        if self._timer.isActive():
            self.seek(self._step)
        else:
            self._timer.start()
            self._show((self._step + 1) % len(self._snapshots))

    def game_so_far(self) -> Game:
        """The game up to the position shown, to play on from."""
        seconds = self._record.seconds * self._step // max(1, len(self._record.moves))
        moves = self._record.moves[: self._step]
        return Game.from_record(replace(self._record, moves=moves, seconds=seconds))

    def leave(self) -> None:
        self._stop()
        if self._snapshots:
            self._snapshots = []
            self.watching.emit(False)

    def _stop(self) -> None:
        self._timer.stop()
        if self._job:
            self._job.cancel()
        self._job = self._review = None

    def _load(self, record: Record) -> None:
        game = Game(record.rules, record.suits, record.deal)
        self._snapshots = [Snapshot.of(game), *(Snapshot.of(game, s) for s in game.follow(record))]
        self._stop()
        self._record, self._step, self._steered = record, -2, False
        self.watching.emit(True)

    def _show(self, step: int) -> None:
        last = len(self._snapshots) - 1
        step = max(0, min(step, last))
        if step == last:
            self._timer.stop()
        if step != self._step:
            snapshot = self._snapshots[step]
            onward = step == self._step + 1
            self._step = step
            self.changed.emit(snapshot if onward else replace(snapshot, step=None))
        self.progressed.emit(Playback(self._record, step, self._timer.isActive(), self._review))

    def _reviewed(self, review: SecondOpinion) -> None:
        self._review = review
        # Go to the turning point, unless the player has taken the slider.
        point = review.turning_point
        self._show(self._step if self._steered or point is None else point)
