"""A friend's answer beside the player's own game on that deal."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from spider_qt.values.table.commands import FaceRival
from spider_qt.values.table.endings import DuelResult, ScoreTrace
from spider_qt.view.language import translate
from spider_qt.view.panels.scores import DuelGraph
from spider_qt.view.style import px
from spider_qt.view.text import endings, words
from spider_qt.view.widgets.basics import Tone, label, set_role
from spider_qt.view.widgets.boxes import column, row

from .base import BaseDialog


class AnswerDialog(BaseDialog):
    def __init__(self, parent: QWidget, duel: DuelResult) -> None:
        rival, mine, theirs, _lead = duel
        assert rival.record
        game = translate("answer", "You have both played deal {number} ({kind}).")
        kind = words.kind(rival.record.rules, rival.record.suits)
        title = translate("answer", "The answer is in")
        super().__init__(
            parent, "answer-dialog", title, game.format(number=rival.record.deal, kind=kind)
        )
        verdict = endings.lead(duel)[0]
        self.body.addWidget(label(verdict, "title", wrap=True))
        sides = (
            _side("mine", translate("duel", "You"), mine, "good"),
            _side("theirs", words.rival(rival), theirs, "gold"),
        )
        self.body.addLayout(row(*((side, 1) for side in sides), spacing=8))
        self.body.addWidget(DuelGraph(duel), 1)
        said = [verdict, *(side.accessibleName() for side in sides)]
        self.setAccessibleDescription(". ".join(said))
        for name, text, watch in (
            ("watch-answer", translate("answer", "&Watch that game"), True),
            ("rematch", translate("answer", "&Practise against it"), False),
        ):
            self.add_button(
                name, text, partial(self.close_with, FaceRival(rival, watch)), left=True
            )
        self.add_close_button().setFocus()
        self.widen_to(600)


def _side(name: str, who: str, game: ScoreTrace, tone: Tone) -> QFrame:
    """Points decide only between two wins, so a game that was not won shows how far it got."""
    won, score, runs, cards = game.progress
    if won:
        figure, unit = words.number(score), translate("answer", "points, and won")
        detail = translate("win", "%n move(s) in {time}", None, game.steps)
        detail = detail.format(time=words.duration(game.times[-1]))
    else:
        figure, unit = words.number(runs), translate("answer", "of 8 runs, and not won")
        detail = translate("win", "%n card(s) turned up", None, cards)
    lines = label(who, wrap=True), label(figure), label(unit), label(detail, "muted")
    set_role(lines[0], "title", tone)
    set_role(lines[1], "display")
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    frame = QFrame()
    frame.setObjectName(name)
    frame.setProperty("role", "panel")
    frame.setAccessibleName(f"{who}: {figure} {unit}, {detail}")
    column(*lines, spacing=0, filling=frame).setContentsMargins(px(8), px(8), px(8), px(8))
    return frame
