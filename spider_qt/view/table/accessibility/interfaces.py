"""Hands the table's outline to Qt's accessibility, which passes it to screen readers."""

from functools import cache

from PySide6.QtCore import QObject, QRect, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent, QAccessibleInterface, QAccessibleObject
from PySide6.QtWidgets import QAccessibleWidget, QFrame, QGraphicsObject, QGraphicsView

from spider_qt.view.language import translate
from spider_qt.view.table.input.keyboard import Keyboard
from spider_qt.view.table.scene import TableScene
from spider_qt.view.text import narration
from spider_qt.view.widgets.announcer import announce

from .outline import Part, focused_item, outline

_interface_of = QAccessible.queryAccessibleInterface


class Reader(QObject):
    """Does nothing, and costs nothing, until a screen reader asks."""

    def __init__(self, view: QGraphicsView, scene: TableScene, keyboard: Keyboard) -> None:
        super().__init__(scene)
        _install_factory()
        self.view, self._scene, self._keyboard = view, scene, keyboard
        self.interfaces: dict[QObject, QAccessibleInterface] = {}  # Python must not collect them
        self._parts: dict[QGraphicsObject, Part] | None = None
        self._names: dict[QGraphicsObject, str] = {}  # as last told
        self._narrated = scene.snapshot
        # One answer serves a burst of questions, and never outlives the event that asked them.
        self._forget = QTimer(self, singleShot=True, interval=0)
        self._forget.timeout.connect(self._drop_parts)
        scene.changed_layout.connect(self._table_changed)
        keyboard.focus_moved.connect(self._focus_moved)

    def parts(self) -> dict[QGraphicsObject, Part]:
        if self._parts is None:
            self._parts = outline(self._scene)
            self._forget.start()
        return self._parts

    def children_of(self, parent: QGraphicsObject | None) -> list[QObject]:
        items: list[QObject] = [i for i, part in self.parts().items() if part.parent is parent]
        if parent is None:  # a banner, or the score sheet
            widgets = (child for child in self.view.children() if isinstance(child, QFrame))
            items += [widget for widget in widgets if widget.isVisible()]
        return items

    def focused(self) -> QGraphicsObject | None:
        return focused_item(self._scene, self._keyboard) if self.view.hasFocus() else None

    def _drop_parts(self) -> None:
        self._parts = None

    def _table_changed(self) -> None:
        self._drop_parts()
        before, self._narrated = self._narrated, self._scene.snapshot
        if not QAccessible.isActive():
            return
        # Clients keep what they have read, until they hear of a change.
        for item, part in self.parts().items():
            self._renew_if_moved(item, part)
            if self._names.get(item) != part.name:
                self._names[item] = part.name
                _tell(item, QAccessible.Event.NameChanged)
        if self._narrated is not before:
            announce(self.view, narration.change(before, self._narrated))

    def _renew_if_moved(self, item: QGraphicsObject, part: Part) -> None:
        """Qt tells no client of a new parent, so a card in another column is a new object."""
        known = self.interfaces.get(item)
        if isinstance(known, _PartInterface) and known.first_parent is not part.parent:
            QAccessible.deleteAccessibleInterface(QAccessible.uniqueId(known))
            del self.interfaces[item]

    def _focus_moved(self) -> None:
        if QAccessible.isActive() and (item := self.focused()):
            _tell(item, QAccessible.Event.Focus)


def _tell(item: QGraphicsObject, event: QAccessible.Event) -> None:
    QAccessible.updateAccessibility(QAccessibleEvent(item, event))


class _Branch:
    """What the table's interface and its parts' have in common: finding their children."""

    _reader: Reader
    _item: QGraphicsObject | None

    def childCount(self) -> int:
        return len(self._reader.children_of(self._item))

    def child(self, index: int) -> QAccessibleInterface:
        children = self._reader.children_of(self._item)
        found = children[index] if 0 <= index < len(children) else None
        return _interface_of(found)  # type: ignore[arg-type]  # no object has no interface

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        children = self._reader.children_of(self._item)
        return children.index(child.object()) if child.object() in children else -1

    def childAt(self, x: int, y: int) -> QAccessibleInterface:
        """From the last child backwards, since that card lies on top."""
        indexes = reversed(range(self.childCount()))
        return self.child(next((n for n in indexes if self.child(n).rect().contains(x, y)), -1))


class _TableInterface(_Branch, QAccessibleWidget):
    def __init__(self, reader: Reader) -> None:
        QAccessibleWidget.__init__(self, reader.view, QAccessible.Role.Grouping)
        self._reader, self._item = reader, None

    def text(self, kind: QAccessible.Text) -> str:
        texts = {
            QAccessible.Text.Name: translate("narration", "Card table"),
            QAccessible.Text.Description: translate(
                "narration",
                "Arrow keys explore, Space picks up and puts down, Enter plays the best move, "
                "F1 lists all keys.",
            ),
        }
        return texts.get(kind, "")

    def focusChild(self) -> QAccessibleInterface:
        item = self._reader.focused()
        return _interface_of(item) if item else super().focusChild()


class _PartInterface(_Branch, QAccessibleObject):
    _item: QGraphicsObject

    def __init__(self, reader: Reader, item: QGraphicsObject) -> None:
        QAccessibleObject.__init__(self, item)
        self._reader, self._item = reader, item
        part = self._part()
        self.first_parent = part and part.parent

    def _part(self) -> Part | None:
        """None for a card that is hidden now, even if a client has known it before."""
        return self._reader.parts().get(self._item)

    def parent(self) -> QAccessibleInterface:
        part = self._part()
        return _interface_of(part.parent if part and part.parent else self._reader.view)

    def role(self) -> QAccessible.Role:
        part = self._part()
        return part.role if part else QAccessible.Role.ListItem

    def text(self, kind: QAccessible.Text) -> str:
        part = self._part()
        return part.name if part and kind is QAccessible.Text.Name else ""

    def rect(self) -> QRect:
        part, viewport = self._part(), self._reader.view.viewport()
        if part is None:
            return QRect()
        rect = part.rect.toRect()
        return QRect(viewport.mapToGlobal(rect.topLeft()), rect.size())

    def state(self) -> QAccessible.State:
        part, state = self._part(), QAccessible.State()
        state.invisible = part is None
        state.focusable = bool(part and part.focusable)
        state.focused = self._item is self._reader.focused()
        return state


@cache
def _install_factory() -> None:
    QAccessible.installFactory(_make_interface)


def _make_interface(_class_name: str, subject: QObject) -> QAccessibleInterface | None:
    scene = subject.scene() if isinstance(subject, QGraphicsObject | QGraphicsView) else None
    reader = scene.findChild(Reader) if isinstance(scene, TableScene) else None
    if reader is None:
        return None
    if isinstance(subject, QGraphicsObject):
        reader.interfaces[subject] = _PartInterface(reader, subject)
    else:
        reader.interfaces[subject] = _TableInterface(reader)
    return reader.interfaces[subject]
