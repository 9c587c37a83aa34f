"""What the player's game is measured against: its rival, and the par of its deal."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from spider_qt.engine import Move, Record, RecordError
from spider_qt.signals import SignalOf
from spider_qt.solver import tasks
from spider_qt.values.counting import lead
from spider_qt.values.duels import CoachLevel
from spider_qt.values.notices import Event, Notice
from spider_qt.values.table.endings import DuelResult, Ending, ScoreTrace
from spider_qt.values.table.messages import Message
from spider_qt.values.table.state import TableState
from spider_qt.workers.jobs import Job, JobQueue, Urgency

from . import loading
from .current_game import CurrentGame

_TRY_AGAIN_MS = 20_000


class Rivalry(QObject):
    changed = Signal()
    said = SignalOf[Message]()
    rival_played = SignalOf[Record]()

    def __init__(self, current: CurrentGame, solver: JobQueue, parent: QObject) -> None:
        super().__init__(parent)
        self._current, self._solver = current, solver
        self._jobs: list[Job] = []
        self._mine: ScoreTrace | None = None
        self._theirs: ScoreTrace | None = None
        self._par: tuple[Move, ...] | None = None
        self._ended_after = 0  # steps; undo can lead out of a dead end, and into another
        self._told = False
        self._again = QTimer(self, singleShot=True, interval=_TRY_AGAIN_MS)
        self._again.timeout.connect(self._fetch_rival)

    def begin(self) -> None:
        self._solver.cancel(*self._jobs)
        self._jobs, self._ended_after, self._told = [], 0, False
        self._mine = self._theirs = self._par = None
        self._fetch_rival()

    def follow(self, state: TableState) -> None:
        game = self._current.game
        if not state.ending or game.steps == self._ended_after:
            return
        if not self._ended_after:
            task = partial(tasks.par, game.rules, game.deal)
            self._jobs.append(self._solver.run(task, self._found_par, Urgency.SOON, self._no_par))
        if self._again.isActive():
            self._fetch_rival()
        self._ended_after, self._mine = game.steps, None
        if self._current.info.rival:
            self._trace(game.record(), self._traced_own)

    def score(self, *, final: bool) -> int | None:
        """The rival's last, or the one at the second that the player has reached."""
        game = self._current.game
        if not self._theirs:
            return None
        if final:
            return self._theirs.scores[-1]
        return self._theirs.score_at(game.seconds) if game.steps else self._theirs.scores[0]

    def compared(self, ending: Ending) -> Ending:
        rival, mine, theirs = self._current.info.rival, self._mine, self._theirs
        if rival and mine and theirs:
            verdict = lead(mine.progress, theirs.progress, own=ending.result.own)
            ending = ending._replace(duel=DuelResult(rival, mine, theirs, verdict))
        return ending._replace(par=self._par)

    def _fetch_rival(self) -> None:
        self._again.stop()
        game, rival = self._current.game, self._current.info.rival
        if rival and rival.record:
            self._trace(rival.record, self._traced_rival)
        elif rival and rival.name in list(CoachLevel):
            task = partial(tasks.coach_game, game.rules, game.deal, CoachLevel(rival.name))
            self._jobs.append(self._solver.run(task, self._coach_played, on_failure=self._no_rival))

    def _no_rival(self) -> None:
        self._again.start()
        if not self._told:
            self._told = True
            self.said.emit(Notice(Event.RIVAL_FAILED))

    def _no_par(self) -> None:
        self._found_par(())
        self.said.emit(Notice(Event.SEARCH_FAILED))

    def _trace(self, record: Record, then: Callable[[ScoreTrace], None]) -> None:
        if len(record.moves) > loading.STEPS_AT_ONCE:
            task = partial(ScoreTrace.of, record)
            self._jobs.append(self._solver.run(task, then, on_failure=self._no_rival))
        else:
            with suppress(RecordError):  # a stored game that was tampered with is no rival
                then(ScoreTrace.of(record))

    def _coach_played(self, record: Record) -> None:
        self.rival_played.emit(record)
        self._trace(record, self._traced_rival)

    def _traced_rival(self, trace: ScoreTrace) -> None:
        self._theirs = trace
        self.changed.emit()

    def _traced_own(self, trace: ScoreTrace) -> None:
        self._mine = trace
        self.changed.emit()

    def _found_par(self, moves: tuple[Move, ...]) -> None:
        self._par = moves
        self.changed.emit()
