"""The review of a game: how the chance to win went, how much of that was luck, and lessons."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from operator import attrgetter

from spider_qt.engine import Record
from spider_qt.engine.moves import MoveKind
from spider_qt.values.reviews import Lesson, Review

from .mistakes import MistakeFinder, StretchLoss
from .played_game import PlayedGame, Stretch
from .points import point_lessons

_LESSONS = 3
_LEAST_LOSS = 0.03  # of chance: anything less is within the error of the model
_LEAST_LOSS_IN_WIN = 0.15
_MOST_CHANCES = 1000
_MOST_OPEN_STRETCHES = 10  # those that show no card; only many undos make more
_MOST_MISTAKES = 5  # that are searched for a lesson


def reviews(record: Record) -> Iterator[Review]:
    """First the graph alone, then the whole. Raises `RecordError` for an illegal move."""
    game = PlayedGame(record)
    graph = _graph(game)
    yield graph

    stretches = list(game.stretches())
    finder = MistakeFinder(game)
    mistakes = [finder.weigh(stretch) for stretch in _worth_weighing(stretches)]
    in_chance = _chance_lessons(finder, mistakes, _LEAST_LOSS_IN_WIN if game.won else _LEAST_LOSS)
    in_points = point_lessons(game, stretches) if game.won or game.suits == 1 else []
    first = [lesson for lesson in in_points if game.won and lesson.points_lost]
    lessons = _apart([*first, *in_chance, *in_points])
    taught = sum(lesson.chance_lost for lesson in lessons)
    skill = 0.0 - max(taught, sum(mistake.loss for mistake in mistakes))
    luck = graph.chances[-1] - graph.chances[0] - skill
    yield replace(graph, luck=luck, skill=skill, lessons=lessons, finished=True)


def _graph(game: PlayedGame) -> Review:
    moves, positions = game.record.moves, game.positions
    # In a very long game the chance is worked out at intervals, and holds in between.
    interval = 1 + len(moves) // _MOST_CHANCES
    always = {len(moves), *(step + 1 for step in game.showing.intersection(game.kept))}
    chances: list[float] = []
    for steps, position in enumerate(positions):
        is_due = steps % interval == 0 or steps in always
        chances.append(game.chance(position) if is_due else chances[-1])
    runs = [len(position.foundations) for position in positions]
    return Review(
        tuple(chances),
        deals=tuple(step + 1 for step in game.kept if moves[step].kind is MoveKind.DEAL),
        runs=tuple(step + 1 for step in game.kept if runs[step + 1] > runs[step]),
        won=game.won,
        finished=False,
    )


def _worth_weighing(stretches: Sequence[Stretch]) -> list[Stretch]:
    closed = [stretch for stretch in stretches if stretch.line.shows_card]
    others = [stretch for stretch in stretches if not stretch.line.shows_card]
    return closed + others[-_MOST_OPEN_STRETCHES:]


def _chance_lessons(
    finder: MistakeFinder, mistakes: Iterable[StretchLoss], least_loss: float
) -> list[Lesson]:
    lessons: list[Lesson] = []
    for mistake in sorted(mistakes, key=attrgetter("gain"), reverse=True)[:_MOST_MISTAKES]:
        if sum(lesson.chance_lost >= mistake.gain for lesson in lessons) >= _LESSONS:
            break
        if mistake.gain >= least_loss and (lesson := finder.lesson(mistake, least_loss)):
            lessons.append(lesson)
    return sorted(lessons, key=attrgetter("chance_lost"), reverse=True)


def _apart(lessons: Iterable[Lesson]) -> tuple[Lesson, ...]:
    """The first few that share no step."""
    chosen: list[Lesson] = []
    for lesson in lessons:
        if all(lesson.until <= other.at or other.until <= lesson.at for other in chosen):
            chosen.append(lesson)
        if len(chosen) == _LESSONS:
            break
    return tuple(chosen)
