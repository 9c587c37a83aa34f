"""How hard the hints think, and by which weights, in each kind of game."""

from typing import NamedTuple

from spider_qt.engine import Game

from . import fair_weights
from .fair_weights import FairWeights, PlanWeights


class Effort(NamedTuple):
    width: int
    patience: int
    work: int  # tables priced: unlike time, it is the same on every computer
    turns: int  # how many ways to turn a card get a closer look


LAST_RESORT = Effort(width=80, patience=14, work=12000, turns=6)
GLANCE = Effort(width=4, patience=3, work=800, turns=4)


class HintSettings(NamedTuple):
    effort: Effort  # for a new plan
    sequel: Effort  # for what can follow a turned card
    digging: FairWeights = fair_weights.DIGGING
    before_deal: FairWeights = fair_weights.BEFORE_DEAL
    plan_weights: PlanWeights = fair_weights.PLAN_WEIGHTS


_USUAL = HintSettings(
    effort=Effort(width=24, patience=8, work=2500, turns=8),
    sequel=Effort(width=2, patience=2, work=150, turns=0),
)
# With few suits most groups can be split and rejoined, and without a joker it often takes a long
# series of such moves to get at a card.
_THOROUGH = HintSettings(
    effort=Effort(width=60, patience=12, work=8000, turns=12),
    sequel=Effort(width=3, patience=3, work=300, turns=0),
)
_ONE_SUIT = _THOROUGH._replace(
    digging=fair_weights.ONE_SUIT_DIGGING,
    before_deal=fair_weights.ONE_SUIT_BEFORE_DEAL,
    plan_weights=fair_weights.ONE_SUIT_PLAN_WEIGHTS,
)
_WITHOUT_JOKER = {1: _ONE_SUIT, 2: _THOROUGH, 4: _USUAL}  # by the number of suits


def settings_for(game: Game) -> HintSettings:
    return _USUAL if game.rules.has_joker else _WITHOUT_JOKER[game.deal.suits]
