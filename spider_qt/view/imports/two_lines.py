"""A row in two lines: its figures, and under them the file that they came from."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from spider_qt.view.style import colours

SECOND_LINE = Qt.ItemDataRole.AccessibleDescriptionRole  # of the first cell; read aloud as well
_INDENT = 9  # as far as the headings' text


class TwoLines(QStyledItemDelegate):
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
        first = option.rect.adjusted(_INDENT, 0, -_INDENT, 0)
        first.setTop(first.center().y() - metrics.height() + 1)
        first.setHeight(metrics.height())
        # The second line is as wide as the table, and each cell paints its part of it.
        second = first.translated(0, metrics.height())
        second.setLeft(_INDENT)
        second.setRight(painter.device().width() - _INDENT)
        side = Qt.AlignmentFlag.AlignRight if index.column() else Qt.AlignmentFlag.AlignLeft
        source = index.sibling(index.row(), 0).data(SECOND_LINE)
        painter.save()
        painter.setClipRect(option.rect)
        painter.setFont(option.font)
        for line, text, alignment, ink in (
            (first, index.data(), side, colours().ink),
            (second, source, Qt.AlignmentFlag.AlignLeft, colours().muted),
        ):
            painter.setPen(QColor(ink))
            shown = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, line.width())
            painter.drawText(line, alignment, shown)
        painter.restore()
