import pytest

from spider_qt.engine import Game, IllegalMoveError, MalformedMoveError, Move, Record
from spider_qt.engine.refusals import Reason, Refusal
from spider_qt.engine.rules import CLASSIC, JOKER, RELAXED
from tests.samples import position, won_record

PILE = "AS 2S 3S 4S 5S 6S 7S 8S 9S TS"
TABLE = position("-2S 9H 8S 7S", "KS", "AS", "9S", "5S 4S", stock=[PILE, "", PILE])


@pytest.mark.parametrize(
    ("rules", "move", "reason"),
    [
        (JOKER, "1-1", Reason.SAME_PLACE),
        (JOKER, "J-J", Reason.SAME_PLACE),
        (JOKER, "J-6", Reason.TOO_FEW_CARDS),
        (JOKER, "1-6x5", Reason.TOO_FEW_CARDS),
        (JOKER, "1-6x4", Reason.FACE_DOWN),
        (JOKER, "1-6x3", Reason.NOT_A_GROUP),
        (JOKER, "1-4", Reason.WRONG_RANK),
        (JOKER, "2-3", Reason.KING_ON_CARD),
        (JOKER, "4-3", Reason.ONTO_ACE),
        (JOKER, "1-Jx2", Reason.JOKER_TAKES_ONE),
        (JOKER, "D2", Reason.PILE_DEALT),
        (CLASSIC, "1-J", Reason.NO_JOKER),
        (CLASSIC, "D3", Reason.PILE_OUT_OF_ORDER),
    ],
)
def test_a_refusal_has_its_reason(rules, move, reason):
    assert rules.refusal(TABLE, Move.parse(move)).reason is reason


def test_a_deal_names_the_empty_columns_unless_they_cannot_be_filled():
    nine = ["5S"] * 9
    assert JOKER.refusal(position(*nine, stock=[PILE]), Move.deal(0)) is None
    assert JOKER.refusal(position(*nine, joker="2S", stock=[PILE]), Move.deal(0)) == Refusal(
        Reason.EMPTY_COLUMN, (9,)
    )


def test_relaxed_deals_onto_empty_columns_and_still_in_order():
    table = position(*["5S 5S"] * 9, stock=[PILE, PILE])
    assert CLASSIC.refusal(table, Move.deal(0)).reason is Reason.EMPTY_COLUMN
    assert Move.deal(0) in RELAXED.legal_moves(table)
    assert RELAXED.refusal(table, Move.deal(1)) == Refusal(Reason.PILE_OUT_OF_ORDER)


def test_a_deal_settles_like_a_move():
    before = position("-4H KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", *["KH"] * 9, stock=[PILE])
    outcome = before.after(Move.deal(0))
    assert outcome.runs == (0,)
    assert str(outcome.position.columns[0]) == "4H"


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        (["5S", "", "6H", "6S", "7S 6S"], "1-5"),
        (["5S", "", "6H"], "1-3"),
        (["9S 5S", "2S"], "1-3"),
        (["5S", *["2S"] * 9], "None"),
    ],
)
def test_the_best_move_prefers_suit_then_rank_then_space_and_never_the_joker(columns, expected):
    assert str(JOKER.best_move(position(*columns), 0, 1)) == expected


@pytest.mark.parametrize("text", ["", "0-1", "11-2", "3-7x0", "D6", "3_7", "UU", "３-7"])
def test_malformed_text_is_not_an_illegal_move(text):
    with pytest.raises(MalformedMoveError):
        Move.parse(text)


def test_move_text_ignores_case_and_a_count_of_one():
    assert [str(Move.parse(text)) for text in ("3-7X1", "j-7", "d2", "u")] == [
        "3-7",
        "J-7",
        "D2",
        "U",
    ]


def test_undone_steps_stack_up_until_another_move_clears_them():
    game = Game("classic", 1, 1)
    for move in ("3-2", "2-4x2", "U", "U"):
        game.play(move)
    assert str(game.redo().move) == "3-2"
    assert str(game.next_redo) == "2-4x2"
    game.play("D1")
    with pytest.raises(IllegalMoveError, match="no step to redo"):
        game.redo()


def test_the_classic_score_sheet_adds_up_below_zero_too():
    game = Game("classic", 1, 1)
    for _ in range(300):
        game.play("3-2")
        game.undo()
    assert game.score == sum(line.points for line in game.score_sheet) == 0


def test_the_time_bonus_is_five_points_for_each_second_left():
    record = won_record()
    scores = {}
    for seconds in (0, 599, 600, 9999):
        game = Game(record.rules, record.suits, record.deal)
        game.seconds = seconds
        for move in record.moves:
            game.play(move)
        scores[seconds] = game.score
    assert scores == {0: 5930, 599: 2935, 600: 2930, 9999: 2930}


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["U"], Reason.NOTHING_TO_UNDO),
        (["D1", "U"], Reason.NO_POINTS),
        (["3-3"], Reason.SAME_PLACE),
    ],
)
def test_an_illegal_move_raises_with_itself_and_its_reason(moves, reason):
    game = Game()
    with pytest.raises(IllegalMoveError) as caught:
        for move in moves:
            game.play(move)
    assert (str(caught.value.move), caught.value.refusal.reason) == (moves[-1], reason)
    assert str(caught.value) == f"{moves[-1]} is illegal: {reason.value}"


@pytest.mark.parametrize(
    ("move", "places"), [("1-6x5", (0,)), ("1-6x3", (0,)), ("1-4", (3,)), ("1-Jx2", (10,))]
)
def test_a_refusal_points_at_its_cause(move, places):
    assert JOKER.refusal(TABLE, Move.parse(move)).places == places


def test_repeated_clicks_go_round_to_the_right():
    table = position("6S", "2S", "5S", "2S", "2S", "6S", "", "6S")
    assert str(JOKER.best_move(table, 2, 1)) == "3-6"
    assert str(JOKER.best_move(table, 1, 1)) == "2-7"
    assert str(JOKER.best_move(position("6H", "2S", "5S", "2S", "6H"), 2, 1)) == "3-5"


def test_a_new_game_is_joker_with_one_suit_on_the_first_deal():
    assert Game().record() == Record("joker", 1, 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("poker", 1, 1), "rules must be one of joker, classic, relaxed, not 'poker'"),
        (("joker", 3, 1), "suits must be 1, 2 or 4, not 3"),
        (("joker", 1, 0), "deal must be from 1 to 2147483647, not 0"),
        (("joker", 1, 2**31), "deal must be from 1 to 2147483647, not 2147483648"),
    ],
)
def test_a_game_that_cannot_be_is_refused_by_name(arguments, message):
    with pytest.raises(ValueError, match=f"^{message}$"):
        Game(*arguments)


@pytest.mark.parametrize("parts", [(0, 1, 0), (-1, 1, 1), (11, 1, 1), (0, -1, 1), (0, 11, 1)])
def test_no_move_names_a_place_or_count_that_cannot_be(parts):
    with pytest.raises(MalformedMoveError):
        Move.shift(*parts)
