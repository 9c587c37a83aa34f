import json

import pytest

from spider_qt.cli import main
from spider_qt.engine import Game, Record


def lines(capsys, words):
    assert main(["puzzles", *words.split()]) == 0
    return capsys.readouterr().out.splitlines()


def test_each_line_is_a_record_that_its_solution_goes_on_from(capsys):
    printed = lines(capsys, "--level 4 --count 3 --json")
    assert printed[:2] == lines(capsys, "--level 4 --count 2 --json")
    assert len(printed) == 3
    for line in printed:
        game, puzzle = Game.from_record(Record.parse(line)), json.loads(line)
        *_earlier, last = (game.play(move).outcome for move in puzzle["solution"])
        assert puzzle["level"] == 4
        assert {"run": last.runs, "column": last.emptied, "turn": last.turned}[puzzle["goal"]]


def test_without_options_all_are_listed_in_words(capsys):
    printed = lines(capsys, "")
    assert len(printed) >= 1000
    assert printed[-1].startswith("Deal ")
    assert printed[-1].endswith(" moves (level 5)")


@pytest.mark.parametrize("words", ["--level 0", "--level 6", "--level hard", "--count 0"])
def test_wrong_usage_names_the_option(words, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["puzzles", *words.split()])
    assert stop.value.code == 2
    assert f"{words.split()[0]}: must be a whole number" in capsys.readouterr().err
