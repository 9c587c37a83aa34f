"""Why a record cannot be opened."""

from spider_qt.engine.records import Flaw, RecordError
from spider_qt.view.language import translate

from . import explanations
from .messages import cause_in_words


def record_error(file_name: str, error: RecordError) -> str:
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
    }[error.flaw]
    why = explanations.refusal(error.refusal) if error.refusal else ""
    value = cause_in_words(str(error.value)) if error.flaw is Flaw.UNREADABLE else error.value
    return text.format(file=file_name, key=error.key, value=value, step=error.step, why=why)
