"""The names of things, in the player's language."""

from collections.abc import Callable, Sequence
from datetime import date

from PySide6.QtCore import QDate, QLocale

from spider_qt.engine import Card
from spider_qt.engine.moves import JOKER_CELL
from spider_qt.texts.card_names import card_name
from spider_qt.texts.card_names import sentence as sentence
from spider_qt.values.advice import Verdict
from spider_qt.values.duels import CoachLevel, Grade, Rival, RivalKind
from spider_qt.values.games import GameInfo
from spider_qt.view.language import translate


def rules(name: str) -> str:
    names = {
        "joker": translate("rules", "Joker"),
        "classic": translate("rules", "Classic"),
        "relaxed": translate("rules", "Relaxed"),
    }
    return names.get(name, sentence(name))


def suits(count: int) -> str:
    return translate("rules", "%n suit(s)", None, count)


def kind(rules_name: str, suit_count: int) -> str:
    return f"{rules(rules_name)} · {suits(suit_count)}"


def card(which: Card) -> str:
    return card_name(which, translate)


def group(cards: Sequence[Card]) -> str:
    if len(cards) == 1:
        return card(cards[0])
    name = translate("cards", "{highest} to {lowest}")
    return name.format(highest=card(cards[0]), lowest=card(cards[-1]))


def place(which: int) -> str:
    if which == JOKER_CELL:
        return translate("places", "Joker")
    return translate("places", "Column {number}").format(number=which + 1)


def stock_pile(pile: int) -> str:
    return translate("places", "Stock pile {number}").format(number=pile + 1)


def grade(which: Grade | None) -> str:
    return {
        Grade.EASY: translate("grades", "Easy"),
        Grade.MEDIUM: translate("grades", "Medium"),
        Grade.HARD: translate("grades", "Hard"),
        None: translate("grades", "Any"),
    }[which]


def coach(level: CoachLevel) -> str:
    return {
        CoachLevel.BEGINNER: translate("duel", "The coach, as a beginner"),
        CoachLevel.REGULAR: translate("duel", "The coach, as a regular player"),
        CoachLevel.EXPERT: translate("duel", "The coach, as an expert"),
    }[level]


def rival(who: Rival) -> str:
    """A name may come from a stranger, so it must be shown as plain text."""
    unnamed = {
        RivalKind.SELF: translate("duel", "Last time"),
        RivalKind.COACH: translate("duel", "Coach"),
        RivalKind.PLAYER: translate("duel", "Rival"),
        RivalKind.FRIEND: translate("duel", "Rival"),
    }
    return (who.kind in (RivalKind.PLAYER, RivalKind.FRIEND) and who.name) or unnamed[who.kind]


def way_back(to: GameInfo) -> str:
    if to.daily:
        return translate("menu", "&Back to the deal of the day")
    if to.is_duel:
        return translate("menu", "&Back to the duel")
    return translate("menu", "&Back to your own game")


def verdict(which: Verdict | None) -> str:
    return {
        None: translate("verdict", "Searching…"),
        Verdict.SOLVED: translate("verdict", "Winnable"),
        Verdict.UNWINNABLE: translate("verdict", "Unwinnable"),
        Verdict.UNKNOWN: translate("verdict", "Undecided"),
    }[which]


def listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return translate("lists", "{others} and {last}").format(
        others=", ".join(items[:-1]), last=items[-1]
    )


def number(value: float) -> str:
    return QLocale().toString(round(value)).replace("-", "−")


def or_dash(value: float | None, form: Callable[..., str] = number) -> str:
    return "–" if value is None else form(value)


def signed(value: float) -> str:
    return "+" * (round(value) > 0) + number(value)


def percent(share: float) -> str:
    return translate("numbers", "{number}%").format(number=round(100 * share))


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def day(when: date) -> str:
    pattern = translate("dates", "d MMM yyyy")
    return QLocale().toString(QDate(when.year, when.month, when.day), pattern)


def long_duration(seconds: int) -> str:
    if seconds < 3600:
        return translate("numbers", "{minutes} min").format(minutes=round(seconds / 60))
    hours = seconds / 3600
    text = QLocale().toString(hours, "f", 1) if hours < 100 else number(hours)
    return translate("numbers", "{hours} h").format(hours=text)
