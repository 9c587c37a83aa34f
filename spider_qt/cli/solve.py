"""`spider-qt solve`: search for wins, or play by hints alone."""

import argparse
import json
import math
import textwrap
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from spider_qt.engine import Game, Record
from spider_qt.engine.formats.contents import MAX_STEPS
from spider_qt.engine.rules import JOKER
from spider_qt.solver import solve
from spider_qt.solver.deals.par import short_solution
from spider_qt.solver.hints.adviser import play_by_hints
from spider_qt.storage.paths import Folders
from spider_qt.values.advice import Solution, Verdict

from .deal_options import add_kind_arguments, deal_heading, deal_numbers, print_each
from .errors import BadInputError

_USUAL_SECONDS = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    start = parser.add_mutually_exclusive_group(required=True)
    start.add_argument(
        "record", nargs="?", type=Path, metavar="RECORD", help="go on from the end of this game"
    )
    start.add_argument(
        "--deal", dest="deals", type=deal_numbers, metavar="N[-M]", help="one deal, or a range"
    )
    add_kind_arguments(parser)
    parser.add_argument(
        "--seconds",
        type=_seconds,
        metavar="T",
        help=f"for each deal; default: {_USUAL_SECONDS}, but no limit with --short",
    )
    manner = parser.add_mutually_exclusive_group()
    manner.add_argument(
        "--fair", action="store_true", help="play by hints alone, seeing only what a player sees"
    )
    manner.add_argument(
        "--short", action="store_true", help="in few moves, and without the joker where possible"
    )
    parser.add_argument("--json", action="store_true", help="one game record for each deal")


def run(arguments: argparse.Namespace, folders: Folders) -> None:
    rules, suits = arguments.rules, arguments.suits
    if arguments.record is None:
        games = (Game(rules or JOKER, suits or 1, number) for number in arguments.deals)
        print_each(_answers(games, len(arguments.deals), arguments), len(arguments.deals))
        return
    if rules or suits:
        arguments.misused("a record brings its own rules and suits")
    game = Game.from_record(Record.read(arguments.record))
    solution = _search(game, arguments)
    if arguments.json and game.steps + len(solution.moves) > MAX_STEPS:
        cause = f"with the moves found it would pass {MAX_STEPS:,} steps, the limit for a record"
        raise BadInputError(arguments.record, cause)
    print(_as_json(game, solution) if arguments.json else _as_text(game, solution))


def _answers(games: Iterable[Game], count: int, arguments: argparse.Namespace) -> Iterator[str]:
    won = 0
    for game in games:
        solution = _search(game, arguments)
        won += solution.verdict is Verdict.SOLVED
        yield _as_json(game, solution) if arguments.json else _as_text(game, solution)
    if count > 1 and not arguments.json:
        yield f"Won {won} of {count} deals ({won / count:.1%})."


def _search(game: Game, arguments: argparse.Namespace) -> Solution:
    if arguments.short:
        return short_solution(game, arguments.seconds or math.inf)
    search = play_by_hints if arguments.fair else solve
    return search(game, arguments.seconds or _USUAL_SECONDS)


def _as_json(game: Game, solution: Solution) -> str:
    record = replace(game.record(), moves=game.moves + solution.moves)
    found = {"verdict": solution.verdict, "search_seconds": round(solution.seconds, 3)}
    return json.dumps(record.to_dict() | found)


def _as_text(game: Game, solution: Solution) -> str:
    moves = solution.moves
    finding = {
        Verdict.SOLVED: f"solved in {len(moves)} moves",
        Verdict.UNWINNABLE: "unwinnable, every move tried",
        Verdict.UNKNOWN: f"unknown, no win after {len(moves)} hints"
        if moves
        else "unknown, no win found",
    }[solution.verdict]
    deal = deal_heading(game.rules.name, game.deal.suits, game.deal.number)
    heading = f"{deal}: {finding} ({solution.seconds:.2f} s)"
    line = " ".join(map(str, moves))
    rows = textwrap.wrap(line, 76, break_on_hyphens=False)
    return "\n  ".join([heading, *rows])


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(f"must be a number above 0, not {text!r}")
