"""A game as one JSON document: saved game, replay and solver answer alike."""

import json
from collections.abc import Container
from dataclasses import dataclass
from enum import Enum
from functools import partial
from os import PathLike

from .deals import LAST_DEAL, SUIT_COUNTS
from .moves import MalformedMoveError, Move
from .refusals import Refusal
from .rules import RULE_SETS

FORMAT = 1
MAX_BYTES = 5_000_000
MAX_STEPS = 100_000
MAX_SECONDS = 2**31 - 1


class Flaw(Enum):
    UNREADABLE = "cannot be read: {value}"
    TOO_LARGE = "is larger than 5 MB, the limit for a record"
    TOO_LONG = "has more than 100,000 steps, the limit for a record"
    NOT_JSON = "is not a game record: no valid JSON in line {value}"
    NOT_A_RECORD = "is not a game record"
    NEWER = "comes from a newer version of Spider Qt (format {value})"
    MISSING_KEY = 'is not a game record: "{key}" is missing'
    BAD_VALUE = '"{key}" must be {allowed}, not {value}'
    TIMES_MISCOUNTED = '"times" must have one entry for each move, not {value}'
    BAD_TIME = 'step {step}: "times" must lie between the time before and "seconds", not {value}'
    MALFORMED_MOVE = "step {step}: {value} is not a move"
    ILLEGAL_MOVE = "step {step}: {value} is illegal: {reason}"
    NO_CODE = "holds no challenge code"
    CODE_CUT = "the challenge code is cut short: a part of it is missing"
    CODE_ALTERED = "the challenge code has been altered or damaged"
    CODE_TOO_LONG = "the game is too long for a challenge code, whose limit is 3,000 steps"
    OTHER_PATIENCE = "is a game of {value} saved by KPatience, not one of Spider"
    THREE_SUITS = "is a game of Spider with three suits, which Spider Qt does not have"
    KPATIENCE_LEGACY = "is in KPatience's legacy format, which holds no moves"
    KPATIENCE_DAMAGED = "is a damaged KPatience game: line {value} cannot be read"
    KPATIENCE_OTHER_DEAL = "is a KPatience game whose cards are not those of its deal number"
    KPATIENCE_EMPTY_COLUMN = (
        "step {step} deals onto an empty column, which KPatience allows and our rules do not"
    )
    KPATIENCE_STEP = "step {step} of this KPatience game is not a move of the Classic rules"


_ALLOWED = {
    "format": str(FORMAT),
    "suits": "1, 2 or 4",
    "deal": f"a whole number from 1 to {LAST_DEAL}",
    "seconds": f"a whole number from 0 to {MAX_SECONDS}",
    "moves": "a list of moves",
    "times": "a list of seconds",
}


