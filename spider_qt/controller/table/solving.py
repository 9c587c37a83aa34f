"""Solving a puzzle, with a nudge and then the answer for whoever asks."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer

from spider_qt.engine import Move
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.refusals import Reason, Refusal
from spider_qt.solver.puzzles.motifs import motifs_in
from spider_qt.solver.puzzles.prover import right_moves
from spider_qt.values.games import Snapshot
from spider_qt.values.puzzles import Puzzle
from spider_qt.values.rating import Rating
from spider_qt.values.table.commands import Command
from spider_qt.values.table.state import Help, Line, Mode, TableState
from spider_qt.values.training import OpenPuzzle, Stage, Success, WrongTurn
from spider_qt.workers.jobs import Job, JobQueue

from .trial import Trial

_ANSWER_STEP_MS = 2200  # time to read a move and to see its ghost, before it is played


class Solving(Trial):
    def __init__(
        self,
        puzzle: Puzzle,
        rating: Rating | None,
        start: Snapshot,
        hinter: JobQueue,
        parent: QObject,
    ) -> None:
        super().__init__(replace(start, steps=0), parent)
        self._open, self._hinter = OpenPuzzle(puzzle, start.position, rating), hinter
        self._job: Job | None = None
        self._timer = QTimer(self, interval=_ANSWER_STEP_MS)
        self._timer.timeout.connect(self._play_answer)
        self.on(Command.HINT, self._help)

    def state(self) -> TableState:
        shown = self._open._replace(moves_made=len(self._moves))
        solution, line = shown.puzzle.solution, Line()
        if shown.stage is Stage.ANSWER:
            line = Line(solution[shown.moves_made :])
        elif shown.help and not self._moves:
            line = Line(solution[:1], nudges=True)
        return TableState(Mode.PUZZLE, self._snapshots[-1], puzzle=shown, line=line)

    def suspend(self) -> None:
        self._timer.stop()

    def close(self) -> None:
        super().close()
        self._timer.stop()
        self._hinter.cancel(self._job)

    def _play(self, move: Move) -> None:
        if move.kind is MoveKind.DEAL:
            self.said.emit(Refusal(Reason.NO_DEAL_IN_PUZZLE))
        else:
            super()._play(move)

    def _judge(self) -> None:
        now, puzzle, start = self._snapshots[-1], self._open.puzzle, self._open.start
        assert now.step
        if puzzle.goal.is_met(start, now.step.outcome):
            self._note(Success.FIRST_TRY if self._open.success is None else Success.IN_THE_END)
            used = motifs_in(start, self._moves)  # the player's line may not be the listed one
            motif = puzzle.motif if puzzle.motif in used else next(iter(used), None)
            self._open = self._open._replace(stage=Stage.SOLVED, motif_used=motif)
        elif len(self._moves) == len(puzzle.solution):
            self._note(Success.NOT_YET)
            self._open = self._open._replace(stage=Stage.OUT_OF_MOVES)
            task = partial(right_moves, now.rules, start, puzzle.goal, tuple(self._moves))
            self._job = self._hinter.run(task, self._explain, on_failure=self.report_failure)

    def _note(self, success: Success) -> None:
        """Playing a solved puzzle again takes nothing away."""
        self._open = self._open._replace(success=max(success, self._open.success or success))

    def _explain(self, right: int) -> None:
        turn = WrongTurn(right + 1, self._moves[right], self._snapshots[right].position)
        self._open = self._open._replace(wrong_turn=turn)
        self.changed.emit()

    def _help(self) -> None:
        """Both the nudge and the answer speak of the position at the start."""
        given = Help.ANSWER if self._open.help else Help.NUDGE
        self._note(Success.NOT_YET)
        self._rewind(0)
        stage = Stage.ANSWER if given is Help.ANSWER else Stage.TRYING
        self._open = self._open._replace(help=given, stage=stage)
        if stage is Stage.ANSWER:
            self._timer.start()
        self.changed.emit()

    def _play_answer(self) -> None:
        solution = self._open.puzzle.solution
        self._advance(solution[len(self._moves)])
        if len(self._moves) == len(solution):
            self._timer.stop()
        self.changed.emit()

    def _forget_judgement(self) -> None:
        self._hinter.cancel(self._job)
        self._timer.stop()
        self._open = self._open._replace(stage=Stage.TRYING, wrong_turn=None)
