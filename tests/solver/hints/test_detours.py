from collections import Counter
from itertools import pairwise

import pytest

from spider_qt.engine import Game, Move, Record
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import CLASSIC, JOKER
from spider_qt.solver.hints.adviser import Adviser
from spider_qt.solver.hints.detours import without_detours
from tests.samples import DATA, position

PILE = "2D 4D 6D 8D TD QD 2C 4C 6C 8C"


def shortened(start, line, rules=CLASSIC, *, use_joker=False):
    moves = [Move.parse(word) for word in line.split()]
    return " ".join(map(str, without_detours(rules, start, moves, use_joker=use_joker)))


def columns_after(rules, start, line):
    """Without their order, or which of two equal cards is which."""
    for move in line:
        assert not rules.refusal(start, move)
        start = start.after(move).position
    return sorted(map(str, start.columns)), str(start.joker)


def has_shorter_way(start, plan):
    """To the same table, but for the order of its columns. It tries every legal shift."""
    end = start
    for move in plan:
        end = end.after(move).position
    goal, wanted, tried = table_of(end), links_in(end), {}

    def reaches(position, moves_left, turned=False):
        # A move changes what one card lies on, so each link that is missing takes one.
        if (wanted - links_in(position)).total() > moves_left:
            return False
        if (table := table_of(position)) == goal:
            return True
        if turned or tried.get(table, 0) >= moves_left:
            return False
        tried[table] = moves_left
        outcomes = (
            position.after(move)
            for move in CLASSIC.legal_moves(position)
            if move.kind is not MoveKind.DEAL
        )
        return any(reaches(each.position, moves_left - 1, each.turned) for each in outcomes)

    return reaches(start, len(plan) - 1)


def table_of(position):
    return tuple(sorted(map(str, position.columns)))


def links_in(position):
    links = Counter()
    for column in position.columns:
        links.update(pairwise([None, *((card.rank, card.suit) for card in column.cards)]))
    return links


@pytest.mark.parametrize(("first", "end", "enough"), [(57, 61, 2), (120, 128, 6), (170, 176, 4)])
def test_the_detours_of_a_real_game_are_cut_out(first, end, enough):
    record = Record.read(DATA / "hints-with-detours.json")
    game, line = Game(record.rules, record.suits, record.deal), record.moves[first:end]
    for move in record.moves[:first]:
        game.play(move)
    shorter = without_detours(JOKER, game.position, line, use_joker=True)
    assert len(shorter) <= enough
    assert columns_after(JOKER, game.position, shorter) == columns_after(JOKER, game.position, line)


def test_a_card_is_not_parked_in_vain_however_long_it_stays():
    start = position("KH 8S", "9H", "9S", "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC", "KC", *["KD"] * 5)
    between = " ".join(["4-5"] * 10)
    assert len(shortened(start, f"1-2 {between} 2-3").split()) == 11


def test_a_move_that_is_needed_stays():
    start = position("-2C 9S 8H", "9D", "TS", *["KD"] * 7)
    assert shortened(start, "1-2 1-3") == "1-2 1-3"


def test_later_moves_follow_a_column_that_has_kept_its_place():
    start = position("8S", "9H", "", "-2C 7S", *["KD"] * 6)
    assert shortened(start, "1-2 2-3 4-3") == "4-1"


def test_the_first_column_stays_the_one_that_a_pile_was_chosen_for():
    start = position("8S", "KH 4H", "", *["KD"] * 7, stock=[PILE])
    assert shortened(start, "1-3 2-1 D1") == "2-3 D1"
    assert shortened(start, "1-3 2-1 D1", JOKER) == "1-3 2-1 D1"


def test_a_card_gets_a_better_place_to_wait_in():
    start = position("KH 6S 9S 5H", "TS", "KS 6D 5D", "6C", *["KD"] * 6)
    line = "3-4 1-3 1-2 3-1 4-3"  # the 5 of hearts needs only a place to wait in
    assert shortened(start, line, JOKER) == "1-4 1-2 4-1"
    start = position("KH 6S 9S 5H", "TS", "KS 6D 5D", *["KD"] * 7)
    line = "3-J 1-3 1-2 3-1 J-3"
    assert shortened(start, line, JOKER, use_joker=True) == "1-J 1-2 J-1"


def test_no_plan_of_up_to_eight_shifts_has_a_shorter_way():
    game, adviser, lengths = Game("classic", 2, 7), Adviser(), set()
    while game.steps < 40:
        plan = adviser.best(game).plan
        shifts = [move for move in plan if move.kind is not MoveKind.DEAL]
        if len(shifts) <= 8:
            assert not has_shorter_way(game.position, shifts)
            lengths.add(len(shifts))
        for move in plan:
            game.play(move)
    assert max(lengths) >= 6
