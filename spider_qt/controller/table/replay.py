"""Watching a game. Nothing of it is saved."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer

from spider_qt.engine import Record
from spider_qt.values.games import Snapshot
from spider_qt.values.table.commands import Command, Seek
from spider_qt.values.table.state import Mode, Playback, TableState

from .activity import Activity

_STEP_MS = 650


class Replay(Activity):
    def __init__(self, record: Record, snapshots: list[Snapshot], parent: QObject) -> None:
        super().__init__(parent)
        self._record, self._snapshots = record, snapshots
        self._step, self._snapshot = 0, replace(snapshots[0], step=None)
        self._timer = QTimer(self, interval=_STEP_MS)
        self._timer.timeout.connect(lambda: self._show(self._step + 1))
        self.on(Seek, lambda request: self._seek(request.step))
        self.on(Command.STEP_BACK, lambda: self._seek(self._step - 1))
        self.on(Command.STEP_ON, lambda: self._seek(self._step + 1))
        self.on(Command.TOGGLE_REPLAY, self._toggle)
        if len(snapshots) > 1:
            self._timer.start()

    def state(self) -> TableState:
        seconds = self._snapshot.seconds if self._record.times else None
        return TableState(Mode.REPLAY, self._snapshot, seconds, playback=self._playback())

    def suspend(self) -> None:
        self._timer.stop()

    def close(self) -> None:
        super().close()
        self._timer.stop()

    def _playback(self) -> Playback:
        return Playback(self._record, self._step, len(self._snapshots) - 1, self._timer.isActive())

    def _seek(self, step: int) -> None:
        self._timer.stop()
        self._show(step)

    def _toggle(self) -> None:
        if self._timer.isActive():
            self._seek(self._step)
        else:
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
