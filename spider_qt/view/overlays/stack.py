"""The widgets that lie on the table: a warning, an offer, and the end of a won game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from spider_qt.values.advice import Outlook
from spider_qt.values.coaching import Autoplay, Prospects
from spider_qt.values.statistics import Victory
from spider_qt.view.language import translate
from spider_qt.view.table.animation import timing
from spider_qt.view.table.view import TableView

from .banner import Banner, Offer
from .score_sheet import ScoreSheet


class Overlays(QObject):
    # undo, restart, review, next-game, finish, toggle-showing or stop-showing
    accepted = Signal(str)

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self._warning: Banner | None = None
        self._offer: Banner | None = None
        self._redo_offer: Callable[[], None] | None = None
        self._declined: Prospects | None = None
        self._victory: Victory | None = None
        self._sheet: ScoreSheet | None = None
        self._celebration = QTimer(self, singleShot=True)
        self._celebration.timeout.connect(self._celebrate_on)
        view.touched.connect(self._skip_celebration)

    def warn(self, text: str) -> None:
        self.withdraw_warning()
        seen = Offer("seen", translate("offers", "&OK"), self.withdraw_warning)
        self._warning = Banner(self._view, "warning", text, [seen])

    def withdraw_warning(self) -> None:
        if self._warning:
            self._warning.withdraw()
            self._warning = None

    def show_prospects(self, prospects: Prospects) -> None:
        """An offer that was waved away stays away until the prospects change."""
        self._withdraw_offer()
        if prospects == self._declined:
            return
        self._declined = None
        decline = Offer(
            "decline", translate("offers", "&Play on"), partial(self._decline, prospects)
        )
        if prospects.can_finish:
            text = translate("offers", "Only joins within a suit remain.")
            finish = self._choice("finish", translate("offers", "&Finish for me"))
            self._make_offer("can-finish", text, [finish, decline])
        elif prospects.outlook is Outlook.NO_MOVES:
            self._make_offer("no-moves", translate("offers", "No moves left."), self._ways_out())
        elif prospects.outlook is Outlook.NO_USEFUL_MOVES:
            text = translate(
                "offers", "No useful moves: none leads to a new card, a run or a deal."
            )
            self._make_offer("no-useful-moves", text, [*self._ways_out(), decline])
        self._redo_offer = partial(self.show_prospects, prospects)

    def show_autoplay(self, autoplay: Autoplay) -> None:
        self._withdraw_offer()
        if autoplay is Autoplay.SHOWING:
            text, toggle = (
                translate("offers", "The coach is playing."),
                translate("offers", "&Pause"),
            )
        elif autoplay is Autoplay.WAITING:
            text, toggle = translate("offers", "The coach waits."), translate("offers", "G&o on")
        else:
            return
        stop = self._choice("stop-showing", translate("offers", "&Take over"))
        self._make_offer("showing", text, [self._choice("toggle-showing", toggle), stop])
        self._redo_offer = partial(self.show_autoplay, autoplay)

    def show_victory(self, victory: Victory) -> None:
        """The last run reaches its foundation, the spider grows, and then the sheet appears."""
        self.clear()
        self._victory = victory
        self._wait(timing.MOVE + timing.RUN)

    def clear(self) -> None:
        """The table shows another game now."""
        self._withdraw_offer()
        self._celebration.stop()
        self._victory = None
        self._withdraw_sheet()

    def retranslate(self) -> None:
        if self._redo_offer:
            self._redo_offer()
        if self._sheet:
            self._show_sheet()

    def _choice(self, name: str, text: str) -> Offer:
        return Offer(name, text, partial(self.accepted.emit, name))

    def _ways_out(self) -> list[Offer]:
        undo = [self._choice("undo", translate("offers", "&Undo"))]
        return [
            *(undo if self._view.table.snapshot.can_undo else []),
            self._choice("restart", translate("offers", "&Restart")),
            self._choice("review", translate("offers", "Give up and r&eview")),
            self._choice("next-game", translate("offers", "&New game")),
        ]

    def _make_offer(self, name: str, text: str, offers: list[Offer]) -> None:
        self._offer = Banner(self._view, name, text, offers)

    def _decline(self, prospects: Prospects) -> None:
        self._declined = prospects
        self._withdraw_offer()

    def _withdraw_offer(self) -> None:
        if self._offer:
            self._offer.withdraw()
        self._offer = self._redo_offer = None

    def _wait(self, duration: float) -> None:
        self._celebration.start(round(duration * self._view.table.animator.slowness))

    def _celebrate_on(self) -> None:
        if self._view.table.celebrating:
            self._show_sheet()
        else:
            self._view.table.celebrate()
            self._wait(timing.CELEBRATION)

    def _skip_celebration(self) -> None:
        if self._celebration.isActive():
            self._celebration.stop()
            self._view.table.celebrate()
            self._view.table.animator.finish()
            self._show_sheet()

    def _show_sheet(self) -> None:
        self._withdraw_sheet()
        if self._victory:
            self._sheet = ScoreSheet(self._view, self._victory)
            self._sheet.new_game_requested.connect(partial(self.accepted.emit, "next-game"))
            self._sheet.review_requested.connect(partial(self.accepted.emit, "review"))

    def _withdraw_sheet(self) -> None:
        if self._sheet:
            self._sheet.withdraw()
            self._sheet = None
