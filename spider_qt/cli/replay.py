"""`spider-qt replay`: play records, and print where they end."""

import argparse
import json
from itertools import zip_longest
from pathlib import Path

from spider_qt.engine import Game, Record, RecordError
from spider_qt.engine.records import Flaw
from spider_qt.storage.paths import Folders

from .errors import SUCCESS, complain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("records", nargs="+", type=Path, metavar="RECORD")
    parser.add_argument("--json", action="store_true", help="one JSON object for each record")


def run(arguments: argparse.Namespace, folders: Folders) -> int:
    status = SUCCESS
    for path in arguments.records:
        try:
            record = Record.read(path)
            game = Game(record.rules, record.suits, record.deal)
            scores = [game.score for _step in game.follow(record)]
        except RecordError as error:
            status = complain(path, error)
            if arguments.json and error.flaw in (Flaw.ILLEGAL_MOVE, Flaw.MALFORMED_MOVE):
                print(json.dumps({"illegal_move": error.step, "message": str(error)}))
        else:
            print(json.dumps(_facts(game, scores)) if arguments.json else _picture(path, game))
    return status


def _facts(game: Game, scores: list[int]) -> dict[str, object]:
    position = game.position
    return {
        "won": game.won,
        "score": game.score,
        "scores": scores,
        "runs": len(position.foundations),
        "joker": str(position.joker) if position.joker else None,
        "columns": [str(column) for column in position.columns],
        "stock": [" ".join(map(str, pile)) for pile in position.stock],
    }


def _picture(path: Path, game: Game) -> str:
    position, suits = game.position, game.deal.suits
    lines = [
        f"{path}: {game.rules} rules, {suits} suit{'s' * (suits > 1)}, deal {game.deal.number}",
        f"{'Won' if game.won else 'Not won'} after {game.steps} steps. "
        f"Score {game.score}, runs {len(position.foundations)} of 8.",
    ]
    if not game.won:
        columns = [[str(n), *str(column).split()] for n, column in enumerate(position.columns, 1)]
        rows = zip_longest(*columns, fillvalue="")
        lines += ["".join(f"{card:>5}" for card in row).rstrip() for row in rows]
        if game.rules.has_joker:
            lines.append(f"Joker: {position.joker or 'empty'}")
        piles = [(n, pile) for n, pile in enumerate(position.stock, 1) if pile]
        lines += [f"Stock {n}: {' '.join(map(str, pile))}" for n, pile in piles]
    return "\n".join(lines)
