"""Offers that stand on the game bar. Lying on the table, they would hide long columns."""

from spider_qt.values.table.commands import Command
from spider_qt.values.table.state import Mode, Offer, TableState, offer_for
from spider_qt.view.language import translate
from spider_qt.view.text import endings, hints
from spider_qt.view.widgets.basics import fit_captions, label

from .panel import Panel


def panel_for(state: TableState) -> Panel:
    offer, play_on = offer_for(state), {Command.DECLINE: translate("offers", "&Play on")}
    if offer is Offer.SHOWING:
        return ShowingPanel()
    if offer is Offer.DUEL and state.info:
        text = endings.duel_begins(state.info, state.aside)
        choices = {Command.DECLINE: translate("offers", "&Let’s go")}
        return OfferPanel(offer, text, choices, Command.DECLINE)
    if offer is Offer.CAN_FINISH:
        text = translate("offers", "Almost there! The rest is only tidying up.")
        choices = {Command.FINISH: translate("offers", "&Finish for me")}
        return OfferPanel(offer, text, play_on | choices, Command.FINISH)
    text = translate("offers", "The coach has no hint here, but there may still be a way.")
    if offer is Offer.NO_USEFUL_MOVES:
        text = translate("offers", "No useful move is left: none leads to a new card or a run.")
    ways_out = {
        Command.UNDO: translate("offers", "&Undo"),
        Command.REVIEW: translate("win", "&Review"),
        Command.NEXT_GAME: translate("win", "&New game"),
    }
    return OfferPanel(offer or Offer.NO_HINT, text, play_on | ways_out, Command.NEXT_GAME)


class OfferPanel(Panel):
    def __init__(
        self, offer: Offer, text: str, choices: dict[Command, str], advised: Command
    ) -> None:
        super().__init__(offer)
        line = label(wrap=True)
        buttons = (
            self.button(command, caption, "primary" if command is advised else "")
            for command, caption in choices.items()
        )
        self.add_row((line, 1), *buttons)
        self.setAccessibleName(text)
        self.say(line, text)

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        if undo := self.buttons.get(Command.UNDO):
            undo.setEnabled(state.snapshot.can_undo)


class ShowingPanel(Panel):
    def __init__(self) -> None:
        super().__init__(Offer.SHOWING)
        self._text = label(wrap=True)
        self._text.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._captions = translate("offers", "&Pause"), translate("offers", "G&o on")
        toggle = self.button(Command.TOGGLE_SHOWING, "", "primary")
        self.add_row(
            (self._text, 1),
            self.button(Command.STEP_ON, translate("offers", "&Next move")),
            toggle,
            self.button(Command.STOP_SHOWING, translate("offers", "&Take over")),
        )
        fit_captions(toggle, *self._captions)

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        playing = translate("offers", "The coach is playing. Pause to see what a move is for.")
        hint = state.advice.hint
        self.say(self._text, hints.hint(hint, state.snapshot) if hint else playing)
        paused = state.mode is Mode.SHOWING_PAUSED
        self.buttons[Command.TOGGLE_SHOWING].setText(self._captions[paused])
