"""Puts one exercise after another on the table, and books how each went."""

import time
from collections.abc import Sequence
from datetime import date

from spider_qt.engine import Game
from spider_qt.engine.rules import Rules
from spider_qt.solver.puzzles.choosing import next_puzzle
from spider_qt.solver.puzzles.shipped import shipped_puzzles
from spider_qt.storage.store import GameStore
from spider_qt.values.calendar import Calendar
from spider_qt.values.games import new_uid
from spider_qt.values.habits import Mistake, worth_analysing
from spider_qt.values.puzzles import Puzzle
from spider_qt.values.statistics import Days
from spider_qt.values.table.commands import Command, Train
from spider_qt.values.table.state import Series, TableState
from spider_qt.values.training import (
    PUZZLES_A_DAY,
    Attempt,
    Success,
    come_back,
    current_rating,
    puzzles_by_day,
)

from .settings import SettingsController
from .table.controller import TableController

_GAMES_THAT_COME_BACK = 10  # the latest before today; more would be a chore
_LONGEST_SERIES = 5
_RETURNS_EVERY = 3  # exercises, in a series without end

Exercise = Puzzle | Mistake


class Trainer:
    def __init__(
        self, table: TableController, store: GameStore, settings: SettingsController
    ) -> None:
        self._table, self._store, self._settings = table, store, settings
        self._request = Train()
        self._chosen: Sequence[Exercise] = ()  # for a series of one's own mistakes
        self._posed = 0
        self._attempt: Attempt | None = None  # at what is on the table
        self._booked: Success | None = None
        table.on(Command.NEXT_EXERCISE, self._go_on)
        table.changed.connect(self._follow)

    def begin(self, request: Train) -> None:
        self._request, self._posed = request, 0
        tried = {attempt.exercise: attempt.time for attempt in self._store.attempts()}
        mistakes = sorted(request.mistakes, key=lambda mistake: tried.get(mistake.key, 0))
        self._chosen = (self.due() if request.returned else mistakes)[:_LONGEST_SERIES]
        self._pose_next()

    def calendar(self) -> Calendar:
        today, settings = date.today(), self._settings.current
        games = (game for game in self._table.games_in_progress if game.record.moves)
        return Calendar(
            today,
            Days.of(self._store.results(), today),
            puzzles_by_day(self._store.attempts()),
            (settings.rules, settings.suits),
            next((game.info.daily for game in games if game.info.daily), None),
            min(len(self.due()), _LONGEST_SERIES),
        )

    def due(self) -> list[Exercise]:
        """What has come back, the longest waiting first."""
        attempts, today = self._store.attempts(), date.today()
        results = self._store.results()
        earlier = [game for game in worth_analysing(results) if game.day < str(today)]
        tried = {Mistake.game_of(attempt.exercise) for attempt in attempts}
        latest = {game.uid for game in earlier[-_GAMES_THAT_COME_BACK:]}
        games = [game for game in results if game.uid in tried or game.uid in latest]
        reviews = self._store.reviews(game.uid for game in games)
        mistakes = (
            Mistake(game, lesson)
            for game in games
            if game.uid in reviews
            for lesson in reviews[game.uid].lessons
            if lesson.plan
        )
        due = come_back(attempts, mistakes, today)
        return list(filter(None, (_sound_puzzle(it) if isinstance(it, str) else it for it in due)))

    def _go_on(self) -> None:
        series = self._table.state.series
        if series and series.at_end and self._series_is_done():
            self._table.show_own_game()
            self._table.run(Command.TRAINING if self._request.mistakes else Command.TODAY)
        else:
            self._pose_next()

    def _series_is_done(self) -> bool:
        """A day's puzzle that was only watched is followed by another."""
        return not self._request.day or bool(self._booked)

    def _pose_next(self) -> None:
        attempts, day = self._store.attempts(), self._request.day
        self._posed += 1
        if self._chosen:
            exercise = self._chosen[self._posed - 1]
            series = Series(self._posed, len(self._chosen), returned=self._request.returned)
        elif day and (solved := puzzles_by_day(attempts)[day]) < PUZZLES_A_DAY:
            exercise, series = self._new_puzzle(attempts), Series(solved + 1, PUZZLES_A_DAY, day)
        else:
            returns = not self._request.topic and self._posed % _RETURNS_EVERY == 0
            due = self.due() if returns else []
            exercise, series = (
                due[0] if due else self._new_puzzle(attempts),
                Series(returned=bool(due)),
            )
        self._pose(exercise, series, attempts)

    def _new_puzzle(self, attempts: list[Attempt]) -> Puzzle:
        topic, settings = self._request.topic, self._settings.current
        puzzles = [it for it in shipped_puzzles() if topic in ("", it.goal, it.motif)]
        return next_puzzle(puzzles, attempts, Rules.named(settings.rules), settings.suits)

    def _pose(self, exercise: Exercise, series: Series, attempts: list[Attempt]) -> None:
        today = date.today()
        when = max(time.time(), attempts[-1].time + 0.001 if attempts else 0)
        attempt = Attempt(
            new_uid(), when, today, series.day or today, exercise.key, Success.NOT_YET
        )
        self._attempt = None  # until the table no longer shows the last exercise
        if isinstance(exercise, Puzzle):
            attempt = attempt._replace(rating=exercise.rating, puzzle=str(exercise))
            known = any(earlier.exercise == exercise.key for earlier in attempts)
            self._table.pose(exercise, None if known else current_rating(attempts), series)
        else:
            record, lesson = self._store.record(exercise.result.uid), exercise.lesson
            if not (record and lesson.plan and 0 <= lesson.at <= lesson.until <= len(record.moves)):
                return
            self._table.retry(record, lesson, series)
        self._attempt, self._booked = attempt, None

    def _follow(self, state: TableState) -> None:
        success = self._success_in(state) if state.series else None
        if self._attempt and success is not None and success != self._booked:
            self._booked = success
            puzzle = "" if success is Success.FIRST_TRY else self._attempt.puzzle
            self._store.keep_attempt(self._attempt._replace(success=success, puzzle=puzzle))

    def _success_in(self, state: TableState) -> Success | None:
        if state.puzzle:
            return state.puzzle.success
        if not state.lesson or self._booked:
            return self._booked
        if state.lesson.judgement.solved:
            return Success.FIRST_TRY if self._booked is None else Success.IN_THE_END
        return Success.NOT_YET if state.lesson.judgement.flaw or state.lesson.help else None


def _sound_puzzle(text: str) -> Puzzle | None:
    """A stored one may be damaged, or of rules that only a later version knows."""
    try:
        puzzle = Puzzle.parse(text)
        game = Game.from_record(puzzle.record)
        start = game.position
        steps = [game.play(move) for move in puzzle.solution]
    except ValueError:
        return None
    return puzzle if steps and puzzle.goal.is_met(start, steps[-1].outcome) else None
