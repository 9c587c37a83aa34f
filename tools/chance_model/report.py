"""How well the hints play and the chance foretells it, on deals that nothing was fitted on.

`python -m tools.chance_model.report`. The twin plays; the first games are
played again by the package's own hints, which must make the very same moves.
"""

import argparse
import json
from importlib.resources import files
from math import sqrt
from typing import Any

import numpy as np  # type: ignore[import-not-found, unused-ignore]

from spider_qt.engine import Game, Move
from spider_qt.engine.rules import RULE_SETS, Rules
from spider_qt.solver.chance import chance
from spider_qt.solver.chance.model import file_name
from spider_qt.solver.hints.adviser import play_by_hints
from spider_qt.solver.hints.settings import settings_for

from .twin import Array, Task, play

_FIRST_HAND_OVER = 4_000_001


def wins(rules: Rules, suits: int, first: int, games: int, checked: int) -> str:
    results = _play(Task(rules, suits, first, games))
    same = sum(
        play_by_hints(Game(rules, suits, deal), 600).moves == _moves(result, result["moves"])
        for deal, result in enumerate(results[:checked], first)
    )
    won = results["won"] > 0
    return (
        f"won {won.mean():.1%} ± {_margin(won):.1%} of {games} in a median of "
        f"{np.median(results['moves'][won]):.0f} moves, the joker used in "
        f"{results['joker_used'].mean():.1%}; the package played {same} of {checked} alike"
    )


def forecasts(rules: Rules, suits: int, games: int) -> str:
    """Where the casual player hands over, after a random share of the moves it would make."""
    results = _play(Task(rules, suits, _FIRST_HAND_OVER, games, handed_over=1))
    chances = np.zeros(games)
    for index, result in enumerate(results):
        position = Game(rules, suits, _FIRST_HAND_OVER + index).position
        for move in _moves(result, result["handed_over_at"]):
            position = position.after(move).position
        chances[index] = chance(rules, suits, position)
    won, fifths = results["won"], np.minimum(5 * chances, 4).astype(int)
    lines = [f"Brier skill {1 - ((chances - won) ** 2).mean() / won.var():.3f} in {games} games"]
    for fifth in np.unique(fifths):
        said, came = chances[fifths == fifth], won[fifths == fifth]
        lines.append(
            f"{len(said):5}: said {said.mean():.1%}, won {came.mean():.1%} ± {_margin(came):.1%}"
        )
    return "\n".join(lines)


def _play(task: Task) -> Array:
    text = (files("spider_qt.solver.chance") / file_name(task.suits)).read_bytes()
    model: dict[str, Any] = json.loads(text)
    return play(model, settings_for(task.rules, task.suits), task)[0]


def _moves(result: Array, count: int) -> tuple[Move, ...]:
    return tuple(
        Move.shift(source, target, cards) if cards else Move.deal(source)
        for source, target, cards in result["line"][:count].tolist()
    )


def _margin(won: Array) -> float:
    return 1.96 * sqrt(won.var() / len(won))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suits", type=int, nargs="+", choices=(1, 2, 4), default=(1, 2, 4))
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=RULE_SETS)
    parser.add_argument("--first", type=int, default=3_000_001)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--checked", type=int, default=5)
    parser.add_argument("--hand-overs", type=int, default=2000)
    arguments = parser.parse_args()
    for suits in arguments.suits:
        for rules in map(Rules.named, arguments.rules):
            if arguments.deals:
                deals = arguments.first, arguments.deals, arguments.checked
                print(rules, suits, wins(rules, suits, *deals))
            if arguments.hand_overs:
                print(rules, suits, forecasts(rules, suits, arguments.hand_overs))


if __name__ == "__main__":
    main()
