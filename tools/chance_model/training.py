"""Temporal-difference learning: the C++ player plays by the network, which learns from it."""

import logging
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from spider_qt.engine.rules import CLASSIC, JOKER, Rules
from spider_qt.solver.hints.settings import HintSettings
from spider_qt.solver.search.beam import Effort
from tools.cpp_player.binding import Model, Task, kind_in

from .costs import column_costs
from .learner import Learner, blank_layers
from .samples import SAMPLE, Array, self_play

log = logging.getLogger(__name__)

FIRST_DEAL = 10_000_000  # far from those that are reported on
_HANDED_OVER = 0.3
_EXPLORING = 0.06
_GUIDED_ROUNDS = 8  # in which the column costs hand over to the network
_TRACE = 0.6
_FIRST_RATE = 2e-3
_UNUSED = Effort(0, 0, 0)  # the C++ player never asks for other first moves


class Course(NamedTuple):
    games: dict[tuple[Rules, int], int]  # of each kind in a round
    rounds: int
    slowing: int  # the rounds in which the learning rate falls to a tenth
    settings: HintSettings  # with less effort than the hints, to get through more games
    move_cost: int
    distance_weight: float  # in the loss, where the chance to win has 1
    memory: int  # samples
    replays: int  # how often each is learnt from


SEVERAL_SUITS = Course(
    games={(CLASSIC, 4): 700, (JOKER, 4): 250, (CLASSIC, 2): 300, (JOKER, 2): 50},
    rounds=72,
    slowing=72,
    settings=HintSettings(
        usual=Effort(width=8, patience=9, work=1600),
        quick=_UNUSED,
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
ONE_SUIT = Course(
    games={(CLASSIC, 1): 500, (JOKER, 1): 150},
    rounds=44,
    slowing=44,
    settings=HintSettings(
        usual=Effort(width=6, patience=6, work=1200),
        quick=_UNUSED,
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


def train(course: Course, seed: int) -> Iterator[Model]:
    """The model after each round."""
    memory, noted, deal = np.zeros(course.memory, SAMPLE), 0, FIRST_DEAL
    model, learner = _model(course, blank_layers()), None
    for number in range(course.rounds):
        guidance = 0.3 * max(0, 1 - number / _GUIDED_ROUNDS) ** 2
        settings = course.settings._replace(column_cost=course.settings.column_cost + guidance)
        before, report = noted, []
        for (rules, suits), games in course.games.items():
            task = Task(rules, suits, deal, games, _HANDED_OVER, _EXPLORING)
            results, samples = self_play(model, settings, task)
            memory[(noted + np.arange(len(samples))) % len(memory)] = samples
            noted, deal = noted + len(samples), deal + games
            won = np.mean([result.won for result in results if not result.handed_over_at])
            report.append(f"{rules} {suits}: {won:.1%}")
        log.info("round %d: %s", number + 1, ", ".join(report))
        recent = memory[:noted]
        learner = learner or Learner(recent, course.distance_weight, np.random.default_rng(seed))
        rate = _FIRST_RATE * 0.1 ** (number / course.slowing)
        trace = _TRACE + (0.97 - _TRACE) * max(0, 1 - number / _GUIDED_ROUNDS)
        learner.learn(recent, course.replays * (noted - before), rate, trace)
        model = _model(course, learner.layers())
        yield model


def _model(course: Course, layers: list[Array]) -> Model:
    first, second, last = layers
    model: Model = {"move_cost": course.move_cost, "first": first, "second": second}
    model |= {"with_joker": {}, "without_joker": {}}
    for rules, suits in course.games:
        output = 2 * (rules.has_joker + 2 * (suits == 4))
        kind_in(model, rules)[str(suits)] = {
            "digging": column_costs(dealing=False).round(),
            "dealing": column_costs(dealing=True).round(),
            "last": last[:, output : output + 2],
            "calibration": [1, 0, 0],
        }
    return model
