"""`spider-qt puzzles`: list the puzzles that ship."""

import argparse
import json

from spider_qt.solver.puzzles.shipped import shipped_puzzles
from spider_qt.storage.paths import Folders
from spider_qt.values.puzzles import LEVELS, Goal, Puzzle

from .deal_options import deal_heading, number_up_to
from .errors import SUCCESS

_MOST_PUZZLES = 100_000
_GOALS = {Goal.RUN: "complete a run", Goal.COLUMN: "win an empty column", Goal.TURN: "turn a card"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level", type=number_up_to(LEVELS[-1]), metavar="1-5", help="default: every level"
    )
    parser.add_argument(
        "--count", type=number_up_to(_MOST_PUZZLES), metavar="N", help="only the first N"
    )
    parser.add_argument("--json", action="store_true", help="one JSON object for each puzzle")


def run(arguments: argparse.Namespace, folders: Folders) -> int:
    wanted = [puzzle for puzzle in shipped_puzzles() if arguments.level in (None, puzzle.level)]
    for puzzle in wanted[: arguments.count]:
        print(_as_json(puzzle) if arguments.json else _in_words(puzzle))
    return SUCCESS


def _as_json(puzzle: Puzzle) -> str:
    solution = list(map(str, puzzle.solution))
    task = {"level": puzzle.level, "goal": puzzle.goal, "solution": solution, "motif": puzzle.motif}
    return json.dumps(puzzle.record.to_dict() | task)


def _in_words(puzzle: Puzzle) -> str:
    record = puzzle.record
    return (
        f"{deal_heading(record.rules, record.suits, record.deal)}, after move {len(record.moves)}: "
        f"{_GOALS[puzzle.goal]} in {len(puzzle.solution)} moves (level {puzzle.level})"
    )
