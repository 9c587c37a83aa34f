"""The window's title."""

from spider_qt.values.table.state import Mode, TableState
from spider_qt.view.language import translate

from . import words

NAME = "Spider Qt"


def window_title(state: TableState) -> str:
    snapshot, info = state.snapshot, state.info
    modes = {
        Mode.LOADING: translate("title", "Loading…"),
        Mode.REPLAY: translate("title", "Replay"),
        Mode.REVIEW: translate("title", "Review"),
        Mode.LESSON: translate("title", "Lesson"),
        Mode.RETRY: translate("title", "Lesson"),
    }
    deal = translate("title", "Deal {number}").format(number=snapshot.deal.number)
    parts = [
        translate("title", "Puzzle") if state.puzzle else deal,
        words.kind(snapshot.rules.name, snapshot.deal.suits),
        words.grade(info.grade) if info and info.grade else None,
        translate("title", "Duel") if info and info.rival else None,
        modes.get(state.mode),
    ]
    if info and info.daily:
        parts.append(translate("title", "Deal of the day, {day}").format(day=words.day(info.daily)))
    if info and info.practice:
        parts.append(translate("title", "Practice"))
    parts.append(state.player)
    return f"{' · '.join(filter(None, parts))} – {NAME}"


def literal_title(text: str) -> str:
    """Qt takes "[*]" for the place of a mark, unless it is doubled."""
    return text.replace("[*]", "[*][*]")
