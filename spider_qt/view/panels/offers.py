"""Offers that would hide long columns if they lay on the table."""

from spider_qt.values.table.commands import Command
from spider_qt.values.table.state import Offer, TableState, offer_for
from spider_qt.view.language import translate
from spider_qt.view.widgets.basics import label

from .panel import Panel


class StuckPanel(Panel):
    def __init__(self) -> None:
        super().__init__(Offer.NO_USEFUL_MOVES)
        text = label(wrap=True)
        self.add_row(
            text,
            self.button(Command.UNDO, translate("offers", "&Undo")),
            self.button(Command.GIVE_UP, translate("offers", "G&ive up")),
            self.button(Command.DECLINE, translate("offers", "&Play on"), "primary"),
            stretch=text,
        )
        self.say(
            text, translate("offers", "No useful moves: none leads to a new card, a run or a deal.")
        )

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        self.buttons[Command.UNDO].setVisible(state.snapshot.can_undo)


class ShowingPanel(Panel):
    def __init__(self) -> None:
        super().__init__(Offer.SHOWING)
        self._text = label(role="section")
        toggle = self.button(Command.TOGGLE_SHOWING, "", "primary")
        self.add_row(
            self._text,
            None,
            toggle,
            self.button(Command.STOP_SHOWING, translate("offers", "&Take over")),
        )

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        text, toggle = translate("offers", "The coach is playing."), translate("offers", "&Pause")
        if offer_for(state) is Offer.SHOWING_PAUSED:
            text, toggle = translate("offers", "The coach waits."), translate("offers", "G&o on")
        self.say(self._text, text)
        self.buttons[Command.TOGGLE_SHOWING].setText(toggle)
