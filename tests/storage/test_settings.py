import json

import pytest

from spider_qt.storage.settings import read_settings, write_settings
from spider_qt.values.settings import Settings


@pytest.mark.parametrize(
    "content", [b"", b"{", b"[1]", b"\xff\x00\xfe", b"[" * 90_000], ids=lambda content: content[:4]
)
def test_a_damaged_file_gives_the_defaults(tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    assert read_settings(tmp_path / "settings.json") == Settings()


def test_a_bad_value_falls_back_alone(tmp_path):
    stored = {"suits": 3, "volume": 101, "speed": [], "sound": 0, "tips_seen": [1], "theme": "x"}
    (tmp_path / "settings.json").write_text(json.dumps(stored))
    assert read_settings(tmp_path / "settings.json") == Settings(theme="x")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_reads(tmp_path, encoding):
    (tmp_path / "settings.json").write_bytes('{\r\n"theme": "grün"\r\n}'.encode(encoding))
    assert read_settings(tmp_path / "settings.json").theme == "grün"


def test_keys_of_a_newer_version_are_kept(tmp_path):
    path, chosen = tmp_path / "settings.json", Settings(suits=4, tips_seen=("undo",))
    path.write_text('{"later": true}')
    write_settings(path, chosen)
    assert (read_settings(path), json.loads(path.read_text())["later"]) == (chosen, True)
