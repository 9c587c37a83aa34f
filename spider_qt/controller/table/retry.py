"""Trying a lesson's position again. It is no game: nothing is scored, timed or saved."""

from dataclasses import replace
from functools import partial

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

from .activity import Activity, Handlers
from .loading import work_on


def snapshot_after(before: Snapshot, move: Move) -> Snapshot:
    """A legal move that is not part of the game, and earns nothing."""
    outcome = before.position.after(move)
    step = Step(move, outcome, ())
    return replace(
        before, position=outcome.position, steps=before.steps + 1, step=step, can_undo=True
    )


class Retry(Activity):
    def __init__(
        self, lesson: OpenLesson, start: Snapshot, solver: JobQueue, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._open, self._solver = lesson, solver
        self._moves: list[Move] = []
        self._snapshots = [replace(start, step=None, undos_left=0, undo_price=0, can_undo=False)]
        self._job: Job | None = None

    def state(self) -> TableState:
        better, done = self._open.lesson.better, len(self._moves)
        following = self._open.help is Help.ANSWER and better[:done] == tuple(self._moves)
        line = Line(better[done:] if following and self._open.judgement is Judgement.OPEN else ())
        return TableState(Mode.RETRY, self._snapshots[-1], lesson=self._open, line=line)

    def handlers(self) -> Handlers:
        return {
            Command.MOVE: self._play,
            Command.UNDO: self._undo,
            Command.HINT: self._help,
            Command.TRY_AGAIN: partial(self._go_back_to, 0),
        }

    def close(self) -> None:
        self._solver.cancel(self._job)

    def _play(self, move: Move) -> None:
        now, (record, lesson, *_rest) = self._snapshots[-1], self._open
        if refusal := now.rules.refusal(now.position, move):
            self.refused.emit(refusal)
            return
        self._moves.append(move)
        self._snapshots.append(snapshot_after(now, move))
        self._judged(Judgement.OPEN)
        judge = partial(tasks.judge, record, lesson, tuple(self._moves))
        self._job = work_on(record, judge, self._judged, self._solver)

    def _undo(self) -> None:
        if self._moves:
            self._go_back_to(len(self._moves) - 1)
        else:
            self.refused.emit(Refusal(Reason.NOTHING_TO_UNDO))

    def _help(self) -> None:
        self._open = self._open._replace(help=Help(self._open.help + 1))
        if self._open.help is Help.ANSWER or self._open.judgement is not Judgement.OPEN:
            self._go_back_to(0)
        self.changed.emit()

    def _go_back_to(self, count: int) -> None:
        del self._moves[count:], self._snapshots[count + 1 :]
        self._snapshots[-1] = replace(self._snapshots[-1], step=None)
        self._judged(Judgement.OPEN)

    def _judged(self, judgement: Judgement) -> None:
        self._solver.cancel(self._job)
        self._open = self._open._replace(judgement=judgement)
        self.changed.emit()
