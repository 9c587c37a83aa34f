"""`spider-qt deals`: grade deals, list winnable ones of a grade, or name a day's deal."""

import argparse
import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import islice

from spider_qt.engine import Deal
from spider_qt.engine.rules import JOKER, Rules
from spider_qt.solver.deals.daily import daily_deal
from spider_qt.solver.deals.grades import grade, winnable_deals
from spider_qt.solver.deals.numbers import proven_deals
from spider_qt.solver.deals.par import par
from spider_qt.storage.paths import Folders
from spider_qt.values.duels import Grade
from spider_qt.values.games import FIRST_DAILY

from .deal_options import add_kind_arguments, deal_heading, deal_numbers, number_up_to, print_each

_USUAL_COUNT = 10
_MOST_DEALS = 100_000
_SEED = 2  # not that of the numbers that ship


def add_arguments(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument(
        "--deal", dest="deals", type=deal_numbers, metavar="N[-M]", help="grade these deals"
    )
    which.add_argument(
        "--grade",
        type=str.lower,
        choices=[each.value for each in Grade],
        help="list winnable deals of this grade",
    )
    which.add_argument("--day", type=_day, metavar="YYYY-MM-DD", help="grade that day's deal")
    add_kind_arguments(parser)
    parser.add_argument(
        "--count",
        type=number_up_to(_MOST_DEALS),
        metavar="N",
        help=f"how many to list; default: {_USUAL_COUNT}",
    )
    parser.add_argument("--json", action="store_true", help="one JSON object for each deal")


def run(arguments: argparse.Namespace, folders: Folders) -> None:
    rules = Rules.named(arguments.rules or JOKER.name)
    suits = arguments.suits or 1
    if arguments.grade:
        count, wanted = arguments.count or _USUAL_COUNT, Grade(arguments.grade)
        graded = ((deal, wanted) for deal in islice(_of_grade(rules, suits, wanted), count))
    else:
        if arguments.count:
            arguments.misused("--count goes with --grade")
        numbers = arguments.deals or [daily_deal(arguments.day, rules, suits)]
        count = len(numbers)
        deals = (Deal(number, suits) for number in numbers)
        graded = ((deal, grade(rules, deal)) for deal in deals)
    print_each((_answer(rules, *each, as_json=arguments.json) for each in graded), count)


def _day(text: str) -> date:
    with suppress(ValueError):
        if (day := date.fromisoformat(text)) >= FIRST_DAILY:
            return day
    raise argparse.ArgumentTypeError(
        f"must be a day from {FIRST_DAILY} on, written as YYYY-MM-DD, not {text!r}"
    )


def _of_grade(rules: Rules, suits: int, wanted: Grade) -> Iterator[Deal]:
    shipped = proven_deals(rules.name, suits, wanted)
    yield from (Deal(number, suits) for number in shipped)
    fresh = winnable_deals(rules, suits, wanted, _SEED)
    yield from (deal for deal in fresh if deal.number not in shipped)


def _answer(rules: Rules, deal: Deal, its_grade: Grade, *, as_json: bool) -> str:
    line = par(rules, deal)
    if as_json:
        kind = {"rules": rules.name, "suits": deal.suits, "deal": deal.number}
        return json.dumps(kind | {"grade": its_grade, "par": len(line) if line else None})
    finding = f"par {len(line)}" if line else "no win found"
    return f"{deal_heading(rules.name, deal.suits, deal.number)}: {its_grade}, {finding}"
