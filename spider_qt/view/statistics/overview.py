"""The first page: four large figures, the lesser ones, and a chart."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import Qt

from spider_qt.engine.rules import RULE_SETS
from spider_qt.values.counting import is_scored
from spider_qt.values.games import Result
from spider_qt.values.statistics import Totals, select
from spider_qt.view.language import translate
from spider_qt.view.style import px
from spider_qt.view.text import words
from spider_qt.view.text.words import or_dash
from spider_qt.view.widgets.basics import label, set_role
from spider_qt.view.widgets.boxes import column, row
from spider_qt.view.widgets.controls import Choice

from .chart import Chart
from .page import Page, panel
from .series import Series, scores, win_rate

_LARGE = ("played", "won", "win-rate", "best-score")


class Overview(Page):
    def __init__(self) -> None:
        super().__init__()
        self._figures = {
            name: (label(role="section", name=name), label(role="muted"))
            for name in _figures(Totals.of(()))
        }
        tiles, lesser = row(spacing=8), panel()
        lines = column(filling=lesser, spacing=0)
        lines.setContentsMargins(px(16), px(8), px(16), px(8))
        for name, (figure, caption) in self._figures.items():
            if name in _LARGE:
                set_role(figure, "heading", "good")
                for part in (figure, caption):
                    part.setAlignment(Qt.AlignmentFlag.AlignCenter)
                tiles.addWidget(tile := panel(), 1)
                box = column(figure, caption, spacing=0, filling=tile)
                box.setContentsMargins(px(4), px(8), px(4), px(8))
            else:
                lines.addLayout(row((caption, 1), figure, spacing=16), 1)
        self._chart = Chart("chart")
        self._series: dict[object, Series] = {}
        subjects = {
            "scores": translate("charts", "Scores"),
            "win-rate": translate("charts", "Win rate"),
        }
        self._subject = Choice("chart", subjects, "scores")
        self._subject.setAccessibleName(translate("charts", "The chart shows"))
        self._subject.chosen.connect(self._plot)
        self._chart.add_control(self._subject)
        self.rows.addLayout(tiles)
        self.rows.addLayout(row(lesser, (self._chart, 1), spacing=8), 1)

    def show_results(self, selected: Sequence[Result], everything: Sequence[Result]) -> None:
        games = [result for result in selected if not result.practice]
        self.set_empty(not games)
        if not games:
            return
        # Each rule set scores on its own scale, so scores are averaged over the one played most.
        scored = list(filter(is_scored, games))
        rule_sets = Counter([game.rules for game in reversed(scored or games)])
        [(rules, _count)] = rule_sets.most_common(1)
        scored = select(scored, rules, None)
        figures = _figures(Totals.of(games))
        if len(rule_sets) > 1 and scored:
            text = translate("totals", "Average, {rules}").format(rules=words.rules(rules))
            figures["average-score"] = (
                text,
                words.number(sum([game.score for game in scored]) / len(scored)),
            )
        for name, (figure, caption) in self._figures.items():
            text, value = figures[name]
            caption.setText(text)
            figure.setText(value)
            figure.setAccessibleName(f"{text}: {value}")
        for part in self._figures["no-joker"]:
            part.setVisible(any(RULE_SETS[game.rules].has_joker for game in games))
        self._series = {"scores": scores(scored, rules), "win-rate": win_rate(games)}
        both = all(series.points for series in self._series.values())
        self._subject.setVisible(both)
        self._plot(self._subject.value if both else "win-rate")

    def _plot(self, subject: object) -> None:
        self._chart.plot(self._series[subject])


def _figures(totals: Totals) -> dict[str, tuple[str, str]]:
    return {
        "played": (translate("totals", "Played"), or_dash(totals.played)),
        "won": (translate("totals", "Won"), or_dash(totals.won)),
        "win-rate": (translate("totals", "Win rate"), or_dash(totals.win_rate, words.percent)),
        "streak": (translate("totals", "Current streak"), or_dash(totals.streak)),
        "best-streak": (translate("totals", "Best streak"), or_dash(totals.best_streak)),
        "time-played": (translate("totals", "Time played"), words.long_duration(totals.seconds)),
        "best-score": (translate("totals", "Best score"), or_dash(totals.best_score)),
        "average-score": (translate("totals", "Average score"), or_dash(totals.average_score)),
        "fastest-win": (
            translate("totals", "Fastest win"),
            or_dash(totals.fastest_win, words.duration),
        ),
        "fewest-moves": (translate("totals", "Fewest moves"), or_dash(totals.fewest_moves)),
        "no-joker": (translate("totals", "Wins without joker"), or_dash(totals.wins_without_joker)),
    }
