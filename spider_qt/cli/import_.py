"""`spider-qt import`: bring in the statistics of other programs, or remove them again."""

import argparse
import json
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from spider_qt.storage.connections import StorageError
from spider_qt.storage.imports import find_statistics
from spider_qt.storage.paths import Folders
from spider_qt.storage.store import GameStore
from spider_qt.values.imports import PROGRAM_NAMES, ImportedTotals
from spider_qt.values.notices import Notice

from .errors import SUCCESS, complain
from .players import UnknownPlayerError, add_player_argument, player_named


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="files or folders to look in"
    )
    add_player_argument(parser)
    parser.add_argument("--json", action="store_true", help="one JSON object for each row")
    parser.add_argument("--undo", action="store_true", help="remove all imported statistics")


def run(arguments: argparse.Namespace, folders: Folders) -> int:
    if arguments.undo:
        if arguments.paths:
            arguments.misused("--undo takes no PATH")
        status = _change_store(arguments, folders, GameStore.forget_imported)
        if status == SUCCESS and not arguments.json:
            print("Removed the statistics of other programs.")
        return status

    totals, problems = find_statistics(arguments.paths)
    status = max((complain(problem.path, problem.cause) for problem in problems), default=SUCCESS)
    if not totals:
        if not problems:
            print("Found no Spider statistics.", file=sys.stderr if arguments.json else sys.stdout)
        return status
    if failure := _change_store(arguments, folders, lambda store: store.keep_imported(totals)):
        return failure
    for row in totals:
        print(json.dumps(row._asdict()) if arguments.json else _line(row))
    return status


def _change_store(
    arguments: argparse.Namespace, folders: Folders, change: Callable[[GameStore], object]
) -> int:
    def tell(notice: Notice) -> None:
        """Such as a repair from a backup, which the window would have told of."""
        event = notice.event.name.lower().replace("_", " ")
        complain(folders.database, f"{event} {notice.detail}".strip())

    try:
        player = None
        if arguments.player is not None:
            with closing(GameStore(folders.database, tell)) as store:
                player = player_named(arguments.player, store.players()).id
        with closing(GameStore(folders.database, tell, player)) as store:
            change(store)
    except (*StorageError, UnknownPlayerError) as error:
        return complain(folders.database, error)
    return SUCCESS


def _line(row: ImportedTotals) -> str:
    suits = f"{row.suits} suit{'s' * (row.suits > 1)}" if row.suits else "all suits"
    return f"{PROGRAM_NAMES[row.program]}, {suits}: {row.played} played, {row.won} won"
