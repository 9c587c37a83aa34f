"""Choosing which reset to take back."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QWidget

from spider_qt.signals import SignalOf
from spider_qt.view.dialogs.base import BaseDialog
from spider_qt.view.language import translate
from spider_qt.view.text import words


class RestoreDialog(BaseDialog):
    chosen = SignalOf[Path]()
    file_wanted = Signal()  # one that “Save everything” wrote

    def __init__(self, parent: QWidget, backups: Sequence[tuple[Path, datetime]]) -> None:
        title = translate("restore", "Restore a backup")
        text = translate("restore", "Its games come back, and those that you played since stay.")
        super().__init__(parent, "restore-dialog", title, text)
        self.resize(460, 320)
        choices = QListWidget()
        choices.setAccessibleName(title)
        entry = translate("restore", "Before the reset on {day} at {time}")
        for _path, moment in backups:
            choices.addItem(entry.format(day=words.day(moment), time=f"{moment:%H:%M}"))
        choices.setCurrentRow(0)
        choices.itemDoubleClicked.connect(self.accept)
        self.body.addWidget(choices)
        from_file = translate("restore", "From a &file…")
        button = self.add_button("from-file", from_file, self.reject, left=True)
        button.clicked.connect(self.file_wanted)
        self.add_cancel_button()
        self.add_button("yes", translate("restore", "&Restore"), self.accept, primary=True)
        self.accepted.connect(lambda: self.chosen.emit(backups[choices.currentRow()][0]))
