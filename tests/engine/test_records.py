import json
import pickle
from dataclasses import replace

import pytest

from spider_qt.engine import Game, Move, Record, RecordError
from spider_qt.engine.rules import CLASSIC, RULE_SETS

FIELDS = {"format": 1, "rules": "joker", "suits": 1, "deal": 1, "seconds": 42, "moves": ["3-2"]}
EXPECTED = Record("joker", 1, 1, 42, (Move.parse("3-2"),))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_encoding_line_ends_and_case_make_no_difference(tmp_path, encoding, case):
    text = json.dumps(FIELDS | {"note": "schön"}, indent=1, ensure_ascii=False)
    path = tmp_path / "Spiel für später.JSON"
    path.write_bytes(case(text).replace("\n", "\r\n").encode(encoding))
    assert Record.read(path) == EXPECTED


@pytest.mark.parametrize("protocol", [2, 5])
def test_a_game_saved_by_pysol_is_refused_as_that(protocol):
    with pytest.raises(RecordError, match="saved by PySolFC"):
        Record.parse(pickle.dumps("PySolFC", protocol) + pickle.dumps("3.6.1", protocol))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2, "rules": "other"}, "newer version"),
        ({"format": 0}, '"format" must be 1, not 0'),
        ({"rules": "poker"}, '"rules" must be one of joker, classic, relaxed, not "poker"'),
        ({"suits": 3}, '"suits" must be 1, 2 or 4, not 3'),
        ({"suits": True}, '"suits" must be 1, 2 or 4, not true'),
        ({"deal": 0}, '"deal" must be'),
        ({"deal": 2**31}, '"deal" must be'),
        ({"seconds": -1}, '"seconds" must be'),
        ({"seconds": 1.5}, '"seconds" must be'),
        ({"moves": "3-2"}, '"moves" must be a list'),
        ({"moves": ["3-2", "a\nb"]}, r'step 2: "a\\nb" is not a move'),
        ({"moves": [7]}, "step 1: 7 is not a move"),
        ({"moves": ["U"] * 100_001}, "more than 100,000 steps"),
        ({"times": "soon"}, '"times" must be a list'),
        ({"times": [1, 2]}, '"times" must have one entry for each move, not 2'),
        ({"times": [-1]}, 'step 1: "times" must .*, not -1'),
        ({"times": [43]}, 'step 1: "times" must .*, not 43'),
        ({"times": [True]}, 'step 1: "times" must .*, not true'),
        ({"times": [float("nan")]}, 'step 1: "times" must .*, not NaN'),
        ({"moves": ["D1", "D2"], "times": [5, 4]}, 'step 2: "times" must .*, not 4'),
        ({"padding": "x" * 5_000_000}, "larger than 5 MB"),
    ],
)
def test_a_bad_value_is_refused_by_name(change, message):
    with pytest.raises(RecordError, match=message):
        Record.parse(json.dumps(FIELDS | change))


@pytest.mark.parametrize(
    "content", [b"", b"[]", b"{}", b"\xff\x00\x01", b"[" * 100_000, b"9" * 9999], ids=range(6)
)
def test_other_files_are_no_records(content):
    with pytest.raises(RecordError, match="not a game record"):
        Record.parse(content)


def test_seconds_may_be_absent():
    fields = {key: value for key, value in FIELDS.items() if key != "seconds"}
    assert Record.parse(json.dumps(fields)).seconds == 0


@pytest.mark.parametrize("change", [{"suits": 3}, {"moves": ["3-3"]}])
def test_an_error_comes_back_whole_from_another_process(change):
    with pytest.raises(RecordError) as caught:
        Game.from_record(Record.parse(json.dumps(FIELDS | change)))
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), vars(copy)) == (str(caught.value), vars(caught.value))


def test_errors_name_the_rule_sets_of_the_moment(monkeypatch):
    monkeypatch.setitem(RULE_SETS, "third", replace(CLASSIC, name="third"))
    with pytest.raises(RecordError, match="joker, classic, relaxed, third"):
        Record.parse(json.dumps(FIELDS | {"rules": "poker"}))


@pytest.mark.parametrize(
    ("times", "expected"), [([42], (42,)), ([0], (0,)), ([42.5], (42,)), ([], ()), (None, ())]
)
def test_times_are_read(times, expected):
    assert Record.parse(json.dumps(FIELDS | {"times": times})).times == expected


