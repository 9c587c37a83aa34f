import json

import pytest

from spider_qt.engine import Move, Record, RecordError

FIELDS = {"format": 1, "rules": "joker", "suits": 1, "deal": 1, "seconds": 42, "moves": ["3-2"]}
EXPECTED = Record("joker", 1, 1, 42, (Move.parse("3-2"),))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_encoding_line_ends_and_case_make_no_difference(tmp_path, encoding, case):
    text = json.dumps(FIELDS | {"note": "schön"}, indent=1, ensure_ascii=False)
    path = tmp_path / "Spiel für später.JSON"
    path.write_bytes(case(text).replace("\n", "\r\n").encode(encoding))
    assert Record.read(path) == EXPECTED


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2, "rules": "other"}, "newer version"),
        ({"format": 0}, '"format" must be 1, not 0'),
        ({"rules": "poker"}, '"rules" must be joker or classic, not "poker"'),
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
