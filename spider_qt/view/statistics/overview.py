"""The first page: the totals, and two charts."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout

from spider_qt.values.games import Result
from spider_qt.values.statistics import Totals
from spider_qt.view.language import translate
from spider_qt.view.text import words
from spider_qt.view.widgets.basics import label

from .chart import Chart
from .page import Page, panel
from .series import scores, win_rate

_PER_ROW = 6


class Overview(Page):
    def __init__(self) -> None:
        super().__init__()
        frame = panel()
        grid = QGridLayout(frame)
        grid.setContentsMargins(18, 12, 18, 14)
        grid.setVerticalSpacing(10)
        self._figures: list[QLabel] = []
        for index, (name, (caption, _value)) in enumerate(_figures(Totals.of(())).items()):
            figure, tile = label(role="figure"), QVBoxLayout()
            figure.setObjectName(name)
            tile.setSpacing(0)
            grid.addLayout(tile, *divmod(index, _PER_ROW))
            grid.setColumnStretch(index % _PER_ROW, 1)
            tile.addWidget(figure)
            tile.addWidget(label(caption, "muted"))
            self._figures.append(figure)
        self.rows.addWidget(frame)
        self._scores, self._win_rate = Chart("score-chart"), Chart("win-rate-chart")
        charts = QHBoxLayout()
        self.rows.addLayout(charts, 1)
        charts.addWidget(self._scores, 1)
        charts.addWidget(self._win_rate, 1)

    def show_results(self, selected: Sequence[Result], everything: Sequence[Result]) -> None:
        games = [result for result in selected if not result.practice]
        self.set_empty(not games)
        if not games:
            return
        figures = _figures(Totals.of(games)).values()
        for figure, (caption, value) in zip(self._figures, figures, strict=True):
            figure.setText(value)
            figure.setAccessibleName(f"{caption}: {value}")
        self._scores.plot(scores(games))
        self._win_rate.plot(win_rate(games))


def _figures(totals: Totals) -> dict[str, tuple[str, str]]:
    def shown(value: float | None, form: Callable[..., str] = words.number) -> str:
        return "–" if value is None else form(value)

    return {
        "played": (translate("totals", "Played"), shown(totals.played)),
        "won": (translate("totals", "Won"), shown(totals.won)),
        "win-rate": (translate("totals", "Win rate"), shown(totals.win_rate, words.percent)),
        "streak": (translate("totals", "Current streak"), shown(totals.streak)),
        "best-streak": (translate("totals", "Best streak"), shown(totals.best_streak)),
        "time-played": (translate("totals", "Time played"), words.long_duration(totals.seconds)),
        "best-score": (translate("totals", "Best score"), shown(totals.best_score)),
        "average-score": (translate("totals", "Average score"), shown(totals.average_score)),
        "fastest-win": (
            translate("totals", "Fastest win"),
            shown(totals.fastest_win, words.duration),
        ),
        "fewest-moves": (translate("totals", "Fewest moves"), shown(totals.fewest_moves)),
        "no-joker": (translate("totals", "Wins without joker"), shown(totals.wins_without_joker)),
    }
