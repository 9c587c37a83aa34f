"""The gallery's list: rows of tiles under headings."""

from bisect import bisect
from collections.abc import Collection, Iterable
from html import escape

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from spider_qt.signals import SignalOf
from spider_qt.values.themes import BrokenTheme, Felt, Theme
from spider_qt.view.gallery import tiles
from spider_qt.view.gallery.entries import Back, Entry, Heading, Tile, details, title
from spider_qt.view.gallery.preview_cache import PreviewCache
from spider_qt.view.language import translate
from spider_qt.view.style import colours, px

Index = QModelIndex | QPersistentModelIndex

_DECK_WIDTH, _BACK_WIDTH = 150, 110  # the least for a tile, in a wide gallery
_VERTICAL = {QListWidget.CursorAction.MoveUp: -1, QListWidget.CursorAction.MoveDown: 1}
_LEAST_COLUMNS = 4  # so that the built-in themes stand in one row
_CHOOSING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class ThemeList(QListWidget):
    """Like radio buttons: to move to a tile, by pointer or key, is to choose it."""

    picked = SignalOf[Theme | Back | BrokenTheme]()
    favourite_toggled = SignalOf[str]()  # a theme's id
    typed = SignalOf[str]()

    def __init__(self, previews: PreviewCache) -> None:
        super().__init__()
        self.setObjectName("themes-list")
        self.setAccessibleName(translate("gallery", "Themes"))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(24)
        self.setItemDelegate(_Delegate(self))
        self.setMouseTracking(True)
        self.setMinimumSize(400, 100)
        self._previews = previews
        self._entries: list[Entry] = []
        self._favourites: Collection[str] = ()
        self._chosen_id = ""
        self._felt: Felt | None = None
        self._on_star = False
        self._sizes: dict[type, QSize] = {}  # by the kind of entry
        self.currentRowChanged.connect(self._pick)
        self.itemClicked.connect(self._pick_again)
        self.verticalScrollBar().valueChanged.connect(self._want_previews)
        previews.tile_arrived.connect(self.viewport().update)

    @property
    def entry(self) -> Tile | BrokenTheme | None:
        """The one that has the focus."""
        entry = self._entries[self.currentRow()] if self.currentRow() >= 0 else None
        return None if isinstance(entry, Heading) else entry

    def show_entries(
        self, entries: Iterable[Entry], favourites: Collection[str], chosen_id: str
    ) -> None:
        was_current, scrolled = self.entry, self.verticalScrollBar().value()
        was_in_view = self._current_is_in_view()
        with QSignalBlocker(self):
            self.clear()
            self._entries, self._favourites = list(entries), favourites
            for entry in self._entries:
                self.addItem(_item(entry, isinstance(entry, Theme) and entry.id in favourites))
        self.doItemsLayout()
        self.show_chosen(chosen_id)
        if not self.entry:
            self.scrollToTop()
        elif self.entry == was_current:
            self.verticalScrollBar().setValue(scrolled)
            if was_in_view:
                self.scrollTo(self.currentIndex())
        self._want_previews()

    def show_chosen(self, chosen_id: str) -> None:
        self._chosen_id = chosen_id
        rows = (row for row, entry in enumerate(self._entries) if self._is_chosen(entry))
        with QSignalBlocker(self):
            self.setCurrentRow(next(rows, -1))
        self._want_previews()
        self.viewport().update()

    def show_felt(self, felt: Felt | None) -> None:
        """A table for all tiles, in place of each theme's own."""
        self._felt = felt
        self.viewport().update()

    def enter(self) -> None:
        """Take the focus, and choose the first tile unless the chosen one is listed."""
        if self.count() > 1:
            if not (self.entry and self._is_chosen(self.entry)):
                with QSignalBlocker(self):
                    self.setCurrentRow(1)
                self._pick()
            self.setFocus()

    def size_of(self, row: int) -> QSize:
        kind = type(self._entries[row])
        if kind not in self._sizes:
            self._sizes[kind] = self._measure(kind)
        return self._sizes[kind]

    def paint_row(self, painter: QPainter, row: int, hovered: bool) -> None:
        entry, rect = self._entries[row], self.visualItemRect(self.item(row))
        focus = colours().focus if self.hasFocus() and row == self.currentRow() else None
        if isinstance(entry, Heading):
            tiles.paint_heading(painter, rect, entry.text)
        elif isinstance(entry, BrokenTheme):
            ring = (focus or colours().muted) if row == self.currentRow() else None
            tiles.paint_left_out(painter, rect, title(entry), details(entry), ring)
        else:
            felt = self._felt or (entry if isinstance(entry, Theme) else entry.deck).felt
            chosen = self._is_chosen(entry)
            tiles.paint_tile(painter, rect, title(entry), felt, self._previews.of(entry), chosen)
            if focus or chosen:
                tiles.paint_ring(painter, rect, focus or colours().accent)
            if isinstance(entry, Theme) and (hovered or entry.id in self._favourites):
                tiles.paint_star(painter, rect, filled=entry.id in self._favourites)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        index = self.indexAt(point)
        entry = self._entries[index.row()] if index.isValid() else None
        self._on_star = tiles.star_rect(self.visualRect(index)).contains(point)
        if isinstance(entry, Theme) and self._on_star:
            self.favourite_toggled.emit(entry.id)
        else:
            self._on_star = False
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A hand that slips on a star must not choose the tile under it."""
        if not (self._on_star and event.buttons()):
            super().mouseMoveEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _CHOOSING_KEYS and self.entry and not self._is_chosen(self.entry):
            self._pick()
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        if search.isprintable() and search.strip():
            self.typed.emit(search)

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
        was_in_view = self._current_is_in_view()
        self._sizes.clear()
        self.doItemsLayout()  # Qt would wait a moment, and show tiles of the old size
        if was_in_view:
            self.scrollTo(self.currentIndex())
        self._want_previews()

    def _current_is_in_view(self) -> bool:
        return self.visualRect(self.currentIndex()).intersects(self.viewport().rect())

    def _measure(self, kind: type) -> QSize:
        line = self.fontMetrics().height()
        # Qt keeps room for the scroll bar, shown or not, and wraps a row that fits exactly.
        bar = self.style().pixelMetric(
            QStyle.PixelMetric.PM_ScrollBarExtent, None, self.verticalScrollBar()
        )
        width = self.maximumViewportSize().width() - bar - 2
        if kind in (Theme, Back):
            least, aspect = (_DECK_WIDTH, 0.62) if kind is Theme else (_BACK_WIDTH, 0.9)
            return tiles.tile_size(width // max(_LEAST_COLUMNS, width // px(least)), aspect, line)
        return QSize(width, line + 12 if kind is Heading else 2 * line + 24)

    def _want_previews(self) -> None:
        """Those in view, and then those up to a page away."""
        page, rows = self.viewport().height(), range(self.count())

        def bottom(row: int) -> int:
            return self.visualItemRect(self.item(row)).bottom()

        above, top, end = (bisect(rows, y, key=bottom) for y in (-page, 0, 2 * page + _DECK_WIDTH))
        near = self._entries[top:end] + self._entries[above:top]
        self._previews.want_tiles(entry for entry in near if isinstance(entry, Tile))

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
        return isinstance(entry, Tile) and entry.id == self._chosen_id

    def _pick_again(self, item: QListWidgetItem) -> None:
        """A tile can have the focus without being in use, and a click then moves nothing."""
        if item is self.currentItem() and self.entry and not self._is_chosen(self.entry):
            self._pick()

    def _pick(self) -> None:
        if isinstance(entry := self.entry, Tile):
            self._chosen_id = entry.id
        self.viewport().update()
        if entry:
            self.picked.emit(entry)


def _item(entry: Entry, favourite: bool) -> QListWidgetItem:
    item = QListWidgetItem(title(entry))
    if isinstance(entry, Heading):
        item.setFlags(Qt.ItemFlag.NoItemFlags)
    else:
        about = details(entry)
        star = translate("gallery", "Favourite") + " · " if favourite else ""
        item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, star + about)
        # A tooltip is read as markup whenever it looks like it, so it always is markup here.
        more = str(entry.problem.file) if isinstance(entry, BrokenTheme) else title(entry)
        item.setToolTip(f"<b>{escape(more)}</b><br>{escape(about)}")
    return item


class _Delegate(QStyledItemDelegate):
    def __init__(self, themes: ThemeList) -> None:
        super().__init__(themes)
        self._themes = themes

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._themes.size_of(index.row())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._themes.paint_row(
            painter, index.row(), QStyle.StateFlag.State_MouseOver in option.state
        )
        painter.restore()
