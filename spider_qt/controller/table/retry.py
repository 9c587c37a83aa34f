"""Trying a lesson's position again. It is no game: nothing is scored, timed or saved."""

from dataclasses import replace
from functools import partial, reduce

from PySide6.QtCore import QObject

from spider_qt.engine import Move
from spider_qt.engine.play import Step
from spider_qt.engine.refusals import Reason, Refusal
from spider_qt.solver import tasks
from spider_qt.values.games import Snapshot
from spider_qt.values.reviews import Judgement
from spider_qt.values.table.commands import Command
from spider_qt.values.table.state import Help, Line, Mode, OpenLesson, TableState
from spider_qt.workers.jobs import Job, JobQueue

from .activity import Activity


def snapshot_after(before: Snapshot, move: Move) -> Snapshot:
    """A legal move that is not part of the game, and earns nothing."""
    outcome = before.position.after(move)
    step = Step(move, outcome, ())
    return replace(
        before, position=outcome.position, steps=before.steps + 1, step=step, can_undo=True
    )


class Retry(Activity):
    def __init__(
        self, lesson: OpenLesson, start: Snapshot, hinter: JobQueue, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._open, self._hinter = lesson, hinter
        self._moves: list[Move] = []
        self._snapshots = [replace(start, step=None, undos_left=0, undo_price=0, can_undo=False)]
        self._goal = replace(reduce(snapshot_after, lesson.lesson.plan, start), step=None)
        self._jobs: list[Job] = []
        self.on(Command.SHOW_GOAL, self._toggle_goal)
        self.on(Move, self._play)
        self.on(Command.UNDO, self._undo)
        self.on(Command.HINT, self._help)
        self.on(Command.TRY_AGAIN, partial(self._go_back_to, 0))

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

    def _play(self, move: Move) -> None:
        now, lesson = self._snapshots[-1], self._open.lesson
        if refusal := now.rules.refusal(now.position, move):
            self.said.emit(refusal)
            return
        self._moves.append(move)
        self._snapshots.append(snapshot_after(now, move))
        moves = tuple(self._moves)

        def judged(judgement: Judgement) -> None:
            if tuple(self._moves[: len(moves)]) == moves and self._open.judgement.open:
                self._judged(judgement)

        task = partial(tasks.judge, now.rules, now.deal.suits, self._open.start, lesson, moves)
        self._jobs.append(self._hinter.run(task, judged, on_failure=self.report_failure))
        self.changed.emit()

    def _toggle_goal(self) -> None:
        self._open = self._open._replace(shows_goal=not self._open.shows_goal)
        self.changed.emit()

    def _undo(self) -> None:
        if self._moves:
            self._go_back_to(len(self._moves) - 1)
        else:
            self.said.emit(Refusal(Reason.NOTHING_TO_UNDO))

    def _help(self) -> None:
        self._open = self._open._replace(help=Help(self._open.help + 1))
        if self._open.help is Help.ANSWER or not self._open.judgement.open:
            self._go_back_to(0)
        self.changed.emit()

    def _go_back_to(self, count: int) -> None:
        del self._moves[count:], self._snapshots[count + 1 :]
        self._snapshots[-1] = replace(self._snapshots[-1], step=None)
        self._judged(Judgement())

    def _judged(self, judgement: Judgement) -> None:
        self._open = self._open._replace(judgement=judgement, shows_goal=False)
        self.changed.emit()
