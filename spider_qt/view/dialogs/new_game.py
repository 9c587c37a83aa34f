"""Choosing the next game."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QWidget

from spider_qt.engine.deals import LAST_DEAL, SUIT_COUNTS
from spider_qt.engine.rules import RELAXED, RULE_SETS
from spider_qt.signals import SignalOf
from spider_qt.values.duels import COACH_SECONDS, CoachLevel, Grade
from spider_qt.values.players import Player
from spider_qt.values.table.launch import GameChoice
from spider_qt.values.table.messages import Loss
from spider_qt.view.language import translate
from spider_qt.view.text import messages, rule_sets, words
from spider_qt.view.widgets.basics import label
from spider_qt.view.widgets.boxes import row
from spider_qt.view.widgets.controls import Choice, Switch, add_row

from .base import BaseDialog
from .questions import losing_warning


class NewGameDialog(BaseDialog):
    chosen = SignalOf[GameChoice]()

    def __init__(
        self,
        parent: QWidget,
        preferred: GameChoice,
        others: Sequence[Player],
        has_rival: Callable[[GameChoice], bool],
        losses: Mapping[bool, Loss | None],
    ) -> None:
        """`losses` are the games that a duel (True) and any other game would replace."""
        super().__init__(parent, "new-game-dialog", translate("new game", "New game"))
        self.widen_to(680)
        self._has_rival, self._losses = has_rival, losses
        plain = {
            name: words.rules(name) for name, rules in RULE_SETS.items() if not rules.variant_of
        }
        base = RULE_SETS[preferred.rules].base.name
        self._rules = Choice("rules", plain, base)
        relaxed = translate("new game", "Rela&xed: deal onto empty columns too")
        self._relaxed = Switch("relaxed", relaxed, preferred.rules != base)
        self._about_rules, self._about_rival = label(role="muted"), label(role="muted")
        self._suits = Choice("suits", {n: words.suits(n) for n in SUIT_COUNTS}, preferred.suits)
        self._grade = Choice("grade", {n: words.grade(n) for n in (*Grade, None)}, preferred.grade)
        self._number = QLineEdit()
        self._number.setObjectName("deal-number")
        self._number.setPlaceholderText(translate("new game", "Empty for a fresh deal"))
        winnable = translate("new game", "Only deals that can be &won")
        self._winnable = Switch("winnable", winnable, preferred.winnable)
        self._rivals: dict[CoachLevel | int | None, str] = {None: translate("new game", "None")}
        self._rivals |= {level: words.coach(level) for level in CoachLevel}
        self._rivals |= {player.id: messages.player_name(player) for player in others}
        self._rival = QComboBox()
        self._rival.setObjectName("rival")
        self._rival.addItems(list(self._rivals.values()))

        grid = QGridLayout()
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(6)
        self.body.addLayout(grid)
        add_row(grid, translate("new game", "&Rules"), self._rules)
        add_row(grid, "", self._about_rules)
        add_row(grid, "", self._relaxed)
        add_row(grid, translate("new game", "&Suits"), self._suits)
        add_row(grid, translate("new game", "&Level"), self._grade)
        add_row(grid, translate("new game", "Deal &number"), self._number)
        grid.addLayout(row((self._number, 1), self._winnable, spacing=14), grid.rowCount() - 1, 1)
        add_row(grid, translate("new game", "R&ival"), self._rival)
        add_row(grid, "", self._about_rival)
        self._warning = label(role="gold", wrap=True)
        self.add_footnote(self._warning)
        self._cancel = self.add_cancel_button()
        self._deal = self.add_button("deal", "", self._confirm)
        for choice in (self._rules, self._suits, self._grade):
            choice.chosen.connect(self._refresh)
        self._relaxed.toggled.connect(self._refresh)
        self._number.textChanged.connect(self._refresh)
        self._rival.currentIndexChanged.connect(self._refresh)
        self._refresh()
        (self._cancel if losses[False] else self._deal).setFocus()

    def _choice(self) -> GameChoice:
        """Its deal is 0 for something that is no deal number."""
        text, grade = self._number.text().strip(), self._grade.value
        valid = text.isdecimal() and len(text) < 20 and int(text) <= LAST_DEAL
        relaxed = self._relaxed.isChecked() and self._rules.value == RELAXED.base.name
        return GameChoice(
            RELAXED.name if relaxed else str(self._rules.value),
            int(str(self._suits.value)),
            grade if isinstance(grade, Grade) else None,
            self._winnable.isChecked(),
            int(text) if valid else 0 if text else None,
            list(self._rivals)[self._rival.currentIndex()],
        )

    def _refresh(self) -> None:
        choice, complaint = self._choice(), ""
        self._about_rules.setText(rule_sets.summary(RULE_SETS[choice.rules].base))
        self._relaxed.setEnabled(self._rules.value == RELAXED.base.name)
        self._about_rival.setText(_about_rival(choice))
        if choice.deal == 0:
            complaint = translate("new game", "Deal numbers run from 1 to {last}.").format(
                last=LAST_DEAL
            )
        elif choice.rival and not self._has_rival(choice):
            complaint = translate("new game", "{name} has played no such game that is new to you.")
            complaint = complaint.format(name=self._rival.currentText())
        loss = self._losses[choice.rival is not None]
        self._warning.setText(complaint or (losing_warning(loss) if loss else ""))
        giving_up = translate("new game", "Give up and &deal")
        self._deal.setText(giving_up if loss else translate("new game", "&Deal"))
        self.make_primary(self._cancel if loss else self._deal)
        self._deal.setEnabled(not complaint)
        fresh = choice.deal is None and not isinstance(choice.rival, int)  # or it is fixed
        self._grade.setEnabled(fresh)
        self._winnable.setEnabled(fresh and not choice.grade)  # a graded deal always can be won

    def _confirm(self) -> None:
        choice = self._choice()
        self.accept()
        self.chosen.emit(choice)


def _about_rival(choice: GameChoice) -> str:
    if choice.rival is None:
        return translate(
            "new game", "A rival plays the same deal, and their score runs beside yours."
        )
    if not isinstance(choice.rival, CoachLevel):
        return translate(
            "new game", "You get a deal that they have played, and their score to beat."
        )
    text = translate("new game", "Sees no more than you, and takes {seconds} seconds a move.")
    return text.format(seconds=COACH_SECONDS[choice.rival])
