"""The panels of a lesson: watching its two lines, and trying it again."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel

from spider_qt.values.reviews import Judgement
from spider_qt.values.table.commands import Command, ShowLesson, ShowLine, enabled_commands
from spider_qt.values.table.state import Help, OpenLesson, TableState
from spider_qt.view.language import translate
from spider_qt.view.text import explanations, lessons
from spider_qt.view.widgets.basics import button, label
from spider_qt.view.widgets.controls import Choice

from .panel import Panel
from .replays import PlaybackPanel


class _Explanation(QLabel):
    """The coach's words, in larger type where the panel has room for it."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.setObjectName("finding")
        self.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        panel.rows.addWidget(self, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() > 1100 and self.height() > 65
        self.setProperty("role", "large" if roomy else "")
        self.style().polish(self)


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
        self.add_row(self._title, self._count, None, self._next, back)
        self._why = _Explanation(self)
        captions = {
            False: translate("lesson", "&Your line"),
            True: translate("lesson", "B&etter line"),
        }
        self._lines = Choice("line", captions, False)
        self._lines.chosen.connect(lambda better: self.requested.emit(ShowLine(bool(better))))
        retry = self.button(Command.TRY_AGAIN, translate("lesson", "&Try it again"), "primary")
        self._move = label(role="muted", wrap=True)
        self.add_row(self._lines, *self.steppers, self._move, retry, stretch=self._move)
        self.setFocusProxy(self._lines)

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        assert state.lesson
        record, lesson, self._number, count, *_retry = state.lesson
        self._title.setText(lessons.title(lesson.kind))
        text = translate("lesson", "Lesson {number} of {count}, at move {step}")
        self._count.setText(text.format(number=self._number, count=count, step=lesson.at + 1))
        self._next.setVisible(count > 1)
        self._lines.show_value(state.line.advised)
        self.say(self._why, lessons.lesson(lesson, record))
        coming = [explanations.move(move, state.snapshot.position) for move in state.line.moves[:1]]
        self.say(self._move, "".join(coming))


class RetryPanel(Panel):
    def __init__(self) -> None:
        super().__init__("retry-panel")
        self._title = label(role="title")
        self.add_row(self._title, None, self.button(Command.LEAVE, translate("lesson", "&Back")))
        self._text = _Explanation(self)
        afresh = self.button(Command.TRY_AGAIN, translate("lesson", "From the &start"))
        self._number = 0
        self._next = button(
            "next-lesson",
            translate("lesson", "&Next lesson"),
            lambda: self.requested.emit(ShowLesson(self._number)),
            primary=True,
        )
        self.add_row(self.button(Command.HINT, ""), afresh, None, self._next)
        for widget in self.buttons.values():  # a click leaves the keys with the table
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        assert state.lesson
        self._number, solved = state.lesson.number, state.lesson.judgement is Judgement.AS_GOOD
        self._next.setVisible(solved and ShowLesson in enabled_commands(state))
        self.buttons[Command.HINT].setVisible(not solved)
        titles = {
            Judgement.OPEN: (translate("lesson", "Find a better way"), "title"),
            Judgement.AS_GOOD: (translate("lesson", "Yes, that is as good!"), "good title"),
            Judgement.WORSE: (translate("lesson", "Not yet: there is better"), "bad title"),
        }
        title, role = titles[state.lesson.judgement]
        self._title.setProperty("role", role)
        self._title.style().polish(self._title)
        self.say(self._title, title)
        self.say(self._text, _advice(state.lesson))
        nudge, answer = (
            translate("lesson", "Give me a &nudge"),
            translate("lesson", "Show the &answer"),
        )
        self.buttons[Command.HINT].setText(answer if state.lesson.help else nudge)


def _advice(shown: OpenLesson) -> str:
    record, lesson = shown.record, shown.lesson
    if shown.judgement is Judgement.AS_GOOD:
        return translate(
            "lesson", "Your way keeps as much as the coach’s, and more than in your game."
        )
    if shown.judgement is Judgement.WORSE:
        return translate(
            "lesson", "That gives away more than it needs to. Start again, or ask for help."
        )
    if shown.help is Help.ANSWER:
        text = translate(
            "lesson", "Play the moves that are drawn on the table. In your game: {why}"
        )
        return text.format(why=lessons.lesson(lesson, record))
    if shown.help is Help.NUDGE:
        return lessons.nudge(lesson)
    return translate(
        "lesson",
        "This position is from your game. Play on, and the coach tells you whether your way is as "
        "good as its own. Nothing here is counted.",
    )
