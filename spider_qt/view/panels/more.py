"""A panel's button for what is seldom wanted."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton

from spider_qt.values.table.commands import Command, enabled_commands
from spider_qt.values.table.state import TableState
from spider_qt.view.language import translate

from .panel import Panel


class MoreButton(QPushButton):
    def __init__(self, panel: Panel, choices: Mapping[Command, str]) -> None:
        super().__init__(translate("panel", "Mor&e…"))
        self.setObjectName("more")
        self.setProperty("role", "link bare")
        self.setAutoDefault(True)
        menu = QMenu(self)
        self.clicked.connect(lambda: menu.popup(self.mapToGlobal(self.rect().topLeft())))
        self._actions = {command: menu.addAction(text) for command, text in choices.items()}
        for command, action in self._actions.items():
            action.setObjectName(command)
            action.triggered.connect(partial(panel.requested.emit, command))

    def show_state(self, state: TableState) -> None:
        enabled = enabled_commands(state)
        for command, action in self._actions.items():
            action.setVisible(command in enabled)
        self.setVisible(not enabled.isdisjoint(self._actions))
