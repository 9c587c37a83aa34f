"""What a hint says."""

from spider_qt.values.advice import Hint, Purpose
from spider_qt.values.games import Snapshot
from spider_qt.view.language import translate

from . import words
from .explanations import move


def hint(advice: Hint | None, number: int, count: int, snapshot: Snapshot) -> str:
    if advice is None:
        return translate("hint", "No useful move found.")
    text = move(advice.move, snapshot.position)
    if advice.purpose is not Purpose.DEALS:
        text += f": {_purpose(advice)}"
    text += "."
    if advice.costs_joker_bonus:
        text += " " + translate("hint", "It gives up the bonus for a win without the joker.")
    if count > 1:
        text += " " + f"({number}/{count})"
    return text


def _purpose(advice: Hint) -> str:
    at_once, in_the_end = {
        Purpose.COMPLETES_RUN: (
            translate("hint", "completes a run"),
            translate("hint", "first of {count} moves that complete a run"),
        ),
        Purpose.TURNS_CARD: (
            translate("hint", "turns up a card"),
            translate("hint", "first of {count} moves that turn up a card"),
        ),
        Purpose.FREES_COLUMN: (
            translate("hint", "frees a column"),
            translate("hint", "first of {count} moves that free a column"),
        ),
        Purpose.JOINS_SUIT: (
            translate("hint", "joins the {suit}"),
            translate("hint", "first of {count} moves that join the {suit}"),
        ),
        Purpose.FREES_JOKER: (
            translate("hint", "frees the joker"),
            translate("hint", "first of {count} moves that free the joker"),
        ),
        Purpose.BUILDS_SEQUENCE: (
            translate("hint", "puts cards in order"),
            translate("hint", "first of {count} moves that put cards in order"),
        ),
        Purpose.FILLS_COLUMN: (
            translate("hint", "fills the gap, so that you can deal"),
            translate("hint", "first of {count} moves that fill the gaps for a deal"),
        ),
    }[advice.purpose]
    text = at_once if advice.moves_needed == 1 else in_the_end
    return text.format(count=advice.moves_needed, suit=advice.suit and words.suit(advice.suit))
