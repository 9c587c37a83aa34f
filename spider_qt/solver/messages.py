"""What the program and its worker say to each other: one JSON object a line."""

import json
from typing import Any

from spider_qt.engine import Card, Column, Move, Position, Suit
from spider_qt.engine.moves import JOKER_CELL
from spider_qt.values.advice import Solution, Verdict
from spider_qt.values.reviews import SecondOpinion

Message = dict[str, Any]


def as_line(message: Message) -> bytes:
    return json.dumps(message).encode("ascii") + b"\n"


def write_position(position: Position) -> Message:
    """Cards and columns are tuples, which JSON takes as they are."""
    return {
        "columns": position.columns,
        "stock": position.stock,
        "joker": position.cards_at(JOKER_CELL),
        "foundations": position.foundations,
    }


def read_position(message: Message) -> Position:
    return Position(
        tuple(Column(_read_cards(cards), hidden) for cards, hidden in message["columns"]),
        tuple(_read_cards(pile) for pile in message["stock"]),
        next(iter(_read_cards(message["joker"])), None),
        tuple(_read_cards(run) for run in message["foundations"]),
    )


def write_solution(solution: Solution) -> Message:
    moves = [str(move) for move in solution.moves]
    return {"verdict": solution.verdict, "moves": moves, "seconds": solution.seconds}


def read_solution(message: Message) -> Solution:
    moves = tuple(Move.parse(text) for text in message["moves"])
    return Solution(Verdict(message["verdict"]), moves, message["seconds"])


def write_review(review: SecondOpinion) -> Message:
    return {
        "verdicts": review.verdicts,
        "turning_point": review.turning_point,
        "winning_move": review.winning_move and str(review.winning_move),
        "finished": review.finished,
    }


def read_review(message: Message) -> SecondOpinion:
    return SecondOpinion(
        tuple(verdict and Verdict(verdict) for verdict in message["verdicts"]),
        message["turning_point"],
        message["winning_move"] and Move.parse(message["winning_move"]),
        message["finished"],
    )


def _read_cards(cards: list[list[Any]]) -> tuple[Card, ...]:
    return tuple(Card(card_id, rank, Suit(suit)) for card_id, rank, suit in cards)
