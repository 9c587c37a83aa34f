"""Decks as players download them: tar files, collections and Aisleriot's single files."""

import gzip
import lzma
import tarfile

import pytest

from spider_qt.theming import limits
from spider_qt.theming.catalogue import find_theme
from spider_qt.theming.installing import archives
from spider_qt.theming.installing.install import check, opened, remove
from spider_qt.values.themes import Cause
from tests.theming.samples import (
    aisleriot_deck,
    cardset,
    install,
    new_back,
    problem_of,
    raster,
    read_pictures,
    svg,
    tarred,
    under,
    write,
    zipped,
)

PACKERS = {".zip": zipped, ".tar.gz": tarred, ".tar.bz2": tarred, ".tar.xz": tarred, "": write}


@pytest.fixture
def user(tmp_path):
    return tmp_path / "user"


def ids(installation):
    return [theme.id for theme in installation.accepted]


def special(name, kind, target=""):
    member = tarfile.TarInfo(name)
    member.type, member.linkname = kind, target
    return member


@pytest.mark.parametrize("suffix", [".tar", ".tar.gz", ".tar.bz2", ".tar.xz"])
@pytest.mark.parametrize("top", [".", "Grüße 1.0"])
def test_a_tar_file_is_installed(tmp_path, user, suffix, top):
    archive = tarred(tmp_path / f"Grüße 1.0{suffix}", under(top, new_back()))
    assert install(archive, user).accepted == (find_theme("grüße-1-0", user),)


def test_the_content_decides_what_an_archive_is(tmp_path, user):
    archive = tarred(tmp_path / "a.tar.xz", under("sea", new_back()))
    assert ids(install(archive.rename(tmp_path / "download.zip"), user)) == ["sea"]


@pytest.mark.parametrize("name", ["Old_Owls.svgz", "Old_Owls.SVG"])
def test_an_aisleriot_deck_is_installed_and_removed(tmp_path, user, name):
    deck = aisleriot_deck() if name.endswith("z") else gzip.decompress(aisleriot_deck())
    (theme,) = install(write(tmp_path, {name: deck}) / name, user).accepted
    assert (theme.name("en"), theme.cards["QH"].element) == ("Old Owls", "heart_queen")
    assert theme == find_theme("old-owls", user)
    remove("old-owls", user)
    assert not list(user.iterdir())


def test_an_aisleriot_deck_reads_nothing_from_the_downloads_folder(tmp_path, user):
    deck = svg('<g id="spade_king"><image href="private.png"/></g>')
    write(tmp_path, {"a.svgz": gzip.compress(deck.encode()), "private.png": raster()})
    problem = problem_of(install, tmp_path / "a.svgz", user)
    assert problem[:2] == (tmp_path / "a.svgz", Cause.MISSING_FILE)


@pytest.mark.parametrize("suffix", PACKERS)
def test_a_collection_is_judged_deck_by_deck(tmp_path, user, monkeypatch, suffix):
    monkeypatch.setattr(limits, "FILES", 70)
    monkeypatch.setattr(limits, "THEME_BYTES", 50_000)
    decks = {
        "a-heir": {"theme.toml": 'format = 1\nextends = "cardset-a"'},
        "cardset-a": cardset(),
        "cardset-big": {"padding": " " * 50_000} | cardset(),
        "cardset-mahjongg": cardset(kind=3),
        "cardset-many": cardset() | {f"more/{number}": "" for number in range(20)},
        "more/cardset-a": new_back(),
        "more/torn": new_back("<svg>"),
        "": {"owls.svgz": aisleriot_deck(), "logo.svg": svg(), "README": ""},
    }
    contents = {}
    for name, deck in decks.items():
        contents |= under(f"Pack-1.0/{name}".rstrip("/"), deck)
    path, heard = PACKERS[suffix](tmp_path / f"pack{suffix}", contents), []

    installation = install(path, user, read_pictures, heard.append)
    assert ids(installation) == ["owls", "cardset-a", "cardset-a-2", "a-heir"]
    assert set(user.iterdir()) == {theme.path for theme in installation.accepted}
    assert installation.other_games == 1
    assert path.is_file() or (path / "Pack-1.0/cardset-a/config.txt").exists()
    assert {
        problem.file.relative_to(path / "Pack-1.0").as_posix(): problem.cause
        for problem in installation.refused
    } == {
        "cardset-big": Cause.TOO_LARGE,
        "cardset-many": Cause.TOO_MANY_FILES,
        "more/torn/back.svg": Cause.BAD_SVG,
    }
    checked = [progress.done for progress in heard if progress.deck]
    assert (checked == sorted(checked), checked[0], checked[-1]) == (True, 0, 7)
    assert any(not progress.deck for progress in heard) == bool(suffix)


def test_checking_installs_nothing_and_a_preview_needs_one_deck(tmp_path, user):
    pack = write(tmp_path / "pack", under("a", new_back()) | under("b", new_back()))
    assert (ids(check(pack, user, read_pictures, id)), user.exists()) == (["a", "b"], False)
    assert problem_of(opened(pack, user).__enter__).cause is Cause.SEVERAL_DECKS


