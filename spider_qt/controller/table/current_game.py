"""The game in progress, with its clock. Nothing else changes or saves it."""

import logging
import os
import time
from dataclasses import replace
from datetime import date

from PySide6.QtCore import QObject, Signal

from spider_qt.engine import Game, Move, Record
from spider_qt.engine.formats.contents import MAX_STEPS
from spider_qt.engine.refusals import Reason, Refusal
from spider_qt.storage.store import Entry, GameStore
from spider_qt.values.games import Aid, GameInfo, Result, SavedGame, Snapshot, daily_number
from spider_qt.values.statistics import daily_streak
from spider_qt.values.table.endings import Ending
from spider_qt.values.table.state import Daily

from .clock import Clock

_SAVE_CLOCK_EVERY = 5  # seconds
_log = logging.getLogger(__name__)


def new_uid() -> str:
    return os.urandom(12).hex()


class CurrentGame(QObject):
    changed = Signal()  # for a reason other than a step

    def __init__(self, store: GameStore, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self.game, self.info = Game(), GameInfo("")  # until `begin`, and never saved
        self.snapshot = Snapshot.of(self.game)
        self.ending: Ending | None = None
        # Of deals that were seen but not played, by player and number.
        self._marks: dict[tuple[int, int], GameInfo] = {}
        self._unbooked: tuple[tuple[Snapshot, GameInfo], Ending] | None = None
        self.player = ""
        self._dailies_won: frozenset[date] | None = None  # None for a player without any game
        self.clock = Clock(self)
        self.clock.ticked.connect(self._tick)

    @property
    def in_progress(self) -> bool:
        """Whether leaving this game would lose it."""
        return self.game.steps > 0 and not self.ending

    def begin(self, game: Game, info: GameInfo) -> None:
        lost = [self._entry(ended=True)] if self.in_progress else []
        self._keep_marks()
        marks = self._marks.pop((self._store.player.id, game.deal.number), info)
        self.game, self.ending = game, None
        self.info = replace(
            info,
            practice=info.practice or marks.practice,
            hints=marks.hints,
            aid=max(info.aid, marks.aid),
        )
        self.snapshot = Snapshot.of(game)
        self.clock.set(game.seconds)
        _log.debug("begun: %s, %s, after %d steps", game.rules, game.deal, game.steps)
        self._store.save(*lost, self._entry())  # one transaction
        self._read_player()
        if lost:
            self._store.back_up()

    def put_away(self) -> None:
        """Save the game and forget it, for another player to sit down."""
        self.close()
        self._keep_marks()
        self.game, self.info, self.ending = Game(), GameInfo(""), None

    def refresh(self) -> None:
        """The player has been renamed, or their history reset or restored."""
        self._read_player()
        self.changed.emit()

    def daily(self) -> Daily:
        today, won = date.today(), self._dailies_won
        if won is None:  # the first start stays simple
            return Daily()
        on_the_table = self.game.deal.number == daily_number(today)
        return Daily(today not in won and not on_the_table, daily_streak(won, today))

    def play(self, move: Move, *, by_coach: bool = False) -> Refusal | None:
        if self.game.steps >= MAX_STEPS:  # one more, and its record could not be read
            return Refusal(Reason.TOO_MANY_STEPS)
        if refusal := self.game.refusal(move):
            return refusal
        first = self.info.began is None
        if first:
            practice = self.info.practice or self._store.has_played(self.game.deal.number)
            self.info = replace(self.info, began=time.time(), practice=practice)
        if by_coach:
            self.info = replace(self.info, aid=Aid.PLAYED)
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
        if not self._unbooked or self._unbooked[0] != moment:
            self._unbooked = moment, Ending(self._result(), self.game.score_sheet)
        return self._unbooked[1]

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
        if deal != self.game.deal.number or self.ending:
            key = self._store.player.id, deal
            self._marks[key] = replace(self._marks.get(key, GameInfo("")), practice=True)
        elif not self.game.steps:
            self.info = replace(self.info, practice=True)
            self.save()
        elif not self.info.practice:  # to make it practice now would hide a loss
            self.note_question()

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

    def _keep_marks(self) -> None:
        """What the player has learnt about a deal is not washed off by dealing it again."""
        if self.info.uid and not self.game.steps:
            self._marks[self._store.player.id, self.game.deal.number] = self.info

    def _read_player(self) -> None:
        self.player = self._store.player.name
        self._dailies_won = self._store.dailies_won() if self._store.count_results(1) else None

    def _entry(self, *, ended: bool = False) -> Entry:
        if not self.game.won:  # a win keeps the second that its bonus was paid for
            self.game.seconds = self.clock.seconds
        return Entry(SavedGame(self.info, self.game.record()), self._result() if ended else None)

    def _tick(self, seconds: int) -> None:
        self.game.seconds = seconds
        if seconds % _SAVE_CLOCK_EVERY == 0:
            self.save()

    def _result(self) -> Result:
        game, info = self.game, self.info
        return Result(
            uid=info.uid,
            rules=game.rules.name,
            suits=game.deal.suits,
            deal=game.deal.number,
            seconds=game.seconds,
            practice=info.practice,
            hints=info.hints,
            aid=info.aid,
            daily=info.daily.isoformat() if info.daily else None,
            ended=time.time(),
            day=date.today().isoformat(),
            won=game.won and info.aid is not Aid.PLAYED,
            score=game.score,
            steps=game.steps,
            joker_used=game.joker_used,
            grade=info.grade,
        )
