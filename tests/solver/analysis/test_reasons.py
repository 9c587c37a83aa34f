import pytest

from spider_qt.engine import Move, Position
from spider_qt.engine.rules import CLASSIC, JOKER
from spider_qt.solver.analysis.contrast import Contrast, Missed
from spider_qt.solver.analysis.lines import MoveLine, replayed
from spider_qt.solver.analysis.reasons import find_fault, key_move
from spider_qt.solver.analysis.same_table import still_reaches
from spider_qt.texts.card_names import english
from spider_qt.texts.fault_texts import fault
from spider_qt.values.reviews import Edge, Gain, LessonKind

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
        "The king of hearts took your last empty column. "
        "The better way needs it for the nine of spades.",
    ),
    (
        *("-2C 5H | -2C 9S | KD | KD", "1-J", "2-J", 0),
        "The five of hearts blocked the joker. "
        "The better way needs the joker for the nine of spades.",
    ),
    (
        *("-2C 5H | 9D 7D 8S | 8D | KD", "1-J", "2-J 2-3 J-2 1-J", 3),
        "The five of hearts moved too soon: the eight of spades needed that spot first.",
    ),
    (
        *(f"9C AH | QC {RUN} | -2C {RUN} | KD", "1-2", "1-3", 0),
        "The ace of hearts completed the run in the wrong column.",
    ),
    ("-2C 5H | 6S | KD | KD", "1-J", "1-2", 0, "The five of hearts blocked the joker."),
    (
        *("-2C 5H | 6S | 6H | KD", "1-2", "1-3", 0),
        "You put the five of hearts on the six of spades, though it could go on the six of hearts.",
    ),
    (
        *("9C 5H | -2C 6S | 6H 8D | 9D", "1-2", "3-4 1-3", 0),  # the right six was not free
        "You moved the five of hearts, but there was a stronger move.",
    ),
    (
        *("-2C KH | -2C 5S | | 6D", "1-3", "2-3", 0),  # the five could go on the six instead
        "The king of hearts took your last empty column.",
    ),
    (
        *("6H 5H | 6S | -2C 8D | 9D", "1-2", "3-4", 0),
        "You took the five of hearts off the six of hearts, and so broke up a group.",
    ),
    (
        *("9C 5H | 6S | -2C 5D 8D | 9D", "1-2", "3-4 3-2", 1),
        "The five of hearts took the spot on the six of spades that the five of diamonds needed.",
    ),
    (
        *("9C 5H | 6S | -2C 5D | 6C", "1-2", "3-2", 0),  # the other six would do as well
        "You moved the five of hearts, but there was a stronger move.",
    ),
    (
        *("9C 5H | -2C 6S | 7D | KD", "1-2", "2-3", 0),
        "The five of hearts covered the six of spades, which had to move first.",
    ),
    (
        *("-2C KH | 9C 5H | | 6H", "1-3", "2-4 1-3", 1),
        "The king of hearts moved too soon: the five of hearts had to go first.",
    ),
    (
        *("-2C 5H | 6S | 2D 8D | 9D", "1-2", "3-4 1-2", 1),
        "The five of hearts moved too soon: the eight of diamonds had to go first.",
    ),
    (
        *("-2C 5H | 6S | -2D 8D | 9D", "1-2", "3-4", 0),
        "You moved the five of hearts, but there was a stronger move.",
    ),
    (
        *("9C 5H | 6S | -2C 5H | 9D", "1-2", "3-2", 0),
        "The five of hearts took the spot on the six of spades that the five of hearts in column 3 "
        "needed.",
    ),
]


def lines(table, *texts):
    position = Position.parse(table + KINGS + STOCK)
    return [MoveLine.of(position, map(Move.parse, text.split())) for text in texts]


@pytest.mark.parametrize(("table", "played", "better", "key", "text"), CASES)
def test_a_fault_is_named_with_the_move_that_bears_it_out(table, played, better, key, text):
    played, better = lines(table, played, better)
    found = find_fault(played, better, Contrast(JOKER, played).missed(better).gain)
    assert (fault(found, 4, english), key_move(better, found)) == (text, key)


