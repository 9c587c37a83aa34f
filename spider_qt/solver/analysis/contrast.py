"""What a better line gets that the move played has put out of reach. A lesson claims no more."""

from typing import NamedTuple

from spider_qt.engine.rules import Rules
from spider_qt.values.reviews import Edge, Gain

from .lines import MOST_BETTER_MOVES, MoveLine, replayed
from .prospects import Assets, assets_along, most, within_reach


class Missed(NamedTuple):
    gain: Gain = Gain.NOTHING
    moves: int = 0  # of the better line, to get there


class Contrast:
    """The played line is the move, and the best that could follow it."""

    def __init__(self, rules: Rules, suits: int, played: MoveLine) -> None:
        self._rules, self._suits, self._played = rules, suits, played
        self._move, along = played.part(0, 1), assets_along(rules, played)
        self._tables = set() if self._move.deals else within_reach(rules, self._move)
        self._end, self.reach = along[-1], most([*self._tables, *along])

    @property
    def merit(self) -> Gain:
        """What the move itself achieved."""
        move = self._move
        if len(move.end.foundations) > len(move.start.foundations):
            return Gain.RUN
        return Gain.CARD if move.turned_columns else Gain.NOTHING

    def missed(self, better: MoveLine) -> Missed:
        """The weightiest gain within the moves that a lesson shows, or else the first."""
        rules = self._rules
        start, reach, found = Assets.of(rules, better.start), self.reach, dict[Gain, int]()
        kept, so_far = set[Gain](), start
        if not self._move.deals and (still := replayed(rules, better, self._move.end)):
            after, later_on = Assets.of(rules, self._move.end), assets_along(rules, still)
            reach = most([reach, *later_on])
            kept = {gain for assets in later_on for gain in assets.gains(after, after)}
        for count, assets in enumerate(assets_along(rules, better), 1):
            for gain in assets.gains(start, reach):
                # A second run or column is an edge: "a run" would be read as the first.
                if gain not in kept and so_far.count_of(gain) == start.count_of(gain):
                    found.setdefault(gain, count)
            so_far = most([so_far, assets])
        shown = [gain for gain in Gain if gain in found and found[gain] <= MOST_BETTER_MOVES]
        later = [gain for gain in found if gain is not Gain.CARD]  # a card is not worth a long plan
        return next((Missed(gain, found[gain]) for gain in (*shown, *later)), Missed())

    def edge(self, better: MoveLine) -> tuple[Edge, int]:
        """The first respect in which it ends ahead of every table that has got as far."""
        ours = assets_along(self._rules, better)[-1]
        as_far = [it for it in self._tables if it.runs >= ours.runs and it.cards >= ours.cards]
        rivals = [self._end, *as_far]
        theirs = most([self._end, *(it for it in as_far if it.room >= ours.room)])
        more_room = ours.room > max(it.room for it in rivals)
        leads = {
            Edge.COLUMNS: (ours.columns - most(rivals).columns) * (not self._played.deals),
            Edge.JOKER: (ours.joker - self._end.joker) * more_room,
            Edge.JOINS: (ours.joins - theirs.joins) * (self._suits > 1),
            Edge.SEQUENCES: ours.sequences - theirs.sequences,
        }
        return _first_lead(leads)

    def edge_ahead(self, better: MoveLine) -> tuple[Edge, int]:
        """What is within reach after the better line, and was not after the move played."""
        if better.deals or self._move.deals:
            return Edge.NONE, 0
        ours, theirs = most(within_reach(self._rules, better)), self.reach
        leads = {
            Edge.RUN_AHEAD: ours.runs - theirs.runs,
            Edge.CARD_AHEAD: ours.cards - theirs.cards,
            Edge.COLUMN_AHEAD: ours.columns - theirs.columns,
            Edge.JOKER_AHEAD: ours.joker - theirs.joker,
        }
        return _first_lead(leads)


def _first_lead(leads: dict[Edge, int]) -> tuple[Edge, int]:
    return next(((edge, lead) for edge, lead in leads.items() if lead > 0), (Edge.NONE, 0))
