"""The player's preferred game, its rival, and its next deal, for which nobody waits."""

import random
from functools import partial

from PySide6.QtCore import QObject, QTimer

from spider_qt.engine.deals import LAST_DEAL
from spider_qt.engine.rules import Rules
from spider_qt.solver.deals.numbers import proven_deals
from spider_qt.solver.tasks import find_deal
from spider_qt.storage.store import GameStore
from spider_qt.values.duels import Grade, Rival, RivalKind
from spider_qt.values.settings import Settings
from spider_qt.values.table.launch import GameChoice
from spider_qt.workers.jobs import JobQueue, Urgency

from .settings import SettingsController

_PROOF_DELAY_MS = 1000  # the search starts once the new game's cards have landed
_EASY_GAMES = 5  # for a newcomer

_Kind = tuple[str, int, Grade | None]


def _choice_in(settings: Settings) -> GameChoice:
    grade = Grade(settings.grade) if settings.grade else None
    return GameChoice(settings.rules, settings.suits, grade, settings.winnable)


class Dealer(QObject):
    def __init__(self, store: GameStore, settings: SettingsController, solver: JobQueue) -> None:
        super().__init__(settings)
        self._store, self._settings, self._solver = store, settings, solver
        self._ready = store.ready_deals()
        self._proving: set[_Kind] = set()
        self._last = 0
        self._timer = QTimer(self, singleShot=True, interval=_PROOF_DELAY_MS)
        self._timer.timeout.connect(self._prove)

    def preferred(self) -> GameChoice:
        """The settings hold the current player's choice, and the store keeps each player's."""
        choice = _choice_in(self._settings.current)
        chosen = choice.grade or not choice.winnable or self._store.player.rules
        if not chosen and self._store.count_results(_EASY_GAMES) < _EASY_GAMES:
            return choice._replace(grade=Grade.EASY)
        return choice

    def prefer(self, choice: GameChoice) -> None:
        rules, suits, grade, winnable, *_once = choice
        self._settings.change(rules=rules, suits=suits, grade=str(grade or ""), winnable=winnable)
        self._store.keep_preference(rules, suits, grade, winnable)

    def switch_player(self, number: int) -> None:
        if number == self._store.player.id:
            return
        choice, usual = _choice_in(self._settings.current), _choice_in(Settings())
        if self._store.player.rules or choice != usual:
            self.prefer(choice)  # flags change only the settings
        self._store.switch_player(number)
        player = self._store.player
        self._settings.change(
            rules=player.rules or usual.rules,
            suits=player.suits or usual.suits,
            grade=str(player.grade or ""),
            winnable=player.winnable is not False,
        )

    def rival(self, choice: GameChoice) -> Rival | None:
        if not isinstance(choice.rival, int):
            return Rival(RivalKind.COACH, choice.rival, None) if choice.rival else None
        result = self._store.rival_game(choice.rival, choice.rules, choice.suits, choice.deal)
        record = result and self._store.record(result.uid)
        names = {player.id: player.name for player in self._store.players()}
        return Rival(RivalKind.PLAYER, names[choice.rival], record) if record else None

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

    def prepare(self) -> None:
        """See to it that a deal of the preferred kind is waiting."""
        self._timer.start()

    def close(self) -> None:
        self._timer.stop()

    def _shipped(self, kind: _Kind) -> int:
        """0 if there is none of that kind."""
        numbers = [number for number in proven_deals(*kind) if number != self._last] or [0]
        random.shuffle(numbers)
        # One that was played before would be practice.
        return next((n for n in numbers if not self._store.has_played(n)), numbers[0])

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
