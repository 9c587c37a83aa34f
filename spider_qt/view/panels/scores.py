"""A result's points: line by line, and in a duel beside the rival's and over time."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from spider_qt.engine.scoring import ScoreReason
from spider_qt.values.table.endings import DuelResult, Ending, ScoreTrace
from spider_qt.view.language import translate
from spider_qt.view.style import colours
from spider_qt.view.text import endings, words
from spider_qt.view.widgets.basics import Role, label

_Cell = tuple[str, Role]
_LONGEST_NAME = 90  # pixels


def score_lines(ending: Ending, *, across: bool) -> QWidget:
    """With `across`, each line is a column, which suits a low panel."""
    widget = QWidget()
    rows = _duel_rows(ending.duel, widget) if ending.duel else _own_rows(ending, short=across)
    grid = QGridLayout(widget)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(2)
    grid.setHorizontalSpacing(14)
    for number, row in enumerate(rows):
        for place, (text, role) in enumerate(row):
            is_caption = number == 0 and ending.duel if across else place == 0
            side = Qt.AlignmentFlag.AlignLeft if is_caption else Qt.AlignmentFlag.AlignRight
            cell = label(text, role or ("muted" if across and not place else ""))
            if row is rows[-1] and place == 1:
                cell.setObjectName("total")
            grid.addWidget(
                cell,
                *((place, number) if across else (number, place)),
                side | Qt.AlignmentFlag.AlignVCenter,
            )
    if not across:
        grid.setColumnStretch(0, 1)
    return widget


def _own_rows(ending: Ending, *, short: bool) -> list[list[_Cell]]:
    rows: list[list[_Cell]] = [
        [
            (endings.reason(line.reason) if short else endings.award(line), ""),
            (words.number(line.points), ""),
        ]
        for line in ending.sheet
    ]
    total: _Cell = words.number(ending.result.score), "section" if short else "figure"
    return [*rows, [(translate("win", "Score"), "section"), total]]


def _duel_rows(duel: DuelResult, widget: QWidget) -> list[list[_Cell]]:
    name = widget.fontMetrics().elidedText(
        words.rival(duel.rival), Qt.TextElideMode.ElideRight, _LONGEST_NAME
    )
    sheets = [
        {line.reason: line.points for line in trace.sheet} for trace in (duel.mine, duel.theirs)
    ]

    def row(caption: str, *texts: str, role: Role = "") -> list[_Cell]:
        return [(text, role) for text in (caption, *texts)]

    names: list[_Cell] = [("", ""), (translate("duel", "You"), "good"), (name, "gold")]
    both = duel.mine.progress, duel.theirs.progress
    if not duel.mine.progress.won:  # then the points decide nothing
        yes, no = translate("duel", "yes"), translate("duel", "no")
        return [
            names,
            row(translate("duel", "Finished"), *(yes if game.won else no for game in both)),
            row(translate("score", "Runs"), *(words.number(game.runs) for game in both)),
            row(translate("duel", "Cards turned"), *(words.number(g.cards_turned) for g in both)),
        ]
    return [
        names,
        *(
            row(
                endings.reason(reason),
                *(words.number(sheet[reason]) if reason in sheet else "–" for sheet in sheets),
            )
            for reason in ScoreReason
            if any(reason in sheet for sheet in sheets)
        ),
        row(
            translate("win", "Score"),
            words.number(duel.mine.scores[-1]),
            words.number(duel.theirs.scores[-1]),
            role="section",
        ),
    ]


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
        return QSize(240, 90)

    def paintEvent(self, event: QPaintEvent) -> None:
        _rival, mine, theirs, _lead = self._duel
        seconds, top = (
            max(1, mine.times[-1], theirs.times[-1]),
            max(1, *mine.scores, *theirs.scores),
        )
        area = QRectF(self.rect()).adjusted(7, 7, -7, -17)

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
            frame, bottom = area.adjusted(0, -4, 0, 15), Qt.AlignmentFlag.AlignBottom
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
