"""`spider-qt import`: bring in the statistics of other programs, list them, or remove them."""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import groupby
from pathlib import Path

from spider_qt.storage.connections import StorageError
from spider_qt.storage.imports.places import this_computer
from spider_qt.storage.imports.search import find_statistics
from spider_qt.storage.imports.updating import updated
from spider_qt.storage.paths import Folders
from spider_qt.storage.store import GameStore
from spider_qt.texts.card_names import english
from spider_qt.texts.other_programs import problem, program
from spider_qt.texts.terminal import printable
from spider_qt.values.imports import ImportedTotals, in_order
from spider_qt.values.notices import Notice

from .errors import BAD_INPUT, SUCCESS, BadInputError, complain
from .players import add_player_argument, player_named


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="files or folders to look in"
    )
    add_player_argument(parser)
    parser.add_argument("--json", action="store_true", help="one JSON object for each row")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--list", action="store_true", help="number the rows brought in so far")
    instead.add_argument(
        "--remove", nargs="+", type=int, metavar="ROW", help="remove the rows with these numbers"
    )
    instead.add_argument("--undo", action="store_true", help="remove all imported statistics")


def run(arguments: argparse.Namespace, folders: Folders) -> int:
    reads_files = not (arguments.list or arguments.remove or arguments.undo)
    if arguments.paths and not reads_files:
        arguments.misused("--list, --remove and --undo take no PATH")
    try:
        if reads_files:
            return _bring_in(arguments, folders)
        with _opened(arguments, folders) as store:
            (_list if arguments.list else _remove)(arguments, store)
        return SUCCESS
    except BrokenPipeError:  # an OSError, but none of the database
        raise
    except StorageError as error:
        return complain(folders.database, error)


def _bring_in(arguments: argparse.Namespace, folders: Folders) -> int:
    found, problems = find_statistics(arguments.paths)
    for path, flaw, detail in problems:
        complain(problem(flaw, str(path), detail, english))
    if found:
        with _opened(arguments, folders) as store:
            rows = updated(store.imported_or_raise(), found)
            store.keep_imported(rows)
        # A person sees the earlier rows too, since one of them may now be out of date.
        shown = (it for it in enumerate(rows, 1) if it[1] in found or not arguments.json)
        _print_rows(arguments, shown)
    elif not problems:
        print("Found no Spider statistics.", file=sys.stderr if arguments.json else sys.stdout)
    return BAD_INPUT if problems else SUCCESS


def _list(arguments: argparse.Namespace, store: GameStore) -> None:
    rows = in_order(store.imported())
    if not (rows or arguments.json):
        print("Nothing has been brought in from other programs.")
    _print_rows(arguments, enumerate(rows, 1))


def _remove(arguments: argparse.Namespace, store: GameStore) -> None:
    rows = dict(enumerate(in_order(store.imported()), 1))
    numbers = sorted(set(arguments.remove or rows))
    if unknown := [number for number in numbers if number not in rows]:
        raise BadInputError(
            "--remove", f"there is no row {unknown[0]}; see spider-qt import --list"
        )
    removed = [(number, rows.pop(number)) for number in numbers]
    store.keep_imported(list(rows.values()))
    if not arguments.json:
        print("Removed:" if removed else "There was nothing to remove.")
        _print_rows(arguments, removed)


@contextmanager
def _opened(arguments: argparse.Namespace, folders: Folders) -> Iterator[GameStore]:
    def tell(notice: Notice) -> None:
        """Such as a repair from a backup, which the window would have told of."""
        event = notice.event.name.lower().replace("_", " ")
        complain(folders.database, f"{event} {notice.detail}".strip())

    player = None
    if arguments.player is not None:
        with closing(GameStore(folders.database, tell)) as store:
            player = player_named(arguments.player, store.players()).id
    with closing(GameStore(folders.database, tell, player)) as store:
        yield store


def _print_rows(arguments: argparse.Namespace, rows: Iterable[tuple[int, ImportedTotals]]) -> None:
    if arguments.json:
        for number, row in rows:
            print(json.dumps(_facts(number, row)))
        return
    for source, its_rows in groupby(rows, lambda numbered: _source(numbered[1])):
        print(printable(source))
        for number, row in its_rows:
            print(f"{number:4}  {printable(_figures(row))}")


def _facts(number: int, row: ImportedTotals) -> dict[str, object]:
    facts = row._asdict() | {"source": row.file or None, "name": row.name or None, "row": number}
    del facts["computer"]
    return facts


def _source(row: ImportedTotals) -> str:
    notes = [f"played by {row.name}"] if row.name else []
    if row.computer != this_computer():
        notes.append("on another computer" if row.computer else "not kept up to date")
    return ", ".join([row.file or "An earlier import", *notes])


def _figures(row: ImportedTotals) -> str:
    suits = f"{row.suits} suit{'s' * (row.suits > 1)}" if row.suits else "all suits"
    return f"{program(row)}, {suits}: {row.played} played, {row.won} won"
