"""What a lesson says. The window passes Qt's `translate`, and the command line plain English."""

from collections.abc import Callable

from spider_qt.engine import Position
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.values.reviews import Edge, Gain, Lesson, LessonKind

from .card_names import Translate, move_name
from .fault_texts import fault

_K = LessonKind
_MISSED = _K.MISSED_RUN, _K.MISSED_COLUMN, _K.MISSED_CARD
_STEP_OF_POINTS = 5
_SPELT_OUT = 3  # moves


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
    elif lesson.gains_missed and lesson.kind is _K.EARLY_DEAL:
        sentences = [_before_the_deal(lesson.gain, translate)]
    elif lesson.gains_missed:
        said = lesson.kind in _MISSED and not lesson.gains_left and lesson.merit is Gain.NOTHING
        sentences += [] if said else [_given_up(lesson, position, translate)]
    elif lesson.kind is not _K.MISPLACED_RUN:
        sentences.append(_price(lesson.merit, translate))
    return " ".join(filter(None, (*sentences, _cost(lesson, translate, number))))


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
    sentences = [
        _better(lesson, position, rules, suits, translate),
        _gain(lesson, position, translate),
    ]
    if lesson.kind is _K.NEEDLESS_JOKER:
        onward = translate("lesson", "Follow the hints from there, and you win without the joker.")
        return " ".join(filter(None, (*sentences, onward)))
    if not lesson.gains_missed:
        sentences.append(_edge(lesson, translate))
    elif lesson.moves_to_gain <= len(lesson.shown):
        sentences.append(_other_gains(lesson, position, translate))
    return " ".join(filter(None, (*sentences, _beyond_gain(lesson, translate))))


def _better(
    lesson: Lesson, position: Position, rules: Rules, suits: int, translate: Translate
) -> str:
    """A short line is spelt out. Of a longer one, the first move and the key move are named."""
    shown = lesson.shown
    short = max(len(shown), lesson.moves_to_gain) <= _SPELT_OUT
    named = range(len(shown)) if short else sorted({0, _key_move(lesson)})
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
    return (spelt_out if short or named == [0, 1] else begun)[len(names) - 1].format(*names)


def _key_move(lesson: Lesson) -> int:
    """Where the first move bears the reason out, the one that brings the gain."""
    if lesson.key_move or lesson.moves_to_gain != len(lesson.shown):
        return lesson.key_move
    return lesson.moves_to_gain - 1


def _before_the_deal(gain: Gain, translate: Translate) -> str:
    return {
        Gain.RUN: translate("lesson", "Before dealing, you could have completed a run."),
        Gain.COLUMN: translate("lesson", "Before dealing, you could have emptied a column."),
        Gain.CARD: translate("lesson", "Before dealing, you could have turned up a card."),
    }[gain]


def _price(merit: Gain, translate: Translate) -> str:
    return {
        Gain.RUN: translate("lesson", "Your move leads to a run, but at a price."),
        Gain.CARD: translate("lesson", "Your move leads to a new card, but at a price."),
    }.get(merit, "")


def _given_up(lesson: Lesson, position: Position, translate: Translate) -> str:
    """A card that the move turned may bring the gain back, but nobody could count on that."""
    if left := lesson.gains_left:
        text = translate(
            "lesson",
            "You had a sure way to {count} new cards, and your move makes sure of only %n.",
            None,
            left,
        )
        if lesson.gain is Gain.RUN:
            text = translate(
                "lesson",
                "You had a sure way to {count} runs, and your move makes sure of only %n.",
                None,
                left,
            )
        price = _price(lesson.merit, translate) if lesson.merit is Gain.RUN else ""
        return f"{price} {text.format(count=lesson.gains_missed)}".strip()
    what = {
        Gain.RUN: translate("gain", "to a complete run"),
        Gain.COLUMN: translate("gain", "to an empty column"),
        Gain.CARD: translate("gain", "to a face-down card"),
    }[lesson.gain]
    if lesson.gain is Gain.COLUMN and position.empty_columns:
        what = translate("gain", "to one more empty column")
    despite = {
        Gain.RUN: translate("lesson", "Your move leads to a run, but blocks a sure way {to_gain}."),
        Gain.COLUMN: translate(
            "lesson", "Your move empties a column, but blocks a sure way {to_gain}."
        ),
        Gain.CARD: translate(
            "lesson", "Your move leads to a new card, but blocks a sure way {to_gain}."
        ),
    }.get(lesson.merit)
    if despite and lesson.kind is not _K.MISPLACED_RUN:
        return despite.format(to_gain=what)
    return translate("lesson", "Your move blocked a sure way {to_gain}.").format(to_gain=what)


