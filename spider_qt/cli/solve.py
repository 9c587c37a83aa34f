"""`spider-qt solve`: search for wins, or play by hints alone."""

import argparse
import json
import math
import re
import sys
import textwrap
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from spider_qt.engine import Game, Record, RecordError
from spider_qt.engine.deals import LAST_DEAL, SUIT_COUNTS
from spider_qt.engine.rules import JOKER, RULE_SETS
from spider_qt.storage.paths import Folders
from spider_qt.values.advice import Solution, Verdict

from .errors import SUCCESS, complain

_DEALS = re.compile(r"([0-9]{1,10})(?:-([0-9]{1,10}))?")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    start = parser.add_mutually_exclusive_group(required=True)
    start.add_argument(
        "record", nargs="?", type=Path, metavar="RECORD", help="go on from the end of this game"
    )
    start.add_argument(
        "--deal", dest="deals", type=_deal_numbers, metavar="N[-M]", help="one deal, or a range"
    )
    # Suppressed defaults leave in force what was said before the command's name.
    parser.add_argument(
        "--rules",
        type=str.lower,
        choices=RULE_SETS,
        default=argparse.SUPPRESS,
        help="default: joker",
    )
    parser.add_argument(
        "--suits", type=int, choices=SUIT_COUNTS, default=argparse.SUPPRESS, help="default: 1"
    )
    parser.add_argument(
        "--seconds", type=_seconds, default=10.0, metavar="T", help="for each deal; default: 10"
    )
    parser.add_argument(
        "--fair", action="store_true", help="play by hints alone, seeing only what a player sees"
    )
    parser.add_argument("--json", action="store_true", help="one game record for each deal")


def run(arguments: argparse.Namespace, folders: Folders) -> int:
    rules, suits = getattr(arguments, "rules", None), getattr(arguments, "suits", None)
    if arguments.record is None:
        games = (Game(rules or JOKER, suits or 1, number) for number in arguments.deals)
        _solve_each(games, len(arguments.deals), arguments)
        return SUCCESS
    if rules or suits:
        arguments.misused("a record brings its own rules and suits")
    try:
        game = Game.from_record(Record.read(arguments.record))
    except RecordError as error:
        return complain(arguments.record, error)
    _solve_each([game], 1, arguments)
    return SUCCESS


def _solve_each(games: Iterable[Game], count: int, arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from spider_qt.solver import solve
    from spider_qt.solver.hints.adviser import play_by_hints

    search = play_by_hints if arguments.fair else solve
    on_terminal = bool(sys.stderr and sys.stderr.isatty())
    won = 0
    for game in tqdm(games, total=count, unit="deal", leave=False, disable=not on_terminal):
        solution = search(game, arguments.seconds)
        won += solution.verdict is Verdict.SOLVED
        with tqdm.external_write_mode(nolock=True):
            print(
                _as_json(game, solution) if arguments.json else _as_text(game, solution), flush=True
            )
    if count > 1 and not arguments.json:
        print(f"Won {won} of {count} deals ({won / count:.1%}).")


def _as_json(game: Game, solution: Solution) -> str:
    record = replace(game.record(), moves=game.moves + solution.moves)
    found = {"verdict": solution.verdict, "search_seconds": round(solution.seconds, 3)}
    return json.dumps(record.to_dict() | found)


def _as_text(game: Game, solution: Solution) -> str:
    suits, moves = game.deal.suits, solution.moves
    finding = {
        Verdict.SOLVED: f"solved in {len(moves)} moves",
        Verdict.UNWINNABLE: "unwinnable, every move tried",
        Verdict.UNKNOWN: f"unknown, no win after {len(moves)} hints"
        if moves
        else "unknown, no win found",
    }[solution.verdict]
    heading = (
        f"Deal {game.deal.number}, {game.rules} rules, {suits} suit{'s' * (suits > 1)}: "
        f"{finding} ({solution.seconds:.2f} s)"
    )
    line = " ".join(map(str, moves))
    rows = textwrap.wrap(line, 76, break_on_hyphens=False)
    return "\n  ".join([heading, *rows])


def _deal_numbers(text: str) -> range:
    if match := _DEALS.fullmatch(text):
        first, last = int(match[1]), int(match[2] or match[1])
        if 1 <= first <= last <= LAST_DEAL:
            return range(first, last + 1)
    raise argparse.ArgumentTypeError(
        f"must be a number from 1 to {LAST_DEAL}, or a range such as 1-100, not {text!r}"
    )


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"must be a number above 0, not {text!r}")
    return seconds
