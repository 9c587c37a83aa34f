"""What a lesson says. The window passes Qt's `translate`, and the command line plain English."""

from collections.abc import Callable

from spider_qt.engine import Position
from spider_qt.engine.cards import KING
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.values.reviews import Edge, Fault, Gain, Lesson, LessonKind, Shortfall

from .card_names import TheCard, Translate, move_name, sentence

_K = LessonKind
_STEP_OF_POINTS = 5
_SPELT_OUT = 3  # moves


def title(kind: LessonKind, translate: Translate) -> str:
    return {
        _K.EARLY_DEAL: translate("lesson", "Dealt too early"),
        _K.WRONG_PILE: translate("lesson", "The wrong pile"),
        _K.MISPLACED_KING: translate("lesson", "A king in the gap"),
        _K.WASTED_COLUMN: translate("lesson", "A better use for the gap"),
        _K.BLOCKED_JOKER: translate("lesson", "Joker blocked"),
        _K.MISSED_RUN: translate("lesson", "A run missed"),
        _K.MISSED_COLUMN: translate("lesson", "A gap missed"),
        _K.MISSED_CARD: translate("lesson", "A dead end"),
        _K.WRONG_SUIT: translate("lesson", "The wrong suit"),
        _K.SPLIT_GROUP: translate("lesson", "A group broken up"),
        _K.TAKEN_PLACE: translate("lesson", "A spot taken"),
        _K.COVERED_CARD: translate("lesson", "A card covered"),
        _K.HASTY_MOVE: translate("lesson", "A move too soon"),
        _K.BETTER_MOVE: translate("lesson", "A better move"),
        _K.LONG_THINK: translate("lesson", "A long think"),
        _K.DETOUR: translate("lesson", "A detour"),
        _K.NEEDLESS_JOKER: translate("lesson", "Joker not needed"),
        _K.UNDO: translate("lesson", "A move taken back"),
    }[kind]


def explanation(
    lesson: Lesson, position: Position, rules: Rules, suits: int, translate: Translate
) -> str:
    """Both halves of a lesson. `position` is its first."""
    better = better_way(lesson, position, rules, suits, translate) if lesson.plan else ""
    return f"{played_way(lesson, position, suits, translate)} {better}".strip()


def played_way(
    lesson: Lesson,
    position: Position,
    suits: int,
    translate: Translate,
    number: Callable[[int], str] = str,
) -> str:
    """What went wrong, and what it cost."""
    sentences = [fault(lesson.fault, suits, translate)]
    if lesson.kind is _K.DETOUR:
        text = translate(
            "lesson", "You took {moves} moves where %n would have done.", None, len(lesson.better)
        )
        sentences.insert(0, text.format(moves=lesson.until - lesson.at))
    elif lesson.gain_was_missed and lesson.kind is _K.EARLY_DEAL:
        sentences = [_before_the_deal(lesson.gain, translate)]
    elif lesson.gain_was_missed:
        sentences.append(_given_up(lesson, position, translate))
    elif lesson.merit is Gain.RUN:
        sentences.append(
            translate("lesson", "Your move did complete a run, but that could have waited.")
        )
    return " ".join((*sentences, _cost(lesson, translate, number)))


def better_way(
    lesson: Lesson, position: Position, rules: Rules, suits: int, translate: Translate
) -> str:
    """What to play instead, and what that leads to."""
    if lesson.other_columns:
        return translate(
            "lesson",
            "The shorter way reaches the same position, with its columns reordered.",
        )
    if lesson.kind is _K.DETOUR:
        return translate("lesson", "The shorter way reaches the same position.")
    sentences = [_better(lesson, position, rules, suits, translate)]
    if lesson.kind is _K.NEEDLESS_JOKER:
        onward = translate("lesson", "Follow the hints from there, and you win without the joker.")
        sentences += _gain(lesson, position, translate), onward
    elif lesson.gain_was_missed:
        sentences.append(_gain(lesson, position, translate))
    else:
        if len(lesson.plan) > len(lesson.better):
            text = translate("lesson", "The whole plan has {moves} moves.")
            sentences.append(text.format(moves=len(lesson.plan)))
        sentences.append(_edge(lesson, translate))
    return " ".join(filter(None, sentences))


