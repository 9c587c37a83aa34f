"""Choosing the next game."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QStackedWidget, QWidget

from spider_qt.engine.deals import LAST_DEAL, SUIT_COUNTS
from spider_qt.engine.rules import RULE_SETS
from spider_qt.values.duels import COACH_SECONDS, CoachLevel, Grade
from spider_qt.values.players import Player
from spider_qt.values.table.launch import GameChoice
from spider_qt.values.table.messages import Loss
from spider_qt.view.language import translate
from spider_qt.view.pictures.button import PictureButton
from spider_qt.view.pictures.cards import DeckPictures
from spider_qt.view.pictures.kinds import paint_rules, paint_suits
from spider_qt.view.style import px
from spider_qt.view.text import messages, rule_sets, words
from spider_qt.view.widgets.basics import label
from spider_qt.view.widgets.boxes import column
from spider_qt.view.widgets.controls import Choice, Switch, add_row, choice_list

from .base import BaseDialog
from .questions import losing_warning


class NewGameDialog(BaseDialog):
    def __init__(
        self,
        parent: QWidget,
        cards: DeckPictures,
        preferred: GameChoice,
        others: Sequence[Player],
        has_rival: Callable[[GameChoice], bool],
        losses: Mapping[bool, Loss | None],
    ) -> None:
        """`losses` are the games that a duel (True) and any other game would replace."""
        super().__init__(parent, "new-game-dialog", translate("new game", "New game"))
        self.prefer_size(680, 520)
        self.finished.connect(cards.close)
        cards.setParent(self)
        self._has_rival, self._losses = has_rival, losses
        self._pages = QStackedWidget()
        self._pages.addWidget(self._kinds_page(cards, preferred))
        self._pages.addWidget(self._further_page(preferred, others))
        self.body.addWidget(self._pages, 1)
        self._warning = label(role="gold", wrap=True)
        self.body.addWidget(self._warning)
        self.body.setSpacing(px(8))
        self._further = self.add_button("further", "", self._turn_page, left=True)
        cancel = self.add_cancel_button()
        self._deal = self.add_button(
            "deal", "", lambda: self.close_with(self._choice()), primary=True
        )
        for choice in (self._rules, self._suits, self._grade):
            choice.chosen.connect(self._refresh)
        self._number.textChanged.connect(self._refresh)
        self._rival.currentRowChanged.connect(self._refresh)
        self._refresh()
        (cancel if losses[False] else self._deal).setFocus()  # a stray Enter gives up no game

    def _kinds_page(self, cards: DeckPictures, preferred: GameChoice) -> QWidget:
        suits = {
            n: PictureButton(words.suits(n), cards, partial(paint_suits, cards, n))
            for n in SUIT_COUNTS
        }
        rule_tiles = {}
        for name, rules in RULE_SETS.items():
            rule_tiles[name] = PictureButton(
                words.rules(name), cards, partial(paint_rules, cards, rules)
            )
            rule_tiles[name].setAccessibleDescription(rule_sets.summary(rules))
        self._suits = Choice("suits", suits, preferred.suits)
        self._suits.setAccessibleName(translate("new game", "Suits"))
        self._rules = Choice("rules", rule_tiles, preferred.rules)
        self._rules.setAccessibleName(translate("new game", "Rules"))
        self._about_rules = label(role="muted", wrap=True)
        self._grade = Choice("grade", {n: words.grade(n) for n in (*Grade, None)}, preferred.grade)
        level = QGridLayout()
        level.setSpacing(px(16))
        add_row(level, translate("new game", "&Level"), self._grade)
        page = QWidget()
        column(
            (self._suits, 1), (self._rules, 1), self._about_rules, level, spacing=8, filling=page
        )
        return page

    def _further_page(self, preferred: GameChoice, others: Sequence[Player]) -> QWidget:
        rivals: dict[CoachLevel | int | None, str] = {None: translate("new game", "No rival")}
        rivals |= {level: words.coach(level) for level in CoachLevel}
        rivals |= {player.id: messages.player_name(player) for player in others}
        self._rivals, self._rival = list(rivals), choice_list("rival", "", rivals.values())
        self._about_rival = label(role="muted", wrap=True)
        self._about_rival.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._number = QLineEdit(placeholderText=translate("new game", "Empty for a fresh deal"))
        self._number.setObjectName("deal-number")
        same = translate("new game", "The same number always gives the same cards.")
        winnable = translate("new game", "Only deals that can be &won")
        self._winnable = Switch("winnable", winnable, preferred.winnable)
        grid = QGridLayout()
        grid.setHorizontalSpacing(px(16))
        add_row(grid, translate("new game", "R&ival"), self._rival)
        add_row(grid, "", self._about_rival)
        grid.setRowMinimumHeight(grid.rowCount() - 1, px(44))
        add_row(grid, translate("new game", "Deal &number"), self._number)
        add_row(grid, "", label(same, "muted", wrap=True))
        add_row(grid, "", self._winnable)
        page = QWidget()
        column(grid, filling=page)
        return page

    def _turn_page(self) -> None:
        self._pages.setCurrentIndex(1 - self._pages.currentIndex())
        self._refresh()
        (self._rival if self._pages.currentIndex() else self._suits).setFocus()

    def _choice(self) -> GameChoice:
        """Its deal is 0 for something that is no deal number."""
        text, grade = self._number.text().strip(), self._grade.value
        valid = text.isdecimal() and len(text) < 20 and int(text) <= LAST_DEAL
        return GameChoice(
            str(self._rules.value),
            int(str(self._suits.value)),
            grade if isinstance(grade, Grade) else None,
            self._winnable.isChecked(),
            int(text) if valid else 0 if text else None,
            self._rivals[self._rival.currentRow()],
        )

    def _refresh(self) -> None:
        choice, further_in = self._choice(), self._pages.currentIndex()
        self._about_rules.setText(rule_sets.summary(RULE_SETS[choice.rules]))
        self._about_rival.setText(_about_rival(choice))
        complaint, loss = self._complaint(choice), self._losses[choice.rival is not None]
        notes = [] if further_in else self._further_choices(choice)
        notes += [losing_warning(loss)] if loss else []
        self._warning.setText(complaint or " ".join(notes))
        self._warning.setVisible(bool(self._warning.text()))
        self._further.setText(
            translate("new game", "‹  &Back")
            if further_in
            else translate("new game", "&Rival, deal number…")
        )
        giving_up = translate("new game", "Give up and &deal")
        self._deal.setText(giving_up if loss else translate("new game", "&Deal"))
        self._deal.setAccessibleDescription(self._warning.text())
        self._deal.setEnabled(not complaint)
        fresh = choice.deal is None and not isinstance(choice.rival, int)  # or it is fixed
        self._grade.setEnabled(fresh)
        self._winnable.setEnabled(fresh and not choice.grade)  # a graded deal always can be won

    def _complaint(self, choice: GameChoice) -> str:
        if choice.deal == 0:
            text = translate("new game", "Deal numbers run from 1 to {last}.")
            return text.format(last=LAST_DEAL)
        if choice.rival and not self._has_rival(choice):
            text = translate("new game", "{name} has played no such game that is new to you.")
            return text.format(name=self._rival.currentItem().text())
        return ""

    def _further_choices(self, choice: GameChoice) -> list[str]:
        """What was chosen on the page that is now out of sight."""
        rival = translate("new game", "Rival: {name}.").format(
            name=self._rival.currentItem().text()
        )
        deal = translate("new game", "Deal number {number}.").format(number=choice.deal)
        return [rival] * (choice.rival is not None) + [deal] * (choice.deal is not None)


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
