"""Chooses the number of the next deal, without ever making the player wait."""

import random
from functools import partial

from PySide6.QtCore import QObject, QTimer

from spider_qt.engine import Deal
from spider_qt.engine.deals import LAST_DEAL
from spider_qt.engine.rules import Rules
from spider_qt.solver.deals.numbers import proven_deals
from spider_qt.solver.tasks import find_deal
from spider_qt.storage.store import GameStore
from spider_qt.workers.jobs import JobQueue, Urgency

# The search starts once the new game's cards have landed.
_PROOF_DELAY_MS = 1000


class Dealer(QObject):
    def __init__(self, store: GameStore, solver: JobQueue, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self._solver = solver
        self._ready = store.proven_deals()
        self._wanted: list[tuple[str, int]] = []
        self._proving: set[tuple[str, int]] = set()
        self._last = 0
        self._timer = QTimer(self, singleShot=True, interval=_PROOF_DELAY_MS)
        self._timer.timeout.connect(self._start_proofs)

    def next_deal(self, rules: str, suits: int, *, winnable: bool) -> Deal:
        if not winnable:
            return Deal(random.randint(1, LAST_DEAL), suits)
        number = self._ready.pop((rules, suits), None)
        if number:
            self._store.keep_proven_deals(self._ready)
        self._last = number or self._shipped(rules, suits)
        self.prepare(rules, suits)
        return Deal(self._last, suits)

    def prepare(self, rules: str, suits: int) -> None:
        """See to it that a winnable deal of this kind is waiting."""
        if (rules, suits) not in self._ready:
            self._wanted.append((rules, suits))
            self._timer.start()

    def close(self) -> None:
        self._timer.stop()

    def _shipped(self, rules: str, suits: int) -> int:
        numbers = [number for number in proven_deals(rules, suits) if number != self._last]
        random.shuffle(numbers)
        # One that was played before would be practice.
        return next(
            (n for n in numbers if not self._store.has_played(n)),
            numbers[0] if numbers else random.randint(1, LAST_DEAL),
        )

    def _start_proofs(self) -> None:
        while self._wanted:
            self._prove(self._wanted.pop())

    def _prove(self, kind: tuple[str, int]) -> None:
        def keep(number: int) -> None:
            self._proving.discard(kind)
            self._ready[kind] = number
            self._store.keep_proven_deals(self._ready)

        if kind not in self._proving and kind not in self._ready:
            self._proving.add(kind)
            task = partial(find_deal, Rules.named(kind[0]), kind[1])
            self._solver.run(task, keep, Urgency.BACKGROUND, partial(self._proving.discard, kind))
