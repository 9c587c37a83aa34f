"""Reviews that have been made, by the game that they are of. One that is unsound is made again."""

import json
import zlib
from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256
from typing import Any

from spider_qt.engine import Card, Move, Record, Suit
from spider_qt.values.reviews import (
    Edge,
    Fault,
    Find,
    Gain,
    HintsGame,
    Lesson,
    LessonKind,
    Moves,
    Review,
)

from .database import Database

METHOD = 2  # raise it with any change to what a review finds, the hints' model included
_MOST_KEPT = 2000


def read_review(database: Database, record: Record) -> Review | None:
    return _read(database, "game", _key(record))


def read_reviews(database: Database, uids: Iterable[str]) -> dict[str, Review]:
    return {uid: review for uid in uids if (review := _read(database, "uid", uid))}


def keep_review(database: Database, record: Record, review: Review, uid: str | None) -> None:
    text = json.dumps(_plain(review), separators=(",", ":"))
    with database.connection as connection:
        row = _key(record), uid, text, _checksum(text)
        connection.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?)", row)
        connection.execute(f"DELETE FROM reviews WHERE rowid <= last_insert_rowid() - {_MOST_KEPT}")


def _key(record: Record) -> str:
    return sha256(str(record).encode()).hexdigest()


def _checksum(text: object) -> int:
    return zlib.crc32(str(text).encode(), METHOD)


def _read(database: Database, column: str, value: str) -> Review | None:
    query = f"SELECT review, checksum FROM reviews WHERE {column} = ?"
    for text, checksum in database.connection.execute(query, (value,)).fetchall():
        if checksum == _checksum(text):
            return _review(json.loads(text))
    return None


def _plain(value: Any) -> Any:
    if isinstance(value, Move):
        return str(value)
    if isinstance(value, Review | Lesson):
        return {name: _plain(getattr(value, name)) for name in value.__slots__}
    return list(map(_plain, value)) if isinstance(value, tuple) else value


def _review(fields: dict[str, Any]) -> Review:
    find, hints = fields["best_find"], fields["hints_game"]
    fields |= {name: tuple(it) for name, it in fields.items() if isinstance(it, list)}
    return replace(
        Review(**fields),
        lessons=tuple(map(_lesson, fields["lessons"])),
        better_moves=tuple((step, Move.parse(move)) for step, move in fields["better_moves"]),
        best_find=find and Find(find[0], find[1], Gain(find[2])),
        way_on=_moves(fields["way_on"]),
        hints_game=hints and HintsGame(*hints),
    )


def _lesson(fields: dict[str, Any]) -> Lesson:
    kind, cards, *numbers = fields["fault"]
    return replace(
        Lesson(**fields),
        fault=Fault(
            LessonKind(kind), tuple(Card(n, rank, Suit(suit)) for n, rank, suit in cards), *numbers
        ),
        better=_moves(fields["better"]),
        plan=_moves(fields["plan"]),
        sequel=_moves(fields["sequel"]),
        gain=Gain(fields["gain"]),
        merit=Gain(fields["merit"]),
        edge=Edge(fields["edge"]),
    )


def _moves(texts: Iterable[str]) -> Moves:
    return tuple(map(Move.parse, texts))
