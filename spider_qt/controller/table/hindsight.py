"""The review of a game that was not won, for its result to say where it turned."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from spider_qt.engine import Record
from spider_qt.solver import tasks
from spider_qt.storage.store import GameStore
from spider_qt.values.reviews import Review
from spider_qt.values.table.endings import Ending
from spider_qt.workers.jobs import Job, JobQueue, Urgency

from .current_game import CurrentGame

_MOST_STEPS = 2000  # a longer game is reviewed only on request


class Hindsight(QObject):
    changed = Signal()

    def __init__(
        self, current: CurrentGame, store: GameStore, solver: JobQueue, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._current, self._store, self._solver = current, store, solver
        self._of: tuple[str, int] | None = None  # the game, and its steps
        self._review: Review | None = None
        self._job: Job | None = None

    def follow(self, ending: Ending | None) -> None:
        """Undo can lead out of a dead end, and into another."""
        lost = ending and not ending.result.won and ending.result.steps <= _MOST_STEPS
        of = _key(ending) if ending and lost else None
        if of == self._of:
            return
        self._solver.cancel(self._job)
        self._of, self._review, self._job = of, None, None
        if of is None:
            return
        record = self._current.game.record()
        self._review = self._store.review(record)
        if self._review:
            self.changed.emit()
        else:
            task = partial(tasks.whole_review, record)
            self._job = self._solver.run(task, partial(self._made, record), Urgency.SOON)

    def added_to(self, ending: Ending) -> Ending:
        return ending._replace(review=self._review) if _key(ending) == self._of else ending

    def _made(self, record: Record, review: Review) -> None:
        self._review = review
        self._store.keep_review(record, review)
        self.changed.emit()


def _key(ending: Ending) -> tuple[str, int]:
    return ending.result.uid, ending.result.steps
