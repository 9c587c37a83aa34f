"""What each move of a stretch gave away: the value before it, less the value after it."""

from typing import NamedTuple

from .lines import MoveLine
from .played_game import PlayedGame, Stretch
from .same_table import still_reaches
from .yardstick import Valued, Yardstick, exceeds

_LONG = 6  # moves, beyond which halving them finds a fall sooner than going through them


class Mistake(NamedTuple):
    step: int
    chance: float  # before the move
    cost: float
    played: MoveLine  # the move, and the best that could follow it
    better: MoveLine


class Weighed(NamedTuple):
    stretch: Stretch
    values: list[float]  # before each move, and after the last while its new card is unseen
    mistakes: list[Mistake]
    rest: MoveLine | None  # how a stretch that shows no card could go on


def weigh(game: PlayedGame, stretch: Stretch, yardstick: Yardstick) -> Weighed:
    """A value falls only where a better line is in hand, so every cost can be shown."""
    line = stretch.line
    if line.shows_card:
        end = Valued(yardstick.value(line), None)
    else:
        end = yardstick.best(line.end, thorough=True)
    # A player who has seen a card by undo is right to go by it, and the yardstick cannot.
    found = [] if game.knew_outcome(stretch.steps[-1], line) else _search(line, end, yardstick)
    if found and (last := found.pop()).chance > end.chance > 0:
        end = Valued(last.chance, last.line or end.line)
    values, mistakes, follow_up = [end.chance], [], end.line
    for index in reversed(range(len(line))):
        chance, better = found[index] if found else (0.0, None)
        step, move = stretch.steps[index], line.moves[index]
        if better and exceeds(chance, values[-1]) and not game.knew_outcome(step, better):
            played = MoveLine.of(better.start, (move, *(follow_up.moves if follow_up else ())))
            mistakes.append(Mistake(step, chance, chance - values[-1], played, better))
            values.append(chance)
            follow_up = better
        else:
            values.append(values[-1])
            rest = (follow_up.moves, follow_up.positions) if follow_up else ((), ())
            follow_up = MoveLine((move, *rest[0][:99]), (line.positions[index], *rest[1][:99]))
    return Weighed(stretch, values[::-1], mistakes[::-1], end.line)


def _search(line: MoveLine, end: Valued, yardstick: Yardstick) -> list[Valued]:
    """The best from each position on, and at the end. Empty if the line comes to as much."""
    if not exceeds(1, end.chance):
        return []
    best, found, fall_before = yardstick.best(line.start), list[Valued](), len(line)
    while exceeds(best.chance, end.chance):
        index = len(found)
        if index == len(line) - 1:
            return [*found, best, _after_last_move(line, best, yardstick)]
        kept = yardstick.kept(best, line.moves[index]) if len(line) - index < 10 * _LONG else None
        if not kept and fall_before - index > _LONG:
            middle = (index + fall_before) // 2
            there = yardstick.found_after(best, line.positions[middle])
            if exceeds(best.chance, there.chance):
                fall_before = middle
            else:
                found += [Valued(best.chance, None)] * (middle - index)
                best = there
            continue
        found.append(best)
        best = kept or yardstick.found_after(best, line.positions[index + 1])
        fall_before = fall_before if fall_before > len(found) else len(line)
    # What later moves lost within the model's error is not charged to the one that lost more.
    rest = [Valued(best.chance, None)] * (len(line) + 1 - len(found))
    return found + rest if found else []


def _after_last_move(line: MoveLine, best: Valued, yardstick: Yardstick) -> Valued:
    """The value at the line's end, in view of what was the best before."""
    last = line.part(-1)
    if not line.shows_card:
        kept = yardstick.kept(best, last.moves[0]) or yardstick.after(best, last.end)
        return kept._replace(chance=min(kept.chance, best.chance))
    if best.line and still_reaches(yardstick.rules, last, best.line):
        return Valued(best.chance, None)
    return Valued(min(best.chance, yardstick.second_look(last, best.chance)), None)
