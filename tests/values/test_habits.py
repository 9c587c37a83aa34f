from spider_qt.engine.moves import UNDO
from spider_qt.values.habits import RECENT_GAMES, Analysis, Habits, worth_analysing
from spider_qt.values.reviews import Fault, Lesson, LessonKind, Review
from tests.storage.samples import ended


def habits(*games, plan=(UNDO,), **cost):
    return Habits(
        tuple(
            (
                ended(number).result,
                Analysis(0, tuple(Lesson(0, 1, (), Fault(k), plan=plan, **cost) for k in kinds)),
            )
            for number, kinds in enumerate(games, 1)
        )
    )


def test_a_habit_counts_once_a_game_and_offers_the_latest_position_first():
    first, second, third, fourth, *_ = LessonKind
    commonest = habits([first], [second] * 3, [first, third], [fourth]).commonest()
    assert commonest[:2] == (first, 2)
    assert [mistake.result.deal for mistake in commonest.mistakes] == [3, 1]
    assert habits([first], [second]).commonest().kind is second
    assert habits([first], plan=()).commonest() is None


def test_skill_is_told_in_points_where_most_lessons_are():
    assert habits([LessonKind.DETOUR], points_lost=5).in_points()
    assert not habits([LessonKind.EARLY_DEAL], chance_lost=0.1).in_points()
    assert Analysis.of(Review(costs=(0.2,))).chance_lost == 0.2


def test_only_recent_games_are_analysed():
    results = [ended(number).result for number in range(1, 300)]
    assert worth_analysing(results) == results[-RECENT_GAMES:]
