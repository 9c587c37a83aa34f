"""Which deal a day brings, from the list that ships or from a search."""

from datetime import date

from spider_qt.engine import Deal
from spider_qt.engine.rules import CLASSIC
from spider_qt.values.games import daily_number
from spider_qt.values.notices import Event

FAR_OFF = date(2100, 1, 1)
FOUND = daily_number(FAR_OFF, 2)


def events(desk):
    return [notice.event for notice in desk.notices]


def test_a_listed_day_is_dealt_at_once_in_the_players_kind(start):
    desk, day = start(rules="classic", suits=4, deal=1), date(2027, 2, 4)
    desk.run("day", day)
    assert (desk.current.game.deal, events(desk)) == (Deal(daily_number(day, 5), 4), [])


def test_a_day_beyond_the_list_is_dealt_once_it_is_found(start):
    desk = start(rules="classic", suits=2, deal=1)
    desk.run("day", FAR_OFF)
    desk.run("day", FAR_OFF)
    assert (desk.current.game.deal.number, events(desk)) == (1, [Event.SEEKING_DAILY] * 2)
    job = desk.solver.take("daily_deal")
    assert job.work.args == (FAR_OFF, CLASSIC, 2)
    assert "daily_deal" not in desk.solver.asked()
    job.on_result(FOUND)
    assert (desk.current.game.deal, desk.state.info.daily) == (Deal(FOUND, 2), FAR_OFF)


def test_a_player_who_has_played_on_meanwhile_is_only_told(start):
    desk = start(deal=1)
    desk.run("day", FAR_OFF)
    desk.play("D1")
    desk.solver.answer("daily_deal", FOUND)
    assert (desk.moves, events(desk)[-1]) == (["D1"], Event.DAILY_READY)
    desk.run("day", FAR_OFF)
    assert desk.current.game.deal.number == FOUND


def test_a_search_for_the_days_deal_that_breaks_off_is_reported(start):
    desk = start(deal=1)
    desk.run("day", FAR_OFF)
    desk.solver.take("daily_deal").on_failure()
    assert (desk.current.game.deal.number, events(desk)[-1]) == (1, Event.SEARCH_FAILED)
