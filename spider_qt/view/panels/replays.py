"""The controls under the table while a game is watched."""

from PySide6.QtWidgets import QPushButton

from spider_qt.values.table.commands import Command, Seek
from spider_qt.values.table.state import Playback, TableState
from spider_qt.view.language import translate
from spider_qt.view.text import words
from spider_qt.view.widgets.basics import button, fit_captions, label

from .panel import Panel
from .timeline import Timeline


class PlaybackPanel(Panel):
    """Has the two buttons that step, for its subclasses to place."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.step_back = self._stepper(Command.STEP_BACK, "‹", translate("replay", "One step back"))
        self.step_on = self._stepper(Command.STEP_ON, "›", translate("replay", "One step on"))

    def seek(self, step: int) -> None:
        self.requested.emit(Seek(step))

    def _stepper(self, command: Command, arrow: str, meaning: str) -> QPushButton:
        widget = button(command, arrow, lambda: self.requested.emit(command))
        widget.setProperty("role", "narrow")
        widget.setAccessibleName(meaning)
        widget.setToolTip(meaning)
        widget.setAutoRepeat(True)
        return widget


class ReplayPanel(PlaybackPanel):
    def __init__(self) -> None:
        super().__init__("replay-bar")
        self._timeline, self._counter = Timeline(), label(role="muted")
        self._timeline.valueChanged.connect(self.seek)
        self._play = self.button(Command.TOGGLE_REPLAY, "")
        self._captions = translate("replay", "&Play"), translate("replay", "&Pause")
        fit_captions(self._play, *self._captions)
        self.add_row(self.step_back, self._play, self.step_on, (self._timeline, 1), self._counter)
        text = label(
            translate("replay", "You are watching a replay. Your own game waits, untouched."),
            wrap=True,
        )
        self.add_row(
            (text, 1),
            self.button(Command.REVIEW, translate("win", "&Review")),
            self.button(Command.PLAY_ON, translate("replay", "Play &on from here")),
            self.button(Command.LEAVE, translate("replay", "&Back to my game"), "primary"),
        )
        self.setFocusProxy(self._timeline)

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        assert state.playback
        self._play.setText(self._captions[state.playback.playing])
        self._timeline.show_playback(state.playback)
        self._counter.setText(step_counter(state.playback))
        widest = step_counter(state.playback._replace(step=10 * state.playback.last))
        self._counter.setMinimumWidth(self.fontMetrics().horizontalAdvance(widest))


def step_counter(playback: Playback) -> str:
    text = translate("replay", "Move {step} of {total}")
    return text.format(step=words.number(playback.step), total=words.number(playback.last))
