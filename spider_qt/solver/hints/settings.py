"""How hard the hints think, and what they play for."""

from typing import NamedTuple

from spider_qt.solver.chance.lookahead import Effort


class HintSettings(NamedTuple):
    """A plan's worth is counted in moves: each of its own moves takes off one."""

    usual: Effort
    last_resort: Effort  # when the stock is gone, and the usual effort turns no card
    turns: int  # how many ways to turn a card are judged
    deals: int  # and how many tables to deal on
    spares_joker: bool  # whether to look for plans as if there were none, while its bonus lasts
    log_odds: float  # earned for each unit of the log-odds of a win
    log_chance: float  # the same for the logarithm of the chance
    remainder: float  # lost for each unit of `Estimate.remainder`
    column_cost: float  # lost for each unit of the columns' costs
    joker: float  # lost for giving up the bonus for a win without the joker
    deal: float  # lost for dealing while a card could be turned


# With one suit nearly every game is won, and points depend on winning in few moves.
FOR_POINTS = HintSettings(
    usual=Effort(width=24, patience=5, work=5000),
    last_resort=Effort(width=50, patience=10, work=12000),
    turns=16,
    deals=24,
    spares_joker=True,
    log_odds=0,
    log_chance=400,
    remainder=20,
    column_cost=0,
    joker=20,
    deal=0,
)
FOR_THE_WIN = HintSettings(
    usual=Effort(width=32, patience=7, work=6000),
    last_resort=Effort(width=60, patience=12, work=15000),
    turns=20,
    deals=40,
    spares_joker=False,
    log_odds=150,
    log_chance=0,
    remainder=100,
    column_cost=0,
    joker=5,
    deal=5,
)


def settings_for(suits: int) -> HintSettings:
    return FOR_POINTS if suits == 1 else FOR_THE_WIN
