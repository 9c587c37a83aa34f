import pytest

from spider_qt.engine import Card, Suit
from spider_qt.texts.card_names import TheCard, english
from spider_qt.texts.review_texts import summary
from spider_qt.values.reviews import Fault, HintsGame, Lesson, LessonKind, Review
from spider_qt.view.language import Catalogues, translate


def taught(**cost):
    return {"lessons": (Lesson(6, 7, (), Fault(LessonKind.BETTER_MOVE), **cost),)}


@pytest.mark.parametrize(
    ("cost", "fields", "start"),
    [
        (0.0, {}, "You played well. The cards were against you."),
        (0.1, taught(chance_lost=0.1), "The cards made this one hard, but move 7"),
        (0.3, taught(chance_lost=0.1), "No one move lost this game"),
        (0.3, taught(chance_lost=0.3), "There was more in this game. It turned at move 7."),
        (0.3, {"way_on": ("D1",)}, "There was still hope"),
        (0.0, {"won": True}, "Well played"),
        (0.3, {"won": True, **taught(chance_lost=0.3)}, "A win, though move 7"),
        (0.0, {"won": True, **taught(points_lost=985)}, "A safe win. The lessons show"),
    ],
)
def test_the_summary_says_what_mattered_most(cost, fields, start):
    assert summary(Review((0.7, 0.4), (cost,), **fields), english).startswith(start)


def test_a_win_for_points_is_set_beside_the_hints_game():
    review = Review((1, 1), (0,) * 130, won=True, hints_game=HintsGame(True, 110, 4400))
    assert summary(review, english).endswith(
        "You took 130 moves, and the coach 110. At your pace, that makes 4400 points."
    )


def test_german_cards_have_their_gender_and_case(qapp):
    catalogues = Catalogues(qapp)
    catalogues.switch("de")
    try:
        jack, queen = (
            TheCard(Card(0, rank, Suit.HEARTS), n, translate) for rank, n in ((11, 2), (12, 1))
        )
        assert f"{jack}, {jack:acc}, {queen:dat}" == "der Herz-Bube, den Herz-Buben, der Dame"
    finally:
        catalogues.switch("en")
