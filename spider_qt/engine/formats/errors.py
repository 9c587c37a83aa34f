"""Why a file or a text holds no game that can be played."""

from dataclasses import dataclass
from enum import Enum

from spider_qt.engine.deals import LAST_DEAL
from spider_qt.engine.refusals import Refusal
from spider_qt.engine.rules import RULE_SETS

from .contents import FORMAT, MAX_SECONDS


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
    KPATIENCE_STEP = "step {step} of this KPatience game is not a move of the Classic rules"
    PYSOL_GAME = "is a game saved by PySolFC, which Spider Qt cannot open"


_ALLOWED = {
    "format": str(FORMAT),
    "suits": "1, 2 or 4",
    "deal": f"a whole number from 1 to {LAST_DEAL}",
    "seconds": f"a whole number from 0 to {MAX_SECONDS}",
    "moves": "a list of moves",
    "times": "a list of seconds",
}


@dataclass(eq=False)
class RecordError(ValueError):
    """What is wrong with a record. The parts are kept, for front ends to translate."""

    flaw: Flaw
    key: str = ""
    value: str = ""
    step: int | None = None
    refusal: Refusal | None = None

    def __str__(self) -> str:
        reason = self.refusal.reason.value if self.refusal else ""
        allowed = (_ALLOWED | {"rules": f"one of {', '.join(RULE_SETS)}"}).get(self.key)
        return self.flaw.value.format(**vars(self), reason=reason, allowed=allowed)
