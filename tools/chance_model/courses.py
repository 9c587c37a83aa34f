"""What each network learns from, and for how long. A course goes on from the one before it."""

from typing import NamedTuple

from spider_qt.engine.rules import CLASSIC, JOKER, Rules
from spider_qt.solver.hints.settings import HintSettings
from spider_qt.solver.search.beam import Effort

_UNUSED = Effort(0, 0, 0)  # the C++ player never asks for other first moves


class Course(NamedTuple):
    games: dict[tuple[Rules, int], int]  # of each kind in a round
    rounds: int
    settings: HintSettings  # with less effort than the hints, to get through more games
    move_cost: int
    distance_weight: float  # in the loss, where the chance to win has 1
    memory: int  # samples
    replays: int  # how often each is learnt from
    first_deal: int = 10_000_000  # far from those that are reported on
    width: int = 64  # of the first layer
    rates: tuple[float, float] = 2e-3, 2e-4  # of learning, at the start and at the end
    handed_over: float = 0.3
    exploring: float = 0.06


_SEVERAL_SUITS = Course(
    games={(CLASSIC, 4): 700, (JOKER, 4): 250, (CLASSIC, 2): 300, (JOKER, 2): 50},
    rounds=72,
    settings=HintSettings(
        usual=Effort(width=8, patience=9, work=1600),
        quick=_UNUSED,
        look_at_deals=Effort(width=3, patience=2, work=150),
        last_resort=Effort(width=24, patience=16, work=8000),
        turns=8,
        deals=12,
        worthwhile=0,
        spares_joker=False,
        log_odds=300,
        log_chance=0,
        distance_to_win=200,
        column_cost=0.03,
        joker=10,
        deal=10,
    ),
    move_cost=10,
    distance_weight=0.3,
    memory=1_500_000,
    replays=5,
)
_ONE_SUIT = Course(
    games={(CLASSIC, 1): 500, (JOKER, 1): 150},
    rounds=44,
    settings=HintSettings(
        usual=Effort(width=6, patience=6, work=1200),
        quick=_UNUSED,
        look_at_deals=Effort(width=3, patience=2, work=150),
        last_resort=Effort(width=12, patience=10, work=3000),
        turns=6,
        deals=10,
        worthwhile=0,
        spares_joker=True,
        log_odds=0,
        log_chance=800,
        distance_to_win=20,
        column_cost=0.002,
        joker=80,
        deal=10,
    ),
    move_cost=40,
    distance_weight=1.2,
    memory=1_000_000,
    replays=6,
)
_SEVERAL_SUITS_WIDER = _SEVERAL_SUITS._replace(
    games={(CLASSIC, 4): 900, (JOKER, 4): 130, (CLASSIC, 2): 170, (JOKER, 2): 30},
    rounds=37,
    settings=_SEVERAL_SUITS.settings._replace(
        usual=Effort(width=14, patience=10, work=3000),
        last_resort=Effort(width=40, patience=16, work=10000),
        turns=12,
        deals=16,
        worthwhile=30,
    ),
    memory=2_500_000,
    first_deal=20_000_000,
    width=128,
    rates=(6e-4, 9e-5),
    handed_over=0.25,
    exploring=0.04,
)

# How the searches are steered while a network learns, beside its course's move cost.
STEERING = {"handicaps": [140, 60], "follow_up": [2, 2, 120]}
# Where getting at a card takes long, the hints win more with a more varied beam that hardly counts
# moves. These were chosen by playing with the fitted network.
_FAR_SIGHTED = {"move_cost": 3, "handicaps": [300, 130], "follow_up": [4, 4, 400]}
FINAL_STEERING = {(CLASSIC, 2): _FAR_SIGHTED, (CLASSIC, 4): _FAR_SIGHTED}

COURSES = {"one_suit": [_ONE_SUIT], "several_suits": [_SEVERAL_SUITS, _SEVERAL_SUITS_WIDER]}
