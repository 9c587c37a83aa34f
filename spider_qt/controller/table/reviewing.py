"""A game's review, and its lessons."""

from dataclasses import replace
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QObject

from spider_qt.engine import Record
from spider_qt.solver import tasks
from spider_qt.values.games import Snapshot
from spider_qt.values.reviews import Lesson, Review, SecondOpinion
from spider_qt.values.table.commands import Command, ShowLesson, ShowLine
from spider_qt.values.table.state import Line, Mode, OpenLesson, TableState
from spider_qt.workers.jobs import JobQueue, Urgency

from .replay import Replay
from .retry import Retry, snapshot_after


class Reviewing(Replay):
    """It opens on the game's end, and only the player moves it from there."""

    def __init__(
        self, record: Record, snapshots: list[Snapshot], solver: JobQueue, parent: QObject
    ) -> None:
        super().__init__(record, snapshots, parent)
        self._solver = solver
        self._review: Review | None = None
        self._opinion: SecondOpinion | None = None
        self._seek(len(record.moves))
        self.on(ShowLesson, lambda request: self._open_lesson(request.number))
        self._jobs = (
            solver.run(partial(tasks.reviews, record), self._reviewed, on_failure=self._failed),
            solver.run(
                partial(tasks.second_opinions, record),
                self._heard,
                Urgency.SOON,
                self.report_failure,
            ),
        )

    def state(self) -> TableState:
        playback = self._playback()._replace(review=self._review, second_opinion=self._opinion)
        opinion, line = self._opinion, Line()
        if opinion and opinion.winning_move and opinion.turning_point == self._step < playback.last:
            line = Line((opinion.winning_move,))
        return replace(super().state(), mode=Mode.REVIEW, playback=playback, line=line)

    def close(self) -> None:
        super().close()
        self._solver.cancel(*self._jobs)

    def _open_lesson(self, index: int) -> None:
        if self._review and index < len(self._review.lessons):
            lessons = self._review.lessons
            shown = LessonReplay(self._record, self._snapshots, lessons, self._solver, self)
            shown.choose(index)
            self.opened.emit(shown)
            self._seek(lessons[index].at)

    def _reviewed(self, review: Review) -> None:
        self._review = review
        self.changed.emit()

    def _failed(self) -> None:
        self._reviewed(Review(()))
        self.report_failure()

    def _heard(self, opinion: SecondOpinion) -> None:
        self._opinion = opinion
        self.changed.emit()


class LessonReplay(Replay):
    """The player's line or the better one, drawn on the table and played through."""

    def __init__(
        self,
        record: Record,
        snapshots: list[Snapshot],
        lessons: tuple[Lesson, ...],
        solver: JobQueue,
        parent: QObject,
    ) -> None:
        super().__init__(record, snapshots, parent)
        self._game, self._lessons, self._solver = snapshots, lessons, solver
        self._open, self._line = OpenLesson(record, lessons[0]), Line()
        self.on(ShowLesson, lambda request: self.choose(request.number))
        self.on(ShowLine, lambda request: self._show_line(request.better))
        self.on(Command.TRY_AGAIN, self._retry)

    def choose(self, index: int) -> None:
        index %= len(self._lessons)
        self._open = OpenLesson(self._record, self._lessons[index], index + 1, len(self._lessons))
        self._show_line(False)

    def state(self) -> TableState:
        line = self._line._replace(moves=self._line.moves[self._step :])
        return replace(
            super().state(), mode=Mode.LESSON, seconds=None, lesson=self._open, line=line
        )

    def _show_line(self, better: bool) -> None:
        lesson = self._open.lesson
        if better:
            start = self._game[lesson.at]
            self._snapshots = list(accumulate(lesson.better, snapshot_after, initial=start))
        else:
            self._snapshots = self._game[lesson.at : lesson.until + 1]
        played = self._record.moves[lesson.at : lesson.until]
        self._line = Line(lesson.better if better else played, advised=better)
        self._step, self._snapshot = 0, replace(self._snapshots[0], step=None)
        self._seek(0)

    def _retry(self) -> None:
        self.opened.emit(Retry(self._open, self._game[self._open.lesson.at], self._solver, self))
