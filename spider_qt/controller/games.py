"""Which game is played next: a saved one, a new deal, a duel, or one from a record."""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from spider_qt.engine import Game, Record, RecordError
from spider_qt.engine.formats.records import Challenge, find_challenge, read_record_or_challenge
from spider_qt.storage.store import GameStore
from spider_qt.values.counting import own_steps
from spider_qt.values.duels import CoachLevel, Rival, RivalKind
from spider_qt.values.games import GameInfo, SavedGame, Snapshot, new_uid
from spider_qt.values.notices import Event, Notice
from spider_qt.values.table.commands import (
    AcceptChallenge,
    Command,
    FaceRival,
    OpenFile,
    PlayDay,
    PlayKind,
    StoredGame,
    SwitchPlayer,
)
from spider_qt.values.table.launch import GameChoice, Launch
from spider_qt.values.table.messages import ChallengeMade, Unplayable

from .dealer import Dealer
from .settings import SettingsController
from .table.controller import TableController


class GameChooser:
    """Carries out the commands that lead to a game, by handing that game to the table."""

    def __init__(
        self, table: TableController, dealer: Dealer, settings: SettingsController, store: GameStore
    ) -> None:
        self._table, self._dealer, self._settings, self._store = table, dealer, settings, store
        table.on(Launch, self._start)
        table.on(SwitchPlayer, self._switch_player)
        table.on(GameChoice, self._deal_chosen)
        table.on(Command.NEXT_GAME, self._deal_next)
        table.on(Command.DAILY, lambda: self._play_day(PlayDay(date.today())))
        table.on(PlayDay, self._play_day)
        table.on(Command.OTHER_GAME, lambda: self._resume(table.games_in_progress[-1]))
        table.on(Command.RESTART, lambda: self._offer(*table.own_game))
        table.on(Command.AGAIN, lambda: self._again(*table.own_game))
        table.on(Command.COPY_CHALLENGE, lambda: self._challenge(*table.own_game))
        table.on(AcceptChallenge, self._accept_challenge)
        table.on(FaceRival, self._face_rival)
        table.on(OpenFile, self._open_file)
        table.on(Command.PLAY_ON, self._play_on)
        table.on(StoredGame, self._use_stored_game)
        table.on(PlayKind, lambda kind: self._launch(Launch(*kind)))

    def _start(self, launch: Launch) -> None:
        """Resume a saved game, and then begin another if the command line asks for it."""
        games, start_again = self._saved_games(), partial(self._start, launch)
        matching = [game for game in games if launch.matches(game.record)]
        if not games:
            self._launch(launch)
        elif matching:
            self._resume(matching[0], otherwise=start_again)
        else:
            self._resume(games[0], partial(self._launch, launch), start_again)

    def _switch_player(self, request: SwitchPlayer) -> None:
        self._table.put_away()
        self._settings.switch_player(request.player)
        self._start(Launch())

    def _saved_games(self) -> list[SavedGame]:
        """At most one of each kind. A merge can leave more, and then the longest goes on."""
        games, kept = self._store.games_in_progress(), dict[bool, SavedGame]()
        for game in sorted(games, key=lambda game: -len(game.record.moves)):
            if kept.setdefault(game.info.is_duel, game) is not game:
                file = self._store.set_aside(game)
                if game.record.moves:
                    self._table.said.emit(Notice(Event.SECOND_GAME, str(file or "")))
        return [game for game in games if game in kept.values()]

    def _resume(
        self,
        saved: SavedGame,
        then: Callable[[], object] = lambda: None,
        otherwise: Callable[[], object] = lambda: None,
    ) -> None:
        def resume(game: Game, _snapshots: list[Snapshot]) -> None:
            # The bonus clock would cost points before the player has found their place.
            bonus_left = game.rules.seconds_left(game.deal.suits, game.seconds)
            self._table.begin(game, saved.info, paused=bool(game.steps and bonus_left))
            self._dealer.prepare()
            then()

        def set_aside(_error: RecordError) -> None:
            self._table.said.emit(Notice(Event.UNPLAYABLE, str(self._store.set_aside(saved) or "")))
            self._table.refresh()
            otherwise()

        if saved.info.uid == self._table.own_game.info.uid:
            self._table.show_own_game()
        else:
            self._table.load(saved.record, "", resume, set_aside)

    def _go_back(self, wanted: Callable[[SavedGame], bool]) -> bool:
        """To the game in progress that is asked for, if either is."""
        if game := next(filter(wanted, self._table.games_in_progress), None):
            self._resume(game)
        return game is not None

    def _launch(self, launch: Launch) -> None:
        def deal() -> None:
            self._settings.change(**launch.choices("rules", "suits"))
            self._deal(self._dealer.preferred()._replace(deal=launch.deal))

        self._table.replace_game(deal, duel=False)

    def _offer(self, like: GameInfo, on: Record) -> None:
        """A new game with that day, grade and rival, on that record's deal."""
        info = GameInfo(new_uid(), daily=like.daily, grade=like.grade, rival=like.rival)
        begin = partial(self._table.begin, Game(on.rules, on.suits, on.deal), info)
        self._table.replace_game(begin, duel=info.is_duel)

    def _deal(self, choice: GameChoice, daily: date | None = None) -> None:
        rival = self._dealer.rival(choice)
        number = rival.record.deal if rival and rival.record else choice.deal
        number, grade = (number, None) if number else self._dealer.next_deal(choice)
        info = GameInfo(new_uid(), daily=daily, grade=grade, rival=rival)
        self._table.begin(Game(choice.rules, choice.suits, number), info)

    def _deal_chosen(self, choice: GameChoice) -> None:
        """No question here: the dialog has already warned of any game that this gives up."""
        self._dealer.prefer(choice)
        self._deal(choice)

    def _deal_next(self) -> None:
        """After a duel with the coach, the coach plays the next deal too."""
        info = self._table.own_game.info
        with_coach = info.rival and info.rival.kind is RivalKind.COACH and not info.daily
        level = CoachLevel(info.rival.name) if info.rival and with_coach else None
        choice = self._dealer.preferred()._replace(rival=level)
        self._table.replace_game(partial(self._deal, choice), duel=level is not None)

    def _play_day(self, request: PlayDay) -> None:
        def wanted(game: SavedGame) -> bool:
            """Until its first move, the player may still change their mind about the race."""
            settled = bool(game.record.moves) or bool(game.info.rival) == request.race
            return game.info.daily == request.day and settled

        if self._go_back(wanted):
            return
        if number := self._dealer.daily(request.day):
            rival = CoachLevel(self._settings.current.coach_level) if request.race else None
            choice = self._dealer.preferred()._replace(deal=number, rival=rival)
            self._table.replace_game(partial(self._deal, choice, request.day), duel=True)
        else:
            self._seek_day(request)

    def _seek_day(self, request: PlayDay) -> None:
        """A player who has turned to something else meanwhile is not interrupted."""

        def occupation() -> object:
            info, record = self._table.own_game
            return info.uid, record.moves, self._table.state.mode

        def found() -> None:
            say(Notice(Event.DAILY_READY))
            if occupation() == before:
                self._play_day(request)

        before, say = occupation(), self._table.said.emit
        say(Notice(Event.SEEKING_DAILY))
        self._dealer.seek_daily(request.day, found, partial(say, Notice(Event.SEARCH_FAILED)))

    def _duel(self, challenge: Challenge) -> None:
        """On a deal that the player has played already, the friend's game is the answer."""
        from .rivals import answer

        rival = Rival(RivalKind.FRIEND, challenge.name, challenge.record)
        if self._go_back(lambda game: game.info.rival == rival):
            return
        table, own, theirs = self._table, self._table.own_game.record, challenge.record
        same_deal = Launch(theirs.rules, theirs.suits, theirs.deal).matches(own)
        if table.state.ending and same_deal and own.moves != theirs.moves:
            table.run(Command.GIVE_UP)  # with no move left, a game shows a result but is still open
        if duel := answer(self._store, rival):
            table.said.emit(duel)
        else:
            self._offer(GameInfo("", rival=rival), theirs)

    def _face_rival(self, request: FaceRival) -> None:
        if (record := request.rival.record) and request.watch:
            self._table.watch(record)
        elif record:
            self._offer(GameInfo("", rival=request.rival), record)

    def _again(self, info: GameInfo, record: Record) -> None:
        """The same deal again, as a duel against that game if the player made all its moves."""
        rival = Rival(RivalKind.SELF, "", record) if info.own else info.rival
        self._offer(replace(info, rival=rival), record)

    def _challenge(self, info: GameInfo, record: Record) -> None:
        if info.own:
            name = self._store.player.name
            self._table.said.emit(ChallengeMade(record, name, info.answers_friend))

    def _use_stored_game(self, request: StoredGame) -> None:
        if game := self._store.game(request.uid):
            if request.command is Command.AGAIN:
                self._again(*game)
            elif request.command is Command.COPY_CHALLENGE:
                self._challenge(*game)
            else:
                review = request.command is Command.REVIEW
                self._table.watch(game.record, str(game.record.deal), review=review)

    def _accept_challenge(self, request: AcceptChallenge) -> None:
        try:
            self._duel(find_challenge(request.text))
        except RecordError as error:
            self._table.said.emit(Unplayable(None, error))

    def _open_file(self, request: OpenFile) -> None:
        try:
            found = read_record_or_challenge(request.path)
        except RecordError as error:
            self._table.said.emit(Unplayable(request.path.name, error))
            return
        if isinstance(found, Record):
            self._open(found, request.path.name)
        else:
            self._duel(found)

    def _play_on(self) -> None:
        if playback := self._table.state.playback:
            record, step = playback.record, playback.step
            seconds = (0, *record.step_times())[step]
            self._open(replace(record, moves=record.moves[:step], seconds=seconds))

    def _open(self, record: Record, name: str = "") -> None:
        """A won game is watched. One with moves is played on, as practice."""

        def play_on(game: Game) -> None:
            own = own_steps(record, self._store.games_on_deal(record))
            self._store.note_watched(record.deal)
            self._table.begin(game, GameInfo(new_uid(), time.time(), practice=True, own_steps=own))

        def loaded(game: Game, snapshots: list[Snapshot]) -> None:
            if game.won:
                self._table.replay(record, snapshots)
            else:
                self._table.replace_game(partial(play_on, game), duel=False)

        def is_its_copy(game: SavedGame) -> bool:
            return replace(game.record, seconds=0) == replace(record, seconds=0)

        if not record.moves:
            self._offer(GameInfo(""), record)
        # A game in progress is not given up for a copy of itself.
        elif not self._go_back(is_its_copy):
            self._table.load(record, name, loaded)
