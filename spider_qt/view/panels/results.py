"""How a game ends: a win on the table, any other end on the bar, where it covers no card."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QVBoxLayout, QWidget

from spider_qt.values.table.commands import Command
from spider_qt.values.table.endings import Ending
from spider_qt.values.table.state import Mode, TableState
from spider_qt.view.language import translate
from spider_qt.view.style import px
from spider_qt.view.table.view import BODY_WIDTH, TableView
from spider_qt.view.text import endings, words
from spider_qt.view.widgets.announcer import announce
from spider_qt.view.widgets.basics import Role, label
from spider_qt.view.widgets.boxes import STRETCH, row

from .more import MoreButton
from .panel import Panel
from .scores import DuelGraph, duel_table, score_lines

_WIDE_SHEET = 580
_LEAST_FOR_SENTENCE = 400
_MARGIN = 6  # between the sheet and the table's edge


class _Result(Panel):
    """Built anew when a duel's figures arrive."""

    def __init__(self, name: str, state: TableState) -> None:
        super().__init__(name)
        # A new game would give up the one that waits.
        waits = state.aside and state.aside.began and not state.aside.is_duel
        onward = Command.OTHER_GAME if waits else Command.NEXT_GAME
        text = translate("win", "&Back to your game") if waits else translate("win", "&New game")
        self._ways_on = (
            self.button(Command.REVIEW, translate("win", "&Review")),
            self.button(Command.AGAIN, translate("win", "Same cards &again")),
            self.button(onward, text, "primary"),
        )
        self._extras = {
            Command.WATCH_RIVAL: translate("win", "&Watch the rival"),
            Command.WATCH_PAR: translate("win", "&Shortest win"),
            Command.COPY_CHALLENGE: translate("win", "Send your result ba&ck")
            if state.info and state.info.answers_friend
            else translate("win", "&Challenge a friend"),
        }


class ScoreSheet(_Result):
    """The body of the spider that the runs grow into."""

    def __init__(self, view: TableView, ending: Ending, state: TableState) -> None:
        super().__init__("score-sheet", state)
        self._view = view
        self.setParent(view)
        self.setProperty("role", "overlay")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.rows.setContentsMargins(px(18), px(12), px(18), px(14))
        self.rows.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        won = ending.result.won and ending.result.own
        title = translate("win", "You won!") if won else translate("win", "Solved")
        score = words.number(ending.result.score)
        verdicts = [endings.lead(ending.duel)] if ending.duel else []
        verdicts.append(endings.meaning(ending))
        pleasure, sums = QVBoxLayout(), QVBoxLayout()
        pleasure.setSpacing(0)
        pleasure.addStretch()
        pleasure.addWidget(_centred(title, "heading"))
        pleasure.addWidget(_centred(score, "display", "good", name="total"))
        pleasure.addWidget(_centred(endings.points_in(ending), "muted"))
        pleasure.addSpacing(px(8))
        for text, role in verdicts:
            pleasure.addWidget(
                _centred(text, role, "" if role == "muted" or ending.duel else "large")
            )
        pleasure.addStretch()
        sums.addWidget(duel_table(ending.duel) if ending.duel else score_lines(ending))
        self._graph = DuelGraph(ending.duel) if ending.duel else None
        if self._graph:
            sums.addWidget(self._graph)
        self._halves = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._halves.addLayout(pleasure, 1)
        self._halves.addLayout(sums, 1)
        self.rows.addLayout(self._halves)
        links = (self.button(command, text, "link") for command, text in self._extras.items())
        self.add_row(STRETCH, *links, STRETCH)
        self.buttons[Command.WATCH_RIVAL].setVisible(ending.duel is not None)
        self.add_row(*self._ways_on)
        said = title, f"{score} {endings.points_in(ending)}.", *(text for text, _role in verdicts)
        self.setAccessibleName(" ".join(said))
        self.setFocusProxy(self._ways_on[-1])
        view.resized.connect(self._place)
        announce(view, self.accessibleName())

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        self._place()

    def note(self, text: str) -> None:
        super().note(text)
        self._note.show()
        self._place()

    def _place(self) -> None:
        """One half above the other, or in a low window side by side, at last without the graph."""
        view, ways = self._view, QBoxLayout.Direction
        for direction, spacing, least, with_graph in (
            (ways.TopToBottom, 10, BODY_WIDTH, True),
            (ways.LeftToRight, 24, _WIDE_SHEET, True),
            (ways.LeftToRight, 24, _WIDE_SHEET, False),
        ):
            self._halves.setDirection(direction)
            self._halves.setSpacing(px(spacing))
            if self._graph:
                self._graph.setVisible(with_graph)
            self.rows.invalidate()
            width = max(px(least), self.minimumSizeHint().width())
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
        outcome = endings.duel_outcome(ending.duel) if ending.duel else endings.achieved(state)
        note = label(outcome, "" if ending.duel else "muted", wrap=True)
        self._more = MoreButton(self, self._extras)
        self.add_row(label(title, "heading"), (note, 1), self._more, spacing=16)
        self._turning_point = label(wrap=True, name="finding")
        self._undo = self.button(Command.UNDO, translate("offers", "&Undo"))
        self._ways = row(STRETCH, self._undo, *self._ways_on, spacing=8)
        self._ways.setAlignment(Qt.AlignmentFlag.AlignBottom)  # however long the sentence grows
        self._foot = row((self._turning_point, 1), self._ways, spacing=6)
        self.rows.addLayout(self._foot)
        self.setFocusProxy(self.buttons[Command.REVIEW])
        self.setAccessibleName(f"{title}. {outcome}")
        announce(self, self.accessibleName())

    def show_state(self, state: TableState) -> None:
        super().show_state(state)
        assert state.ending
        self._undo.setVisible(self._undo.isEnabled() and state.snapshot.can_undo)
        self._more.show_state(state)
        text = endings.turning_point(state.ending.review, state.ending.result.suits)
        if state.ending.review:
            self.say(self._turning_point, text)
        else:
            self._turning_point.setText(text)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """The sentence beside the buttons, or in a narrow window above them."""
        narrow = self.width() - self._ways.sizeHint().width() < px(_LEAST_FOR_SENTENCE)
        ways = QBoxLayout.Direction
        self._foot.setDirection(ways.TopToBottom if narrow else ways.LeftToRight)


def _centred(text: str, *roles: Role, name: str = "") -> QWidget:
    line = label(text, wrap=True, name=name)
    line.setProperty("role", " ".join(filter(None, roles)))
    line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return line
