import gc
from collections import Counter
from itertools import islice

import pytest

from spider_qt.engine import Game, IllegalMoveError, Move
from spider_qt.engine.rules import CLASSIC, JOKER, RELAXED
from spider_qt.solver import Verdict, solve
from spider_qt.solver.search import wins
from spider_qt.solver.search.deadline import Deadline
from spider_qt.solver.search.exhaustive import reachable
from spider_qt.solver.search.nodes import SearchNode
from spider_qt.solver.search.shifts import every_shift, promising_shifts
from spider_qt.solver.search.stacks import StackPool
from spider_qt.solver.search.weights import SEEING
from spider_qt.solver.search.wins import solve_position
from tests.samples import position, won_record
from tests.solver.samples import KINDS, brute_force, careless_game, endgame, game_from


def play_out(game, solution):
    assert solution.verdict is Verdict.SOLVED
    for move in solution.moves:
        game.play(move)
    assert game.won


@pytest.mark.parametrize(("rules", "suits"), KINDS)
def test_a_win_is_found_from_the_opening_and_from_mid_game(rules, suits):
    game = Game(rules, suits, 7)
    solution = solve(game, 60)
    assert game.steps == 0
    for move in solution.moves[:60]:
        game.play(move)
    play_out(game, solve(game, 60))


def test_a_won_game_needs_no_moves():
    solution = solve(Game.from_record(won_record()))
    assert (solution.verdict, solution.moves) == (Verdict.SOLVED, ())


def test_running_out_of_time_is_unknown_and_never_lost():
    assert solve(Game("classic", 4, 1), 0).verdict is Verdict.UNKNOWN


def test_the_stock_is_dealt_on_empty_columns_when_too_few_cards_are_left(monkeypatch):
    start = position("KS QS JS", stock=["TS 9S 8S 7S 6S 5S 4S 3S 2S AS"], runs=7)
    game = game_from(start, monkeypatch)
    play_out(game, solve(game, 60))


def test_the_search_deals_onto_an_empty_column_only_where_the_rules_allow():
    start = position(*["5S 5S"] * 9, stock=[" ".join(["KH"] * 10)])
    for rules in (CLASSIC, RELAXED):
        with StackPool(SEEING) as pool:
            node = SearchNode.of(start, pool, has_joker=False, peek=True)
            lines = [each.line() for each in islice(reachable(rules, start, node), 20)]
        assert ([Move.deal(0)] in lines) == (rules is RELAXED)


def test_a_line_that_the_engine_refuses_is_never_an_answer(monkeypatch):
    monkeypatch.setattr(wins, "_search", lambda *_: [Move.parse("1-1")])
    with pytest.raises(IllegalMoveError):
        solve(Game())


def test_a_proof_that_runs_out_of_room_proves_nothing(monkeypatch):
    monkeypatch.setattr(wins, "_MOST_PROOF_NODES", 10)
    monkeypatch.setattr(wins, "_attempt", lambda *_: None)
    monkeypatch.setattr(wins, "_attempts", lambda *_: iter([(5, SEEING)] * 3))
    assert solve(Game()).verdict is Verdict.UNKNOWN


def test_the_search_leaves_no_garbage_and_the_collector_on():
    solve(Game())
    gc.collect()
    solve(Game("classic", 2, 3))
    solve(Game("classic", 4, 3), 0.01)
    assert gc.isenabled()
    assert gc.collect() < 20


@pytest.mark.parametrize("rules", [JOKER, CLASSIC], ids=str)
def test_the_searches_shift_cards_as_the_engine_does(rules):
    for deal in range(1, 40):
        start = careless_game(rules.name, 1 + deal % 2, deal, 2 * deal).position
        legal = {move for move in rules.legal_moves(start) if str(move)[0] != "D"}
        with StackPool(SEEING) as pool:
            node = SearchNode.of(start, pool, has_joker=rules.has_joker, peek=True)
            assert {node.after(shift).line()[0] for shift in every_shift(node)} == legal
            for shift in (*every_shift(node), *promising_shifts(node)):
                end = start
                for move in node.after(shift).line():
                    assert rules.refusal(end, move) is None
                    end = end.after(move).position
                expected = SearchNode.of(end, pool, has_joker=rules.has_joker, peek=True)
                assert node.after(shift).stacks == expected.stacks


def test_unwinnable_agrees_with_brute_force():
    starts = [(CLASSIC, endgame(seed)) for seed in range(40)]
    for rules in (JOKER, CLASSIC):
        starts += [(rules, careless_game(rules.name, 4, n, 70).position) for n in range(1, 25)]
    verdicts = Counter()
    for rules, start in starts:
        winnable = brute_force(rules, start, lambda _move, outcome: outcome.position.won)
        if winnable is not None:
            verdict = solve_position(rules, start, Deadline(60)).verdict
            assert verdict is (Verdict.SOLVED if winnable else Verdict.UNWINNABLE)
            verdicts[rules.name, verdict] += 1
    assert verdicts["classic", Verdict.UNWINNABLE] >= 5
    assert verdicts["joker", Verdict.UNWINNABLE] >= 5


def test_the_exhaustive_search_never_ends_without_the_win_that_the_beam_finds():
    won, room = 0, 2000
    for start in map(endgame, range(20)):
        if wins._attempt(CLASSIC, start, 10, SEEING, Deadline(60)):
            with StackPool(SEEING) as pool:
                first = SearchNode.of(start, pool, has_joker=False, peek=True)
                proof = reachable(CLASSIC, start, first)
                if end := next((node for node in islice(proof, room) if node.won), None):
                    wins.check_win(CLASSIC, start, end.line())
                    won += 1
                assert end or next(proof, None)
    assert won >= 3
