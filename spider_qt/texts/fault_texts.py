"""What is wrong with a move: a lesson's title, and its first sentence."""

from spider_qt.engine.cards import KING
from spider_qt.values.reviews import Fault, LessonKind

from .card_names import TheCard, Translate, is_twin, sentence

_K = LessonKind


def title(kind: LessonKind, translate: Translate) -> str:
    return {
        _K.EARLY_DEAL: translate("lesson", "Dealt too early"),
        _K.WRONG_PILE: translate("lesson", "The wrong pile"),
        _K.MISPLACED_KING: translate("lesson", "A king in the gap"),
        _K.WASTED_COLUMN: translate("lesson", "A better use for the gap"),
        _K.BLOCKED_JOKER: translate("lesson", "Joker blocked"),
        _K.MISSED_RUN: translate("lesson", "A run missed"),
        _K.MISSED_COLUMN: translate("lesson", "A gap missed"),
        _K.MISSED_CARD: translate("lesson", "A card missed"),
        _K.WRONG_SUIT: translate("lesson", "The wrong suit"),
        _K.SPLIT_GROUP: translate("lesson", "A group broken up"),
        _K.TAKEN_PLACE: translate("lesson", "A spot taken"),
        _K.COVERED_CARD: translate("lesson", "A card covered"),
        _K.MISPLACED_RUN: translate("lesson", "A run in the wrong column"),
        _K.HASTY_MOVE: translate("lesson", "A move too soon"),
        _K.BETTER_MOVE: translate("lesson", "A better move"),
        _K.LONG_THINK: translate("lesson", "A long think"),
        _K.DETOUR: translate("lesson", "A detour"),
        _K.NEEDLESS_JOKER: translate("lesson", "Joker not needed"),
        _K.UNDO: translate("lesson", "A move taken back"),
    }[kind]


def fault(which: Fault, suits: int, translate: Translate) -> str:
    kind, cards, count, place = which
    if kind in (_K.MISPLACED_KING, _K.WASTED_COLUMN):
        last = translate("lesson", "{card} took your last empty column.")
        text = last if count == 1 else translate("lesson", "{card} took one of your empty columns.")
    elif kind is _K.BLOCKED_JOKER and cards[0].rank == KING:
        text = translate(
            "lesson", "{card} blocked the joker, and can leave only for an empty column."
        )
    elif kind is _K.DETOUR and not count:
        text = translate("lesson", "{card} and other cards moved more often than needed.")
    elif kind is _K.HASTY_MOVE and count:
        text = translate("lesson", "{card} moved too soon: {other} needed that spot first.")
    else:
        text = {
            _K.MISSED_RUN: translate(
                "lesson", "Moving {card} blocked a sure way to a complete run."
            ),
            _K.MISSED_COLUMN: translate(
                "lesson", "Moving {card} blocked a sure way to an empty column."
            ),
            _K.MISSED_CARD: translate(
                "lesson", "Moving {card} blocked a sure way to a face-down card."
            ),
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
            _K.COVERED_CARD: translate("lesson", "{card} covered {onto}, which had to move first."),
            _K.MISPLACED_RUN: translate("lesson", "{card} completed the run in the wrong column."),
            _K.HASTY_MOVE: translate("lesson", "{card} moved too soon: {other} had to go first."),
            _K.DETOUR: translate("lesson", "{card} made %n move(s) too many.", None, count),
            _K.LONG_THINK: translate(
                "lesson",
                "You thought for %n second(s) here, while the bonus clock ran. Pause (P) stops it.",
                None,
                count,
            ),
            _K.NEEDLESS_JOKER: translate(
                "lesson",
                "You put {card} on the joker. A win without the joker earns {number} points more.",
            ),
            _K.UNDO: translate(
                "lesson",
                "You took back %n move(s) that had shown no new card. Looking ahead is cheaper.",
                None,
                count,
            ),
        }.get(kind) or translate("lesson", "You moved {card}, but there was a stronger move.")
    if len(cards) > 1 and kind in (_K.MISPLACED_KING, _K.WASTED_COLUMN):
        text += " " + translate("lesson", "The better way needs it for {other}.")
    elif len(cards) > 1 and kind is _K.BLOCKED_JOKER:
        text += " " + translate("lesson", "The better way needs the joker for {other}.")
    placed = [card for card in cards[-1:] if kind is _K.DETOUR or is_twin(card, cards)]
    names = [TheCard(it, suits, translate, place if it in placed else None) for it in cards]
    parts = dict(zip(("card", "onto"), names, strict=False))
    return sentence(text.format(**parts, other=names[-1] if names else "", number=count))
