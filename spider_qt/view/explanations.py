"""Sentences for the table: why a move is refused, what a hint is good for, what the coach found."""

from collections.abc import Sequence

from spider_qt.engine import Card, Move, Position
from spider_qt.engine.moves import JOKER_CELL, MoveKind
from spider_qt.engine.refusals import Reason, Refusal
from spider_qt.values.advice import Hint, Purpose, Verdict
from spider_qt.values.games import Snapshot

from . import words
from .language import translate


def refusal(refused: Refusal) -> str:
    if refused.reason is Reason.EMPTY_COLUMN:
        text = translate(
            "refusal", "Fill column(s) {columns} before you deal.", None, len(refused.places)
        )
        return text.format(columns=words.listed([str(place + 1) for place in refused.places]))
    return {
        Reason.GAME_WON: translate("refusal", "The game is already won."),
        Reason.SAME_PLACE: translate("refusal", "The cards are there already."),
        Reason.TOO_FEW_CARDS: translate("refusal", "There is no card to take there."),
        Reason.FACE_DOWN: translate("refusal", "Clear the cards on top, and this one turns up."),
        Reason.NOT_A_GROUP: translate(
            "refusal", "Only cards of one suit, falling by one rank each, move together."
        ),
        Reason.WRONG_RANK: translate("refusal", "A card goes only onto one that is a rank higher."),
        Reason.KING_ON_CARD: translate("refusal", "A king goes on no card, only into a gap."),
        Reason.ONTO_ACE: translate("refusal", "Nothing goes on an ace."),
        Reason.NO_JOKER: no_joker(),
        Reason.JOKER_TAKEN: translate("refusal", "The joker already holds a card."),
        Reason.JOKER_TAKES_ONE: translate("refusal", "The joker takes only one card."),
        Reason.PILE_DEALT: translate("refusal", "That stock pile has been dealt."),
        Reason.PILE_OUT_OF_ORDER: translate("refusal", "Classic rules deal the stock in order."),
        Reason.NOTHING_TO_UNDO: translate("refusal", "There is no step left to undo."),
        Reason.NO_POINTS: translate("refusal", "Undo costs points, and you have none."),
        Reason.NOTHING_TO_REDO: translate("refusal", "There is no step to redo."),
    }[refused.reason]


def no_joker() -> str:
    return translate("refusal", "Classic rules have no joker.")


def no_move(card: Card) -> str:
    text = translate("refusal", "{card}: no column takes it.")
    return words.sentence(text.format(card=words.card(card)))


def which_pile() -> str:
    return translate("keys", "Which stock pile? Press 1 to 5.")


def picked_up(cards: Sequence[Card], targets: Sequence[int]) -> str:
    if targets:
        text = translate("keys", "Picked up {cards}. Fits: {places}.")
    else:
        text = translate("keys", "Picked up {cards}. Fits nowhere.")
    places = ", ".join(map(words.place, targets))
    return text.format(cards=words.group(cards), places=places)


def move(which: Move, before: Position) -> str:
    """A move as a phrase, without a full stop."""
    if which.kind is MoveKind.UNDO:
        return translate("move", "Undo")
    if which.kind is MoveKind.DEAL:
        return translate("move", "Deal stock pile {number}").format(number=which.source + 1)
    if which.target == JOKER_CELL:
        text = translate("move", "{card} from column {source} to the joker")
    elif which.source == JOKER_CELL:
        text = translate("move", "{card} from the joker to column {target}")
    else:
        text = translate("move", "{card} from column {source} to column {target}")
    card = words.card(before.cards_at(which.source)[-which.count])
    return words.sentence(text.format(card=card, source=which.source + 1, target=which.target + 1))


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


def verdict(which: Verdict) -> str:
    return {
        Verdict.SOLVED: translate("verdict", "Yes: this game can still be won."),
        Verdict.UNWINNABLE: translate(
            "verdict", "No: every move has been tried, and none wins from here."
        ),
        Verdict.UNKNOWN: translate(
            "verdict", "Undecided: the search found no win in time, but there may be one."
        ),
    }[which]
