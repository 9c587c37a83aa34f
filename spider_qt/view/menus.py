"""Every command as a named action, and the menus that hold them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QToolButton, QWidget

from spider_qt.signals import SignalOf
from spider_qt.texts.languages import languages
from spider_qt.values.settings import Settings
from spider_qt.values.table.commands import Command, Request, enabled_commands
from spider_qt.values.table.state import TableState

from .language import native_name, translate
from .text import words

_Key = QKeySequence.StandardKey
# The platform's own keys come first; ours fill in where it has none.
_SHORTCUTS: dict[str, tuple[_Key | str, ...]] = {
    "new-game": (_Key.New, "F2"),
    "daily": ("Ctrl+D",),
    "today": (),
    "puzzles": ("Ctrl+U",),
    "other-game": ("Ctrl+G",),
    "restart": ("Ctrl+R",),
    "pause": ("P", "Pause"),
    "open": (_Key.Open,),
    "save": (_Key.Save,),
    "statistics": ("Ctrl+I",),
    "quit": (_Key.Quit, "Ctrl+Q"),
    "undo": (_Key.Undo, "Backspace"),
    "redo": (_Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z"),
    "hint": ("H",),
    "watch-plan": ("Ctrl+H",),
    "can-i-win": ("Ctrl+K",),
    "show-me-how": ("Ctrl+L",),
    "finish": ("Ctrl+F",),
    "give-up": (),
    "review": ("Ctrl+E",),
    "paste-challenge": (_Key.Paste,),
    "players": (),
    "themes": ("Ctrl+T",),
    "full-screen": (_Key.FullScreen, "F11"),
    "preferences": (_Key.Preferences, "Ctrl+,"),
    "help": (_Key.HelpContents, "F1"),
    "about": (),
}
# An empty name is a separator.
_MENUS = {
    "game-menu": (
        *("new-game", "today", "daily", "puzzles", ""),
        *("other-game", "restart", "pause", "", "give-up", "review", ""),
        *("open", "save", "paste-challenge", "", "statistics", "players", "", "quit"),
    ),
    "move-menu": (
        "undo",
        "redo",
        "",
        "hint",
        "watch-plan",
        "finish",
        "",
        "can-i-win",
        "show-me-how",
    ),
    "view-menu": ("themes", "full-screen", "language-menu", "", "preferences"),
    "help-menu": ("help", "about"),
}


def _texts() -> dict[str, str]:
    return {
        "game-menu": translate("menu", "&Game"),
        "new-game": translate("menu", "&New game…"),
        "daily": translate("menu", "&Deal of the day"),
        "today": translate("menu", "Toda&y…"),
        "puzzles": translate("menu", "Pu&zzles"),
        "other-game": translate("menu", "&Back to your own game"),
        "restart": translate("menu", "&Restart"),
        "give-up": translate("menu", "&Give up"),
        "review": translate("menu", "Re&view"),
        "paste-challenge": translate("menu", "Paste a &challenge"),
        "players": translate("menu", "P&layers…"),
        "pause": translate("menu", "&Pause"),
        "open": translate("menu", "&Open record…"),
        "save": translate("menu", "&Save record…"),
        "statistics": translate("menu", "S&tatistics"),
        "quit": translate("menu", "&Quit"),
        "move-menu": translate("menu", "&Move"),
        "undo": translate("menu", "&Undo"),
        "redo": translate("menu", "&Redo"),
        "hint": translate("menu", "&Hint"),
        "watch-plan": translate("menu", "&Watch the hint’s plan"),
        "finish": translate("menu", "&Finish for me"),
        "can-i-win": translate("menu", "&Can I still win?"),
        "show-me-how": translate("menu", "&Show me how"),
        "view-menu": translate("menu", "&View"),
        "themes": translate("menu", "&Themes…"),
        "full-screen": translate("menu", "&Full screen"),
        "language-menu": translate("menu", "&Language"),
        "language-system": translate("menu", "As the &system"),
        "preferences": translate("menu", "&Preferences…"),
        "help-menu": translate("menu", "&Help"),
        "help": translate("menu", "&How to play"),
        "about": translate("menu", "&About Spider Qt"),
        **{f"language-{code}": f"&{native_name(code)}" for code in languages()},
    }


class MenuBar(QMenuBar):
    requested = SignalOf[Request]()
    language_chosen = SignalOf[str]()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._actions = {name: QAction(window) for name in _SHORTCUTS}
        for name, action in self._actions.items():
            action.setShortcuts(_keys(_SHORTCUTS[name]))
            action.setAutoRepeat(False)  # a key held too long would pay for five undos
            action.setCheckable(name in ("pause", "full-screen"))
            action.triggered.connect(lambda _checked, name=name: self.requested.emit(Command(name)))
            window.addAction(action)
        self._actions["language-menu"] = self._language_menu().menuAction()
        for title, names in _MENUS.items():
            menu = self.addMenu("")
            self._actions[title] = menu.menuAction()
            if "review" in names:
                self._game_menu = menu
            for name in names:
                if name:
                    menu.addAction(self._actions[name])
                else:
                    menu.addSeparator()
        for name, action in self._actions.items():
            action.setObjectName(name)
        self._way_back = QToolButton(self)
        self._way_back.hide()
        self._way_back.setObjectName("way-back")
        self._way_back.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard has the menu
        self._way_back.clicked.connect(self["other-game"].trigger)
        self.setCornerWidget(self._way_back)
        self.retranslate()

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def retranslate(self) -> None:
        for name, text in _texts().items():
            self._actions[name].setText(text)

    def configure(self, settings: Settings) -> None:
        code = settings.language
        self._actions.get(f"language-{code}", self["language-system"]).setChecked(True)

    def show_state(self, state: TableState) -> None:
        enabled = enabled_commands(state)
        for name in _SHORTCUTS:
            self[name].setEnabled(name in enabled)
        self["pause"].setChecked(state.paused)
        self["other-game"].setVisible(state.aside is not None)
        if state.aside:
            self["other-game"].setText(words.way_back(state.aside))
        self._list_review(not state.in_progress)
        self._show_way_back(bool(state.aside and state.aside.began) and "other-game" in enabled)

    def trigger_letter(self, key: int) -> None:
        """Qt matches a bare letter only on a Latin keyboard, and only without Shift."""
        wanted = QKeySequence(Qt.Key(key)) if Qt.Key.Key_A <= key <= Qt.Key.Key_Z else None
        for action in self._actions.values():
            if action.shortcut() == wanted:
                action.trigger()

    def _list_review(self, listed: bool) -> None:
        """In a game it would be a second “Give up”. Its shortcut works all the same."""
        menu = self._game_menu
        if not listed:
            menu.removeAction(self["review"])
        elif self["review"] not in menu.actions():
            menu.insertAction(
                menu.actions()[menu.actions().index(self["give-up"]) + 1], self["review"]
            )

    def _show_way_back(self, shown: bool) -> None:
        text = f"‹  {self['other-game'].iconText()}" if shown else ""
        if text != self._way_back.text():
            self._way_back.setText(text)
            self._way_back.setVisible(shown)
            self.setCornerWidget(self._way_back)  # or it would keep its old width

    def _language_menu(self) -> QMenu:
        menu, group = QMenu(self), QActionGroup(self)
        for code in ("", *languages()):
            action = self._actions[f"language-{code or 'system'}"] = group.addAction("")
            action.setCheckable(True)
            action.triggered.connect(lambda _checked, code=code: self.language_chosen.emit(code))
            menu.addAction(action)
        return menu


def _keys(shortcuts: tuple[_Key | str, ...]) -> list[QKeySequence]:
    """Each once: Qt ignores a shortcut that is set twice."""
    keys: dict[str, QKeySequence] = {}
    for shortcut in shortcuts:
        if isinstance(shortcut, str):
            keys[shortcut] = QKeySequence(shortcut)
        else:
            keys |= {key.toString(): key for key in QKeySequence.keyBindings(shortcut)}
    # Keys such as "Settings" are on few keyboards, and the menu shows the first of the list.
    return sorted(
        keys.values(), key=lambda key: len(key.toString()) > 3 and "+" not in key.toString()
    )
