"""A lesson: the player's move or the better line, played on the table."""

from dataclasses import replace
from itertools import accumulate

from PySide6.QtCore import QObject

from spider_qt.engine import Record
from spider_qt.values.games import Snapshot
from spider_qt.values.reviews import Lesson
from spider_qt.values.table.commands import Command, ShowLesson, ShowLine
from spider_qt.values.table.state import Line, Mode, OpenLesson, TableState, Way
from spider_qt.workers.jobs import JobQueue

from .replay import Replay
from .retry import Retry
from .trial import snapshot_after

_STEP_MS = 1300  # slow enough to follow each move


class LessonReplay(Replay):
    def __init__(
        self,
        record: Record,
        snapshots: list[Snapshot],
        lessons: tuple[Lesson, ...],
        hinter: JobQueue,
        parent: QObject,
    ) -> None:
        super().__init__(record, snapshots, parent)
        self._game, self._lessons, self._hinter = snapshots, lessons, hinter
        self._open, self._line = OpenLesson(record, lessons[0], snapshots[0].position), Line()
        self._timer.setInterval(_STEP_MS)
        self.on(ShowLesson, lambda request: self.choose(request.number))
        self.on(ShowLine, self._play_line)
        self.on(Command.TRY_AGAIN, self._retry)

    def choose(self, index: int) -> None:
        lesson, count = self._lessons[index % len(self._lessons)], len(self._lessons)
        start = self._game[lesson.at].position
        self._open = OpenLesson(self._record, lesson, start, index % count + 1, count)
        self._show_line(Way.PLAYED)

    def state(self) -> TableState:
        line = self._line._replace(moves=self._line.moves[self._step :])
        return replace(
            super().state(), mode=Mode.LESSON, seconds=None, lesson=self._open, line=line
        )

    def _play_line(self, request: ShowLine) -> None:
        self._show_line(request.way)
        self._timer.start()
        self.changed.emit()

    def _show_line(self, way: Way) -> None:
        lesson = self._open.lesson
        if way is Way.PLAYED:
            moves = self._record.moves[lesson.at : lesson.until]
            self._snapshots = self._game[lesson.at : lesson.until + 1]
        else:
            moves = lesson.whole_plan if way is Way.WHOLE_PLAN else lesson.shown
            self._snapshots = list(accumulate(moves, snapshot_after, initial=self._game[lesson.at]))
        self._open, self._line = self._open._replace(way=way), Line(moves, way is not Way.PLAYED)
        self._step, self._snapshot = 0, replace(self._snapshots[0], step=None)
        self._seek(0)

    def _retry(self) -> None:
        self.opened.emit(Retry(self._open, self._game[self._open.lesson.at], self._hinter, self))
