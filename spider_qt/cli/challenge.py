"""`spider-qt challenge`: a game as a challenge code."""

import argparse
from pathlib import Path

from spider_qt.engine.formats.records import (
    Challenge,
    challenge_code,
    read_record_or_challenge,
    record_in,
)
from spider_qt.storage.paths import Folders


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", type=Path, metavar="RECORD")
    parser.add_argument("--name", help="the challenger's name, which the code carries")


def run(arguments: argparse.Namespace, folders: Folders) -> None:
    found = read_record_or_challenge(arguments.record)
    name = found.name if isinstance(found, Challenge) else ""
    print(challenge_code(record_in(found), name if arguments.name is None else arguments.name))
