import re
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QColor, QDragEnterEvent, QDropEvent, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QColorDialog, QFileDialog, QLabel, QWidget

from spider_qt.theming.catalogue import find_theme, list_themes
from spider_qt.values.settings import Settings
from spider_qt.values.themes import Cause, Installation, InstallProgress, Problem
from spider_qt.view.gallery.gallery import Gallery
from spider_qt.view.gallery.preview_cache import PreviewCache
from spider_qt.view.language import Catalogues
from spider_qt.view.style import apply_look
from spider_qt.view.text.messages import theme_problem
from tests.player import wait_until
from tests.theming.samples import (
    HEIR,
    hide_other_decks,
    new_back,
    pysol_cardset,
    save_raster,
    svg,
    write,
)

# Only the offscreen platform says this, of any dialog.
pytestmark = pytest.mark.qt_log_ignore(".*propagateSizeHints", extend=True)

Key = Qt.Key
MARKUP = "<h1>Mine</h1>"


@pytest.fixture
def user(tmp_path, monkeypatch):
    hide_other_decks(monkeypatch, tmp_path)
    write(tmp_path / "user" / "mine", new_back(more=f'name = "{MARKUP}"\nauthor = "<i>Me"\n'))
    return write(tmp_path / "user", {"torn/theme.toml": "["})


@pytest.fixture
def gallery(request, qtbot, tmp_path, user):
    window = QWidget()
    catalogues = Catalogues(window)
    catalogues.switch(getattr(request, "param", "en"))
    apply_look(window)
    qtbot.addWidget(window)
    gallery = Gallery(window, tmp_path / "cache", user, find_theme("traditional", user), Settings())
    gallery.chosen.connect(lambda theme_id: gallery.show_current(find_theme(theme_id, user)))
    gallery.show_themes(list_themes(user))
    with qtbot.waitActive(gallery):
        gallery.open()
    yield gallery
    catalogues.switch("en")


def child(gallery, name):
    return gallery.findChild(QWidget, name)


def entry(gallery, name):
    return gallery.findChild(QAction, name)


def credits(gallery):
    entry(gallery, "credits").trigger()
    return child(gallery, "theme-text-page").toPlainText()


def rows(gallery):
    tiles = child(gallery, "themes-list")
    return [tiles.item(row).text() for row in range(tiles.count())]


def press(qtbot, gallery, *keys):
    for key in keys:
        qtbot.keyClick(gallery.focusWidget(), key)


def heard(signal):
    values = []
    signal.connect(values.append)
    return values


def changes(gallery):
    values = []
    gallery.setting_changed.connect(lambda *change: values.append(change))
    return values


def test_themes_are_grouped_by_source(gallery):
    assert rows(gallery) == [
        *("Built in", "Traditional", "Large print", "Four colours", "Night"),
        *("Installed by you", MARKUP, "Left out", "torn"),
    ]


def test_arrow_keys_choose_and_pass_the_headings(qtbot, gallery):
    chosen = heard(gallery.chosen)
    press(qtbot, gallery, Key.Key_Right, Key.Key_Right, Key.Key_Right, Key.Key_Down, Key.Key_Down)
    assert chosen == ["large-print", "four-colours", "night", "mine"]
    assert "Line 1 is not valid TOML" in child(gallery, "theme-fault").text()
    press(qtbot, gallery, Key.Key_Home)
    assert chosen[-1] == "traditional"


@pytest.mark.parametrize("width", [780, 781, 782, 783, 1040])
def test_the_built_in_themes_stand_in_one_row(qapp, gallery, width):
    gallery.resize(width, 400)
    qapp.processEvents()
    tiles = child(gallery, "themes-list")
    assert len({tiles.visualItemRect(tiles.item(row)).top() for row in range(1, 5)}) == 1


