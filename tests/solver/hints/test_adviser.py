import gc
import pickle
from dataclasses import replace
from random import Random

import pytest

from spider_qt.engine import Game, Move, Position, Record
from spider_qt.engine.rules import CLASSIC, JOKER
from spider_qt.solver import Verdict, hint, tasks
from spider_qt.solver.hints.adviser import Adviser, play_by_hints
from spider_qt.solver.hints.plans import Planner, as_far_as_known, uses_joker
from spider_qt.solver.hints.settings import settings_for
from spider_qt.solver.search.beam import Effort
from spider_qt.values.advice import Purpose
from tests.samples import ROOT, position, won_record
from tests.solver.samples import KINDS, careless_game, game_from, with_unseen_shuffled

PILE = "2D 4D 6D 8D TD QD 2C 4C 6C 8C"
KINGS = ["-2C KC"] * 7


def recorded(name):
    return Game.from_record(Record.read(ROOT / "tests" / "data" / f"{name}.json"))


@pytest.mark.parametrize(("rules", "suits"), KINDS)
@pytest.mark.parametrize("steps", [25])
def test_hints_do_not_depend_on_unseen_cards(rules, suits, steps, monkeypatch):
    game = careless_game(rules, suits, 11 + steps, steps)
    expected = Adviser().hints(game), hint(game)
    shuffled = with_unseen_shuffled(game.deal.opening(), game, Random(steps))
    twin = game_from(shuffled, monkeypatch, rules, suits)
    for move in game.moves:
        twin.play(move)
    assert twin.position != game.position
    assert (Adviser().hints(twin), hint(twin)) == expected


@pytest.mark.parametrize(("rules", "suits"), KINDS)
def test_any_hint_carries_a_legal_plan_that_stops_at_a_new_card(rules, suits):
    game, adviser, random = Game(rules, suits, 5), Adviser(), Random(5)
    while game.steps < 6 and (hints := adviser.hints(game)):
        assert len({hint.move for hint in hints}) == len(hints)
        for each in hints:
            trial = Game.from_record(game.record())
            *early, last = [trial.play(move) for move in each.plan]
            assert each.plan[0] == each.move
            assert not any(step.outcome.turned for step in early)
            assert last.outcome.turned or last.move in map(Move.deal, range(5))
        game.play(random.choice(hints).move)


def test_hints_alone_win_a_game_and_leave_it_untouched():
    game = Game("joker", 1, 2)
    solution = play_by_hints(game, 600)
    assert (solution.verdict, game.steps) == (Verdict.SOLVED, 0)
    assert len(solution.moves) < 130
    assert not uses_joker(solution.moves)


def test_the_public_hint_and_the_workers_task_follow_the_advisers_plan():
    game, adviser, planned = Game("joker", 2, 3), Adviser(), None
    for _step in range(10):
        expected = adviser.hints(game)
        hints, planned = pickle.loads(pickle.dumps(tasks.hints(game.record(), planned)))
        assert (hints, planned) == (expected, adviser.planned)
        assert hint(Game.from_record(game.record())) == expected[0]
        game.play(expected[0].move)


def test_the_hints_come_to_an_end_after_careless_play():
    game = careless_game("classic", 4, 1, 25)
    seen = {game.position}
    while advice := hint(game):
        game.play(advice.move)
        assert game.position not in seen
        seen.add(game.position)


def test_a_slip_is_taken_back_at_once():
    game = recorded("hint-after-a-slip")
    assert str(hint(game).move) == str(Adviser().hints(game)[0].move) == "J-4"


def test_asking_again_reaches_the_moves_that_turn_a_card():
    hints = Adviser().hints(recorded("hint-one-suit"))
    turning = {str(each.move) for each in hints if each.purpose is Purpose.TURNS_CARD}
    assert turning >= {"5-3x2", "8-9x2"}
    assert all(each.purpose is not Purpose.JOINS_SUIT for each in hints)


def test_in_the_middle_of_a_plan_no_hint_reverses_the_last():
    game, adviser, checked = Game("joker", 2, 3), Adviser(), 0
    while checked < 6:
        before, advice = game.position, adviser.best(game)
        game.play(advice.move)
        if len(advice.plan) > 1:
            hints = adviser.hints(game)
            assert hints[0].plan == advice.plan[1:]
            assert before not in [game.position.after(each.move).position for each in hints]
            checked += 1


def test_a_long_game_is_not_gone_through_again(monkeypatch):
    game = game_from(position("-2C 9S 8S", "-2C 9H", "-2C 5C", "-2C 4C", *KINGS[1:]), monkeypatch)
    for _round in range(500):
        game.play("1-2")
        game.play("2-1")
    planned, plans = [], Planner.plans
    monkeypatch.setattr(Planner, "plans", lambda self, quick: planned.append(self) or plans(self))
    assert str(hint(game).move) == "4-3"
    assert len(planned) == 1


