"""The one owner of what the table is doing. The rest of the program knows no other part of it."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from spider_qt.engine import Game, Record, RecordError
from spider_qt.signals import SignalOf
from spider_qt.storage.store import GameStore
from spider_qt.values.games import GameInfo, SavedGame, Snapshot
from spider_qt.values.reviews import Lesson
from spider_qt.values.settings import Settings
from spider_qt.values.table.commands import Command, Request, ShowLesson, enabled_commands, kind_of
from spider_qt.values.table.messages import Loss, Question, Unplayable
from spider_qt.values.table.state import OpenLesson, Pause, Series, TableState
from spider_qt.workers.jobs import JobQueue

from .activity import Activity, Handler
from .loading import Loading
from .playing import Playing
from .replay import Replay

if TYPE_CHECKING:
    from spider_qt.values.puzzles import Puzzle
    from spider_qt.values.rating import Rating

_log = logging.getLogger(__name__)


class TableController(Handler):
    """The player's own game has the table, unless another activity has borrowed it."""

    changed = SignalOf[TableState]()
    shown = Signal()  # a game that was asked for, so the window that led to it can close

    def __init__(
        self, store: GameStore, solver: JobQueue, hinter: JobQueue, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._playing, self._solver = Playing(store, solver, hinter, self), solver
        self._store, self._hinter, self._current = store, hinter, self._playing.current
        self._activities: list[Activity] = [self._playing]  # the last one has the table
        self._pauses: frozenset[Pause] = frozenset()
        self._series: Series | None = None  # of the exercise that has the table
        self._if_agreed: Callable[[], object] | None = None
        self._publishing = self._closed = False
        self.state = self._playing.state()
        self._playing.changed.connect(self._publish)
        self._playing.said.connect(self.said)
        self._playing.asked.connect(self._ask)
        self._current.clock.slept.connect(partial(self.run, Command.LOOK_AWAY))
        self.on(Command.PAUSE, lambda: self._hold(Pause.PLAYER, not self.state.paused))
        self.on(Command.LOOK_AWAY, partial(self._hold, Pause.PLAYER, True))
        self.on(Command.DIALOG_OPENED, partial(self._hold, Pause.DIALOG, True))
        self.on(Command.DIALOG_CLOSED, self._after_dialog)
        self.on(Command.AGREE, self._agree)
        self.on(Command.LEAVE, self._leave)
        self.on(ShowLesson, self._leave_for_lesson)
        self.on(Command.GIVE_UP, partial(self._after_the_end, self.show_own_game))
        self.on(Command.REVIEW, self._review)
        self.on(Command.WATCH_RIVAL, self._watch_rival)
        self.on(Command.WATCH_PAR, self._watch_par)

    def run(self, request: Request) -> None:
        """The way in for every command."""
        if kind_of(request) in enabled_commands(self.state) and not self._closed:
            _log.debug("%.80s", request)
            if not self._activities[-1].carry_out(request):
                self.carry_out(request)

    def configure(self, settings: Settings) -> None:
        self._playing.coach.configure(settings)

    def close(self) -> None:
        self._closed = True  # so that nothing starts the clock again
        self._keep(1)
        self._playing.close()

    # For those who carry out a command

    @property
    def own_game(self) -> SavedGame:
        """The player's game on the table, or under whatever has borrowed it."""
        return SavedGame(self._current.info, self._current.game.record())

    @property
    def games_in_progress(self) -> list[SavedGame]:
        """Untouched deals included."""
        shown = self._current.info.uid and not self._current.ending
        return [game for game in (shown and self.own_game, self._current.aside) if game]

    @property
    def shown_record(self) -> Record:
        puzzle = self.state.puzzle
        shown = self.state.playback or self.state.lesson or (puzzle and puzzle.puzzle)
        return shown.record if shown else self.own_game.record

    def loss(self, *, duel: bool) -> Loss | None:
        """The game that a new one of that kind would replace, unless it shows its result."""
        current, aside = self._current, self._current.aside
        if duel != current.info.is_duel:
            return Loss(aside.info, aside=True) if aside and aside.record.moves else None
        return Loss(current.info) if current.in_progress and not self.state.ending else None

    def replace_game(self, then: Callable[[], object], *, duel: bool) -> None:
        """Do something that ends the game of that kind, asking first if that loses it."""
        if loss := self.loss(duel=duel):
            self._ask(loss, then)
        else:
            then()

    def begin(self, game: Game, info: GameInfo, *, paused: bool = False) -> None:
        """Make this the player's own game, and show it."""
        self._pauses = self._pauses | {Pause.PLAYER} if paused else self._pauses - {Pause.PLAYER}
        self._keep(1)
        self._playing.begin(game, info)
        self.shown.emit()

    def put_away(self) -> None:
        """Save the player's game and forget it, until the next `begin`."""
        self._current.put_away()

    def refresh(self) -> None:
        """The stored games or players have changed."""
        self._current.refresh()

    def load(
        self,
        record: Record,
        name: str,
        then: Callable[[Game, list[Snapshot]], object],
        otherwise: Callable[[RecordError], object] | None = None,
    ) -> None:
        """Play a record through. The table shows that only if it takes more than a moment."""
        loading = Loading(record, self)

        def done() -> None:
            try:
                if loading.error is None:
                    then(loading.game, loading.snapshots)
                elif otherwise:
                    otherwise(loading.error)
                else:
                    self.said.emit(Unplayable(name, loading.error))
            finally:  # no command leads out of loading
                if self._activities[-1] is loading:
                    self._leave()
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
        from .reviewing import Reviewing

        self._keep(1)
        if record.moves:
            self._current.note_watched(record.deal)
        if review:
            self._open(Reviewing(record, snapshots, self._store, self._solver, self._hinter, self))
        else:
            self._open(Replay(record, snapshots, self))
        self.shown.emit()

    def retry(self, record: Record, lesson: Lesson, series: Series) -> None:
        from .retry import Retry

        def show(_game: Game, snapshots: list[Snapshot]) -> None:
            start = snapshots[lesson.at]
            shown = OpenLesson(record, lesson, start.position)
            self._open_exercise(Retry(shown, start, self._hinter, self), series)

        self.load(record, "", show)

    def pose(self, puzzle: "Puzzle", rating: "Rating | None", series: Series) -> None:
        from .solving import Solving

        start = Snapshot.of(Game.from_record(puzzle.record))
        self._open_exercise(Solving(puzzle, rating, start, self._hinter, self), series)

    def show_own_game(self) -> None:
        self._keep(1)
        self._publish()
        self.shown.emit()

    def _ask(self, question: Question | Loss, then: Callable[[], object]) -> None:
        self._if_agreed = then
        self.said.emit(question)

    def _agree(self) -> None:
        then, self._if_agreed = self._if_agreed, None
        if then:
            then()

    def _hold(self, pause: Pause, held: bool) -> None:
        self._pauses = self._pauses | {pause} if held else self._pauses - {pause}
        self._publish()

    def _after_dialog(self) -> None:
        self._hold(Pause.DIALOG, False)
        self.refresh()

    def _after_the_end(self, then: Callable[[], object]) -> None:
        """Whatever shows hidden cards ends the game first."""

        def end() -> None:
            if self._current.in_progress:
                self._current.end()
            then()

        self.replace_game(end, duel=self._current.info.is_duel)

    def _review(self) -> None:
        review = partial(self.watch, self.shown_record, review=True)
        review() if self.state.playback else self._after_the_end(review)

    def _watch_rival(self) -> None:
        if (rival := self._current.info.rival) and rival.record:
            self._after_the_end(partial(self.watch, rival.record))

    def _watch_par(self) -> None:
        if (ending := self.state.ending) and ending.par:
            par = replace(self.own_game.record, seconds=0, moves=ending.par, times=())
            self._after_the_end(partial(self.watch, par))

    def _leave(self) -> None:
        """Back to what had the table before."""
        self._keep(max(1, len(self._activities) - 1))
        self._publish()

    def _leave_for_lesson(self, request: ShowLesson) -> None:
        """Leaves the retry, and shows this lesson in the review that opened it."""
        self._keep(len(self._activities) - 1)
        self._activities[-1].carry_out(request)

    def _open_exercise(self, activity: Activity, series: Series) -> None:
        self._keep(1)
        self._series = series
        self._open(activity)
        self.shown.emit()

    def _open(self, activity: Activity) -> None:
        activity.changed.connect(self._publish)
        activity.said.connect(self.said)
        activity.opened.connect(self._open)
        self._activities.append(activity)
        self._activities[-2].suspend()
        self._publish()

    def _keep(self, count: int) -> None:
        """Closes all activities but the first `count`."""
        if count == 1:
            self._series = None
        while len(self._activities) > count:
            activity = self._activities.pop()
            activity.close()
            activity.deleteLater()

    def _state_now(self) -> TableState:
        return replace(self._activities[-1].state(), pauses=self._pauses, series=self._series)

    def _publish(self) -> None:
        """Every listener sees the same states in the same order, even if one causes the next."""
        if self._publishing:
            return
        self._publishing = True
        try:
            while not self._closed and (state := self._state_now()) != self.state:
                if state.mode is not self.state.mode:
                    _log.debug("mode: %s", state.mode.name)
                self.state = state
                self._playing.follow(state)
                self.changed.emit(state)
        finally:
            self._publishing = False
