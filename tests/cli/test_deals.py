import json
from datetime import date

import pytest

from spider_qt.cli import deals, main
from spider_qt.values.games import daily_number


@pytest.fixture
def answers(capsys, monkeypatch):
    monkeypatch.setattr(deals, "par", lambda _rules, deal: ("D1",) * (deal.number % 100 + 1))

    def run(words):
        assert main(["deals", "--json", *words.split()]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_a_listed_deal_has_the_grade_that_was_asked_for(answers):
    one, other = answers("--rules Classic --grade HARD --count 2")
    assert one["deal"] != other["deal"]
    assert answers(f"--rules classic --deal {one['deal']}") == [one]
    assert (one["rules"], one["suits"], one["grade"]) == ("classic", 1, "hard")
    assert one["par"] == one["deal"] % 100 + 1


def test_fresh_deals_follow_the_shipped_ones(answers, monkeypatch):
    monkeypatch.setattr(deals, "proven_deals", lambda *_kind: (7,))
    shipped, fresh = answers("--grade medium --count 2")
    assert shipped["deal"] == 7 != fresh["deal"]


def test_a_days_deal_is_described_like_any_other(answers):
    [answer] = answers("--day 2027-02-04")
    assert answer["deal"] == daily_number(date(2027, 2, 4), 3)
    assert answers(f"--deal {answer['deal']}") == [answer]
    assert answer["grade"] != "hard"


@pytest.mark.parametrize(
    "words",
    [
        *("", "--grade brutal", "--grade easy --count 0", "--grade easy --deal 1"),
        *("--deal 1 --count 2", "--day 2027-02-30", "--day 2025-12-31", "--day today"),
        *("--day 2027-02-01 --deal 1", "--day 2027-02-01 --count 2"),
    ],
)
def test_wrong_usage_exits_with_2(words):
    with pytest.raises(SystemExit) as stop:
        main(["deals", *words.split()])
    assert stop.value.code == 2
