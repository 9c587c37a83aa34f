"""The window's title."""

from spider_qt.values.table import Mode, TableState
from spider_qt.view.language import translate

from . import words

NAME = "Spider Qt"


def window_title(state: TableState) -> str:
    snapshot, info = state.snapshot, state.info
    modes = {
        Mode.LOADING: translate("title", "Loading…"),
        Mode.REPLAY: translate("title", "Replay"),
        Mode.REVIEW: translate("title", "Review"),
    }
    parts = [
        translate("title", "Deal {number}").format(number=snapshot.deal.number),
        words.kind(snapshot.rules.name, snapshot.deal.suits),
        modes.get(state.mode),
    ]
    if info and info.daily:
        parts.append(translate("title", "Deal of the day, {day}").format(day=words.day(info.daily)))
    if info and info.practice:
        parts.append(translate("title", "Practice"))
    return f"{' · '.join(filter(None, parts))} – {NAME}"
