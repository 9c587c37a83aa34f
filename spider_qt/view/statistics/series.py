"""The numbers behind the charts, and the words that stand in for them."""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from spider_qt.values.games import Result
from spider_qt.values.habits import Habits
from spider_qt.values.rating import Rating
from spider_qt.view.language import translate
from spider_qt.view.text import words

# With more games than this, each point stands for several in a row.
_MOST_POINTS = 160
_FEWEST_GAMES = 5  # a line through fewer would show nothing but chance
_TREND_GAMES, _WIN_RATE_GAMES = 10, 20


class Point(NamedTuple):
    day: date
    line: float
    dot: float | None
    filled: bool
    tip: str


class Series(NamedTuple):
    title: str
    legend: str
    summary: str  # the chart's text equivalent
    points: list[Point]
    axis_text: Callable[[float], str]
    top: float | None = None  # None: whatever the points need
    bottom: float = 0


def scores(games: Sequence[Result], rules: str) -> Series:
    """Of games by one rule set, since each has its own scale."""
    window = _window(games, _TREND_GAMES)
    values = [game.score for game in games]
    points = []
    for first, end in _stretches(len(games)):
        stretch, day = games[first:end], date.fromisoformat(games[end - 1].day)
        mean, trend = _mean(values, end, end - first), _trend(values, end, window)
        if len(stretch) > 1:
            tip = translate("charts", "{day}: {count} games, {score} points on average")
        elif stretch[0].won:
            tip = translate("charts", "{day}: won with {score} points")
        else:
            tip = translate("charts", "{day}: lost with {score} points")
        tip = tip.format(
            day=words.day(day), count=words.number(len(stretch)), score=words.number(mean)
        )
        points.append(Point(day, trend, mean, len(stretch) > 1 or stretch[0].won, tip))
    legend = translate("charts", "The line is your recent average")
    title = translate("charts", "Scores, {rules}").format(rules=words.rules(rules))
    summary = _summary(points, words.number) if points else ""
    return Series(title, legend, summary, points, words.number)


def win_rate(games: Sequence[Result]) -> Series:
    window = _window(games, _WIN_RATE_GAMES)
    wins = [game.won for game in games]
    points = []
    for _first, end in _stretches(len(games)):
        day, rate = date.fromisoformat(games[end - 1].day), _trend(wins, end, window)
        tip = translate("charts", "{day}: {rate} won")
        tip = tip.format(day=words.day(day), rate=words.percent(rate))
        points.append(Point(day, rate, None, True, tip))
    legend = translate("charts", "The line is your recent average")
    title = translate("charts", "Win rate")
    missing = _FEWEST_GAMES - len(games)
    waiting = translate("charts", "%n more game(s), and your progress shows here.", None, missing)
    summary = _summary(points, words.percent) if points else waiting
    return Series(title, legend, summary, points, words.percent, top=1)


def skill_lost(habits: Habits) -> Series:
    form: Callable[[float], str]
    if habits.in_points():
        title, form = translate("charts", "Points given away"), words.number
        values = [float(analysis.points_lost) for _result, analysis in habits.games]
        tip = translate("charts", "{day}: {lost} points given away")
    else:
        title, form = translate("charts", "Chance given away"), _hundredths
        values = [100 * analysis.chance_lost for _result, analysis in habits.games]
        tip = translate("charts", "{day}: {lost} of the chance to win given away")
    points = []
    for end, (result, _analysis) in enumerate(
        habits.games if len(values) >= _FEWEST_GAMES else (), 1
    ):
        day, lost = date.fromisoformat(result.day), values[end - 1]
        text = tip.format(day=words.day(day), lost=form(lost))
        points.append(Point(day, _trend(values, end, _TREND_GAMES), lost, result.won, text))
    legend = translate("charts", "In each game. The lower, the better.")
    waiting = translate("charts", "After a few games, this shows how cleanly you play.")
    return Series(title, legend, _summary(points, form) if points else waiting, points, form)


def puzzle_rating(history: Sequence[tuple[date, Rating]]) -> Series:
    points = []
    for _first, end in _stretches(len(history)):
        day, rating = history[end - 1]
        tip = f"{words.day(day)}: {words.number(rating.value)}"
        points.append(Point(day, rating.value, None, True, tip))
    legend = translate("charts", "After each puzzle. The higher, the better.")
    waiting = translate("charts", "After a few puzzles, this shows how your rating grows.")
    summary = _summary(points, words.number) if points else waiting
    bottom = min((point.line for point in points), default=0) // 100 * 100
    return Series(
        translate("charts", "Rating"), legend, summary, points, words.number, None, bottom
    )


def _hundredths(value: float) -> str:
    return words.percent(value / 100)


def _window(games: Sequence[Result], least: int) -> int:
    """A long history is averaged more widely, or its line would be noise."""
    return least * max(1, round(len(games) / _MOST_POINTS))


def _mean(values: Sequence[float], end: int, window: int) -> float:
    return sum(values[max(0, end - window) : end]) / min(end, window)


def _trend(values: Sequence[float], end: int, window: int) -> float:
    """It starts level: the first game alone is no average."""
    return _mean(values, max(end, _FEWEST_GAMES), window)


def _stretches(count: int) -> list[tuple[int, int]]:
    if count < _FEWEST_GAMES:
        return []
    points = min(count, _MOST_POINTS)
    return list(pairwise(index * count // points for index in range(points + 1)))


def _summary(points: Sequence[Point], form: Callable[[float], str]) -> str:
    line = [point.line for point in points]
    return translate(
        "charts",
        "From {first} on {first_day} to {last} on {last_day}; lowest {low}, highest {high}.",
    ).format(
        first=form(line[0]),
        first_day=words.day(points[0].day),
        last=form(line[-1]),
        last_day=words.day(points[-1].day),
        low=form(min(line)),
        high=form(max(line)),
    )
