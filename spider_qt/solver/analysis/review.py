"""The review of a game: what each move cost, what the cards did, and what there is to learn."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from spider_qt.engine import Record
from spider_qt.engine.moves import MoveKind
from spider_qt.values.reviews import GRAVE_MISTAKE, LEAST_POINTS, MOST_LESSONS, Lesson, Review

from .costs import Mistake, Weighed, weigh
from .mistakes import best_find, is_plain, lesson_about
from .played_game import PlayedGame
from .points import Points
from .yardstick import BEYOND_DOUBT, Valued, Yardstick, exceeds

_MISTAKES_TRIED = 5
_LEAST_CHANCE = 0.05
_LEAST_CHANCE_IN_WIN = 0.1
_LEAST_SHARE = 0.1  # of the chance before the move
_WORTH_PLAYING_ON = 0.25


def reviews(record: Record) -> Iterator[Review]:
    """After each stretch the graph so far, then the lessons, and last the hints' game.

    Raises `RecordError`."""
    game = PlayedGame(record)
    yardstick = Yardstick(game.rules, game.suits)
    points = Points(game, yardstick) if game.rules.scoring.second else None
    review, weighed = _outline(game), list[Weighed]()
    chances, costs = list[float](), [0.0] * len(record.moves)
    for stretch in game.stretches():
        weighed.append(found := weigh(game, stretch, yardstick))
        # What was undone was taken back, so it costs nothing and the graph stays level.
        for step, value in zip(stretch.steps, found.values, strict=False):
            chances += [value] * (step + 1 - len(chances))
        for mistake in found.mistakes:
            costs[mistake.step] = mistake.cost
        if points:
            points.add(found)
        scores = tuple(points.expected) if points else ()
        yield replace(
            review, chances=(*chances,), costs=(*costs[: len(chances) - 1],), expected_scores=scores
        )

    if weighed and not weighed[-1].stretch.line.shows_card:
        end = Valued(weighed[-1].values[-1], weighed[-1].rest)
    else:
        end = yardstick.best(game.positions[-1], thorough=True)
    chances += [end.chance] * (len(game.positions) - len(chances))
    if points:
        moves_left = len(end.line) + points.pace.moves_after(end.line) if end.line else 0
        points.extend(len(record.moves), end.chance, moves_left)
    mistakes = [mistake for found in weighed for mistake in found.mistakes]
    lessons = _lessons(game, mistakes, yardstick, points)
    could_win = (
        end.line
        and (end.line.shows_card or end.line.end.won)
        and record.moves
        and end.chance >= _WORTH_PLAYING_ON
    )
    better = {mistake.step: mistake.better.moves[0] for mistake in mistakes}
    better |= {lesson.at: lesson.better[0] for lesson in lessons if lesson.chance_lost}
    review = replace(
        review,
        chances=tuple(chances),
        costs=tuple(costs),
        expected_scores=tuple(points.expected) if points else (),
        finished=True,
        lessons=lessons,
        better_moves=tuple(better.items()),
        best_find=best_find(weighed, lessons),
        way_on=end.line.moves if end.line and could_win else (),
    )
    yield review
    if points and review.in_points:
        yield replace(review, hints_game=points.hints_game())


def _outline(game: PlayedGame) -> Review:
    runs = [len(position.foundations) for position in game.positions]
    return Review(
        in_points=game.won and game.suits == 1 and game.rules.scoring.second > 0,
        won=game.won,
        deals=tuple(n + 1 for n in game.kept if game.record.moves[n].kind is MoveKind.DEAL),
        runs=tuple(n + 1 for n in game.kept if runs[n + 1] > runs[n]),
    )


def _lessons(
    game: PlayedGame, mistakes: list[Mistake], yardstick: Yardstick, points: Points | None
) -> tuple[Lesson, ...]:
    least = _LEAST_CHANCE_IN_WIN if game.won else _LEAST_CHANCE
    clear = [
        mistake
        for mistake in sorted(mistakes, key=lambda mistake: -mistake.cost)
        if mistake.cost >= max(least, _LEAST_SHARE * mistake.chance)
        and exceeds(mistake.chance, mistake.chance - mistake.cost, BEYOND_DOUBT)
    ]
    # A grave one gets a lesson even if the table does not show the reason plainly.
    made = (lesson_about(game, mistake, yardstick) for mistake in clear[:_MISTAKES_TRIED])
    lessons = list(
        islice((it for it in made if it.chance_lost >= GRAVE_MISTAKE or is_plain(it)), MOST_LESSONS)
    )
    if not (points and game.won):
        return tuple(lessons)
    # A risk to the win weighs as that share of the final score. A grave one always gets its place.
    lessons += [lesson for lesson in points.lessons() if lesson.points_lost >= LEAST_POINTS]
    grave = [lesson for lesson in lessons if lesson.chance_lost >= GRAVE_MISTAKE]

    def weight(lesson: Lesson) -> float:
        return lesson.points_lost + lesson.chance_lost * points.expected[-1]

    chosen = _apart([*grave, *sorted(lessons, key=weight, reverse=True)])
    return tuple(sorted(chosen, key=weight, reverse=True))


def _apart(lessons: Iterable[Lesson]) -> list[Lesson]:
    """The first few that share no step."""
    chosen: list[Lesson] = []
    for lesson in lessons:
        if all(lesson.until <= other.at or other.until <= lesson.at for other in chosen):
            chosen.append(lesson)
    return chosen[:MOST_LESSONS]
