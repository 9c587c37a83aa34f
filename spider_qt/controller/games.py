"""Which game is played next: the saved one, a new deal, a duel, or one from a record."""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from spider_qt.engine import Game, Record, RecordError
from spider_qt.storage.store import GameStore
from spider_qt.values.duels import CoachLevel, Rival, RivalKind
from spider_qt.values.games import Aid, GameInfo, Result, Snapshot, daily_number
from spider_qt.values.notices import Event, Notice
from spider_qt.values.players import Player
from spider_qt.values.reviews import Lesson
from spider_qt.values.table.commands import Command
from spider_qt.values.table.launch import GameChoice, Launch
from spider_qt.values.table.state import Question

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
        table.on(Command.NEXT_GAME, partial(self.leave_game, self._deal_next))
        table.on(Command.DAILY, lambda: self.play_daily(date.today()))
        table.on(Command.RESTART, partial(self.leave_game, self._restart))
        table.on(Command.AGAIN, partial(self.leave_game, self._again))
        table.on(Command.OPEN_FILE, self._open_file)
        table.on(Command.PLAY_ON, self._play_on)

    @property
    def would_lose_game(self) -> bool:
        """A game without moves is lost already, and shows its result."""
        return self._current.in_progress and not self._table.state.ending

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
        """Resume the saved game, unless the command line asks for another."""
        if launch.player:
            self._dealer.switch_player(launch.player)
        saved = self._store.game_in_progress()
        if saved is None:
            self._launch(launch)
            return

        def resume(game: Game, _snapshots: list[Snapshot]) -> None:
            # The bonus clock would cost points before the player has found their place.
            bonus_left = game.rules.seconds_left(game.deal.suits, game.seconds)
            self._table.begin(game, saved.info, paused=bool(game.steps and bonus_left))
            self._dealer.prepare()
            if not launch.matches(saved.record, saved.info.rival):
                self._launch(launch)

        def set_aside(_name: str, _error: RecordError) -> None:
            self.noticed.emit(Notice(Event.UNPLAYABLE, str(self._store.set_game_aside() or "")))
            self._launch(launch)

        self._table.load(saved.record, "", resume, set_aside)

    def switch_player(self, number: int) -> None:
        self._current.put_away()
        self.start(Launch(player=number))
        self.chosen.emit()

    def deal_chosen(self, choice: GameChoice) -> None:
        """The dialog has said that this gives up the game in progress."""
        self._dealer.prefer(choice)
        if isinstance(choice.rival, CoachLevel):
            self._settings.change(coach_level=str(choice.rival))
        self._deal(choice)

    def play_daily(self, day: date) -> None:
        if self._current.info.daily == day and not self._current.ending:
            self._table.show_own_game()
            self.chosen.emit()
            return
        levels = (level for level in CoachLevel if level == self._settings.current.coach_level)
        choice = self.preferred()._replace(
            deal=daily_number(day), rival=next(levels, CoachLevel.REGULAR)
        )
        self.leave_game(partial(self._deal, choice, day))

    def play_again(self, result: Result) -> None:
        if record := self._store.record(result.uid):
            self.duel(
                Rival(RivalKind.SELF, "", record),
                date.fromisoformat(result.daily) if result.daily else None,
            )

    def duel(self, rival: Rival, daily: date | None = None) -> None:
        if record := rival.record:
            game = Game(record.rules, record.suits, record.deal)
            self.leave_game(partial(self._begin, game, GameInfo("", daily=daily, rival=rival)))

    def watch(self, result: Result, *, review: bool = False) -> None:
        if record := self._store.record(result.uid):
            self._table.watch(record, result.day, review=review, by_coach=result.aid == Aid.PLAYED)
            self.chosen.emit()

    def retry(self, record: Record, lesson: Lesson) -> None:
        self._table.retry(record, lesson)
        self.chosen.emit()

    def leave_game(self, then: Callable[[], object]) -> None:
        """Do something that ends the game, asking first if that loses it."""

        def go_on() -> None:
            then()
            self.chosen.emit()

        if self.would_lose_game:
            self.asked.emit(Question.GIVE_UP, go_on)
        else:
            go_on()

    def _launch(self, launch: Launch) -> None:
        def deal() -> None:
            self._settings.change(**launch.choices("rules", "suits"))
            self._deal(self.preferred()._replace(deal=launch.deal))

        if launch.rival:
            self.duel(launch.rival)
        elif launch.record:
            self._open(launch.record)
        else:
            self.leave_game(deal)

    def _begin(self, game: Game, info: GameInfo) -> None:
        """A duel says at once if it is practice. Any other game learns that as it begins."""
        rival, number = info.rival, game.deal.number
        practice = bool(rival and (rival.kind is RivalKind.SELF or self._store.has_played(number)))
        self._table.begin(game, replace(info, uid=new_uid(), practice=practice))

    def _deal(self, choice: GameChoice, daily: date | None = None) -> None:
        rival = self._dealer.rival(choice)
        number = rival.record.deal if rival and rival.record else choice.deal
        number, grade = (number, None) if number else self._dealer.next_deal(choice)
        info = GameInfo("", daily=daily, grade=grade, rival=rival)
        self._begin(Game(choice.rules, choice.suits, number), info)

    def _deal_next(self) -> None:
        """After a duel with the coach, the coach plays the next deal too."""
        rival = self._current.info.rival
        with_coach = rival and rival.kind is RivalKind.COACH and not self._current.info.daily
        level = CoachLevel(rival.name) if rival and with_coach else None
        self._deal(self.preferred()._replace(rival=level))

    def _restart(self, rival: Rival | None = None) -> None:
        game, info = self._current.game, self._current.info
        kept = GameInfo("", daily=info.daily, grade=info.grade, rival=rival or info.rival)
        self._begin(Game(game.rules, game.deal.suits, game.deal.number), kept)

    def _again(self) -> None:
        self._restart(Rival(RivalKind.SELF, "", self._current.game.record()))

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
            aid = Aid.PLAYED if step and self._table.shows_coachs_moves else Aid.NONE
            self._open(replace(record, moves=record.moves[:step], seconds=seconds), aid=aid)

    def _open(self, record: Record, name: str = "", aid: Aid = Aid.NONE) -> None:
        """A won game is watched. Any other is played on, as practice."""

        def loaded(game: Game, snapshots: list[Snapshot]) -> None:
            if game.won:
                self._fill_table()
                self._table.replay(record, snapshots)
            else:
                began = time.time() if game.steps else None
                info = GameInfo(new_uid(), began, practice=True, aid=aid)
                self.leave_game(partial(self._table.begin, game, info))

        def unplayable(name: str, error: RecordError) -> None:
            self._fill_table()
            self._table.unplayable.emit(name, error)

        if self._current.in_progress and Launch(record=record).matches(self._current.game.record()):
            self._table.show_own_game()  # it would be given up for a copy of itself
        else:
            self._table.load(record, name, loaded, unplayable)

    def _fill_table(self) -> None:
        """There must always be a game to go back to."""
        if not self._current.info.uid:
            self._deal_next()
