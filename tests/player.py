"""Someone at the real window, with a mouse and a keyboard."""

from dataclasses import replace

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QEventLoop,
    QObject,
    QPoint,
    QPointF,
    Qt,
    QTimer,
)
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QWidget

from spider_qt.app.program import assemble
from spider_qt.controller.settings import SettingsController
from spider_qt.controller.table.controller import TableController
from spider_qt.controller.table.current_game import CurrentGame
from spider_qt.controller.themes import ThemeController
from spider_qt.engine import Game, Move
from spider_qt.engine.moves import JOKER_CELL, MoveKind
from spider_qt.storage.paths import Folders
from spider_qt.storage.settings import read_settings, write_settings
from spider_qt.values.games import GameInfo, new_uid
from spider_qt.values.table.launch import Launch
from spider_qt.values.table.state import Pause
from tests.samples import saved_as_file

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier
QUIET = {"speed": "none", "sound": False, "tips_seen": ("goal", "undo", "joker", "stock", "clock")}


def wait(seconds=0.002):
    """`QTest.qWait` would keep Python's other threads from running."""
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def wait_until(condition, seconds=30):
    for _ in range(seconds * 200):
        if result := condition():
            return result
        wait(0.005)
    raise AssertionError("it never happened")


class Player:
    def __init__(
        self, size=(1100, 700), settings=(), resume=True, active=True, record=None, **flags
    ):
        """`resume` ends the pause of a saved game. Without a keyboard no window is `active`."""
        self.folders = Folders.of_player()
        choices = QUIET | dict(settings)
        write_settings(
            self.folders.settings, replace(read_settings(self.folders.settings), **choices)
        )
        self._owner = QObject()
        self.window = assemble(Launch(**flags), self.folders, self._owner)
        if record:
            self.window.open_file(saved_as_file(record, self.folders))
        self.view = self.window.table
        self.scene = self.view.scene()
        self.table, self.current, self.settings, self.themes = map(
            self._owner.findChild,
            (TableController, CurrentGame, SettingsController, ThemeController),
        )
        self.store = self.current._store
        if resume:
            self.table._hold(Pause.PLAYER, False)
        if size:
            self.window.resize(*size)
        self.window.show()
        wait_until(lambda: self.scene.pictures and (QApplication.activeWindow() or not active))
        wait()

    def leave(self):
        if self._owner:
            for dialog in self.window.findChildren(QDialog)[::-1]:
                dialog.reject()
            self.window.close_for_good()
            self.window.deleteLater()
            self._owner.deleteLater()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self._owner = None

    # What there is to see

    @property
    def game(self):
        return self.current.game

    @property
    def moves(self):
        return [str(move) for move in self.game.moves]

    @property
    def note(self):
        return self.item("note").text

    @property
    def hint(self):
        note = self.item("hint-note")
        return note.text if note.isVisible() else ""

    def item(self, name):
        return next(
            item
            for item in self.scene.items()
            if isinstance(item, QObject) and item.objectName() == name
        )

    def find(self, name):
        """The visible widget of that name, or None."""
        widgets = self.window.findChildren(QWidget, name)
        return next((widget for widget in widgets if widget.isVisible()), None)

    def see(self, name):
        return wait_until(lambda: self.find(name))

    def read(self, name):
        labels = self.see(name).findChildren(QLabel)
        return [label.text() for label in labels if label.isVisible()]

    def results(self):
        return self.store.results()

    def card_point(self, place, count=1):
        """A point on the visible edge of a card at rest."""
        rect = self.scene.rect_of(place, count)
        return QPointF(rect.center().x(), rect.top() + 2)

    def centre(self, name):
        return self.item(name).sceneBoundingRect().center()

    def assert_table_matches_engine(self):
        wait_until(lambda: not self.scene.animator.busy)
        assert self.scene.position == self.game.position
        placements = self.scene.resting()
        assert len(placements) == 104
        for card in self.game.position.cards():
            item, placement = self.scene.cards.items[card.id], placements[card.id]
            assert abs(item.x() - placement.x) + abs(item.y() - placement.y) < 1e-6, card
            assert (item.face, item.shows_face) == (str(card), placement.face_up)
            assert item.zValue() == 100 + placement.z

    # What there is to do

    def _mouse(self, action, point, button=LEFT):
        where = self.view.viewport().mapTo(self.window, point.toPoint())
        action(self.window.windowHandle(), button, NO_KEYS, where)

    def press(self, point, button=LEFT):
        self._mouse(QTest.mousePress, point, button)

    def release(self, point, button=LEFT):
        self._mouse(QTest.mouseRelease, point, button)

    def click(self, point, button=LEFT):
        self._mouse(QTest.mouseClick, point, button)

    def double_click(self, point):
        self._mouse(QTest.mouseDClick, point)

    def hover(self, point):
        where = self.view.viewport().mapTo(self.window, point.toPoint())
        QTest.mouseMove(self.window.windowHandle(), where)

    def turn_wheel(self, notches):
        window = self.window.windowHandle()
        QTest.wheelEvent(window, QPointF(100, 100), QPoint(0, 120 * notches))

    def drag(self, start, end):
        self.press(start)
        self.hover((start + end) / 2)
        self.hover(end)
        self.release(end)

    def type(self, *keys, modifiers=NO_KEYS):
        for key in keys:
            code = getattr(Qt.Key, f"Key_{key}")
            QTest.keyClick(wait_until(QApplication.focusWindow, 2), code, modifiers)

    def command(self, name):
        action = self.window.menus[name]
        assert action.isEnabled(), name
        action.trigger()
        wait()

    def push(self, name):
        button = self.see(name)
        assert button.isEnabled(), name
        QTest.mouseClick(button, LEFT)
        wait()
        if not QApplication.activeModalWidget():
            self.window.activateWindow()  # as a window manager would
            wait_until(self.window.isActiveWindow)

    def pick(self, name):
        """From a menu of the open dialog."""
        action = QApplication.activeModalWidget().findChild(QAction, name)
        assert action.isEnabled(), name
        action.trigger()
        wait()

    def replay(self, moves):
        """Without the mouse, which is quicker."""
        for move in moves:
            self.table.run(Move.parse(str(move)))

    def restart(self):
        """Without being asked."""
        game = self.game
        self.table.begin(Game(game.rules, game.deal.suits, game.deal.number), GameInfo(new_uid()))

    def play(self, *moves):
        """With the mouse."""
        for text in moves:
            move = Move.parse(str(text))
            if move.kind is MoveKind.UNDO:
                self.click(self.centre("undo-button"))
            elif move.kind is MoveKind.DEAL:
                self.click(self.centre(f"stock-{move.source + 1}"))
            else:
                self.drag(*self.ends(move))

    def ends(self, move):
        """Where the drag for a move begins and ends."""
        goal = self.centre("joker") if move.target == JOKER_CELL else self.card_point(move.target)
        return self.card_point(move.source, move.count), goal
