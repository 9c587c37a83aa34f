"""The statistics window, and saving records."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from spider_qt.engine import Deal, Record
from spider_qt.values.games import Result
from spider_qt.view.text import messages

from .parts import Parts
from .playing import Playing
from .watching import Watching

if TYPE_CHECKING:
    from spider_qt.view.statistics.dialog import StatisticsDialog


class History(QObject):
    def __init__(self, parts: Parts, playing: Playing, watching: Watching) -> None:
        super().__init__(parts)
        self._parts, self._playing, self._watching = parts, playing, watching
        self._dialog: StatisticsDialog | None = None
        parts.on("statistics", self._open)
        parts.on("save", self._save_current)
        parts.statistics.written.connect(lambda path: self._report(messages.written(path.name)))
        parts.statistics.failed.connect(lambda *fault: self._report(messages.failed(*fault)))

    def _open(self) -> None:
        from spider_qt.view.statistics.dialog import StatisticsDialog

        parts, statistics = self._parts, self._parts.statistics
        dialog = StatisticsDialog(parts.window, hide_hinted=parts.settings.current.hide_hinted)
        dialog.export_requested.connect(statistics.export)
        dialog.reset_requested.connect(statistics.reset)
        dialog.restore_requested.connect(statistics.restore)
        dialog.best.hide_hinted.toggled.connect(lambda on: parts.settings.change(hide_hinted=on))
        dialog.calendar.daily_requested.connect(lambda day: self._playing.play_daily(day, dialog))
        for games in (dialog.best, dialog.history):
            games.watch_requested.connect(self._with_record(partial(self._watch, review=False)))
            games.review_requested.connect(self._with_record(partial(self._watch, review=True)))
            games.save_requested.connect(self._with_record(partial(self._save, dialog)))
            games.again_requested.connect(partial(self._play_again, dialog))
        statistics.listed.connect(dialog.show_results)
        statistics.restored.connect(dialog.show_restored)
        self._playing.returned_to_table.connect(dialog.accept)
        dialog.finished.connect(self._closed)
        self._dialog = dialog
        statistics.refresh()
        dialog.open()

    def _closed(self) -> None:
        self._dialog = None

    def _report(self, text: str) -> None:
        (self._dialog.show_message if self._dialog else self._parts.say)(text)

    def _with_record(self, action: Callable[[Record], object]) -> Callable[[Result], None]:
        def act(result: Result) -> None:
            if record := self._parts.store.record(result.uid):
                action(record)

        return act

    def _watch(self, record: Record, *, review: bool) -> None:
        self._watching.watch(record, review=review)
        if self._dialog:
            self._dialog.accept()

    def _play_again(self, parent: QWidget, result: Result) -> None:
        daily = date.fromisoformat(result.daily) if result.daily else None
        deal = partial(self._parts.play.deal, result.rules, Deal(result.deal, result.suits), daily)
        self._playing.leave_game(parent, deal)

    def _save_current(self) -> None:
        """The game that the table shows."""
        parts = self._parts
        self._save(parts.window, parts.replay.record or parts.play.game.record())

    def _save(self, parent: QWidget, record: Record) -> None:
        from spider_qt.view.dialogs.files import name_record

        def write(path: Path) -> None:
            self._parts.statistics.save_record(path, record)

        name_record(parent, record, write)
