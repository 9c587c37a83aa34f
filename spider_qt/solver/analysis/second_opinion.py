"""Where a game was lost: a verdict on each of its positions, the turning point first.

A win from one position is a win from all that led to it, and a lost position leads only to lost
ones. So the turning point is found by halving the line of play. Positions that were undone do
not disturb this: the player came back from each to a position that is at least as good.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from spider_qt.engine import Deal, Move, Record
from spider_qt.engine.rules import Rules
from spider_qt.solver.history import Moment
from spider_qt.solver.search.deadline import Deadline
from spider_qt.solver.search.wins import solve_position
from spider_qt.values.advice import Verdict
from spider_qt.values.reviews import SecondOpinion

_HALVING_SECONDS = 0.35  # eight halvings cover 250 steps, and those that fail take this long
_SECOND_LOOK_SECONDS = 1.5
_FILLING_SECONDS = 0.15
_OPENING_SECONDS = 10  # nearly every deal can be won, so "no win anywhere" needs a long search


def reviews(
    record: Record, clock: Callable[[], float], so_far: SecondOpinion | None = None
) -> Iterator[SecondOpinion]:
    """Ever fuller reviews of a legal record. `so_far` is the last of an interrupted series."""
    reviewer = _Reviewer(record, clock)
    if so_far:
        reviewer.resume(so_far)
    else:
        reviewer.find_turning_point()
        yield reviewer.review()
    for _searched in reviewer.fill_in():
        yield reviewer.review()
    yield reviewer.review(finished=True)


class _Reviewer:
    def __init__(self, record: Record, clock: Callable[[], float]) -> None:
        self._rules = Rules.named(record.rules)
        self._clock = clock
        opening = Moment(Deal(record.deal, record.suits).opening())
        self._moments = list(accumulate(record.moves, Moment.after, initial=opening))
        self._line = list(self._moments[-1].backwards())[::-1]
        self._verdicts: dict[Moment, Verdict] = {}
        self._winning_moves: dict[Moment, Move] = {}
        if self._line[-1].position.won:
            self._verdicts = dict.fromkeys(self._line, Verdict.SOLVED)

    def resume(self, review: SecondOpinion) -> None:
        known = zip(self._moments, review.verdicts, strict=True)
        self._verdicts = {moment: verdict for moment, verdict in known if verdict}
        if review.turning_point is not None and review.winning_move:
            self._winning_moves[self._moments[review.turning_point]] = review.winning_move

    def find_turning_point(self) -> None:
        solved, unsolved = -1, len(self._line)
        while unsolved - solved > 1:
            middle = (solved + unsolved) // 2
            if self._judge(self._line[middle], _HALVING_SECONDS) is Verdict.SOLVED:
                solved = middle
            else:
                unsolved = middle

    def fill_in(self) -> Iterator[None]:
        """Judge the other positions, pausing after each search. The turning point may move on."""
        doubted: set[Moment] = set()
        for moment in dict.fromkeys(self._moments):
            if moment not in self._verdicts:
                self._judge(moment, _FILLING_SECONDS)
                yield
            # The step that is blamed for the loss deserves the benefit of a longer search.
            while (blamed := self._first_unsolved()) and blamed not in doubted:
                doubted.add(blamed)
                self._judge(blamed, _SECOND_LOOK_SECONDS if blamed.before else _OPENING_SECONDS)
                yield

    def review(self, *, finished: bool = False) -> SecondOpinion:
        verdicts = tuple(self._verdicts.get(moment) for moment in self._moments)
        solved = [step for step, verdict in enumerate(verdicts) if verdict is Verdict.SOLVED]
        if not solved:
            return SecondOpinion(verdicts, finished=finished)
        winning_move = self._winning_moves.get(self._moments[solved[-1]])
        return SecondOpinion(verdicts, solved[-1], winning_move, finished)

    def _first_unsolved(self) -> Moment | None:
        unsolved = (m for m in self._line if self._verdicts.get(m) is not Verdict.SOLVED)
        return next(unsolved, None)

    def _judge(self, moment: Moment, seconds: float) -> Verdict:
        known = self._verdicts.get(moment, Verdict.UNKNOWN)
        if known is not Verdict.UNKNOWN:
            return known
        solution = solve_position(self._rules, moment.position, Deadline(seconds, self._clock))
        self._verdicts[moment] = solution.verdict
        if solution.verdict is Verdict.SOLVED:
            self._note_win(moment, solution.moves)
        elif solution.verdict is Verdict.UNWINNABLE:
            for later in self._moments:
                if later.before and self._verdicts.get(later.before) is Verdict.UNWINNABLE:
                    self._verdicts[later] = Verdict.UNWINNABLE
        return solution.verdict

    def _note_win(self, moment: Moment, line: Sequence[Move]) -> None:
        """It holds for as long as the player followed the line, and for all that went before."""
        played = {(later.before, later.move): later for later in self._moments}
        for move in line:
            self._winning_moves[moment] = move
            if (moment, move) not in played:
                break
            moment = played[moment, move]
        for earlier in moment.backwards():
            self._verdicts[earlier] = Verdict.SOLVED
            if earlier.before and earlier.move:
                self._winning_moves.setdefault(earlier.before, earlier.move)
