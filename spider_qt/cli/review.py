"""`spider-qt review`: how the chance to win went, luck and skill, and the lessons."""

import argparse
import json
import textwrap
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from spider_qt import solver
from spider_qt.engine import Game, Move, Record
from spider_qt.storage.paths import Folders
from spider_qt.texts.card_names import english
from spider_qt.texts.fault_texts import title
from spider_qt.texts.lesson_texts import explanation
from spider_qt.texts.review_texts import praise, summary
from spider_qt.texts.terminal import printable
from spider_qt.values.reviews import Lesson, Review

from .deal_options import deal_heading
from .record_files import add_arguments, answer_each

__all__ = ["add_arguments", "run"]

_WIDTH = 78
_MOST_MOVES_SHOWN = 40


def run(arguments: argparse.Namespace, folders: Folders) -> int:
    def answer(path: Path, record: Record) -> str:
        review = solver.review(record)
        return _as_json(record, review) if arguments.json else _as_text(path, record, review)

    return answer_each(arguments, answer)


def _as_json(record: Record, review: Review) -> str:
    lessons = [
        {
            "at": lesson.at,
            "until": lesson.until,
            "better": list(map(str, lesson.better)),
            "kind": lesson.kind,
            "chance_lost": lesson.chance_lost,
            "moves_lost": lesson.moves_lost,
            "points_lost": lesson.points_lost,
            "text": _explanation(lesson, record),
        }
        for lesson in review.lessons
    ]
    shares: dict[str, object] = {
        "chances": review.chances,
        "luck": review.luck,
        "skill": review.skill,
    }
    shares |= {"costs": review.costs, "way_on": tuple(map(str, review.way_on))}
    if review.expected_scores:
        shares["expected_scores"] = review.expected_scores
    return json.dumps(shares | {"summary": summary(review, english), "lessons": lessons})


def _as_text(path: Path, record: Record, review: Review) -> str:
    chances = review.chances
    course = [
        f"{chances[0]:.0%} at the start",
        *(f"{chances[steps]:.0%} after deal {n}" for n, steps in enumerate(review.deals, 1)),
        f"{chances[-1]:.0%} at the end",
    ]
    lines = [
        f"{printable(path)}: {deal_heading(record.rules, record.suits, record.deal)}",
        _wrapped(f"Chance to win: {', '.join(course)}."),
        f"Luck {round(100 * review.luck):+}, skill {round(100 * review.skill):+}.",
        _wrapped(summary(review, english)),
    ]
    if review.way_on:
        lines.append(_wrapped(f"Go on with: {_moves(review.way_on)}", "   "))
    if find := review.best_find:
        lines.append(_wrapped(f"{praise(find, english)} They begin at step {find.at + 1}."))
    for number, lesson in enumerate(review.lessons, 1):
        lines += _lesson_lines(number, lesson, record)
    return "\n".join(lines)


def _lesson_lines(number: int, lesson: Lesson, record: Record) -> Iterable[str]:
    yield f"{number}. {title(lesson.kind, english)}, at step {lesson.at + 1}"
    yield _wrapped(_explanation(lesson, record), "   ")
    yield _wrapped(f"Played: {_moves(record.moves[lesson.at : lesson.until])}", "   ")
    if lesson.better != record.moves[lesson.at : lesson.until]:
        yield _wrapped(f"Better: {_moves(lesson.better)}", "   ")


def _explanation(lesson: Lesson, record: Record) -> str:
    game = Game.from_record(replace(record, moves=record.moves[: lesson.at], times=()))
    return explanation(lesson, game.position, game.rules, record.suits, english)


def _moves(moves: tuple[Move, ...]) -> str:
    return " ".join(map(str, moves[:_MOST_MOVES_SHOWN])) + " ..." * (len(moves) > _MOST_MOVES_SHOWN)


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(
        text, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
