"""Choosing the next game."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from spider_qt.engine.deals import LAST_DEAL
from spider_qt.engine.rules import RULE_SETS
from spider_qt.values.settings import Settings
from spider_qt.view.language import translate
from spider_qt.view.text import rule_sets, words
from spider_qt.view.widgets.basics import label
from spider_qt.view.widgets.controls import Choice, Switch, add_row

from .base import BaseDialog
from .questions import losing_warning


class NewGameDialog(BaseDialog):
    chosen = Signal(str, int, bool, object)  # rules, suits, winnable, and a deal number or None

    def __init__(self, parent: QWidget, settings: Settings, *, leaving: bool) -> None:
        super().__init__(parent, "new-game-dialog", translate("new game", "New game"))
        self.widen_to(500)
        self._rules = Choice("rules", {n: words.rules(n) for n in RULE_SETS}, settings.rules)
        self._about_rules = label(role="muted", wrap=True)
        self._about_rules.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        levels = {
            1: translate("new game", "1 · easy"),
            2: translate("new game", "2 · tricky"),
            4: translate("new game", "4 · hard"),
        }
        self._suits = Choice("suits", levels, settings.suits)
        self._number = QLineEdit()
        self._number.setObjectName("deal-number")
        self._number.setPlaceholderText(translate("new game", "Leave empty for a fresh deal"))
        self._complaint = label(role="bad", wrap=True)
        winnable = translate("new game", "Only deals that can be &won")
        self._winnable = Switch("winnable", winnable, settings.winnable)

        grid = QGridLayout()
        grid.setHorizontalSpacing(18)
        self.body.addLayout(grid)
        add_row(grid, translate("new game", "&Rules"), self._rules)
        add_row(grid, "", self._about_rules)
        add_row(grid, translate("new game", "&Suits"), self._suits)
        add_row(grid, translate("new game", "Deal &number"), self._number)
        add_row(grid, "", self._complaint)
        add_row(grid, "", self._winnable)
        if leaving:
            self.body.addWidget(label(losing_warning(), "gold", wrap=True))
        self.add_cancel_button()
        text = (
            translate("new game", "Give up and &deal")
            if leaving
            else translate("new game", "&Deal")
        )
        self._deal = self.add_button("deal", text, self._confirm, primary=True)
        self._deal.setFocus()
        self._rules.chosen.connect(self._refresh)
        self._number.textChanged.connect(self._refresh)
        self._refresh()

    def _typed_number(self) -> int | None:
        """0 for something that is no deal number."""
        text = self._number.text().strip()
        if not text:
            return None
        return int(text) if text.isdecimal() and len(text) < 20 and int(text) <= LAST_DEAL else 0

    def _refresh(self) -> None:
        self._about_rules.setText(rule_sets.summary(RULE_SETS[str(self._rules.value)]))
        number = self._typed_number()
        complaint = translate("new game", "Deal numbers run from 1 to {last}.")
        self._complaint.setText(complaint.format(last=LAST_DEAL))
        self._complaint.setVisible(number == 0)
        self._deal.setEnabled(number != 0)
        self._winnable.setEnabled(number is None)  # a number is dealt as asked

    def _confirm(self) -> None:
        choice = self._rules.value, self._suits.value, self._winnable.isChecked()
        self.accept()
        self.chosen.emit(*choice, self._typed_number())
