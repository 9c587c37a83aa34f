"""The table as a screen reader meets it: a tree of named nodes, without any hidden card."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QGraphicsObject

from spider_qt.engine.moves import JOKER_CELL
from spider_qt.view.table.bar.items import BarItem
from spider_qt.view.table.input.keyboard import Keyboard
from spider_qt.view.table.scene import TableScene
from spider_qt.view.text import narration, words

_Role = QAccessible.Role


class AccessibleNode(NamedTuple):
    role: QAccessible.Role
    name: str
    rect: QRectF
    parent: QGraphicsObject | None = None  # None: the table itself
    focusable: bool = False
    description: str = ""


def tree(scene: TableScene) -> dict[QGraphicsObject, AccessibleNode]:
    """In reading order."""
    snapshot, position, places = scene.snapshot, scene.position, scene.bar.places
    placements, nodes = scene.resting(), dict[QGraphicsObject, AccessibleNode]()
    slot: QGraphicsObject
    for place in snapshot.rules.places:
        slot = places.joker if place == JOKER_CELL else scene.column_slots.items[place]
        cards = position.cards_at(place)
        if scene.concealed:
            name = narration.concealed(place)
        elif place == JOKER_CELL:
            name = narration.joker(position.joker)
        else:
            name = narration.column(place, position.columns[place])
        nodes[slot] = AccessibleNode(
            _Role.List, name, scene.rect_of(place, len(cards)), focusable=True
        )
        for card in cards:
            if placements[card.id].face_up:
                rect = placements[card.id].rect(scene.geometry)
                node = AccessibleNode(_Role.ListItem, words.card(card), rect, slot, focusable=True)
                nodes[scene.cards.items[card.id]] = node
    for pile, slot in enumerate(places.stock):
        name = narration.stock_pile(pile, snapshot, concealed=scene.concealed)
        nodes[slot] = AccessibleNode(_Role.Button, name, slot.sceneBoundingRect(), focusable=True)
    for index, slot in enumerate(places.foundations):
        name = narration.foundation(index, snapshot)
        nodes[slot] = AccessibleNode(_Role.StaticText, name, slot.sceneBoundingRect())
    nodes |= {item: _bar_node(item) for item in scene.bar.controls.items if item.isVisible()}
    for part in scene.bar.parts:
        description = scene.bar.describe(part.item, scene.state)
        nodes[part.item] = nodes[part.item]._replace(focusable=True, description=description)
    return nodes


def focused_item(scene: TableScene, keyboard: Keyboard) -> QGraphicsObject:
    if part := keyboard.bar_part:
        return part.item
    card_ref = keyboard.card_ref()
    if card_ref and keyboard.on_a_card and not scene.concealed:
        return scene.cards.items[scene.position.cards_at(card_ref.place)[card_ref.depth].id]
    return scene.column_slots.items[keyboard.place or 0]


def _bar_node(item: BarItem) -> AccessibleNode:
    role = _Role.Button if item.command else _Role.StaticText
    return AccessibleNode(role, f"{item.caption} {item.value}".strip(), item.sceneBoundingRect())
