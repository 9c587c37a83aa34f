"""The stored analyses of ended games. One that cannot be read is simply made again."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from spider_qt.engine import Card, Move, Suit
from spider_qt.engine.cards import ACE, KING
from spider_qt.values.habits import Analysis
from spider_qt.values.reviews import Lesson, LessonKind

from .database import Database
from .rows import LARGEST


def read_analyses(database: Database, uids: Iterable[str]) -> dict[str, Analysis]:
    query = "SELECT chance_lost, lessons FROM analyses WHERE uid = ?"
    analyses = {}
    for uid in uids:
        for chance_lost, lessons in database.connection.execute(query, (uid,)).fetchall():
            with suppress(ValueError, TypeError, KeyError, AttributeError, RecursionError):
                found = tuple(map(_lesson, json.loads(lessons)))
                analyses[uid] = Analysis(_number(chance_lost), found)
    return analyses


def keep_analysis(database: Database, uid: str, analysis: Analysis) -> None:
    lessons = [
        asdict(lesson) | {"better": list(map(str, lesson.better))} for lesson in analysis.lessons
    ]
    with database.connection as connection:
        row = uid, analysis.chance_lost, json.dumps(lessons)
        connection.execute("INSERT OR REPLACE INTO analyses VALUES (?, ?, ?)", row)


def _lesson(fields: dict[str, Any]) -> Lesson:
    better = tuple(map(Move.parse, fields.pop("better")))
    kind = LessonKind(fields.pop("kind"))
    cards = tuple(Card(number, rank, Suit(suit)) for number, rank, suit in fields.pop("cards"))
    if not all(ACE <= _number(card.rank, whole=True) <= KING for card in cards):
        raise ValueError(cards)
    for name, value in fields.items():
        if name != "column" or value is not None:
            _number(value, whole=name != "chance_lost")
    return Lesson(better=better, kind=kind, cards=cards, **fields)


def _number(value: Any, *, whole: bool = False) -> float:
    if not abs(value) <= LARGEST or (whole and type(value) is not int):
        raise ValueError(value)
    return float(value)