@pytest.mark.parametrize(
    "rules",
    [
        replace(JOKER, name="closed", open_stock=False, scoring=CLASSIC.scoring),
        replace(CLASSIC, name="open", open_stock=True, scoring=JOKER.scoring),
    ],
    ids=str,
)
def test_hints_win_under_made_up_rules_and_name_no_bonus_that_they_lack(rules):
    game, adviser = Game(rules, 1, 2), Adviser()
    while advice := adviser.best(game):
        assert not advice.costs_joker_bonus
        game.play(advice.move)
    assert game.won


def test_a_detour_is_cut_out_of_a_plan():
    start = position("-2C 8H", "7S", "9H")
    plan = tuple(map(Move.parse, ["2-1", "1-2", "1-3", "2-3"]))
    assert as_far_as_known(start, plan) == (Move.parse("1-3"),)


def test_tidying_up_is_one_plan_however_many_searches_it_takes(monkeypatch):
    one_move = Effort(width=1, patience=9, work=1)
    settings = settings_for(CLASSIC, 4)._replace(last_resort=one_move)
    monkeypatch.setattr("spider_qt.solver.hints.plans.settings_for", lambda *_: settings)
    columns = ["-2C 9S", "-2C 9H 8S", "-2C 6S", "-2C 6H 5S", "-2C 3S", "-2C 3H 2S"]
    game = game_from(position(*columns, *KINGS[:4]), monkeypatch, "classic", 4)
    plan = Adviser().best(game).plan
    assert sorted(map(str, plan)) == ["2-1", "4-3", "6-5"]
    for move in plan:
        game.play(move)
    assert Adviser().best(game) is None


def test_an_undone_hint_is_given_again():
    game, adviser = Game("classic", 2, 9), Adviser()
    first = adviser.best(game)
    game.play(first.move)
    adviser.hints(game)
    game.undo()
    assert adviser.hints(game)[0] == first


def test_sorted_columns_are_split_to_fill_a_gap_and_then_dealt_on(monkeypatch):
    columns = [f"K{suit} Q{suit}" for suit in "SSHHCCDD"]
    game = game_from(position(*columns, "5S 4S", stock=[PILE]), monkeypatch)
    advice = hint(game)
    assert (advice.purpose, advice.move.target) == (Purpose.FILLS_COLUMN, 9)
    game.play(advice.move)
    assert hint(game).move == Move.deal(0)


def test_under_relaxed_rules_the_hint_deals_onto_the_gap(monkeypatch):
    columns = [f"K{suit} Q{suit}" for suit in "SSHHCCDD"]
    game = game_from(position(*columns, "5S 4S", stock=[PILE]), monkeypatch, "relaxed")
    assert hint(game).move == Move.deal(0)


@pytest.mark.parametrize(("rules", "suits"), KINDS)
def test_there_is_a_hint_while_there_is_stock(rules, suits):
    for deal in (1, 2):
        game = careless_game(rules, suits, deal, 10)
        assert hint(game) or not any(game.position.stock)


def test_the_pile_is_chosen_by_its_top_card(monkeypatch):
    stock = [PILE, PILE.replace("2D", "QS"), PILE]
    game = game_from(position(*["KS"] * 10, stock=stock), monkeypatch, "joker")
    assert hint(game).move == Move.deal(1)


def test_the_joker_is_spared_while_another_move_will_do():
    best, *others = Adviser().hints(Game("joker", 1, 1))
    assert not best.costs_joker_bonus
    assert all(
        other.costs_joker_bonus == ("-J" in " ".join(map(str, other.plan))) for other in others
    )


def test_the_bonus_is_forfeited_only_once(monkeypatch):
    game = game_from(position("-2C 8S", "-2C 4H", "-2C KC", *KINGS), monkeypatch, "joker")
    assert hint(game).costs_joker_bonus
    game.play("1-J")
    game.undo()
    assert not hint(game).costs_joker_bonus


def test_a_won_game_gets_no_hint():
    assert hint(Game.from_record(won_record())) is None


def test_a_hint_leaves_no_garbage_and_the_collector_on():
    hint(Game())
    gc.collect()
    Adviser().hints(Game("joker", 4, 3))
    assert gc.isenabled()
    assert gc.collect() < 20


def test_a_long_plan_never_returns_to_a_table_once_its_detours_are_cut(monkeypatch):
    start = Position.parse(
        "JD | KH QC JC TC 9C 8H 7H 6H 5S 4H 3D 2D KD QD JD TD 9C 8C 7C 6C 5C 4C 3C 2C AC KS"
        " | KD QD JC TC 9S 8S 7S KC QC JS TD | 8D 7D 6D 5D 4D 3D 2D AD TS | QH JH TH"
        " | 5D 4D 3H 2S AS 6C | 8H 7H QH | 5H 4H 3H 2C | 3S 2S AS 9S 8C 7C 6S | 7S 6S 5S KC"
        " / | | 2H 9H 4S 9D QS TH 4C KH 3C AC | QS JS AH 4S 6H JH 9H 3S 6D 7D"
        " | TS 2H 5H 5C 9D 8S 8D AH AD KS"
    )
    game = game_from(start, monkeypatch, "relaxed", 4)
    route = [start]
    for move in Adviser().best(game).plan:
        route.append(route[-1].after(move).position)
    assert len(set(route)) == len(route) > 50
