"""A game as a short code that survives mail and chat. docs/api.md has the format."""

import re
import string
import zlib
from enum import IntEnum
from itertools import islice

from spider_qt.engine.deals import LAST_DEAL, SUIT_COUNTS
from spider_qt.engine.moves import JOKER_CELL, UNDO, Move, MoveKind
from spider_qt.engine.names import tidy_name
from spider_qt.engine.play import Play
from spider_qt.engine.position import Position
from spider_qt.engine.rules import RULE_SETS

from .contents import MAX_BYTES, Contents
from .errors import Flaw, RecordError
from .packing import Packer, Unpacker

MAX_CHALLENGE_STEPS = 3000

_MARK = "SPQT"
_VERSION = 1
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_LENGTH_DIGITS, _CHECKSUM_DIGITS = 3, 6
_MAX_DIGITS = 8000
_MAX_CODES_TRIED = 20
_BIT_LENGTHS = 32  # of a number from 0 to 2**31 - 1
_TEXT_LENGTHS = 128  # in bytes
# What wrapping and quoting put into a long word: spaces, marks, hyphens and invisible characters.
_INSERTED = re.compile("(?:[\\s>|=\\-\u00ad\u200b-\u200f\u2060\ufeff]|&gt;|<w?br ?/?>)+")
_START = re.compile(f"{_MARK}([1-9])", re.IGNORECASE | re.ASCII)
_BODY = re.compile("[0-9A-Za-z]*")


def code(record: Contents, name: str) -> str:
    if len(record.moves) > MAX_CHALLENGE_STEPS:
        raise RecordError(Flaw.CODE_TOO_LONG)
    payload = _to_digits(_pack(record, tidy_name(name)))
    if len(payload) > _MAX_DIGITS:
        raise RecordError(Flaw.CODE_TOO_LONG)
    length = _to_digits(len(payload)).zfill(_LENGTH_DIGITS)
    return f"{_MARK}{_VERSION}{length}{_checksum(payload)}{payload}"


def find(text: str) -> tuple[Contents, str]:
    """The game and the name in the first sound code."""
    text = _INSERTED.sub("", text[:MAX_BYTES])
    errors = []
    for start in islice(_START.finditer(text), _MAX_CODES_TRIED):
        try:
            payload = _payload(text, start)
        except RecordError as error:
            errors.append(error)
        else:
            return _unpack(_from_digits(payload))
    raise errors[0] if errors else RecordError(Flaw.NO_CODE)


def _payload(text: str, start: re.Match[str]) -> str:
    if int(start[1]) > _VERSION:
        raise RecordError(Flaw.NEWER, value=start[1])
    head = _LENGTH_DIGITS + _CHECKSUM_DIGITS
    match = _BODY.match(text, start.end(), start.end() + head + _MAX_DIGITS)
    body = match[0] if match else ""
    length = _from_digits(body[:_LENGTH_DIGITS])
    if length > _MAX_DIGITS:
        raise RecordError(Flaw.CODE_ALTERED)
    if len(body) < head + length:
        raise RecordError(Flaw.CODE_CUT)
    payload = body[head : head + length]
    if body[_LENGTH_DIGITS:head] != _checksum(payload):
        raise RecordError(Flaw.CODE_ALTERED)
    return payload


def _checksum(payload: str) -> str:
    return _to_digits(zlib.crc32(payload.encode())).zfill(_CHECKSUM_DIGITS)


def _to_digits(number: int) -> str:
    digits = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))


