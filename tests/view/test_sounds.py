import subprocess
import sys

import pytest

from spider_qt.engine import Game
from spider_qt.values.games import Snapshot
from spider_qt.values.table.state import Mode
from spider_qt.view.sounds.effects import sounds_for
from spider_qt.view.sounds.speaker import Mixer, samples_of
from tests.player import wait
from tests.samples import ROOT, won_record

SOUNDS = sorted((ROOT / "spider_qt" / "view" / "sounds").glob("*.wav"))


def test_the_files_are_what_their_script_makes(tmp_path):
    subprocess.run([sys.executable, ROOT / "tools" / "make_sounds.py", tmp_path], check=True)
    assert sorted(file.name for file in tmp_path.glob("*.wav")) == [file.name for file in SOUNDS]
    for file in SOUNDS:
        made = memoryview((tmp_path / file.name).read_bytes()[44:]).cast("h")
        assert list(made) == pytest.approx(list(samples_of(file.stem)), abs=1)


def test_a_whole_game_plays_every_sound_and_the_fanfare_once():
    record = won_record()
    game = Game(record.rules, record.suits, record.deal)
    heard = [
        name
        for step in game.follow(record)
        for name in sounds_for(Snapshot.of(game, step), Mode.PLAYING)
    ]
    assert {*heard, "pick-up"} == {file.stem for file in SOUNDS}
    assert (heard.count("deal"), heard.count("run"), heard.count("win")) == (5, 7, 1)


def test_overlapping_sounds_add_up_without_wrapping_round():
    mixer, samples = Mixer(), samples_of("put-down")
    for _ in range(4):
        mixer.add("put-down", 1.0)
    expected = [max(-32_767, min(32_767, 4 * sample)) for sample in samples]
    assert [*mixer.take(100), *mixer.take(len(samples))] == expected + [0] * 100
    assert 32_767 in map(abs, expected)


def test_without_a_sound_server_the_game_plays_on(sit_down, monkeypatch, tmp_path, capfd):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'none'}")
    player = sit_down(deal=1, settings={"sound": True, "volume": 1})
    player.play("3-2")
    wait(0.5)  # an error in the sound's thread would fail the test
    player.play("D1")
    assert player.moves == ["3-2", "D1"]
    assert "ALSA" not in capfd.readouterr().err
