"""The controls of a review: what it found, its graph and its lessons."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout

from spider_qt.values.advice import Verdict
from spider_qt.values.reviews import Review, SecondOpinion
from spider_qt.values.table.commands import Command, ShowLesson
from spider_qt.values.table.state import Playback, TableState
from spider_qt.view.language import translate
from spider_qt.view.table.view import TableView
from spider_qt.view.text import lessons, words
from spider_qt.view.widgets.basics import button, label

from .board import MoveBoard
from .graph import ReviewGraph
from .replays import PlaybackPanel, step_counter

_LESSONS = 3
_WIDE = 1000  # pixels, from which there is room for more than the essentials


class ReviewPanel(PlaybackPanel):
    def __init__(self, view: TableView) -> None:
        super().__init__("review-panel")
        self._board = MoveBoard(view)
        self._board.requested.connect(self.requested)
        self._finding = label(wrap=True)
        self._finding.setObjectName("finding")
        self._finding.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        back, _play, on = self.steppers
        self.buttons.pop(Command.TOGGLE_REPLAY).deleteLater()
        self._how = self.button(Command.STEP_ON, translate("review", "Show me &how"))
        self._return = self.button(Command.BACK_TO_GAME, translate("review", "&Back to the game"))
        self._next = self.button(Command.NEXT_MISTAKE, translate("review", "&Next mistake"))
        close = self.button(Command.LEAVE, translate("review", "&Close"), "primary")
        row = self._finding, self._how, self._return, self._next, back, on, close
        self.add_row(*row, stretch=self._finding)

        self._graph = ReviewGraph()
        self._graph.valueChanged.connect(self.seek)
        self._graph.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._lessons = [
            button(f"lesson-{n + 1}", "", partial(self.requested.emit, ShowLesson(n)))
            for n in range(_LESSONS)
        ]
        self._find_at = 0
        self._find = button(
            "best-find", translate("review", "★  Your best &find"), lambda: self.seek(self._find_at)
        )
        side, middle = QVBoxLayout(), QHBoxLayout()
        side.setSpacing(3)
        for widget in (*self._lessons, self._find):
            widget.setProperty("role", "find" if widget is self._find else "lesson")
            widget.setFixedWidth(self.fontMetrics().averageCharWidth() * 26)
            widget.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
            side.addWidget(widget, 9)
        side.addStretch()
        middle.setSpacing(10)
        middle.addWidget(self._graph, 1)
        middle.addLayout(side)
        self.rows.addLayout(middle, 1)

        # The graph's own top line has room on the right.
        self._counter = label(role="muted")
        self._opinion = self.button(Command.SECOND_OPINION, "", "link")
        play_on = self.button(Command.PLAY_ON, translate("replay", "Play &on from here"), "link")
        corner = QHBoxLayout(self._graph)
        corner.setContentsMargins(0, 0, 10, 0)
        corner.setSpacing(16)
        corner.addStretch()
        for part in (self._opinion, play_on, self._counter):
            part.setFixedHeight(17)
            part.setStyleSheet(f"font-size: {self.font().pointSizeF() * 0.85:.1f}pt; padding: 0")
            corner.addWidget(part, 0, Qt.AlignmentFlag.AlignTop)
        self.setFocusProxy(view)  # for cards to be moved by key, too

    def show_state(self, state: TableState) -> None:
        self.enable_buttons(state)
        assert state.playback
        playback, review = state.playback, state.playback.review or Review()
        self._board.show_state(state)
        self._graph.show_playback(playback)
        self._counter.setText(
            " · ".join(filter(None, (step_counter(playback), _value(review, playback.step))))
        )
        self._graph.setAccessibleDescription(self._counter.text())
        for index, widget in enumerate(self._lessons):
            widget.setVisible(index < len(review.lessons))
            if index < len(review.lessons):
                widget.setText(f"&{index + 1}  {lessons.title(review.lessons[index].kind)}")
        self._find.setVisible(review.best_find is not None)
        self._find_at = review.best_find.at if review.best_find else 0
        at_the_end = playback.step == playback.last
        self._how.setVisible(bool(review.way_on) and at_the_end and not state.snapshot.position.won)
        self._how.setText(
            translate("review", "Next &move")
            if playback.tried
            else translate("review", "Show me &how")
        )
        self._return.setVisible(playback.tried > 0)
        self._next.setVisible(not playback.tried and self._how.isHidden())
        opinion = playback.second_opinion
        self._opinion.setVisible(
            not review.won and review.finished and (self.width() > _WIDE or bool(opinion))
        )
        self._opinion.setText(_second_opinion(opinion, playback.last))
        self.say(self._finding, _finding(review, playback))

    def withdraw(self) -> None:
        self._board.hide()
        self._board.deleteLater()
        super().withdraw()


def _value(review: Review, step: int) -> str:
    if step >= len(review.chances):
        return ""
    if review.in_points:
        return words.number(review.expected_scores[step])
    return words.percent(review.chances[step])


def _finding(review: Review, playback: Playback) -> str:
    if playback.tried:
        board = playback.board
        text = translate(
            "review", "Your own line, which changes nothing. Esc goes back to the game."
        )
        if board and review.in_points:
            value = translate("review", "Expected score: {points}.").format(
                points=words.number(board.expected)
            )
            return f"{value} {text}"
        if board:
            value = translate("review", "Chance to win: {chance}.").format(
                chance=words.percent(board.chance)
            )
            return f"{value} {text}"
        return text
    if not review.finished:
        return translate("review", "Going through the game…")
    if not review.chances:
        return translate("review", "The coach could not go through this game.")
    if (find := review.best_find) and find.at <= playback.step <= find.until:
        return lessons.praise(find)
    return lessons.summary(review)


def _second_opinion(opinion: SecondOpinion | None, last: int) -> str:
    if opinion is None:
        return translate("review", "With every card seen…")
    point = opinion.turning_point
    if point is None and opinion.finished:
        return translate("review", "With every card seen: no win found")
    if point is None:
        return words.verdict(None)
    if point == last:
        return translate("review", "With every card seen: winnable to the end")
    if opinion.verdicts[point + 1] is Verdict.UNWINNABLE:
        text = translate("review", "With every card seen: lost by move {step}")
    else:
        text = translate("review", "With every card seen: look at move {step}")
    return text.format(step=words.number(point + 1))
