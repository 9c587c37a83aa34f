"""How a game ends: a win on the table, any other end below it, where it covers no card."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QPushButton, QVBoxLayout, QWidget

from spider_qt.values.table.commands import Command, enabled_commands
from spider_qt.values.table.endings import Ending
from spider_qt.values.table.state import Mode, TableState
from spider_qt.view.language import translate
from spider_qt.view.table.view import BODY_WIDTH, TableView
from spider_qt.view.text import endings, words
from spider_qt.view.widgets.announcer import announce
from spider_qt.view.widgets.basics import Role, label

from .panel import Panel
from .scores import DuelGraph, score_lines

_MARGIN = 6  # between the sheet and the table's edge


class _Result(Panel):
    """Built anew when a duel's figures arrive. Only par is filled in later."""

    def __init__(self, name: str, state: TableState) -> None:
        super().__init__(name)
        # A new game would give up the one that waits.
        waits = state.aside and state.aside.began and not state.aside.is_duel
        onward = Command.OTHER_GAME if waits else Command.NEXT_GAME
        text = translate("win", "&Back to your game") if waits else translate("win", "&New game")
        self._effort = label(role="muted")
        self._ways_on = (
            self.button(Command.REVIEW, translate("win", "&Review")),
            self.button(Command.AGAIN, translate("win", "&Again")),
            self.button(onward, text, "primary"),
        )
        self._links: tuple[QPushButton, ...] = (
            self.button(Command.WATCH_RIVAL, translate("win", "&Watch the rival"), "link"),
            self.button(Command.WATCH_PAR, translate("win", "Watch &par"), "link"),
            self.button(Command.COPY_CHALLENGE, translate("win", "&Challenge a friend"), "link"),
        )
        self.buttons[Command.AGAIN].setToolTip(
            translate("win", "The same deal, with this score to beat")
        )
        self.buttons[Command.WATCH_PAR].setToolTip(
            translate("win", "The shortest win that the coach finds")
        )

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        assert state.ending
        self._effort.setText(endings.effort(state.ending))
        self.buttons[Command.WATCH_RIVAL].setVisible(Command.WATCH_RIVAL in enabled_commands(state))


class ScoreSheet(_Result):
    """The body of the spider that the runs grow into."""

    def __init__(self, view: TableView, ending: Ending, state: TableState) -> None:
        super().__init__("score-sheet", state)
        self._view = view
        self.setParent(view)
        self.setProperty("role", "overlay")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.rows.setContentsMargins(20, 12, 20, 14)
        self.rows.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        won = ending.result.won and ending.result.own
        title = translate("win", "You won!") if won else translate("win", "Solved")
        self.rows.addWidget(_centred(title, "heading"))
        self.rows.addWidget(self._effort, 0, Qt.AlignmentFlag.AlignHCenter)
        self._halves, notes = QBoxLayout(QBoxLayout.Direction.TopToBottom), QVBoxLayout()
        self.rows.addLayout(self._halves)
        self._halves.addWidget(score_lines(ending, across=False))
        self._halves.addLayout(notes)
        verdicts = endings.standing(ending)
        if ending.duel:
            verdicts.insert(0, endings.lead(ending.duel))
            notes.addWidget(DuelGraph(ending.duel), 9)
        for text, role in verdicts:
            notes.addWidget(_centred(text, role))
        self.add_row(None, *self._links, None)
        self.add_row(*self._ways_on)
        score = f"{translate('win', 'Score')} {words.number(ending.result.score)}."
        self.setAccessibleName(" ".join([title, score, *(text for text, _role in verdicts)]))
        self.setFocusProxy(self._ways_on[-1])
        view.resized.connect(self._place)
        view.announce(self.accessibleName())

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        self._place()

    def note(self, text: str) -> None:
        super().note(text)
        self._note.show()
        self._place()

    def _place(self) -> None:
        """One half above the other, or in a low window side by side."""
        view, ways = self._view, QBoxLayout.Direction
        for direction, spacing, least in (
            (ways.TopToBottom, 8, BODY_WIDTH),
            (ways.LeftToRight, 24, 640),
        ):
            self._halves.setDirection(direction)
            self._halves.setSpacing(spacing)
            self._halves.setStretch(0, 2 * (direction is ways.LeftToRight))
            self._halves.setStretch(1, 3 * (direction is ways.LeftToRight))
            self.rows.invalidate()
            width = max(least, self.minimumSizeHint().width())
            self.resize(width, self.heightForWidth(width))
            if self.height() + 2 * _MARGIN <= view.felt_height():
                break
        top = max(_MARGIN, (view.felt_height() - self.height()) // 2)
        self.move((view.width() - self.width()) // 2, top)


class ResultPanel(_Result):
    def __init__(self, ending: Ending, state: TableState) -> None:
        super().__init__("result", state)
        given_up = state.mode is Mode.ENDED
        title = translate("win", "Game over") if given_up else translate("win", "No moves left")
        figures, text = QHBoxLayout(), QVBoxLayout()
        self.rows.addLayout(figures)
        figures.setSpacing(18)
        figures.addLayout(text, 1)
        text.setSpacing(2)
        text.addWidget(label(title, "title"))
        text.addWidget(self._effort)
        figures.addWidget(score_lines(ending, across=True))
        if ending.duel:
            text.addWidget(label(*endings.lead(ending.duel), wrap=True))
        self._undo = self.button(Command.UNDO, translate("offers", "&Undo"))
        self.add_row(*self._links, None, self._undo, *self._ways_on)
        self.setFocusProxy(self.buttons[Command.REVIEW])
        score = f"{translate('win', 'Score')} {words.number(ending.result.score)}"
        self.setAccessibleName(f"{title}. {score}")
        announce(self, self.accessibleName())

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        self._undo.setVisible(self._undo.isEnabled() and state.snapshot.can_undo)


def _centred(text: str, role: Role) -> QWidget:
    line = label(text, role, wrap=True)
    line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return line