class RecordError(ValueError):
    """What is wrong with a record. The parts are kept, for front ends to translate."""

    def __init__(
        self,
        flaw: Flaw,
        *,
        key: str = "",
        value: str = "",
        step: int | None = None,
        refusal: Refusal | None = None,
    ) -> None:
        reason = refusal.reason.value if refusal else ""
        allowed = " or ".join(RULE_SETS) if key == "rules" else _ALLOWED.get(key)
        super().__init__(
            flaw.value.format(key=key, value=value, step=step, reason=reason, allowed=allowed)
        )
        self.flaw, self.key, self.value, self.step, self.refusal = flaw, key, value, step, refusal

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from a worker process."""
        make = partial(
            RecordError, key=self.key, value=self.value, step=self.step, refusal=self.refusal
        )
        return make, (self.flaw,)


@dataclass(frozen=True, slots=True)
class Record:
    rules: str
    suits: int
    deal: int
    seconds: int = 0
    moves: tuple[Move, ...] = ()
    times: tuple[int, ...] = ()  # the seconds played at each step; empty if they are not known

    def __post_init__(self) -> None:
        # Whoever cuts the moves short or sets the clock back still has a record that reads back.
        steps = len(self.moves)
        times = tuple(self.times[:steps]) if len(self.times) >= steps and self.seconds else ()
        if times and times[-1] > self.seconds:
            times = tuple(min(time, self.seconds) for time in times)
        object.__setattr__(self, "times", times)

    def __str__(self) -> str:
        return json.dumps(self.to_dict())

    def step_times(self) -> tuple[int, ...]:
        """The seconds played at each step: `times`, or an even spread where they are unknown."""
        steps = len(self.moves)
        return self.times or tuple(self.seconds * step // steps for step in range(1, steps + 1))

    def to_dict(self) -> dict[str, object]:
        fields: dict[str, object] = {
            "format": FORMAT,
            "rules": self.rules,
            "suits": self.suits,
            "deal": self.deal,
            "seconds": self.seconds,
            "moves": list(map(str, self.moves)),
        }
        return fields | {"times": list(self.times)} if self.times else fields

    @classmethod
    def read(cls, path: str | PathLike[str]) -> "Record":
        """From a file with a record, a challenge code, or a game saved by KPatience."""
        from .reading import read_record_or_challenge, record_in  # those formats need `Record`

        return record_in(read_record_or_challenge(path))

    @classmethod
    def parse(cls, content: str | bytes) -> "Record":
        """Check the form of a record. Whether its moves are legal shows when it is played."""
        from .reading import parse_record_or_challenge, record_in

        return record_in(parse_record_or_challenge(content))


def record_from_json(text: str) -> Record:
    fields = _fields(text)
    version = fields.get("format")
    if type(version) is int and version > FORMAT:
        raise RecordError(Flaw.NEWER, value=_shown(version))
    _number(fields, "format", [FORMAT])
    rules = _value(fields, "rules")
    if not isinstance(rules, str) or rules.strip().lower() not in RULE_SETS:
        raise RecordError(Flaw.BAD_VALUE, key="rules", value=_shown(rules))
    suits = _number(fields, "suits", SUIT_COUNTS)
    deal = _number(fields, "deal", range(1, LAST_DEAL + 1))
    seconds = _number({"seconds": 0} | fields, "seconds", range(MAX_SECONDS + 1))
    moves = _moves(_value(fields, "moves"))
    latest = seconds if "seconds" in fields else MAX_SECONDS
    times = _times(fields.get("times"), len(moves), latest)
    return Record(rules.strip().lower(), suits, deal, seconds, moves, times)


def _fields(text: str) -> dict[str, object]:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise RecordError(Flaw.NOT_JSON, value=str(error.lineno)) from error
    except (ValueError, RecursionError) as error:  # endless digits, endless brackets
        raise RecordError(Flaw.NOT_A_RECORD) from error
    if not isinstance(document, dict):
        raise RecordError(Flaw.NOT_A_RECORD)
    return {key.lower(): value for key, value in document.items()} | document


def _value(fields: dict[str, object], key: str) -> object:
    if key not in fields:
        raise RecordError(Flaw.MISSING_KEY, key=key)
    return fields[key]


def _number(fields: dict[str, object], key: str, allowed: Container[int]) -> int:
    value = _value(fields, key)
    if type(value) is not int or value not in allowed:  # isinstance would let `true` pass
        raise RecordError(Flaw.BAD_VALUE, key=key, value=_shown(value))
    return value


def _moves(texts: object) -> tuple[Move, ...]:
    if not isinstance(texts, list):
        raise RecordError(Flaw.BAD_VALUE, key="moves", value=_shown(texts))
    if len(texts) > MAX_STEPS:
        raise RecordError(Flaw.TOO_LONG)
    moves = []
    for step, text in enumerate(texts, 1):
        try:
            moves.append(Move.parse(text if isinstance(text, str) else ""))
        except MalformedMoveError as error:
            raise RecordError(Flaw.MALFORMED_MOVE, value=_shown(text), step=step) from error
    return tuple(moves)


def _times(values: object, steps: int, latest: int) -> tuple[int, ...]:
    if values is None or values == []:
        return ()
    if not isinstance(values, list):
        raise RecordError(Flaw.BAD_VALUE, key="times", value=_shown(values))
    if len(values) != steps:
        raise RecordError(Flaw.TIMES_MISCOUNTED, key="times", value=str(len(values)))
    earlier, end = 0, latest + 1
    for step, time in enumerate(values, 1):
        if type(time) not in (int, float) or not earlier <= time < end:
            raise RecordError(Flaw.BAD_TIME, key="times", value=_shown(time), step=step)
        earlier = time
    return tuple(map(int, values))


def _shown(value: object) -> str:
    """A stranger's value, short and on one line."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    text = json.dumps(value)
    return text if len(text) <= 30 else text[:29] + "…"