def test_a_click_chooses_but_being_told_does_not(qtbot, gallery, user):
    chosen, tiles = heard(gallery.chosen), child(gallery, "themes-list")
    gallery.show_current(find_theme("large-print", user))
    gallery.show_themes(list_themes(user))
    night = tiles.visualItemRect(tiles.item(4)).center()
    qtbot.mouseClick(tiles.viewport(), Qt.MouseButton.LeftButton, pos=night)
    assert chosen == ["night"]
    assert credits(gallery) == "Night\n\nDrawn for Spider Qt · Licence: MIT"


def test_the_first_of_a_group_is_shown_with_its_heading(qtbot, gallery):
    tiles = child(gallery, "themes-list")
    gallery.resize(780, 400)
    press(qtbot, gallery, Key.Key_End)
    assert tiles.verticalScrollBar().value() > 0
    press(qtbot, gallery, Key.Key_Home)
    assert tiles.verticalScrollBar().value() == 0


def test_an_heir_credits_its_parent(gallery, user):
    gallery.show_current(find_theme("mine", user))
    assert credits(gallery).endswith("By <i>Me · Based on “Traditional”")


def test_a_long_credit_hides_neither_the_licence_nor_the_tile(qapp, gallery, user):
    write(user / "mine", new_back(more=f'author = "{"Somebody, " * 500}"\nlicence = "CC0"\n'))
    gallery.show_themes(list_themes(user))
    gallery.show_current(find_theme("mine", user))
    qapp.processEvents()
    tiles = child(gallery, "themes-list")
    assert "… · Licence: CC0" in credits(gallery)
    assert tiles.viewport().rect().contains(tiles.visualRect(tiles.currentIndex()))


def test_focus_chooses_nothing_when_the_theme_is_not_listed(qtbot, gallery):
    chosen, tiles = heard(gallery.chosen), child(gallery, "themes-list")
    child(gallery, "close").setFocus()
    tiles.show_chosen("gone")
    tiles.setFocus(Qt.FocusReason.TabFocusReason)
    assert chosen == []


def test_text_from_files_stays_plain(gallery, user):
    gallery.show_current(find_theme("mine", user))
    tip = child(gallery, "themes-list").currentItem().toolTip()
    assert MARKUP in QTextDocumentFragment.fromHtml(tip).toPlainText()
    assert child(gallery, "theme-fault").textFormat() is Qt.TextFormat.PlainText


def test_previews_arrive_and_a_blank_deck_is_left_out(gallery, user):
    write(user / "mine", new_back(svg("")))
    gallery.show_themes(list_themes(user))
    wait_until(lambda: rows(gallery)[-3:] == ["Left out", "torn", "mine"])
    assert gallery.findChild(PreviewCache).of(find_theme("traditional", user))


def test_a_tile_shows_the_tables_picture_until_a_colour_is_chosen(gallery, user):
    def corner():
        tile = tiles.visualItemRect(tiles.currentItem())
        return tiles.viewport().grab(tile).toImage().pixelColor(16, 16).name()

    write(user / "mine", new_back(more='table.picture = "sea.png"\n'))
    save_raster(user / "mine" / "sea.png", "blue")
    tiles = child(gallery, "themes-list")
    gallery.show_themes(list_themes(user))
    gallery.show_current(mine := find_theme("mine", user))
    wait_until(lambda: gallery.findChild(PreviewCache).of(mine))
    assert corner() == "#0000ff"
    child(gallery, "table-7d2633").click()
    assert corner() != "#0000ff"


def test_table_colours_by_keyboard_and_by_dialog(qtbot, gallery):
    colours = changes(gallery)
    press(qtbot, gallery, Key.Key_Tab, Key.Key_Tab, *[Key.Key_Right] * 3, *[Key.Key_Left] * 3)
    assert [colour for _, colour in colours] == [
        "#1f6b47",
        "#17666e",
        "#27508a",
        "#17666e",
        "#1f6b47",
        "",
    ]
    press(qtbot, gallery, Key.Key_Tab, Key.Key_Space)
    dialog = gallery.findChild(QColorDialog)
    dialog.setCurrentColor(QColor("#123456"))
    dialog.accept()
    assert colours[-1] == ("table_colour", "#123456")
    assert child(gallery, "table-custom").isChecked()


