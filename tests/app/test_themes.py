"""Themes in the real window: choosing, installing, removing, and surviving bad ones."""

import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from spider_qt.storage.paths import Folders
from spider_qt.theming.catalogue import list_themes
from spider_qt.values.table.commands import Restore, SwitchPlayer
from spider_qt.view.table.items.card_pixmaps import Size
from tests.app.test_games import choose_file
from tests.player import wait_until
from tests.rendering.test_felt_photo import save_photo
from tests.samples import ROOT
from tests.theming.samples import (
    hide_other_decks,
    new_back,
    pysol_cardset,
    svg,
    tarred,
    under,
    write,
    zipped,
)


@pytest.fixture
def share(tmp_path, monkeypatch):
    return hide_other_decks(monkeypatch, tmp_path / "share")


def theme_of(player):
    return player.scene.pictures.deck.request.theme


def wait_for_theme(player, theme_id):
    wait_until(lambda: theme_of(player).id == theme_id)


def open_gallery(player):
    player.command("themes")
    wait_until(player.see("themes-list").count)
    wait_until(player.see("gallery").isActiveWindow)


def drop(player, path, onto=None):
    """On the middle of the table, as the window system would."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    place = QPointF(player.window.rect().center())
    offered = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(
            place, offered, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
        )
        QApplication.sendEvent((onto or player.window).windowHandle(), event)
        assert event.dropAction() is Qt.DropAction.CopyAction  # or the original would be deleted


def test_deck_and_table_apply_in_mid_game_and_are_remembered(sit_down, share):
    player = sit_down(deal=1)
    player.play("3-2")
    open_gallery(player)
    player.type("Right")
    wait_for_theme(player, "large-print")
    player.push("table-7d2633")
    player.push("close")
    player.assert_table_matches_engine()

    player = sit_down()
    assert (theme_of(player).id, player.moves) == ("large-print", ["3-2"])
    felt = player.view.grab().toImage().pixelColor(player.view.rect().center())
    assert felt.red() > 2 * felt.green()


def test_a_suit_that_is_still_being_drawn_does_not_look_face_down(sit_down):
    pictures = sit_down(deal=1, suits=1).scene.pictures
    assert "2H" not in pictures.deck.large.images
    heart = pictures.get("2H", Size.LARGE).pixmap.toImage()
    assert all(
        heart.pixelColor(heart.width() // n, heart.height() // n).lightness() > 230
        for n in (2, 3, 4)
    )


def test_a_dropped_zip_file_is_played_with_and_removed(sit_down, share, tmp_path):
    player = sit_down(deal=1)
    drop(player, zipped(tmp_path / "Sea Side.zip", new_back()))
    wait_for_theme(player, "sea-side")
    open_gallery(player)
    player.pick("remove-theme")
    player.push("yes")
    wait_for_theme(player, "traditional")
    assert not list(player.folders.themes.iterdir())
    assert not player.find("theme-problem")


def test_a_back_and_a_favourite_are_remembered(sit_down, share):
    pysol_cardset(share / "cardset-plain")
    player = sit_down(deal=1)
    open_gallery(player)
    player.push("favourite")
    player.push("page-backs")
    player.see("themes-list").setFocus()
    player.type("End")
    player.push("close")

    player = sit_down()
    back = player.scene.pictures.deck.large.images["back"]
    assert (theme_of(player).id, back.pixelColor(back.rect().center()).name()) == (
        "traditional",
        "#0000ff",
    )
    assert player.settings.current.favourite_themes == ("traditional",)


def test_a_dropped_collection_opens_the_gallery(sit_down, share, tmp_path):
    player = sit_down(deal=1)
    drop(player, tarred(tmp_path / "a.tar.xz", under("a", new_back()) | under("b", new_back())))
    wait_until(lambda: player.find("themes-list") and player.find("themes-list").count() == 8)
    assert player.see("install-status").text() == "2 decks installed."
    assert theme_of(player).id == "traditional"


def test_a_bad_drop_is_explained_on_the_table(sit_down, share, tmp_path):
    player = sit_down(deal=1)
    drop(player, zipped(tmp_path / "torn.zip", new_back("<svg>")))
    assert player.read("warning")[0].endswith("back.svg: Line 1 is not valid SVG.")
    assert theme_of(player).id == "traditional"


def test_the_game_starts_although_its_theme_has_gone_blank(sit_down, share):
    write(Folders.of_player().themes / "mine", new_back(svg("")))
    player = sit_down(deal=1, settings={"theme": "mine"})
    assert theme_of(player).id == player.themes.theme.id == "traditional"
    assert player.read("warning")[0].endswith("back.svg: The card “back” comes out blank.")
    player.play("3-2")
    player.assert_table_matches_engine()


def test_a_cardset_is_played_in_its_own_proportions(sit_down, share):
    pysol_cardset(share / "cardset-plain")
    player = sit_down(deal=1, theme="pysol-plain")
    player.play("3-2")
    card = player.scene.geometry.card
    assert card.height() / card.width() == pytest.approx(80 / 60, abs=0.02)
    assert player.moves == ["3-2"]


@pytest.mark.system
@pytest.mark.parametrize("theme_id", ["kde-future", "gnome-orell"])
def test_debians_widest_and_tallest_decks_are_played(sit_down, theme_id):
    player = sit_down(deal=1, theme=theme_id)
    player.play("3-2", "D1")
    assert (theme_of(player).id, player.moves) == (theme_id, ["3-2", "D1"])
    player.assert_table_matches_engine()


@pytest.mark.system
def test_the_example_plugin_is_installed_with_pip_and_played(sit_down, tmp_path, monkeypatch):
    # A copy, because pip builds in the source folder.
    source = shutil.copytree(ROOT / "docs" / "example-plugin", tmp_path / "source")
    pip = [sys.executable, "-m", "pip", "install", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, "--target", tmp_path / "site", source], check=True)
    shutil.rmtree(source)
    monkeypatch.syspath_prepend(tmp_path / "site")

    player = sit_down(deal=1, theme="harbour")
    player.play("3-2")
    theme = theme_of(player)
    assert (theme.source, theme.name("de"), player.moves) == ("plugin", "Hafen", ["3-2"])
    player.assert_table_matches_engine()


def test_a_second_deck_of_one_name_is_told_apart(sit_down, share, tmp_path, home):
    write(home / "themes" / "sea", new_back(more='name = "Sea"\n'))
    player = sit_down()
    drop(player, zipped(tmp_path / "sea.zip", new_back(svg() + "\n", 'name = "Sea"\n')))
    wait_for_theme(player, "sea-2")
    assert "kept as well" in player.see("install-status").text()
    assert player.see("theme-name").text() == "Sea #2"


def table_is_red(player):
    colour = player.view.grab().toImage().pixelColor(player.view.width() // 2, 400)
    return colour.red() > 3 * colour.green()


def test_a_photograph_becomes_one_players_table_and_moves_house(
    sit_down, share, tmp_path, monkeypatch
):
    player = sit_down(deal=1)
    open_gallery(player)
    drop(player, save_photo(tmp_path / "Garten.png", "blue"), onto=player.see("gallery"))
    wait_until(lambda: player.find("table-photo"))
    player.push("choose-photo")
    choose_file(save_photo(tmp_path / "Mohn.JPG", "red"))
    wait_until(lambda: table_is_red(player))
    assert len(list(player.folders.themes.iterdir())) == 1  # the first is gone
    assert list_themes(player.folders.themes).broken == ()
    player.push("table-27508a")
    assert not player.settings.current.photo_shown
    player.push("table-photo")
    player.push("close")
    player.settings.save()
    player.store.save_everything(tmp_path / "all.sqlite", player.folders.themes)
    player.table.run(SwitchPlayer(player.store.add_player("Anna").id))
    assert player.settings.current.table_photo == ""

    monkeypatch.setenv("SPIDER_QT_HOME", str(tmp_path / "new"))
    player = sit_down()
    player.table.run(Restore(tmp_path / "all.sqlite", everything=True))
    wait_until(lambda: table_is_red(player))
    open_gallery(player)
    player.pick("remove-photo")
    wait_until(lambda: not table_is_red(player))
    assert list(player.folders.themes.iterdir()) == []
    assert player.see("table-27508a").isChecked()
