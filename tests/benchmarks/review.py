"""Whether lessons teach, and how soon they come: `python -m tests.benchmarks.review`.

The casual player's games are reviewed. The hints then play on from the end of the first lesson's
better line, and from the end of the player's own; the C++ player makes their moves. Times are CPU
time.
"""

import argparse
import time
from collections import Counter
from math import sqrt
from statistics import mean, median, stdev

from spider_qt.engine import Deal, Game, Record
from spider_qt.solver.analysis.review import reviews
from spider_qt.solver.deals.rival import coach_game
from spider_qt.values.duels import CoachLevel
from tests.benchmarks.solver import FIRST_DEAL, KINDS, kind_of
from tests.casual import casual_moves
from tools.cpp_player.binding import play_on


def record_of(player, rules, deal):
    if player != "casual":
        return coach_game(rules, deal, CoachLevel(player))
    moves = tuple(casual_moves(rules, deal.opening(), seed=deal.number))
    return Record(rules.name, deal.suits, deal.number, 3 * len(moves), moves)


def timed_review(record):
    start = time.process_time()
    (_, graph_seconds), (review, seconds) = (
        (each, time.process_time() - start) for each in reviews(record)
    )
    return review, graph_seconds, seconds


def hints_win(record, moves):
    game = Game.from_record(Record(record.rules, record.suits, record.deal, 0, moves))
    return play_on(game).won


def report_teaching(taught, games):
    """A game without a lesson counts as no gain."""
    after_better = [hints_win(r, r.moves[: lesson.at] + lesson.better) for r, lesson in taught]
    after_played = [hints_win(r, r.moves[: lesson.until]) for r, lesson in taught]
    gains = [better - played for better, played in zip(after_better, after_played, strict=True)]
    gains += [0] * (games - len(taught))
    claimed = sum(lesson.chance_lost for _, lesson in taught) / games
    print(
        f"the hints won {sum(after_better)} after the better line and {sum(after_played)} after "
        f"the player's: {100 * mean(gains):.1f} ± {196 * stdev(gains) / sqrt(games):.1f} more in "
        f"100 games; the lessons claimed {100 * claimed:.1f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kind", choices=KINDS, default="joker-4")
    parser.add_argument("--player", choices=["casual", *map(str, CoachLevel)], default="casual")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--no-teaching", action="store_true", help="let the hints not play on")
    arguments = parser.parse_args()
    rules, suits = kind_of(arguments.kind)
    deals = (Deal(arguments.first + n, suits) for n in range(arguments.games))
    records = [record_of(arguments.player, rules, deal) for deal in deals]
    found, graph_seconds, seconds = zip(*map(timed_review, records), strict=True)
    taught = [(r, it.lessons[0]) for r, it in zip(records, found, strict=True) if it.lessons]
    lessons = [lesson for review in found for lesson in review.lessons]
    print(
        f"{len(records)} games of a median {median(len(r.moves) for r in records):.0f} steps: "
        f"graph in {median(graph_seconds):.2f} s (slowest {max(graph_seconds):.2f}), "
        f"lessons in {median(seconds):.2f} s (slowest {max(seconds):.2f})\n"
        f"mean luck {100 * mean(review.luck for review in found):+.0f}, "
        f"skill {100 * mean(review.skill for review in found):+.0f}; {len(taught)} with lessons: "
        f"{dict(Counter(str(lesson.kind) for lesson in lessons).most_common())}",
        flush=True,
    )
    if taught:
        print(
            f"the first at a median {median(it.at / len(r.moves) for r, it in taught):.0%} of the "
            f"game; better lines of a median {median(len(it.better) for it in lessons):.0f} moves",
            flush=True,
        )
    if len(taught) > 1 and not arguments.no_teaching:
        report_teaching(taught, len(records))


if __name__ == "__main__":
    main()
