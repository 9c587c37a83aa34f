"""Playing a record through in portions, so that the window never waits for a long one."""

import gc
from itertools import islice

from PySide6.QtCore import QObject, QTimer, Signal

from spider_qt.engine import Game, Record, RecordError
from spider_qt.values.games import Snapshot
from spider_qt.values.table.state import Mode, TableState

from .activity import Activity

STEPS_AT_ONCE = 1000


class Loading(Activity):
    finished = Signal()

    def __init__(self, record: Record, parent: QObject) -> None:
        super().__init__(parent)
        self.game = Game(record.rules, record.suits, record.deal)
        self.snapshots = [Snapshot.of(self.game)]  # the opening, and one after each step
        self.error: RecordError | None = None
        self._steps = self.game.follow(record)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.advance)

    def advance(self) -> bool:
        """Play the next portion, and say whether that was the last."""
        before = len(self.snapshots)
        try:
            self.snapshots += (
                Snapshot.of(self.game, s) for s in islice(self._steps, STEPS_AT_ONCE)
            )
        except RecordError as error:
            self.error = error
        if len(self.snapshots) - before == STEPS_AT_ONCE:
            gc.freeze()  # positions hold no cycles, and collecting among them all would stall
            self._timer.start(1)
            return False
        self.finished.emit()
        return True

    def state(self) -> TableState:
        return TableState(Mode.LOADING, self.snapshots[0])

    def close(self) -> None:
        self._timer.stop()
