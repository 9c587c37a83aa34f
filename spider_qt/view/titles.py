"""The window's title."""

from spider_qt.values.games import Snapshot

from . import words
from .language import translate
from .window import NAME


def window_title(snapshot: Snapshot) -> str:
    parts = [
        translate("title", "Deal {number}").format(number=snapshot.deal.number),
        words.kind(snapshot.rules.name, snapshot.deal.suits),
    ]
    circumstances = snapshot.circumstances
    if circumstances is None:
        parts.append(translate("title", "Replay"))
    else:
        if circumstances.daily:
            text = translate("title", "Deal of the day, {day}")
            parts.append(text.format(day=words.day(circumstances.daily)))
        if circumstances.practice:
            parts.append(translate("title", "Practice"))
    return f"{' · '.join(parts)} – {NAME}"
