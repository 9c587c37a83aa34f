"""Which widgets lie on the table and under it. Each follows from the state, but the warning."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QBoxLayout

from spider_qt.values.commands import Command
from spider_qt.values.notices import Event, Notice
from spider_qt.values.table import Ending, Offer, TableState, offer_for
from spider_qt.view.language import translate
from spider_qt.view.table.view import TableView
from spider_qt.view.text import messages

from .banner import Banner, BannerButton
from .score_sheet import ScoreSheet

if TYPE_CHECKING:
    from spider_qt.view.review.replay_bar import ReplayBar


class Overlays(QObject):
    requested = Signal(object)  # Command
    sought = Signal(int)

    def __init__(self, view: TableView, below: QBoxLayout) -> None:
        super().__init__(view)
        self._view, self._below = view, below
        self._warning: Banner | None = None
        self._offer: tuple[Offer, Banner] | None = None
        self._ending: Ending | None = None
        self._sheet: ScoreSheet | None = None
        self._bar: ReplayBar | None = None
        view.celebrated.connect(self._show_sheet)

    def show_state(self, state: TableState) -> None:
        self._show_offer(offer_for(state), state.snapshot.can_undo)
        self._show_ending(state.ending if state.snapshot.position.won else None)
        self._show_bar(state if state.playback else None)

    def retranslate(self) -> None:
        """The next state builds them anew."""
        self._show_offer(None, False)
        self._show_ending(None)
        self._show_bar(None)

    def tell(self, notice: Notice) -> None:
        """Trouble stays on the table until it is over, or acknowledged."""
        if notice.event is Event.SAVING_AGAIN:
            self._withdraw_warning()
            self._view.say(messages.notice(notice))
        else:
            self.warn(messages.notice(notice))

    def warn(self, text: str) -> None:
        self._withdraw_warning()
        seen = BannerButton("seen", translate("offers", "&OK"), self._withdraw_warning)
        self._warning = Banner(self._view, "warning", text, [seen])

    def _withdraw_warning(self) -> None:
        if self._warning:
            self._warning.withdraw()
            self._warning = None

    def _show_offer(self, offer: Offer | None, can_undo: bool) -> None:
        if self._offer and self._offer[0] is not offer:
            self._offer[1].withdraw()
            self._offer = None
        if offer and not self._offer:
            text, choices = _wording(offer)
            buttons = [
                BannerButton(command, caption, partial(self.requested.emit, command))
                for command, caption in choices.items()
                if command is not Command.UNDO or can_undo
            ]
            self._offer = offer, Banner(self._view, offer, text, buttons)

    def _show_ending(self, ending: Ending | None) -> None:
        if ending != self._ending:
            self._ending = ending
            if self._sheet:
                self._sheet.withdraw()
                self._sheet = None
            if ending:
                self._view.celebrate()

    def _show_sheet(self) -> None:
        if self._ending and not self._sheet:
            self._sheet = ScoreSheet(self._view, self._ending)
            self._sheet.requested.connect(self.requested)

    def _show_bar(self, state: TableState | None) -> None:
        if state and not self._bar:
            from spider_qt.view.review.replay_bar import ReplayBar

            self._bar = ReplayBar()
            self._bar.requested.connect(self.requested)
            self._bar.sought.connect(self.sought)
            self._below.addWidget(self._bar)
            self._bar.setFocus()
        if self._bar and state:
            self._bar.show_state(state)
        elif self._bar:
            self._view.setFocus()
            self._bar.hide()
            self._bar.deleteLater()
            self._bar = None


def _wording(offer: Offer) -> tuple[str, dict[Command, str]]:
    decline = {Command.DECLINE: translate("offers", "&Play on")}
    take_over = {Command.STOP_SHOWING: translate("offers", "&Take over")}
    ways_out = {
        Command.UNDO: translate("offers", "&Undo"),
        Command.RESTART: translate("offers", "&Restart"),
        Command.REVIEW: translate("offers", "Give up and r&eview"),
        Command.NEXT_GAME: translate("offers", "&New game"),
    }
    return {
        Offer.CAN_FINISH: (
            translate("offers", "Only joins within a suit remain."),
            {Command.FINISH: translate("offers", "&Finish for me")} | decline,
        ),
        Offer.NO_MOVES: (translate("offers", "No moves left."), ways_out),
        Offer.NO_USEFUL_MOVES: (
            translate("offers", "No useful moves: none leads to a new card, a run or a deal."),
            ways_out | decline,
        ),
        Offer.SHOWING: (
            translate("offers", "The coach is playing."),
            {Command.TOGGLE_SHOWING: translate("offers", "&Pause")} | take_over,
        ),
        Offer.SHOWING_PAUSED: (
            translate("offers", "The coach waits."),
            {Command.TOGGLE_SHOWING: translate("offers", "G&o on")} | take_over,
        ),
    }[offer]
