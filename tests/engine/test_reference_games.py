import json

import pytest

from spider_qt.engine import Deal, Game, Record, RecordError
from tests.samples import GAMES


@pytest.mark.parametrize(
    ("suits", "number", "face_up", "first_pile"),
    [
        (1, 1, "7S 3S 2S 4S 9S 9S 7S 3S 8S 9S", "KS QS 7S 5S 4S AS TS 4S 6S TS"),
        (2, 12345, "KS 3S 8H 3S 3H TH 8S JH KH KH", "3H 9H 5S 2H 7S 7H 5H 9S QH 8S"),
        (4, 2147483647, "JD 8S 7C 6H TH 8D JH TD 5C TS", "3H JC QH 3D 8H 3C 2C QH 2D AH"),
    ],
)
def test_deal_numbers_never_change(suits, number, face_up, first_pile):
    opening = Deal(number, suits).opening()
    assert [str(column.cards[-1]) for column in opening.columns] == face_up.split()
    assert [str(card) for card in opening.stock[0]] == first_pile.split()
    assert [column.hidden for column in opening.columns] == [5] * 4 + [4] * 6


@pytest.mark.parametrize("sample", GAMES)
def test_reference_game(sample):
    record, expect = Record.parse(json.dumps(sample["record"])), sample["expect"]
    if "illegal_move" in expect:
        with pytest.raises(RecordError) as caught:
            Game.from_record(record)
        assert caught.value.step == expect["illegal_move"]
        return
    game = Game(record.rules, record.suits, record.deal)
    scores = [game.score for _ in game.follow(record)]
    table = game.position
    assert expect == {
        "won": game.won,
        "score": game.score,
        "scores": scores,
        "runs": len(table.foundations),
        "joker": table.joker and str(table.joker),
        "columns": [str(column) for column in table.columns],
        "stock": [" ".join(map(str, pile)) for pile in table.stock],
    }
    assert sum(line.points for line in game.score_sheet) == game.score
