"""Whether reviews can be trusted, and how soon they come: `python -m tests.benchmarks.review`.

Times are CPU time. The hints' games, and their play after a lesson, are the C++ player's.
"""

import argparse
import time
from collections import Counter
from dataclasses import replace
from itertools import accumulate, cycle
from math import sqrt
from random import Random
from statistics import mean, median, stdev

from spider_qt.engine import Deal, Game, Record
from spider_qt.solver.analysis.review import reviews
from spider_qt.solver.deals.rival import coach_game
from spider_qt.values.duels import CoachLevel
from tests.benchmarks.solver import FIRST_DEAL, kind_of
from tests.casual import casual_moves
from tools.cpp_player.binding import play_on

KINDS = [f"{rules}-{suits}" for rules in ("joker", "classic") for suits in (1, 2, 4)]


def record_of(player, rules, deal):
    """At one to five seconds a move."""
    if player == "hints":
        moves = play_on(Game(rules, deal.suits, deal.number)).moves
    elif player == "casual":
        moves = tuple(casual_moves(rules, deal.opening(), seed=deal.number))
    else:
        moves = coach_game(rules, deal, CoachLevel(player)).moves
    random = Random(deal.number)
    times = tuple(accumulate((random.randint(1, 5) for _move in moves[1:]), initial=0))
    return Record(rules.name, deal.suits, deal.number, times[-1], moves, times)


def reviewed(players, kinds, count, first):
    """Each game's record and review, and the seconds to its first picture and to the whole."""
    pairs = cycle((player, kind) for player in players for kind in kinds)
    for number, (player, kind) in zip(range(first, first + count), pairs, strict=False):
        rules, suits = kind_of(kind)
        record, start = record_of(player, rules, Deal(number, suits)), time.process_time()
        found = [(review, time.process_time() - start) for review in reviews(record)]
        yield record, found[-1][0], found[0][1], found[-1][1]


def report_hints(games):
    taught = [(record, review) for record, review, *_ in games if review.lessons]
    print(
        f"hints: {len(taught)} of {len(games)} games get a lesson; mean skill "
        f"{100 * mean(review.skill for _, review, *_ in games):+.1f}"
    )
    for record, review in taught:
        first = review.lessons[0]
        print(" ", record.rules, record.suits, record.deal, first.at, first.kind, end=" ")
        print(f"{first.chance:.2f} -{first.chance_lost:.2f} -{first.points_lost}")


def claims_too_much(review, lesson):
    if lesson.chance_lost:
        return lesson.chance_lost > review.costs[lesson.at] + 1e-9
    fall = review.expected_scores[lesson.at] - review.expected_scores[lesson.until]
    return lesson.points_lost > fall


def report_mistakes(games):
    found = [review for _, review, *_ in games]
    lessons = [(review, lesson) for review in found for lesson in review.lessons]
    falls = [
        sorted((cost for cost in review.costs if cost >= 0.2), reverse=True) for review in found
    ]
    taught = [sum(lesson.chance_lost >= 0.2 for lesson in review.lessons) for review in found]
    missed = sum(min(3, len(each)) - count for each, count in zip(falls, taught, strict=True))
    print(
        f"weaker players: {len(games)} games, {sum(map(len, falls))} falls of 20 or more, "
        f"{missed} of them without a lesson that had room; {len(lessons)} lessons, "
        f"{sum(claims_too_much(*pair) for pair in lessons)} claim more than the graph; better "
        f"lines of a median {median(len(lesson.better) for _, lesson in lessons):.0f} moves\n ",
        dict(Counter(str(lesson.kind) for _, lesson in lessons).most_common()),
    )


def report_times(games):
    long = [seconds for record, _, _, seconds in games if 200 <= len(record.moves) <= 300]
    print(
        f"first picture: median {median(first for *_, first, _ in games):.2f} s, slowest "
        f"{max(first for *_, first, _ in games):.2f}; whole: median "
        f"{median(whole for *_, whole in games):.1f} s, slowest {max(w for *_, w in games):.1f}; "
        f"{len(long)} games of 200 to 300 steps: median {median(long or [0]):.1f} s, slowest "
        f"{max(long, default=0):.1f}"
    )


def report_teaching(games):
    """The hints play on after the first lesson's better line, and after the player's move."""

    def wins(record, moves):
        return play_on(Game.from_record(replace(record, moves=moves, times=()))).won

    firsts = [(record, review.lessons[0]) for record, review, *_ in games if review.lessons]
    better = [wins(record, record.moves[: it.at] + it.better) for record, it in firsts]
    played = [wins(record, record.moves[: it.until]) for record, it in firsts]
    gains = [a - b for a, b in zip(better, played, strict=True)]
    print(
        f"teaching: {len(firsts)} of {len(games)} games have a lesson; the hints won {sum(better)} "
        f"after it and {sum(played)} after the player's move: {100 * mean(gains):.1f} ± "
        f"{196 * stdev(gains) / sqrt(len(gains)):.1f} more in 100; the lessons claimed "
        f"{100 * sum(it.chance_lost for _, it in firsts) / len(firsts):.1f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=["hints", "mistakes", "teaching"])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    arguments = parser.parse_args()
    for part, players, kinds, report in (
        ("hints", ["hints"], KINDS, report_hints),
        ("mistakes", ["casual", "regular"], KINDS, report_mistakes),
        ("teaching", ["casual"], ["joker-4"], report_teaching),
    ):
        if arguments.part in (None, part):
            games = list(reviewed(players, kinds, arguments.games, arguments.first))
            report(games)
            report_times(games)


if __name__ == "__main__":
    main()
