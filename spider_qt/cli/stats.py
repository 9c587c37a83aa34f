"""`spider-qt stats`: the totals for each kind of game, or every game as CSV."""

import argparse
import json

from spider_qt.engine.deals import SUIT_COUNTS
from spider_qt.engine.rules import RULE_SETS
from spider_qt.storage.database import Database
from spider_qt.storage.paths import Folders
from spider_qt.storage.spreadsheet import as_csv
from spider_qt.values.statistics import Totals, select

from .players import add_player_argument, ask_database

_ROW = "{:<9}{:>5}{:>8}{:>7}{:>10}{:>12}{:>8}{:>13}"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_player_argument(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="one JSON object for each kind of game")
    form.add_argument("--csv", action="store_true", help="one row for each game")


def run(arguments: argparse.Namespace, folders: Folders) -> None:
    results = ask_database(arguments, folders, Database.results)
    if arguments.csv:
        print(*as_csv(results).splitlines(), sep="\n")  # the terminal's own line ends
        return
    if not arguments.json:
        headings = "Rules", "Suits", "Played", "Won", "Win rate", "Best score", "Streak"
        print(_ROW.format(*headings, "Best streak"))
    for rules in RULE_SETS:
        for suits in SUIT_COUNTS:
            totals = Totals.of(select(results, rules, suits))
            if arguments.json:
                print(json.dumps({"rules": rules, "suits": suits} | totals._asdict()))
            else:
                print(_row(rules, suits, totals))


def _row(rules: str, suits: int, totals: Totals) -> str:
    rate = "-" if totals.win_rate is None else f"{totals.win_rate:.0%}"
    best = "-" if totals.best_score is None else totals.best_score
    counts = totals.played, totals.won, rate, best, totals.streak, totals.best_streak
    return _ROW.format(rules, suits, *counts)
