import pytest

from spider_qt.theming.catalogue import find_theme, list_themes
from spider_qt.values.themes import Cause, Source
from tests.theming.samples import (
    cardset,
    hide_other_decks,
    new_back,
    pysol_cardset,
    svg,
    under,
    write,
)


@pytest.fixture
def share(tmp_path, monkeypatch):
    return hide_other_decks(monkeypatch, tmp_path / "share")


def test_every_source_is_found(tmp_path, share, monkeypatch):
    write(tmp_path / "user" / "Mine", new_back())
    site = write(
        tmp_path / "site",
        {
            "sea-1.dist-info/entry_points.txt": "[spider_qt.themes]\nsea = sea.art\n\n[x]\na = b\n",
            "sea/__init__.py": "raise SystemExit('a plugin is never imported')",
        },
    )
    write(site / "sea" / "art", new_back())
    monkeypatch.syspath_prepend(site)
    index = "[KDE Backdeck]\nName=Owls\nName[de]=Eulen\nSVG=owls.svg\n"
    write(share / "carddecks" / "svg-owls", {"index.desktop": index, "owls.svg": svg()})
    write(share / "aisleriot" / "cards", {"Старые_xvii.svgz": ""})
    pysol_cardset(share / ".PySolFC" / "cardsets" / "cardset-plain")
    pysol_cardset(share / "cardset-mahjongg", kind=3)

    listing = list_themes(tmp_path / "user")
    assert [(theme.id, theme.source, theme.name("de")) for theme in listing.themes[4:]] == [
        ("mine", Source.USER, "mine"),
        ("sea", Source.PLUGIN, "sea"),
        ("kde-owls", Source.KDE, "Eulen"),
        ("gnome-старые-xvii", Source.GNOME, "Старые XVII"),
        ("pysol-plain", Source.PYSOL, "Plain Red"),
    ]
    assert not listing.broken
    assert all(find_theme(theme.id, tmp_path / "user") == theme for theme in listing.themes)


def test_broken_themes_are_listed_apart(tmp_path, share):
    write(tmp_path / "user", {"torn/theme.toml": "[", "night/theme.toml": ""})
    (pysol_cardset(share / "cardset-short") / "07d.png").unlink()
    listing = list_themes(tmp_path / "user")
    assert {theme.source for theme in listing.themes} == {Source.BUILT_IN}
    assert {broken.id: broken.problem.cause for broken in listing.broken} == {
        "night": Cause.NAME_TAKEN,
        "torn": Cause.BAD_TOML,
        "pysol-short": Cause.MISSING_CARD,
    }


def test_a_folder_that_cannot_be_read_is_listed_as_such(tmp_path, share):
    share.mkdir()
    loops = [tmp_path / "user", share / "carddecks"]  # unlike a lock, a loop stops root too
    for loop in loops:
        loop.symlink_to(loop)
    problems = [broken.problem[:2] for broken in list_themes(tmp_path / "user").broken]
    assert problems == [(loop, Cause.UNREADABLE) for loop in loops]


SHARE = "current/active/files/share"


@pytest.mark.parametrize(
    "place",
    [
        f"FLATPAK_SYSTEM_DIR/app/org.kde.kpat/{SHARE}/carddecks",
        f".local/share/flatpak/app/org.kde.kpat/{SHARE}/carddecks",
        ".var/app/org.kde.kpat/data/carddecks",
        f"FLATPAK_SYSTEM_DIR/app/org.gnome.Aisleriot/{SHARE}/aisleriot/cards",
        ".var/app/org.gnome.Aisleriot/data/aisleriot/cards",
        f".local/share/flatpak/app/io.sourceforge.pysolfc.PySolFC/{SHARE}/PySolFC/cardsets",
        ".var/app/io.sourceforge.pysolfc.PySolFC/data/PySolFC/cardsets",
        "ProgramFiles(x86)/PySol Fan Club edition/data",
        "ProgramFiles/PySol Fan Club edition/data/cardsets",
        "snaps/kpat/current/usr/share/carddecks",
        "snap/kpat/current/.local/share/carddecks",
        "games/PySolFC",
        "system",
    ],
)
def test_decks_are_found_where_flatpak_snap_and_windows_put_them(tmp_path, share, place):
    contents, theme_id = {
        "carddecks": ({"a/index.desktop": "[KDE Backdeck]\nSVG=a.svg", "a/a.svg": ""}, "kde-a"),
        "cards": ({"a.svgz": ""}, "gnome-a"),
    }.get(place.rpartition("/")[2], (under("cardset-a", cardset()), "pysol-a"))
    write(share / place, contents)
    assert [theme.id for theme in list_themes(tmp_path / "user").themes[4:]] == [theme_id]
