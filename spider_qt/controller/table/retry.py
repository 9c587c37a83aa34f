"""Trying a lesson's position again."""

from dataclasses import replace
from functools import partial, reduce

from PySide6.QtCore import QObject

from spider_qt.solver import tasks
from spider_qt.values.games import Snapshot
from spider_qt.values.reviews import Judgement
from spider_qt.values.table.commands import Command
from spider_qt.values.table.state import Help, Line, Mode, OpenLesson, TableState
from spider_qt.workers.jobs import Job, JobQueue

from .trial import Trial, snapshot_after


class Retry(Trial):
    def __init__(
        self, lesson: OpenLesson, start: Snapshot, hinter: JobQueue, parent: QObject
    ) -> None:
        super().__init__(start, parent)
        self._open, self._hinter = lesson, hinter
        self._goal = replace(reduce(snapshot_after, lesson.lesson.plan, start), step=None)
        self._jobs: list[Job] = []
        self.on(Command.SHOW_GOAL, self._toggle_goal)
        self.on(Command.HINT, self._help)

    def state(self) -> TableState:
        plan, done = self._open.lesson.plan, len(self._moves)
        following = self._open.help is Help.ANSWER and plan[:done] == tuple(self._moves)
        line = Line(plan[done:] if following and self._open.judgement.open else ())
        if self._open.shows_goal:
            return TableState(Mode.RETRY, self._goal, lesson=self._open)
        return TableState(Mode.RETRY, self._snapshots[-1], lesson=self._open, line=line)

    def close(self) -> None:
        super().close()
        self._hinter.cancel(*self._jobs)

    def _judge(self) -> None:
        now, lesson = self._snapshots[-1], self._open.lesson
        moves = tuple(self._moves)

        def judged(judgement: Judgement) -> None:
            if tuple(self._moves[: len(moves)]) == moves and self._open.judgement.open:
                self._open = self._open._replace(judgement=judgement, shows_goal=False)
                self.changed.emit()

        task = partial(tasks.judge, now.rules, now.deal.suits, self._open.start, lesson, moves)
        self._jobs.append(self._hinter.run(task, judged, on_failure=self.report_failure))

    def _toggle_goal(self) -> None:
        self._open = self._open._replace(shows_goal=not self._open.shows_goal)
        self.changed.emit()

    def _help(self) -> None:
        self._open = self._open._replace(help=Help(self._open.help + 1))
        if self._open.help is Help.ANSWER or not self._open.judgement.open:
            self._rewind(0)
        self.changed.emit()

    def _forget_judgement(self) -> None:
        self._open = self._open._replace(judgement=Judgement(), shows_goal=False)
