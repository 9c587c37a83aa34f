"""The first page: the totals, and two charts."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QLabel

from spider_qt.engine.rules import RULE_SETS
from spider_qt.values.counting import is_scored
from spider_qt.values.games import Result
from spider_qt.values.statistics import Totals, select
from spider_qt.view.language import translate
from spider_qt.view.text import words
from spider_qt.view.text.words import or_dash
from spider_qt.view.widgets.basics import label
from spider_qt.view.widgets.boxes import column, row

from .chart import Chart
from .page import Page, panel
from .series import scores, win_rate

_PER_ROW = 6


class Overview(Page):
    def __init__(self) -> None:
        super().__init__()
        frame = panel()
        grid = QGridLayout(frame)
        grid.setContentsMargins(18, 8, 18, 10)
        grid.setVerticalSpacing(4)
        self._tiles: dict[str, tuple[QLabel, QLabel]] = {}
        for index, name in enumerate(_figures(Totals.of(()))):
            figure, caption = label(role="figure", name=name), label(role="muted")
            grid.addLayout(column(figure, caption, spacing=0), *divmod(index, _PER_ROW))
            grid.setColumnStretch(index % _PER_ROW, 1)
            self._tiles[name] = figure, caption
        self.rows.addWidget(frame)
        self._scores, self._win_rate = Chart("score-chart"), Chart("win-rate-chart")
        self.rows.addLayout(row((self._scores, 1), (self._win_rate, 1)), 1)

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
        for name, (figure, caption) in self._tiles.items():
            text, value = figures[name]
            caption.setText(text)
            figure.setText(value)
            figure.setAccessibleName(f"{text}: {value}")
        for part in self._tiles["no-joker"]:
            part.setVisible(any(RULE_SETS[game.rules].has_joker for game in games))
        self._scores.plot(scores(scored, rules))
        self._win_rate.plot(win_rate(games))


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
