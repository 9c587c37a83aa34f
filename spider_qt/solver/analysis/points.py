"""Lessons in points, for games in which the win was never the question."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from heapq import nlargest
from itertools import pairwise

from spider_qt.engine import Move
from spider_qt.engine.moves import COLUMNS, JOKER_CELL
from spider_qt.solver.search.deadline import Deadline, OutOfTimeError
from spider_qt.values.reviews import Lesson, LessonKind

from .lines import MoveLine, common_start
from .mistakes import hinted_lines
from .played_game import PlayedGame, Stretch
from .shortcuts import shortcut

SAME_CHANCE = 0.01  # a line that loses no more than this is as safe as the player's

_LEAST_DETOUR = 2
_LEAST_DETOUR_SHARE = 0.25  # a small saving among many moves is too hard to see
_WINDOW = 12  # moves that are searched for a shortcut at a time
_MOST_WINDOWS = 150
_SHORTCUT_POSITIONS = 20_000  # for all detours of a game
_JOKER_POSITIONS = 2_000
_MOVES_TO_SPARE_JOKER = 3
_MOST_STEPS = 400  # that are looked at for a column to empty
_MOST_UNDOS = 3


def point_lessons(game: PlayedGame, stretches: Sequence[Stretch]) -> list[Lesson]:
    """The weightiest first. They may overlap."""
    lessons = [
        *_needless_joker(game, stretches),
        *_unemptied_columns(game),
        *_undos(game),
        *_detours(game, stretches),
    ]
    return sorted(lessons, key=lambda it: (-it.points_lost, -it.moves_lost, it.until - it.at))


def _price_of_moves(game: PlayedGame, count: int) -> int:
    """Each move costs its own points, and the bonus for the seconds that an average one took."""
    record, scoring = game.record, game.rules.scoring
    had_bonus = game.won and game.rules.seconds_left(game.suits, record.seconds)
    seconds = count * record.seconds // len(record.moves) if had_bonus else 0
    return seconds * scoring.second - count * scoring.step


def _detours(game: PlayedGame, stretches: Sequence[Stretch]) -> Iterator[Lesson]:
    deadline = Deadline(positions=_SHORTCUT_POSITIONS)
    with suppress(OutOfTimeError):
        for at, line in _windows(stretches):
            if better := shortcut(game.rules, line, len(line) - _LEAST_DETOUR, deadline):
                detour = _detour(game, *_narrowed(game, Stretch(at, line), better, deadline))
                if detour.moves_lost >= _LEAST_DETOUR_SHARE * (detour.until - detour.at):
                    yield detour


def _windows(stretches: Sequence[Stretch]) -> list[Stretch]:
    """Overlapping parts in which a card moved twice, since no other can be shortened."""
    windows: list[Stretch] = []
    for at, line in stretches:
        for first in range(0, max(1, len(line) - _WINDOW // 2), _WINDOW // 2):
            part = line.part(first, first + _WINDOW)
            cards = [card for card, _move, _before in part.moved_cards()]
            if len(set(cards)) < len(cards):
                windows.append(Stretch(at + first, part))
            if len(windows) == _MOST_WINDOWS:
                return windows
    return windows


def _narrowed(
    game: PlayedGame, stretch: Stretch, better: MoveLine, deadline: Deadline
) -> tuple[Stretch, MoveLine]:
    """Without the moves at either end that have no part in the saving."""
    saved = len(stretch.line) - len(better)
    at, line = stretch
    for part in (stretch.without_first(1), Stretch(at, line.part(0, -1))):
        if shorter := shortcut(game.rules, part.line, len(part.line) - saved, deadline):
            return _narrowed(game, part, shorter, deadline)
    return stretch, better


def _detour(game: PlayedGame, stretch: Stretch, better: MoveLine) -> Lesson:
    lost = len(stretch.line) - len(better)
    points = _price_of_moves(game, lost)
    return Lesson(stretch.at, stretch.until, better.moves, LessonKind.DETOUR, 0, lost, points)


def _undos(game: PlayedGame) -> Iterator[Lesson]:
    """Moves that were taken back although they showed nothing new, so thought would have done."""
    moves = game.record.moves
    gaps = (range(before + 1, after) for before, after in pairwise([-1, *game.kept]))
    blind = (gap for gap in gaps if gap and game.showing.isdisjoint(gap))
    for gap in nlargest(_MOST_UNDOS, blind, key=len):
        undos = len(gap) // 2
        points = undos * game.rules.scoring.undo + _price_of_moves(game, len(gap))
        at, until, better = gap.start, gap.stop + 1, (moves[gap.stop],)
        yield Lesson(at, until, better, LessonKind.UNDO, 0, len(gap), points, count=undos)


def _needless_joker(game: PlayedGame, stretches: Sequence[Stretch]) -> Iterator[Lesson]:
    """Only the first use, since that is the one that gives up the bonus."""
    bonus, moves = game.rules.scoring.no_joker, game.record.moves
    first = next((step for step, move in enumerate(moves) if move.target == JOKER_CELL), -1)
    stretch = next((each for each in stretches if each.at <= first < each.until), None)
    if not (game.won and bonus and stretch):
        return
    stretch = stretch.without_first(max(0, first - stretch.at - _WINDOW // 2))
    played = stretch.line.part(0, _WINDOW)
    if better := _without_joker(game, played):
        shared = common_start(played, better)
        at, until, kind = stretch.at + shared, stretch.at + len(played), LessonKind.NEEDLESS_JOKER
        card = game.positions[first + 1].cards_at(JOKER_CELL)
        if not game.knew_outcome(at, better):
            yield Lesson(at, until, better.moves[shared:], kind, points_lost=bonus, cards=card)


def _without_joker(game: PlayedGame, played: MoveLine) -> MoveLine | None:
    """A way to the same table, or else one that is as safe and not much longer."""
    most_moves = len(played) + _MOVES_TO_SPARE_JOKER
    if played.end.joker is None:
        with suppress(OutOfTimeError):
            deadline = Deadline(positions=_JOKER_POSITIONS)
            if same := shortcut(game.rules, played, most_moves, deadline, use_joker=False):
                return same
    least_chance = game.chance_after(played) - SAME_CHANCE
    for line in hinted_lines(game, played.start, spare_joker=True):
        is_plain = not line.uses_joker and len(line) <= most_moves
        if is_plain and game.chance_after(line) >= least_chance:
            return line
    return None


def _unemptied_columns(game: PlayedGame) -> Iterator[Lesson]:
    """The last time that one safe move would have emptied a column that never was empty."""
    points = game.rules.scoring.column
    if game.won or not points:  # a win empties them all
        return
    unpaid = {
        place
        for place in range(COLUMNS)
        if all(position.columns[place].cards for position in game.positions)
    }
    for step in reversed(game.kept[-_MOST_STEPS:]):
        for place in sorted(unpaid):
            if move := _emptying_move(game, step, place):
                unpaid.remove(place)
                cards = game.positions[step].columns[place].cards[:1]
                kind = LessonKind.UNEMPTIED_COLUMN
                yield Lesson(step, step + 1, (move,), kind, 0, 0, points, cards, place)


def _emptying_move(game: PlayedGame, step: int, place: int) -> Move | None:
    position = game.positions[step]
    count = len(position.columns[place].cards)
    move = game.rules.best_move(position, place, count)
    if move is None or (line := MoveLine.of(position, [move])).shows_card:
        return None
    is_safe = game.chance_after(line) >= game.chance(position) - SAME_CHANCE
    return move if is_safe else None
