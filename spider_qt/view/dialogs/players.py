"""Who is playing: the list of players, and the question for a name."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLineEdit, QListWidgetItem, QWidget

from spider_qt.engine.names import LONGEST_NAME
from spider_qt.signals import SignalOf
from spider_qt.values.players import ListedPlayer, NameProblem, Player, name_problem
from spider_qt.values.table.commands import SwitchPlayer
from spider_qt.view.language import translate
from spider_qt.view.style import colours
from spider_qt.view.text.messages import player_name
from spider_qt.view.widgets import boxes
from spider_qt.view.widgets.basics import button, label
from spider_qt.view.widgets.controls import choice_list

from .base import BaseDialog, ask


class PlayersDialog(BaseDialog):
    add_requested = SignalOf[str]()
    rename_requested = SignalOf[int, str]()  # here and below, the player's id
    remove_requested = SignalOf[int]()
    return_requested = SignalOf[int]()

    def __init__(self, parent: QWidget) -> None:
        title = translate("players", "Players")
        text = translate("players", "Everyone has their own games, statistics, cards and settings.")
        super().__init__(parent, "players-dialog", title, text)
        self.prefer_size(520, 400)
        self._rows: Sequence[ListedPlayer] = ()
        self._list = choice_list("player-list", title)
        self.body.addWidget(self._list, 1)
        self._rename = button("rename-player", translate("players", "Re&name…"), self._ask_rename)
        self._remove = button("remove-player", "", self._remove_or_bring_back)
        add = button("add-player", translate("players", "&Add…"), self._ask_new_name)
        self.body.addLayout(boxes.row(add, self._rename, self._remove, boxes.STRETCH))
        self.add_button("close", translate("dialog", "&Close"), self.reject)
        switch = translate("players", "&Switch player")
        self._switch = self.add_button("switch-player", switch, self._request_switch, primary=True)
        self._list.currentRowChanged.connect(self._enable_buttons)
        self._list.itemDoubleClicked.connect(self._switch.click)
        self._list.setFocus()

    def show_players(self, rows: Sequence[ListedPlayer]) -> None:
        """A player who has just been added is selected. Otherwise the selection stays."""
        known = {row.player.id for row in self._rows}
        added = [row for row in rows if row.player.id not in known]
        if not known:
            added = [row for row in rows if row.playing]
        selected = (added[0] if added else self._selected).player.id
        self._list.clear()
        self._rows = rows
        for row in rows:
            item = QListWidgetItem(_describe(row), self._list)
            if row.player.removed:
                item.setForeground(QColor(colours().muted))
            if row.player.id == selected:
                self._list.setCurrentItem(item)
        self._list.setFocus()

    @property
    def _selected(self) -> ListedPlayer:
        return self._rows[self._list.currentRow()]

    def _enable_buttons(self, index: int) -> None:
        if index < 0:
            return
        player, _games, playing = self._rows[index]
        back, remove = translate("players", "&Bring back"), translate("players", "&Remove…")
        self._remove.setText(back if player.removed else remove)
        self._remove.setEnabled(not playing)
        self._switch.setEnabled(not playing and not player.removed)

    def _ask_new_name(self) -> None:
        others = [row.player for row in self._rows]
        NameDialog(self, translate("players", "New player"), "", others, self.add_requested.emit)

    def _ask_rename(self) -> None:
        player = self._selected.player
        others = [row.player for row in self._rows if row.player != player]
        rename = partial(self.rename_requested.emit, player.id)
        NameDialog(self, translate("players", "Rename the player"), player.name, others, rename)

    def _remove_or_bring_back(self) -> None:
        player = self._selected.player
        if player.removed:
            self.return_requested.emit(player.id)
            return
        text = translate(
            "players", "All games of “{name}” are kept, and you can bring them back here."
        ).format(name=player_name(player))
        title, answer = translate("players", "Remove the player?"), translate("players", "&Remove")
        ask(self, title, text, answer, partial(self.remove_requested.emit, player.id))

    def _request_switch(self) -> None:
        self.close_with(SwitchPlayer(self._selected.player.id))


class NameDialog(BaseDialog):
    """Opens at once, and takes only a name that nobody else has."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        name: str,
        others: Sequence[Player],
        on_name: Callable[[str], object],
    ) -> None:
        super().__init__(parent, "name-dialog", title)
        self.widen_to(440)
        self._others = others
        self._field = QLineEdit(name, maxLength=LONGEST_NAME)
        self._field.setObjectName("player-name")
        self._field.setAccessibleName(translate("players", "Name"))
        self._field.setPlaceholderText(translate("players", "Name"))
        self._problem = label(role="bad", name="name-problem")
        self.body.addWidget(self._field)
        self.body.addWidget(self._problem)
        self.add_cancel_button()
        self._yes = self.add_button("yes", translate("players", "&Save"), self.accept, primary=True)
        self._field.textChanged.connect(self._check)
        self.accepted.connect(lambda: on_name(self._field.text()))
        self._check(name)
        self._field.selectAll()
        self._field.setFocus()
        self.open()

    def _check(self, name: str) -> None:
        problem = name_problem(name, self._others)
        texts: dict[NameProblem | None, str] = {
            NameProblem.TAKEN: translate("players", "Another player has that name."),
            NameProblem.TAKEN_BY_REMOVED: translate("players", "A removed player has that name."),
        }
        self._problem.setText(texts.get(problem, ""))
        self._field.setAccessibleDescription(self._problem.text())
        self._yes.setEnabled(problem is None)


def _describe(row: ListedPlayer) -> str:
    notes = [translate("players", "%Ln game(s)", None, row.games)]
    if row.playing:
        notes.append(translate("players", "playing now"))
    if row.player.removed:
        notes.append(translate("players", "removed"))
    return f"{player_name(row.player)}\n{' · '.join(notes)}"
