"""Has the quick player play, and keeps the puzzles that a varied list still lacks."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from spider_qt.engine import Deal, Position, Record, Suit
from spider_qt.engine.cards import KING
from spider_qt.engine.deals import LAST_DEAL
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import CLASSIC, JOKER, RELAXED, Rules
from spider_qt.solver.deals.quick_player import quick_games
from spider_qt.solver.search.beam import Effort
from spider_qt.values.puzzles import LEVELS, Goal, Motif, Puzzle

from . import sieve
from .making import MOST_MOVES, puzzle_at

PUZZLES_IN_LEVEL = {1: 110, 2: 55, 4: 45}  # by the number of suits
_LARGEST_SHARES = {Goal: 0.5, Motif: 0.4}  # of those, for any one goal or motif
_PUZZLES_FROM_GAME = 2
_RULES = (JOKER, JOKER, JOKER, CLASSIC, RELAXED)
_EFFORTS = {1: Effort(1, 2), 2: Effort(2, 3), 4: Effort(3, 3)}
_SIEVE_NODES = 6000
_LONGEST_COLUMN = 20  # cards; a longer one is hard to read in a small window
_MOST_EMPTY_COLUMNS = 2  # with more, a puzzle is only tidying up, or counting columns


class Collection:
    def __init__(self, sizes: dict[int, int]) -> None:
        self._sizes = sizes
        self._counts: Counter[tuple[int, int, Goal | Motif | None]] = Counter()

    def lacks(self, level: int, suits: int, *sorts: Goal | Motif) -> bool:
        size = self._sizes[suits]
        return self._counts[level, suits, None] < size and all(
            self._counts[level, suits, sort] < _LARGEST_SHARES[type(sort)] * size for sort in sorts
        )

    def open_suits(self) -> list[int]:
        return [suits for suits in self._sizes if any(self.lacks(each, suits) for each in LEVELS)]

    def offer(self, puzzle: Puzzle) -> bool:
        level, suits = puzzle.level, puzzle.record.suits
        if taken := self.lacks(level, suits, puzzle.goal, puzzle.motif):
            self._counts.update((level, suits, sort) for sort in (None, puzzle.goal, puzzle.motif))
        return taken


def mine(seed: int, sizes: dict[int, int] = PUZZLES_IN_LEVEL) -> Iterator[Puzzle]:
    """Until every level has so many with each number of suits."""
    random, collection = Random(seed), Collection(sizes)
    while open_suits := collection.open_suits():
        deal = Deal(random.randint(1, LAST_DEAL), random.choice(open_suits))
        yield from _from_game(random.choice(_RULES), deal, collection)


def _from_game(rules: Rules, deal: Deal, collection: Collection) -> Iterator[Puzzle]:
    moves = tuple(quick_games(rules, deal.opening(), _EFFORTS[deal.suits], 1)[0].moves)
    position, candidates = deal.opening(), []
    for steps, move in enumerate(moves, 1):
        outcome = position.after(move)
        joker_freed = position.joker and not outcome.position.joker
        position = outcome.position
        if outcome.turned or move.kind is MoveKind.DEAL or joker_freed:
            goals = _goals_in_reach(position, deal.suits, collection)
            found = sieve.lengths(rules, position, goals, MOST_MOVES, _SIEVE_NODES)
            candidates += [(length, steps, goal, position) for goal, length in found.items()]

    taken: set[Goal] = set()  # two of one game with the same goal would be much alike
    for length, steps, goal, position in sorted(candidates, key=lambda each: -each[0]):
        usual_level = min(length - 1, LEVELS[-1])
        levels = (1, 2) if length == 3 else (usual_level,)
        wanted = length > 1 and any(collection.lacks(each, deal.suits, goal) for each in levels)
        if wanted and goal not in taken and len(taken) < _PUZZLES_FROM_GAME:
            record = Record(rules.name, deal.suits, deal.number, moves=moves[:steps])
            if (puzzle := puzzle_at(record, position, goal)) and collection.offer(puzzle):
                taken.add(goal)
                yield puzzle


def _goals_in_reach(position: Position, suits: int, collection: Collection) -> list[Goal]:
    """Those that are wanted, and that the face-up cards do not rule out at a glance."""
    empty, longest = len(position.empty_columns), max(len(it.cards) for it in position.columns)
    if empty > _MOST_EMPTY_COLUMNS or longest > _LONGEST_COLUMN:
        return []
    face_up = [card for cards, hidden in position.columns for card in cards[hidden:]]
    faces = {(card.suit, card.rank) for card in (*face_up, position.joker) if card}
    ranks: Counter[Suit] = Counter(suit for suit, _rank in faces)
    possible = {
        Goal.RUN: KING in ranks.values(),
        Goal.COLUMN: empty < _MOST_EMPTY_COLUMNS
        and any(cards and not hidden for cards, hidden in position.columns),
        Goal.TURN: any(hidden for _cards, hidden in position.columns),
    }
    return [
        goal
        for goal in Goal
        if possible[goal] and any(collection.lacks(level, suits, goal) for level in LEVELS)
    ]
