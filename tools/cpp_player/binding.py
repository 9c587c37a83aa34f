"""Compiles the C++ player, and has it play. This needs g++ 11 or later, but no NumPy."""

import ctypes
import json
import subprocess
from collections.abc import Sequence
from ctypes import byref, c_bool, c_double, c_float, c_int
from functools import cache
from importlib.resources import files
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from spider_qt.engine import Game, Move
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.solver.chance.model import file_name
from spider_qt.solver.hints.settings import HintSettings, settings_for

Model = dict[str, Any]  # as in the package's JSON files
Layer = Sequence[Sequence[int]]  # a row of weights for each input, and then the biases

_FIRST_LAYER = 128  # as in network.hpp
_MOST_MOVES = 1000
_C_TYPES = {bool: c_bool, int: c_int, float: c_double}
# Fused multiplication would round otherwise than Python does.
_FLAGS = ("-std=c++20", "-O3", "-march=native", "-ffp-contract=off", "-Wall", "-shared", "-fPIC")


class Task(NamedTuple):
    rules: Rules
    suits: int
    first_deal: int
    games: int
    handed_over: float = 0.0  # the share of games that the casual player begins
    exploring: float = 0.0  # the share of plans that are chosen at random, or left to that player


class Result(ctypes.Structure):
    _fields_ = (
        ("won", c_bool),
        ("joker_used", c_bool),
        ("move_count", c_int),
        ("handed_over_at", c_int),  # how many of the moves came before the hints'
        ("log_odds", c_float),  # what the network said there
        ("_moves", c_int * 3 * _MOST_MOVES),
    )

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(
            Move.shift(source, target, count) if count else Move.deal(source)
            for source, target, count in self._moves[: self.move_count]
        )


class _Rules(NamedTuple):
    has_joker: bool
    open_stock: bool
    deals_onto_empty_columns: bool


def play_on(game: Game) -> Result:
    """As the shipped hints would, from the end of a game in which nothing was undone."""
    return play_as_shipped(Task(game.rules, game.deal.suits, game.deal.number, 1), game.moves)[0]


def play_as_shipped(task: Task, opening: Sequence[Move] = ()) -> list[Result]:
    weights = _shipped_weights(task.rules, task.suits)
    return _play(weights, settings_for(task.rules, task.suits), task, opening)[0]


def play(
    model: Model, settings: HintSettings, task: Task, opening: Sequence[Move] = ()
) -> tuple[list[Result], bytes]:
    """The result of each game, and an array of self_play.cpp's `Sample`."""
    return _play(_weights(model, task.rules, task.suits), settings, task, opening)


@cache  # reading them takes as long as a game
def _shipped_weights(rules: Rules, suits: int) -> "ctypes.Array[c_int]":
    model = json.loads((files("spider_qt.solver.chance") / file_name(suits)).read_bytes())
    return _weights(model, rules, suits)


def _weights(model: Model, rules: Rules, suits: int) -> "ctypes.Array[c_int]":
    kind = kind_in(model, rules)[str(suits)]
    first, second = widened(model["first"], model["second"], _FIRST_LAYER)
    rows = *first, *second, *kind["last"], kind["digging"], kind["dealing"]
    steering = kind["move_cost"], *kind["handicaps"], *kind["follow_up"]
    return _array([*map(int, chain(*rows)), *steering])


def _play(
    weights: "ctypes.Array[c_int]", settings: HintSettings, task: Task, opening: Sequence[Move]
) -> tuple[list[Result], bytes]:
    rules = _Rules(*(getattr(task.rules, name) for name in _Rules._fields))
    results, sample_bytes = (Result * task.games)(), ctypes.c_size_t()
    library = _library()
    if ctypes.sizeof(_struct(settings)) != c_int.in_dll(library, "settings_size").value:
        raise TypeError("HintSettings in plans.hpp no longer has the fields of Python's.")
    samples = library.self_play(
        weights,
        byref(_struct(settings)),
        byref(_struct(task, rules=rules)),
        _array([number for move in opening for number in _numbers_of(move)]),
        ctypes.c_size_t(len(opening)),
        results,
        byref(sample_bytes),
    )
    return list(results), ctypes.string_at(samples, sample_bytes.value)


def kind_in(model: Model, rules: Rules) -> Any:
    """The model's numbers for such rules, by the number of suits."""
    return model["with_joker" if rules.has_joker else "without_joker"]


def widened(first: Layer, second: Layer, width: int) -> tuple[Layer, Layer]:
    """The same network with more units in its first layer, which have no weights."""
    new_units = width - len(first[0])
    *rows, biases = second
    unused = [[0] * len(biases)] * new_units
    return [[*row, *[0] * new_units] for row in first], [*rows, *unused, biases]


def _numbers_of(move: Move) -> tuple[int, int, int]:
    if move.kind is MoveKind.UNDO:
        raise ValueError("The C++ player knows no undo.")
    if move.kind is MoveKind.DEAL:
        return move.source, 0, 0
    return move.source, move.target, move.count


def _array(numbers: Sequence[int]) -> "ctypes.Array[c_int]":
    return (c_int * len(numbers))(*numbers)


def _struct(value: NamedTuple, **replaced: NamedTuple) -> ctypes.Structure:
    """A C struct with the fields of the named tuple, in their order and of their declared types."""
    types, values = [], []
    for name, item in (value._asdict() | replaced).items():
        c_type = _C_TYPES.get(value.__annotations__[name])
        values.append(item if c_type else _struct(item))
        types.append((name, c_type or type(values[-1])))
    struct: ctypes.Structure = type("Struct", (ctypes.Structure,), {"_fields_": types})(*values)
    return struct


@cache
def _library() -> ctypes.CDLL:
    source = Path(__file__).with_name("self_play.cpp")
    with TemporaryDirectory() as folder:
        target = Path(folder, "self_play.so")
        subprocess.run(["g++", *_FLAGS, source, "-o", target], check=True)
        library = ctypes.CDLL(str(target))
    library.self_play.restype = ctypes.c_void_p
    return library