def fault(which: Fault, suits: int, translate: Translate) -> str:
    kind, cards, count = which
    if kind in (_K.MISPLACED_KING, _K.WASTED_COLUMN):
        last = translate("lesson", "{card} took your last empty column.")
        text = last if count == 1 else translate("lesson", "{card} took one of your empty columns.")
    elif kind is _K.BLOCKED_JOKER and cards[0].rank == KING:
        text = translate(
            "lesson", "{card} blocked the joker, and can leave only for an empty column."
        )
    else:
        text = {
            _K.EARLY_DEAL: translate("lesson", "You dealt while there was more to do."),
            _K.WRONG_PILE: translate("lesson", "Another stock pile would have fitted better."),
            _K.BLOCKED_JOKER: translate("lesson", "{card} blocked the joker."),
            _K.WRONG_SUIT: translate(
                "lesson", "You put {card} on {onto}, though it could go on {other}."
            ),
            _K.SPLIT_GROUP: translate(
                "lesson", "You took {card} off {onto}, and so broke up a group."
            ),
            _K.TAKEN_PLACE: translate(
                "lesson", "{card} took the spot on {onto} that {other} needed."
            ),
            _K.COVERED_CARD: translate("lesson", "{card} covered {onto} before it could move."),
            _K.HASTY_MOVE: translate(
                "lesson", "{card} could have waited: there was something to do first."
            ),
            _K.DETOUR: translate("lesson", "You moved {card} more often than needed."),
            _K.LONG_THINK: translate(
                "lesson",
                "You thought for %n second(s) here, while the bonus clock ran. Pause (P) stops it.",
                None,
                count,
            ),
            _K.NEEDLESS_JOKER: translate(
                "lesson", "You put {card} on the joker, but could have won without it."
            ),
            _K.UNDO: translate(
                "lesson",
                "You took back %n move(s) that had shown no new card. Looking ahead is cheaper.",
                None,
                count,
            ),
        }.get(kind) or translate("lesson", "You moved {card}, but there was a stronger move.")
    names = (TheCard(card, suits, translate, cards) for card in cards)
    return sentence(text.format(**dict(zip(("card", "onto", "other"), names, strict=False))))


def goal(lesson: Lesson, translate: Translate) -> str:
    """What a second try is to achieve, without a word on how."""
    if lesson.kind is _K.DETOUR:
        return translate(
            "goal", "Reach the same table as in your game, in %n move(s).", None, len(lesson.plan)
        )
    aim = {
        Gain.WIN: translate("goal", "Win the game."),
        Gain.RUN: translate("goal", "Complete a run."),
        Gain.COLUMN: translate("goal", "Win an empty column."),
        Gain.CARD: translate("goal", "Turn up a card, and keep your chances."),
    }.get(lesson.gain) or translate("goal", "Get the table as ready as you can, and then deal.")
    if lesson.kind is _K.NEEDLESS_JOKER:
        return aim + " " + translate("goal", "Do without the joker.")
    return aim


def nudge(lesson: Lesson, position: Position, suits: int, translate: Translate) -> str:
    first = lesson.plan[0]
    if first.kind is MoveKind.DEAL:
        return translate("nudge", "Look at the top cards of the stock, and at the first column.")
    card = TheCard(position.cards_at(first.source)[-first.count], suits, translate)
    return translate("nudge", "Begin with {card}.").format(card=card)


def shortfall(flaw: Fault | Shortfall, suits: int, translate: Translate) -> str:
    """Why a second try fell short."""
    if isinstance(flaw, Fault):
        return fault(flaw, suits, translate)
    return {
        Shortfall.CIRCLE: translate("retry", "The cards lie as they did before."),
        Shortfall.TOO_LONG: translate("retry", "Those moves have not brought the goal nearer."),
        Shortfall.JOKER: translate("retry", "That used the joker."),
        Shortfall.OTHER_TABLE: translate("retry", "The cards do not lie as in the goal."),
    }[flaw]


def _better(
    lesson: Lesson, position: Position, rules: Rules, suits: int, translate: Translate
) -> str:
    """A short line is spelt out. Of a longer one, the first move and the key move are named."""
    shown = lesson.better
    named = range(len(shown)) if len(shown) <= _SPELT_OUT else sorted({0, lesson.key_move})
    names, earlier = [], list(lesson.fault.cards)
    for index, move in enumerate(shown):
        if index in named:
            names.append(move_name(move, position, rules, suits, translate, earlier))
            if move.kind is MoveKind.SHIFT:
                card = position.cards_at(move.source)[-move.count]
                earlier += card, *position.cards_at(move.target)[-1:]
        position = position.after(move).position
    spelt_out = (
        translate("lesson", "Better: {0}."),
        translate("lesson", "Better: {0}, and then {1}."),
        translate("lesson", "Better: {0}, then {1}, and then {2}."),
    )
    begun = (
        translate("lesson", "Better: first {0}."),
        translate("lesson", "Better: {0}, and later {1}."),
    )
    return (spelt_out if len(shown) <= _SPELT_OUT else begun)[len(names) - 1].format(*names)