def test_removing_asks_first(gallery, user):
    removed = heard(gallery.remove_requested)
    assert not entry(gallery, "remove-theme").isEnabled()
    gallery.show_current(find_theme("mine", user))
    entry(gallery, "remove-theme").trigger()
    assert removed == []
    child(gallery, "yes").click()
    assert removed == ["mine"]


def test_installing_by_drop_and_by_button(qapp, gallery, user):
    wanted, data = heard(gallery.install_requested), QMimeData()
    data.setUrls([QUrl.fromLocalFile(user / "mine")])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(9, 9), actions, data, Qt.MouseButton.NoButton, Qt.ShiftModifier)
        qapp.sendEvent(gallery, event)
        assert event.dropAction() is Qt.DropAction.CopyAction
    entry(gallery, "install-folder").trigger()
    dialog = gallery.findChild(QFileDialog)
    dialog.setDirectory(str(user / "torn"))
    dialog.accept()
    assert wanted == [user / "mine", user / "torn"]


def test_a_problem_shows_until_the_next_choice(qtbot, gallery):
    gallery.status.show_problem(Problem(Path("sea.zip"), Cause.BAD_ARCHIVE))
    line = child(gallery, "theme-problem")
    assert (line.isVisible(), line.text()) == (
        True,
        "sea.zip: The archive is damaged or encrypted.",
    )
    press(qtbot, gallery, Key.Key_Right)
    assert not line.isVisible()


@pytest.mark.parametrize("gallery", ["de"], indirect=True)
def test_german_players_choose_their_indices(gallery):
    indices = changes(gallery)
    child(gallery, "indices-False").click()
    assert indices == [("german_indices", False)]


@pytest.mark.parametrize("gallery", ["en", "de"], indirect=True)
def test_it_fits_and_every_control_is_named(gallery):
    gallery.status.show_progress(InstallProgress("cardset-" * 9, 1, 2))
    gallery.resize(1, 1)
    assert gallery.minimumSizeHint().width() <= gallery.width() <= 780
    assert gallery.minimumSizeHint().height() <= gallery.height() <= 400
    buttons = gallery.findChildren(QAbstractButton)
    assert all(button.text() or button.accessibleName() for button in buttons)
    captions = [label for label in gallery.findChildren(QLabel) if label.buddy()]
    mnemonics = re.findall(r"&(\w)", " ".join(w.text() for w in buttons + captions).lower())
    assert len(mnemonics) == len(set(mnemonics)) >= 6
    assert len({theme_problem(Problem(Path("a"), cause, "{0}")) for cause in Cause}) == len(Cause)


def test_typing_searches_and_enter_chooses(qtbot, gallery):
    chosen = heard(gallery.chosen)
    press(qtbot, gallery, *"COLOURS fo")
    assert (rows(gallery), chosen) == (["Built in", "Four colours"], [])
    press(qtbot, gallery, Key.Key_Return)
    assert (chosen, gallery.focusWidget().objectName()) == (["four-colours"], "themes-list")
    press(qtbot, gallery, "x", Key.Key_Return)
    assert rows(gallery) == ["No deck matches this search."]
    press(qtbot, gallery, Key.Key_Escape)
    assert (len(rows(gallery)), gallery.isVisible(), len(chosen)) == (9, True, 1)


@pytest.mark.parametrize("gallery", ["de"], indirect=True)
def test_the_search_overlooks_case_and_special_letters(gallery):
    child(gallery, "theme-search").setText("GRÓSSDRUCK")
    assert rows(gallery)[1:] == ["Großdruck"]