def timed_game():
    game = Game("classic")
    for game.seconds, move in [(0, "D1"), (7, "D2"), (9, "U")]:
        game.play(move)
    game.seconds = 30
    return game


def test_times_are_kept_through_saving_and_playing_on():
    record = Record.parse(str(timed_game().record()))
    assert (record.times, record.step_times()) == ((0, 7, 9), (0, 7, 9))
    game = Game("classic")
    assert [game.seconds for _step in game.follow(record)] == [0, 7, 30]
    game.play("D2")
    assert game.record().times == (0, 7, 9, 30)


def test_a_game_without_times_goes_on_without_them():
    record = replace(timed_game().record(), times=())
    assert record.step_times() == (10, 20, 30)
    game = Game.from_record(record)
    assert game.record() == record
    game.play("D2")
    assert "times" not in game.record().to_dict()


def test_a_game_saved_in_its_first_second_still_gets_times():
    game = Game.from_record(Record("classic", 1, 1, 0, (Move.deal(0),)))
    game.seconds = 4
    game.play("D2")
    assert game.record().times == (0, 4)


def test_whatever_is_written_reads_back():
    game = timed_game()
    record = game.record()
    game.seconds = 8
    game.play("D2")
    set_back = game.record()
    game.seconds = 2**31
    game.play("D3")
    for written, times in [
        (replace(record, moves=record.moves[:2]), (0, 7)),
        (replace(record, moves=record.moves * 2), ()),
        (set_back, (0, 7, 8, 8)),
        (game.record(), (0, 7, 9, 9, 2**31 - 1)),
    ]:
        assert Record.parse(str(written)) == written
        assert written.times == times


def test_a_record_is_written_with_exactly_these_keys():
    assert json.loads(str(replace(EXPECTED, times=(7,)))) == FIELDS | {"times": [7]}


def test_an_even_spread_is_in_whole_seconds():
    assert Record("joker", 1, 1, 10, (Move.deal(0),) * 3).step_times() == (3, 6, 10)


@pytest.mark.parametrize("key", ["rules", "suits", "deal", "seconds", "moves", "times", "format"])
@pytest.mark.parametrize(
    ("value", "shown"),
    [({"a": 1}, "{…}"), ("x" * 28, f'"{"x" * 28}"'), ("x" * 29, f'"{"x" * 28}…')],
)
def test_a_strangers_value_is_shown_short(key, value, shown):
    with pytest.raises(RecordError) as caught:
        Record.parse(json.dumps(FIELDS | {key: value}))
    assert (caught.value.key, caught.value.value) == (key, shown)


@pytest.mark.parametrize(
    ("change", "key", "message"),
    [
        ({"suits": [1]}, "suits", '"suits" must be 1, 2 or 4, not […]'),
        ({"times": [1, 2]}, "times", '"times" must have one entry for each move, not 2'),
        ({"times": [50]}, "times", 'and "seconds", not 50'),
        ({"moves": ["3-3"]}, "", "step 1: 3-3 is illegal: the cards are there already"),
        ({"format": 2}, "", "comes from a newer version of Spider Qt (format 2)"),
    ],
)
def test_an_error_has_its_parts(change, key, message):
    with pytest.raises(RecordError) as caught:
        Game.from_record(Record.parse(json.dumps(FIELDS | change)))
    assert caught.value.key == key
    assert str(caught.value).endswith(message)


def test_a_missing_key_a_bad_line_and_a_missing_file_are_named(tmp_path):
    with pytest.raises(RecordError, match='"rules" is missing'):
        Record.parse('{"format": 1}')
    with pytest.raises(RecordError, match=r"JSON in line 3$"):
        Record.parse("{\n\n,}")
    with pytest.raises(RecordError, match=r"cannot be read: No such file or directory$"):
        Record.read(tmp_path / "gone")


def test_the_limits_themselves_are_allowed():
    fields = FIELDS | {"deal": 2**31 - 1, "seconds": 2**31 - 1, "moves": ["U"] * 100_000}
    assert len(Record.parse(json.dumps(fields).ljust(5_000_000)).moves) == 100_000
