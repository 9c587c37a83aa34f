"""Offers that stand on the game bar. Lying on the table, they would hide long columns."""

from spider_qt.values.table.commands import Command
from spider_qt.values.table.state import Offer, TableState, offer_for
from spider_qt.view.language import translate
from spider_qt.view.text import hints
from spider_qt.view.widgets.basics import label

from .panel import Panel


class StuckPanel(Panel):
    """The ways out, when no move can help or the coach knows of none."""

    def __init__(self, offer: Offer) -> None:
        super().__init__(offer)
        text = label(wrap=True)
        self.add_row(
            text,
            self.button(Command.UNDO, translate("offers", "&Undo")),
            self.button(Command.REVIEW, translate("win", "&Review")),
            self.button(Command.NEXT_GAME, translate("win", "&New game"), "primary"),
            self.button(Command.DECLINE, translate("offers", "&Play on"), "link"),
            stretch=text,
        )
        certain = translate("offers", "No useful move is left: none leads to a new card or a run.")
        unsure = translate("offers", "The coach has no hint here, but there may still be a way.")
        self.say(text, certain if offer is Offer.NO_USEFUL_MOVES else unsure)

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        self.buttons[Command.UNDO].setEnabled(state.snapshot.can_undo)


class ShowingPanel(Panel):
    def __init__(self) -> None:
        super().__init__(Offer.SHOWING)
        self._text = label(wrap=True)
        self._text.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._captions = translate("offers", "&Pause"), translate("offers", "G&o on")
        toggle = self.button(Command.TOGGLE_SHOWING, "", "primary")
        self.add_row(
            self._text,
            self.button(Command.STEP_ON, translate("offers", "&Next move")),
            toggle,
            self.button(Command.STOP_SHOWING, translate("offers", "&Take over")),
            stretch=self._text,
        )
        for caption in self._captions:  # so that its neighbour stays where it is
            toggle.setText(caption)
            toggle.setMinimumWidth(max(toggle.minimumWidth(), toggle.sizeHint().width()))

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        playing = translate("offers", "The coach is playing. Pause to see what a move is for.")
        hint = state.advice.hint
        self.say(self._text, hints.hint(hint, state.snapshot) if hint else playing)
        paused = offer_for(state) is Offer.SHOWING_PAUSED
        self.buttons[Command.TOGGLE_SHOWING].setText(self._captions[paused])
