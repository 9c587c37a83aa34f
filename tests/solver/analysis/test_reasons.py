import pytest

from spider_qt.engine import Move, Position, Record
from spider_qt.solver.analysis.lines import MoveLine
from spider_qt.solver.analysis.reasons import find_fault
from spider_qt.values.reviews import Lesson
from spider_qt.values.texts.card_names import english
from spider_qt.values.texts.lesson_texts import explanation

KINGS = " | KC" * 6
STOCK = " / " + "AC " * 10
# The table, the player's line, the better line, and how the explanation begins.
CASES = [
    (
        "-2C 5H | 6S | KD | KD" + KINGS + STOCK,
        "D1",
        "1-2",
        "You dealt, but 1 move would have turned up a card in column 1.",
    ),
    ("9C 5H | 6H | KD | KD" + KINGS + STOCK, "D1", "1-2 D1", "You dealt before tidying up"),
    (
        "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H | 9C AH | -3C 4S | 5S" + KINGS,
        "3-4",
        "2-1 3-4",
        "With 2 moves you could have completed a run of hearts.",
    ),
    ("-2C 5H | 6S | | KD" + KINGS, "1-3", "1-2", "You filled column 3 with the five of hearts."),
    # Under Relaxed rules, the gap need not be filled for the deal.
    ("9C 5H | 8S | | KD" + KINGS + STOCK, "1-3 D1", "D1", "You filled column 3"),
    ("-2C 5H | 6S | 7D | KD" + KINGS, "1-2", "2-3 1-3", "You could have emptied column 2."),
    (
        "-2C KH | -2C 5S | | 6D" + KINGS,
        "1-3",
        "2-4",
        "You filled column 3 with the king of hearts, and a king",
    ),
    ("-2C KH | -2C 5S | KD | 6D" + KINGS, "1-J", "2-4", "You put the king of hearts on the joker"),
    ("-2C 5H | 6S | KD | KD" + KINGS, "1-J", "1-2", "You left the five of hearts on the joker."),
    (
        "-2C 5H | 6S | 6H | KD" + KINGS,
        "1-2",
        "1-3",
        "You put the five of hearts on the six of spades",
    ),
    ("-2C 5H | 6S | 2D 8D | 9D" + KINGS, "1-2", "3-4 1-2", "Cards in order"),
]


def lines(table, *texts):
    return [MoveLine.of(Position.parse(table), map(Move.parse, text.split())) for text in texts]


@pytest.mark.parametrize(("table", "played", "better", "text"), CASES)
def test_a_fault_is_named_and_the_better_line_has_none(table, played, better, text):
    played, better = lines(table, played, better)
    kind, cards, column, count = find_fault(played, better)
    lesson = Lesson(0, len(played), better.moves, kind, 0.1, 0, 0, cards, column, count)
    assert explanation(lesson, Record("joker", 4, 1), english).startswith(text)
    assert find_fault(better, played) is None


def test_the_card_that_turns_up_is_no_part_of_a_reason():
    one, other = lines("-4H 5H | 6S | -9C 5D | KD" + KINGS, "1-2", "3-2")
    assert find_fault(one, other) is find_fault(other, one) is None
