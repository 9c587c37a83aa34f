"""Nothing that a player's files hold, or are called, steers the terminal."""

import pytest

from spider_qt.cli import main
from spider_qt.values.texts.terminal import printable
from tests.other_programs import KPATRC, put
from tests.theming.samples import HEIR, hide_other_decks, new_back, write

STEERING = "\x1b[2J\x9b\a\r\n\u202e!"
IN_TOML = r"\u001b[2J\u009b\u0007\r\n\u202e!"


@pytest.mark.parametrize(
    "command",
    [
        "themes",
        "themes install {}/deck",
        "themes check {}/deck",
        "themes check {}/key",
        "themes remove key{name}",
        "--theme key{name}",
        "--open {}/kpatrc",
        "import {}/kpatrc",
        "import {}/gone",
        "replay {}/record",
        "review {}/record",
        "solve {}/kpatrc",
        "challenge {}/kpatrc",
        "stats --player {name}",
        "export {}/record",
    ],
)
def test_no_control_character_is_printed(tmp_path, monkeypatch, capsys, command):
    hide_other_decks(monkeypatch, tmp_path)
    monkeypatch.setattr("spider_qt.rendering.theme_check.check_theme", lambda *_: None)
    folder = tmp_path / STEERING
    monkeypatch.setenv("SPIDER_QT_HOME", str(folder))
    for deck in ("deck", "themes/named"):
        write(folder / deck, new_back(more=f'name = "{IN_TOML}"\n'))
    for deck in ("key", f"themes/key{STEERING}"):
        write(folder / deck, {"theme.toml": f'{HEIR}"{IN_TOML}" = 1'})
    put(folder / "kpatrc", KPATRC)
    put(folder / "record", '{"format": 1, "rules": "joker", "suits": 1, "deal": 1, "moves": []}')
    try:
        main([word.format(folder, name=STEERING) for word in command.split()])
    except SystemExit:
        assert command.startswith("export")
    printed = "".join(capsys.readouterr())
    assert "[2J" in printed
    assert all(line.isprintable() and not line.startswith("!") for line in printed.split("\n"))


def test_the_writing_of_every_language_stays():
    text = "Grün\N{NO-BREAK SPACE}کارت\u200cها"
    assert printable(text + "\x1b") == text + r"\x1b"
