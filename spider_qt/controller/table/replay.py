"""Watching or reviewing a game. Nothing of it is saved."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer

from spider_qt.engine import Record
from spider_qt.solver.tasks import second_opinions
from spider_qt.values.commands import Command
from spider_qt.values.games import Snapshot
from spider_qt.values.reviews import SecondOpinion
from spider_qt.values.table import Mode, Playback, TableState
from spider_qt.workers.jobs import JobQueue, Urgency

from .activity import Activity, Handlers

_STEP_MS = 650


class Replay(Activity):
    def __init__(
        self, record: Record, snapshots: list[Snapshot], solver: JobQueue | None, parent: QObject
    ) -> None:
        """With a solver it is a review."""
        super().__init__(parent)
        self._record, self._snapshots, self._solver = record, snapshots, solver
        self._step = len(record.moves) if solver else 0
        self._snapshot = replace(snapshots[self._step], step=None)
        self._opinion: SecondOpinion | None = None
        self._steered = False
        self._timer = QTimer(self, interval=_STEP_MS)
        self._timer.timeout.connect(lambda: self._show(self._step + 1))
        if solver:
            self._opinion = SecondOpinion((None,) * len(snapshots))
            self._job = solver.run(partial(second_opinions, record), self._reviewed, Urgency.SOON)
        elif record.moves:
            self._timer.start()

    def state(self) -> TableState:
        playback = Playback(self._record, self._step, self._timer.isActive(), self._opinion)
        seconds = self._snapshot.seconds if self._record.times else None
        mode = Mode.REVIEW if self._solver else Mode.REPLAY
        return TableState(mode, self._snapshot, seconds, playback=playback)

    def handlers(self) -> Handlers:
        return {Command.SEEK: self._seek, Command.TOGGLE_REPLAY: self._toggle}

    def close(self) -> None:
        self._timer.stop()
        if self._solver:
            self._solver.cancel(self._job)

    def _seek(self, step: int) -> None:
        self._steered = True
        self._timer.stop()
        self._show(step)

    def _toggle(self) -> None:
        playing = self._timer.isActive()
        self._seek(self._step)
        if not playing:
            self._timer.start()
            self._show((self._step + 1) % len(self._snapshots))

    def _show(self, step: int) -> None:
        last = len(self._snapshots) - 1
        step = max(0, min(step, last))
        if step == last:
            self._timer.stop()
        if step != self._step:
            snapshot = self._snapshots[step]
            self._snapshot = snapshot if step == self._step + 1 else replace(snapshot, step=None)
            self._step = step
        self.changed.emit()

    def _reviewed(self, opinion: SecondOpinion) -> None:
        self._opinion, point = opinion, opinion.turning_point
        # Go to the turning point, unless the player has taken the slider.
        self._show(self._step if self._steered or point is None else point)
