"""What a hint says: one sentence, which names cards as cards."""

from spider_qt.engine import Move, Position
from spider_qt.engine.moves import JOKER_CELL, MoveKind
from spider_qt.texts.card_names import move_name, suit_name
from spider_qt.values.advice import Hint, Purpose
from spider_qt.values.games import Snapshot
from spider_qt.view.language import translate

from . import words


def hint(advice: Hint, snapshot: Snapshot) -> str:
    move = _name(advice.move, snapshot.position, snapshot)
    if advice.purpose is Purpose.DEALS:
        return translate("hint", "Now you should {deal}.").format(deal=move)
    at_once, in_the_end = _sentences(advice.purpose)
    text = (at_once if advice.moves_needed == 1 else in_the_end).format(
        move=move,
        count=words.number(advice.moves_needed),
        size=words.number(advice.group_size),
        suit=advice.suit and suit_name(advice.suit, translate),
    )
    if advice.costs_joker_bonus and advice.move.target == JOKER_CELL:
        text += " " + translate("hint", "That costs the joker’s bonus.")
    return text


def places(move: Move) -> str:
    """For those who play by keys or by ear."""
    if move.kind is MoveKind.DEAL:
        return f"{words.stock_pile(move.source)}."
    if move.target == JOKER_CELL:
        text = translate("hint", "From column {source}.")
    elif move.source == JOKER_CELL:
        text = translate("hint", "From the joker to column {target}.")
    else:
        text = translate("hint", "From column {source} to column {target}.")
    return text.format(source=move.source + 1, target=move.target + 1)


def plan_step(plan: tuple[Move, ...], index: int, position: Position, snapshot: Snapshot) -> str:
    """`position` is the one before that move."""
    return translate("hint", "Preview, move {number} of {count}: {move}.").format(
        number=words.number(index + 1),
        count=words.number(len(plan)),
        move=_name(plan[index], position, snapshot),
    )


def _name(move: Move, position: Position, snapshot: Snapshot) -> str:
    return move_name(move, position, snapshot.rules, snapshot.deal.suits, translate)


def _sentences(purpose: Purpose) -> tuple[str, str]:
    """For a move that does it, and for the first of several."""
    return {
        Purpose.COMPLETES_RUN: (
            translate("hint", "Put {move} to complete a run."),
            translate("hint", "Put {move} to complete a run in {count} moves."),
        ),
        Purpose.TURNS_CARD: (
            translate("hint", "Put {move} to turn up a card."),
            translate("hint", "Put {move} to turn up a card in {count} moves."),
        ),
        Purpose.FREES_COLUMN: (
            translate("hint", "Put {move} to free a column."),
            translate("hint", "Put {move} to free a column in {count} moves."),
        ),
        Purpose.JOINS_SUIT: (
            translate("hint", "Put {move} to bring the {suit} together."),
            translate("hint", "Put {move} to bring the {suit} together in {count} moves."),
        ),
        Purpose.LENGTHENS_GROUP: (
            translate("hint", "Put {move} to make a group of {size} cards."),
            translate("hint", "Put {move} to make a group of {size} cards in {count} moves."),
        ),
        Purpose.FREES_JOKER: (
            translate("hint", "Put {move} to free the joker."),
            translate("hint", "Put {move} to free the joker in {count} moves."),
        ),
        Purpose.BUILDS_SEQUENCE: (
            translate("hint", "Put {move} to get more cards in order."),
            translate("hint", "Put {move} to get more cards in order in {count} moves."),
        ),
        Purpose.FILLS_COLUMN: (
            translate("hint", "Put {move}, so that you can deal."),
            translate("hint", "Put {move}, so that you can deal after {count} moves."),
        ),
        Purpose.PREPARES_DEAL: (
            translate("hint", "Put {move} before you deal."),
            translate("hint", "Put {move}, as the first of {count} moves before you deal."),
        ),
        Purpose.REARRANGES: (
            translate("hint", "Put {move}: that may open a way."),
            translate("hint", "Put {move}, as the first of {count} moves that may open a way."),
        ),
    }[purpose]
