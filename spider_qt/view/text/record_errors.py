"""Why a record cannot be opened."""

from spider_qt.engine.formats.errors import Flaw, RecordError
from spider_qt.view.language import translate

from . import explanations
from .messages import cause_in_words


def record_error(file_name: str | None, error: RecordError) -> str:
    """A code that was pasted, or could not be made, has no file to name."""
    of_codes = {
        Flaw.NO_CODE: translate("records", "There is no challenge code in this text."),
        Flaw.CODE_CUT: translate(
            "records", "Part of the challenge code is missing. Copy the whole message."
        ),
        Flaw.CODE_ALTERED: translate(
            "records", "The challenge code was changed on its way. Ask for it again."
        ),
        Flaw.CODE_TOO_LONG: translate(
            "records", "The game is too long for a challenge code: the limit is 3,000 steps."
        ),
    }
    if text := of_codes.get(error.flaw):
        return f"{file_name}: {text}" if file_name else text
    if file_name is None:  # a later format, or a rule set that we lack
        return translate("records", "This challenge comes from a newer version of Spider Qt.")
    text = {
        Flaw.UNREADABLE: translate("records", "{file} cannot be read ({value})."),
        Flaw.TOO_LARGE: translate("records", "{file} is larger than 5 MB, the limit for a record."),
        Flaw.TOO_LONG: translate(
            "records", "{file} has more than 100,000 steps, the limit for a record."
        ),
        Flaw.NOT_JSON: translate("records", "{file} is no game record: line {value} is not JSON."),
        Flaw.NOT_A_RECORD: translate("records", "{file} is no game record."),
        Flaw.NEWER: translate("records", "{file} comes from a newer version of Spider Qt."),
        Flaw.MISSING_KEY: translate("records", "{file} is no game record: “{key}” is missing."),
        Flaw.BAD_VALUE: translate("records", "{file}: “{key}” cannot be {value}."),
        Flaw.TIMES_MISCOUNTED: translate(
            "records", "{file}: “times” must have one entry for each move."
        ),
        Flaw.BAD_TIME: translate("records", "{file}: “times” cannot be {value} at step {step}."),
        Flaw.MALFORMED_MOVE: translate("records", "{file}: step {step}, {value}, is not a move."),
        Flaw.ILLEGAL_MOVE: translate("records", "{file}: step {step}, {value}, is illegal. {why}"),
        Flaw.OTHER_PATIENCE: translate(
            "records", "{file} is a game of {value} saved by KPatience, not one of Spider."
        ),
        Flaw.THREE_SUITS: translate(
            "records", "{file} is a game with three suits. Spider Qt has one, two or four."
        ),
        Flaw.KPATIENCE_LEGACY: translate(
            "records", "{file} is in KPatience’s legacy format, which holds no moves."
        ),
        Flaw.KPATIENCE_DAMAGED: translate(
            "records", "{file} is a damaged KPatience game: line {value} cannot be read."
        ),
        Flaw.KPATIENCE_OTHER_DEAL: translate(
            "records", "{file} is a KPatience game whose cards are not those of its deal number."
        ),
        Flaw.PYSOL_GAME: translate(
            "records", "{file} is a game saved by PySolFC, which Spider Qt cannot open."
        ),
        Flaw.KPATIENCE_STEP: translate(
            "records", "{file}: step {step} is not a move of the Classic rules."
        ),
    }[error.flaw]
    why = explanations.refusal(error.refusal) if error.refusal else ""
    value = cause_in_words(str(error.value)) if error.flaw is Flaw.UNREADABLE else error.value
    return text.format(file=file_name, key=error.key, value=value, step=error.step, why=why)
