"""Which game is played next: a saved one, a new deal, a duel, or one from a record."""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from spider_qt.engine import Game, Record, RecordError
from spider_qt.storage.store import GameStore
from spider_qt.values.counting import own_steps
from spider_qt.values.duels import CoachLevel, Rival, RivalKind
from spider_qt.values.games import GameInfo, Result, SavedGame, Snapshot, daily_number
from spider_qt.values.notices import Event, Notice
from spider_qt.values.players import Player
from spider_qt.values.reviews import Lesson
from spider_qt.values.table.commands import Command
from spider_qt.values.table.launch import GameChoice, Launch
from spider_qt.values.table.state import Loss

from .dealer import Dealer
from .settings import SettingsController
from .table.controller import TableController
from .table.current_game import CurrentGame, new_uid


class GameChooser(QObject):
    asked = Signal(object, object)  # Loss, and what to call if the player agrees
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
        table.on(Command.NEXT_GAME, self._deal_next)
        table.on(Command.DAILY, self._play_today)
        table.on(Command.OTHER_GAME, lambda: self._go_back(lambda game: game is current.aside))
        table.on(Command.RESTART, lambda: self._offer(current.game.record(), current.info))
        table.on(Command.AGAIN, lambda: self._again(SavedGame(current.info, current.game.record())))
        table.on(Command.OPEN_FILE, self._open_file)
        table.on(Command.PLAY_ON, self._play_on)

    def loss(self, *, duel: bool) -> Loss | None:
        """The game that a new one of that kind would replace, unless it shows its result."""
        current, aside = self._current, self._current.aside
        if duel != current.info.is_duel:
            return Loss(aside.info, aside=True) if aside and aside.record.moves else None
        return Loss(current.info) if current.in_progress and not self._table.state.ending else None

    def shown_record(self) -> Record:
        shown = self._table.state.playback or self._table.state.lesson
        return shown.record if shown else self._current.game.record()

    def preferred(self) -> GameChoice:
        return self._dealer.preferred()

    def other_players(self) -> list[Player]:
        return [player for player in self._store.players() if player != self._store.player]

    def has_rival(self, choice: GameChoice) -> bool:
        """Another player can be the rival only on a deal that they have played."""
        return not isinstance(choice.rival, int) or self._dealer.rival(choice) is not None

    def start(self, launch: Launch) -> None:
        """Resume a saved game, and then begin another if the command line asks for it."""
        games = self._saved_games()
        matching = [game for game in games if launch.matches(game.record, game.info.rival)]
        if not games:
            self._launch(launch)
        elif matching:
            self._resume(matching[0], otherwise=partial(self.start, launch))
        else:
            self._resume(games[0], partial(self._launch, launch), partial(self.start, launch))

    def switch_player(self, number: int) -> None:
        self.reload(partial(self._settings.switch_player, number))
        self.chosen.emit()

    def reload(self, meanwhile: Callable[[], object]) -> None:
        """Take the game off the table for something that changes which games there are."""
        self._current.put_away()
        meanwhile()
        self.start(Launch())

    def deal_chosen(self, choice: GameChoice) -> None:
        """The dialog has said which game this gives up."""
        self._dealer.prefer(choice)
        if isinstance(choice.rival, CoachLevel):
            self._settings.change(coach_level=str(choice.rival))
        self._deal(choice)

    def play_daily(self, day: date) -> None:
        if not self._go_back(lambda game: game.info.daily == day):
            levels = (level for level in CoachLevel if level == self._settings.current.coach_level)
            rival = next(levels, CoachLevel.REGULAR)
            choice = self.preferred()._replace(deal=daily_number(day), rival=rival)
            self.replace_game(partial(self._deal, choice, day), duel=True)

    def play_again(self, result: Result) -> None:
        if game := self._store.game(result.uid):
            self._again(game)

    def duel(self, rival: Rival) -> None:
        if rival.record and not self._go_back(lambda game: game.info.rival == rival):
            self._offer(rival.record, GameInfo("", rival=rival))

    def watch(self, result: Result, *, review: bool = False) -> None:
        if record := self._store.record(result.uid):
            self._table.watch(record, result.day, review=review)
            self.chosen.emit()

    def retry(self, record: Record, lesson: Lesson) -> None:
        self._table.retry(record, lesson)
        self.chosen.emit()

    def replace_game(self, then: Callable[[], object], *, duel: bool) -> None:
        """Do something that ends the game of that kind, asking first if that loses it."""

        def go_on() -> None:
            then()
            self.chosen.emit()

        if loss := self.loss(duel=duel):
            self.asked.emit(loss, go_on)
        else:
            go_on()

    def _saved_games(self) -> list[SavedGame]:
        """At most one of each kind. A merge can leave more, and then the longest goes on."""
        games, kept = self._store.games_in_progress(), dict[bool, SavedGame]()
        for game in sorted(games, key=lambda game: -len(game.record.moves)):
            if kept.setdefault(game.info.is_duel, game) is not game:
                file = self._store.set_aside(game)
                if game.record.moves:
                    self.noticed.emit(Notice(Event.SECOND_GAME, str(file or "")))
        return [game for game in games if game in kept.values()]

    def _resume(
        self,
        saved: SavedGame,
        then: Callable[[], object] = lambda: None,
        otherwise: Callable[[], object] = lambda: None,
    ) -> None:
        def resume(game: Game, _snapshots: list[Snapshot]) -> None:
            # The bonus clock would cost points before the player has found their place.
            bonus_left = game.rules.seconds_left(game.deal.suits, game.seconds)
            self._table.begin(game, saved.info, paused=bool(game.steps and bonus_left))
            self._dealer.prepare()
            then()

        def set_aside(_name: str, _error: RecordError) -> None:
            self.noticed.emit(Notice(Event.UNPLAYABLE, str(self._store.set_aside(saved) or "")))
            self._current.refresh()
            otherwise()

        self._table.load(saved.record, "", resume, set_aside)

    def _go_back(self, wanted: Callable[[SavedGame], bool]) -> bool:
        """To the game in progress that is asked for, if either is."""
        current = self._current
        if not current.ending and wanted(SavedGame(current.info, current.game.record())):
            self._table.show_own_game()
        elif current.aside and wanted(current.aside):
            self._resume(current.aside)
        else:
            return False
        self.chosen.emit()
        return True

    def _launch(self, launch: Launch) -> None:
        def deal() -> None:
            self._settings.change(**launch.choices("rules", "suits"))
            self._deal(self.preferred()._replace(deal=launch.deal))

        if launch.rival:
            self.duel(launch.rival)
        elif launch.record:
            self._open(launch.record)
        else:
            self.replace_game(deal, duel=False)

    def _offer(self, on: Record, like: GameInfo) -> None:
        """A new game on that record's deal, with that day, grade and rival."""
        info = GameInfo(new_uid(), daily=like.daily, grade=like.grade, rival=like.rival)
        begin = partial(self._table.begin, Game(on.rules, on.suits, on.deal), info)
        self.replace_game(begin, duel=info.is_duel)

    def _deal(self, choice: GameChoice, daily: date | None = None) -> None:
        rival = self._dealer.rival(choice)
        number = rival.record.deal if rival and rival.record else choice.deal
        number, grade = (number, None) if number else self._dealer.next_deal(choice)
        info = GameInfo(new_uid(), daily=daily, grade=grade, rival=rival)
        self._table.begin(Game(choice.rules, choice.suits, number), info)

    def _deal_next(self) -> None:
        """After a duel with the coach, the coach plays the next deal too."""
        rival = self._current.info.rival
        with_coach = rival and rival.kind is RivalKind.COACH and not self._current.info.daily
        level = CoachLevel(rival.name) if rival and with_coach else None
        choice = self.preferred()._replace(rival=level)
        self.replace_game(partial(self._deal, choice), duel=level is not None)

    def _play_today(self) -> None:
        self._current.today.look()
        self.play_daily(self._current.today.date)

    def _again(self, earlier: SavedGame) -> None:
        """Against that game, if it was the player's own."""
        info, record = earlier
        rival = Rival(RivalKind.SELF, "", record) if info.own else info.rival
        self._offer(record, replace(info, rival=rival))

    def _open_file(self, path: Path) -> None:
        from spider_qt.engine.formats.records import read_record_or_challenge

        try:
            found = read_record_or_challenge(path)
        except RecordError as error:
            self._table.unplayable.emit(path.name, error)
            return
        if isinstance(found, Record):
            self._open(found, path.name)
        else:
            self.duel(Rival.from_challenge(found))

    def _play_on(self) -> None:
        if playback := self._table.state.playback:
            record, step = playback.record, playback.step
            seconds = (0, *record.step_times())[step]
            self._open(replace(record, moves=record.moves[:step], seconds=seconds))

    def _open(self, record: Record, name: str = "") -> None:
        """A won game is watched. One with moves is played on, as practice."""

        def play_on(game: Game) -> None:
            own = own_steps(record, self._store.games_on_deal(record))
            self._table.begin(game, GameInfo(new_uid(), time.time(), practice=True, own_steps=own))
            self._current.note_watched(record.deal)

        def loaded(game: Game, snapshots: list[Snapshot]) -> None:
            if game.won:
                self._fill_table()
                self._table.replay(record, snapshots)
            else:
                self.replace_game(partial(play_on, game), duel=False)

        def unplayable(name: str, error: RecordError) -> None:
            self._fill_table()
            self._table.unplayable.emit(name, error)

        if not record.moves:
            self._offer(record, GameInfo(""))
        # A game in progress is not given up for a copy of itself.
        elif not self._go_back(lambda game: Launch(record=record).matches(game.record)):
            self._table.load(record, name, loaded, unplayable)

    def _fill_table(self) -> None:
        """There must always be a game to go back to."""
        if not self._current.info.uid:
            self._deal_next()
