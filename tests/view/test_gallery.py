import re
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QColorDialog, QFileDialog, QLabel, QWidget

from spider_qt.theming.catalogue import find_theme, list_themes
from spider_qt.values.themes import Cause, Problem
from spider_qt.view.gallery.gallery import Gallery
from spider_qt.view.gallery.preview_cache import PreviewCache
from spider_qt.view.gallery.problems import describe
from spider_qt.view.language import Catalogues
from spider_qt.view.style import style_sheet
from tests.player import wait_until
from tests.theming.samples import hide_other_decks, new_back, save_raster, svg, write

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
    window.setStyleSheet(style_sheet())
    qtbot.addWidget(window)
    gallery = Gallery(window, tmp_path / "cache", "traditional", "", True)
    gallery.show_themes(list_themes(user))
    with qtbot.waitActive(gallery):
        gallery.open()
    yield gallery
    catalogues.switch("en")


def child(gallery, name):
    return gallery.findChild(QWidget, name)


def rows(gallery):
    shelf = child(gallery, "themes-list")
    return [shelf.item(row).text() for row in range(shelf.count())]


def press(qtbot, gallery, *keys):
    for key in keys:
        qtbot.keyClick(gallery.focusWidget(), key)


def heard(signal):
    values = []
    signal.connect(values.append)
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
    assert "Line 1 is not valid TOML" in child(gallery, "theme-credit").text()
    press(qtbot, gallery, Key.Key_Home)
    assert chosen[-1] == "traditional"


@pytest.mark.parametrize("width", [780, 781, 782, 783, 1040])
def test_the_built_in_themes_stand_in_one_row(qapp, gallery, width):
    gallery.resize(width, 520)
    qapp.processEvents()
    shelf = child(gallery, "themes-list")
    assert len({shelf.visualItemRect(shelf.item(row)).top() for row in range(1, 5)}) == 1


def test_a_click_chooses_but_being_told_does_not(qtbot, gallery, user):
    chosen, shelf = heard(gallery.chosen), child(gallery, "themes-list")
    gallery.show_current(find_theme("large-print", user))
    gallery.show_themes(list_themes(user))
    night = shelf.visualItemRect(shelf.item(4)).center()
    qtbot.mouseClick(shelf.viewport(), Qt.MouseButton.LeftButton, pos=night)
    assert chosen == ["night"]
    assert "Licence: MIT" in child(gallery, "theme-credit").text()


def test_the_first_of_a_group_is_shown_with_its_heading(qtbot, gallery):
    shelf = child(gallery, "themes-list")
    press(qtbot, gallery, Key.Key_End)
    assert shelf.verticalScrollBar().value() > 0
    press(qtbot, gallery, Key.Key_Home)
    assert shelf.verticalScrollBar().value() == 0


def test_an_heir_credits_its_parent(gallery, user):
    gallery.show_current(find_theme("mine", user))
    assert child(gallery, "theme-credit").text().endswith("By <i>Me · Based on “Traditional”")


def test_a_long_credit_hides_neither_the_licence_nor_the_tile(qapp, gallery, user):
    write(user / "mine", new_back(more=f'author = "{"Somebody, " * 500}"\nlicence = "CC0"\n'))
    gallery.show_themes(list_themes(user))
    gallery.show_current(find_theme("mine", user))
    qapp.processEvents()
    shelf = child(gallery, "themes-list")
    assert "… · Licence: CC0" in child(gallery, "theme-credit").text()
    assert shelf.viewport().rect().contains(shelf.visualRect(shelf.currentIndex()))


def test_focus_chooses_nothing_when_the_theme_is_not_listed(qtbot, gallery):
    chosen, shelf = heard(gallery.chosen), child(gallery, "themes-list")
    child(gallery, "close").setFocus()
    shelf.show_current("gone")
    shelf.setFocus(Qt.FocusReason.TabFocusReason)
    assert chosen == []


