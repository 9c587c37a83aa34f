from datetime import date, timedelta
from itertools import product
from zlib import crc32

import pytest

from spider_qt.engine import Deal
from spider_qt.engine.rules import CLASSIC, JOKER, RELAXED
from spider_qt.solver.deals import daily
from spider_qt.solver.deals.daily import daily_deal, fair_candidate, hints_win
from spider_qt.solver.deals.numbers import DAILY_LIST, listed_daily_deal
from spider_qt.values.duels import Grade
from spider_qt.values.games import (
    DAILY_CANDIDATES,
    FIRST_DAILY,
    FIRST_FAIR_DAILY,
    daily_number,
    day_of_deal,
)

DAY = timedelta(1)
FAR_OFF = date(2100, 1, 1)


def only(*won):
    """A player who wins those candidates of `FAR_OFF` under those rules."""
    numbers = [(rules, daily_number(FAR_OFF, candidate)) for rules, candidate in won]
    return lambda rules, deal: (rules, deal.number) in numbers


def test_earlier_days_keep_one_number_for_every_kind():
    assert daily_deal(FIRST_DAILY, JOKER, 1) == 955537170
    assert daily_number(date(2037, 12, 31)) == 1438593164
    eve = FIRST_FAIR_DAILY - DAY
    for rules, suits in product((JOKER, CLASSIC), (1, 2, 4)):
        assert daily_deal(eve, rules, suits) == eve.toordinal() * 1327217885 % (2**31 - 1) + 1


def test_each_candidate_belongs_to_its_day_and_no_other_number_does():
    for day, candidate in product((FIRST_FAIR_DAILY, FAR_OFF), range(DAILY_CANDIDATES)):
        assert day_of_deal(daily_number(day, candidate)) == day
    assert day_of_deal(daily_number(FIRST_DAILY)) == FIRST_DAILY
    assert day_of_deal(daily_number(FIRST_DAILY - DAY)) is None
    assert day_of_deal(daily_number(FIRST_FAIR_DAILY - DAY, 1)) is None
    assert day_of_deal(daily_number(FAR_OFF, DAILY_CANDIDATES)) is None


def test_five_years_are_listed_in_every_kind_and_never_change():
    rows = DAILY_LIST.read_text(encoding="ascii").splitlines()[1:361]
    assert crc32(" ".join(rows).encode()) == 3440992388
    for day in (FIRST_FAIR_DAILY, date(2028, 2, 29), date(2032, 1, 31)):
        for rules, suits in product((JOKER, CLASSIC, RELAXED), (1, 2, 4)):
            assert day_of_deal(listed_daily_deal(day, rules, suits)) == day


def test_the_hints_win_a_deal_that_the_list_has_chosen():
    day = date(2027, 2, 5)
    chosen = listed_daily_deal(day, CLASSIC, 1)
    assert chosen == listed_daily_deal(day, RELAXED, 1) == daily_number(day, 1)
    assert hints_win(CLASSIC, Deal(chosen, 1))


@pytest.mark.parametrize("rules", [CLASSIC, RELAXED], ids=str)
def test_beyond_the_list_the_first_deal_is_found_that_is_won_in_each_variant(rules, monkeypatch):
    wins = only((CLASSIC, 0), (RELAXED, 1), (JOKER, 2), *product((CLASSIC, RELAXED), (3, 4)))
    monkeypatch.setattr(daily, "hints_win", wins)
    assert daily_deal(FAR_OFF, rules, 4) == daily_number(FAR_OFF, 3)


def test_with_one_suit_and_a_joker_a_hard_deal_is_passed_over(monkeypatch):
    grades = {daily_number(FAR_OFF): Grade.HARD}
    monkeypatch.setattr(daily, "grade", lambda _rules, deal: grades.get(deal.number, Grade.MEDIUM))
    wins = only((JOKER, 0), (JOKER, 1))
    assert [fair_candidate(FAR_OFF, JOKER, suits, wins) for suits in (1, 2)] == [1, 0]
