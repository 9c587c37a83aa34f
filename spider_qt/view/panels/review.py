"""The controls of a review: what it found, its graph and its lessons."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from spider_qt.texts import review_texts
from spider_qt.values.advice import Verdict
from spider_qt.values.reviews import MOST_LESSONS, Review, SecondOpinion
from spider_qt.values.table.commands import Command, ShowLesson, enabled_commands
from spider_qt.values.table.state import Playback, TableState
from spider_qt.view.language import translate
from spider_qt.view.style import px
from spider_qt.view.table.view import TableView
from spider_qt.view.text import lessons, words
from spider_qt.view.widgets.basics import button, label
from spider_qt.view.widgets.boxes import STRETCH, column, row

from .board import MoveBoard
from .graph import ReviewGraph
from .more import MoreButton
from .replays import PlaybackPanel, step_counter
from .timeline import INSET

_SIDE, _ONWARD = 180, 135  # widths


class ReviewPanel(PlaybackPanel):
    def __init__(self, view: TableView) -> None:
        super().__init__("review-panel")
        self._board = MoveBoard(view)
        self._board.requested.connect(self.requested)
        self._finding = label(wrap=True, name="finding")
        # One button in one place, for whichever leads on from here.
        self._leads_on = Command.NEXT_MISTAKE
        self._onward = button("onward", "", lambda: self.requested.emit(self._leads_on))
        close = self.button(Command.LEAVE, translate("review", "&Close"), "primary")
        self.add_row((self._finding, 1), self._onward, self.step_back, self.step_on, close)

        self._graph = ReviewGraph()
        self._graph.valueChanged.connect(self.seek)
        self._graph.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._lessons = [
            button(f"lesson-{n + 1}", "", partial(self.requested.emit, ShowLesson(n)))
            for n in range(MOST_LESSONS)
        ]
        self._find_at = 0
        self._find = button(
            "best-find", translate("review", "★  Your best &find"), lambda: self.seek(self._find_at)
        )
        self._side = QWidget()
        side = column(spacing=2, filling=self._side)
        for widget in (*self._lessons, self._find):
            widget.setProperty("role", "find" if widget is self._find else "lesson")
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            side.addWidget(widget, 9)
        side.addStretch()
        self.rows.addLayout(row((self._graph, 1), self._side, spacing=10), 1)

        # The graph's own top line has room on the right.
        self._counter = label(role="muted")
        extras = {
            Command.PLAY_ON: translate("replay", "Play &on from here"),
            Command.SECOND_OPINION: translate(
                "review", "&Where was it lost? Look at the hidden cards"
            ),
        }
        self._more = MoreButton(self, extras)
        corner = row(STRETCH, spacing=14, filling=self._graph)
        corner.setContentsMargins(0, 0, INSET, 0)
        for part in (self._counter, self._more):
            corner.addWidget(part, 0, Qt.AlignmentFlag.AlignTop)
        self.setFocusProxy(view)  # for cards to be moved by key, too

    def resizeEvent(self, event: QResizeEvent) -> None:
        """No text makes the graph change its size."""
        self._finding.setFixedHeight(2 * self._finding.fontMetrics().lineSpacing())
        self._side.setFixedWidth(px(_SIDE))
        self._onward.setMinimumWidth(px(_ONWARD))

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        assert state.playback
        playback, review = state.playback, state.playback.review or Review()
        self._board.show_state(state)
        self._more.show_state(state)
        self._graph.show_playback(playback)
        place = translate("review", "The end")
        if playback.step < playback.last:  # the move that is about to be made
            place = step_counter(playback._replace(step=playback.step + 1))
        self._counter.setText(" · ".join(filter(None, (place, _value(review, playback.step)))))
        self._graph.setAccessibleDescription(self._counter.text())
        for index, widget in enumerate(self._lessons):
            widget.setVisible(index < len(review.lessons))
            if index < len(review.lessons):
                widget.setText(f"&{index + 1}  {lessons.title(review.lessons[index].kind)}")
        self._find.setVisible(review.best_find is not None)
        self._find_at = review.best_find.at if review.best_find else 0
        self._leads_on, text = _onward(review, playback, won=state.snapshot.position.won)
        self._onward.setText(text)
        self._onward.setEnabled(self._leads_on in enabled_commands(state))
        self.say(self._finding, _finding(review, playback))

    def withdraw(self) -> None:
        self._board.hide()
        self._board.deleteLater()
        super().withdraw()


def _onward(review: Review, playback: Playback, *, won: bool) -> tuple[Command, str]:
    if review.way_on and playback.step == playback.last and not won:
        begun, first = translate("review", "Next &move"), translate("review", "Show me &how")
        return Command.STEP_ON, begun if playback.tried else first
    if playback.tried:
        return Command.BACK_TO_GAME, translate("review", "&Back to the game")
    return Command.NEXT_MISTAKE, translate("review", "&Next mistake")


def _value(review: Review, step: int) -> str:
    if step >= len(review.chances):
        return ""
    if review.in_points:
        return words.number(review.expected_scores[step])
    return words.percent(review.chances[step])


def _finding(review: Review, playback: Playback) -> str:
    if playback.tried:
        board = playback.board
        text = translate("review", "You are only trying things out. Esc goes back to the game.")
        if not board:
            return text
        points = translate("review", "Expected score: {points}.")
        value = points if review.in_points else translate("review", "Chance to win: {chance}.")
        figures = {"points": words.number(board.expected), "chance": words.percent(board.chance)}
        return f"{value.format(**figures)} {text}"
    if opinion := playback.second_opinion:
        return _second_opinion(opinion, playback.last)
    if not review.finished:
        return translate("review", "Going through the game…")
    if not review.chances:
        return translate("review", "The coach could not go through this game.")
    if (find := review.best_find) and find.at <= playback.step <= find.until:
        return review_texts.praise(find, translate)
    return review_texts.summary(review, translate, words.number)


def _second_opinion(opinion: SecondOpinion, last: int) -> str:
    point = opinion.turning_point
    if not opinion.finished or point is None:
        none = translate("review", "Even with every card seen, no win was found.")
        return none if opinion.finished else translate("review", "Searching with every card seen…")
    if point == last:
        return translate("review", "With every card seen, the game could be won to its end.")
    if opinion.verdicts[point + 1] is Verdict.UNWINNABLE:
        text = translate("review", "With every card seen, the game was lost by move {step}.")
    else:
        text = translate("review", "With every card seen, a win was found up to move {step}.")
    return text.format(step=words.number(point + 1))
