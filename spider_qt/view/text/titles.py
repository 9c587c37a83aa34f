"""The window's title."""

from spider_qt.values.games import Snapshot
from spider_qt.view.language import translate
from spider_qt.view.window import NAME

from . import words


def window_title(snapshot: Snapshot) -> str:
    parts = [
        translate("title", "Deal {number}").format(number=snapshot.deal.number),
        words.kind(snapshot.rules.name, snapshot.deal.suits),
    ]
    info = snapshot.info
    if info is None:
        parts.append(translate("title", "Replay"))
    else:
        if info.daily:
            text = translate("title", "Deal of the day, {day}")
            parts.append(text.format(day=words.day(info.daily)))
        if info.practice:
            parts.append(translate("title", "Practice"))
    return f"{' · '.join(parts)} – {NAME}"
