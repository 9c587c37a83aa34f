import pytest

from spider_qt.engine import Move, Position
from spider_qt.engine.rules import JOKER
from spider_qt.solver.analysis.lines import MoveLine, replayed
from spider_qt.solver.analysis.reasons import find_edge, find_fault, key_move
from spider_qt.solver.analysis.same_table import still_reaches
from spider_qt.texts.card_names import english
from spider_qt.texts.lesson_texts import fault
from spider_qt.values.reviews import Edge

KINGS = " | KC" * 6
STOCK = " / " + "AC " * 10 + "| " + "2C " * 10
RUN = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H"
# The table, the player's line, the better line, its key move, and what is said.
CASES = [
    ("-2C 5H | 6S | KD | KD", "D1", "1-2", 0, "You dealt while there was more to do."),
    ("3C | 6S | KD | KD", "D1", "D2", 0, "Another stock pile would have fitted better."),
    ("-2C 5H | 6S | | KD", "1-3", "1-2", 0, "The five of hearts took your last empty column."),
    ("-2C KH | -2C 5S | | ", "1-3", "2-4", 0, "The king of hearts took one of your empty columns."),
    (
        "-2C KH | -2C 9S 5S | | 6D",
        "1-3",
        "2-4 2-3",
        1,
        "The king of hearts took your last empty column.",
    ),
    ("-2C 5H | 6S | KD | KD", "1-J", "1-2", 0, "The five of hearts blocked the joker."),
    (
        *("-2C 5H | 6S | 6H | KD", "1-2", "1-3", 0),
        "You put the five of hearts on the six of spades, though it could go on the six of hearts.",
    ),
    (
        *("6H 5H | 6S | -2C 8D | 9D", "1-2", "3-4", 0),
        "You took the five of hearts off the six of hearts, and so broke up a group.",
    ),
    (
        *("9C 5H | 6S | -2C 5D 8D | 9D", "1-2", "3-4 3-2", 1),
        "The five of hearts took the place on the six of spades, "
        "which the five of diamonds needed more.",
    ),
    (
        *("9C 5H | -2C 6S | 7D | KD", "1-2", "2-3", 0),
        "The five of hearts covered the six of spades, which was better moved first.",
    ),
    (
        f"{RUN} | 9C AH | -3C 4S | 5S",
        "3-4",
        "2-1",
        0,
        "By moving the four of spades you let a run slip.",
    ),
    (
        *("-2C 5H | 6S | 7D | 8D", "1-2", "3-4 1-2", 0),
        "By moving the five of hearts you let an empty column slip.",
    ),
    (
        *("-2C 5H | 6S | 2D 8D | 9D", "1-2", "3-4 1-2", 0),
        "The five of hearts could have waited: there was something to do first.",
    ),
    (
        *("-2C 5H | 6S | -2D 8D | 9D", "1-2", "3-4", 0),
        "There was something better than moving the five of hearts there.",
    ),
    (
        *("9C 5H | 6S | -2C 5H | 9D", "1-2", "3-2", 0),
        "The five of hearts took the place on the six of spades, "
        "which another five of hearts needed more.",
    ),
]


def lines(table, *texts):
    position = Position.parse(table + KINGS + STOCK)
    return [MoveLine.of(position, map(Move.parse, text.split())) for text in texts]


@pytest.mark.parametrize(("table", "played", "better", "key", "text"), CASES)
def test_a_fault_is_named_with_the_move_that_bears_it_out(table, played, better, key, text):
    played, better = lines(table, played, better)
    found = find_fault(played, better)
    assert (fault(found, 4, english), key_move(better, found)) == (text, key)


def test_the_card_that_turns_up_is_no_part_of_an_edge():
    one, other = lines("-4H 5H | 6S | -9C 5D | KD", "1-2", "3-2")
    assert find_edge(one, other, 4) == find_edge(other, one, 4) == (Edge.NONE, 0)


def test_a_card_turned_is_an_edge_only_over_a_move_that_left_nothing_but_a_deal():
    better, then_deal, at_once = lines("9C 5H | 6S | -2C 5H | 9D", "3-2", "1-2 D1", "D1")
    assert find_edge(then_deal, better, 4) == (Edge.NO_DEAL, 1)
    assert Edge.NO_DEAL not in (find_edge(at_once, better, 4)[0], find_edge(better, better, 4)[0])


def test_a_move_that_can_still_be_made_afterwards_is_no_better_made_first():
    played, swapped = lines("-2C 5H | 6S | 2D 8D | 9D", "1-2", "3-4 1-2")
    assert still_reaches(JOKER, played, swapped)
    played, first = lines("9C 5H | 2D 6S | 7D | KD", "1-2", "2-3")
    assert not still_reaches(JOKER, played, first)


def test_a_line_is_replayed_by_its_cards_wherever_they_lie():
    [line, other] = lines("-2C 5H | 2D 6H | 7D | KD", "1-2", "2-3")
    assert replayed(JOKER, line, other.end).moves == (Move.parse("1-3"),)
    [line, other] = lines("-2C 5H | 6H | 2D 5D | KD", "1-2", "3-2")
    assert replayed(JOKER, line, other.end) is None
