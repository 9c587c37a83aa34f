"""What a review says, in the player's language."""

from spider_qt.engine import Card, Move
from spider_qt.engine.cards import ACE
from spider_qt.engine.moves import JOKER_CELL, MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.texts import fault_texts, lesson_texts, retry_texts
from spider_qt.texts.card_names import move_name, rank_name
from spider_qt.values.games import Snapshot
from spider_qt.values.reviews import LessonKind
from spider_qt.values.table.state import Help, OpenLesson, Way
from spider_qt.view.language import translate

from . import words

_SIGNS = {"C": "♣", "D": "♢", "H": "♡", "S": "♠"}  # in one ink, hollow stands for red


def title(kind: LessonKind) -> str:
    return fault_texts.title(kind, translate)


def lesson(shown: OpenLesson) -> str:
    """The answer is kept back until the player asks for it."""
    rules, suits = Rules.named(shown.record.rules), shown.record.suits
    if shown.way is Way.PLAYED:
        return lesson_texts.played_way(shown.lesson, shown.start, suits, translate, words.number)
    return lesson_texts.better_way(shown.lesson, shown.start, rules, suits, translate)


def advice(shown: OpenLesson) -> str:
    """During a second try: its goal, the help that was asked for, or how it went."""
    suits, (solved, flaw) = shown.record.suits, shown.judgement
    if solved:
        return translate(
            "lesson", "Your way is as good as the coach’s, and better than in your game."
        )
    if flaw:
        again = translate("lesson", "Take the move back, or start again.")
        return f"{retry_texts.shortfall(flaw, suits, translate)} {again}"
    if shown.shows_goal:
        return translate(
            "lesson", "This is the table to reach. The order of the columns does not matter."
        )
    help_given = {
        Help.NONE: "",
        Help.NUDGE: retry_texts.nudge(shown.lesson, shown.start, suits, translate),
        Help.ANSWER: translate("lesson", "Play the moves that the table shows."),
    }[shown.help]
    return f"{retry_texts.goal(shown.lesson, translate)} {help_given}".strip()


def move(which: Move, before: Snapshot) -> str:
    if which.kind is MoveKind.UNDO:
        return translate("move", "Undo")
    return words.sentence(
        move_name(which, before.position, before.rules, before.deal.suits, translate)
    )


def brief_move(which: Move, before: Snapshot) -> str:
    """For where there is little room: suits are signs, and numbers are figures, as on the cards."""
    position = before.position

    def name(card: Card) -> str:
        rank = str(card.rank) if ACE < card.rank <= 10 else rank_name(card.rank, translate)
        suit = _SIGNS[card.suit] if before.deal.suits > 1 else ""
        return translate("move", "{rank}{suit}").format(rank=rank, suit=suit)

    if which.kind is MoveKind.DEAL and len(before.rules.dealable(position.piles_left)) > 1:
        return translate("move", "Deal: {card}").format(card=name(position.stock[which.source][0]))
    if which.kind is not MoveKind.SHIFT:
        return move(which, before)
    text = translate("move", "{card} to gap")
    if onto := position.cards_at(which.target)[-1:]:
        text = translate("move", "{card} on {onto}")
    elif which.target == JOKER_CELL:
        text = translate("move", "{card} to joker")
    card = name(position.cards_at(which.source)[-which.count])
    return words.sentence(text.format(card=card, onto="".join(map(name, onto))))
