"""Why a step is illegal, as a value that a front end can put into its own words."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from .moves import Move


class Reason(Enum):
    GAME_WON = "the game is already won"
    SAME_PLACE = "the cards are there already"
    TOO_FEW_CARDS = "there are not that many cards to take"
    FACE_DOWN = "face-down cards cannot be moved"
    NOT_A_GROUP = "only cards of one suit, falling by one rank each, move together"
    WRONG_RANK = "a card goes only onto one that is a rank higher"
    KING_ON_CARD = "a king goes only into an empty column"
    ONTO_ACE = "nothing goes on an ace"
    NO_JOKER = "these rules have no joker"
    JOKER_TAKEN = "the joker already holds a card"
    JOKER_TAKES_ONE = "the joker takes only one card"
    PILE_DEALT = "that stock pile has been dealt"
    PILE_OUT_OF_ORDER = "these rules deal the stock in order"
    EMPTY_COLUMN = "there is no deal while a column is empty"
    NOTHING_TO_UNDO = "there is no step left to undo"
    NO_POINTS = "undo needs at least one point"
    TOO_MANY_STEPS = "a game holds 100,000 steps at most"
    NOTHING_TO_REDO = "there is no step to redo"
    NO_DEAL_IN_PUZZLE = "a puzzle is solved without dealing"


class Refusal(NamedTuple):
    reason: Reason
    places: tuple[int, ...] = ()  # the columns, or the joker cell, that stand in the way


@dataclass(eq=False)
class IllegalMoveError(ValueError):
    move: Move | None
    refusal: Refusal

    def __str__(self) -> str:
        reason = self.refusal.reason.value
        return reason if self.move is None else f"{self.move} is illegal: {reason}"
