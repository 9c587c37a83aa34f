"""How hard the hints think, and what they play for."""

from typing import NamedTuple

from spider_qt.engine.rules import Rules
from spider_qt.solver.search.beam import Effort


class HintSettings(NamedTuple):
    """A plan's worth is counted in moves: each of its own moves takes off one."""

    usual: Effort
    quick: Effort  # for the other first moves, in the middle of a plan
    look_at_deals: Effort  # whether dealing might be better than turning a card
    last_resort: Effort  # when the stock is gone, and the usual effort turns no card
    turns: int  # how many ways to turn a card are judged
    deals: int  # and how many nodes to deal on
    worthwhile: int  # the column cost that tidying up has to save
    spares_joker: bool  # whether to look for plans as if there were none, while its bonus lasts
    log_odds: float  # earned for each unit of the log-odds of a win
    log_chance: float  # the same for the logarithm of the chance
    distance_to_win: float  # lost for each unit of `Estimate.distance_to_win`
    column_cost: float  # lost for each unit of the columns' costs
    joker: float  # lost for giving up the bonus for a win without the joker
    deal: float  # lost for dealing while a card could be turned


# With one suit and a joker nearly every game is won, and points depend on winning in few moves.
_FOR_POINTS = HintSettings(
    usual=Effort(width=18, patience=8, work=5000),
    quick=Effort(width=18, patience=8, work=5000),
    look_at_deals=Effort(width=3, patience=2, work=150),
    last_resort=Effort(width=36, patience=12, work=8000),
    turns=14,
    deals=20,
    worthwhile=0,
    spares_joker=True,
    log_odds=0,
    log_chance=4000,
    distance_to_win=20,
    column_cost=0,
    joker=115,
    deal=10,
)
_FOR_THE_WIN = HintSettings(
    usual=Effort(width=26, patience=12, work=6000),
    quick=Effort(width=26, patience=12, work=6000),
    look_at_deals=Effort(width=3, patience=2, work=150),
    last_resort=Effort(width=44, patience=16, work=11000),
    turns=20,
    deals=32,
    worthwhile=30,
    spares_joker=False,
    log_odds=300,
    log_chance=0,
    distance_to_win=200,
    column_cost=0.03,
    joker=10,
    deal=20,
)
# Without a joker, it often takes a long series of moves to get at a card.
_THOROUGH = _FOR_THE_WIN._replace(
    usual=Effort(width=40, patience=16, work=10000),
    look_at_deals=Effort(width=10, patience=6, work=1200),
    last_resort=Effort(width=80, patience=20, work=20000),
)
# With four suits too, nothing wins more games than a wider search. Half a second is the limit.
_WIDEST = _THOROUGH._replace(
    usual=Effort(width=100, patience=24, work=32000),
    last_resort=Effort(width=150, patience=30, work=36000),
    distance_to_win=300,
)
_FOUR_SUITS_WITH_JOKER = _FOR_THE_WIN._replace(
    usual=Effort(width=56, patience=14, work=14000),
    last_resort=Effort(width=80, patience=20, work=20000),
)
_ONE_SUIT_WITHOUT_JOKER = _FOR_THE_WIN._replace(
    worthwhile=0, log_odds=100, distance_to_win=20, column_cost=0.01
)


def settings_for(rules: Rules, suits: int) -> HintSettings:
    if suits == 1:
        return _FOR_POINTS if rules.has_joker else _ONE_SUIT_WITHOUT_JOKER
    if rules.has_joker:
        return _FOR_THE_WIN if suits == 2 else _FOUR_SUITS_WITH_JOKER
    return _THOROUGH if suits == 2 else _WIDEST
