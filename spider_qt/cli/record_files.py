"""What the commands share that answer for each of several records."""

import argparse
import json
from collections.abc import Callable
from pathlib import Path

from spider_qt.engine import Record, RecordError
from spider_qt.engine.formats.errors import Flaw

from .errors import SUCCESS, complain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("records", nargs="+", type=Path, metavar="RECORD")
    parser.add_argument("--json", action="store_true", help="one JSON object for each record")


def answer_each(arguments: argparse.Namespace, answer: Callable[[Path, Record], str]) -> int:
    """A bad record is named, and the others are still answered. Gives the exit status."""
    status = SUCCESS
    for path in arguments.records:
        try:
            print(answer(path, Record.read(path)), flush=True)
        except RecordError as error:
            status = complain(path, error)
            if arguments.json and error.flaw in (Flaw.ILLEGAL_MOVE, Flaw.MALFORMED_MOVE):
                print(json.dumps({"illegal_move": error.step, "message": str(error)}))
    return status
