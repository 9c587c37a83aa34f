"""The one owner of what the table is doing."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from spider_qt.engine import Game, Record, RecordError
from spider_qt.values.games import GameInfo, Snapshot
from spider_qt.values.reviews import Lesson
from spider_qt.values.table.commands import Command, enabled_commands
from spider_qt.values.table.state import OpenLesson, Pause
from spider_qt.workers.jobs import JobQueue

from .activity import Activity
from .loading import Loading
from .playing import Playing
from .replay import Replay
from .retry import Retry
from .reviewing import Reviewing

_log = logging.getLogger(__name__)


class TableController(QObject):
    """The player's own game has the table, unless another activity has borrowed it."""

    changed = Signal(object)  # TableState
    refused = Signal(object)  # Refusal
    noticed = Signal(object)  # Notice
    unplayable = Signal(str, object)  # a record's name, and its RecordError

    def __init__(self, playing: Playing, solver: JobQueue, parent: QObject) -> None:
        super().__init__(parent)
        self._playing, self._solver = playing, solver
        self._activities: list[Activity] = [playing]  # the last one has the table
        self._pauses: frozenset[Pause] = frozenset()
        self._handlers: dict[Command, Callable[..., object]] = {
            Command.PAUSE: lambda: self.hold(Pause.PLAYER, not self.state.paused),
            Command.LEAVE: self.leave,
            Command.OPEN_LESSON: self._leave_for_lesson,
        }
        self._publishing = self._closed = False
        self.state = playing.state()
        playing.changed.connect(self._publish)
        playing.refused.connect(self.refused)
        playing.noticed.connect(self.noticed)
        playing.slept.connect(self.pause_if_running)

    def on(self, command: Command, handler: Callable[..., object]) -> None:
        """Name who carries out a command that no activity does."""
        self._handlers[command] = handler

    def run(self, command: Command, *arguments: object) -> None:
        """The way in for every command."""
        if command in enabled_commands(self.state) and not self._closed:
            _log.debug("%s %.80s", command, " ".join(map(str, arguments)))
            (self._activities[-1].handlers().get(command) or self._handlers[command])(*arguments)

    def hold(self, pause: Pause, held: bool) -> None:
        self._pauses = self._pauses | {pause} if held else self._pauses - {pause}
        self._publish()

    def pause_if_running(self) -> None:
        if self.state.in_progress:
            self.hold(Pause.PLAYER, True)

    def begin(self, game: Game, info: GameInfo, *, paused: bool = False) -> None:
        """Make this the player's own game, and show it."""
        self._pauses = self._pauses | {Pause.PLAYER} if paused else self._pauses - {Pause.PLAYER}
        self._keep(1)
        self._playing.begin(game, info)

    def load(
        self,
        record: Record,
        name: str,
        then: Callable[[Game, list[Snapshot]], object],
        otherwise: Callable[[str, RecordError], object] | None = None,
    ) -> None:
        """Play a record through. The table shows that only if it takes more than a moment."""
        loading = Loading(record, self)

        def done() -> None:
            try:
                if loading.error is None:
                    then(loading.game, loading.snapshots)
                else:
                    (otherwise or self.unplayable.emit)(name, loading.error)
            finally:  # no command leads out of loading
                if self._activities[-1] is loading:
                    self.leave()
                loading.deleteLater()

        if loading.advance():
            done()
        else:
            loading.finished.connect(done)
            self._open(loading)

    def watch(self, record: Record, name: str = "", *, review: bool = False) -> None:
        replay = partial(self.replay, record, review=review)
        self.load(record, name, lambda _game, snapshots: replay(snapshots))

    def replay(self, record: Record, snapshots: list[Snapshot], *, review: bool = False) -> None:
        self._keep(1)
        self._playing.note_watched(record)
        if review:
            self._open(Reviewing(record, snapshots, self._solver, self))
        else:
            self._open(Replay(record, snapshots, self))

    def retry(self, record: Record, lesson: Lesson) -> None:
        def show(_game: Game, snapshots: list[Snapshot]) -> None:
            self._keep(1)
            self._open(Retry(OpenLesson(record, lesson), snapshots[lesson.at], self._solver, self))

        self.load(record, "", show)

    def leave(self) -> None:
        """Back to what had the table before."""
        self._keep(max(1, len(self._activities) - 1))
        self._publish()

    def show_own_game(self) -> None:
        self._keep(1)
        self._publish()

    def close(self) -> None:
        self._closed = True  # so that nothing starts the clock again
        self._keep(1)
        self._playing.close()

    def _leave_for_lesson(self, index: int) -> None:
        """From a retry, under which the review's lessons lie."""
        self._keep(len(self._activities) - 1)
        self._activities[-1].handlers()[Command.OPEN_LESSON](index)

    def _open(self, activity: Activity) -> None:
        activity.changed.connect(self._publish)
        activity.refused.connect(self.refused)
        activity.noticed.connect(self.noticed)
        activity.opened.connect(self._open)
        self._activities.append(activity)
        self._activities[-2].suspend()
        self._publish()

    def _keep(self, count: int) -> None:
        while len(self._activities) > count:
            activity = self._activities.pop()
            activity.close()
            activity.deleteLater()

    def _publish(self) -> None:
        """Every listener sees the same states in the same order, even if one causes the next."""
        if self._publishing:
            return
        self._publishing = True
        try:
            while (
                not self._closed
                and (state := replace(self._activities[-1].state(), pauses=self._pauses))
                != self.state
            ):
                if state.mode is not self.state.mode:
                    _log.debug("mode: %s", state.mode.name)
                self.state = state
                self._playing.follow(state)
                self.changed.emit(state)
        finally:
            self._publishing = False
