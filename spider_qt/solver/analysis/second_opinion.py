"""Where a game was lost for a player who sees every card.

A win from one position is a win from all that led to it, and a lost position leads only to lost
ones. So the turning point is found by halving the line of play. Positions that were undone do
not disturb this: the player came back from each to a position that is at least as good.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from spider_qt.engine import Game, Move, Record
from spider_qt.engine.history import HistoryNode
from spider_qt.solver.search.deadline import Deadline
from spider_qt.solver.search.wins import solve_position
from spider_qt.values.advice import Verdict
from spider_qt.values.reviews import SecondOpinion

# Efforts are counted in positions. A second is about 30,000.
_SHORT_SEARCH = 10_000
_LONG_SEARCH = 200_000
_TURNING_POINT_EFFORT = 500_000  # once this is spent, no further long search begins
_UNDONE_EFFORT = 100_000  # for all positions that were undone
_LEAST_CHARGE = 200  # for any search, so that thousands of easy ones end too
_REPORT_EVERY = 40_000


def second_opinions(record: Record) -> Iterator[SecondOpinion]:
    """Ever fuller opinions on a legal record. The last is finished."""
    search = _GameSearch(record)
    search.halve(_SHORT_SEARCH)
    yield search.opinion()
    reported = search.spent
    for _searched in search.refine():
        if search.spent - reported >= _REPORT_EVERY:
            reported = search.spent
            yield search.opinion()
    yield search.opinion(finished=True)


class _GameSearch:
    def __init__(self, record: Record) -> None:
        game = Game.from_record(record)
        self._rules, self._history = game.rules, game.history
        self._line = list(self._history[-1].backwards())[::-1]
        self._following: defaultdict[HistoryNode | None, list[HistoryNode]] = defaultdict(list)
        for node in dict.fromkeys(self._history):
            self._following[node.before].append(node)
        self._verdicts: dict[HistoryNode, Verdict] = {}
        self._efforts: dict[HistoryNode, int] = {}
        self._winning_moves: dict[HistoryNode, Move] = {}
        self.spent = 0
        if self._line[-1].position.won:
            self._note_win(self._line[-1], ())

    def halve(self, effort: int) -> None:
        undecided = self._undecided()
        solved, unsolved = -1, len(undecided)
        while unsolved - solved > 1:
            middle = (solved + unsolved) // 2
            if self._search(undecided[middle], effort) is Verdict.SOLVED:
                solved = middle
            else:
                unsolved = middle

    def refine(self) -> Iterator[None]:
        """Pauses after each search. The turning point may move on."""
        # Proofs come easiest at the end of a game.
        for node in reversed(self._undecided()):
            verdict = self._search(node, _SHORT_SEARCH)
            yield
            if verdict is not Verdict.UNWINNABLE or self.spent > _LONG_SEARCH:
                break
        # One win just before a proved loss settles which move it was.
        if (undecided := self._undecided()) and undecided[-1] is not self._line[-1]:
            self._search(undecided[-1], _LONG_SEARCH)
            yield
        # Otherwise the move that would be blamed gets the benefit of a long search.
        while (undecided := self._undecided()) and self.spent < _TURNING_POINT_EFFORT:
            if self._search(undecided[0], _LONG_SEARCH) is not Verdict.SOLVED:
                break
            self.halve(_SHORT_SEARCH)
            yield
        on_line, limit = set(self._line), self.spent + _UNDONE_EFFORT
        for node in reversed(self._history):
            if node not in on_line and self.spent < limit:
                self._search(node, _SHORT_SEARCH)
                yield

    def opinion(self, *, finished: bool = False) -> SecondOpinion:
        unsearched = Verdict.UNKNOWN if finished else None
        verdicts = tuple(self._verdicts.get(node, unsearched) for node in self._history)
        solved = [step for step, verdict in enumerate(verdicts) if verdict is Verdict.SOLVED]
        if not solved:
            return SecondOpinion(verdicts, finished=finished)
        winning_move = self._winning_moves.get(self._history[solved[-1]])
        return SecondOpinion(verdicts, solved[-1], winning_move, finished)

    def _undecided(self) -> list[HistoryNode]:
        """The part of the line between the last win that was found and the first proved loss."""
        return [node for node in self._line if self._verdict(node) is Verdict.UNKNOWN]

    def _verdict(self, node: HistoryNode) -> Verdict:
        return self._verdicts.get(node, Verdict.UNKNOWN)

    def _search(self, node: HistoryNode, effort: int) -> Verdict:
        if self._verdict(node) is not Verdict.UNKNOWN or self._efforts.get(node, 0) >= effort:
            return self._verdict(node)
        deadline = Deadline(positions=effort)
        solution = solve_position(self._rules, node.position, deadline)
        self.spent += max(deadline.positions, _LEAST_CHARGE)
        self._efforts[node] = effort
        if solution.verdict is Verdict.SOLVED:
            self._note_win(node, solution.moves)
        elif solution.verdict is Verdict.UNWINNABLE:
            self._note_loss(node)
        else:
            self._verdicts[node] = Verdict.UNKNOWN
        return solution.verdict

    def _note_win(self, node: HistoryNode, line: Sequence[Move]) -> None:
        """It holds for as long as the player followed the line, and for all that went before."""
        for move in line:
            self._winning_moves[node] = move
            played = [later for later in self._following[node] if later.move == move]
            if not played:
                break
            node = played[-1]
        for earlier in node.backwards():
            if self._verdict(earlier) is Verdict.SOLVED:
                break
            self._verdicts[earlier] = Verdict.SOLVED
            if earlier.before and earlier.move:
                self._winning_moves[earlier.before] = earlier.move

    def _note_loss(self, node: HistoryNode) -> None:
        lost = [node]
        while lost:
            node = lost.pop()
            if self._verdict(node) is not Verdict.UNWINNABLE:
                self._verdicts[node] = Verdict.UNWINNABLE
                lost += self._following[node]