def _from_digits(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    return number


def _pack(record: Contents, name: str) -> int:
    packer = Packer()
    for text in (record.rules, name):
        packer.put(len(text.encode()), _TEXT_LENGTHS)
        for byte in text.encode():
            packer.put(byte, 256)
    packer.put(SUIT_COUNTS.index(record.suits), len(SUIT_COUNTS))
    packer.put(record.deal - 1, LAST_DEAL)
    size_weights = [1] * _BIT_LENGTHS
    _put_number(packer, record.seconds, size_weights)
    _put_number(packer, len(record.moves), size_weights)
    _put_moves(packer, record)
    packer.put(bool(record.times), 2)
    for earlier, time in zip((0, *record.times), record.times, strict=False):
        _put_number(packer, time - earlier, size_weights)
    return packer.number()


def _unpack(number: int) -> tuple[Contents, str]:
    unpacker = Unpacker(number)
    rules, name = _take_text(unpacker), _take_text(unpacker)
    if rules not in RULE_SETS:
        raise RecordError(Flaw.BAD_VALUE, key="rules", value=f'"{tidy_name(rules)}"')
    suits = SUIT_COUNTS[unpacker.take(len(SUIT_COUNTS))]
    deal = unpacker.take(LAST_DEAL) + 1
    size_weights = [1] * _BIT_LENGTHS
    seconds, steps = _take_number(unpacker, size_weights), _take_number(unpacker, size_weights)
    if steps > MAX_CHALLENGE_STEPS:
        raise RecordError(Flaw.CODE_TOO_LONG)
    moves = _take_moves(unpacker, Play(rules, suits, deal), steps)
    times = [0]
    for _step in range(steps if unpacker.take(2) else 0):
        times.append(times[-1] + _take_number(unpacker, size_weights))
    if unpacker.rest or times[-1] > seconds:
        raise RecordError(Flaw.CODE_ALTERED)
    return Contents(rules, suits, deal, seconds, moves, tuple(times[1:])), tidy_name(name)


def _take_text(unpacker: Unpacker) -> str:
    length = unpacker.take(_TEXT_LENGTHS)
    return bytes(unpacker.take(256) for _byte in range(length)).decode(errors="replace")


def _put_number(packer: Packer, number: int, size_weights: list[int]) -> None:
    """Writes its length in bits, then the bits after the first. A length in use gets cheaper."""
    size = number.bit_length()
    packer.put_weighted(size, size_weights)
    size_weights[size] += 4
    least = 1 << size >> 1
    packer.put(number - least, max(least, 1))


def _take_number(unpacker: Unpacker, size_weights: list[int]) -> int:
    size = unpacker.take_weighted(size_weights)
    size_weights[size] += 4
    least = 1 << size >> 1
    return least + unpacker.take(max(least, 1))


class _MoveClass(IntEnum):
    """Players favour some of these, so naming the class first makes a move cheaper."""

    GROUP_TO_SUIT = 0
    GROUP_TO_CARD = 1
    GROUP_TO_EMPTY = 2
    PART_TO_SUIT = 3
    PART_TO_CARD = 4
    PART_TO_EMPTY = 5
    TO_JOKER = 6
    DEAL = 7
    UNDO = 8


def _put_moves(packer: Packer, record: Contents) -> None:
    game, weights = Play(record.rules, record.suits, record.deal), [1] * len(_MoveClass)
    for step, move in enumerate(record.moves, 1):
        if refusal := game.refusal(move):
            raise RecordError(Flaw.ILLEGAL_MOVE, value=str(move), step=step, refusal=refusal)
        options = _options(game)
        chosen = next(index for index, moves in enumerate(options) if move in moves)
        packer.put_weighted(chosen, _possible(weights, options))
        weights[chosen] += 1
        packer.put(options[chosen].index(move), len(options[chosen]))
        game.play(move)


def _take_moves(unpacker: Unpacker, game: Play, steps: int) -> tuple[Move, ...]:
    weights = [1] * len(_MoveClass)
    for _step in range(steps):
        options = _options(game)
        if not any(options):
            raise RecordError(Flaw.CODE_ALTERED)
        chosen = unpacker.take_weighted(_possible(weights, options))
        weights[chosen] += 1
        game.play(options[chosen][unpacker.take(len(options[chosen]))])
    return game.moves


def _possible(weights: list[int], options: list[list[Move]]) -> list[int]:
    return [weight if moves else 0 for weight, moves in zip(weights, options, strict=True)]


def _options(game: Play) -> list[list[Move]]:
    """The legal steps of each class, in an order that no change to the engine can disturb."""
    options: list[list[Move]] = [[] for _class in _MoveClass]
    groups = [game.position.group_size(place) for place in range(JOKER_CELL + 1)]
    for move in sorted(game.legal_moves(), key=lambda move: (move.source, move.count, move.target)):
        options[_class_of(move, game.position, groups[move.source])].append(move)
    if game.refusal(UNDO) is None:
        options[_MoveClass.UNDO].append(UNDO)
    return options


def _class_of(move: Move, position: Position, group_size: int) -> _MoveClass:
    if move.kind is MoveKind.DEAL:
        return _MoveClass.DEAL
    if move.target == JOKER_CELL:
        return _MoveClass.TO_JOKER
    whole, there = move.count == group_size, position.cards_at(move.target)
    if not there:
        return _MoveClass.GROUP_TO_EMPTY if whole else _MoveClass.PART_TO_EMPTY
    if position.cards_at(move.source)[-1].suit == there[-1].suit:
        return _MoveClass.GROUP_TO_SUIT if whole else _MoveClass.PART_TO_SUIT
    return _MoveClass.GROUP_TO_CARD if whole else _MoveClass.PART_TO_CARD
