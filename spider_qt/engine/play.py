"""The steps played on a deal, and the score that they add up to."""

from typing import NamedTuple

from .deals import Deal
from .history import HistoryNode
from .moves import UNDO, Move, MoveKind
from .position import Outcome, Position
from .refusals import IllegalMoveError, Reason, Refusal
from .rules import JOKER, Rules
from .scoring import Award, Tally


class Step(NamedTuple):
    """One move with all that followed from it."""

    move: Move
    outcome: Outcome
    awards: tuple[Award, ...]


class Play:
    """A `Game` that knows nothing of records, so that the file formats can play moves too.

    The engine keeps no time: whoever runs the clock sets `seconds` before a move.
    """

    def __init__(self, rules: Rules | str = JOKER, suits: int = 1, deal: int = 1) -> None:
        self.rules = Rules.named(rules) if isinstance(rules, str) else rules
        self.deal = Deal(deal, suits)
        self.seconds = 0
        self.history = [HistoryNode(Outcome(self.deal.opening()))]  # and a node after each step
        self._tally = Tally().plus(self.rules.scoring.for_start())
        self._moves: list[Move] = []
        self._times: list[int] | None = []  # None once a step's time is unknown
        self._undos = 0
        self._undone: list[HistoryNode] = []

    @property
    def position(self) -> Position:
        return self.history[-1].position

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every step so far, undos included."""
        return tuple(self._moves)

    @property
    def steps(self) -> int:
        return len(self._moves)

    @property
    def score(self) -> int:
        return self._tally.score

    @property
    def score_sheet(self) -> tuple[Award, ...]:
        return self._tally.sheet()

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def joker_used(self) -> bool:
        return self._tally.joker_used

    @property
    def undos_left(self) -> int:
        return 0 if self.won else self._undos

    @property
    def undo_price(self) -> int:
        return self.rules.scoring.undo_price(self._runs_at_stake())

    @property
    def next_redo(self) -> Move | None:
        return self._undone[-1].move if self._undone else None

    def legal_moves(self) -> list[Move]:
        """Every legal shift and deal. Undo is not among them."""
        return list(self.rules.legal_moves(self.position))

    def refusal(self, move: Move) -> Refusal | None:
        if move.kind is not MoveKind.UNDO:
            return self.rules.refusal(self.position, move)
        if self.won:
            return Refusal(Reason.GAME_WON)
        if not self._undos:
            return Refusal(Reason.NOTHING_TO_UNDO)
        if self.undo_price and not self.score:
            return Refusal(Reason.NO_POINTS)
        return None

    def play(self, move: Move | str) -> Step:
        if isinstance(move, str):
            move = Move.parse(move)
        if refusal := self.refusal(move):
            raise IllegalMoveError(move, refusal)
        return self._apply(move, self.seconds)

    def undo(self) -> Step:
        return self.play(UNDO)

    def redo(self) -> Step:
        if self.next_redo is None:
            raise IllegalMoveError(None, Refusal(Reason.NOTHING_TO_REDO))
        return self.play(self.next_redo)

    def _apply(self, move: Move, time: int) -> Step:
        node = self.history[-1].after(move)
        step = self._take_back(node) if move.kind is MoveKind.UNDO else self._advance(move, node)
        self.history.append(node)
        self._tally = self._tally.plus(step.awards)
        self._moves.append(move)
        if self._times is not None:
            # A clock that was set back must not give times that fall.
            self._times.append(max(time, self._times[-1]) if self._times else time)
        return step

    def _advance(self, move: Move, node: HistoryNode) -> Step:
        seconds_left = self.rules.seconds_left(self.deal.suits, self.seconds) or 0
        awards = self.rules.scoring.for_step(self._tally, node.outcome, seconds_left)
        self._tally = self._tally.noting(move, node.outcome)
        depth = self.rules.undo_depth
        self._undos += depth is None or self._undos < depth
        # The undone move played by hand counts as a redo, since a record cannot tell them apart.
        if move == self.next_redo:
            self._undone.pop()
        else:
            self._undone.clear()
        return Step(move, node.outcome, awards)

    def _take_back(self, node: HistoryNode) -> Step:
        awards = self.rules.scoring.for_undo(self._tally, self._runs_at_stake())
        self._undos -= 1
        self._undone.append(self.history[-1])
        return Step(UNDO, Outcome(node.position), awards)

    def _runs_at_stake(self) -> int:
        """How many an undo would bring back from the foundations."""
        return len(self.history[-1].outcome.runs) if self._undos else 0
