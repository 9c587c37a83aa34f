"""A game: a deal, the steps played on it, and the score that they add up to."""

from collections.abc import Iterator
from typing import NamedTuple

from .deals import Deal
from .moves import UNDO, Move, MoveKind
from .position import Outcome, Position
from .records import MAX_SECONDS, Flaw, Record, RecordError
from .refusals import IllegalMoveError, Reason, Refusal
from .rules import JOKER, Rules
from .scoring import Award, Tally


class Step(NamedTuple):
    """One move with all that followed from it."""

    move: Move
    outcome: Outcome
    awards: tuple[Award, ...]


class Game:
    """The engine keeps no time: whoever runs the clock sets `seconds` before a move."""

    def __init__(self, rules: Rules | str = JOKER, suits: int = 1, deal: int = 1) -> None:
        self.rules = Rules.named(rules) if isinstance(rules, str) else rules
        self.deal = Deal(deal, suits)
        self.seconds = 0
        self._position = self.deal.opening()
        self._tally = Tally().plus(self.rules.scoring.for_start())
        self._moves: list[Move] = []
        self._times: list[int] | None = []  # None once a step's time is unknown
        self._line: list[tuple[Position, Step]] = []  # without the steps that were undone
        self._undos = 0
        self._undone: list[Move] = []

    @classmethod
    def from_record(cls, record: Record) -> "Game":
        game = cls(record.rules, record.suits, record.deal)
        for _step in game.follow(record):
            pass
        return game

    def follow(self, record: Record) -> Iterator[Step]:
        """Play a record's moves one at a time, with its clock. Raises `RecordError`."""
        self.seconds = record.seconds
        if record.moves and record.seconds and not record.times:
            self._times = None
        last = len(record.moves)
        for number, move in enumerate(record.moves, 1):
            if refusal := self.refusal(move):
                raise RecordError(Flaw.ILLEGAL_MOVE, value=str(move), step=number, refusal=refusal)
            time = record.times[number - 1] if record.times else record.seconds
            # Only the last step can win, and the time bonus goes by `seconds`, never by `times`.
            self.seconds = record.seconds if number == last else time
            yield self._apply(move, time)

    @property
    def position(self) -> Position:
        return self._position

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
        return self._position.won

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
        return self._undone[-1] if self._undone else None

    def backwards(self) -> Iterator[tuple[Position, Step]]:
        """The steps that were not undone, latest first, each with the position before it."""
        return reversed(self._line)

    def record(self) -> Record:
        seconds, times = min(self.seconds, MAX_SECONDS), tuple(self._times or ())
        return Record(
            self.rules.name, self.deal.suits, self.deal.number, seconds, self.moves, times
        )

    def legal_moves(self) -> list[Move]:
        """Every legal shift and deal. Undo is not among them."""
        return list(self.rules.legal_moves(self._position))

    def refusal(self, move: Move) -> Refusal | None:
        if move.kind is not MoveKind.UNDO:
            return self.rules.refusal(self._position, move)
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
        step = self._take_back() if move.kind is MoveKind.UNDO else self._advance(move)
        self._position = step.outcome.position
        self._tally = self._tally.plus(step.awards)
        self._moves.append(move)
        if self._times is not None:
            # A clock that was set back must not give times that fall.
            self._times.append(max(time, self._times[-1]) if self._times else time)
        return step

    def _advance(self, move: Move) -> Step:
        outcome = self._position.after(move)
        seconds_left = self.rules.seconds_left(self.deal.suits, self.seconds) or 0
        awards = self.rules.scoring.for_step(self._tally, outcome, seconds_left)
        self._tally = self._tally.noting(move, outcome)
        step = Step(move, outcome, awards)
        self._line.append((self._position, step))
        depth = self.rules.undo_depth
        self._undos += depth is None or self._undos < depth
        # A record cannot tell a redo from the same move played by hand, so neither do we.
        if move == self.next_redo:
            self._undone.pop()
        else:
            self._undone.clear()
        return step

    def _take_back(self) -> Step:
        awards = self.rules.scoring.for_undo(self._tally, self._runs_at_stake())
        position, step = self._line.pop()
        self._undos -= 1
        self._undone.append(step.move)
        return Step(UNDO, Outcome(position), awards)

    def _runs_at_stake(self) -> int:
        if not self._undos:
            return 0
        earlier, _step = self._line[-1]
        return len(self._position.foundations) - len(earlier.foundations)
