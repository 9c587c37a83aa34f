"""Giving up, and what a result leads to: its review, the rival's game, par, and challenges."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from spider_qt.engine import Record, RecordError
from spider_qt.values.duels import Rival, RivalKind
from spider_qt.values.games import Aid
from spider_qt.values.table.commands import Command

from .games import GameChooser
from .table.controller import TableController
from .table.current_game import CurrentGame


class Endings(QObject):
    challenge_made = Signal(object, str)  # the Record, and its player's name
    bad_challenge = Signal(object)  # RecordError

    def __init__(self, table: TableController, current: CurrentGame, games: GameChooser) -> None:
        super().__init__(table)
        self._table, self._current, self._games = table, current, games
        table.on(Command.GIVE_UP, partial(self._after_the_end, table.show_own_game))
        table.on(Command.REVIEW, self._review)
        table.on(Command.WATCH_RIVAL, self._watch_rival)
        table.on(Command.WATCH_PAR, self._watch_par)
        table.on(Command.COPY_CHALLENGE, self._challenge)
        table.on(Command.PASTE_CHALLENGE, self._accept_challenge)

    def _after_the_end(self, then: Callable[[], object]) -> None:
        """Whatever shows hidden cards ends the game first."""

        def end() -> None:
            if self._current.in_progress:
                self._current.end()
            then()

        self._games.leave_game(end)

    def _review(self) -> None:
        review = partial(self._table.watch, self._games.shown_record(), review=True)
        if self._table.state.playback:
            review(by_coach=self._table.shows_coachs_moves)
        else:
            self._after_the_end(partial(review, by_coach=self._current.info.aid is Aid.PLAYED))

    def _watch_rival(self) -> None:
        if (rival := self._current.info.rival) and rival.record:
            by_coach = rival.kind is RivalKind.COACH
            self._after_the_end(partial(self._table.watch, rival.record, by_coach=by_coach))

    def _watch_par(self) -> None:
        if (ending := self._table.state.ending) and ending.par:
            result = ending.result
            record = Record(result.rules, result.suits, result.deal, moves=ending.par)
            self._after_the_end(partial(self._table.watch, record, by_coach=True))

    def _challenge(self) -> None:
        self.challenge_made.emit(self._current.game.record(), self._current.player)

    def _accept_challenge(self, text: str) -> None:
        from spider_qt.engine.formats.records import find_challenge

        try:
            found = find_challenge(text)
        except RecordError as error:
            self.bad_challenge.emit(error)
        else:
            self._games.duel(Rival.from_challenge(found))
