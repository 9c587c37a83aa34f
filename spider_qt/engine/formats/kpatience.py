"""KPatience's saved Spider games: Classic, or Relaxed if they deal onto an empty column.

Such a file lists no moves. Each of its states names the cards that changed place, so the move is
the legal one that leads to the same columns.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from spider_qt.engine.cards import KING, Suit
from spider_qt.engine.deals import LAST_DEAL, SUIT_COUNTS, Deal
from spider_qt.engine.moves import COLUMNS, Move
from spider_qt.engine.position import Position
from spider_qt.engine.rules import CLASSIC, RELAXED

from .contents import Contents
from .errors import Flaw, RecordError

_RANKS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_CARDS = 104
_COLUMN_NAMES = [f"stack{column}" for column in range(COLUMNS)]
# A saved game names its patience in letters and digits alone. These names have more than one word.
_PATIENCES = {
    re.sub(r"\W", "", name.lower()): name
    for name in ("Aces Up", "Baker's Dozen", "Forty & Eight", "Grandfather's Clock", "Simple Simon")
}

_Face = tuple[int, Suit]
_Columns = list[list[_Face]]


class _Element(NamedTuple):
    tag: str
    attributes: dict[str, str]
    line: int


def parse(text: str) -> Contents:
    root, *elements = _elements(text)
    deal = _deal(root)
    position, states = deal.opening(), _states(elements)
    if next(states, None) != _columns(position):
        raise RecordError(Flaw.KPATIENCE_OTHER_DEAL)
    moves: list[Move] = []
    rules = CLASSIC
    for columns in states:
        if _differences(columns, position):
            moves.append(move := _move_to(columns, position, step=len(moves) + 1))
            rules = RELAXED if CLASSIC.refusal(position, move) else rules
            position = position.after(move).position
    return Contents(rules.name, deal.suits, deal.number, 0, tuple(moves), ())


def _elements(text: str) -> list[_Element]:
    from xml.parsers import expat  # the window's start needs no XML parser

    elements: list[_Element] = []
    parser = expat.ParserCreate("utf-8")

    def note(tag: str, attributes: dict[str, str]) -> None:
        lowered = {name.lower(): value.strip().lower() for name, value in attributes.items()}
        elements.append(_Element(tag.lower(), lowered, parser.CurrentLineNumber))

    def refuse_entity(*_declaration: object) -> None:
        """KPatience declares none, and they can multiply or name other files."""
        raise _damaged(parser.CurrentLineNumber)

    parser.StartElementHandler, parser.EntityDeclHandler = note, refuse_entity
    try:
        parser.Parse(text.lstrip().encode(errors="replace"), True)
    except expat.ExpatError as error:
        raise _damaged(error.lineno) from error
    return elements


def _damaged(line: int) -> RecordError:
    return RecordError(Flaw.KPATIENCE_DAMAGED, value=str(line))


def _deal(root: _Element) -> Deal:
    if root.tag != "kpat-game":
        raise RecordError(Flaw.KPATIENCE_LEGACY if root.tag == "dealer" else Flaw.NOT_A_RECORD)
    patience, suits, number = (
        root.attributes.get(name, "") for name in ("game-type", "game-type-options", "deal-number")
    )
    if patience != "spider" and re.fullmatch(r"[\w' -]{1,40}", patience):
        raise RecordError(Flaw.OTHER_PATIENCE, value=_PATIENCES.get(patience, patience.title()))
    if suits == "3":
        raise RecordError(Flaw.THREE_SUITS)
    numbered = re.fullmatch("[0-9]{1,10}", number) and 1 <= int(number) <= LAST_DEAL
    if patience != "spider" or suits not in map(str, SUIT_COUNTS) or not numbered:
        raise _damaged(root.line)
    return Deal(int(number), int(suits))


def _states(elements: list[_Element]) -> Iterator[_Columns]:
    """The columns after each state, up to the current one: the rest is the redo stack."""
    piles: dict[str, list[tuple[str, _Face]]] = {name: [] for name in _COLUMN_NAMES}
    homes: dict[str, str] = {}
    state, pile = None, ""
    for element in [*elements, _Element("state", {}, 0)]:
        if element.tag == "state":
            if state:
                yield [[face for _id, face in piles[name]] for name in _COLUMN_NAMES]
                if state.attributes.get("current") == "true":
                    return
            state = element
        elif element.tag == "move":
            pile = element.attributes.get("pile", "")
        elif element.tag == "card":
            card_id, _face = card = _card(element)
            home, homes[card_id] = homes.get(card_id), pile
            if home != pile and home in piles:
                piles[home] = [other for other in piles[home] if other[0] != card_id]
            if home != pile and pile in piles:
                piles[pile].append(card)
            if len(homes) > _CARDS:
                raise _damaged(element.line)


def _card(element: _Element) -> tuple[str, _Face]:
    attributes = element.attributes
    try:
        face = _RANKS.index(attributes["rank"]) + 1, Suit[attributes["suit"].upper()]
        return attributes["id"], face
    except (KeyError, ValueError) as error:
        raise _damaged(element.line) from error


def _columns(position: Position) -> _Columns:
    return [[(card.rank, card.suit) for card in column.cards] for column in position.columns]


def _differences(columns: _Columns, position: Position) -> list[int]:
    """The columns that differ by more than a run, which KPatience may clear a state later."""
    return [
        place
        for place, (theirs, ours) in enumerate(zip(columns, _columns(position), strict=True))
        if ours not in (theirs, theirs[:-KING] if _ends_in_run(theirs) else theirs)
    ]


def _ends_in_run(column: list[_Face]) -> bool:
    return len(column) >= KING and column[-KING:] == [
        (rank, column[-1][1]) for rank in range(KING, 0, -1)
    ]


def _move_to(columns: _Columns, position: Position, step: int) -> Move:
    for move in RELAXED.legal_moves(position):
        if not _differences(columns, position.after(move).position):
            return move
    raise RecordError(Flaw.KPATIENCE_STEP, step=step)
