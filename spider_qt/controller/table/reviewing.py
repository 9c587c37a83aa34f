"""A game's review, with its analysis board."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer

from spider_qt.engine import Move, Record
from spider_qt.engine.refusals import Reason, Refusal
from spider_qt.solver import tasks
from spider_qt.storage.store import GameStore
from spider_qt.values.games import Snapshot
from spider_qt.values.reviews import MISTAKE, Board, Moves, Review, SecondOpinion
from spider_qt.values.table.commands import Command, Seek, ShowLesson, ShowMove
from spider_qt.values.table.state import Line, Mode, TableState
from spider_qt.workers.jobs import Job, JobQueue, Urgency

from .lesson_replay import LessonReplay
from .replay import Replay
from .trial import snapshot_after

_SETTLE_MS = 120  # a player who steps quickly wants no search at each step

_Place = tuple[int, Moves]  # a step of the game, and the moves tried from there


class Reviewing(Replay):
    """It opens on the turning point. Moves that are tried on it change nothing else."""

    def __init__(
        self,
        record: Record,
        snapshots: list[Snapshot],
        store: GameStore,
        solver: JobQueue,
        hinter: JobQueue,
        parent: QObject,
    ) -> None:
        super().__init__(record, snapshots, parent)
        self._store, self._solver, self._hinter = store, solver, hinter
        self._review = Review()
        self._opinion: SecondOpinion | None = None
        self._tried: list[Snapshot] = []
        self._boards: dict[_Place, Board] = {}
        self._pointed_at: Move | None = None
        self._searching = self._steered = False
        self._jobs: list[Job] = []
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._search_board)
        self.on(Seek, lambda request: self._steer(request.step))
        self.on(
            Command.STEP_BACK,
            lambda: self._take_back() if self._tried else self._steer(self._step - 1),
        )
        self.on(Command.STEP_ON, self._step_on)
        self.on(Command.NEXT_MISTAKE, self._next_mistake)
        self.on(Command.BACK_TO_GAME, lambda: self._steer(self._step))
        self.on(Move, self._try)
        self.on(Command.UNDO, self._take_back)
        self.on(ShowMove, self._point_at)
        self.on(ShowLesson, lambda request: self._open_lesson(request.number))
        self.on(Command.SECOND_OPINION, self._ask_second_opinion)
        self._seek(0 if snapshots[-1].position.won else len(record.moves))
        if known := store.review(record):
            self._reviewed(known)
        else:
            task = partial(tasks.reviews, record)
            self._jobs.append(solver.run(task, self._made, on_failure=self._failed))

    def state(self) -> TableState:
        shown = self._tried[-1] if self._tried else self._snapshot
        playback = self._playback()._replace(
            review=self._review,
            second_opinion=self._opinion,
            tried=len(self._tried),
            board=self._boards.get(self._place),
        )
        return TableState(Mode.REVIEW, shown, playback=playback, line=self._line())

    def close(self) -> None:
        super().close()
        self._settle.stop()
        self._solver.cancel(*self._jobs)

    @property
    def _place(self) -> _Place:
        return self._step, tuple(shown.step.move for shown in self._tried if shown.step)

    def _line(self) -> Line:
        """The move that is pointed at, or else the mistake that is about to be made."""
        if self._pointed_at:
            return Line((self._pointed_at,))
        if not self._tried and self._step in self._mistakes():
            return Line(self._record.moves[self._step : self._step + 1], advised=False)
        return Line()

    def _mistakes(self) -> list[int]:
        costly = (step for step, cost in enumerate(self._review.costs) if cost >= MISTAKE)
        return sorted({*costly, *(lesson.at for lesson in self._review.lessons)})

    def _show(self, step: int) -> None:
        if self._tried:
            self._tried, self._snapshot = [], replace(self._snapshot, step=None)
        self._pointed_at = None
        self._settle.start()
        super()._show(step)

    def _steer(self, step: int) -> None:
        self._steered = True
        self._seek(step)

    def _step_on(self) -> None:
        """Beyond the game, along the best line."""
        board = self._boards.get(self._place)
        if not self._tried and self._step < len(self._record.moves):
            self._steer(self._step + 1)
        elif board and board.options:
            self._try(board.options[0].move)

    def _next_mistake(self) -> None:
        if mistakes := self._mistakes():
            self._steer(next((step for step in mistakes if step > self._step), mistakes[0]))

    def _point_at(self, request: ShowMove) -> None:
        shown = self.state().snapshot
        legal = request.move and not shown.rules.refusal(shown.position, request.move)
        self._pointed_at = request.move if legal else None
        self.changed.emit()

    def _try(self, move: Move) -> None:
        shown = self.state().snapshot
        if refusal := shown.rules.refusal(shown.position, move):
            self.said.emit(refusal)
        elif not self._tried and self._record.moves[self._step : self._step + 1] == (move,):
            self._steer(self._step + 1)
        else:
            self._tried.append(snapshot_after(shown, move))
            self._after_trying()

    def _take_back(self) -> None:
        if len(self._tried) > 1:
            self._tried.pop()
            self._after_trying()
        elif self._tried:
            self._steer(self._step)
        else:
            self.said.emit(Refusal(Reason.NOTHING_TO_UNDO))

    def _after_trying(self) -> None:
        self._steered, self._pointed_at = True, None
        self._timer.stop()
        self._search_board()
        self.changed.emit()

    def _search_board(self) -> None:
        """One search at a time. When it ends, the next is for wherever the player has got to."""

        def found(place: _Place, board: Board) -> None:
            self._searching, self._boards[place] = False, board
            self._search_board()
            self.changed.emit()

        (step, tried), review = self._place, self._review
        valued = step < len(review.costs) or (review.finished and review.chances)
        if valued and not self._searching and self._place not in self._boards:
            before = self._boards.get((step, tried[:-1])) if tried else None
            task = partial(tasks.board, self._record, review, step, tried, before)
            self._searching = True
            self._jobs.append(
                self._hinter.run(task, partial(found, self._place), on_failure=self.report_failure)
            )

    def _open_lesson(self, index: int) -> None:
        if index < len(lessons := self._review.lessons):
            shown = LessonReplay(self._record, self._snapshots, lessons, self._hinter, self)
            shown.choose(index)
            self.opened.emit(shown)
            self._steer(lessons[index].at)

    def _made(self, review: Review) -> None:
        if review.finished and (review.hints_game or not review.in_points):
            self._store.keep_review(self._record, review)
        self._reviewed(review)

    def _reviewed(self, review: Review) -> None:
        just_finished, self._review = review.finished and not self._review.finished, review
        if just_finished and not self._steered:
            self._seek(review.turning_point)
        self._search_board()
        self.changed.emit()

    def _failed(self) -> None:
        self._reviewed(Review(finished=True))
        self.report_failure()

    def _ask_second_opinion(self) -> None:
        """It ends on the last position from which a win was found, and points out its move."""

        def heard(opinion: SecondOpinion) -> None:
            self._opinion = opinion
            if opinion.finished and opinion.turning_point is not None:
                self._steer(opinion.turning_point)
                self._point_at(ShowMove(opinion.winning_move))
            self.changed.emit()

        if self._opinion is None:
            task = partial(tasks.second_opinions, self._record)
            self._jobs.append(self._solver.run(task, heard, Urgency.SOON, self.report_failure))
        heard(self._opinion or SecondOpinion(()))
