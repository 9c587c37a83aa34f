"""What a review says, in the player's language."""

from spider_qt.engine import Move
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.texts import lesson_texts, review_texts
from spider_qt.texts.card_names import move_name
from spider_qt.values.games import Snapshot
from spider_qt.values.reviews import Find, LessonKind, Review
from spider_qt.values.table.state import Help, OpenLesson
from spider_qt.view.language import translate

from . import words


def title(kind: LessonKind) -> str:
    return lesson_texts.title(kind, translate)


def lesson(shown: OpenLesson) -> str:
    rules, suits = Rules.named(shown.record.rules), shown.record.suits
    return lesson_texts.explanation(
        shown.lesson, shown.start, rules, suits, translate, words.number
    )


def advice(shown: OpenLesson) -> str:
    """During a second try: its goal, the help that was asked for, or how it went."""
    suits, (solved, flaw) = shown.record.suits, shown.judgement
    if solved:
        return translate(
            "lesson", "Your way is as good as the coach’s, and better than in your game."
        )
    if flaw:
        again = translate("lesson", "Take the move back, or start again.")
        return f"{lesson_texts.shortfall(flaw, suits, translate)} {again}"
    if shown.shows_goal:
        return translate(
            "lesson", "This is the table to reach. The order of the columns does not matter."
        )
    help_given = {
        Help.NONE: "",
        Help.NUDGE: lesson_texts.nudge(shown.lesson, shown.start, suits, translate),
        Help.ANSWER: translate("lesson", "Play the moves that the table shows."),
    }[shown.help]
    return f"{lesson_texts.goal(shown.lesson, translate)} {help_given}".strip()


def move(which: Move, before: Snapshot) -> str:
    if which.kind is MoveKind.UNDO:
        return translate("move", "Undo")
    return words.sentence(
        move_name(which, before.position, before.rules, before.deal.suits, translate)
    )


def summary(review: Review) -> str:
    return review_texts.summary(review, translate, words.number)


def praise(find: Find) -> str:
    return review_texts.praise(find, translate)
