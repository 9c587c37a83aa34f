"""How hard the hints think, and what they play for."""

from typing import NamedTuple

from spider_qt.engine.rules import Rules
from spider_qt.solver.chance.lookahead import Effort


class HintSettings(NamedTuple):
    """A plan's worth is counted in moves: each of its own moves takes off one."""

    usual: Effort
    last_resort: Effort  # when the stock is gone, and the usual effort turns no card
    turns: int  # how many ways to turn a card are judged
    deals: int  # and how many tables to deal on
    tidyings: int  # and how many ways to tidy up, when neither is possible
    worthwhile: int  # the column cost that tidying up has to save
    spares_joker: bool  # whether to look for plans as if there were none, while its bonus lasts
    log_odds: float  # earned for each unit of the log-odds of a win
    log_chance: float  # the same for the logarithm of the chance
    remainder: float  # lost for each unit of `Estimate.remainder`
    column_cost: float  # lost for each unit of the columns' costs
    joker: float  # lost for giving up the bonus for a win without the joker
    deal: float  # lost for dealing while a card could be turned


# With one suit and a joker nearly every game is won, and points depend on winning in few moves.
FOR_POINTS = HintSettings(
    usual=Effort(width=16, patience=8, work=5000),
    last_resort=Effort(width=40, patience=12, work=10000),
    turns=12,
    deals=20,
    tidyings=1,
    worthwhile=0,
    spares_joker=True,
    log_odds=0,
    log_chance=600,
    remainder=20,
    column_cost=0.01,
    joker=50,
    deal=0,
)
WITH_CARE = FOR_POINTS._replace(log_odds=10, column_cost=0.02)
FOR_THE_WIN = HintSettings(
    usual=Effort(width=24, patience=12, work=6000),
    last_resort=Effort(width=50, patience=16, work=15000),
    turns=20,
    deals=40,
    tidyings=1,
    worthwhile=30,
    spares_joker=False,
    log_odds=300,
    log_chance=0,
    remainder=200,
    column_cost=0.05,
    joker=10,
    deal=10,
)


def settings_for(rules: Rules, suits: int) -> HintSettings:
    if suits > 1:
        return FOR_THE_WIN
    return FOR_POINTS if rules.has_joker else WITH_CARE
