from collections import Counter
from itertools import islice
from statistics import mean

import pytest

from spider_qt.engine import Game
from spider_qt.engine.deals import SUIT_COUNTS
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import RULE_SETS
from spider_qt.solver.puzzles.motifs import motifs_in
from spider_qt.solver.puzzles.shipped import shipped_puzzles
from spider_qt.values.puzzles import LEVELS, Goal, Motif, Puzzle
from tools.puzzles.__main__ import SEED
from tools.puzzles.dullness import obvious_moves, only_shovels
from tools.puzzles.making import puzzle_at
from tools.puzzles.mining import mine


def of_level(level):
    return [puzzle for puzzle in shipped_puzzles() if puzzle.level == level]


def test_five_full_levels_from_short_to_long():
    lengths = [[len(puzzle.solution) for puzzle in of_level(level)] for level in LEVELS]
    means = list(map(mean, lengths))
    assert min(map(len, lengths)) >= 200
    assert set(lengths[0]) == {2, 3}
    assert means == sorted(means)
    assert means[-1] >= 6


def test_every_kind_of_game_goal_and_motif_is_there():
    puzzles = shipped_puzzles()
    kinds = {(puzzle.record.rules, puzzle.record.suits) for puzzle in puzzles}
    assert kinds == {(rules, suits) for rules in RULE_SETS for suits in SUIT_COUNTS}
    sorts = Counter(sort for puzzle in puzzles for sort in (puzzle.goal, puzzle.motif))
    assert min(sorts[sort] for sort in (*Goal, *Motif)) >= 20
    assert len({puzzle.key for puzzle in puzzles}) == len(puzzles)


@pytest.mark.parametrize("level", LEVELS)
def test_a_sample_is_solved_from_the_face_up_cards(level):
    for puzzle in of_level(level)[::40]:
        game = Game.from_record(puzzle.record)
        start = game.position
        *earlier, last = map(game.play, puzzle.solution)
        assert puzzle.goal.is_met(start, last.outcome)
        assert not any(step.outcome.turned for step in earlier)
        assert {move.kind for move in puzzle.solution} == {MoveKind.SHIFT}
        assert puzzle.motif is motifs_in(start, puzzle.solution)[0]
        assert level == 1 or not only_shovels(start, puzzle.solution)
        assert level == 1 or puzzle.solution[0] not in obvious_moves(game.rules, start)


@pytest.mark.parametrize("level", LEVELS)
def test_the_list_is_what_the_prover_makes_today(level):
    puzzle = of_level(level)[0]
    position = Game.from_record(puzzle.record).position
    assert puzzle_at(puzzle.record, position, puzzle.goal) == puzzle


def test_a_stored_puzzle_and_its_key_keep_their_form():
    text = "1234 turn park classic 2 77 / 1-2 3-1x2 / 4-5 D1"
    puzzle = Puzzle.parse(text)
    assert (str(puzzle), puzzle.key, puzzle.level) == (text, "classic 2 77 2 turn", 3)


@pytest.mark.system
def test_the_seed_leads_to_the_puzzles_that_ship():
    assert set(islice(mine(SEED), 10)) <= set(shipped_puzzles())
