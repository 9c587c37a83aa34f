"""Reference games, and a way to write positions down."""

import json
from itertools import count
from pathlib import Path

from spider_qt.engine import Card, Column, Position, Record, Suit
from spider_qt.engine.cards import RANK_LETTERS

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
# Computed by a separate implementation of the rules.
GAMES = [json.loads(line) for line in (DATA / "games.jsonl").read_text().splitlines()]


def won_record(rules="joker", suits=1, *, undo=False):
    """The first reference game of that kind that ends in a win."""
    return next(
        Record.parse(json.dumps(record))
        for record, expect in ((game["record"], game["expect"]) for game in GAMES)
        if expect.get("won")
        and (record["rules"], record["suits"], "U" in record["moves"]) == (rules, suits, undo)
    )


def position(*columns, joker=None, stock=(), runs=0):
    """Columns such as "-KS 5H 4H", padded with empty ones; `runs` fills foundations."""
    ids = count()

    def cards(text):
        return tuple(
            Card(next(ids), RANK_LETTERS.index(word[-2]) + 1, Suit(word[-1]))
            for word in text.split()
        )

    run = " ".join(f"{letter}S" for letter in reversed(RANK_LETTERS))
    return Position(
        tuple(Column(cards(text), text.count("-")) for text in (*columns, *[""] * 10)[:10]),
        tuple(cards(text) for text in (*stock, *[""] * 5)[:5]),
        cards(joker)[0] if joker else None,
        tuple(cards(run) for _ in range(runs)),
    )
