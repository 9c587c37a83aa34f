"""A player's attempts at puzzles and lessons, and what follows from them.

Only the attempts are stored. So two computers' training is merged by putting them together.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from spider_qt.engine import Move, Position
from spider_qt.engine.deals import SUIT_COUNTS

from .games import Result
from .habits import Mistake
from .puzzles import Motif, Puzzle
from .rating import Rating
from .table.state import Help

PUZZLES_A_DAY = 3
GAMES_TO_JUDGE_BY, _WINS_TO_MOVE_UP = 10, 8
_DAYS_UNTIL_RETURN = 1, 7, 30  # after the first failure, the second, and each further one


class Success(IntEnum):
    """Stored, so never renumbered. Within an attempt it can only rise."""

    NOT_YET = 0  # a try has failed, or help was asked for
    IN_THE_END = 1
    FIRST_TRY = 2


class Attempt(NamedTuple):
    uid: str
    time: float  # Unix time, but rising even if the clock was set back
    day: date  # where the player was
    counts_for: date  # an earlier day, if that is being made up
    exercise: str  # the key of a puzzle, or of a mistake
    success: Success
    rating: int | None = None  # the puzzle's; None for a lesson
    puzzle: str = ""  # all of it if it is to come back, since a later release may not ship it


def ratings(attempts: Iterable[Attempt]) -> list[tuple[date, Rating]]:
    """After each puzzle that was new to the player."""
    rating, seen, history = Rating(), set(), []
    for attempt in attempts:
        if attempt.rating is not None and attempt.exercise not in seen:
            seen.add(attempt.exercise)
            rating = rating.after(attempt.rating, solved=attempt.success is Success.FIRST_TRY)
            history.append((attempt.day, rating))
    return history


def current_rating(attempts: Iterable[Attempt]) -> Rating:
    history = ratings(attempts)
    return history[-1][1] if history else Rating()


def puzzles_by_day(attempts: Iterable[Attempt]) -> Counter[date]:
    """How many were solved for each day, at whichever try."""
    solved = {(it.counts_for, it.exercise) for it in attempts if it.success and it.rating}
    return Counter(day for day, _exercise in solved)


def come_back(
    attempts: Sequence[Attempt], mistakes: Iterable[Mistake], today: date
) -> list[Mistake | str]:
    """The mistakes and the texts of the puzzles that are due, the longest waiting first."""
    exercises: dict[str, Mistake | str] = {it.exercise: it.puzzle for it in attempts if it.puzzle}
    failures: defaultdict[str, set[date]] = defaultdict(set)
    for mistake in mistakes:
        exercises[mistake.key] = mistake
        failures[mistake.key].add(date.fromisoformat(mistake.result.day))
    for attempt in attempts:
        failures[attempt.exercise].add(attempt.day)
        if attempt.success is Success.FIRST_TRY:
            exercises.pop(attempt.exercise, None)

    def due(key: str) -> date:
        days = failures[key]
        return max(days) + timedelta(_DAYS_UNTIL_RETURN[: len(days)][-1])

    return [exercises[key] for key in sorted(exercises, key=due) if due(key) <= today]


class StepUp(NamedTuple):
    """A kind of game with more suits, which the player seems ready for."""

    rules: str
    suits: int
    won: int  # of the latest games with fewer


def step_up(results: Sequence[Result]) -> StepUp | None:
    """Only while the latest games are all of one kind: whoever varies needs no suggestion."""
    latest = [game for game in results if not game.practice][-GAMES_TO_JUDGE_BY:]
    kinds = {(game.rules, game.suits) for game in latest}
    won = sum(game.won and not game.aid for game in latest)
    if len(latest) < GAMES_TO_JUDGE_BY or len(kinds) > 1 or won < _WINS_TO_MOVE_UP:
        return None
    rules, suits = kinds.pop()
    return next((StepUp(rules, more, won) for more in SUIT_COUNTS if more > suits), None)


class Stage(Enum):
    TRYING = auto()
    SOLVED = auto()
    OUT_OF_MOVES = auto()
    ANSWER = auto()  # it is being played, or has been


class WrongTurn(NamedTuple):
    """The move of a failed try after which the goal could no longer be reached in time."""

    number: int  # counted from 1
    move: Move
    before: Position


class OpenPuzzle(NamedTuple):
    puzzle: Puzzle
    start: Position
    rating: Rating | None  # the player's before it; None if they have met this puzzle before
    stage: Stage = Stage.TRYING
    moves_made: int = 0
    help: Help = Help.NONE
    success: Success | None = None  # None while the first try is open
    wrong_turn: WrongTurn | None = None
    motif_used: Motif | None = None  # in the line that solved it

    @property
    def moves_left(self) -> int:
        return len(self.puzzle.solution) - self.moves_made

    @property
    def takes_moves(self) -> bool:
        return self.stage is Stage.TRYING

    @property
    def solved(self) -> bool:
        return self.stage is Stage.SOLVED

    @property
    def can_be_helped(self) -> bool:
        return self.stage in (Stage.TRYING, Stage.OUT_OF_MOVES)

    @property
    def named_motif(self) -> Motif | None:
        """The trick, while the panel names it: after a nudge, and once it has worked."""
        if self.solved:
            return self.motif_used
        return self.puzzle.motif if self.help and self.takes_moves else None

    @property
    def new_rating(self) -> Rating | None:
        if self.rating is None or self.success is None:
            return self.rating
        return self.rating.after(self.puzzle.rating, solved=self.success is Success.FIRST_TRY)
