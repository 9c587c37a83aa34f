import json
import sys
from dataclasses import replace

import pytest

from spider_qt.cli import main, solve
from spider_qt.engine import Game, Record
from spider_qt.values.advice import Outlook
from tests.samples import dead_end, won_record
from tests.solver.samples import careless_game


def answers(capsys, *words):
    assert main(["solve", "--json", *map(str, words)]) == 0
    output = capsys.readouterr()
    assert not output.err
    lines = output.out.splitlines()
    return [(json.loads(line), Game.from_record(Record.parse(line))) for line in lines]


def test_each_deal_of_a_range_gives_a_won_record(capsys):
    found = answers(capsys, "--rules", "Classic", "--suits", 2, "--deal", "3-5")
    assert [(a["rules"], a["suits"], a["deal"]) for a, _ in found] == [
        ("classic", 2, n) for n in (3, 4, 5)
    ]
    for answer, game in found:
        assert (answer["verdict"], game.won) == ("solved", True)
        assert answer["search_seconds"] >= 0


def test_a_record_is_played_on_from_its_end(capsys, tmp_path):
    begun = careless_game("joker", 1, 4, 6)
    (tmp_path / "game.json").write_text(str(begun.record()))
    [(_answer, game)] = answers(capsys, tmp_path / "game.json")
    assert (game.moves[:6], game.won) == (begun.moves, True)


def test_fair_play_gives_its_moves_won_or_not(capsys, tmp_path):
    begun = Game.from_record(dead_end(Outlook.NO_USEFUL_MOVES))
    (tmp_path / "game.json").write_text(str(begun.record()))
    [(answer, game)] = answers(capsys, tmp_path / "game.json", "--fair", "--seconds", 60)
    assert (answer["verdict"], game.moves[: begun.steps]) == ("unknown", begun.moves)
    [(answer, game)] = answers(capsys, "--deal", 1, "--fair", "--seconds", 60)
    assert (answer["verdict"], game.won) == ("solved", True)


def test_a_short_win_goes_on_from_a_record(capsys, tmp_path):
    record = won_record()
    (tmp_path / "game.json").write_text(str(replace(record, moves=record.moves[:-50])))
    [(answer, game)] = answers(capsys, tmp_path / "game.json", "--short")
    assert (answer["verdict"], game.won) == ("solved", True)
    assert game.steps < len(record.moves)


def test_no_record_is_printed_that_is_too_long_to_read_back(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr(solve, "MAX_STEPS", 20)
    (tmp_path / "long.json").write_text(str(careless_game("joker", 1, 4, 6).record()))
    assert main(["solve", "--json", str(tmp_path / "long.json")]) == 1
    output = capsys.readouterr()
    assert not output.out
    assert "long.json: with the moves found it would pass 20 steps" in output.err


def test_the_text_never_calls_an_unknown_deal_lost(capsys):
    assert main(["solve", "--deal", "1-2", "--seconds", "1e-9"]) == 0
    first, _second, total = capsys.readouterr().out.splitlines()
    assert first.startswith("Deal 1, joker rules, 1 suit: unknown, no win found")
    assert total == "Won 0 of 2 deals (0.0%)."


def test_a_terminal_gets_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["solve", "--deal", "1-2"]) == 0
    assert "0/2" in capsys.readouterr().err


def test_a_bad_record_is_named_in_one_line(capsys, tmp_path):
    (tmp_path / "bad.json").write_text("{")
    assert main(["solve", str(tmp_path / "bad.json")]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "bad.json" in line


@pytest.mark.parametrize(
    "words",
    [
        "",
        "--deal 0",
        "--deal 5-3",
        "--deal 2147483648",
        "--deal 1 --seconds nan",
        "--deal 1 --seconds -1",
        "--deal 1 --suits 3",
        "--deal 1 --short --fair",
        "--deal 1 game.json",
        "--suits 2 game.json",
    ],
)
def test_wrong_usage_exits_with_2(words):
    with pytest.raises(SystemExit) as stop:
        main(["solve", *words.split()])
    assert stop.value.code == 2
