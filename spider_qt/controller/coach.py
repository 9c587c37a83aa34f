"""Advice on the game in progress: hints, its outlook, verdicts, and playing it to the end."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from spider_qt.engine import Move
from spider_qt.solver.finish import finishing_moves
from spider_qt.values.advice import Hint, Solution, Verdict
from spider_qt.values.coaching import Autoplay, Prospects
from spider_qt.values.games import Pause, Snapshot

from .play import PlayController
from .solver_process import Job, SolverProcess

if TYPE_CHECKING:
    from spider_qt.solver.hints.adviser import Adviser

_SEARCH_SECONDS = 10.0
_PACE_MS = {Autoplay.SHOWING: 600, Autoplay.FINISHING: 200}
# The outlook is worked out after the move's first frame, not before it.
_LOOK_DELAY_MS = 30


class CoachController(QObject):
    hinted = Signal(object, int, int)  # a Hint or None, its number, and how many there are
    looked = Signal(object)  # Prospects
    searching = Signal(bool)  # whether the player asked, or only the light
    judged = Signal(object, bool)  # Verdict, and the same
    autoplay_changed = Signal(object)  # Autoplay

    def __init__(self, play: PlayController, solver: SolverProcess, parent: QObject) -> None:
        super().__init__(parent)
        self._play = play
        self._solver = solver
        self._adviser: Adviser | None = None
        self._hints: tuple[Hint, ...] | None = None
        self._next_hint = 0
        self._light = False
        self._job: Job | None = None
        self._line: deque[Move] = deque()
        self._own_move = False
        self.autoplay = Autoplay.OFF
        self._pace = QTimer(self)
        self._pace.timeout.connect(self._play_next)
        self._look = QTimer(self, singleShot=True, interval=_LOOK_DELAY_MS)
        self._look.timeout.connect(self._look_ahead)
        play.changed.connect(self._moved)
        play.paused.connect(self._paused)

    def hint(self) -> None:
        """The best hint, or when asked again, the next alternative."""
        if self._play.pauses or self._play.game.won:
            return
        if self._hints is None:
            from spider_qt.solver.hints.adviser import Adviser  # not needed for the first frame

            self._adviser = self._adviser or Adviser()
            self._hints = self._adviser.hints(self._play.game)
        if not self._hints:
            self.hinted.emit(None, 0, 0)
            return
        index = self._next_hint % len(self._hints)
        self._next_hint += 1
        self._play.count_hint()
        self.hinted.emit(self._hints[index], index + 1, len(self._hints))

    def keep_light(self, on: bool) -> None:
        """With the light on, every position is put to the solver."""
        if on != self._light:
            self._light = on
            self._cancel_search()
            self._look.start()

    def can_i_win(self) -> None:
        self._search(lambda _solution: None, asked=True)

    def show_me_how(self) -> None:
        self._search(lambda solution: self._start(Autoplay.SHOWING, solution.moves), asked=True)

    def finish(self) -> None:
        game = self._play.game
        self._start(Autoplay.FINISHING, finishing_moves(game.rules, game.position) or ())

    def toggle_showing(self) -> None:
        if self.autoplay in (Autoplay.SHOWING, Autoplay.WAITING):
            self._set(Autoplay.WAITING if self.autoplay is Autoplay.SHOWING else Autoplay.SHOWING)

    def stop_showing(self) -> None:
        if self.autoplay is not Autoplay.OFF:
            self.stop()

    def stop(self) -> None:
        """End any autoplay, and look at the position anew."""
        self._line.clear()
        self._set(Autoplay.OFF)
        self._look.start()

    def close(self) -> None:
        self._pace.stop()
        self._look.stop()
        self._cancel_search()

    def _moved(self, snapshot: Snapshot) -> None:
        self._cancel_search()
        self._hints, self._next_hint = None, 0
        if snapshot.step is None:
            self._adviser = None
        if not (self._own_move and self._line):
            self.stop()  # the line is played out, or the player has taken over

    def _paused(self, pauses: frozenset[Pause]) -> None:
        if Pause.REPLAY in pauses:
            self._cancel_search()
            self.stop()
        self._set(self.autoplay)

    def _look_ahead(self) -> None:
        from spider_qt.solver.outlook import outlook  # not needed for the first frame

        game = self._play.game
        if game.won or self.autoplay is not Autoplay.OFF or Pause.REPLAY in self._play.pauses:
            return
        can_finish = finishing_moves(game.rules, game.position) is not None
        self.looked.emit(Prospects(outlook(game.rules, game.position), can_finish))
        if self._light and self._job is None:
            self._search(lambda _solution: None, asked=False)

    def _search(self, then: Callable[[Solution], None], *, asked: bool) -> None:
        def answered(solution: Solution) -> None:
            self._job = None
            self._play.note_question()
            self.judged.emit(solution.verdict, asked)
            if solution.verdict is Verdict.SOLVED:
                then(solution)

        game = self._play.game
        if not game.won:
            self._cancel_search()
            self.searching.emit(asked)
            self._job = self._solver.solve(game.rules, game.position, _SEARCH_SECONDS, answered)

    def _cancel_search(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None

    def _start(self, autoplay: Autoplay, line: Iterable[Move]) -> None:
        self._line = deque(line)
        if self._line:
            self._set(autoplay)

    def _set(self, autoplay: Autoplay) -> None:
        if autoplay in _PACE_MS and not self._play.pauses:
            self._pace.start(_PACE_MS[autoplay])
        else:
            self._pace.stop()
        if autoplay is not self.autoplay:
            self.autoplay = autoplay
            self.autoplay_changed.emit(autoplay)

    def _play_next(self) -> None:
        self._own_move = True
        try:
            self._play.play(self._line.popleft(), by_solver=self.autoplay is Autoplay.SHOWING)
        finally:
            self._own_move = False
