"""The field in which the gallery is searched."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit

from spider_qt.view.language import translate


class SearchField(QLineEdit):
    finished = Signal()  # the player wants to go on to what was found

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("theme-search")
        self.setPlaceholderText(translate("gallery", "Search"))
        self.setAccessibleName(self.placeholderText())
        self.setMaxLength(80)
        QShortcut(QKeySequence.StandardKey.Find, self, self._begin)

    def take_typed(self, text: str) -> None:
        self.setFocus()
        self.end(False)
        self.insert(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Left to the dialog, Enter and Escape would close it."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down):
            self.finished.emit()
        elif event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        else:
            super().keyPressEvent(event)

    def _begin(self) -> None:
        self.setFocus()
        self.selectAll()
