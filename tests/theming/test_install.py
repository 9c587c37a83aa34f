import stat
import zipfile

import pytest

from spider_qt.theming import limits
from spider_qt.theming.catalogue import find_theme
from spider_qt.theming.install import install as install_all
from spider_qt.theming.install import remove
from spider_qt.values.themes import BACK, Cause, Source
from tests.theming.samples import new_back, problem_of, pysol_cardset, svg, write, zipped

LITTER = {"__MACOSX/Sea Side/._theme.toml": "junk", ".DS_Store": "junk"}


@pytest.fixture
def user(tmp_path):
    return tmp_path / "user"


def install(path, user):
    (theme,) = install_all(path, user).accepted
    return theme


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize("top", ["", "Sea Side/", "Sea Side\\", "./"])
def test_a_zip_file_is_installed_and_removed(tmp_path, user, top):
    contents = {top + name: content for name, content in new_back().items()} | LITTER
    theme = install(zipped(tmp_path / "Sea Side.zip", contents), user)
    assert (theme.id, theme.source) == ("sea-side", Source.USER)
    assert theme == find_theme("sea-side", user)
    assert names(theme.path) == ["back.svg", "theme.toml"]
    remove("sea-side", user)
    assert names(user) == []


@pytest.mark.parametrize("inner", ["", "theme.toml"])
def test_a_folder_is_copied(tmp_path, user, inner):
    folder = write(tmp_path / "mine", new_back() | {".git/config": ""})
    assert names(install(folder / inner, user).path) == ["back.svg", "theme.toml"]
    assert install(user / "mine", user).id == "mine"
    assert names(folder) == [".git", "back.svg", "theme.toml"]


def test_a_downloaded_cardset_can_be_installed(tmp_path, user):
    notice = (
        "Copyright (C) 1998, 1999 A. Painter <a@example.org>\nCopyright (C) 2001-2003 B. Printer\n"
        "\nUnder the terms of the GNU General\nPublic License.\n"
    )
    theme = install(write(pysol_cardset(tmp_path / "cardset-plain"), {"COPYRIGHT": notice}), user)
    assert theme.name("en") == "Plain Red"
    assert (theme.author, theme.licence) == ("A. Painter, B. Printer", "GPL")


def test_the_extension_that_notepad_adds_is_pointed_out(tmp_path, user):
    folder = write(tmp_path / "mine", {"theme.toml.txt": ""})
    assert problem_of(install, folder, user).advice == "rename theme.toml.txt"


def test_only_a_sound_version_replaces_the_last(tmp_path, user):
    install(write(tmp_path / "mine", new_back()), user)
    second = install(write(tmp_path / "mine", new_back(svg() + "\n")), user)
    problem = problem_of(install, zipped(tmp_path / "mine.zip", new_back("<svg>")), user)
    assert problem.file == tmp_path / "mine.zip" / "back.svg"
    assert second.cards[BACK].file.read_text() == svg() + "\n"
    assert names(user) == ["mine"]


@pytest.mark.parametrize("name", ["../escaped", "..\\escaped", "{tmp}/escaped", "C:/escaped"])
def test_a_zip_file_writes_nothing_outside(tmp_path, user, name):
    archive = zipped(tmp_path / "a.zip", new_back() | {name.format(tmp=tmp_path): ""})
    assert problem_of(install, archive, user).cause is Cause.OUTSIDE
    assert names(tmp_path) == ["a.zip"]


def test_links_out_of_the_folder_are_refused(tmp_path, user):
    link = zipfile.ZipInfo("link")
    link.external_attr = stat.S_IFLNK << 16
    archive = zipped(tmp_path / "a.zip", new_back() | {link: ".."})
    folder = write(tmp_path / "mine", new_back())
    (folder / "link").symlink_to(tmp_path)
    assert {problem_of(install, path, user).cause for path in (archive, folder)} == {Cause.OUTSIDE}


def test_limits(tmp_path, user, monkeypatch):
    monkeypatch.setattr(limits, "THEME_BYTES", limits.MIB)
    monkeypatch.setattr(limits, "FILES", 100)
    for name, contents, cause in [
        ("big", {"padding": " " * limits.MIB}, Cause.TOO_LARGE),
        ("many", dict.fromkeys(map(str, range(100)), ""), Cause.TOO_MANY_FILES),
    ]:
        for pack in (zipped, write):
            path = pack(tmp_path / f"{name}-{pack.__name__}", new_back() | contents)
            assert problem_of(install, path, user).cause is cause


def test_what_is_no_theme(tmp_path, user):
    whole = zipped(tmp_path / "whole.zip", new_back()).read_bytes()
    write(tmp_path, {"cut.zip": whole[:-40], "notes.txt": "hello", "empty/notes.txt": ""})
    write(tmp_path / "night", new_back())
    for name, cause in {
        "cut.zip": Cause.BAD_ARCHIVE,
        "notes.txt": Cause.NOT_A_THEME,
        "empty": Cause.NOT_A_THEME,
        "gone": Cause.MISSING_FILE,
        "night": Cause.NAME_TAKEN,
    }.items():
        assert problem_of(install, tmp_path / name, user)[:2] == (tmp_path / name, cause)


def test_a_theme_folder_that_cannot_be_made(tmp_path, user):
    user.write_text("in the way")
    assert problem_of(install, write(tmp_path / "a", new_back()), user).cause is Cause.UNWRITABLE


def test_only_the_players_own_themes_are_removed(tmp_path, user):
    workshop = write(tmp_path / "workshop", new_back())
    user.mkdir()
    (user / "linked").symlink_to(workshop)
    remove("linked", user)
    assert names(workshop) == ["back.svg", "theme.toml"]
    assert problem_of(remove, "night", user).cause is Cause.NOT_REMOVABLE
    for theme_id in ("", "..", "../workshop"):
        assert problem_of(remove, theme_id, user).cause is Cause.UNKNOWN_THEME
