"""Sentences for the table: what a move does, why it is refused, what the search found."""

from collections.abc import Sequence

from spider_qt.engine import Card, Move, Position
from spider_qt.engine.moves import JOKER_CELL, MoveKind
from spider_qt.engine.refusals import Reason, Refusal
from spider_qt.values.advice import Verdict
from spider_qt.view.language import translate

from . import words


def refusal(refused: Refusal) -> str:
    if refused.reason is Reason.EMPTY_COLUMN:
        count = len(refused.places)
        return translate("refusal", "Fill the empty column(s) before you deal.", None, count)
    return {
        Reason.GAME_WON: translate("refusal", "The game is already won."),
        Reason.SAME_PLACE: translate("refusal", "The cards are there already."),
        Reason.TOO_FEW_CARDS: translate("refusal", "There is no card to take there."),
        Reason.FACE_DOWN: translate("refusal", "Clear the cards on top, and this one turns up."),
        Reason.NOT_A_GROUP: translate(
            "refusal", "Only cards of one suit, falling by one rank each, move together."
        ),
        Reason.WRONG_RANK: translate("refusal", "A card goes only onto one that is a rank higher."),
        Reason.KING_ON_CARD: translate(
            "refusal", "A king goes on no card, only into an empty column."
        ),
        Reason.ONTO_ACE: translate("refusal", "Nothing goes on an ace."),
        Reason.NO_JOKER: translate("rules", "These rules have no joker."),
        Reason.JOKER_TAKEN: translate("refusal", "The joker already holds a card."),
        Reason.JOKER_TAKES_ONE: translate("refusal", "The joker takes only one card."),
        Reason.PILE_DEALT: translate("refusal", "That stock pile has been dealt."),
        Reason.PILE_OUT_OF_ORDER: translate("refusal", "These rules deal the stock in order."),
        Reason.NOTHING_TO_UNDO: translate("refusal", "There is no step left to undo."),
        Reason.NO_POINTS: translate(
            "refusal", "Undo costs points, so it works once you have some."
        ),
        Reason.TOO_MANY_STEPS: translate(
            "refusal", "This game has reached 100,000 steps, the limit."
        ),
        Reason.NOTHING_TO_REDO: translate("refusal", "There is no step to redo."),
        Reason.NO_DEAL_IN_PUZZLE: translate("refusal", "A puzzle is solved without dealing."),
    }[refused.reason]


def where_refused(refused: Refusal) -> str:
    """For a screen reader, what the glow shows to the eye."""
    if refused.reason is not Reason.EMPTY_COLUMN:
        return ""
    return words.listed([words.place(place) for place in refused.places]) + "."


def no_move(card: Card) -> str:
    text = translate("refusal", "{card}: no column takes it.")
    return words.sentence(text.format(card=words.card(card)))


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


def verdict(which: Verdict) -> str:
    return {
        Verdict.SOLVED: translate("verdict", "Yes: this game can still be won."),
        Verdict.UNWINNABLE: translate(
            "verdict", "No, not from here. The review can show where the game turned."
        ),
        Verdict.UNKNOWN: translate(
            "verdict", "Undecided: the coach found no win in the time it had, but there may be one."
        ),
    }[which]
