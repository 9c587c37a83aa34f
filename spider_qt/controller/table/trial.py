"""Moves from a given position. They are no game: nothing is scored, timed or saved."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from spider_qt.engine import Move
from spider_qt.engine.play import Step
from spider_qt.engine.refusals import Reason, Refusal
from spider_qt.values.games import Snapshot
from spider_qt.values.table.commands import Command

from .activity import Activity


def snapshot_after(before: Snapshot, move: Move) -> Snapshot:
    """A legal move that is not part of the game, and earns nothing."""
    outcome = before.position.after(move)
    step = Step(move, outcome, ())
    return replace(
        before, position=outcome.position, steps=before.steps + 1, step=step, can_undo=True
    )


class Trial(Activity):
    """What a puzzle and a lesson's retry share. Undo is free, and goes back to the start."""

    def __init__(self, start: Snapshot, parent: QObject) -> None:
        super().__init__(parent)
        self._moves: list[Move] = []
        self._snapshots = [replace(start, step=None, undos_left=0, undo_price=0, can_undo=False)]
        self.on(Move, self._play)
        self.on(Command.UNDO, self._undo)
        self.on(Command.TRY_AGAIN, partial(self._go_back_to, 0))

    def _judge(self) -> None:
        """The player has made a move."""
        raise NotImplementedError

    def _forget_judgement(self) -> None:
        """Moves have been taken back."""
        raise NotImplementedError

    def _play(self, move: Move) -> None:
        now = self._snapshots[-1]
        if refusal := now.rules.refusal(now.position, move):
            self.said.emit(refusal)
        else:
            self._advance(move)
            self._judge()
            self.changed.emit()

    def _advance(self, move: Move) -> None:
        self._moves.append(move)
        self._snapshots.append(snapshot_after(self._snapshots[-1], move))

    def _undo(self) -> None:
        if self._moves:
            self._go_back_to(len(self._moves) - 1)
        else:
            self.said.emit(Refusal(Reason.NOTHING_TO_UNDO))

    def _go_back_to(self, count: int) -> None:
        self._rewind(count)
        self.changed.emit()

    def _rewind(self, count: int) -> None:
        del self._moves[count:], self._snapshots[count + 1 :]
        self._snapshots[-1] = replace(self._snapshots[-1], step=None)
        self._forget_judgement()
