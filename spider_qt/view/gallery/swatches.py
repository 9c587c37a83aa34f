"""The row in which the table's colour is chosen."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QColorDialog,
    QPushButton,
    QRadioButton,
    QWidget,
)

from spider_qt.signals import SignalOf
from spider_qt.values.themes import Felt
from spider_qt.view.language import translate
from spider_qt.view.style import colours
from spider_qt.view.widgets.basics import button, label
from spider_qt.view.widgets.boxes import STRETCH, row


def _presets() -> dict[str, str]:
    return {
        "#1f6b47": translate("gallery", "Green"),
        "#17666e": translate("gallery", "Teal"),
        "#27508a": translate("gallery", "Blue"),
        "#58396f": translate("gallery", "Plum"),
        "#7d2633": translate("gallery", "Wine red"),
        "#6a4a30": translate("gallery", "Brown"),
        "#33383d": translate("gallery", "Charcoal"),
    }


class Swatches(QWidget):
    """Tab stops on the colours once, and arrow keys choose. "" stands for the theme's own."""

    chosen = SignalOf[str]()

    def __init__(self, colour: str) -> None:
        super().__init__()
        self._colour = colour
        self._group = QButtonGroup(self)
        self._caption = label(translate("gallery", "&Table"), "section")
        own = QPushButton(translate("gallery", "As in the theme"))
        own.setObjectName("table-own")
        own.setCheckable(True)
        own.setAutoDefault(False)
        self._presets = {value: _Swatch(value, name) for value, name in _presets().items()}
        self._custom = _Swatch(colour, translate("gallery", "Your own colour"))
        self._custom.setObjectName("table-custom")

        options = own, *self._presets.values(), self._custom
        for option in options:
            self._group.addButton(option)
        other = button("table-other", translate("gallery", "&Other…"), self._ask)
        row(self._caption, 8, *options, other, STRETCH, spacing=2, filling=self)

        current = self._presets.get(colour, self._custom) if colour else own
        current.setChecked(True)
        self._caption.setBuddy(current)
        self._custom.setVisible(current is self._custom)
        self._group.buttonToggled.connect(self._toggled)

    def _toggled(self, option: QAbstractButton, down: bool) -> None:
        if down:
            self._colour = option.colour if isinstance(option, _Swatch) else ""
            self._caption.setBuddy(option)
            self.chosen.emit(self._colour)

    def _ask(self) -> None:
        dialog = QColorDialog(QColor(self._colour or Felt().colour), self)
        dialog.setWindowTitle(translate("gallery", "Table colour"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(self._use_custom)
        dialog.open()

    def _use_custom(self, colour: QColor) -> None:
        self._custom.colour = colour.name()
        self._custom.show()
        self._custom.update()
        if self._custom.isChecked():
            self._toggled(self._custom, True)
        else:
            self._custom.setChecked(True)


class _Swatch(QRadioButton):
    def __init__(self, colour: str, name: str) -> None:
        super().__init__()
        self.colour = colour
        self.setObjectName("table-" + colour.removeprefix("#"))
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setAutoExclusive(False)  # the group sees to that, and includes a push button
        self.setFixedSize(QSize(32, 34))

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme = colours()
        centre = QRectF(self.rect()).center()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or self.hasFocus():
                painter.setPen(QPen(QColor(scheme.gold if self.hasFocus() else scheme.accent), 2))
                painter.drawEllipse(centre, 14.5, 14.5)
            painter.setPen(QColor(255, 255, 255, 60))
            painter.setBrush(QColor(self.colour))
            painter.drawEllipse(centre, 11, 11)
