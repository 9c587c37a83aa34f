"""How well the hints play and the chance foretells it, on deals that nothing was fitted on.

`python -m tools.chance_model.report`. The C++ player makes the moves, and the package gives the
chances.
"""

import argparse
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, median, pvariance

from spider_qt.engine import Game
from spider_qt.engine.rules import RULE_SETS, Rules
from spider_qt.solver.chance import chance
from tools.cpp_player.binding import Task, play_as_shipped

_FIRST_HAND_OVER = 4_000_001


def wins(rules: Rules, suits: int, first: int, games: int) -> str:
    results = play_as_shipped(Task(rules, suits, first, games))
    return (
        f"won {_share([result.won for result in results])} of {games} in a median of "
        f"{median(result.move_count for result in results if result.won):.0f} moves, "
        f"the joker used in {fmean(result.joker_used for result in results):.1%}"
    )


def forecasts(rules: Rules, suits: int, games: int) -> str:
    """Where the casual player hands over, after a random share of the moves it would make."""
    results = play_as_shipped(Task(rules, suits, _FIRST_HAND_OVER, games, handed_over=1))
    outcomes = []
    for deal, result in enumerate(results, _FIRST_HAND_OVER):
        game = Game(rules, suits, deal)
        for move in result.moves[: result.handed_over_at]:
            game.play(move)
        outcomes.append((chance(rules, suits, game.position), result.won))
    error = fmean((said - won) ** 2 for said, won in outcomes)
    skill = 1 - error / pvariance([won for _said, won in outcomes])
    lines = [f"Brier skill {skill:.3f} in {games} games"]
    for fifth in range(5):
        if band := [(said, won) for said, won in outcomes if min(int(5 * said), 4) == fifth]:
            chances, came = zip(*band, strict=True)
            lines.append(f"{len(band):5}: said {fmean(chances):.1%}, won {_share(came)}")
    return "\n".join(lines)


def _share(won: Sequence[bool]) -> str:
    return f"{fmean(won):.1%} ± {1.96 * sqrt(pvariance(won) / len(won)):.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suits", type=int, nargs="+", choices=(1, 2, 4), default=(1, 2, 4))
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=RULE_SETS)
    parser.add_argument("--first", type=int, default=3_000_001)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--hand-overs", type=int, default=2000)
    arguments = parser.parse_args()
    for suits in arguments.suits:
        for rules in map(Rules.named, arguments.rules):
            if arguments.deals:
                print(rules, suits, wins(rules, suits, arguments.first, arguments.deals))
            if arguments.hand_overs:
                print(rules, suits, forecasts(rules, suits, arguments.hand_overs))


if __name__ == "__main__":
    main()
