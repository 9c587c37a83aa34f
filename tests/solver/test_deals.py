import subprocess
import sys
from datetime import date, timedelta

import pytest

from spider_qt.engine import Deal, Game
from spider_qt.solver import Verdict, solve
from spider_qt.solver.deals.numbers import daily_deal, proven_deals
from tests.solver.samples import KINDS


@pytest.mark.parametrize(("rules", "suits"), KINDS)
def test_shipped_deals_are_won(rules, suits):
    numbers = proven_deals(rules, suits)
    assert len(set(numbers)) == len(numbers) >= 50
    for number in numbers[::25]:
        assert solve(Game(rules, suits, number), 60).verdict is Verdict.SOLVED


def test_the_daily_deals_never_change():
    assert daily_deal(date(2026, 1, 1)) == Deal(955537170, 2)
    assert daily_deal(date(2037, 12, 31)) == Deal(1438593164, 2)


def test_the_suits_rise_through_the_week():
    monday = date(2026, 1, 5)
    assert [daily_deal(monday + timedelta(n)).suits for n in range(7)] == [1, 1, 1, 2, 2, 2, 4]


def test_the_first_frame_does_not_load_the_search():
    code = (
        "import sys, spider_qt.solver.deals.numbers, spider_qt.solver.finish;"
        "assert 'spider_qt.solver.search.beam' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
