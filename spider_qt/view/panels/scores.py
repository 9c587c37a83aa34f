"""A result's points: line by line, and in a duel beside the rival's and over time."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QGuiApplication,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from spider_qt.engine.scoring import ScoreReason
from spider_qt.values.table.endings import DuelResult, Ending, ScoreTrace
from spider_qt.view.language import translate
from spider_qt.view.style import colours, px
from spider_qt.view.text import endings, words
from spider_qt.view.widgets.basics import Role, label

_Cell = tuple[str, Role]
_LONGEST_NAME = 90  # pixels


def score_lines(ending: Ending) -> QWidget:
    return _grid(
        [(endings.award(line), "muted"), (words.number(line.points), "")]
        for line in ending.sheet
        if line.points
    )


def duel_table(duel: DuelResult) -> QWidget:
    name = QFontMetrics(QGuiApplication.font()).elidedText(
        words.rival(duel.rival), Qt.TextElideMode.ElideRight, px(_LONGEST_NAME)
    )
    sheets = [{line.reason: line.points for line in it.sheet} for it in (duel.mine, duel.theirs)]
    rows: list[list[_Cell]] = [[("", ""), (translate("duel", "You"), "good"), (name, "gold")]]
    for reason in ScoreReason:
        mine, theirs = (words.number(it[reason]) if reason in it else "–" for it in sheets)
        if mine != theirs:
            rows.append([(endings.reason(reason), "muted"), (mine, ""), (theirs, "")])
    totals = (words.number(it.scores[-1]) for it in (duel.mine, duel.theirs))
    return _grid([*rows, [(text, "section") for text in (translate("win", "Score"), *totals)]])


def _grid(rows: Iterable[list[_Cell]]) -> QWidget:
    widget = QWidget()
    grid = QGridLayout(widget)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(px(1))
    grid.setHorizontalSpacing(px(14))
    grid.setColumnStretch(0, 1)
    grid.setAlignment(Qt.AlignmentFlag.AlignVCenter)
    for number, row in enumerate(rows):
        for place, cell in enumerate(row):
            side = Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft
            grid.addWidget(label(*cell), number, place, side)
    return widget


class DuelGraph(QWidget):
    """Both scores over the time played. The rival's line is dashed."""

    def __init__(self, duel: DuelResult) -> None:
        super().__init__()
        self._duel = duel
        self.setObjectName("duel-graph")
        self.setMinimumSize(130, 58)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(translate("duel", "Both scores over time"))

    def sizeHint(self) -> QSize:
        return QSize(px(240), px(70))

    def paintEvent(self, event: QPaintEvent) -> None:
        _rival, mine, theirs, _lead = self._duel
        seconds, top = (
            max(1, mine.times[-1], theirs.times[-1]),
            max(1, *mine.scores, *theirs.scores),
        )
        area = QRectF(self.rect()).adjusted(7, 7, -7, -px(17))

        def points(trace: ScoreTrace) -> list[QPointF]:
            steps = (*range(0, trace.steps, max(1, trace.steps // self.width())), trace.steps)
            shares = ((trace.times[step] / seconds, trace.scores[step] / top) for step in steps)
            return [
                area.bottomLeft() + QPointF(x * area.width(), -y * area.height()) for x, y in shares
            ]

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().panel))
            painter.drawRoundedRect(QRectF(self.rect()), 6, 6)
            font = painter.font()
            font.setPointSizeF(font.pointSizeF() * 0.8)
            painter.setFont(font)
            painter.setPen(QColor(colours().muted))
            frame, bottom = area.adjusted(0, -4, 0, px(15)), Qt.AlignmentFlag.AlignBottom
            painter.drawText(frame, Qt.AlignmentFlag.AlignTop, words.number(top))
            painter.drawText(frame, bottom, words.duration(0))
            painter.drawText(frame, bottom | Qt.AlignmentFlag.AlignRight, words.duration(seconds))
            for trace, colour, style in (
                (theirs, colours().gold, Qt.PenStyle.DashLine),
                (mine, colours().accent, Qt.PenStyle.SolidLine),
            ):
                line = points(trace)
                painter.setPen(QPen(QColor(colour), 2, style, j=Qt.PenJoinStyle.RoundJoin))
                painter.drawPolyline(QPolygonF(line))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colour))
                painter.drawEllipse(line[-1], 3.5, 3.5)
