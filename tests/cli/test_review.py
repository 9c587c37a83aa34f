import json

import pytest

from spider_qt.cli import main
from spider_qt.engine import Move, Record


@pytest.fixture
def hasty(tmp_path):
    """A game that is dealt out at once, in a file with a byte order mark."""
    path = tmp_path / "zu früh.json"
    record = Record("joker", 4, 1, 5, tuple(map(Move.deal, range(3))))
    path.write_text(str(record), encoding="utf-8-sig")
    return str(path)


def test_json_has_the_graph_the_shares_and_the_lessons(capsys, hasty):
    assert main(["review", "--json", hasty]) == 0
    answer = json.loads(capsys.readouterr().out)
    first, _, _, last = answer["chances"]
    assert answer["luck"] + answer["skill"] == pytest.approx(last - first)
    lesson = answer["lessons"][0]
    assert (lesson["kind"], lesson["until"] - lesson["at"]) == ("early-deal", 1)
    assert lesson["text"].startswith("Before dealing")
    assert lesson["chance_lost"] > lesson["moves_lost"] == 0
    assert all(map(Move.parse, lesson["better"]))


def test_a_bad_record_is_named_and_the_others_are_still_reviewed(capsys, hasty, tmp_path):
    (tmp_path / "bad.json").write_text(str(Record("classic", 1, 1, 0, (Move.deal(3),))))
    assert main(["review", str(tmp_path / "bad.json"), hasty]) == 1
    output = capsys.readouterr()
    assert "bad.json: step 1" in output.err
    assert "1. Dealt too early, at step" in output.out
