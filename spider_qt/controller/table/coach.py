"""Advice on the game in progress: hints, its outlook, and whether it can still be won."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from spider_qt.engine import Move, Position
from spider_qt.engine.moves import UNDO
from spider_qt.signals import SignalOf
from spider_qt.solver import tasks
from spider_qt.solver.finish import finishing_moves
from spider_qt.values.advice import Hint, Outlook, Solution, Verdict
from spider_qt.values.games import Snapshot
from spider_qt.values.notices import Event, Notice
from spider_qt.values.reviews import LiveChance
from spider_qt.values.settings import Settings
from spider_qt.values.table.commands import Command, enabled_commands
from spider_qt.values.table.messages import Message
from spider_qt.values.table.state import Advice, TableState
from spider_qt.workers.jobs import Job, JobQueue

from .current_game import CurrentGame

# The outlook is worked out after the move's first frame, not before it.
_LOOK_DELAY_MS = 30


class Coach(QObject):
    changed = Signal()
    said = SignalOf[Message]()
    hinted = Signal()
    looked_at_hidden_cards = Signal()

    def __init__(
        self, current: CurrentGame, solver: JobQueue, hinter: JobQueue, parent: QObject
    ) -> None:
        """Hints have a queue of their own, so that they wait for no long search."""
        super().__init__(parent)
        self._current, self._solver, self._hinter = current, solver, hinter
        self.advice = Advice()
        self._planned: Mapping[Position, tuple[Move, ...]] = {}
        self._hint_asked_at: Snapshot | None = None
        self._hints: tuple[Hint, ...] | None = None
        self._hints_given = 0
        self._declined: tuple[Outlook, bool] | None = None
        self._light = self._shows_chance = self._allowed = False
        self._job: Job | None = None
        self._chance_job: Job | None = None
        self._live: LiveChance | None = None  # the last, while the same cards are in view
        self._look = QTimer(self, singleShot=True, interval=_LOOK_DELAY_MS)
        self._look.timeout.connect(self._look_ahead)

    def configure(self, settings: Settings) -> None:
        """With the light on, every position is put to the solver."""
        if (settings.win_light, settings.show_chance) != (self._light, self._shows_chance):
            self._light, self._shows_chance = settings.win_light, settings.show_chance
            self.advice = self.advice._replace(chance=None)
            self._start_over()

    def follow(self, state: TableState) -> None:
        if (allowed := Command.CAN_I_WIN in enabled_commands(state)) != self._allowed:
            self._allowed = allowed
            self._start_over()

    def forget(self, *, new_game: bool = False) -> None:
        """The position has changed. An offer stays until the next look, lest it flicker."""
        hint = None if new_game else self._next_of_plan()
        self.advice = self.advice._replace(verdict=None, hint=hint, no_hint=False)
        self._hints, self._hints_given = None, 0
        if new_game or self.advice.outlook is Outlook.NO_MOVES:
            self.advice = Advice()
        game = self._current.game
        if new_game or game.history[-1].shows_card or game.moves[-1:] == (UNDO,):
            self._live = None
        if new_game:
            self._planned, self._declined = {}, None
        self._start_over()

    def hint(self) -> None:
        """The best hint, or when asked again, the next alternative."""
        game, snapshot = self._current.game, self._current.snapshot

        def found(answer: tasks.HintAnswer) -> None:
            if self._hint_asked_at is snapshot:
                self._hints, self._planned = answer
                self.hint()

        if self._hints and self.advice.outlook is Outlook.OPEN:
            index = self._hints_given % len(self._hints)
            self._hints_given += 1
            self.hinted.emit()
            self._advise(self.advice._replace(hint=self._hints[index]))
        elif self._hints is not None or self.advice.outlook is not Outlook.OPEN:
            self._declined = None
            self._advise(self.advice._replace(no_hint=True, declined=False))
        elif self._hint_asked_at is not snapshot:
            self._hint_asked_at = snapshot
            task = partial(tasks.hints, game.record(), self._planned)
            self._hinter.run(task, found, on_failure=self._failed)

    def hide_hint(self) -> None:
        self._hint_asked_at = None
        self._hints_given = 0
        self._advise(self.advice._replace(hint=None))

    def point_out(self, line: Iterable[Move]) -> None:
        """The next move of a line that the coach plays becomes the hint, if there is one."""
        from spider_qt.solver.analysis.lines import MoveLine  # not needed for the first frame

        plan = MoveLine.of(self._current.game.position, line).moves
        self.advice = self.advice._replace(hint=self._explain(plan) if plan else None)

    def ask(self, on_win: Callable[[Sequence[Move]], object] = lambda _line: None) -> None:
        """`on_win` gets the winning line, if one is found."""
        if self._allowed:
            self._search(on_win)
            self._advise(self.advice._replace(asked=True))

    def decline(self) -> None:
        """The offer stays away until the outlook changes."""
        self._declined = self.advice.outlook, self.advice.can_finish
        self._advise(self.advice._replace(declined=True, no_hint=False))

    def close(self) -> None:
        self._allowed = False
        self._start_over()

    def _next_of_plan(self) -> Hint | None:
        """If the last step has followed the hint. That needs no search, so it comes at once."""
        hint, snapshot = self.advice.hint, self._current.snapshot
        if not (hint and hint.plan[1:] and snapshot.step and snapshot.step.move == hint.move):
            return None
        costly = hint.costs_joker_bonus and not snapshot.joker_used
        return replace(self._explain(hint.plan[1:]), costs_joker_bonus=costly)

    def _explain(self, plan: Sequence[Move]) -> Hint:
        from spider_qt.solver.hints.purposes import explain

        game = self._current.game
        return explain(game.rules, game.position, plan, game.deal.suits)

    def _start_over(self) -> None:
        self._solver.cancel(self._job)
        self._job = self._hint_asked_at = None
        self.advice = self.advice._replace(asked=False, failed=False)
        if self._allowed:
            self._look.start()
        else:
            self._look.stop()
            self.advice = self.advice._replace(chance=None)

    def _look_ahead(self) -> None:
        from spider_qt.solver.outlook import outlook  # not needed for the first frame

        rules, position = self._current.game.rules, self._current.game.position
        found = outlook(rules, position), finishing_moves(rules, position) is not None
        if found != self._declined:
            self._declined = None
        if self._light and not (self._job or self.advice.verdict):
            self._search(lambda _line: None)
        advice = self.advice._replace(outlook=found[0], can_finish=found[1])
        self._advise(advice._replace(declined=bool(self._declined)))
        self._ask_chance()

    def _ask_chance(self) -> None:
        """One search at a time. When it ends, the next is for the position by then."""
        game, snapshot = self._current.game, self._current.snapshot

        def found(live: LiveChance) -> None:
            self._chance_job = None
            if not (self._allowed and self._shows_chance):
                return
            if snapshot is not self._current.snapshot:
                self._ask_chance()
                return
            self._live = live
            if not self._current.info.hints:
                self.hinted.emit()
            self._advise(self.advice._replace(chance=live.chance))

        if self._shows_chance and not self._chance_job:
            move = snapshot.step.move if snapshot.step and self._live else None
            task = partial(
                tasks.live_chance, game.rules, game.deal.suits, game.position, self._live, move
            )
            self._chance_job = self._hinter.run(task, found, on_failure=self._failed)

    def _search(self, on_win: Callable[[Sequence[Move]], object]) -> None:
        def answered(solution: Solution) -> None:
            asked, self._job = self.advice.asked, None
            self.looked_at_hidden_cards.emit()
            self._advise(self.advice._replace(verdict=solution.verdict, asked=False, failed=False))
            if asked:
                self.said.emit(solution.verdict)
            if solution.verdict is Verdict.SOLVED:
                on_win(solution.moves)

        task = partial(tasks.solve_position, self._current.game.rules, self._current.game.position)
        self._solver.cancel(self._job)
        self._job = self._solver.run(task, answered, on_failure=self._failed)

    def _failed(self) -> None:
        self._job = self._chance_job = self._hint_asked_at = None
        self._advise(self.advice._replace(asked=False, failed=True))
        self.said.emit(Notice(Event.SEARCH_FAILED))

    def _advise(self, advice: Advice) -> None:
        self.advice = advice
        self.changed.emit()
