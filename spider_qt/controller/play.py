"""The game in progress. Nothing else changes it."""

import os
import time
from dataclasses import replace
from datetime import date

from PySide6.QtCore import QObject, Signal

from spider_qt.engine import Deal, Game, Move
from spider_qt.engine.game import Step
from spider_qt.engine.moves import UNDO
from spider_qt.engine.refusals import Reason, Refusal
from spider_qt.storage.database import Entry
from spider_qt.storage.store import GameStore
from spider_qt.values.games import Aid, GameInfo, Pause, Result, SavedGame, Snapshot

from .clock import Clock

_SAVE_CLOCK_EVERY = 5  # seconds


class PlayController(QObject):
    changed = Signal(object)  # Snapshot
    refused = Signal(object)  # Refusal
    ticked = Signal(int)  # seconds played
    paused = Signal(object)  # frozenset[Pause], empty when play goes on
    won = Signal(object, object)  # Result, and the score sheet

    game: Game
    info: GameInfo

    def __init__(self, store: GameStore, parent: QObject) -> None:
        """There is no game until `resume` succeeds or one is dealt."""
        super().__init__(parent)
        self._store = store
        self._seated = False
        self.pauses: frozenset[Pause] = frozenset()
        self._clock = Clock(self)
        self._clock.ticked.connect(self._tick)
        self._clock.slept.connect(lambda: self.hold(Pause.PLAYER, True))

    @property
    def in_progress(self) -> bool:
        """Whether leaving this game would lose it."""
        return self._seated and self.game.steps > 0 and not self.game.won

    def snapshot(self, step: Step | None = None) -> Snapshot:
        return Snapshot.of(self.game, step, self.info)

    def resume(self) -> bool:
        saved = self._store.game_in_progress()
        if saved:
            self._seat(Game.from_record(saved.record), saved.info)
        return saved is not None

    def deal(self, rules: str, deal: Deal, daily: date | None = None) -> None:
        self._seat(Game(rules, deal.suits, deal.number), GameInfo(_new_uid(), daily=daily))

    def restart(self) -> None:
        # An untouched deal stays the same game, so that restarting cannot wash off the coach's aid.
        if self.game.steps:
            self.deal(self.game.rules.name, self.game.deal, self.info.daily)

    def take_over(self, game: Game) -> None:
        """Go on with a game from a record or a review. That is practice."""
        began = time.time() if game.steps else None
        self._seat(game, GameInfo(_new_uid(), began, practice=True))

    def play(self, move: Move, *, by_solver: bool = False) -> None:
        if self.pauses:
            return
        if refusal := self.game.refusal(move):
            self.refused.emit(refusal)
            return
        first = self.info.began is None
        if first:
            practice = self.info.practice or self._store.has_played(self.game.deal.number)
            self.info = replace(self.info, began=time.time(), practice=practice)
        if by_solver:
            self.info = replace(self.info, aid=Aid.PLAYED)
        self.game.seconds = self._clock.seconds
        self._publish(self.game.play(move))
        if first:
            self._store.back_up()

    def undo(self) -> None:
        self.play(UNDO)

    def redo(self) -> None:
        if move := self.game.next_redo:
            self.play(move)
        else:
            self.refused.emit(Refusal(Reason.NOTHING_TO_REDO))

    def count_hint(self) -> None:
        self.info = replace(self.info, hints=self.info.hints + 1)
        self.save()

    def note_question(self) -> None:
        """The solver has told the player something that only the hidden cards know."""
        if self.info.aid is Aid.NONE:
            self.info = replace(self.info, aid=Aid.ASKED)
            self.save()

    def hold(self, pause: Pause, held: bool) -> None:
        """The game stands still for as long as anything holds it."""
        pauses = self.pauses | {pause} if held else self.pauses - {pause}
        if pauses != self.pauses:
            self.pauses = pauses
            self._run_clock()
            self.save()
            self.paused.emit(pauses)

    def save(self) -> None:
        """Store the game with its clock. A won game was stored as it ended, and stays so."""
        if self._seated and not self.game.won:
            self._store.save(self._entry(ended=False))
        else:
            self._store.save()

    def close(self) -> None:
        self._clock.run(False)
        self.save()

    def _seat(self, game: Game, info: GameInfo) -> None:
        lost = [self._entry(ended=True)] if self.in_progress else []
        self.game, self.info, self._seated = game, info, True
        self._clock.set(game.seconds)
        self._publish(None, *lost)
        self.hold(Pause.PLAYER, False)

    def _publish(self, step: Step | None, *lost: Entry) -> None:
        entry = self._entry(ended=self.game.won)
        self._store.save(*lost, entry)
        self._run_clock()
        self.changed.emit(self.snapshot(step))
        if entry.result:
            self.won.emit(entry.result, self.game.score_sheet)
        if lost or entry.result:
            self._store.back_up()

    def _entry(self, *, ended: bool) -> Entry:
        if not self.game.won:  # a win keeps the second that its bonus was paid for
            self.game.seconds = self._clock.seconds
        saved = SavedGame(self.info, self.game.record())
        return Entry(saved, _result(self.game, self.info) if ended else None)

    def _run_clock(self) -> None:
        self._clock.run(self.in_progress and not self.pauses)

    def _tick(self, seconds: int) -> None:
        self.game.seconds = seconds
        self.ticked.emit(seconds)
        if seconds % _SAVE_CLOCK_EVERY == 0:
            self.save()


def _new_uid() -> str:
    return os.urandom(12).hex()


def _result(game: Game, info: GameInfo) -> Result:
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
    )
