"""How to play: a small book, with one rule or tip and its picture on each page."""

from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QTabBar, QTextBrowser, QWidget

from spider_qt.engine.rules import RULE_SETS
from spider_qt.values.puzzles import Goal, Motif
from spider_qt.values.table.commands import Train
from spider_qt.view.language import translate
from spider_qt.view.pictures.cards import DeckPictures
from spider_qt.view.pictures.examples import EXAMPLES
from spider_qt.view.pictures.kinds import Drawing, paint_rules
from spider_qt.view.pictures.strip import paint_strip
from spider_qt.view.style import colours, px
from spider_qt.view.text.help_pages import help_pages
from spider_qt.view.widgets.announcer import announce
from spider_qt.view.widgets.basics import button, label
from spider_qt.view.widgets.boxes import STRETCH, row
from spider_qt.view.widgets.controls import Dropdown

from .base import BaseDialog

_PAGE_STYLE = """
p, li {{ line-height: 115%; margin-top: 0; margin-bottom: {gap}px; }}
ul {{ margin-top: 0; margin-bottom: 0; font-size: {points}pt; }}
table {{ border-collapse: collapse; }}
td {{ padding: {cell}px 16px {cell}px 0; border-bottom: 1px solid {line}; }}
"""
# What each tip is practised with, by its anchor.
_TOPICS: dict[str, Goal | Motif] = {
    **{motif.value: motif for motif in Motif},
    **dict.fromkeys(("turn-first", "high"), Goal.TURN),
    **dict.fromkeys(("clear", "king"), Goal.COLUMN),
    **dict.fromkeys(("suit", "mess", "tidy"), Goal.RUN),
}
_LEAST_LINES = 3  # of text under a picture, so that the pictures keep one size
_UNBOUNDED = 2**24 - 1


class HelpDialog(BaseDialog):
    def __init__(self, parent: QWidget, cards: DeckPictures, anchor: str = "") -> None:
        super().__init__(parent, "help-dialog", translate("help", "How to play"))
        self.prefer_size(940, 560)
        self.finished.connect(cards.close)
        cards.setParent(self)
        self._pages = help_pages()
        self._drawings: dict[str, Drawing] = {
            **{name: partial(paint_strip, cards, frames) for name, frames in EXAMPLES.items()},
            **{f"rules-{name}": partial(paint_rules, cards, it) for name, it in RULE_SETS.items()},
        }
        self._chapters = list(dict.fromkeys(page.chapter for page in self._pages))
        self._tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        for chapter in self._chapters:
            self._tabs.addTab(chapter)
        self.header.addWidget(self._tabs)
        self._title, self._place = label(name="help-title", role="title"), label(role="muted")
        self._picture = _Picture()
        self._picture.setObjectName("help-picture")
        cards.arrived.connect(self._picture.update)
        self._text = QTextBrowser()
        self._text.setTabChangesFocus(True)
        self._text.setObjectName("help-text")
        self._text.document().setDocumentMargin(0)
        self._text.document().setIndentWidth(px(16))
        self._text.document().setDefaultStyleSheet(
            _PAGE_STYLE.format(
                line=colours().line, gap=px(4), cell=px(6), points=QFont().pointSizeF()
            )
        )
        self._text.document().documentLayout().documentSizeChanged.connect(self._fit_text)
        self.body.setSpacing(px(8))
        self._puzzle = button("help-puzzle", translate("help", "Try it in a &puzzle"), self._train)
        self.body.addLayout(row(self._title, STRETCH, self._puzzle, self._place, spacing=12))
        self.body.addWidget(self._picture, 1)
        self.body.addWidget(self._text)

        self._contents = Dropdown("help-contents", dict(enumerate(it.title for it in self._pages)))
        self._contents.setAccessibleName(translate("help", "Contents"))
        self._contents.setMaxVisibleItems(12)
        self.add_footnote(self._contents, fills=False)
        self.add_button("close", translate("dialog", "&Close"), self.reject)
        self._back = self.add_button(
            "help-back", translate("help", "‹  &Back"), partial(self._turn, -1)
        )
        self._next = self.add_button(
            "help-next", translate("help", "&Next  ›"), partial(self._turn, 1), primary=True
        )
        first = next((n for n, page in enumerate(self._pages) if page.anchor == anchor != ""), 0)
        self._contents.setCurrentIndex(first)
        self._contents.currentIndexChanged.connect(self._show_page)
        self._tabs.currentChanged.connect(self._open_chapter)
        self._show_page(first)
        self._next.setFocus()

    def _turn(self, pages: int) -> None:
        self._contents.setCurrentIndex(self._contents.currentIndex() + pages)

    def _train(self) -> None:
        topic = _TOPICS[self._pages[self._contents.currentIndex()].anchor]
        self.close_with(Train(topic=topic))

    def _open_chapter(self, index: int) -> None:
        chapters = [page.chapter for page in self._pages]
        if chapters[self._contents.currentIndex()] != self._chapters[index]:
            self._contents.setCurrentIndex(chapters.index(self._chapters[index]))

    def _show_page(self, index: int) -> None:
        page = self._pages[index]
        chapter = [other for other in self._pages if other.chapter == page.chapter]
        self._tabs.setCurrentIndex(self._chapters.index(page.chapter))
        self._title.setText(page.title)
        place = translate("help", "{number} of {total}")
        self._place.setText(place.format(number=chapter.index(page) + 1, total=len(chapter)))
        self._puzzle.setVisible(page.anchor in _TOPICS)
        self._picture.show_drawing(self._drawings.get(page.anchor))
        self._text.setAccessibleName(page.title)
        self._text.setHtml(page.html)
        self._fit_text(self._text.document().size())
        self._back.setEnabled(index > 0)
        self._next.setEnabled(index + 1 < len(self._pages))
        announce(self, f"{page.title}. {self._text.toPlainText()}")

    def _fit_text(self, size: QSizeF) -> None:
        """The picture has the room that the text leaves."""
        if self._picture.isHidden():
            self._text.setMinimumHeight(0)
            self._text.setMaximumHeight(_UNBOUNDED)
        else:
            least = _LEAST_LINES * self._text.fontMetrics().lineSpacing() * 1.15
            self._text.setFixedHeight(round(max(size.height(), least)) + px(8))


class _Picture(QWidget):
    """The page's text says all that it shows."""

    _drawing: Drawing | None = None

    def show_drawing(self, drawing: Drawing | None) -> None:
        self._drawing = drawing
        self.setHidden(drawing is None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._drawing:
            with QPainter(self) as painter:
                painter.setRenderHints(
                    QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
                )
                self._drawing(painter, QRectF(self.rect()))
