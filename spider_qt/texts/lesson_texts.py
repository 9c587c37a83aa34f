"""What a review says. The window passes Qt's `translate`, and the command line plain English."""

from collections.abc import Callable

from spider_qt.engine import Record
from spider_qt.engine.moves import JOKER_CELL, MoveKind
from spider_qt.values.reviews import Lesson, LessonKind, Review

from .card_names import Translate, card_name, suit_name

_LITTLE = 0.1  # of the chance to win, over a whole game
_WORTH_PLAYING_ON = 0.25


def title(kind: LessonKind, translate: Translate) -> str:
    return {
        LessonKind.EARLY_DEAL: translate("lesson", "Dealt too early"),
        LessonKind.MISSED_RUN: translate("lesson", "A run missed"),
        LessonKind.WASTED_COLUMN: translate("lesson", "An empty column wasted"),
        LessonKind.WRONG_SUIT: translate("lesson", "The wrong suit"),
        LessonKind.BLOCKED_JOKER: translate("lesson", "The joker blocked"),
        LessonKind.MISPLACED_KING: translate("lesson", "A king misplaced"),
        LessonKind.DISORDER: translate("lesson", "Cards left out of order"),
        LessonKind.DETOUR: translate("lesson", "A detour"),
        LessonKind.NEEDLESS_JOKER: translate("lesson", "A needless joker"),
        LessonKind.UNEMPTIED_COLUMN: translate("lesson", "A column never emptied"),
        LessonKind.UNDO: translate("lesson", "A move taken back"),
    }[kind]


def explanation(
    lesson: Lesson, record: Record, translate: Translate, number: Callable[[int], str] = str
) -> str:
    """Why the better line is better, and what the player's cost."""
    if lesson.chance_lost:
        sentences = _chance_reason(lesson, record, translate)
        wins = round(100 * lesson.chance_lost)
        text = translate("lesson", "That costs about %n win(s) in 100 games.", None, wins)
        sentences.append(text)
    else:
        sentences = _points_reason(lesson, translate)
    names = [card_name(card, translate) for card in lesson.cards]
    return " ".join(sentences).format(
        **dict(zip(("card", "under", "own"), names, strict=False)),
        suit=lesson.cards and suit_name(lesson.cards[0].suit, translate),
        column=(lesson.column or 0) + 1,
        moves=number(lesson.until - lesson.at),
        points=number(lesson.points_lost),
    )


def _chance_reason(lesson: Lesson, record: Record, translate: Translate) -> list[str]:
    moves = len(lesson.better)
    match lesson.kind, lesson.column:
        case LessonKind.EARLY_DEAL, int():
            return [
                translate(
                    "lesson",
                    "You dealt, but %n move(s) would have turned up a card in column {column}.",
                    None,
                    moves,
                ),
                translate("lesson", "A deal covers every column, so turn up what you can first."),
            ]
        case LessonKind.EARLY_DEAL, None:
            return [
                translate("lesson", "You dealt before tidying up, and a deal covers every column."),
                _more_order(lesson, record, translate),
            ]
        case LessonKind.MISSED_RUN, _:
            return [
                translate(
                    "lesson",
                    "With %n move(s) you could have completed a run of {suit}.",
                    None,
                    moves,
                ),
                translate("lesson", "That takes thirteen cards out of your way."),
            ]
        case LessonKind.WASTED_COLUMN, _:
            return [
                translate("lesson", "You filled column {column} with the {card}.")
                if lesson.cards
                else translate("lesson", "You could have emptied column {column}."),
                _column_kept(translate),
            ]
        case LessonKind.MISPLACED_KING, int():
            return [
                translate(
                    "lesson",
                    "You filled column {column} with the {card}, "
                    "and a king is slow to leave again.",
                ),
                _column_kept(translate),
            ]
        case LessonKind.MISPLACED_KING, None:
            return [
                translate(
                    "lesson",
                    "You put the {card} on the joker, "
                    "which a king can leave only for an empty column.",
                ),
                _joker_kept(translate),
            ]
        case LessonKind.BLOCKED_JOKER, _:
            return [
                translate("lesson", "You left the {card} on the joker."),
                _joker_kept(translate),
            ]
        case LessonKind.WRONG_SUIT, _:
            return [
                translate(
                    "lesson",
                    "You put the {card} on the {under}, and mixed suits cannot move together.",
                ),
                translate("lesson", "The better line puts it on the {own}."),
            ]
        case _:
            return [
                translate("lesson", "Cards in order are quicker to move out of the way."),
                _more_order(lesson, record, translate),
            ]


def _column_kept(translate: Translate) -> str:
    return translate("lesson", "The better line has more empty columns to work with.")


def _joker_kept(translate: Translate) -> str:
    return translate("lesson", "The better line has the joker free for the next card.")


def _more_order(lesson: Lesson, record: Record, translate: Translate) -> str:
    card, under = lesson.cards
    if card.joins(under) and record.suits > 1:
        return translate(
            "lesson",
            "The better line has the {card} on the {under}, "
            "and in all %n more card(s) on the same suit.",
            None,
            lesson.count,
        )
    return translate(
        "lesson",
        "The better line has the {card} on the {under}, and in all %n more card(s) in sequence.",
        None,
        lesson.count,
    )


