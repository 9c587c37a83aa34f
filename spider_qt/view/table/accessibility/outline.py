"""The table as a screen reader meets it: a tree of named parts, without any hidden card."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QGraphicsObject

from spider_qt.engine.moves import COLUMNS, JOKER_CELL
from spider_qt.view.table.input.keyboard import FIRST_PILE, Keyboard
from spider_qt.view.table.items.bar import BarButton, BarItem
from spider_qt.view.table.scene import TableScene
from spider_qt.view.text import narration, words

_Role = QAccessible.Role


class Part(NamedTuple):
    role: QAccessible.Role
    name: str
    rect: QRectF
    parent: QGraphicsObject | None = None  # None: the table itself
    focusable: bool = False


def outline(scene: TableScene) -> dict[QGraphicsObject, Part]:
    """In reading order."""
    snapshot, position, slots = scene.snapshot, scene.position, scene.slots
    placements, parts = scene.resting(), dict[QGraphicsObject, Part]()
    for place in range(COLUMNS + snapshot.rules.has_joker):
        slot = slots.joker if place == JOKER_CELL else slots.columns[place]
        cards = position.cards_at(place)
        if scene.concealed:
            name = narration.concealed(place)
        elif place == JOKER_CELL:
            name = narration.joker(position.joker)
        else:
            name = narration.column(place, position.columns[place])
        parts[slot] = Part(_Role.List, name, scene.rect_of(place, len(cards)), focusable=True)
        for card in cards:
            if placements[card.id].face_up:
                rect = placements[card.id].rect(scene.geometry)
                part = Part(_Role.ListItem, words.card(card), rect, slot, focusable=True)
                parts[scene.cards.items[card.id]] = part
    for pile, slot in enumerate(slots.stock):
        name = narration.stock_pile(pile, snapshot, concealed=scene.concealed)
        parts[slot] = Part(_Role.Button, name, slot.sceneBoundingRect(), focusable=True)
    for index, slot in enumerate(slots.foundations):
        name = narration.foundation(index, snapshot)
        parts[slot] = Part(_Role.StaticText, name, slot.sceneBoundingRect())
    bar = scene.bar
    return parts | {
        item: _bar_part(item)
        for item in (bar.score, bar.clock, bar.status, *bar.buttons)
        if item.isVisible()
    }


def focused_item(scene: TableScene, keyboard: Keyboard) -> QGraphicsObject:
    if keyboard.stop >= FIRST_PILE:
        return scene.slots.stock[keyboard.stop - FIRST_PILE]
    card_ref = keyboard.card_ref()
    if card_ref and keyboard.on_a_card and not scene.concealed:
        return scene.cards.items[scene.position.cards_at(card_ref.place)[card_ref.depth].id]
    return scene.slots.joker if keyboard.stop == JOKER_CELL else scene.slots.columns[keyboard.stop]


def _bar_part(item: BarItem) -> Part:
    role = _Role.Button if isinstance(item, BarButton) else _Role.StaticText
    return Part(role, f"{item.caption} {item.value}".strip(), item.sceneBoundingRect())
