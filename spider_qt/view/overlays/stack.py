"""Which widgets lie on the table and under it. Each follows from the state, but the warning."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QBoxLayout

from spider_qt.signals import SignalOf
from spider_qt.values.notices import Event, Notice
from spider_qt.values.table.commands import Request
from spider_qt.values.table.state import IN_PLAY, Mode, Offer, TableState, offer_for
from spider_qt.view.style import px
from spider_qt.view.table.view import TableView
from spider_qt.view.text import messages
from spider_qt.view.widgets.event_hook import EventHook

from .banner import Banner

if TYPE_CHECKING:
    from spider_qt.view.panels.panel import Panel

# These three share one height, so that the cards stay as they are between them.
_TEACHING = (Mode.REVIEW, Mode.LESSON, Mode.RETRY)
_TEACHING_HEIGHTS = 150, 0.3, 190  # the least, the share of the window, the most


class Overlays(QObject):
    requested = SignalOf[Request]()

    def __init__(self, view: TableView, state: TableState, below: QBoxLayout) -> None:
        super().__init__(view)
        self._view, self._state, self._below = view, state, below
        self._warning: Banner | None = None
        self._panel: tuple[Hashable, Panel] | None = None
        self._celebrated = False
        view.celebrated.connect(self._after_celebration)
        view.resized.connect(self._fit_panel)

    def show_state(self, state: TableState) -> None:
        before, self._state = self._state, state
        if (
            _won(state) and not _won(before) and before.mode in IN_PLAY
        ):  # not again after its review
            self._celebrated = False
            self._view.celebrate()
        self._show_panel()

    def retranslate(self) -> None:
        """The next state builds it anew."""
        self._remove_panel()

    def tell(self, notice: Notice) -> None:
        """Trouble stays on the table until it is over, or acknowledged."""
        if notice.event is Event.SAVING_AGAIN:
            self._remove_warning()
            self._view.say(messages.notice(notice))
        elif notice.event in (Event.SEEKING_DAILY, Event.DAILY_READY):
            self.say(messages.notice(notice))
        else:
            self.warn(messages.notice(notice))

    def say(self, text: str) -> None:
        """A note on the table would lie under the score sheet."""
        if self._panel and _won(self._state):
            self._panel[1].note(text)
        else:
            self._view.say(text)

    def warn(self, text: str) -> None:
        """One that has not been acknowledged stays, with the new one after it."""
        earlier = self._warning.accessibleName() if self._warning else ""
        self._remove_warning()
        text = earlier if text in earlier else f"{earlier[-400:]}\n\n{text}".strip()
        self._warning = Banner(self._view, text, self._remove_warning)

    def _after_celebration(self) -> None:
        self._celebrated = True
        self._show_panel()

    def _show_panel(self) -> None:
        state = self._state
        key = None if _won(state) and not self._celebrated else _panel_key(state)
        if self._panel and self._panel[0] != key:
            self._remove_panel()
        if self._panel:
            self._panel[1].show_state(state)
        elif key:
            panel = self._new_panel(state)
            self._panel = key, panel
            panel.requested.connect(self.requested)
            if _stands_on_bar(state):
                panel.setParent(self._view)
                panel.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
                EventHook(panel, {QEvent.Type.LayoutRequest: self._fit_panel})
                for button in panel.buttons.values():  # a click leaves the keys with the table
                    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            elif not panel.parent():
                self._below.addWidget(panel)
            self._fit_panel()
            panel.show()
            panel.show_state(state)
            if panel.focusProxy():
                panel.setFocus()

    def _new_panel(self, state: TableState) -> "Panel":
        """The panels are not loaded for the first frame, and in mid-game only the offers."""
        if offer_for(state):
            from spider_qt.view.panels import offers

            return offers.panel_for(state)
        from spider_qt.view.panels import lessons, puzzles, replays, results, review

        if state.ending:
            if _won(state):
                return results.ScoreSheet(self._view, state.ending, state)
            return results.ResultPanel(state.ending, state)
        by_mode: dict[Mode, Callable[[], Panel]] = {
            Mode.REPLAY: replays.ReplayPanel,
            Mode.REVIEW: partial(review.ReviewPanel, self._view),
            Mode.LESSON: lessons.LessonPanel,
            Mode.RETRY: lessons.RetryPanel,
            Mode.PUZZLE: partial(puzzles.PuzzlePanel, self._view),
        }
        return by_mode[state.mode]()

    def _fit_panel(self) -> None:
        if self._panel and _stands_on_bar(self._state):
            self._view.stand_on_bar(self._panel[1])
        elif self._panel and self._state.mode in _TEACHING:
            least, share, most = _TEACHING_HEIGHTS
            wanted = max(least, min(round(share * self._view.window().height()), px(most)))
            self._panel[1].setFixedHeight(max(wanted, self._panel[1].minimumSizeHint().height()))

    def _remove_warning(self) -> None:
        if self._warning:
            self._warning.withdraw()
            self._warning = None

    def _remove_panel(self) -> None:
        if self._panel:
            panel, self._panel = self._panel[1], None
            self._view.setFocus()
            panel.withdraw()
            self._view.stand_on_bar(None)


def _won(state: TableState) -> bool:
    return state.mode is Mode.ENDED and state.snapshot.position.won


def _stands_on_bar(state: TableState) -> bool:
    """Within a game, and at its end, the cards keep their size and the bar its place."""
    return bool(offer_for(state) or (state.ending and not _won(state)))


def _rivals_name(state: TableState) -> str | None:
    return state.info.rival.name if state.info and state.info.rival else None


def _panel_key(state: TableState) -> Hashable:
    """A panel stays for as long as this does."""
    if state.ending and not state.paused:
        return state.mode, state.ending.result.uid, state.ending.duel is None, _rivals_name(state)
    if state.playback or state.lesson or state.puzzle:
        return state.mode
    offer = offer_for(state)
    if offer is Offer.DUEL and state.info:
        return offer, state.info.uid, state.info.practice, _rivals_name(state)
    return offer
