"""Replays and reviews, which borrow the table while the game in progress waits."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from spider_qt.engine import Record, RecordError
from spider_qt.values.games import Pause
from spider_qt.values.replays import Playback
from spider_qt.view.text import record_errors

from .parts import Parts
from .playing import Playing

if TYPE_CHECKING:
    from spider_qt.view.review.replay_bar import ReplayBar


class Watching(QObject):
    returned = Signal()  # the table shows the player's own game again

    def __init__(self, parts: Parts, playing: Playing) -> None:
        super().__init__(parts)
        self._parts = parts
        self._playing = playing
        self._bar: ReplayBar | None = None
        self._playback: Playback | None = None
        parts.replay.watching.connect(self._watching)
        parts.replay.changed.connect(playing.show)
        parts.replay.progressed.connect(self._progressed)
        parts.catalogues.switched.connect(self._retranslate)

    def watch(self, record: Record, *, review: bool) -> None:
        try:
            (self._parts.replay.review if review else self._parts.replay.watch)(record)
        except RecordError as error:  # a stored game that has been tampered with
            self._parts.say(record_errors.record_error(self._parts.folders.database.name, error))

    def _watching(self, watching: bool) -> None:
        parts = self._parts
        parts.play.hold(Pause.REPLAY, watching)
        parts.overlays.clear()
        self._remove_bar()
        if watching:
            parts.window.commands.enable(False, "finish")
            self._add_bar()
        else:
            parts.view.setFocus()
            self._playing.show(parts.play.snapshot())
            self.returned.emit()

    def _add_bar(self) -> None:
        from spider_qt.view.review.replay_bar import ReplayBar

        parts = self._parts
        self._bar = bar = ReplayBar()
        bar.toggled.connect(parts.replay.toggle)
        bar.sought.connect(parts.replay.seek)
        bar.leave_requested.connect(parts.replay.leave)
        bar.play_on_requested.connect(self._play_on)
        bar.said.connect(parts.view.announce)
        parts.window.add_below_table(bar)
        bar.setFocus()

    def _remove_bar(self) -> None:
        if self._bar:
            self._bar.hide()
            self._bar.deleteLater()
            self._bar = None

    def _progressed(self, playback: Playback) -> None:
        self._playback = playback
        if self._bar:
            self._bar.show_playback(playback)
            self._bar.allow_playing_on(not self._parts.view.table.position.won)

    def _retranslate(self) -> None:
        if self._bar and self._playback:
            self._remove_bar()
            self._add_bar()
            self._progressed(self._playback)

    def _play_on(self) -> None:
        parts = self._parts
        game = parts.replay.game_so_far()
        self._playing.leave_game(parts.window, partial(parts.play.take_over, game))
