"""The table in words, for screen readers. Nothing here may name a hidden card."""

from collections.abc import Sequence

from spider_qt.engine import Card, Column, Position
from spider_qt.engine.moves import JOKER_CELL, MoveKind
from spider_qt.values.games import Snapshot
from spider_qt.view.language import translate

from . import explanations, words


def column(place: int, cards: Column) -> str:
    parts = [words.place(place)]
    if not cards.cards:
        parts.append(translate("narration", "empty"))
    if cards.hidden:
        parts.append(_hidden(cards.hidden))
    groups: list[list[Card]] = []
    for card in cards.cards[cards.hidden :]:
        if not (groups and card.joins(groups[-1][-1])):
            groups.append([])
        groups[-1].append(card)
    return ", ".join([*parts, *map(words.group, groups)])


def _hidden(count: int) -> str:
    """In words, so that a braille line does not run it into the column's number."""
    return (
        *(translate("narration", "one hidden"), translate("narration", "two hidden")),
        *(translate("narration", "three hidden"), translate("narration", "four hidden")),
        translate("narration", "five hidden"),
    )[count - 1]


def joker(card: Card | None) -> str:
    content = words.card(card) if card else translate("narration", "empty")
    return f"{words.place(JOKER_CELL)}, {content}"


def stock_pile(pile: int, snapshot: Snapshot, *, concealed: bool) -> str:
    cards = snapshot.position.stock[pile]
    if not cards:
        content = translate("narration", "dealt")
    elif snapshot.rules.open_stock and not concealed:
        content = translate("narration", "{card} on top").format(card=words.card(cards[0]))
    else:
        content = translate("narration", "face down")
    return f"{words.stock_pile(pile)}, {content}"


def foundation(index: int, snapshot: Snapshot) -> str:
    runs = snapshot.position.foundations
    content = words.group(runs[index]) if index < len(runs) else translate("narration", "empty")
    name = translate("places", "Foundation {number}").format(number=index + 1)
    return f"{name}, {content}"


def concealed(place: int) -> str:
    return ", ".join([words.place(place), translate("narration", "face down")])


def matches(higher: Sequence[Card], lower: Sequence[Card], position: Position) -> str:
    """Where the visible cards lie that the held ones go on, and those that go on them."""
    homes = {words.place(place): position.cards_at(place) for place in range(JOKER_CELL + 1)}
    homes |= {words.stock_pile(pile): cards for pile, cards in enumerate(position.stock)}

    def where(cards: Sequence[Card]) -> str:
        names = [name for name, there in homes.items() if any(card in there for card in cards)]
        return ", ".join(names) or translate("narration", "none in sight")

    text = translate("narration", "One rank higher: {higher}. One rank lower: {lower}.")
    return text.format(higher=where(higher), lower=where(lower))


def change(before: Snapshot, after: Snapshot) -> str:
    """What has just happened."""
    if after.step is None:
        text = translate("narration", "{kind}, deal {number}, after %n step(s).", None, after.steps)
        kind = f"{words.rules(after.rules.name)}, {words.suits(after.deal.suits)}"
        return text.format(kind=kind, number=after.deal.number)
    move, outcome, _awards = after.step
    sentences = [explanations.move(move, before.position)]
    if move.kind is MoveKind.DEAL:
        sentences.append(", ".join(map(words.card, before.position.stock[move.source])))
    sentences += [
        translate("narration", "Run completed in column {number}").format(number=place + 1)
        for place in outcome.runs
    ]
    sentences += [
        translate("narration", "{card} turns up in column {number}").format(
            card=words.card(card), number=place + 1
        )
        for place, card in outcome.turned
    ]
    sentences += [
        translate("narration", "Column {number} is empty").format(number=place + 1)
        for place in outcome.emptied
    ]
    if after.position.won:
        sentences.append(translate("narration", "All eight runs are complete"))
    return " ".join(f"{words.sentence(text)}." for text in sentences)