def classic_lines(table, *texts):
    position = Position.parse(table + " | KC KC" * 6 + STOCK)
    return [MoveLine.of(position, map(Move.parse, text.split())) for text in texts]


@pytest.mark.parametrize(
    ("table", "played", "better", "missed"),
    [
        (f"9D {RUN} | 9C AH | QC 3S | QC 4S", "3-4", "2-1", Gain.NOTHING),  # it is still to be had
        (f"9D {RUN} | 9C AH | KD AS | KD 7S", "3-1", "2-1", Gain.RUN),
        ("9C 5H | QC 6S | 5D | KD KD", "1-2", "3-2", Gain.COLUMN),
        ("9C 5H | QC 6S | 5D | KD 6D", "1-2", "3-2", Gain.NOTHING),
        ("-9C 9H | QC 6S | 5D | ", "1-4", "3-2", Gain.NOTHING),  # the five can still leave
        ("9C 5H | QC 6S | -2C 5D | KD KD", "1-2", "3-2", Gain.CARD),
        ("-9C 5H | QC 6S | -2C 5D | KD KD", "1-2", "3-2", Gain.NOTHING),  # both turn one
        ("9C 5H | QC 6S | -2C 5D | KD KD", "D1", "3-2", Gain.CARD),
    ],
)
def test_a_gain_is_missed_only_if_the_move_played_puts_it_out_of_reach(
    table, played, better, missed
):
    played, better = classic_lines(table, played, better)
    assert Contrast(CLASSIC, played).missed(better).gain is missed


def test_a_card_that_is_nine_moves_away_is_not_called_out_of_reach():
    down = "-2C -2C "
    columns = "4H 3C 2C KC QC JD 9H", "9C 8S 7C 6C 2D AC 9H", "QH JC TC 9S 8D 7D 6D 5D 8S"
    columns += "KH QD JD TD KC QC JC TC 9C 8C 7C KD", "8D 7H 6H 5C 4C 3C 2D AD JS", "QD KS 6S 5C 5S"
    open_columns = "5S 4S 3S 2S 9S | 7S 4D | KH QS JS TH | 6D 7D 6S JH TH 9D 8H 7H 6H 5H 4D 3H AH"
    table = " | ".join([*(down + column for column in columns), open_columns])
    played = MoveLine.of(Position.parse(f"{table} // 9D"), [Move.parse("2-9")])
    assert Contrast(JOKER, played).reach.cards


def test_a_second_card_that_takes_a_split_group_and_fourteen_moves_is_found_too():
    columns = "8S 7D 6H KS QS 5D 7S JS TS 9C", "2D AD", "KH 5S JC TC 9C JH 2H AH"
    columns += "6S 5C 4C JD TH 9H 4C 3H", "3C 2S KC 9S 8S 7D 6D 5D", "QH KS QD JD"
    columns += "TC TD 9D 8H 7C 6C 5H", "6S 5S 7C 6C 5H 4H 3D 2C AC", "2H TS 9S 8C 7S"
    table = " | ".join("-2C -2C " + it for it in (*columns, "KC QC 5C 7H AS KD QS JS"))
    played = MoveLine.of(Position.parse(table), [Move.parse("3-4x2")])
    assert Contrast(JOKER, played).reach.cards == 2


def test_a_column_that_is_emptied_by_filling_the_joker_is_no_gain():
    played, better = lines("9C 5H | QC 7S | 5D | KD KD", "D1", "3-J")
    assert Contrast(JOKER, played).missed(better).gain is Gain.NOTHING


def test_an_edge_rests_neither_on_the_card_that_turns_up_nor_on_moves_that_can_follow_it():
    one, other = classic_lines("-4H 5H | QC 6S | -9C 5D | KD KD", "1-2", "3-2")
    assert Contrast(CLASSIC, one).edge(other) == (Edge.NONE, 0)
    played, better = classic_lines("-4C 5D | QC 6S | QD 8H | KD 9H", "1-2", "3-4 1-2")
    assert Contrast(CLASSIC, played).edge(better)[0] not in (Edge.COLUMNS, Edge.JOKER)
    played, better = classic_lines("-4C 5D | QC 6H | -2C 5H | KD KD", "1-2", "3-2")
    assert Contrast(CLASSIC, played).edge(better) == (Edge.JOINS, 1)


