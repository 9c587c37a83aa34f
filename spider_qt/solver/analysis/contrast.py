"""What a better line gets that the move played has put out of reach. A lesson claims no more."""

from functools import cache
from itertools import chain
from typing import NamedTuple

from spider_qt.engine.rules import Rules
from spider_qt.values.reviews import MOST_BETTER_MOVES, Edge, Gain

from .lines import MoveLine, joins, replayed
from .prospects import Assets, assets_along, most, within_reach

_FURTHEST_CLAIM = 24  # moves. The search may have overlooked as long a way after the move played.


class Missed(NamedTuple):
    gain: Gain = Gain.NOTHING
    moves: int = 0  # of the better line, to get there
    number: int = 0  # how many of them the better line has won by then
    left: int = 0  # and how many were still within reach
    in_exchange: bool = False  # for a card that the move played leads to


class Contrast:
    """The played line is the move, and the best that could follow it."""

    def __init__(self, rules: Rules, played: MoveLine) -> None:
        self._rules, self._played = rules, played
        self._move, along = played.part(0, 1), assets_along(rules, played)
        self._tables = set() if self._move.deals else within_reach(rules, self._move.end)
        self._end, self.reach = along[-1], most([*self._tables, *along])
        self.missed = cache(self._find_missed)

    def merit(self, better: MoveLine, missed: Gain) -> Gain:
        """What must be said for the move: what it won, or what only it still leads to."""
        rules, reach = self._rules, self.reach
        start, after = (Assets.of(rules, it) for it in (self._move.start, self._move.end))
        if missed is not Gain.RUN and reach.runs > start.runs:
            completed = after.runs > start.runs
            if completed or reach.runs > most(within_reach(rules, better.end)).runs:
                return Gain.RUN
        merits = {
            Gain.CARD: reach.cards if missed in (Gain.COLUMN, Gain.NOTHING) else after.cards,
            Gain.COLUMN: after.columns > start.columns,
        }
        return next((it for it in merits if merits[it] and it is not missed), Gain.NOTHING)

    def _find_missed(self, better: MoveLine) -> Missed:
        """The weightiest gain within the moves that a lesson shows, or else the first."""
        rules, claimed = self._rules, better.part(0, _FURTHEST_CLAIM)
        start, reach = Assets.of(rules, better.start), self.reach
        found: dict[tuple[bool, int], Missed] = {}
        kept = set[Gain]()
        if not self._move.deals and (
            still := replayed(rules, claimed, self._move.end, in_part=True)
        ):
            after, later_on = Assets.of(rules, self._move.end), assets_along(rules, still)
            reach = most([reach, *later_on])
            kept = {gain for assets in later_on for gain in assets.gains(after, after)}
        for moves, assets in enumerate(assets_along(rules, claimed), 1):
            for gain in assets.gains(start, reach):
                number, left = (it.count_of(gain) - start.count_of(gain) for it in (assets, reach))
                # Columns come and go, so a second one is an edge and no gain.
                second_column = gain is Gain.COLUMN and number > 1
                if not second_column and (gain not in kept or left > 0):
                    in_exchange = gain is Gain.COLUMN and assets.cards < reach.cards
                    missed = Missed(gain, moves, number, max(0, left), in_exchange)
                    found.setdefault((in_exchange, list(Gain).index(gain)), missed)
        shown = (found[rank] for rank in sorted(found) if found[rank].moves <= MOST_BETTER_MOVES)
        return next(chain(shown, found.values()), Missed())

    def edge(self, better: MoveLine) -> tuple[Edge, int]:
        """More room than on any table that has got as far. Failing that, the cards joined."""
        ours = assets_along(self._rules, better)[-1]
        as_far = [it for it in self._tables if it.runs >= ours.runs and it.cards >= ours.cards]
        rivals = [self._end, *as_far]
        more_room = ours.room > max(it.room for it in rivals)
        before, theirs, after = (
            len(joins(it)) for it in (better.start, self._played.end, better.end)
        )
        leads = {
            Edge.COLUMNS: (ours.columns - most(rivals).columns) * (not self._played.deals),
            Edge.JOKER: (ours.joker - self._end.joker) * more_room,
            Edge.JOINS: (after - before) * (after > theirs),
        }
        return next(((edge, lead) for edge, lead in leads.items() if lead > 0), (Edge.NONE, 0))
