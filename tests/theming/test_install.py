import shutil
import stat
import zipfile

import pytest

from spider_qt.theming import limits
from spider_qt.theming.catalogue import find_theme
from spider_qt.theming.installing.install import remove
from spider_qt.values.themes import BACK, Cause, Source
from tests.samples import DATA
from tests.theming.samples import install as install_all
from tests.theming.samples import new_back, problem_of, pysol_cardset, svg, under, write, zipped

LITTER = {"__MACOSX/Sea Side/._theme.toml": "junk", ".DS_Store": "junk"}


@pytest.fixture
def user(tmp_path):
    return tmp_path / "user"


def install(path, user):
    (theme,) = install_all(path, user).accepted
    return theme


def names(folder):
    return sorted(path.name for path in folder.iterdir() if path.name != ".installed.json")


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


def download(path, manifest, version):
    path.parent.mkdir(exist_ok=True)
    return zipped(path, under("theme", new_back(f"{svg()}<!-- {version} -->", manifest)))


def versions(user):
    return {back.parent.name: back.read_text().split()[-2] for back in user.glob("*/back.svg")}


SEA = 'name = "Sea"\n'


@pytest.mark.parametrize(
    ("first", "second", "file", "folder"),
    [
        (SEA, 'name = "Wood"\n', "a.zip", "wood"),
        (SEA + 'author = "Ann"\n', SEA + 'author = "Bo"\n', "a.zip", "sea"),
        (SEA, SEA, "other.zip", "sea"),
        (SEA, 'name = "Night"\n', "a.zip", "night (2)"),
        ("", "", "elsewhere/a.zip", "theme (2)"),
    ],
)
def test_two_decks_in_folders_of_one_name_both_stay(tmp_path, user, first, second, file, folder):
    install(download(tmp_path / "a.zip", first, "first"), user)
    installation = install_all(download(tmp_path / file, second, "second"), user)
    assert versions(user) == {"theme": "first", folder: "second"}
    assert installation.accepted == (find_theme(*installation.beside, user),)
    update = install_all(download(tmp_path / file, second, "third"), user)
    assert versions(user) == {"theme": "first", folder: "third"}
    assert (update.updates, update.beside) == (installation.beside, ())


def test_two_decks_of_one_collection_both_stay(tmp_path, user):
    small, large = (new_back(f"{svg()}<!-- {size} -->", SEA) for size in ("small", "large"))
    pack = zipped(tmp_path / "a.zip", under("1/sea", small) | under("2/sea", large))
    for _again in range(2):
        assert len(install_all(pack, user).accepted) == 2
        assert versions(user) == {"sea": "small", "sea (2)": "large"}


def test_a_deck_extends_the_one_that_came_with_it(tmp_path, user):
    install(download(tmp_path / "a.zip", SEA, "first"), user)
    heir = {"heir/theme.toml": 'format = 1\nextends = "theme"'}
    pack = zipped(tmp_path / "b.zip", heir | under("theme", new_back(more='name = "Wood"\n')))
    install_all(pack, user)
    assert find_theme("heir", user).parent.id == "wood"


@pytest.mark.parametrize(
    "change",
    [
        lambda folder: write(folder, {"theme.toml": new_back(more=SEA + "# mine\n")["theme.toml"]}),
        lambda folder: write(folder, {"faces-de/QH.svg": svg()}),
        lambda folder: write(folder, {".git/config": ""}),
        lambda folder: (folder / "theme.toml").unlink(),
        lambda folder: (folder / ".installed.json").unlink(),  # as 1.1.0 installed it
        lambda folder: folder.symlink_to(shutil.move(folder, folder.parent.with_name("workshop"))),
    ],
)
def test_an_update_leaves_the_players_changes(tmp_path, user, change):
    change(install(download(tmp_path / "sea-1.0.zip", SEA, "1.0"), user).path)
    for version in ("1.1", "1.2"):
        install(download(tmp_path / f"sea-{version}.zip", SEA, version), user)
        assert versions(user) == {"theme": "1.0", "sea": version}


def test_a_copy_from_an_earlier_release_is_known_by_its_files(tmp_path, user):
    first = download(tmp_path / "a.zip", SEA, "first")
    shutil.unpack_archive(first, user)
    install(first, user)
    install(download(tmp_path / "a.zip", SEA, "second"), user)
    assert versions(user) == {"theme": "second"}


def test_installing_from_the_theme_folder_does_not_make_it_replaceable(tmp_path, user):
    install(write(user / "sea", new_back(f"{svg()}<!-- mine -->", SEA)), user)
    install(write(tmp_path / "sea", new_back(f"{svg()}<!-- theirs -->", SEA)), user)
    assert versions(user) == {"sea": "mine", "sea (2)": "theirs"}


@pytest.mark.parametrize("maker", ["debian", "windows"])
def test_names_in_a_zip_file_without_the_flag_for_utf_8(user, maker):
    theme = install(DATA / "themes" / f"{maker}.zip", user)
    assert (theme.id, theme.cards[BACK].file.name) == ("grün", "rücken.svg")


def test_a_colon_in_a_name_spoils_nothing(tmp_path, user):
    marks = {"back.svg:Zone.Identifier": "", "back.svg\uf03aZone.Identifier": "", "at 9:30": ""}
    theme = install(zipped(tmp_path / "a.zip", new_back() | marks), user)
    assert names(theme.path) == ["at 9:30", "back.svg", "theme.toml"]


def test_what_cannot_be_looked_at_is_not_called_missing(tmp_path, user):
    (tmp_path / "loop").symlink_to("loop")  # unlike a lock, a loop stops root too
    assert problem_of(install, tmp_path / "loop", user).cause is Cause.UNREADABLE
    folder = write(user / "a", {"theme.toml": new_back()["theme.toml"]})
    (folder / "back.svg").symlink_to("back.svg")
    assert problem_of(find_theme, "a", user).cause is Cause.UNREADABLE
    for function in (find_theme, remove):
        assert problem_of(function, "a", tmp_path / "loop").cause is Cause.UNREADABLE


def test_a_key_of_thousands_of_parts_is_not_parsed(tmp_path, user):
    folder = write(tmp_path / "a", new_back(more="a." * 2000 + "a = 1\n"))
    assert problem_of(install, folder, user)[1:3] == (Cause.BAD_TOML, "3")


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
