"""What a rule set is like, derived from its value and never from its name."""

from spider_qt.engine.rules import Rules
from spider_qt.view.language import translate

from . import words


def summary(rules: Rules) -> str:
    parts = (
        translate("rules", "a joker cell") if rules.has_joker else translate("rules", "no joker"),
        translate("rules", "five stock piles to choose from")
        if rules.open_stock
        else translate("rules", "the stock face down"),
        translate("rules", "a bonus clock") if rules.bonus_seconds else "",
        translate("rules", "paid undo") if rules.scoring.undo else "",
        translate("rules", "each move and undo costs a point") if rules.scoring.step else "",
        translate("rules", "dealing onto empty columns") if rules.deals_onto_empty_columns else "",
    )
    return words.sentence(", ".join(filter(None, parts))) + "."


def title(rules: Rules) -> str:
    return translate("rules", "Playing “{name}”").format(name=words.rules(rules.name))


def points_title(names: list[str]) -> str:
    return translate("rules", "Points: {rules}").format(rules=words.listed(names))


def description(rules: Rules) -> list[str]:
    if base := rules.variant_of:
        same = translate("rules", "Everything else is as in “{name}”.")
        own = (text for text in _sentences(rules) if text not in _sentences(base))
        return [*own, same.format(name=words.rules(base.name))]
    return _sentences(rules)


def _sentences(rules: Rules) -> list[str]:
    return [joker(rules), stock(rules), empty_columns(rules), clock(rules), undo(rules)]


def joker(rules: Rules) -> str:
    if not rules.has_joker:
        return translate("rules", "These rules have no joker.")
    return translate(
        "rules", "The joker holds the last card of any column, until it fits somewhere."
    )


def joker_bonus(rules: Rules) -> str:
    text = translate("rules", "Win without it, and you earn {points} points more.")
    return (
        text.format(points=words.number(rules.scoring.no_joker)) if rules.scoring.no_joker else ""
    )


def stock(rules: Rules) -> str:
    if rules.open_stock:
        return translate(
            "rules", "Deal any of the five stock piles. The card that shows lands on the far left."
        )
    return translate("rules", "The stock lies face down and is dealt in order.")


def empty_columns(rules: Rules) -> str:
    if rules.deals_onto_empty_columns:
        return translate("rules", "You may deal while columns are empty.")
    return translate(
        "rules", "Fill all empty columns before you deal, unless fewer than ten cards are in play."
    )


def clock(rules: Rules) -> str:
    if not rules.bonus_seconds:
        return translate("rules", "The clock counts up and earns nothing.")
    text = translate(
        "rules",
        "The clock counts down from {one}, {two} or {four} for one, two or four suits. At 0:00 "
        "only the time bonus is gone, and you play on.",
    )
    one, two, four = map(words.duration, rules.bonus_seconds)
    return text.format(one=one, two=two, four=four)


def undo(rules: Rules) -> str:
    reach = translate("rules", "Undo reaches back to the start.")
    if rules.undo_depth is not None:
        reach = translate("rules", "Undo reaches back %n step(s) at most.", None, rules.undo_depth)
    price = translate("rules", "It costs {points} points, and needs a score above 0.")
    return f"{reach} {price.format(points=rules.scoring.undo)}" if rules.scoring.undo else reach


def points(rules: Rules) -> list[tuple[str, int]]:
    scoring = rules.scoring
    lines = (
        (translate("rules", "At the start"), scoring.start),
        (translate("rules", "Each move, deal or undo"), scoring.step),
        (translate("rules", "A card turns up for the first time"), scoring.turn),
        (translate("rules", "A run is completed"), scoring.run),
        (translate("rules", "A column becomes empty for the first time"), scoring.column),
        (translate("rules", "The game is won"), scoring.win),
        (translate("rules", "… and no card was ever on the joker"), scoring.no_joker),
        (translate("rules", "… and for each second left on the clock"), scoring.second),
        (translate("rules", "Undo"), -scoring.undo),
        (translate("rules", "A run that an undo brings back"), -scoring.run),
    )
    return [(text, amount) for text, amount in lines if amount]
