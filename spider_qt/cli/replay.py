"""`spider-qt replay`: play records, and print where they end."""

import argparse
import json
from itertools import zip_longest
from pathlib import Path

from spider_qt.engine import Game, Record
from spider_qt.storage.paths import Folders
from spider_qt.values.texts.terminal import printable

from .record_files import add_arguments, answer_each

__all__ = ["add_arguments", "run"]


def run(arguments: argparse.Namespace, folders: Folders) -> int:
    def answer(path: Path, record: Record) -> str:
        game = Game(record.rules, record.suits, record.deal)
        scores = [game.score for _step in game.follow(record)]
        return json.dumps(_facts(game, scores)) if arguments.json else _picture(path, game)

    return answer_each(arguments, answer)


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
    position, suits, name = game.position, game.deal.suits, printable(path)
    lines = [
        f"{name}: {game.rules} rules, {suits} suit{'s' * (suits > 1)}, deal {game.deal.number}",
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
