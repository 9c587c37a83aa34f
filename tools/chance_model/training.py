"""Temporal-difference learning: the C++ player plays by the network, which learns from it."""

import logging
from collections.abc import Sequence

import numpy as np

from tools.cpp_player.binding import Model, Task, kind_in, widened

from .costs import column_costs
from .courses import FINAL_STEERING, STEERING, Course
from .learner import Learner, blank_layers
from .samples import SAMPLE, Array, self_play

log = logging.getLogger(__name__)

_GUIDED_ROUNDS = 8  # in which the column costs hand over to a new network
_ROUNDS_OF_GATHERING = 3  # a fitted network would forget much if it learnt from a few games
_TRACE = 0.6


def train(courses: Sequence[Course], seed: int) -> Model:
    """After a further course, the mean of the weights before and after it foretells wins better
    than either: each has errors of its own."""
    layers = _learn(courses[0], None, seed)
    for course in courses[1:]:
        learnt = _learn(course, layers, seed)
        before = *widened(layers[0], layers[1], course.width), layers[2]
        layers = [((new + old) / 2).round() for new, old in zip(learnt, before, strict=True)]
    model = _model(courses[-1], layers)
    for rules, suits in courses[-1].games:
        kind_in(model, rules)[str(suits)] |= FINAL_STEERING.get((rules, suits), {})
    return model


def _learn(course: Course, fitted: list[Array] | None, seed: int) -> list[Array]:
    memory, noted, deal = np.zeros(course.memory, SAMPLE), 0, course.first_deal
    layers, learner = fitted or blank_layers(course.width), None
    for number, rate in enumerate(np.geomspace(*course.rates, course.rounds, endpoint=False)):
        guidance = 0 if fitted else max(0, 1 - number / _GUIDED_ROUNDS)
        column_cost = course.settings.column_cost + 0.3 * guidance**2
        settings = course.settings._replace(column_cost=column_cost)
        before, report = noted, []
        for (rules, suits), games in course.games.items():
            task = Task(rules, suits, deal, games, course.handed_over, course.exploring)
            results, samples = self_play(_model(course, layers), settings, task)
            memory[(noted + np.arange(len(samples))) % len(memory)] = samples
            noted, deal = noted + len(samples), deal + games
            won = np.mean([result.won for result in results if not result.handed_over_at])
            report.append(f"{rules} {suits}: {won:.1%}")
        log.info("round %d: %s", number + 1, ", ".join(report))
        if fitted and number < _ROUNDS_OF_GATHERING:
            continue
        recent = memory[:noted]
        if not learner:
            random = np.random.default_rng(seed)
            learner = Learner(recent, course.width, course.distance_weight, random)
            if fitted:
                learner.start_from(fitted)
        trace = _TRACE + (0.97 - _TRACE) * guidance
        learner.learn(recent, course.replays * (noted - before), float(rate), trace)
        layers = learner.layers()
    return layers


def _model(course: Course, layers: list[Array]) -> Model:
    first, second, last = layers
    model: Model = {"first": first, "second": second, "with_joker": {}, "without_joker": {}}
    for rules, suits in course.games:
        output = 2 * (rules.has_joker + 2 * (suits == 4))
        kind_in(model, rules)[str(suits)] = {
            "digging": column_costs(dealing=False).round(),
            "dealing": column_costs(dealing=True).round(),
            "last": last[:, output : output + 2],
            "calibration": [1, 0, 0],
            "move_cost": course.move_cost,
            **STEERING,
        }
    return model
