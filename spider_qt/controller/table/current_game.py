"""The game on the table, with its clock. Nothing else changes or saves a game."""

import logging
import time
from dataclasses import replace
from datetime import date

from PySide6.QtCore import QObject, Signal

from spider_qt.engine import Game, Move, Record, RecordError
from spider_qt.engine.formats.contents import MAX_STEPS
from spider_qt.engine.refusals import Reason, Refusal
from spider_qt.storage.rows import Entry
from spider_qt.storage.store import GameStore
from spider_qt.values.counting import after_coachs_step, counted, result_of
from spider_qt.values.games import Aid, GameInfo, SavedGame, Snapshot, day_of_deal
from spider_qt.values.players import Player
from spider_qt.values.statistics import daily_streak
from spider_qt.values.table.endings import Ending
from spider_qt.values.table.state import Daily

from .clock import Clock
from .today import Today

_SAVE_CLOCK_EVERY = 5  # seconds
_log = logging.getLogger(__name__)


class CurrentGame(QObject):
    changed = Signal()  # for a reason other than a step

    def __init__(self, store: GameStore, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self.game, self.info = Game(), GameInfo("")  # until `begin`, and never saved
        self.snapshot = Snapshot.of(self.game)
        self.ending: Ending | None = None
        self.aside: SavedGame | None = None  # the player's game of the other kind
        self._unsaved_ending: tuple[tuple[Snapshot, GameInfo], Ending] | None = None
        self.player = ""
        self.others: tuple[Player, ...] = ()
        self._days_won: frozenset[date] | None = None  # None for a player without any game
        self.clock = Clock(self)
        self.clock.ticked.connect(self._tick)
        self.today = Today(self)
        self.today.changed.connect(self.refresh)

    @property
    def in_progress(self) -> bool:
        """Whether giving this game up would lose it."""
        return self.game.steps > 0 and not self.ending

    def begin(self, game: Game, info: GameInfo) -> None:
        """A game of the same kind is given up for it, and one of the other kind is put aside."""
        lost = []
        if info.is_duel != self.info.is_duel:
            self.save()
            if self.aside and self.aside.record.moves and self.aside.info.uid != info.uid:
                lost = self._given_up(self.aside)
        elif self.in_progress:
            lost = [self._entry(ended=True)]
        self.game, self.info, self.ending = game, info, None
        self.snapshot = Snapshot.of(game)
        self.clock.set(game.seconds)
        _log.debug("begun: %s, %s, after %d steps", game.rules, game.deal, game.steps)
        self._count()
        self._store.save(*lost, self._entry())  # one transaction
        self._read_player()
        if lost:
            self._store.back_up()

    def put_away(self) -> None:
        """Save the game and forget it, so that the store can hand out another."""
        self.close()
        self.game, self.info, self.ending, self.aside = Game(), GameInfo(""), None, None

    def refresh(self) -> None:
        """A new day has come, a player has been renamed, or the history was reset or restored."""
        if self.info.uid and not self.ending:
            self._count()
        self._read_player()
        self.changed.emit()

    def daily(self) -> Daily:
        today, won = self.today.date, self._days_won
        if won is None:  # the first start stays simple
            return Daily(today=today)
        on_the_table = day_of_deal(self.game.deal.number) == today
        return Daily(today not in won and not on_the_table, daily_streak(won, today), today)

    def play(self, move: Move, *, by_coach: bool = False) -> Refusal | None:
        if self.game.steps >= MAX_STEPS:  # one more, and its record could not be read
            return Refusal(Reason.TOO_MANY_STEPS)
        if refusal := self.game.refusal(move):
            return refusal
        first = self.info.began is None
        if first:
            self._count()
            self.info = replace(self.info, began=time.time())
        if by_coach:
            self.info = after_coachs_step(self.info, self.game.steps)
        self.game.seconds = self.clock.seconds
        self.snapshot = Snapshot.of(self.game, self.game.play(move))
        if self.game.won:
            self.end()
        else:
            self.save()
            if first:
                self._store.back_up()
        return None

    def end(self) -> None:
        """Book the game as won, or as given up."""
        entry = self._entry(ended=True)
        assert entry.result
        self._store.save(entry)
        standing = self._store.standing(entry.result)
        self.ending = Ending(entry.result, self.game.score_sheet, standing)
        self._store.back_up()
        self._read_player()

    def ending_so_far(self) -> Ending:
        """The result that giving up would book."""
        moment = self.snapshot, self.info
        if not self._unsaved_ending or self._unsaved_ending[0] != moment:
            result = result_of(self.game, self.info, time.time())
            self._unsaved_ending = moment, Ending(result, self.game.score_sheet)
        return self._unsaved_ending[1]

    def keep_rivals_game(self, record: Record) -> None:
        if self.info.rival:
            self.info = replace(self.info, rival=self.info.rival._replace(record=record))
            self.save()

    def count_hint(self) -> None:
        self.info = replace(self.info, hints=self.info.hints + 1)
        self.save()

    def note_question(self) -> None:
        """The solver has told the player something that only the hidden cards know."""
        if self.info.aid is Aid.NONE:
            self.info = replace(self.info, aid=Aid.ASKED)
            self.save()

    def note_watched(self, deal: int) -> None:
        """A game on that deal has shown the player its hidden cards."""
        self._store.note_watched(deal)
        self.refresh()
        self.save()

    def run_clock(self, running: bool) -> None:
        if running != self.clock.running:
            self.clock.run(running)
            if not running:
                self.save()

    def save(self) -> None:
        """An ended game was stored as it ended, and stays so."""
        self._store.save(*([self._entry()] if self.info.uid and not self.ending else []))

    def close(self) -> None:
        self.clock.run(False)
        self.save()

    def _count(self) -> None:
        stored = self._store.is_practice(self.info.uid)  # a restore can make it so
        info = replace(self.info, practice=self.info.practice or stored)
        self.info = counted(info, self._store.seen(self.game.deal.number, but=info.uid))

    def _given_up(self, saved: SavedGame) -> list[Entry]:
        try:
            return [
                Entry(saved, result_of(Game.from_record(saved.record), saved.info, time.time()))
            ]
        except RecordError:
            self._store.set_aside(saved)
            return []

    def _read_player(self) -> None:
        store, rival = self._store, self.info.rival
        self.player = store.player.name
        self._days_won = store.days_won(self.today.date) if store.count_results(1) else None
        others = store.games_in_progress(but=self.info.uid)
        self.aside = next((g for g in others if g.info.is_duel != self.info.is_duel), None)
        players = store.players(removed_too=True)
        self.others = tuple(p for p in players if not p.removed and p.id != store.player.id)
        for player in players:
            if rival and rival.player == player.id:
                self.info = replace(self.info, rival=rival._replace(name=player.name))

    def _entry(self, *, ended: bool = False) -> Entry:
        if not self.game.won:  # a win keeps the second that its bonus was paid for
            self.game.seconds = self.clock.seconds
        result = result_of(self.game, self.info, time.time()) if ended else None
        return Entry(SavedGame(self.info, self.game.record()), result)

    def _tick(self, seconds: int) -> None:
        self.game.seconds = seconds
        if seconds % _SAVE_CLOCK_EVERY == 0:
            self.save()