def test_a_second_card_is_missed_if_only_the_better_line_leaves_it_within_reach():
    def missed(table, played, better):
        [played] = classic_lines(table, played)
        better = MoveLine.of(played.start, map(Move.parse, better.split()), past_cards=True)
        return Contrast(CLASSIC, played).missed(better)

    assert missed("-4C 5D | -9C 6H | KD 7S | KD KD", "1-2", "2-3 1-3") == Missed(Gain.CARD, 2, 2, 1)
    assert missed("-4C 5H | -9C 6H | KD 7S | KD KD", "1-2", "2-3 1-3") == Missed()


def test_a_column_that_can_still_be_emptied_is_not_missed_though_the_rest_of_the_line_is():
    played, better = classic_lines("-2C KH | QC 6S | 5D | ", "1-4", "3-2 2-3 2-4 1-2")
    assert Contrast(CLASSIC, played).missed(better).gain is Gain.NOTHING


def test_a_move_gets_credit_for_a_run_only_if_the_better_line_gives_that_up():
    table = f"9D {RUN} | -9C AS | 9C AH | 9C 4S | KD 5S"
    position = Position.parse(table + " | KC KC" * 5 + STOCK)
    played, covering, harmless = (
        MoveLine.of(position, [Move.parse(text)]) for text in ("4-5", "2-1", "3-1")
    )
    contrast = Contrast(CLASSIC, played)
    assert contrast.merit(covering, Gain.CARD) is Gain.RUN
    assert contrast.merit(harmless, Gain.CARD) is Gain.NOTHING


def test_no_card_is_said_to_need_a_gap_that_the_quickest_way_gives_to_another():
    played, better, quickest = lines("-2C KH | 9C 5S | -2C 8D | ", "1-4", "2-4", "3-4")
    assert len(find_fault(played, better, Gain.NOTHING).cards) == 2
    assert len(find_fault(played, better, Gain.NOTHING, quickest).cards) == 1


def test_a_king_is_not_misplaced_in_a_gap_that_another_king_is_to_fill():
    played, king, other = lines("-2C KH | -2C KS | -2C 8D | ", "1-4", "2-4", "3-4")
    kinds = [find_fault(played, better, Gain.NOTHING).kind for better in (king, other)]
    assert kinds == [LessonKind.WASTED_COLUMN, LessonKind.MISPLACED_KING]


def test_a_line_past_cards_leaves_them_face_down():
    [first] = classic_lines("-4C 5D | -9C 6H | KD 7S | KD KD", "2-3 1-3")
    line = MoveLine.of(first.start, map(Move.parse, ("2-3", "1-3")), past_cards=True)
    assert (len(first), line.to_first_card, line.turned_columns) == (1, first, (0, 1))
    assert [str(column) for column in line.end.columns[:2]] == ["-4C", "-9C"]
    assert replayed(CLASSIC, line, first.start) == line


def test_a_move_that_can_still_be_made_afterwards_is_no_better_made_first():
    played, swapped = lines("-2C 5H | 6S | 2D 8D | 9D", "1-2", "3-4 1-2")
    assert still_reaches(JOKER, played, swapped)
    played, first = lines("9C 5H | 2D 6S | 7D | KD", "1-2", "2-3")
    assert not still_reaches(JOKER, played, first)


def test_another_card_turned_costs_nothing_while_the_better_line_and_its_room_remain():
    for move, harmless in (("1-2", True), ("1-J", False)):
        played, other = lines("-2C 5H | 2D 6S | -2D 8D | KD 9D", move, "3-4")
        assert still_reaches(JOKER, played, other) == harmless


def test_a_line_is_replayed_by_its_cards_wherever_they_lie():
    [line, other] = lines("-2C 5H | 2D 6H | 7D | KD", "1-2", "2-3")
    assert replayed(JOKER, line, other.end).moves == (Move.parse("1-3"),)
    [line, other] = lines("-2C 5H | 6H | 2D 5D | KD", "1-2", "3-2")
    assert replayed(JOKER, line, other.end) is None
