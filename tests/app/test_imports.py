"""The offer and the page for other programs' statistics."""

from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton, QTableView, QWidget

from spider_qt.app.imports import connect_imports
from spider_qt.controller.imports import ImportController
from spider_qt.controller.settings import SettingsController
from spider_qt.storage.store import GameStore
from spider_qt.view.statistics.dialog import StatisticsDialog
from tests.other_programs import KPATRC, move_home, put


@pytest.fixture
def kpatrc(tmp_path, monkeypatch):
    return move_home(monkeypatch, tmp_path) / ".config" / "kpatrc"


@pytest.fixture
def open_statistics(qtbot, home, kpatrc):
    window = QWidget()
    qtbot.addWidget(window)

    def opened():
        dialog = StatisticsDialog(window)
        dialog.show()
        connect_imports(dialog, settings, store)
        imports = dialog.findChild(ImportController)
        if kpatrc.exists():
            qtbot.waitSignal(imports.changed, timeout=60_000).wait()
        return dialog, imports

    with closing(GameStore(home / "games.sqlite", print)) as store:
        settings = SettingsController(home / "settings.json", store, print, window)
        yield opened


def press(dialog, name):
    dialog.findChild(QPushButton, name).click()


def played(dialog):
    model = dialog.findChild(QTableView, "imported").model()
    return [model.index(row, 2).data() for row in range(model.rowCount())]


def test_the_offer_is_taken_and_updated(qtbot, kpatrc, open_statistics):
    put(kpatrc, KPATRC)
    dialog, imports = open_statistics()
    offer = dialog.findChild(QWidget, "import-offer")
    assert offer.isVisible()
    assert offer.findChild(QLabel).text().startswith("You have played 2 game")
    with qtbot.waitSignal(imports.finished, timeout=60_000):
        press(dialog, "import-accept")
    assert not offer.isVisible()
    assert dialog.findChild(QTableView, "imported").isVisible()
    assert played(dialog) == ["1", "1"]

    for total, shown in (("9", "9"), ("<b>", "9")):
        put(kpatrc, KPATRC.replace("total14=1", f"total14={total}"))
        with qtbot.waitSignal(imports.finished, timeout=60_000):
            press(dialog, "import-update")
        assert played(dialog) == [shown, "1"]
    assert "kpatrc is damaged" in dialog.findChild(QLabel, "import-problems").text()


def test_each_source_has_its_rows_and_one_row_is_removed(qtbot, kpatrc, tmp_path, open_statistics):
    put(kpatrc, "[Scores]\ntotal14=1200\ntotal15=7")
    put(tmp_path / ".var/app/org.kde.kpat/config/kpatrc", "[Scores]\ntotal14=1201")
    dialog, imports = open_statistics()
    offer = dialog.findChild(QWidget, "import-offer").findChild(QLabel)
    assert offer.text() == "You have Spider statistics in KPatience."
    with qtbot.waitSignal(imports.finished, timeout=60_000):
        press(dialog, "import-accept")
    assert played(dialog) == ["1,200", "7", "1,201"]

    table = dialog.findChild(QTableView, "imported")
    place = table.visualRect(table.model().index(2, 0)).center()
    qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=place)
    press(dialog, "import-remove")
    assert (
        "~/.var/app/org.kde.kpat" in dialog.findChild(QWidget, "question").accessibleDescription()
    )
    press(dialog, "yes")
    assert played(dialog) == ["1,200", "7"]

    qtbot.waitUntil(lambda: not dialog.findChild(QWidget, "question"))
    dialog.activateWindow()
    qtbot.waitUntil(table.hasFocus)
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Delete):
        qtbot.keyClick(table, key)
    press(dialog, "yes")
    assert played(dialog) == ["7"]


def test_the_offer_waits_for_a_find_and_is_made_once(kpatrc, open_statistics):
    dialog, _imports = open_statistics()
    assert not dialog.findChild(QWidget, "imports")
    put(kpatrc, KPATRC)
    dialog, _imports = open_statistics()
    press(dialog, "import-decline")
    assert not dialog.findChild(QWidget, "import-offer").isVisible()
    assert played(dialog) == []
    dialog, _imports = open_statistics()
    assert not dialog.findChild(QWidget, "import-offer")
    assert dialog.findChild(QWidget, "imports")
