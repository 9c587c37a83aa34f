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
    if advice.goal:
        text += " " + _goal(advice.goal).format(count=words.number(len(advice.plan)))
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
        Purpose.LENGTHENS_GROUP: (
            translate("hint", "makes a group of {size} cards"),
            translate("hint", "first of {count} moves that make a group of {size} cards"),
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
        Purpose.PREPARES_DEAL: (
            translate("hint", "gets the table ready for the deal"),
            translate("hint", "first of {count} moves that get the table ready for the deal"),
        ),
        Purpose.REARRANGES: (
            translate("hint", "turns up nothing yet, but may open a way"),
            translate("hint", "first of {count} moves that may open a way"),
        ),
    }[advice.purpose]
    text = at_once if advice.moves_needed == 1 else in_the_end
    return text.format(
        count=words.number(advice.moves_needed),
        size=words.number(advice.group_size),
        suit=advice.suit and words.suit(advice.suit),
    )


def _goal(goal: Purpose) -> str:
    """A plan with a goal has at least two moves."""
    return {
        Purpose.TURNS_CARD: translate("hint", "Move {count} of the plan turns up a card."),
        Purpose.COMPLETES_RUN: translate("hint", "Move {count} of the plan completes a run."),
        Purpose.DEALS: translate("hint", "Move {count} of the plan is the deal."),
    }[goal]