def test_text_from_files_stays_plain(gallery, user):
    gallery.show_current(find_theme("mine", user))
    tip = child(gallery, "themes-list").currentItem().toolTip()
    assert MARKUP in QTextDocumentFragment.fromHtml(tip).toPlainText()
    assert child(gallery, "theme-credit").textFormat() is Qt.TextFormat.PlainText


def test_previews_arrive_and_a_blank_deck_is_left_out(gallery, user):
    write(user / "mine", new_back(svg("")))
    gallery.show_themes(list_themes(user))
    wait_until(lambda: rows(gallery)[-3:] == ["Left out", "torn", "mine"])
    assert gallery.findChild(PreviewCache).of(find_theme("traditional", user))


def test_a_tile_shows_the_tables_picture_until_a_colour_is_chosen(gallery, user):
    def corner():
        tile = shelf.visualItemRect(shelf.currentItem())
        return shelf.viewport().grab(tile).toImage().pixelColor(16, 16).name()

    write(user / "mine", new_back(more='table.picture = "sea.png"\n'))
    save_raster(user / "mine" / "sea.png", "blue")
    shelf = child(gallery, "themes-list")
    gallery.show_themes(list_themes(user))
    gallery.show_current(mine := find_theme("mine", user))
    wait_until(lambda: gallery.findChild(PreviewCache).of(mine))
    assert corner() == "#0000ff"
    child(gallery, "table-7d2633").click()
    assert corner() != "#0000ff"


def test_table_colours_by_keyboard_and_by_dialog(qtbot, gallery):
    colours = heard(gallery.table_colour_chosen)
    press(qtbot, gallery, Key.Key_Tab, *[Key.Key_Right] * 3, *[Key.Key_Left] * 3)
    assert colours == ["#1f6b47", "#17666e", "#27508a", "#17666e", "#1f6b47", ""]
    press(qtbot, gallery, Key.Key_Tab, Key.Key_Space)
    dialog = gallery.findChild(QColorDialog)
    dialog.setCurrentColor(QColor("#123456"))
    dialog.accept()
    assert colours[-1] == "#123456"
    assert child(gallery, "table-custom").isChecked()


def test_removing_asks_first(gallery, user):
    removed = heard(gallery.remove_requested)
    assert not child(gallery, "remove-theme").isEnabled()
    gallery.show_current(find_theme("mine", user))
    child(gallery, "remove-theme").click()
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
    child(gallery, "install-folder").click()
    dialog = gallery.findChild(QFileDialog)
    dialog.setDirectory(str(user / "torn"))
    dialog.accept()
    assert wanted == [user / "mine", user / "torn"]


def test_a_problem_shows_until_the_next_choice(qtbot, gallery):
    gallery.show_problem(Problem(Path("sea.zip"), Cause.BAD_ZIP))
    line = child(gallery, "theme-problem")
    assert (line.isVisible(), line.text()) == (
        True,
        "sea.zip: The zip file is damaged or encrypted.",
    )
    press(qtbot, gallery, Key.Key_Right)
    assert not line.isVisible()


@pytest.mark.parametrize("gallery", ["de"], indirect=True)
def test_german_players_choose_their_indices(gallery):
    indices = heard(gallery.german_indices_chosen)
    child(gallery, "indices-False").click()
    assert indices == [False]


@pytest.mark.parametrize("gallery", ["en", "de"], indirect=True)
def test_it_fits_and_every_control_is_named(gallery):
    assert gallery.minimumSizeHint().width() <= gallery.width() <= 800
    assert gallery.height() <= 560
    buttons = gallery.findChildren(QAbstractButton)
    assert all(button.text() or button.accessibleName() for button in buttons)
    captions = [label for label in gallery.findChildren(QLabel) if label.buddy()]
    mnemonics = re.findall(r"&(\w)", " ".join(w.text() for w in buttons + captions).lower())
    assert len(mnemonics) == len(set(mnemonics)) >= 6
    assert len({describe(Problem(Path("a"), cause, "{0}")) for cause in Cause}) == len(Cause)
