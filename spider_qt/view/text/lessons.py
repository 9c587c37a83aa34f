"""What a review says, in the player's language."""

from spider_qt.engine import Record
from spider_qt.texts import lesson_texts
from spider_qt.values.reviews import Lesson, LessonKind, Review
from spider_qt.view.language import translate

from . import words


def title(kind: LessonKind) -> str:
    return lesson_texts.title(kind, translate)


def lesson(which: Lesson, record: Record) -> str:
    return lesson_texts.explanation(which, record, translate, words.number)


def nudge(which: Lesson) -> str:
    return lesson_texts.nudge(which, translate)


def summary(review: Review) -> str:
    return lesson_texts.summary(review, translate)