def _before_the_deal(gain: Gain, translate: Translate) -> str:
    return {
        Gain.RUN: translate("lesson", "Before dealing, you could have completed a run."),
        Gain.COLUMN: translate("lesson", "Before dealing, you could have emptied a column."),
        Gain.CARD: translate("lesson", "Before dealing, you could have turned up a card."),
    }[gain]


def _given_up(lesson: Lesson, position: Position, translate: Translate) -> str:
    """A card that the move turned may bring the gain back, but nobody could count on that."""
    what = {
        Gain.RUN: translate("gain", "to a complete run"),
        Gain.COLUMN: translate("gain", "to an empty column"),
        Gain.CARD: translate("gain", "to a face-down card"),
    }[lesson.gain]
    if lesson.gain is Gain.COLUMN and position.empty_columns:
        what = translate("gain", "to one more empty column")
    text = {
        Gain.RUN: translate(
            "lesson", "Your move completed a run, but gave up a sure way {to_gain}."
        ),
        Gain.CARD: translate(
            "lesson", "Your move turned up a card, but gave up a sure way {to_gain}."
        ),
    }.get(lesson.merit) or translate("lesson", "Your move spoiled the way {to_gain}.")
    return text.format(to_gain=what)


def _cost(lesson: Lesson, translate: Translate, number: Callable[[int], str]) -> str:
    if lesson.chance_lost:
        text = translate("lesson", "Your chance of winning fell from {before}% to {after}%.")
        if lesson.kind in (_K.EARLY_DEAL, _K.WRONG_PILE):
            text = translate(
                "lesson", "On average, dealing now lowers your chance from {before}% to {after}%."
            )
        elif lesson.merit is Gain.CARD:
            text = translate(
                "lesson", "On average, the move lowers your chance from {before}% to {after}%."
            )
        before, after = (
            min(99, round(100 * (lesson.chance - lost))) for lost in (0, lesson.chance_lost)
        )
        return text.format(before=before, after=after)
    text = {
        _K.NEEDLESS_JOKER: translate(
            "lesson", "Such a win earns a bonus. All told, you lost about {points} points."
        ),
        _K.UNDO: translate("lesson", "That cost about {points} points."),
    }.get(lesson.kind) or translate("lesson", "That cost about {points} points of time bonus.")
    return text.format(points=number(lesson.points_lost // _STEP_OF_POINTS * _STEP_OF_POINTS))


def _gain(lesson: Lesson, position: Position, translate: Translate) -> str:
    """By the moves that the lesson names, by more of those that it shows, or beyond them."""
    texts = {
        Gain.RUN: (
            translate("lesson", "That completes a run."),
            translate("lesson", "After {moves} moves in all, a run is complete."),
            translate("lesson", "The whole plan completes a run after {moves} moves."),
        ),
        Gain.COLUMN: (
            translate("lesson", "That empties a column."),
            translate("lesson", "After {moves} moves in all, a column is empty."),
            translate("lesson", "The whole plan empties a column after {moves} moves."),
        ),
        Gain.CARD: (
            translate("lesson", "That turns up a card."),
            translate("lesson", "After {moves} moves in all, a card turns up."),
            translate("lesson", "The whole plan turns up a card after {moves} moves."),
        ),
    }.get(lesson.gain, ("",) * 3)
    if lesson.gain is Gain.COLUMN and position.empty_columns:
        texts = (
            translate("lesson", "That makes one more empty column."),
            translate("lesson", "After {moves} moves in all, one more column is empty."),
            translate("lesson", "The whole plan empties one more column after {moves} moves."),
        )
    moves = lesson.moves_to_gain
    return texts[(moves > _SPELT_OUT) + (moves > len(lesson.better))].format(moves=moves)


def _edge(lesson: Lesson, translate: Translate) -> str:
    more = lesson.edge_count
    return {
        Edge.RUN_AHEAD: translate(
            "lesson", "From there you can complete a run that your move put out of reach."
        ),
        Edge.CARD_AHEAD: translate(
            "lesson", "In all, this way lets you turn up %n more card(s) than yours.", None, more
        ),
        Edge.COLUMN_AHEAD: translate(
            "lesson", "From there you can empty a column that your move put out of reach."
        ),
        Edge.JOKER_AHEAD: translate(
            "lesson", "From there you can free the joker, which your move left blocked."
        ),
        Edge.COLUMNS: translate(
            "lesson", "You end with %n more empty column(s) than after your move.", None, more
        ),
        Edge.JOKER: translate("lesson", "You end with the joker free."),
        Edge.JOINS: translate(
            "lesson",
            "You end with %n more card(s) on the right suit than after your move.",
            None,
            more,
        ),
        Edge.SEQUENCES: translate(
            "lesson", "You end with %n more card(s) in sequence than after your move.", None, more
        ),
        Edge.NONE: "",
    }[lesson.edge]
