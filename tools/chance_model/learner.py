"""The network while it learns: floating-point weights, fitted by Adam."""

from itertools import pairwise

import numpy as np

from .basis import Basis
from .samples import FEATURES, KIND_OF_GAME, Array

_SECOND_LAYER = 32
_OUTPUTS = 8  # two for each of four kinds of game
_ONE = 1024
_BATCH = 512
_DECAY = 0.15
_AVERAGING = 0.001  # the weights that play are a moving average of those that learn


def blank_layers(width: int) -> list[Array]:
    sizes = FEATURES, width, _SECOND_LAYER, _OUTPUTS
    return [np.zeros((inputs + 1, outputs)) for inputs, outputs in pairwise(sizes)]


def _chance(log_odds: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(log_odds / 2)


class Learner:
    def __init__(self, samples: Array, width: int, distance_weight: float, random: Array) -> None:
        """The samples only set the scale of each feature. `width` is the first layer's."""
        features = samples["features"].astype("f4")
        self._mean, self._basis = features.mean(0), Basis(features)
        self._distance_weight, self._random = distance_weight, random
        self._weights: list[Array] = []
        for inputs, outputs in pairwise((self._basis.size, width, _SECOND_LAYER, _OUTPUTS)):
            spread = (1 if self._weights else 0.3) / inputs**0.5
            self._weights.append(random.normal(0, spread, (inputs, outputs)).astype("f4"))
            self._weights.append(np.zeros(outputs, "f4"))
        self._weights[4][:] = np.tile(self._weights[4][:, :2], 4)
        self._average = [each.copy() for each in self._weights]
        self._momentum = [np.zeros_like(each) for each in self._weights]
        self._variance = [np.zeros_like(each) for each in self._weights]
        self._steps = 0

    def start_from(self, layers: list[Array]) -> None:
        """A fitted network, which may be narrower. The further units begin with little say."""
        first, second, last = (layer / _ONE for layer in layers)
        width = first.shape[1]
        rows, biases, second_rows, second_biases, last_rows, last_biases = self._weights
        basis = self._basis.expanded(np.eye(self._basis.size))
        rows[:, :width] = np.linalg.lstsq(basis, first[:-1], rcond=None)[0]
        biases[:width] = first[-1] + self._mean @ first[:-1]
        second_rows[:width], second_biases[:] = second[:-1], second[-1]
        second_rows[width:] *= 0.05
        last_rows[:], last_biases[:] = last[:-1], last[-1]
        self._average = [each.copy() for each in self._weights]

    def learn(self, samples: Array, count: int, rate: float, trace: float) -> None:
        """From `count` of the samples, drawn at random. `trace` is the lambda of TD(lambda)."""
        played = np.flatnonzero(samples["next"] >= 0)
        for _batch in range(count // _BATCH):
            batch = played[self._random.integers(len(played), size=_BATCH)]
            self._steps += 1
            step = rate * min(1, self._steps / 300)
            for layer, slope in enumerate(self._slopes(samples, batch, trace)):
                weights, momentum = self._weights[layer], self._momentum[layer]
                variance, average = self._variance[layer], self._average[layer]
                momentum += 0.1 * (slope - momentum)
                variance += 0.005 * (slope * slope + 1e-12 - variance)
                weights -= step * (momentum / (np.sqrt(variance) + 1e-4) + _DECAY * weights)
                average += _AVERAGING * (weights - average)
            if self._steps % 200 == 0:
                self._drop_tiny_numbers()

    def layers(self) -> list[Array]:
        """In whole numbers, each with its biases as the last row."""
        first, *others = self._average[::2]
        rows = [np.round(_ONE * each) for each in (self._basis.expanded(first), *others)]
        biases = [_ONE * each for each in self._average[1::2]]
        biases[0] = biases[0] - self._mean @ rows[0]
        return [np.vstack(pair).round().astype(int) for pair in zip(rows, biases, strict=True)]

    def _drop_tiny_numbers(self) -> None:
        """Processors are slow with denormal numbers."""
        for each in (*self._momentum, *self._weights, *self._average):
            each[abs(each) < 1e-12] = 0

    def _targets(self, samples: Array, batch: Array, trace: float, first: Array) -> Array:
        """What the network now says of the same games, a random number of choices later."""
        at, targets = batch.copy(), np.zeros((_BATCH, 2), "f4")
        going, over = np.arange(_BATCH), np.zeros(_BATCH, bool)
        while len(going):
            here = at[going]
            targets[going, 0] += samples["chance"][here]
            targets[going, 1] += samples["distance_to_win"][here]
            step = samples["next"][here]
            over[going], at[going] = step == 0, (here + step) % len(samples)
            goes_on = (step > 0) & (samples["next"][at[going]] >= 0)
            going = going[goes_on & (self._random.random(len(going)) < trace)]
        *_layers, log_odds, distance_to_win = self._forward(
            samples["features"][at].astype("f4"), first
        )
        return targets + np.column_stack([_chance(log_odds), distance_to_win]) * ~over[:, None]

    def _forward(self, features: Array, first: Array) -> tuple[Array, ...]:
        _first, first_bias, second, second_bias, last, last_bias = self._weights
        lower = np.maximum(features @ first + (first_bias - self._mean @ first), 0)
        upper = np.maximum(lower @ second + second_bias, 0)
        outputs = (upper @ last + last_bias).reshape(_BATCH, -1, 2)
        return lower, upper, *outputs[np.arange(_BATCH), features[:, KIND_OF_GAME].argmax(1)].T

    def _slopes(self, samples: Array, batch: Array, trace: float) -> list[Array]:
        first, second, last = self._basis.expanded(self._weights[0]), *self._weights[2::2]
        targets = self._targets(samples, batch, trace, first)
        features = samples["features"][batch].astype("f4")
        lower, upper, log_odds, distance_to_win = self._forward(features, first)
        rows, kinds = np.arange(_BATCH), 2 * features[:, KIND_OF_GAME].argmax(1)
        error = np.zeros((_BATCH, _OUTPUTS), "f4")
        error[rows, kinds] = _chance(log_odds) - targets[:, 0]
        error[rows, kinds + 1] = self._distance_weight * (distance_to_win - targets[:, 1]).clip(
            -2, 2
        )
        upper_error = error @ last.T * (upper > 0)
        lower_error = upper_error @ second.T * (lower > 0)
        total = lower_error.sum(0)
        first_slope = self._basis.reduced(features.T @ lower_error - np.outer(self._mean, total))
        second_slopes = lower.T @ upper_error, upper_error.sum(0)
        return [first_slope, total, *second_slopes, upper.T @ error, error.sum(0)]
