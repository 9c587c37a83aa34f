"""The row in which the table's colour or the player's photograph is chosen."""

from PySide6.QtCore import QPoint, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QColorDialog,
    QPushButton,
    QRadioButton,
    QWidget,
)

from spider_qt.rendering.card_images import resized
from spider_qt.signals import SignalOf
from spider_qt.values.themes import Felt
from spider_qt.view.language import translate
from spider_qt.view.style import colours, px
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
    photo_chosen = Signal()  # the one that the player has
    photo_wanted = Signal()  # a new one

    def __init__(self, colour: str) -> None:
        super().__init__()
        self._colour = colour
        self._group = QButtonGroup(self)
        self._caption = label(translate("gallery", "&Table"), "section")
        own = self._own = QPushButton(translate("gallery", "Standard"))
        own.setObjectName("table-own")
        own.setCheckable(True)
        own.setAutoDefault(False)
        self._presets = {value: _Swatch(value, name) for value, name in _presets().items()}
        self._custom = _Swatch(colour, translate("gallery", "Your own colour"))
        self._custom.setObjectName("table-custom")
        self._photo = _Swatch("", translate("gallery", "Your photograph"))
        self._photo.setObjectName("table-photo")

        options = own, *self._presets.values(), self._custom, self._photo
        for option in options:
            self._group.addButton(option)
        other = button("table-other", translate("gallery", "&Other colour…"), self._ask)
        photo = button(
            "choose-photo", translate("gallery", "Your own p&hoto…"), self.photo_wanted.emit
        )
        photo.setToolTip(translate("gallery", "You can also drop a photograph here."))
        row(self._caption, 8, *options, STRETCH, other, 4, photo, spacing=2, filling=self)
        self._custom.setVisible(colour not in ("", *self._presets))
        self._group.buttonToggled.connect(self._toggled)

    def show_photo(self, photo: QImage | None, chosen: bool) -> None:
        self._photo.picture = photo
        self._photo.setVisible(photo is not None)
        self._photo.update()
        plain = self._presets.get(self._colour, self._custom) if self._colour else self._own
        current = self._photo if photo and chosen else plain
        with QSignalBlocker(self):
            current.setChecked(True)

    def _toggled(self, option: QAbstractButton, down: bool) -> None:
        if not down:
            return
        self._caption.setBuddy(option)
        if option is self._photo:
            self.photo_chosen.emit()
        else:
            self._colour = option.colour if isinstance(option, _Swatch) else ""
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
        self.picture: QImage | None = None
        self.setObjectName("table-" + colour.removeprefix("#"))
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setAutoExclusive(False)  # the group sees to that, and includes a push button
        self.setFixedSize(QSize(px(30), px(32)))

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme = colours()
        centre = QRectF(self.rect()).center()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or self.hasFocus():
                painter.setPen(QPen(QColor(scheme.focus if self.hasFocus() else scheme.accent), 2))
                painter.drawEllipse(centre, px(13.5), px(13.5))
            painter.setPen(QColor(255, 255, 255, 60))
            painter.setBrush(QColor(self.colour))
            if self.picture:
                painter.setBrush(QBrush(resized(self.picture, self.size())))
            painter.drawEllipse(centre, px(10.5), px(10.5))
