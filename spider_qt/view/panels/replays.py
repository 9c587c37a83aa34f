"""The controls under the table while a game is watched or reviewed."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton

from spider_qt.values.advice import Verdict
from spider_qt.values.reviews import SecondOpinion
from spider_qt.values.table.commands import Command, Seek, ShowLesson
from spider_qt.values.table.state import Playback, TableState
from spider_qt.view.language import translate
from spider_qt.view.text import explanations, lessons, words
from spider_qt.view.widgets.basics import button, label

from .panel import Panel
from .timeline import ChanceGraph, Timeline

_LESSONS = 3


class PlaybackPanel(Panel):
    """Has the three buttons that step and play, for its subclasses to place."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._step = 0
        self._play = self.button(Command.TOGGLE_REPLAY, "")
        captions = translate("replay", "&Pause"), translate("replay", "&Play")
        self._play.setMinimumWidth(max(map(self.fontMetrics().horizontalAdvance, captions)) + 34)
        self.steppers = (
            self._stepper("replay-back", "‹", translate("replay", "One step back"), -1),
            self._play,
            self._stepper("replay-on", "›", translate("replay", "One step on"), 1),
        )

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        assert state.playback
        self._step, playing = state.playback.step, state.playback.playing
        self._play.setText(
            translate("replay", "&Pause") if playing else translate("replay", "&Play")
        )

    def seek(self, step: int) -> None:
        self.requested.emit(Seek(step))

    def _stepper(self, name: str, arrow: str, meaning: str, steps: int) -> QPushButton:
        widget = button(name, arrow, lambda: self.seek(self._step + steps))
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
        self.add_row(*self.steppers, self._timeline, self._counter, stretch=self._timeline)
        text = label(
            translate("replay", "You are watching a replay. Your own game waits, untouched."),
            wrap=True,
        )
        self.add_row(
            text,
            self.button(Command.REVIEW, translate("win", "&Review")),
            self.button(Command.PLAY_ON, translate("replay", "Play &on from here")),
            self.button(Command.LEAVE, translate("replay", "&Back to my game"), "primary"),
            stretch=text,
        )
        self.setFocusProxy(self._timeline)

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        assert state.playback
        self._timeline.show_playback(state.playback)
        self._counter.setText(_counter(state.playback))
        widest = _counter(state.playback._replace(step=10 * state.playback.last))
        self._counter.setMinimumWidth(self.fontMetrics().horizontalAdvance(widest))


class ReviewPanel(PlaybackPanel):
    def __init__(self) -> None:
        super().__init__("review-panel")
        self._finding, self._counter = label(wrap=True), label(role="muted")
        self._finding.setObjectName("finding")
        self._finding.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.add_row(
            self._finding,
            self.button(Command.PLAY_ON, translate("replay", "Play &on from here")),
            self.button(Command.LEAVE, translate("review", "&Close"), "primary"),
            stretch=self._finding,
        )
        self._graph = ChanceGraph()
        self._graph.valueChanged.connect(self.seek)
        self._graph.setMinimumHeight(62)
        self._graph.setSizePolicy(self.sizePolicy())
        self.rows.addWidget(self._graph, 1)
        self._lessons = [
            button(f"lesson-{n + 1}", "", partial(self.requested.emit, ShowLesson(n)))
            for n in range(_LESSONS)
        ]
        self._turning_point = 0
        self._opinion = button("second-opinion", "", lambda: self.seek(self._turning_point))
        self._opinion.setProperty("role", "link")
        for widget in self._lessons:
            widget.setProperty("role", "lesson")
        self.add_row(*self._lessons, None, *self.steppers)
        # The graph's own top line has room on the right.
        corner = QHBoxLayout(self._graph)
        corner.setContentsMargins(0, 0, 10, 0)
        corner.setSpacing(16)
        corner.addStretch()
        for part in (self._opinion, self._counter):
            part.setFixedHeight(17)
            part.setStyleSheet(f"font-size: {self.font().pointSizeF() * 0.85:.1f}pt; padding: 0")
            corner.addWidget(part, 0, Qt.AlignmentFlag.AlignTop)
        self.setFocusProxy(self._graph)

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        assert state.playback
        playback, review, opinion = (
            state.playback,
            state.playback.review,
            state.playback.second_opinion,
        )
        self._graph.show_playback(playback)
        counter = _counter(playback)
        if review and review.chances:
            counter += f" · {words.percent(review.chances[playback.step])}"
        self._counter.setText(counter)
        self._graph.setAccessibleDescription(counter)
        found = review.lessons if review else ()
        for index, widget in enumerate(self._lessons):
            widget.setVisible(index < len(found))
            if index < len(found):
                widget.setText(f"&{index + 1}  {lessons.title(found[index].kind)}")
        blame = _blame(opinion, playback.last) if opinion and not (review and review.won) else ""
        self._opinion.setVisible(bool(blame))
        self._opinion.setText(blame)
        self._turning_point = (opinion and opinion.turning_point) or 0
        self.say(self._finding, _finding(state, playback))


def _counter(playback: Playback) -> str:
    text = translate("replay", "Move {step} of {total}")
    return text.format(step=words.number(playback.step), total=words.number(playback.last))


def _blame(opinion: SecondOpinion, last: int) -> str:
    point = opinion.turning_point
    if point is None:
        return translate("review", "With every card seen: no win found") if opinion.finished else ""
    if point == last:
        return translate("review", "With every card seen: winnable to the end")
    if opinion.verdicts[point + 1] is Verdict.UNWINNABLE:
        text = translate("review", "With every card seen: lost by move {step}")
    else:
        text = translate("review", "With every card seen: look at move {step}")
    return text.format(step=words.number(point + 1))


def _finding(state: TableState, playback: Playback) -> str:
    review, position = playback.review, state.snapshot.position
    if state.line.moves:
        text = translate(
            "review",
            "Seeing every card, the last win is found here. Played: {played}. Wins: {winning}.",
        )
        played, winning = playback.record.moves[playback.step], state.line.moves[0]
        return text.format(
            played=explanations.move(played, position), winning=explanations.move(winning, position)
        )
    if review is None:
        return translate("review", "Going through the game…")
    if not review.chances:
        return translate("review", "The coach could not go through this game.")
    return lessons.summary(review)
