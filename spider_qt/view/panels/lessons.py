"""The panels of a lesson: watching its two lines, and trying it again."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel

from spider_qt.values.reviews import LessonKind
from spider_qt.values.table.commands import Command, ShowLesson, ShowLine, enabled_commands
from spider_qt.values.table.state import Series, TableState, Way
from spider_qt.view.language import translate
from spider_qt.view.style import px
from spider_qt.view.text import lessons, puzzles
from spider_qt.view.widgets.basics import button, label, set_role
from spider_qt.view.widgets.boxes import STRETCH

from .panel import Panel
from .replays import PlaybackPanel

_WIDE = 880  # enough to name the next move beside the buttons


class _Explanation(QLabel):
    """The coach's words, in larger type where the panel has room for it."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.setObjectName("finding")
        self.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        panel.rows.addWidget(self, 1)

    def setText(self, text: str) -> None:
        super().setText(text)
        self._choose_type()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._choose_type()

    def _choose_type(self) -> None:
        roomy = self.height() > px(60)
        set_role(self, "large" if roomy else "")
        if roomy and self.heightForWidth(self.width()) > self.height():
            set_role(self, "")


class LessonPanel(PlaybackPanel):
    def __init__(self) -> None:
        super().__init__("lesson-panel")
        self._number = 0
        self._title, self._count = label(role="title"), label(role="muted")
        self._next = button(
            "next-lesson",
            translate("lesson", "&Next lesson"),
            lambda: self.requested.emit(ShowLesson(self._number)),
        )
        back = self.button(Command.LEAVE, translate("lesson", "&Back to the graph"))
        self.add_row(self._title, self._count, STRETCH, self._next, back)
        self._why = _Explanation(self)
        captions = {
            Way.PLAYED: "",
            Way.BETTER: translate("lesson", "The b&etter way"),
            Way.WHOLE_PLAN: translate("lesson", "&Whole plan"),
        }
        self._ways = {
            way: button(
                f"way-{way.name.lower()}", text, partial(self.requested.emit, ShowLine(way))
            )
            for way, text in captions.items()
        }
        for widget in self._ways.values():
            widget.setCheckable(True)
        retry = self.button(Command.TRY_AGAIN, translate("lesson", "&Try it yourself"), "primary")
        self._move = label(role="muted", wrap=True)
        self.add_row(
            self.step_back, self.step_on, *self._ways.values(), (self._move, 9), STRETCH, retry
        )
        self.setFocusProxy(self._ways[Way.BETTER])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._move.setVisible(self.width() >= px(_WIDE))

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        assert state.lesson
        lesson, count = state.lesson.lesson, state.lesson.among
        self._number = state.lesson.number
        self._title.setText(lessons.title(lesson.kind))
        text = translate("lesson", "Lesson {number} of {count}, at move {step}")
        self._count.setText(text.format(number=self._number, count=count, step=lesson.at + 1))
        self._next.setVisible(self._number < count)
        for way, widget in self._ways.items():
            widget.setChecked(way is state.lesson.way)
        self._ways[Way.BETTER].setVisible(lesson.kind is not LessonKind.LONG_THINK)
        self._ways[Way.WHOLE_PLAN].setVisible(len(lesson.whole_plan) > len(lesson.shown))
        one, several = translate("lesson", "&Your move"), translate("lesson", "&Your moves")
        self._ways[Way.PLAYED].setText(several if lesson.until - lesson.at > 1 else one)
        self.buttons[Command.TRY_AGAIN].setVisible(bool(lesson.plan))
        self.say(self._why, lessons.lesson(state.lesson))
        self.say(
            self._move, "".join(lessons.move(move, state.snapshot) for move in state.line.moves[:1])
        )


class RetryPanel(Panel):
    def __init__(self) -> None:
        super().__init__("retry-panel")
        self._title = label(role="title")
        self._place = label(role="muted")
        leave = self.button(Command.LEAVE, translate("lesson", "&Back"))
        self.add_row(self._title, STRETCH, self._place, leave)
        self._text = _Explanation(self)
        afresh = self.button(Command.TRY_AGAIN, translate("lesson", "From the &start"))
        self._number = 0
        self._next = button(
            "next-lesson",
            translate("lesson", "&Next lesson"),
            lambda: self.requested.emit(ShowLesson(self._number)),
            primary=True,
        )
        self._goal = self.button(Command.SHOW_GOAL, translate("lesson", "Show the &goal"))
        self._goal.setCheckable(True)
        self._onward = self.button(Command.NEXT_EXERCISE, "")
        self.add_row(
            self._goal, self.button(Command.HINT, ""), afresh, STRETCH, self._next, self._onward
        )
        for widget in self.buttons.values():  # a click leaves the keys with the table
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        assert state.lesson
        shown, enabled = state.lesson, enabled_commands(state)
        self._number, (solved, flaw) = shown.number, shown.judgement
        self._next.setVisible(solved and ShowLesson in enabled)
        self._show_series(state.series, solved)
        last = solved and self._next.isHidden() and not state.series
        set_role(self.buttons[Command.LEAVE], "primary" if last else "")
        self.buttons[Command.HINT].setVisible(not solved)
        self._goal.setVisible(Command.SHOW_GOAL in enabled and not solved)
        self._goal.setChecked(shown.shows_goal)
        title, role = translate("lesson", "Find a better way"), "title"
        if solved:
            title, role = translate("lesson", "Yes, well found!"), "good title"
        elif flaw:
            title, role = translate("lesson", "Not quite"), "bad title"
        set_role(self._title, role)
        self.say(self._title, title)
        self.say(self._text, lessons.advice(shown))
        nudge = translate("lesson", "Give me a &nudge")
        answer = translate("lesson", "Show the &answer")
        self.buttons[Command.HINT].setText(answer if shown.help else nudge)

    def _show_series(self, series: Series | None, solved: bool) -> None:
        self._place.setText(puzzles.place(series))
        self._onward.setVisible(series is not None)
        self._onward.setText(puzzles.onward(series, solved=solved))
        set_role(self._onward, "primary" if solved else "")
        if series and solved:
            self._onward.setFocus()