def test_favourites_come_first(qtbot, gallery):
    favourites, chosen, tiles = (
        changes(gallery),
        heard(gallery.chosen),
        child(gallery, "themes-list"),
    )
    star = tiles.visualItemRect(tiles.item(4)).topLeft() + QPoint(20, 20)
    qtbot.mouseClick(tiles.viewport(), Qt.MouseButton.LeftButton, pos=star)
    assert rows(gallery)[:4] == ["Favourites", "Night", "Built in", "Traditional"]
    press(qtbot, gallery, Key.Key_Tab, Key.Key_Space, Key.Key_Space)
    assert [ids for _, ids in favourites] == [("night",), ("night", "traditional"), ("night",)]
    assert chosen == []


def test_the_backs_of_the_deck_in_use_come_first(qtbot, gallery, user, tmp_path):
    pysol_cardset(tmp_path / "cardset-plain")
    backs = heard(gallery.back_chosen)
    gallery.show_themes(list_themes(user))
    gallery.show_current(find_theme("pysol-plain", user))
    child(gallery, "page-backs").click()
    assert rows(gallery)[:5] == [
        "This deck",
        "Standard",
        "Plain Red (2)",
        "Built in",
        "Traditional",
    ]
    child(gallery, "themes-list").setFocus()
    press(qtbot, gallery, Key.Key_Right, Key.Key_Down, Key.Key_Home)
    assert backs == ["pysol-plain/back02", "large-print", ""]


def test_the_sample_shows_deck_back_and_table(gallery, user, tmp_path):
    def colour(across, down):
        image = child(gallery, "sample-table").grab().toImage()
        return image.pixelColor(int(across * image.width()), int(down * image.width()))

    plain = find_theme(pysol_cardset(user / "plain").name, user)
    gallery.show_themes(list_themes(user))
    gallery.show_current(find_theme("large-print", user).with_back(plain, "plain/back02"))
    child(gallery, "table-7d2633").click()
    wait_until(lambda: colour(0.92, 0.25).name() == "#0000ff")
    assert colour(0.71, 0.06).name() == "#ffffff"
    assert colour(0.9, 0.45).red() > 2 * colour(0.9, 0.45).green()
    assert child(gallery, "theme-name").text() == "Large print, with the back “Plain Red (2)”"


def test_only_previews_near_the_view_are_drawn(gallery, user, monkeypatch):
    asked = []
    monkeypatch.setattr(PreviewCache, "want_tiles", lambda _, tiles: asked.append(list(tiles)))
    write(user, {f"deck-{number:03}/theme.toml": HEIR for number in range(60)})
    gallery.show_themes(list_themes(user))
    assert asked[-1][0].id == "traditional"
    assert len(asked[-1]) < 30
    gallery.show_current(find_theme("deck-059", user))
    assert {"deck-059", "traditional"} & {theme.id for theme in asked[-1]} == {"deck-059"}


def test_the_credit_file_is_shown_as_plain_text(gallery, user):
    write(user / "mine", {"COPYRIGHT": MARKUP})
    gallery.show_current(find_theme("mine", user))
    assert credits(gallery).endswith(f"\n\n{MARKUP}")


def test_an_installation_shows_its_progress_and_its_result(qtbot, gallery, user):
    gallery.status.show_progress(InstallProgress("cardset-a", 2, 9))
    press(qtbot, gallery, Key.Key_Right)
    bar, status = child(gallery, "install-progress"), child(gallery, "install-status")
    assert (bar.isVisible(), bar.value(), bar.maximum()) == (True, 2, 9)
    assert status.text() == "Checking 3 of 9: cardset-a"
    with qtbot.waitSignal(gallery.status.stop_requested):
        child(gallery, "install-stop").click()
    refused = Problem(Path("torn"), Cause.BAD_INDEX)
    gallery.show_installation(Installation((find_theme("mine", user),) * 2, (refused,), 0, True))
    assert (status.text(), bar.isVisible()) == (
        "Stopped. 2 decks installed. 1 deck left out.",
        False,
    )
    child(gallery, "install-details").click()
    assert child(gallery, "theme-text-page").toPlainText() == theme_problem(refused)
