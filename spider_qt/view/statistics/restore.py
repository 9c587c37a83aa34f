"""Choosing which reset to take back."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QWidget

from spider_qt.signals import SignalOf
from spider_qt.view.dialogs.base import BaseDialog
from spider_qt.view.language import translate
from spider_qt.view.text import words
from spider_qt.view.widgets.controls import choice_list


class RestoreDialog(BaseDialog):
    chosen = SignalOf[Path]()

    def __init__(self, parent: QWidget, backups: Sequence[tuple[Path, datetime]]) -> None:
        title = translate("restore", "Undo a reset")
        text = translate("restore", "The games come back, and those that you played since stay.")
        super().__init__(parent, "restore-dialog", title, text)
        self.prefer_size(460, 280)
        choices = choice_list("backups", title)
        entry = translate("restore", "Before the reset on {day} at {time}")
        for _path, moment in backups:
            choices.addItem(entry.format(day=words.day(moment), time=f"{moment:%H:%M}"))
        choices.setCurrentRow(0)
        choices.itemDoubleClicked.connect(self.accept)
        self.body.addWidget(choices)
        self.add_cancel_button()
        self.add_button("yes", translate("restore", "&Restore"), self.accept, primary=True)
        self.accepted.connect(lambda: self.chosen.emit(backups[choices.currentRow()][0]))
