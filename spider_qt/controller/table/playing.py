"""The player's own game on the table: their moves, and the coach's in their place."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from spider_qt.engine import Game, Move, Record
from spider_qt.engine.moves import UNDO
from spider_qt.solver.finish import finishing_moves
from spider_qt.values.advice import Outlook
from spider_qt.values.games import Aid, GameInfo
from spider_qt.values.table.commands import Command
from spider_qt.values.table.state import Mode, Question, TableState

from .activity import Activity, Handlers
from .coach import Coach
from .current_game import CurrentGame
from .rivalry import Rivalry

_PACE_MS = {Mode.SHOWING: 600, Mode.FINISHING: 200}


class Playing(Activity):
    asked = Signal(object, object)  # Question, and what to call if the player agrees
    slept = Signal()

    def __init__(
        self, current: CurrentGame, coach: Coach, rivalry: Rivalry, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._current, self._coach, self._rivalry = current, coach, rivalry
        self._mode = Mode.PLAYING
        self._line: deque[Move] = deque()  # what the coach has still to play
        self._pace = QTimer(self)
        self._pace.timeout.connect(self._play_next)
        current.clock.ticked.connect(self.changed)
        current.clock.slept.connect(self.slept)
        for part in (current, coach, rivalry):
            part.changed.connect(self.changed)
        for searching in (coach, rivalry):
            searching.noticed.connect(self.noticed)

    def state(self) -> TableState:
        current, ending = self._current, self._current.ending
        mode = Mode.ENDED if ending else self._mode if current.info.uid else Mode.LOADING
        if not ending and self._coach.advice.outlook is Outlook.NO_MOVES:
            ending = current.ending_so_far()
        return TableState(
            mode,
            current.snapshot,
            current.game.seconds,
            info=current.info,
            advice=self._coach.advice,
            ending=ending and self._rivalry.compared(ending),
            player=current.player,
            rival_score=self._rivalry.score(final=ending is not None),
            daily=current.daily(),
            aside=current.aside.info if current.aside else None,
        )

    def handlers(self) -> Handlers:
        game, coach = self._current.game, self._coach
        show = partial(coach.ask, partial(self._start, Mode.SHOWING))
        return {
            Command.MOVE: self._play,
            Command.UNDO: partial(self._play, UNDO),
            Command.REDO: lambda: self._play(game.next_redo or UNDO),
            Command.HINT: self._hint,
            Command.CAN_I_WIN: partial(self._once, Question.ASK_THE_COACH, Aid.ASKED, coach.ask),
            Command.SHOW_ME_HOW: partial(self._once, Question.LET_THE_COACH_PLAY, Aid.PLAYED, show),
            Command.FINISH: self._finish,
            Command.DECLINE: coach.decline,
            Command.TOGGLE_SHOWING: self._toggle_showing,
            Command.STOP_SHOWING: self.suspend,
        }

    def follow(self, state: TableState) -> None:
        """Timers and searches run only as the table's state allows."""
        self._current.run_clock(state.clock_runs)
        self._coach.follow(state)
        self._rivalry.follow(state)
        if state.pauses or state.mode not in _PACE_MS:
            self._pace.stop()
        elif not self._pace.isActive():
            self._pace.start(_PACE_MS[state.mode])

    def begin(self, game: Game, info: GameInfo) -> None:
        self._line, self._mode = deque(), Mode.PLAYING
        self._current.begin(game, info)
        self._coach.forget(new_game=True)
        self._rivalry.begin()
        self.changed.emit()

    def note_watched(self, record: Record) -> None:
        if record.moves:
            self._current.note_watched(record.deal)

    def suspend(self) -> None:
        """The coach stops playing."""
        if self._line:
            self._start(Mode.PLAYING, ())

    def close(self) -> None:
        self._pace.stop()
        self._coach.close()
        self._current.close()

    def _play(self, move: Move, rest: Iterable[Move] = (), *, by_coach: bool = False) -> None:
        if refusal := self._current.play(move, by_coach=by_coach):
            self.suspend()
            self.refused.emit(refusal)
        else:
            self._coach.forget()
            self._start(self._mode, rest)

    def _play_next(self) -> None:
        self._play(self._line.popleft(), self._line, by_coach=self._mode is Mode.SHOWING)

    def _hint(self) -> None:
        self.suspend()
        self._coach.hint()

    def _finish(self) -> None:
        game = self._current.game
        self._start(Mode.FINISHING, finishing_moves(game.rules, game.position) or ())

    def _toggle_showing(self) -> None:
        self._start(Mode.SHOWING_PAUSED if self._mode is Mode.SHOWING else Mode.SHOWING, self._line)

    def _start(self, mode: Mode, line: Iterable[Move]) -> None:
        """With no line for the coach to play, the player plays."""
        self._line = deque(line)
        self._mode = mode if self._line else Mode.PLAYING
        self.changed.emit()

    def _once(self, question: Question, aid: Aid, action: Callable[[], object]) -> None:
        """Say what the aid costs, unless the game has paid that already."""
        if self._current.info.aid >= aid:
            action()
        else:
            self.asked.emit(question, action)
