"""`export`, `replay`, `stats`, and the window's flags."""

import csv
import json
import subprocess
import sys

import pytest

from spider_qt import __version__
from spider_qt.cli import main
from spider_qt.storage.paths import Folders
from tests.samples import GAMES, history, store_games, won_record


def in_a_process(*words):
    command = [sys.executable, "-X", "importtime", "-m", "spider_qt", *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "PySide6" not in done.stderr
    return done.stdout


def complaint(capsys, *words):
    assert main(list(map(str, words))) == 1
    [line] = capsys.readouterr().err.splitlines()
    return line


def test_the_version():
    assert in_a_process("--version") == f"spider-qt {__version__}\n"


def test_replay_gives_every_reference_game_a_line(tmp_path, capsys):
    paths = [tmp_path / f"{number}.json" for number in range(len(GAMES))]
    for path, game in zip(paths, GAMES, strict=True):
        path.write_text(json.dumps(game["record"]))
    assert main(["replay", "--json", *map(str, paths)]) == 1  # some are illegal
    for line, game in zip(capsys.readouterr().out.splitlines(), GAMES, strict=True):
        assert game["expect"].items() <= json.loads(line).items()


def test_replay_prints_the_table(tmp_path):
    (tmp_path / "Spiel ä.json").write_text(
        '{"format": 1, "rules": "joker", "suits": 1, "deal": 1, "moves": ["1-j"]}', "utf-16"
    )
    lines = in_a_process("replay", tmp_path / "Spiel ä.json").splitlines()
    assert "Joker: 7S" in lines
    assert "Score 20" in lines[1]


def test_a_challenge_code_replays_as_its_game(tmp_path, capsys):
    record, mail = tmp_path / "game.json", tmp_path / "mail.txt"
    record.write_text(str(won_record()))
    assert main(["challenge", str(record), "--name", "Anna"]) == 0
    code = capsys.readouterr().out
    mail.write_text(f"Beat this!\n> {code}")
    assert main(["challenge", str(mail)]) == 0
    assert capsys.readouterr().out == code
    assert main(["replay", "--json", str(record), str(mail)]) == 0
    original, copy = capsys.readouterr().out.splitlines()
    assert copy == original


BAD_RECORDS = {
    "cut short": "SPQT10zz",
    "JSON": "{",
    "newer version": '{"format": 2}',
    "suits": '{"format": 1, "rules": "joker", "suits": 3, "deal": 1, "moves": []}',
    "3-3": '{"format": 1, "rules": "joker", "suits": 1, "deal": 1, "moves": ["3-3"]}',
    "5 MB": " " * 5_300_000,
}


@pytest.mark.parametrize("cause", BAD_RECORDS)
@pytest.mark.parametrize("command", ["replay", "challenge", "--open", "--debug"])
def test_a_bad_record_gets_one_line_with_file_and_cause(tmp_path, home, capsys, command, cause):
    (tmp_path / "bad.json").write_text(BAD_RECORDS[cause])
    line = complaint(capsys, command, tmp_path / "bad.json")
    assert cause in line.partition("bad.json")[2]
    assert not home.exists()


@pytest.mark.parametrize(
    "words",
    [
        "--suits 3",
        "--deal 0",
        "--deal 2147483648",
        "--lang fr",
        "replay",
        "juggle",
        "--deal 1 a.spider",
        "--open a.spider b.spider",
    ],
)
def test_wrong_usage_exits_with_2(words):
    with pytest.raises(SystemExit, match="2"):
        main(words.split())


def test_an_unknown_theme_is_named(capsys):
    assert "tartan" in complaint(capsys, "--theme", "tartan")


def test_before_the_first_game_nothing_is_written(home, capsys):
    assert "no game" in complaint(capsys, "export")
    assert main(["stats"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == 10
    assert not home.exists()


def test_export_and_stats_read_while_the_window_is_open(sit_down):
    record = won_record()
    player = sit_down(deal=record.deal)
    player.play(*record.moves[:2])
    assert json.loads(in_a_process("export"))["moves"] == player.moves
    for move in record.moves[2:]:
        player.replay([move])
    assert json.loads(in_a_process("export"))["moves"] == player.moves
    lines = [json.loads(line) for line in in_a_process("stats", "--json").splitlines()]
    expected = {"rules": "joker", "suits": 1, "played": 1, "won": 1, "streak": 1, "best_streak": 1}
    assert (expected | {"best_score": player.game.score}).items() <= lines[0].items()
    assert [line["played"] for line in lines[1:]] == [0] * 8


def test_stats_as_csv_has_a_row_for_each_game(capsys):
    games = history(12)
    store_games(Folders.of_player(), games)
    assert main(["stats", "--csv"]) == 0
    rows = csv.DictReader(capsys.readouterr().out.splitlines())
    assert [int(row["score"]) for row in rows] == [game.result.score for game in games]


@pytest.mark.parametrize("command", ["export", "stats"])
def test_a_damaged_database_is_named_and_left_alone(home, capsys, command):
    home.mkdir()
    (home / "games.sqlite").write_text("damaged" * 99)
    assert "games.sqlite" in complaint(capsys, command)
    assert (home / "games.sqlite").read_text() == "damaged" * 99