def test_cards_for_other_games_are_named_as_such(tmp_path, user):
    pack = write(tmp_path / "pack", under("a", cardset(kind=3)) | under("b", cardset(kind=4)))
    assert {problem_of(install, it, user).cause for it in (pack, pack / "a")} == {Cause.OTHER_GAME}


@pytest.mark.parametrize(
    "member",
    [
        "../escaped",
        "a/../../escaped",
        "{tmp}/escaped",
        "C:/escaped",
        special("link", tarfile.SYMTYPE, "../private"),
        special("link", tarfile.LNKTYPE, "../private"),
        special("pipe", tarfile.FIFOTYPE),
    ],
    ids=lambda member: getattr(member, "type", member),
)
def test_a_tar_file_reaches_nothing_outside(tmp_path, user, member):
    name = member.format(tmp=tmp_path) if isinstance(member, str) else member
    archive = tarred(tmp_path / "a.tar.gz", new_back() | {name: ""})
    assert problem_of(install, archive, user).cause is Cause.OUTSIDE
    assert list(tmp_path.iterdir()) == [archive]


def test_a_link_within_a_tar_file_becomes_a_copy(tmp_path, user):
    links = {
        special("a/soft.svg", tarfile.SYMTYPE, "back.svg"): "",
        special("a/hard.svg", tarfile.LNKTYPE, "a/back.svg"): "",
    }
    install(tarred(tmp_path / "a.tar.gz", under("a", new_back()) | links), user)
    assert [(file.is_symlink(), file.read_text()) for file in user.glob("a/*.svg")] == [
        (False, svg())
    ] * 3


@pytest.mark.parametrize("suffix", [".zip", ".tar.gz", ""])
def test_a_whole_download_has_limits_too(tmp_path, user, monkeypatch, suffix):
    monkeypatch.setattr(limits, "DOWNLOAD_BYTES", limits.MIB)
    monkeypatch.setattr(limits, "DOWNLOAD_FILES", 50)
    many = PACKERS[suffix](tmp_path / f"many{suffix}", {f"{n}/a": "" for n in range(51)})
    assert problem_of(install, many, user)[:2] == (many, Cause.TOO_MANY_FILES)
    if suffix:
        big = PACKERS[suffix](tmp_path / f"big{suffix}", dict.fromkeys("abc", " " * 400_000))
        assert problem_of(install, big, user)[:2] == (big, Cause.TOO_LARGE)


@pytest.mark.parametrize("suffix", [".zip", ".tar.gz"])
def test_too_many_entries_are_refused_before_one_is_unpacked(tmp_path, monkeypatch, suffix):
    monkeypatch.setattr(limits, "DOWNLOAD_FILES", 50)
    (folder := tmp_path / "out").mkdir()
    many = PACKERS[suffix](tmp_path / f"a{suffix}", {f"ä{n}": "" for n in range(51)})
    assert problem_of(archives.unpack, many, folder, print).cause is Cause.TOO_MANY_FILES
    assert not list(folder.iterdir())
    enough = PACKERS[suffix](tmp_path / f"a{suffix}", {f"ä{n}": "" for n in range(50)})
    assert archives.unpack(enough, folder, print) == []


@pytest.mark.parametrize("name", ["a/" * 17 + "b", ("a" * 100 + "/") * 3 + "b"], ids=len)
def test_a_path_has_limits(tmp_path, user, name):
    archive = zipped(tmp_path / "a.zip", new_back() | {name: ""})
    assert problem_of(install, archive, user).cause is Cause.LONG_PATH


@pytest.mark.parametrize("size", [limits.MIB // 8, 2 * limits.MIB])
def test_a_huge_header_is_not_read(tmp_path, user, size):
    member = tarfile.TarInfo("a")
    member.pax_headers = {"comment": " " * size}
    archive = tarred(tmp_path / "a.tar.gz", new_back() | {member: ""})
    assert problem_of(install, archive, user).cause is Cause.BAD_ARCHIVE


def test_an_xz_file_that_asks_for_too_much_memory(tmp_path, user, monkeypatch):
    monkeypatch.setattr(limits, "XZ_MEMORY", limits.MIB)
    archive = tarred(tmp_path / "a.tar", new_back())
    archive.write_bytes(lzma.compress(archive.read_bytes(), preset=2))
    assert problem_of(install, archive, user).cause is Cause.BAD_ARCHIVE


@pytest.mark.parametrize("suffix", [".tar.gz", ".tar.bz2", ".tar.xz"])
@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:-9], lambda data: data[:-6] + b"!!" + data[-4:]],
    ids=["cut", "changed"],
)
def test_a_damaged_download_installs_nothing(tmp_path, user, suffix, damage):
    archive = tarred(tmp_path / f"a{suffix}", new_back())
    archive.write_bytes(damage(archive.read_bytes()))
    assert problem_of(install, archive, user)[:2] == (archive, Cause.BAD_ARCHIVE)


def test_many_small_headers_for_one_entry_are_not_read(tmp_path, user):
    member = tarfile.TarInfo("a")
    member.pax_headers = {"comment": " " * 40_000}
    extension = member.tobuf()[: -tarfile.BLOCKSIZE]
    archive = tarred(tmp_path / "a.tar", new_back())
    archive.write_bytes(extension * 2 + archive.read_bytes())
    assert problem_of(install, archive, user).cause is Cause.BAD_ARCHIVE
