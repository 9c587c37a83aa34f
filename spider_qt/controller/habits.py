"""Has ended games analysed in the background, each once, and sums the analyses up."""

import time
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer

from spider_qt.engine import Record
from spider_qt.signals import SignalOf
from spider_qt.solver import tasks
from spider_qt.storage.store import GameStore
from spider_qt.values.games import Result
from spider_qt.values.habits import Analysis, Habits, worth_analysing
from spider_qt.values.reviews import Review
from spider_qt.values.table.state import TableState
from spider_qt.workers.jobs import Job, JobQueue, Urgency

_AFTER_A_GAME_MS = 8000  # the result's own jobs come first
_GAMES_AFTER_A_GAME = 3  # more than one, so that the older ones get their turn
_GAMES_LOOKED_BACK = 30
_GAMES_WITHOUT_REST = 10  # an opened page soon has something to say
_REST_PER_WORK = 3  # so that a long history takes a quarter of a core
_LONGEST_REST_MS = 20_000


class HabitsController(QObject):
    """It works after a game has ended and while the page is on show, and at no other time."""

    changed = SignalOf[Habits]()

    def __init__(self, store: GameStore, solver: JobQueue, parent: QObject) -> None:
        super().__init__(parent)
        self._store, self._solver = store, solver
        self._shown: list[Result] = []
        self._analyses: dict[str, Analysis] = {}
        self._waiting: list[str] = []  # the latest game last
        self._failed: set[str] = set()
        self._without_rest = 0
        self._game: tuple[str, bool] | None = None
        self._job: Job | None = None
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._start_next)
        self._after_game = QTimer(self, singleShot=True, interval=_AFTER_A_GAME_MS)
        self._after_game.timeout.connect(self._catch_up)

    def follow(self, state: TableState) -> None:
        """Another game on the table, or an ending, is a sign that one has ended."""
        if state.info and state.info.uid:
            game = state.info.uid, state.ending is not None
            if self._game not in (None, game):
                self._after_game.start()
            self._game = game

    def close(self) -> None:
        self._after_game.stop()
        self._waiting = []
        self._solver.cancel(self._job)

    def show(self, results: Sequence[Result]) -> None:
        """The page shows these games. With none it is hidden, and the work stops."""
        self._shown = worth_analysing(results)
        self._waiting = self._unanalysed(self._shown)
        self._without_rest = _GAMES_WITHOUT_REST
        self._rest.start(0)
        self._publish()

    def _catch_up(self) -> None:
        if not self._shown:
            latest = worth_analysing(self._store.results(_GAMES_LOOKED_BACK))
            self._waiting = self._unanalysed(latest)[-_GAMES_AFTER_A_GAME:]
            self._without_rest = 0
            self._start_next()

    def _unanalysed(self, games: Sequence[Result]) -> list[str]:
        uids = [game.uid for game in games]
        stored = self._store.reviews(uid for uid in uids if uid not in self._analyses)
        self._analyses |= {uid: Analysis.of(review) for uid, review in stored.items()}
        return [uid for uid in uids if uid not in self._analyses and uid not in self._failed]

    def _start_next(self) -> None:
        if self._job or not self._waiting:
            return
        uid = self._waiting[-1]
        record = self._store.record(uid)
        done = partial(self._finish, uid, record, time.monotonic())
        seen = self._store.review(record) if record else None
        if record is None or seen:
            done(seen)
            return
        task = partial(tasks.whole_review, record)
        self._job = self._solver.run(task, done, Urgency.BACKGROUND, partial(done, None))

    def _finish(
        self, uid: str, record: Record | None, started: float, review: Review | None
    ) -> None:
        self._job = None
        if record and review:
            self._analyses[uid] = Analysis.of(review)
            self._store.keep_review(record, review, uid)
        else:
            self._failed.add(uid)
        self._waiting = [other for other in self._waiting if other != uid]
        self._without_rest -= 1
        rest = min(_LONGEST_REST_MS, round(1000 * _REST_PER_WORK * (time.monotonic() - started)))
        self._rest.start(0 if self._without_rest > 0 else rest)
        if self._shown:
            self._publish()

    def _publish(self) -> None:
        analysed = (game for game in self._shown if game.uid in self._analyses)
        games = tuple((game, self._analyses[game.uid]) for game in analysed)
        self.changed.emit(Habits(games, len(self._waiting)))
