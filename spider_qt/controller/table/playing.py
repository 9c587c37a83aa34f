"""The player's own game on the table: their moves, and the coach's in their place."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from spider_qt.engine import Game, Move
from spider_qt.engine.moves import UNDO
from spider_qt.signals import SignalOf
from spider_qt.solver.finish import finishing_moves
from spider_qt.storage.store import GameStore
from spider_qt.values.advice import Outlook
from spider_qt.values.games import Aid, GameInfo
from spider_qt.values.table.commands import Command
from spider_qt.values.table.messages import Question
from spider_qt.values.table.state import Line, Mode, TableState
from spider_qt.workers.jobs import JobQueue

from .activity import Activity
from .coach import Coach
from .current_game import CurrentGame
from .hindsight import Hindsight
from .rivalry import Rivalry

_PACE_MS = {Mode.SHOWING: 800, Mode.FINISHING: 200}


class Playing(Activity):
    """The only one to change the game, which its coach and its rival only read."""

    asked = SignalOf[Question, Callable[[], object]]()  # and what to do if the player agrees

    def __init__(
        self, store: GameStore, solver: JobQueue, hinter: JobQueue, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.current = current = CurrentGame(store, self)
        self.coach = coach = Coach(current, solver, hinter, self)
        self._rivalry = Rivalry(current, solver, self)
        self._hindsight = Hindsight(current, store, solver, self)
        self._mode = Mode.PLAYING
        self._line: deque[Move] = deque()  # what the coach has still to play
        self._pace = QTimer(self)
        self._pace.timeout.connect(self._play_next)
        current.clock.ticked.connect(lambda: self.changed.emit())
        current.changed.connect(self.changed)
        self._hindsight.changed.connect(self.changed)
        for searching in (coach, self._rivalry):
            searching.changed.connect(self.changed)
            searching.said.connect(self.said)
        coach.hinted.connect(current.count_hint)
        coach.looked_at_hidden_cards.connect(current.note_question)
        self._rivalry.rival_played.connect(current.keep_rivals_game)

        show = partial(coach.ask, partial(self._start, Mode.SHOWING))
        self.on(Move, self._play)
        self.on(Command.UNDO, partial(self._play, UNDO))
        self.on(Command.REDO, lambda: self._play(current.game.next_redo or UNDO))
        self.on(Command.HINT, self._hint)
        self.on(Command.HIDE_HINT, coach.hide_hint)
        self.on(Command.CAN_I_WIN, partial(self._once, Question.ASK_THE_COACH, coach.ask))
        self.on(Command.SHOW_ME_HOW, partial(self._once, Question.LET_THE_COACH_PLAY, show))
        self.on(Command.FINISH, self._finish)
        self.on(Command.DECLINE, coach.decline)
        self.on(Command.TOGGLE_SHOWING, self._toggle_showing)
        self.on(Command.STEP_ON, self._step_on)
        self.on(Command.STOP_SHOWING, self.suspend)

    def state(self) -> TableState:
        current, ending = self.current, self.current.ending
        mode = Mode.ENDED if ending else self._mode if current.info.uid else Mode.LOADING
        if not ending and self.coach.advice.outlook is Outlook.NO_MOVES:
            ending = current.ending_so_far()
        hint = None if ending else self.coach.advice.hint
        return TableState(
            mode,
            current.snapshot,
            current.game.seconds,
            info=current.info,
            advice=self.coach.advice,
            ending=ending and self._hindsight.added_to(self._rivalry.compared(ending)),
            player=current.player,
            others=current.others,
            rival_score=self._rivalry.score(final=ending is not None),
            daily=current.daily(),
            line=Line(hint.plan if hint else ()),
            aside=current.aside.info if current.aside else None,
        )

    def follow(self, state: TableState) -> None:
        """Timers and searches run only as the table's state allows."""
        self.current.run_clock(state.clock_runs)
        self.coach.follow(state)
        self._hindsight.follow(state.ending)
        self._rivalry.follow(state)
        if state.pauses or state.mode not in _PACE_MS:
            self._pace.stop()
        elif not self._pace.isActive():
            self._pace.start(_PACE_MS[state.mode])

    def begin(self, game: Game, info: GameInfo) -> None:
        self._line, self._mode = deque(), Mode.PLAYING
        self.current.begin(game, info)
        self.coach.forget(new_game=True)
        self._rivalry.begin()
        self.changed.emit()

    def suspend(self) -> None:
        """The coach stops playing."""
        if self._line:
            self._start(Mode.PLAYING, ())

    def close(self) -> None:
        self._pace.stop()
        self.coach.close()
        self._hindsight.follow(None)
        self.current.close()

    def _play(self, move: Move, rest: Iterable[Move] = (), *, by_coach: bool = False) -> None:
        if refusal := self.current.play(move, by_coach=by_coach):
            self.suspend()
            self.said.emit(refusal)
        else:
            self.coach.forget()
            self._start(self._mode, rest)

    def _play_next(self) -> None:
        self._play(self._line.popleft(), self._line, by_coach=self._mode is not Mode.FINISHING)

    def _step_on(self) -> None:
        self._mode = Mode.SHOWING_PAUSED
        self._play_next()

    def _hint(self) -> None:
        self.suspend()
        self.coach.hint()

    def _finish(self) -> None:
        game = self.current.game
        self._start(Mode.FINISHING, finishing_moves(game.rules, game.position) or ())

    def _toggle_showing(self) -> None:
        self._start(Mode.SHOWING_PAUSED if self._mode is Mode.SHOWING else Mode.SHOWING, self._line)

    def _start(self, mode: Mode, line: Iterable[Move]) -> None:
        """With no line for the coach to play, the player plays."""
        coached, self._line = self._mode is not Mode.PLAYING, deque(line)
        self._mode = mode if self._line else Mode.PLAYING
        if coached or self._line:
            self.coach.point_out(self._line if self._mode is Mode.SHOWING_PAUSED else ())
        self.changed.emit()

    def _once(self, question: Question, action: Callable[[], object]) -> None:
        """Ask before the coach helps, unless it has already helped that much in this game."""
        if self.current.info.aid >= (
            Aid.ASKED if question is Question.ASK_THE_COACH else Aid.PLAYED
        ):
            action()
        else:
            self.asked.emit(question, action)
