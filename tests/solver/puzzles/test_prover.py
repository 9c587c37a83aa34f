from dataclasses import replace

import pytest

from spider_qt.engine import Column, Game, Move, Position, Record
from spider_qt.engine.moves import MoveKind
from spider_qt.engine.rules import CLASSIC, JOKER
from spider_qt.solver.puzzles.motifs import motifs_in
from spider_qt.solver.puzzles.prover import TooWideError, right_moves, shortest_lines
from spider_qt.solver.puzzles.shipped import shipped_puzzles
from spider_qt.values.puzzles import Goal, Motif
from tools.puzzles.dullness import digging_works, obvious_moves, only_shovels
from tools.puzzles.making import puzzle_at


def table(*columns, joker=""):
    """The other columns hold two kings each, which are of no use."""
    return Position.parse(f"{' | '.join([*columns, *['KC KC'] * 10][:10])} / / {joker}")


def moves(text):
    return tuple(map(Move.parse, text.split()))


def every_line(rules, start, goal, length, position=None, line=()):
    """Of at most that length, by the engine alone."""
    position = position or start
    for move in rules.legal_moves(position):
        if move.kind is MoveKind.SHIFT:
            outcome = position.after(move)
            if goal.is_met(start, outcome):
                yield (*line, move)
            elif length > 1 and not outcome.turned:
                yield from every_line(
                    rules, start, goal, length - 1, outcome.position, (*line, move)
                )


@pytest.mark.parametrize("goal", Goal)
@pytest.mark.parametrize("rules", ["joker", "classic"])
def test_the_prover_finds_the_lines_that_the_engine_allows(goal, rules):
    puzzle = next(
        each
        for each in shipped_puzzles()
        if (each.goal, each.record.rules, len(each.solution)) == (goal, rules, 3)
    )
    game = Game.from_record(puzzle.record)
    lines = shortest_lines(game.rules, game.position, goal, 9, 10_000)
    assert set(lines) == set(every_line(game.rules, game.position, goal, 3))
    assert puzzle.solution in lines


def test_a_line_ends_at_the_first_card_that_turns():
    position = table("-9S 4S", "5S", "8S 2H", "3S 3D")
    assert shortest_lines(CLASSIC, position, Goal.COLUMN, 9, 1000) == []
    assert moves("1-2 3-4 3-1") in shortest_lines(
        CLASSIC, position, Goal.COLUMN, 9, 1000, peek=True
    )


def test_no_face_down_card_is_looked_at():
    puzzle = next(each for each in shipped_puzzles() if each.level == 3 and each.goal is Goal.TURN)
    game = Game.from_record(puzzle.record)
    king = Position.parse("KS").columns[0].cards
    columns = (Column(king * down + cards[down:], down) for cards, down in game.position.columns)
    other = replace(game.position, columns=tuple(columns))
    lines = [shortest_lines(game.rules, it, Goal.TURN, 9, 10_000) for it in (game.position, other)]
    assert lines[0] == lines[1] != []


def test_a_search_that_is_cut_short_proves_nothing():
    with pytest.raises(TooWideError):
        shortest_lines(JOKER, Game().position, Goal.RUN, 9, nodes=5)


@pytest.mark.parametrize(
    ("position", "line", "motifs"),
    [
        (table("9S 4S", "5H", "TS"), "1-2 1-3", set()),
        (table("5S 4S", "5H"), "1-2", {Motif.SPLIT}),
        (table("9S 4S", "5H", "5D"), "1-2 2-3", {Motif.PARK}),
        (table("9S 4S", "5H", "8D"), "1-2 3-1", {Motif.UNCOVER}),
        (table("9S 4S", "5H", "3D"), "1-2 3-2", set()),
        (table("4S", "", "3D", "2D"), "1-2 3-1 4-1", set()),
        (table("5H 4S", "", "6D"), "1-2 1-3 2-3", {Motif.SWAP}),
        (table("5H 2S", "6D"), "1-J 1-2", set()),
        (table("5H 2S", "6D", "3D"), "1-J 1-2 J-3", {Motif.CRANE}),
        (table("2S 5H", "6D"), "1-2 1-J", set()),
        (table("2S", "6D", joker="5H"), "J-2 1-J", {Motif.CRANE}),
    ],
)
def test_motifs(position, line, motifs):
    assert set(motifs_in(position, moves(line))) == motifs


@pytest.mark.parametrize(
    ("line", "dull"),
    [("1-J 1-2 1-3", True), ("1-4 1-2 1-3", False), ("1-2 1-J 2-4 1-3", False)],
)
def test_shovelling_cards_onto_free_places_is_dull(line, dull):
    assert only_shovels(table("-KS 9S 2H 4S", "", "TS", "5S"), moves(line)) == dull


def test_the_obvious_move_turns_a_card_or_else_joins_a_suit():
    columns = "KS 4S", "KS 5S", "KS 8H", "KS 9S"
    assert obvious_moves(CLASSIC, table(*columns)) == [Move.parse("1-2")]
    assert obvious_moves(CLASSIC, table(*columns, "-KS 3H")) == [Move.parse("5-1")]


def test_clearing_one_column_click_by_click_is_no_puzzle():
    position = table("-KS 9S 4S", "KS 5H", "KS TS")
    assert digging_works(CLASSIC, position, Goal.TURN, 2)
    assert puzzle_at(Record("classic", 4, 1), position, Goal.TURN) is None


@pytest.mark.parametrize(("hidden", "is_puzzle"), [("KS", True), ("8S", False)])
def test_a_lucky_card_must_not_open_a_shorter_way(hidden, is_puzzle):
    position = table("7D", "KS 8D 4S 3H", "KS 5H", "KS 4C", f"-{hidden} QS")
    assert bool(puzzle_at(Record("classic", 4, 1), position, Goal.COLUMN)) == is_puzzle


@pytest.mark.parametrize(("tried", "right"), [("1-2 3-1", 1), ("5-3 1-2", 0)])
def test_where_a_try_went_wrong(tried, right):
    position = table("KS 9S 4S", "KS 5H", "KS 8D", "-KS 8S", "KS 7H")
    assert right_moves(CLASSIC, position, Goal.TURN, moves(tried)) == right
