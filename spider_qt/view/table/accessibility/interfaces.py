"""Hands the table's tree to Qt's accessibility, which passes it to screen readers."""

from functools import cache

from PySide6.QtCore import QObject, QRect, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent, QAccessibleInterface, QAccessibleObject
from PySide6.QtWidgets import QAccessibleWidget, QFrame, QGraphicsObject, QGraphicsView

from spider_qt.view.language import translate
from spider_qt.view.table.input.keyboard import Keyboard
from spider_qt.view.table.scene import TableScene
from spider_qt.view.text import narration
from spider_qt.view.widgets.announcer import announce

from .tree import AccessibleNode, focused_item, tree

_interface_of = QAccessible.queryAccessibleInterface


class ScreenReaderLink(QObject):
    """Does nothing, and costs nothing, until a screen reader asks."""

    def __init__(self, view: QGraphicsView, scene: TableScene, keyboard: Keyboard) -> None:
        super().__init__(scene)
        _install_factory()
        self.view, self._scene, self._keyboard = view, scene, keyboard
        self.interfaces: dict[QObject, QAccessibleInterface] = {}  # Python must not collect them
        self._nodes: dict[QGraphicsObject, AccessibleNode] | None = None
        self._names: dict[QGraphicsObject, str] = {}  # as last told
        self._narrated = scene.snapshot
        # A screen reader asks many questions at once, so the tree is kept until the next event.
        self._forget = QTimer(self, singleShot=True, interval=0)
        self._forget.timeout.connect(self._drop_nodes)
        scene.changed_layout.connect(self._table_changed)
        keyboard.focus_moved.connect(self._focus_moved)

    def nodes(self) -> dict[QGraphicsObject, AccessibleNode]:
        if self._nodes is None:
            self._nodes = tree(self._scene)
            self._forget.start()
        return self._nodes

    def children_of(self, parent: QGraphicsObject | None) -> list[QObject]:
        items: list[QObject] = [i for i, node in self.nodes().items() if node.parent is parent]
        if parent is None:  # a banner, a panel, or a review's moves
            widgets = (child for child in self.view.children() if isinstance(child, QFrame))
            items += [widget for widget in widgets if widget.isVisible()]
        return items

    def focused(self) -> QGraphicsObject | None:
        return focused_item(self._scene, self._keyboard) if self.view.hasFocus() else None

    def _drop_nodes(self) -> None:
        self._nodes = None

    def _table_changed(self) -> None:
        self._drop_nodes()
        before, self._narrated = self._narrated, self._scene.snapshot
        if not QAccessible.isActive():
            return
        # Clients keep what they have read, until they hear of a change.
        for item, node in self.nodes().items():
            self._renew_if_moved(item, node)
            if self._names.get(item) != node.name:
                self._names[item] = node.name
                _tell(item, QAccessible.Event.NameChanged)
        if self._narrated is not before:
            announce(self.view, narration.change(before, self._narrated))

    def _renew_if_moved(self, item: QGraphicsObject, node: AccessibleNode) -> None:
        """Qt tells no client of a new parent, so a card in another column is a new object."""
        known = self.interfaces.get(item)
        if isinstance(known, _NodeInterface) and known.first_parent is not node.parent:
            QAccessible.deleteAccessibleInterface(QAccessible.uniqueId(known))
            del self.interfaces[item]

    def _focus_moved(self) -> None:
        if QAccessible.isActive() and (item := self.focused()):
            _tell(item, QAccessible.Event.Focus)


def _tell(item: QGraphicsObject, event: QAccessible.Event) -> None:
    QAccessible.updateAccessibility(QAccessibleEvent(item, event))


class _ParentInterface:
    """What the table's interface and its nodes' have in common: finding their children."""

    _link: ScreenReaderLink
    _item: QGraphicsObject | None

    def childCount(self) -> int:
        return len(self._link.children_of(self._item))

    def child(self, index: int) -> QAccessibleInterface:
        children = self._link.children_of(self._item)
        found = children[index] if 0 <= index < len(children) else None
        return _interface_of(found)  # type: ignore[arg-type]  # no object has no interface

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        children = self._link.children_of(self._item)
        return children.index(child.object()) if child.object() in children else -1

    def childAt(self, x: int, y: int) -> QAccessibleInterface:
        """From the last child backwards, since that card lies on top."""
        indexes = reversed(range(self.childCount()))
        return self.child(next((n for n in indexes if self.child(n).rect().contains(x, y)), -1))


class _TableInterface(_ParentInterface, QAccessibleWidget):
    def __init__(self, link: ScreenReaderLink) -> None:
        QAccessibleWidget.__init__(self, link.view, QAccessible.Role.Grouping)
        self._link, self._item = link, None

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
        item = self._link.focused()
        return _interface_of(item) if item else super().focusChild()


class _NodeInterface(_ParentInterface, QAccessibleObject):
    _item: QGraphicsObject

    def __init__(self, link: ScreenReaderLink, item: QGraphicsObject) -> None:
        QAccessibleObject.__init__(self, item)
        self._link, self._item = link, item
        node = self._node()
        self.first_parent = node and node.parent

    def _node(self) -> AccessibleNode | None:
        """None for a card that is hidden now, even if a client has known it before."""
        return self._link.nodes().get(self._item)

    def parent(self) -> QAccessibleInterface:
        node = self._node()
        return _interface_of(node.parent if node and node.parent else self._link.view)

    def role(self) -> QAccessible.Role:
        node = self._node()
        return node.role if node else QAccessible.Role.ListItem

    def text(self, kind: QAccessible.Text) -> str:
        node = self._node()
        if node is None:
            return ""
        texts = {QAccessible.Text.Name: node.name, QAccessible.Text.Description: node.description}
        return texts.get(kind, "")

    def rect(self) -> QRect:
        node, viewport = self._node(), self._link.view.viewport()
        if node is None:
            return QRect()
        rect = node.rect.toRect()
        return QRect(viewport.mapToGlobal(rect.topLeft()), rect.size())

    def state(self) -> QAccessible.State:
        node, state = self._node(), QAccessible.State()
        state.invisible = node is None
        state.focusable = bool(node and node.focusable)
        state.focused = self._item is self._link.focused()
        return state


@cache
def _install_factory() -> None:
    QAccessible.installFactory(_make_interface)


def _make_interface(_class_name: str, subject: QObject) -> QAccessibleInterface | None:
    scene = subject.scene() if isinstance(subject, QGraphicsObject | QGraphicsView) else None
    link = scene.findChild(ScreenReaderLink) if isinstance(scene, TableScene) else None
    if link is None:
        return None
    if isinstance(subject, QGraphicsObject):
        link.interfaces[subject] = _NodeInterface(link, subject)
    else:
        link.interfaces[subject] = _TableInterface(link)
    return link.interfaces[subject]
