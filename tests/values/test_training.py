from collections import Counter
from datetime import date

import pytest

from spider_qt.values.calendar import Calendar, Medal, days_of_month
from spider_qt.values.statistics import Days
from spider_qt.values.training import step_up
from tests.storage.samples import ended

FEBRUARY = days_of_month(date(2028, 2, 10))


def calendar(won, puzzles):
    return Calendar(FEBRUARY[-1], Days(Counter(), Counter(), frozenset(won)), Counter(puzzles))


def test_the_deal_earns_silver_and_three_puzzles_make_it_gold():
    days = FEBRUARY[:4]
    shown = calendar(days[1:], dict(zip(days, (3, 2, 3, 7), strict=True)))
    assert list(map(shown.medal, days)) == [None, Medal.SILVER, Medal.GOLD, Medal.GOLD]


def test_a_trophy_takes_every_day_of_the_month():
    day = FEBRUARY[0]
    assert calendar(FEBRUARY[:28], FEBRUARY * 3).trophy(day) is None
    assert calendar(FEBRUARY, FEBRUARY[1:] * 3).trophy(day) is Medal.SILVER
    assert calendar(FEBRUARY, FEBRUARY * 3).trophy(day) is Medal.GOLD


@pytest.mark.parametrize(
    ("suits", "changes", "suggested"),
    [
        (1, [{"won": False}] * 2, 2),
        (2, [], 4),
        (4, [], None),
        (1, [{"won": False}] * 3, None),
        (1, [{"aid": 1}] * 3, None),
        (1, [{"practice": True}], None),
        (1, [{"suits": 2}], None),
    ],
)
def test_more_suits_are_suggested_after_eight_wins_in_ten(suits, changes, suggested):
    win = ended(1).result._replace(won=True, suits=suits)
    step = step_up([win] * (10 - len(changes)) + [win._replace(**each) for each in changes])
    assert (step and step.suits) == suggested
