"""The player's preferred game, its rival, and its next deal, which is found in advance."""

import random
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, QTimer

from spider_qt.engine import Game, RecordError
from spider_qt.engine.deals import LAST_DEAL
from spider_qt.engine.rules import Rules
from spider_qt.solver.deals.numbers import listed_daily_deal, proven_deals
from spider_qt.solver.tasks import daily_deal, find_deal
from spider_qt.storage.store import GameStore
from spider_qt.values.counting import Progress, Seen
from spider_qt.values.duels import CoachLevel, Grade, Rival, RivalKind
from spider_qt.values.players import Player
from spider_qt.values.table.launch import GameChoice
from spider_qt.workers.jobs import Job, JobQueue, Urgency

from .settings import SettingsController

_PROOF_DELAY_MS = 1000  # the search starts once the new game's cards have landed
_EASY_GAMES = 5  # for a newcomer

_Kind = tuple[str, int, Grade | None]


class Dealer(QObject):
    def __init__(self, store: GameStore, settings: SettingsController, solver: JobQueue) -> None:
        super().__init__(settings)
        self._store, self._settings, self._solver = store, settings, solver
        self._ready = store.ready_deals()
        self._proving: set[_Kind] = set()
        self._last = 0
        self._dailies: dict[tuple[date, Rules, int], int] = {}  # found beyond the list's end
        self._seeking: Job | None = None
        self._timer = QTimer(self, singleShot=True, interval=_PROOF_DELAY_MS)
        self._timer.timeout.connect(self._prove)

    def preferred(self) -> GameChoice:
        settings = self._settings.current
        grade = Grade(settings.grade) if settings.grade else None
        chosen = grade or not settings.winnable or self._store.player.chose_game
        if not chosen and self._store.count_results(_EASY_GAMES) < _EASY_GAMES:
            grade = Grade.EASY
        return GameChoice(settings.rules, settings.suits, grade, settings.winnable)

    def prefer(self, choice: GameChoice) -> None:
        rules, suits, grade, winnable, *_once = choice
        self._settings.change(rules=rules, suits=suits, grade=str(grade or ""), winnable=winnable)
        if isinstance(choice.rival, CoachLevel):
            self._settings.change(coach_level=str(choice.rival))
        if not self._store.player.chose_game:
            self._store.keep_player(self._store.player._replace(chose_game=True))

    def other_players(self) -> list[Player]:
        return [player for player in self._store.players() if player != self._store.player]

    def rival(self, choice: GameChoice) -> Rival | None:
        """Another player competes with their best game on the deal."""
        if not isinstance(choice.rival, int):
            return Rival(RivalKind.COACH, choice.rival, None) if choice.rival else None
        games = {}
        for record in self._store.rival_games(choice.rival, *choice[:2], choice.deal):
            with suppress(RecordError):  # a stored game that was tampered with
                games[record] = Progress.of(Game.from_record(record))
        best = max(games, key=games.__getitem__, default=None)
        names = {player.id: player.name for player in self._store.players()}
        return Rival(RivalKind.PLAYER, names[choice.rival], best, choice.rival) if best else None

    def next_deal(self, choice: GameChoice) -> tuple[int, Grade | None]:
        """A number, and its grade if that is known."""
        kind, number = (choice.rules, choice.suits, choice.grade), None
        if choice.grade or choice.winnable:
            number = self._ready.pop(kind, None)
            if number:
                self._store.keep_ready_deals(self._ready)
            number = self._last = number or self._shipped(kind)
            self.prepare()
        return (number, choice.grade) if number else (random.randint(1, LAST_DEAL), None)

    def daily(self, day: date) -> int | None:
        """That day's deal in the preferred kind of game, unless it has yet to be sought."""
        wanted = self._wanted_on(day)
        return listed_daily_deal(*wanted) or self._dailies.get(wanted)

    def seek_daily(
        self, day: date, then: Callable[[], object], otherwise: Callable[[], object]
    ) -> None:
        """Only the latest request is answered."""
        wanted = self._wanted_on(day)

        def keep(number: int) -> None:
            self._dailies[wanted] = number
            then()

        self._solver.cancel(self._seeking)
        self._seeking = self._solver.run(partial(daily_deal, *wanted), keep, Urgency.NOW, otherwise)

    def prepare(self) -> None:
        """See to it that a deal of the preferred kind is waiting."""
        self._timer.start()

    def close(self) -> None:
        self._timer.stop()

    def _wanted_on(self, day: date) -> tuple[date, Rules, int]:
        settings = self._settings.current
        return day, Rules.named(settings.rules), settings.suits

    def _shipped(self, kind: _Kind) -> int:
        """0 if there is none of that kind."""
        numbers = [number for number in proven_deals(*kind) if number != self._last] or [0]
        random.shuffle(numbers)
        return next((n for n in numbers if self._store.seen(n) == Seen()), numbers[0])

    def _prove(self) -> None:
        rules, suits, grade, winnable, *_once = self.preferred()
        kind = rules, suits, grade

        def keep(number: int) -> None:
            self._proving.discard(kind)
            self._ready[kind] = number
            self._store.keep_ready_deals(self._ready)

        if (grade or winnable) and kind not in self._proving and kind not in self._ready:
            self._proving.add(kind)
            task = partial(find_deal, Rules.named(rules), suits, grade)
            self._solver.run(task, keep, Urgency.BACKGROUND, partial(self._proving.discard, kind))
