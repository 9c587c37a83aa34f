"""The gallery's list: rows of tiles under headings."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from spider_qt.values.themes import BrokenTheme, Felt, Theme
from spider_qt.view.gallery import tiles
from spider_qt.view.gallery.entries import Entry, Heading, details, title
from spider_qt.view.gallery.preview_cache import PreviewCache
from spider_qt.view.language import translate
from spider_qt.view.style import colours

Index = QModelIndex | QPersistentModelIndex

_TILE_WIDTH = 235  # the least, in a wide gallery
_VERTICAL = {QListWidget.CursorAction.MoveUp: -1, QListWidget.CursorAction.MoveDown: 1}
_LEAST_COLUMNS = 4  # so that the built-in themes stand in one row


class ThemeList(QListWidget):
    """Like radio buttons: to move to a theme, by pointer or key, is to choose it."""

    picked = Signal(object)  # Theme or BrokenTheme

    def __init__(self, fans: PreviewCache, current_id: str) -> None:
        super().__init__()
        self.setObjectName("themes-list")
        self.setAccessibleName(translate("gallery", "Themes"))
        # The focus shows on the tile, so the frame need not light up too.
        self.setStyleSheet(
            f"QListWidget {{ padding: 2px 2px 2px 9px; border-color: {colours().line}; }}"
        )
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(24)
        self.setItemDelegate(_Delegate(self))
        self._fans = fans
        self._entries: list[Entry] = []
        self._current_id = current_id
        self._felt: Felt | None = None
        self.currentRowChanged.connect(self._pick)
        self.itemClicked.connect(self._pick_again)
        self.verticalScrollBar().valueChanged.connect(self.order_fans)
        fans.arrived.connect(self.viewport().update)

    @property
    def entry(self) -> Theme | BrokenTheme | None:
        """The one that has the focus."""
        entry = self._entries[self.currentRow()] if self.currentRow() >= 0 else None
        return None if isinstance(entry, Heading) else entry

    def show_entries(self, entries: Iterable[Entry]) -> None:
        was_empty, scrolled = not self._entries, self.verticalScrollBar().value()
        was_current = self.entry
        with QSignalBlocker(self):
            self.clear()
            self._entries = list(entries)
            for entry in self._entries:
                self.addItem(_item(entry))
        self.doItemsLayout()
        self.show_current(self._current_id)
        if not was_empty and self.entry == was_current:
            self.verticalScrollBar().setValue(scrolled)
        self.order_fans()

    def show_current(self, theme_id: str) -> None:
        self._current_id = theme_id
        rows = (row for row, entry in enumerate(self._entries) if self._is_chosen(entry))
        with QSignalBlocker(self):
            self.setCurrentRow(next(rows, -1))
        self.viewport().update()

    def show_felt(self, felt: Felt | None) -> None:
        """A table for all tiles, in place of each theme's own."""
        self._felt = felt
        self.viewport().update()

    def order_fans(self) -> None:
        """Those in view come first."""
        middle = self.viewport().height() // 2

        def distance(row: int) -> int:
            offset = abs(self.visualItemRect(self.item(row)).center().y() - middle)
            return max(offset, middle)

        nearest = (self._entries[row] for row in sorted(range(self.count()), key=distance))
        self._fans.want(entry for entry in nearest if isinstance(entry, Theme))

    def size_of(self, row: int) -> QSize:
        entry, line = self._entries[row], self.fontMetrics().height()
        # Qt keeps room for the scroll bar, shown or not, and wraps a row that fits exactly.
        bar = self.style().pixelMetric(
            QStyle.PixelMetric.PM_ScrollBarExtent, None, self.verticalScrollBar()
        )
        width = self.maximumViewportSize().width() - bar - 2
        if isinstance(entry, Theme):
            return tiles.tile_size(width // max(_LEAST_COLUMNS, width // _TILE_WIDTH), line)
        return QSize(width, line + 12 if isinstance(entry, Heading) else 2 * line + 24)

    def paint_row(self, painter: QPainter, row: int) -> None:
        entry, rect = self._entries[row], self.visualItemRect(self.item(row))
        focus = colours().gold if self.hasFocus() and row == self.currentRow() else None
        if isinstance(entry, Theme):
            felt, chosen = self._felt or entry.felt, self._is_chosen(entry)
            tiles.paint_tile(painter, rect, title(entry), felt, self._fans.of(entry), chosen)
            if focus or chosen:
                tiles.paint_ring(painter, rect, focus or colours().accent)
        elif isinstance(entry, Heading):
            tiles.paint_heading(painter, rect, entry.text)
        else:
            ring = (focus or colours().muted) if row == self.currentRow() else None
            tiles.paint_left_out(painter, rect, title(entry), details(entry), ring)

    def moveCursor(
        self, action: QListWidget.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        if (step := _VERTICAL.get(action)) and self.entry:
            return self.model().index(self._neighbour(step), 0)
        index = super().moveCursor(action, modifiers)
        on_heading = index.isValid() and isinstance(self._entries[index.row()], Heading)
        return index.siblingAtRow(index.row() + 1) if on_heading else index

    def scrollTo(
        self, index: Index, hint: QListWidget.ScrollHint = QListWidget.ScrollHint.EnsureVisible
    ) -> None:
        """The first line of a group brings its heading along."""
        above = (index.sibling(row, 0) for row in reversed(range(index.row())))
        top = self.visualRect(index).top()
        nearest = next((other for other in above if self.visualRect(other).top() < top), None)
        if nearest and isinstance(self._entries[nearest.row()], Heading):
            super().scrollTo(nearest, hint)
        super().scrollTo(index, hint)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt moves to the first row if none is current, which must not choose it."""
        with QSignalBlocker(self):
            super().focusInEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()  # Qt would wait a moment, and show tiles of the old size
        # A credit of two lines takes its room from the shelf, and would cut off its own tile.
        if self.visualRect(self.currentIndex()).intersects(self.viewport().rect()):
            self.scrollTo(self.currentIndex())

    def _neighbour(self, step: int) -> int:
        """The nearest entry a line up or down. Qt would skip a line that is too short."""
        here = self.visualItemRect(self.currentItem())
        beyond = []
        for row, entry in enumerate(self._entries):
            offset = self.visualItemRect(self.item(row)).topLeft() - here.topLeft()
            if offset.y() * step > 0 and not isinstance(entry, Heading):
                beyond.append((abs(offset.y()), abs(offset.x()), row))
        return min(beyond)[-1] if beyond else self.currentRow()

    def _is_chosen(self, entry: Entry) -> bool:
        return isinstance(entry, Theme) and entry.id == self._current_id

    def _pick_again(self, item: QListWidgetItem) -> None:
        """A theme can have the focus without being in use, and a click then moves nothing."""
        if item is self.currentItem() and self.entry and not self._is_chosen(self.entry):
            self._pick()

    def _pick(self) -> None:
        if isinstance(entry := self.entry, Theme):
            self._current_id = entry.id
        self.viewport().update()
        if entry:
            self.picked.emit(entry)


def _item(entry: Entry) -> QListWidgetItem:
    item = QListWidgetItem(title(entry))
    if isinstance(entry, Heading):
        item.setFlags(Qt.ItemFlag.NoItemFlags)
    else:
        item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, details(entry))
        # A tooltip is read as markup whenever it looks like it, so it always is markup here.
        more = str(entry.problem.file) if isinstance(entry, BrokenTheme) else title(entry)
        item.setToolTip(f"<b>{escape(more)}</b><br>{escape(details(entry))}")
    return item


class _Delegate(QStyledItemDelegate):
    def __init__(self, shelf: ThemeList) -> None:
        super().__init__(shelf)
        self._shelf = shelf

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._shelf.size_of(index.row())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._shelf.paint_row(painter, index.row())
        painter.restore()
