"""The best moves at one position: for the analysis board, and for the live chance."""

from dataclasses import replace

from spider_qt.engine import Game, Move, Position, Record
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.solver.hints.plans import best_lines
from spider_qt.values.reviews import LEAST_POINTS, Board, LiveChance, Moves, Option, Review

from .lines import MoveLine
from .scores import Pace, Stakes
from .yardstick import Valued, Yardstick, exceeds

_OPTIONS = 3


def board(record: Record, review: Review, step: int, tried: Moves, before: Board | None) -> Board:
    """At that position of the game, after the moves tried there.

    No value is above the graph's, or above that of the board `before` unless a card has shown.
    """
    times = record.step_times()[:step]
    start = max(times, default=0)
    game = Game.from_record(replace(record, moves=record.moves[:step], seconds=start, times=times))
    rules, suits = game.rules, record.suits
    yardstick = Yardstick(rules, suits)
    pace = Pace(record, yardstick)
    for count, move in enumerate(tried, 1):
        game.seconds = start + round(count * pace.seconds)
        game.play(move)
    position, stakes = game.position, Stakes.of(game)
    if tried:
        same_cards = before and not game.history[-1].shows_card
        live = _live(yardstick, position, before.live if before and same_cards else None, tried[-1])
    else:
        live = _live(yardstick, position, None, None)._replace(chance=review.chances[step])

    def points(line: MoveLine) -> int:
        at_stake = stakes._replace(bonus=0) if line.uses_joker else stakes
        chance = min(live.chance, yardstick.value(line))
        return pace.expected_score(at_stake, chance, len(line) + pace.moves_after(line))

    # The first line for each first move
    hinted = [MoveLine.of(position, live.plan), *_lines(yardstick, position, stakes.bonus > 0)]
    lines = {line.moves[0]: line for line in hinted[::-1] if line}
    chances = {
        move: yardstick.second_look(line, live.chance, thorough=False)
        for move, line in lines.items()
    }
    chances = {
        move: it if exceeds(live.chance, it) else live.chance for move, it in chances.items()
    }
    played = None if tried or step == len(record.moves) else record.moves[step]
    known = {move: live.chance for at, move in review.better_moves if played and at == step}
    known |= {it.better[0]: live.chance for it in review.lessons if played and it.at == step}
    if played and played.kind is not MoveKind.UNDO:
        known[played] = live.chance - review.costs[step]
    lines |= {move: yardstick.begun_with(position, (move,)) for move in known if move not in lines}
    chances |= known
    scores = {move: points(line) if review.in_points else 0 for move, line in lines.items()}
    most = max(scores.values(), default=stakes.score)
    if review.in_points and played and played in lines:
        scores |= {move: most - lost for move, lost in _priced(review, step, played).items()}
    ranked = sorted(
        lines,
        key=lambda move: (-chances[move], -scores[move], move not in known, _rank(hinted, move)),
    )
    options = {
        move: Option(
            move, chances[move], lost if (lost := most - scores[move]) >= LEAST_POINTS else 0
        )
        for move in ranked
    }
    as_played = options.pop(played, None) if played else None
    return Board(live.chance, most, tuple(options.values())[:_OPTIONS], as_played, live)


def live_chance(
    rules: Rules, suits: int, position: Position, before: LiveChance | None, move: Move | None
) -> LiveChance:
    """`before` is the chance at an earlier position with the same cards in view, if any."""
    return _live(Yardstick(rules, suits), position, before, move)


def _live(
    yardstick: Yardstick, position: Position, before: LiveChance | None, move: Move | None
) -> LiveChance:
    if before is None:
        chance, line = yardstick.best(position)
    else:
        earlier = Valued(before.chance, MoveLine.of(before.position, before.plan) or None)
        follows = (
            move
            and not yardstick.rules.refusal(before.position, move)
            and before.position.after(move).position == position
        )
        kept = yardstick.kept(earlier, move) if move and follows else None
        chance, line = kept or yardstick.after(earlier, position)
        chance = 1.0 if position.won else min(chance, before.chance)
    return LiveChance(chance, position, line.moves if line else ())


def _priced(review: Review, step: int, played: Move) -> dict[Move, int]:
    """What the review charges for the move played, and for a lesson's better one."""
    for lesson in review.lessons:
        if lesson.at == step and lesson.points_lost and lesson.better[0] != played:
            return {played: lesson.points_lost, lesson.better[0]: 0}
    return {played: round(review.costs[step] * review.expected_scores[step])}


def _lines(yardstick: Yardstick, position: Position, bonus_at_stake: bool) -> list[MoveLine]:
    """The hints' plans, and where those begin alike, the best after other first moves."""
    lines = list(yardstick.lines(position))
    if bonus_at_stake and yardstick.suits == 1:
        sparing = best_lines(yardstick.rules, 1, position, bonus_at_stake=True, quick=True)
        lines = [*(MoveLine.of(position, moves) for moves in sparing), *lines]
    firsts = {line.moves[0] for line in lines}
    others = [move for move in yardstick.rules.legal_moves(position) if move not in firsts]
    missing = max(0, _OPTIONS + 1 - len(firsts))
    return lines + [yardstick.begun_with(position, (move,)) for move in others[:missing]]


def _rank(lines: list[MoveLine], move: Move) -> int:
    return next((rank for rank, line in enumerate(lines) if line.moves[:1] == (move,)), 0)
