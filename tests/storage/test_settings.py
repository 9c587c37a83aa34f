import json
from pathlib import Path

import pytest

from spider_qt.storage.settings import read_settings, write_settings
from spider_qt.values.notices import Event
from spider_qt.values.settings import Settings


@pytest.mark.parametrize("content", [b"", b"{", b"[1]", b"\xff\x00\xfe", b"[" * 90_000], ids=len)
def test_a_damaged_file_gives_the_defaults(tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    assert read_settings(tmp_path / "settings.json") == Settings()


def test_a_bad_value_falls_back_alone(tmp_path):
    stored = {"suits": 3, "volume": 101, "speed": [], "sound": 0, "tips_seen": [1], "theme": "x"}
    (tmp_path / "settings.json").write_text(json.dumps(stored))
    assert read_settings(tmp_path / "settings.json") == Settings(theme="x")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad_reads(tmp_path, encoding):
    (tmp_path / "settings.json").write_bytes('{\r\n"theme": "grün"\r\n}'.encode(encoding))
    assert read_settings(tmp_path / "settings.json").theme == "grün"


def test_keys_of_a_newer_version_are_kept(tmp_path):
    path, chosen = tmp_path / "settings.json", Settings(suits=4, tips_seen=("undo",))
    path.write_text('{"later": true}')
    write_settings(path, chosen)
    assert (read_settings(path), json.loads(path.read_text())["later"]) == (chosen, True)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('{"theme": "grün", "volume": 0,}', Settings()),
        ('{"theme": "grün", "suits": "four"}', Settings(theme="grün")),
    ],
)
def test_a_faulty_file_is_kept_and_reported(tmp_path, content, expected):
    path, notices = tmp_path / "settings.json", []
    path.write_text(content, encoding="utf-8-sig")
    settings = read_settings(path, notices.append)
    assert settings == expected
    [(event, copy)] = notices
    assert (event, Path(copy).read_bytes()) == (Event.SETTINGS_DAMAGED, path.read_bytes())
    Path(copy).unlink()
    write_settings(path, settings)
    assert Path(copy).read_text(encoding="utf-8-sig") == content
    assert (read_settings(path, notices.append), len(notices)) == (settings, 1)


def test_no_file_is_no_fault_and_an_unreadable_one_is_not_replaced(tmp_path):
    path, notices = tmp_path / "new" / "folder" / "settings.json", []
    assert (read_settings(path, notices.append), notices) == (Settings(), [])
    write_settings(path, Settings())
    assert list(path.parent.iterdir()) == [path]
    assert read_settings(path.parent, notices.append) == Settings()
    assert notices == [(Event.SETTINGS_DAMAGED, "")]
    with pytest.raises(IsADirectoryError):
        write_settings(path.parent, Settings())


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("language", ["pt_BR", "de", "zh_Hant_TW", ""], ["../de", "de_", "d"]),
        ("grade", ["easy", ""], ["fiendish"]),
        ("volume", [0, 100], [-1, 101, True, 2**70]),
        ("table_colour", ["#aaBB09"], ["red", "#123"]),
        ("rules", ["classic"], ["poker"]),
        ("speed", ["slow"], ["warp"]),
        ("geometry", ["AQ=="], ["ä"]),
        ("theme", ["grün"], ["a\0", "\ud800"]),
    ],
)
def test_each_value_is_checked(tmp_path, name, good, bad):
    for value in good + bad:
        (tmp_path / "settings.json").write_text(json.dumps({name: value}))
        expected = Settings(**{name: value}) if value in good else Settings()
        assert read_settings(tmp_path / "settings.json") == expected


def test_values_typed_by_hand_are_read_as_meant(tmp_path):
    typed = {"suits": "2", "volume": 30.0, "language": " PT-br", "theme": " Mine"}
    (tmp_path / "settings.json").write_text(
        json.dumps(typed | {"rules": "Classic ", "grade": "EASY", "speed": "Slow"})
    )
    assert read_settings(tmp_path / "settings.json") == Settings(
        "pt_BR", " Mine", suits=2, volume=30, rules="classic", grade="easy", speed="slow"
    )


def test_a_linked_file_stays_linked_and_private(tmp_path):
    path, target = tmp_path / "settings.json", tmp_path / "dotfiles.json"
    target.write_text("{}")
    target.chmod(0o600)
    path.symlink_to(target)
    write_settings(path, Settings(suits=4))
    assert (path.is_symlink(), read_settings(target).suits) == (True, 4)
    assert target.stat().st_mode & 0o777 == 0o600
