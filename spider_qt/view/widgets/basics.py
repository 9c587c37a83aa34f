"""Labels and buttons in the game's style."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QMenu, QPushButton, QWidget

Size = Literal["display", "heading", "title", "large", "section"]
Tone = Literal["muted", "good", "gold", "bad"]
Role = Literal[""] | Size | Tone


def label(text: str = "", role: Role = "", *, wrap: bool = False, name: str = "") -> QLabel:
    """A label that never reads its text as markup, wherever the text came from."""
    widget = QLabel()
    widget.setObjectName(name)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setProperty("role", role)
    widget.setWordWrap(wrap)
    return widget


def button(
    name: str, text: str, on_click: Callable[[], object], *, primary: bool = False
) -> QPushButton:
    widget = QPushButton(text)
    widget.setObjectName(name)
    widget.setAutoDefault(True)
    widget.setProperty("role", "primary" if primary else "")
    widget.clicked.connect(lambda: on_click())
    return widget


class MenuButton(QPushButton):
    """Holds what few players need, one press further in."""

    def __init__(self, name: str, text: str) -> None:
        super().__init__(text)
        self.setObjectName(name)
        self.setAutoDefault(False)
        self.setProperty("role", "menu")
        self.setMenu(QMenu(self, toolTipsVisible=True))

    def add(self, name: str, text: str, on_choice: Callable[[], object]) -> QAction:
        action = self.menu().addAction(text)
        action.setObjectName(name)
        action.triggered.connect(lambda: on_choice())
        return action


def set_role(widget: QWidget, *roles: str) -> None:
    """Also of a widget that is on screen. A label can have both a size and a tone."""
    widget.setProperty("role", " ".join(roles))
    widget.style().polish(widget)


def fit_captions(widget: QPushButton, *captions: str) -> None:
    """As wide as the widest, so that its neighbours stay where they are. It keeps the last."""
    for caption in captions:
        widget.setText(caption)
        widget.setMinimumWidth(max(widget.minimumWidth(), widget.sizeHint().width()))
