"""Solving a puzzle. It is no game: it has no clock and no points."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer

from spider_qt.engine import Move
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.refusals import Reason, Refusal
from spider_qt.solver.puzzles.making import right_moves
from spider_qt.values.games import Snapshot
from spider_qt.values.puzzles import Puzzle
from spider_qt.values.rating import Rating
from spider_qt.values.table.commands import Command
from spider_qt.values.table.state import Help, Line, Mode, TableState
from spider_qt.values.training import OpenPuzzle, Stage, Success, WrongTurn
from spider_qt.workers.jobs import Job, JobQueue

from .activity import Activity
from .retry import snapshot_after

_ANSWER_STEP_MS = 2200  # time to read a move and to see its ghost, before it is played


class Solving(Activity):
    def __init__(
        self,
        puzzle: Puzzle,
        rating: Rating | None,
        start: Snapshot,
        hinter: JobQueue,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        start = replace(start, steps=0, undos_left=0, undo_price=0)
        self._snapshots = [replace(start, step=None, can_undo=False)]
        self._moves: list[Move] = []
        self._open, self._hinter = OpenPuzzle(puzzle, start.position, rating), hinter
        self._job: Job | None = None
        self._timer = QTimer(self, interval=_ANSWER_STEP_MS)
        self._timer.timeout.connect(self._play_answer)
        self.on(Move, self._play)
        self.on(Command.UNDO, self._undo)
        self.on(Command.HINT, self._help)
        self.on(Command.TRY_AGAIN, partial(self._go_back_to, 0, Stage.TRYING))

    def state(self) -> TableState:
        shown = self._open._replace(moves_made=len(self._moves))
        to_come = shown.puzzle.solution[shown.moves_made :] if shown.stage is Stage.ANSWER else ()
        return TableState(Mode.PUZZLE, self._snapshots[-1], puzzle=shown, line=Line(to_come))

    def suspend(self) -> None:
        self._timer.stop()

    def close(self) -> None:
        super().close()
        self._timer.stop()
        self._hinter.cancel(self._job)

    def _play(self, move: Move) -> None:
        now, (puzzle, start, *_rest) = self._snapshots[-1], self._open
        dealing = Refusal(Reason.NO_DEAL_IN_PUZZLE) if move.kind is MoveKind.DEAL else None
        if refusal := dealing or now.rules.refusal(now.position, move):
            self.said.emit(refusal)
            return
        self._advance(move)
        if puzzle.goal.is_met(start, now.position.after(move)):
            self._note(Success.FIRST_TRY if self._open.success is None else Success.IN_THE_END)
            self._open = self._open._replace(stage=Stage.SOLVED)
        elif len(self._moves) == len(puzzle.solution):
            self._note(Success.NOT_YET)
            self._open = self._open._replace(stage=Stage.OUT_OF_MOVES)
            task = partial(right_moves, now.rules, start, puzzle.goal, tuple(self._moves))
            self._job = self._hinter.run(task, self._explain, on_failure=self.report_failure)
        self.changed.emit()

    def _note(self, success: Success) -> None:
        """Playing a solved puzzle again takes nothing away."""
        self._open = self._open._replace(success=max(success, self._open.success or success))

    def _explain(self, right: int) -> None:
        turn = WrongTurn(right + 1, self._moves[right], self._snapshots[right].position)
        self._open = self._open._replace(wrong_turn=turn)
        self.changed.emit()

    def _undo(self) -> None:
        if self._moves:
            self._go_back_to(len(self._moves) - 1, Stage.TRYING)
        else:
            self.said.emit(Refusal(Reason.NOTHING_TO_UNDO))

    def _help(self) -> None:
        """Both the nudge and the answer speak of the position at the start."""
        given = Help.ANSWER if self._open.help else Help.NUDGE
        self._note(Success.NOT_YET)
        self._open = self._open._replace(help=given)
        self._go_back_to(0, Stage.ANSWER if given is Help.ANSWER else Stage.TRYING)

    def _play_answer(self) -> None:
        solution = self._open.puzzle.solution
        self._advance(solution[len(self._moves)])
        if len(self._moves) == len(solution):
            self._timer.stop()
        self.changed.emit()

    def _advance(self, move: Move) -> None:
        self._moves.append(move)
        self._snapshots.append(snapshot_after(self._snapshots[-1], move))

    def _go_back_to(self, count: int, stage: Stage) -> None:
        self._hinter.cancel(self._job)
        del self._moves[count:], self._snapshots[count + 1 :]
        self._snapshots[-1] = replace(self._snapshots[-1], step=None)
        self._open = self._open._replace(stage=stage, wrong_turn=None)
        self._timer.start() if stage is Stage.ANSWER else self._timer.stop()
        self.changed.emit()
