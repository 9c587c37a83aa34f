"""What a review says."""

from spider_qt.values.reviews import LessonKind
from spider_qt.view.language import translate


def title(kind: LessonKind) -> str:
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