def _cost(lesson: Lesson, translate: Translate, number: Callable[[int], str]) -> str:
    if lesson.chance_lost:
        text = translate("lesson", "Your chance of winning fell from {before}% to {after}%.")
        deals = lesson.kind in (_K.EARLY_DEAL, _K.WRONG_PILE)
        if deals or lesson.merit is Gain.CARD or lesson.gains_left:
            text = translate(
                "lesson", "Luck aside, your chance of winning fell from {before}% to {after}%."
            )
        before, after = (
            min(99, round(100 * (lesson.chance - lost))) for lost in (0, lesson.chance_lost)
        )
        return text.format(before=before, after=after)
    if (
        lesson.kind is _K.NEEDLESS_JOKER
        and lesson.points_lost >= lesson.fault.number - _STEP_OF_POINTS
    ):
        return ""
    text = {
        _K.NEEDLESS_JOKER: translate(
            "lesson", "Though the joker saved time, you lost about {points} points."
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
    elif lesson.gains_missed > 1 and lesson.gain is Gain.RUN:
        texts = (
            translate("lesson", "That completes {count} runs."),
            translate("lesson", "After {moves} moves in all, {count} runs are complete."),
            translate("lesson", "The whole plan completes {count} runs in {moves} moves."),
        )
    elif lesson.gains_missed > 1:
        texts = (
            translate("lesson", "That turns up {count} cards."),
            translate("lesson", "After {moves} moves in all, {count} cards have turned up."),
            translate("lesson", "The whole plan turns up {count} cards in {moves} moves."),
        )
    moves = lesson.moves_to_gain
    text = texts[(moves > _SPELT_OUT) + (moves > len(lesson.shown))]
    return text.format(moves=moves, count=lesson.gains_missed)


def _beyond_gain(lesson: Lesson, translate: Translate) -> str:
    if lesson.has_quicker_way:
        return translate("lesson", "There is a quicker way, but this one leaves a better table.")
    if lesson.moves_to_gain > len(lesson.shown):
        return translate("lesson", "That was hard to see, but needs no luck.")
    goes_on = len(lesson.plan) > lesson.moves_to_gain and lesson.plan[-1].kind is MoveKind.SHIFT
    if goes_on and lesson.gain is Gain.COLUMN and lesson.merit is not Gain.CARD:
        return translate("lesson", "With that room you can go on to turn up a card.")
    return translate("lesson", "No luck needed.") if lesson.sequel else ""


def _other_gains(lesson: Lesson, position: Position, translate: Translate) -> str:
    """Of the moves that are shown."""
    turned = False
    for move in lesson.shown:
        position, _runs, cards, _emptied = position.after(move)
        turned |= bool(cards) and move.kind is MoveKind.SHIFT
    card = turned and lesson.gain is not Gain.CARD
    gap = bool(position.empty_columns) and lesson.gain is not Gain.COLUMN
    return {
        (True, True): translate("lesson", "You also turn up a card, and end with an empty column."),
        (True, False): translate("lesson", "You turn up a card too."),
        (False, True): translate("lesson", "You also end with an empty column."),
    }.get((card, gap), "")


def _edge(lesson: Lesson, translate: Translate) -> str:
    more = lesson.edge_count
    return {
        Edge.COLUMNS: translate(
            "lesson", "You end with %n more empty column(s) than after your move.", None, more
        ),
        Edge.JOKER: translate("lesson", "You end with the joker free."),
        Edge.JOINS: translate(
            "lesson", "On the way, it puts %n more card(s) in order.", None, more
        ),
        Edge.NONE: "",
    }[lesson.edge]