def _points_reason(lesson: Lesson, translate: Translate) -> list[str]:
    match lesson.kind:
        case LessonKind.NEEDLESS_JOKER:
            return [
                translate(
                    "lesson",
                    "With the {card} on the joker you gave up {points} points, "
                    "the bonus for a win without it.",
                ),
                translate("lesson", "The better line is as safe, and does without."),
            ]
        case LessonKind.UNEMPTIED_COLUMN:
            return [
                translate(
                    "lesson",
                    "Column {column} was never empty, though here it took only moving the {card}.",
                ),
                translate(
                    "lesson", "Each column pays {points} points the first time that it is empty."
                ),
            ]
        case LessonKind.UNDO:
            text = translate(
                "lesson",
                "You took back %n move(s) that had shown no new card: looking ahead is free.",
                None,
                lesson.count,
            )
        case _:
            text = translate(
                "lesson",
                "You took {moves} moves to a table that can be reached in %n move(s).",
                None,
                len(lesson.better),
            )
    cost = translate("lesson", "That cost about %n point(s).", None, lesson.points_lost)
    return [text, cost] if lesson.points_lost else [text]


def nudge(lesson: Lesson, translate: Translate) -> str:
    """What to look for and where to begin, without the answer."""
    aim = {
        LessonKind.EARLY_DEAL: translate("nudge", "There is more to do before you deal."),
        LessonKind.MISSED_RUN: translate("nudge", "A run can be completed."),
        LessonKind.WASTED_COLUMN: translate("nudge", "Try to end with one more empty column."),
        LessonKind.WRONG_SUIT: translate("nudge", "Look for a card that can join its own suit."),
        LessonKind.BLOCKED_JOKER: translate("nudge", "Try to end with the joker free."),
        LessonKind.MISPLACED_KING: translate("nudge", "Think twice before you move the king."),
        LessonKind.DISORDER: translate("nudge", "More cards can be put in order."),
        LessonKind.NEEDLESS_JOKER: translate("nudge", "It can be done without the joker."),
        LessonKind.UNEMPTIED_COLUMN: translate("nudge", "One move empties a column."),
    }.get(lesson.kind) or translate(
        "nudge", "You can get as far in %n move(s).", None, len(lesson.better)
    )
    first = lesson.better[0]
    if first.kind is MoveKind.DEAL:
        where = translate("nudge", "Look at the stock.")
    elif first.source == JOKER_CELL:
        where = translate("nudge", "Begin with the card on the joker.")
    else:
        where = translate("nudge", "Begin in column {column}.").format(column=first.source + 1)
    return f"{aim} {where}"


def summary(review: Review, translate: Translate) -> str:
    """One sentence on luck and skill, and another if the game was given up too soon."""
    if not review.finished:
        return translate("review", "Looking for lessons…")
    if len(review.chances) == 1:
        return translate("review", "No move was made, so there is nothing to review.")
    luck, lost = review.luck, -review.skill
    if lost < _LITTLE and not any(lesson.chance_lost for lesson in review.lessons):
        text = _praise(review, translate)
    elif abs(luck) > lost:
        text = _mostly_luck(luck, translate)
    else:
        text = _mostly_skill(luck, lost, translate)
    if not review.won and review.chances[-1] >= _WORTH_PLAYING_ON:
        text += " " + translate("review", "At the end, that chance still stood at {chance}%.")
    shares = {"luck": abs(luck), "skill": lost, "chance": min(review.chances[-1], 0.99)}
    return text.format(**{name: round(100 * share) for name, share in shares.items()})


def _mostly_luck(luck: float, translate: Translate) -> str:
    if luck < 0:
        return translate(
            "review",
            "The cards were against you: they took {luck} percentage points off your chance to "
            "win, and your moves {skill}.",
        )
    if luck >= 1:  # more than 100 points of a chance would read as an error
        return translate("review", "The cards were with you: they made up for many a slip.")
    return translate(
        "review",
        "The cards were with you: they added {luck} percentage points to your chance to win, "
        "and your moves gave away {skill}.",
    )


def _mostly_skill(luck: float, lost: float, translate: Translate) -> str:
    if lost >= 1:
        return translate(
            "review", "Your moves mattered most: they let one chance after another go."
        )
    if luck < 0:
        return translate(
            "review",
            "Your moves mattered most: they took {skill} percentage points off your chance to "
            "win, and the cards {luck}.",
        )
    return translate(
        "review",
        "Your moves mattered most: they took {skill} percentage points off your chance to win, "
        "and the cards gave back {luck}.",
    )


def _praise(review: Review, translate: Translate) -> str:
    if review.won and review.lessons:
        return translate(
            "review",
            "A safe win: your moves risked next to nothing, but there were more points to be had.",
        )
    if review.luck <= -_LITTLE:
        return translate(
            "review",
            "The cards were against you: you played well, "
            "but they took {luck} percentage points off your chance to win.",
        )
    return translate(
        "review", "Well played: your moves gave away next to nothing of your chance to win."
    )
