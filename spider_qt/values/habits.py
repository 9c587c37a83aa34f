"""What the reviews of many games have in common."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .games import Result
from .reviews import Lesson, LessonKind, Review

RECENT_GAMES = 200  # older ones say little about today's play
_STEPS = range(10, 2001)  # fewer are a glance at a deal, and more would take too long


class Analysis(NamedTuple):
    """The part of a game's review that the habits are made of."""

    chance_lost: float
    lessons: tuple[Lesson, ...]

    @classmethod
    def of(cls, review: Review) -> "Analysis":
        return cls(max(0.0, -review.skill), review.lessons)

    @property
    def points_lost(self) -> int:
        return sum(lesson.points_lost for lesson in self.lessons)


class Mistake(NamedTuple):
    result: Result
    lesson: Lesson

    @property
    def key(self) -> str:
        """By which attempts at it are stored."""
        return f"{self.result.uid} {self.lesson.at}"

    @staticmethod
    def game_of(key: str) -> str:
        return key.partition(" ")[0]


class Habit(NamedTuple):
    kind: LessonKind
    games: int  # in which it was found
    mistakes: tuple[Mistake, ...]  # the latest first


class Habits(NamedTuple):
    games: tuple[tuple[Result, Analysis], ...] = ()  # in the order in which they ended
    waiting: int = 0  # games still to be analysed

    def commonest(self) -> Habit | None:
        """Of the kinds that can be practised. Of two that are equally common, the one seen last."""
        mistakes = [
            Mistake(result, lesson)
            for result, analysis in reversed(self.games)
            for lesson in analysis.lessons
            if lesson.plan
        ]
        once_a_game = dict.fromkeys((result.uid, lesson.kind) for result, lesson in mistakes)
        for kind, games in Counter(kind for _uid, kind in once_a_game).most_common(1):
            return Habit(kind, games, tuple(it for it in mistakes if it.lesson.kind is kind))
        return None

    def in_points(self) -> bool:
        """Whether points were at stake more often than the win, as they are with one suit."""
        lessons = [lesson for _result, analysis in self.games for lesson in analysis.lessons]
        return 2 * sum(not lesson.chance_lost for lesson in lessons) > len(lessons)


def worth_analysing(results: Sequence[Result]) -> list[Result]:
    """The latest games whose moves are all the player's own."""
    own = [game for game in results if game.own and game.steps in _STEPS]
    return own[-RECENT_GAMES:]
