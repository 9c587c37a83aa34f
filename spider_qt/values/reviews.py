"""What the coach finds in a played game. Position n is the one after n steps."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from spider_qt.engine import Card, Move, Position

from .advice import Verdict

Moves = tuple[Move, ...]

LEAST_POINTS = 10  # of score: a smaller loss is charged neither in a lesson nor on the board
MOST_LESSONS = 3
MOST_BETTER_MOVES = 8  # that a lesson shows. A reason must not rest on later ones.
MISTAKE, GRAVE_MISTAKE = 0.03, 0.2  # the chance to win that such a move gives away


class LessonKind(StrEnum):
    """The values are stored and printed, so they must not change."""

    # These cost chance to win.
    EARLY_DEAL = "early-deal"
    WRONG_PILE = "wrong-pile"
    MISPLACED_KING = "misplaced-king"
    WASTED_COLUMN = "wasted-column"
    BLOCKED_JOKER = "blocked-joker"
    MISSED_RUN = "missed-run"
    MISSED_COLUMN = "missed-column"
    MISSED_CARD = "missed-card"
    WRONG_SUIT = "wrong-suit"
    SPLIT_GROUP = "split-group"
    TAKEN_PLACE = "taken-place"
    COVERED_CARD = "covered-card"
    MISPLACED_RUN = "misplaced-run"
    HASTY_MOVE = "hasty-move"
    BETTER_MOVE = "better-move"
    # These cost points.
    LONG_THINK = "long-think"
    DETOUR = "detour"
    NEEDLESS_JOKER = "needless-joker"
    UNDO = "undo"


class Gain(StrEnum):
    """What a line achieves, the weightiest first."""

    WIN = "win"
    RUN = "run"
    COLUMN = "column"
    CARD = "card"
    ORDER = "order"
    NOTHING = "nothing"


class Edge(StrEnum):
    """In what a better line ends ahead of the best that was left after the move played."""

    COLUMNS = "columns"
    JOKER = "joker"
    JOINS = "joins"
    NONE = "none"


class Fault(NamedTuple):
    """What is wrong with a move. The cards are those that the reason speaks of."""

    kind: LessonKind
    cards: tuple[Card, ...] = ()
    number: int = 0  # of empty columns before the move, of seconds, moves or points
    place: int | None = None  # of the last of the cards, to tell it from its twin


@dataclass(frozen=True, slots=True)
class Lesson:
    """The player's line is `moves[at:until]`, and `better` is played from position `at`."""

    at: int
    until: int
    better: Moves  # only the last of them may show a new card
    fault: Fault
    chance_lost: float = 0.0
    moves_lost: int = 0
    points_lost: int = 0
    chance: float = 0.0  # before the move
    plan: Moves = ()  # of which `better` is the start
    sequel: Moves = ()  # can follow the plan, whichever cards turn up
    key_move: int = 0  # the one in `shown` that bears the reason out
    gain: Gain = Gain.NOTHING  # of the whole plan
    moves_to_gain: int = 0
    gains_missed: int = 0  # how many such it wins, if fewer were in reach after the move played
    gains_left: int = 0  # how many that was
    has_quicker_way: bool = False  # to that gain, which leaves a worse table
    edge: Edge = Edge.NONE
    edge_count: int = 0
    merit: Gain = Gain.NOTHING  # what the move played leads to
    other_columns: bool = (
        False  # the shorter way of a detour ends with the columns in another order
    )

    @property
    def kind(self) -> LessonKind:
        return self.fault.kind

    @property
    def whole_plan(self) -> Moves:
        return self.plan + self.sequel

    @property
    def shown(self) -> Moves:
        """The better way, as the table plays it."""
        with_sequel = self.sequel and len(self.whole_plan) <= MOST_BETTER_MOVES
        return self.whole_plan if with_sequel else self.better


class Find(NamedTuple):
    """Moves that deserve praise: `moves[at:until]`."""

    at: int
    until: int
    gain: Gain


class HintsGame(NamedTuple):
    """How the hints fare on the same deal, at the player's pace."""

    won: bool
    moves: int
    score: int


@dataclass(frozen=True, slots=True)
class Review:
    """While it is being made, its figures reach only so far into the game. None changes later."""

    chances: tuple[float, ...] = ()  # one for each position
    costs: tuple[float, ...] = ()  # one for each step: the chance that it gave away
    expected_scores: tuple[int, ...] = ()  # one for each position, where the rules pay for time
    in_points: bool = False  # whether those tell the story of this game, and not the chances
    won: bool = False
    deals: tuple[int, ...] = ()  # the positions that a deal led to
    runs: tuple[int, ...] = ()  # the positions that a completed run led to
    finished: bool = False
    lessons: tuple[Lesson, ...] = ()  # the weightiest first
    better_moves: tuple[tuple[int, Move], ...] = ()  # for each step that has a cost
    best_find: Find | None = None
    way_on: Moves = ()  # from the end of a game that was given up while it could be won
    hints_game: HintsGame | None = None

    @property
    def turning_point(self) -> int:
        """The position that says most about the game."""
        if self.way_on:
            return len(self.costs)
        if self.lessons:
            return self.lessons[0].at
        if self.won:
            return self.best_find.at if self.best_find else 0
        return len(self.costs)

    @property
    def skill(self) -> float:
        return 0.0 - sum(self.costs)

    @property
    def luck(self) -> float:
        """What the cards did. With skill it adds up to the last chance less the first."""
        return self.chances[-1] - self.chances[0] - self.skill


class Option(NamedTuple):
    """A move on the analysis board, with the value of the best line that it begins."""

    move: Move
    chance: float
    points_lost: int = 0  # of the expected score, beside the best move


class Board(NamedTuple):
    """What the analysis board shows at one position."""

    chance: float
    expected: int  # score
    options: tuple[Option, ...]  # the best first
    played: Option | None  # in the game, from here
    live: "LiveChance"


class LiveChance(NamedTuple):
    chance: float
    position: Position
    plan: Moves  # that the chance rests on


class Shortfall(Enum):
    """Why a second try is over, where no `Fault` says it."""

    CIRCLE = auto()  # it came back to a table that it had been at
    TOO_LONG = auto()
    JOKER = auto()
    OTHER_TABLE = auto()


class Judgement(NamedTuple):
    """Of the moves tried at a lesson's position. With neither field set, it is too early to say."""

    solved: bool = False
    flaw: Fault | Shortfall | None = None

    @property
    def open(self) -> bool:
        return not self.solved and self.flaw is None


@dataclass(frozen=True, slots=True)
class SecondOpinion:
    """How far the search that sees every card has come through a game."""

    verdicts: tuple[Verdict | None, ...]  # None: not looked at yet
    turning_point: int | None = None  # the last position from which a win was found
    winning_move: Move | None = None  # the first move of that win
    finished: bool = False
