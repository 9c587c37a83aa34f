"""The positions that the help shows. The engine plays their moves."""

from typing import NamedTuple

from spider_qt.engine import Move, Position
from spider_qt.engine.rules import JOKER


class Frame(NamedTuple):
    """One picture of a strip."""

    position: Position
    columns: int  # how many are shown
    move: Move | None = None
    right: bool | None = None  # where moves are compared: allowed, or the better one


def _frame(text: str, move: str, right: bool | None = None) -> Frame:
    return Frame(Position.parse(text), text.count("|") + 1, Move.parse(move), right)


def _line(text: str, first: str, *others: str) -> list[Frame]:
    """A frame before each move, and one for what they lead to."""
    frames = [_frame(text, first)]
    for move in (*map(Move.parse, others), None):
        last = frames[-1]
        assert last.move
        frames.append(last._replace(position=last.position.after(last.move).position, move=move))
    return frames


def _allowed(*attempts: tuple[str, str]) -> list[Frame]:
    frames = (_frame(*attempt) for attempt in attempts)
    return [
        it._replace(right=bool(it.move and not JOKER.refusal(it.position, it.move)))
        for it in frames
    ]


def _better(text: str, move: str, than: str) -> list[Frame]:
    return [_frame(text, move, right=True), _frame(text, than, right=False)]


_PILE = "/ 2H JS 5S KH 3S 9H AS QH 4S TH"
EXAMPLES = {
    "aim": _line("KS QS JS TS 9S 8S 7S 6S 5S | 4S 3S 2S AS", "2-1x4"),
    "move": _allowed(
        ("7S | 8S", "1-2"), ("7H | 8S", "1-2"), ("6S | 8S", "1-2"), ("KS | AS", "1-2")
    ),
    "group": _allowed(("8S 7S 6S | 9H", "1-2x3"), ("8S 7H 6S | 9H", "1-2x3")),
    "turn": _line("-2S -QH 5S | -2S 6S", "1-2"),
    "gap": _line("-2S -4H KS QS | ", "1-2x2"),
    "deal": _line(f"-2S 9S | -2S 4H | -2S QS {_PILE}", "D1"),
    "joker": _line("-2S -8H QS | -2S 4S", "1-J"),
    "turn-first": _better("-2S -2S 6S | 7H | QH 6S", "1-2", than="3-2"),
    "suit": _better("-2S 7S | -2S 6S | -2S 7H", "2-1", than="2-3"),
    "high": _line("-2S 9S | -KH 8H | -JS 7S", "2-1", "3-1"),
    "clear": _line("5S 4S | -2S -2S 6S", "1-2x2"),
    "uncover": _line("-2S 9S 4S | 5S | -JH 8S", "1-2", "3-1"),
    "park": _line("-QH 8S 7H | 8C | 9S", "1-2", "1-3", "2-3"),
    "split": _line("JS TS 9S 8S | -2S 8S 7S 6S 5S", "2-1x3"),
    "swap": _line("8S 7H | 8H 7S | ", "1-3", "2-1", "3-2"),
    "crane": _line("5H 8S 4H | 9S", "1-J", "1-2", "J-1"),
    "mess": _better("KH 9S 2H 5H | -2S 4S | 7H 6H 5H", "2-1", than="2-3"),
    "king": [_frame("-2S -2S KS QS | ", "1-2x2", True), _frame("AH KS QS | ", "1-2x2", False)],
    "tidy": _line(f"9S 8S | 8H 7S 6S {_PILE}", "2-1x2", "D1"),
    "hint": _line("-2S -JH 9S | -2S TS", "1-2"),
    "solver": [Frame(Position.parse(it), 2) for it in ("-2S -JH 9S | -KS 4H", "2S JH 9S | KS 4H")],
    "review": _better("-2S JS TS | -2S 9S 8S | -2S TH", "2-1x2", than="2-3x2")[::-1],
    "puzzles": _line("QS 4H | 5S | KS", "1-2", "1-3"),
    "duel": [_frame("-2S 5S | -2S 6S | -2S 5H", move) for move in ("1-2", "3-2")],
}
