"""The table's first cell: the program, and under it the file that the row came from."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from spider_qt.view.style import colours

_INDENT = 9  # as far as the heading's text


class SourceCell(QStyledItemDelegate):
    def displayText(self, *_: object) -> str:
        return ""  # so that the base class paints only the background

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        super().paint(painter, option, index)
        metrics = option.fontMetrics
        line = option.rect.adjusted(_INDENT, 0, 0, 0)
        line.setTop(line.center().y() - metrics.height() + 1)
        painter.save()
        painter.setFont(option.font)
        inks = colours().ink, colours().muted
        for text, ink in zip(index.data().split("\n", 1), inks, strict=True):
            painter.setPen(QColor(ink))
            shown = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, line.width())
            painter.drawText(line, Qt.AlignmentFlag.AlignTop, shown)
            line.setTop(line.top() + metrics.height())
        painter.restore()
