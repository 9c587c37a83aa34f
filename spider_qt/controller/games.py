"""Which game is played next: the saved one, a new deal, the day's, or one from a record."""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from spider_qt.engine import Deal, Game, Record, RecordError
from spider_qt.solver.deals.numbers import daily_deal
from spider_qt.storage.store import GameStore
from spider_qt.values.commands import Command
from spider_qt.values.games import GameInfo, Result, Snapshot
from spider_qt.values.launch import Launch
from spider_qt.values.notices import Event, Notice
from spider_qt.values.table import Question

from .dealer import Dealer
from .settings import SettingsController
from .table.controller import TableController
from .table.current_game import CurrentGame, new_uid


class GameChooser(QObject):
    asked = Signal(object, object)  # Question, and what to call if the player agrees
    noticed = Signal(object)  # Notice
    chosen = Signal()  # a window that led to a game can close

    def __init__(
        self,
        table: TableController,
        current: CurrentGame,
        dealer: Dealer,
        settings: SettingsController,
        store: GameStore,
    ) -> None:
        super().__init__(table)
        self._table, self._current, self._dealer = table, current, dealer
        self._settings, self._store = settings, store
        table.on(Command.NEXT_GAME, partial(self._leave, self._deal_next))
        table.on(Command.DAILY, lambda: self.play_daily(date.today()))
        table.on(Command.RESTART, self._restart)
        table.on(Command.OPEN_FILE, self._open_file)
        table.on(Command.REVIEW, self._review)
        table.on(Command.PLAY_ON, self._play_on)

    @property
    def would_lose_game(self) -> bool:
        return self._current.in_progress

    def shown_record(self) -> Record:
        playback = self._table.state.playback
        return playback.record if playback else self._current.game.record()

    def start(self, launch: Launch) -> None:
        """Resume the saved game, unless the command line asks for another."""
        saved = self._store.game_in_progress()
        if saved is None:
            self._launch(launch)
            return

        def resume(game: Game, _snapshots: list[Snapshot]) -> None:
            # The bonus clock would cost points before the player has found their place.
            bonus_left = game.rules.seconds_left(game.deal.suits, game.seconds)
            self._table.begin(game, saved.info, paused=bool(game.steps and bonus_left))
            if not launch.matches(saved.record):
                self._launch(launch)
            elif (settings := self._settings.current).winnable:
                self._dealer.prepare(settings.rules, settings.suits)

        def set_aside() -> None:
            self.noticed.emit(Notice(Event.UNPLAYABLE, str(self._store.set_game_aside() or "")))
            self._launch(launch)

        self._table.load(saved.record, "", resume, set_aside)

    def deal_chosen(self, rules: str, suits: int, winnable: bool, number: int | None) -> None:
        """The dialog has said that this gives up the game in progress."""
        self._settings.change(rules=rules, suits=suits, winnable=winnable)
        self._deal_next(number)

    def play_daily(self, day: date) -> None:
        if self._current.info.daily == day and not self._current.ending:
            self._table.leave()
            self.chosen.emit()
        else:
            self._leave(partial(self._deal, "joker", daily_deal(day), day))

    def play_again(self, result: Result) -> None:
        daily = date.fromisoformat(result.daily) if result.daily else None
        self._leave(partial(self._deal, result.rules, Deal(result.deal, result.suits), daily))

    def watch(self, result: Result, *, review: bool = False) -> None:
        if record := self._store.record(result.uid):
            self._table.watch(record, result.day, review=review)
            self.chosen.emit()

    def _launch(self, launch: Launch) -> None:
        if launch.record:
            self._open(launch.record, "")
            return

        def deal() -> None:
            self._settings.change(**launch.choices("rules", "suits"))
            self._deal_next(launch.deal)

        self._leave(deal)

    def _leave(self, then: Callable[[], object]) -> None:
        """Do something that ends the game, asking first if that loses it."""

        def go_on() -> None:
            then()
            self.chosen.emit()

        if self._current.in_progress:
            self.asked.emit(Question.GIVE_UP, go_on)
        else:
            go_on()

    def _deal(self, rules: str, deal: Deal, daily: date | None = None) -> None:
        self._table.begin(Game(rules, deal.suits, deal.number), GameInfo(new_uid(), daily=daily))

    def _deal_next(self, number: int | None = None) -> None:
        """A game of the kind that the player last chose."""
        settings = self._settings.current
        deal = (
            Deal(number, settings.suits)
            if number
            else self._dealer.next_deal(settings.rules, settings.suits, winnable=settings.winnable)
        )
        self._deal(settings.rules, deal)

    def _restart(self) -> None:
        game = self._current.game
        self._leave(partial(self._deal, game.rules.name, game.deal, self._current.info.daily))

    def _review(self) -> None:
        def review() -> None:
            if self._current.in_progress:  # a review shows hidden cards
                self._current.end()
            self._table.watch(self._current.game.record(), review=True)

        if playback := self._table.state.playback:
            self._table.watch(playback.record, review=True)
        else:
            self._leave(review)

    def _open_file(self, path: Path) -> None:
        try:
            self._open(Record.read(path), path.name)
        except RecordError as error:
            self._table.unplayable.emit(path.name, error)

    def _play_on(self) -> None:
        if playback := self._table.state.playback:
            record, step = playback.record, playback.step
            seconds = (0, *record.step_times())[step]
            self._open(replace(record, moves=record.moves[:step], seconds=seconds), "")

    def _open(self, record: Record, name: str) -> None:
        """A won game is watched. Any other is played on, as practice."""

        def loaded(game: Game, snapshots: list[Snapshot]) -> None:
            if game.won:
                if not self._current.info.uid:  # there must be a game to go back to
                    self._deal_next()
                self._table.replay(record, snapshots)
            else:
                info = GameInfo(new_uid(), time.time() if game.steps else None, practice=True)
                self._leave(partial(self._table.begin, game, info))

        self._table.load(record, name, loaded)
