"""The controls with which dialogs offer a choice."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QGridLayout,
    QListWidget,
    QPushButton,
    QStyledItemDelegate,
    QWidget,
)

from spider_qt.signals import SignalOf
from spider_qt.view.style import colours, px
from spider_qt.view.widgets import boxes
from spider_qt.view.widgets.basics import label

T = TypeVar("T")


def add_row(grid: QGridLayout, caption: str, control: QWidget) -> None:
    """A control with its caption to the left, whose mnemonic leads to it."""
    row = grid.rowCount()
    if caption:
        text = label(caption)
        text.setBuddy(control)
        control.setAccessibleName(caption.replace("&", ""))
        grid.addWidget(text, row, 0)
        if isinstance(control, QListWidget):  # beside its first line
            text.setAlignment(Qt.AlignmentFlag.AlignTop)
            text.setContentsMargins(0, px(12), 0, 0)
    grid.addWidget(control, row, 1)
    grid.setColumnStretch(1, 1)


class OptionButton(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            event.ignore()  # a push button would move the focus, and choose nothing
        else:
            super().keyPressEvent(event)


class Choice(QWidget):
    """A row of buttons of which one is down. Tab stops on it once, and arrow keys choose."""

    chosen = SignalOf[object]()

    def __init__(self, name: str, options: Mapping[T, str | OptionButton], current: T) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._values: list[object] = list(options)
        self._group = QButtonGroup(self)
        for index, (value, text) in enumerate(options.items()):
            option = OptionButton(text) if isinstance(text, str) else text
            option.setObjectName(f"{name}-{value}")
            option.setCheckable(True)
            option.setChecked(value == current)
            option.setAutoDefault(False)
            self._group.addButton(option, index)
        boxes.row(*self._group.buttons(), spacing=8, filling=self)
        self._group.idToggled.connect(self._toggled)
        self._make_tab_stop(self._group.checkedButton())

    @property
    def value(self) -> object:
        return self._values[self._group.checkedId()]

    def _toggled(self, index: int, down: bool) -> None:
        if down:
            self._make_tab_stop(self._group.button(index))
            self.chosen.emit(self._values[index])

    def _make_tab_stop(self, chosen: QAbstractButton | None) -> None:
        for option in self._group.buttons():
            policy = Qt.FocusPolicy.StrongFocus if option is chosen else Qt.FocusPolicy.ClickFocus
            option.setFocusPolicy(policy)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if chosen := self._group.checkedButton():  # the mnemonic of its caption was pressed
            chosen.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Left and Right, which the buttons leave to us."""
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if step is None:
            event.ignore()
            return
        option = self._group.button((self._group.checkedId() + step) % len(self._values))
        option.setChecked(True)
        option.setFocus()


class Dropdown(QComboBox):
    """For options that are too many or too seldom needed to stand side by side."""

    def __init__(self, name: str, options: Mapping[T, str]) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setItemDelegate(QStyledItemDelegate(self))  # Qt's own ignores the style sheet
        self._values: list[object] = list(options)
        self.addItems(list(options.values()))

    @property
    def value(self) -> object:
        return self._values[self.currentIndex()]


def choice_list(name: str, title: str, texts: Iterable[str] = ()) -> QListWidget:
    """With its first line chosen."""
    choices = QListWidget()
    choices.setObjectName(name)
    choices.setAccessibleName(title)
    choices.setProperty("role", "choices")
    choices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    choices.addItems(list(texts))
    choices.setCurrentRow(0)
    return choices


class Switch(QCheckBox):
    """A check box drawn as a sliding switch."""

    _TRACK = QRectF(2, -10, 36, 20)
    TEXT_LEFT = 50

    def __init__(self, name: str, text: str, on: bool) -> None:
        super().__init__(text)
        self.setObjectName(name)
        self.setChecked(on)

    def sizeHint(self) -> QSize:
        text = self.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, self.text())
        return QSize(px(self.TEXT_LEFT) + text.width() + 2, max(px(25), text.height()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, pos: QPoint) -> bool:
        return pos.x() < self.sizeHint().width()

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, on = colours(), self.isChecked()
        track, scale = self._TRACK, px(100) / 100
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            painter.translate(0, self.height() / 2)
            painter.scale(scale, scale)
            edge = scheme.focus if self.hasFocus() else scheme.accent if on else scheme.muted
            painter.setPen(QPen(QColor(edge), 2 if self.hasFocus() else 1))
            painter.setBrush(QColor(scheme.accent if on else scheme.panel))
            painter.drawRoundedRect(track, 10, 10)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(scheme.on_accent if on else scheme.muted))
            painter.drawEllipse(track.center() + QPointF(8 if on else -8, 0), 6.5, 6.5)
            painter.resetTransform()
            painter.setPen(QColor(scheme.ink))
            painter.drawText(
                self.rect().adjusted(px(self.TEXT_LEFT), 0, 0, 0),
                Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextShowMnemonic,
                self.text(),
            )
