"""The current player's games, whatever state the disk is in.

Only the methods that say so raise. What cannot be written waits in memory and goes out with the
next save.
"""

import os
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import TypeVar

from spider_qt.engine import Record
from spider_qt.engine.names import tidy_name
from spider_qt.values.duels import Grade
from spider_qt.values.games import Aid, Result, SavedGame
from spider_qt.values.habits import Analysis
from spider_qt.values.imports import ImportedTotals
from spider_qt.values.notices import Event, Notice
from spider_qt.values.players import FIRST_PLAYER, Player
from spider_qt.values.statistics import Peer, Standing, dailies_won, ranks, select

from . import merging
from .analyses import keep_analysis, read_analyses
from .connections import StorageError
from .database import Database, ReadyDeals
from .files import time_stamp, write_atomically
from .guard import DatabaseGuard
from .rows import Entry
from .schema import NewerVersionError

__all__ = ["Entry", "GameStore", "StorageError"]
T = TypeVar("T")


@dataclass
class _Changes:
    games: dict[str, Entry] = field(default_factory=dict)
    players: dict[int, Player] = field(default_factory=dict)
    playing: int | None = None
    _untouched: dict[int, str] = field(default_factory=dict)  # a uid for each player

    def add(self, entry: Entry) -> None:
        """As in the database, an ended game stays as it is and an untouched deal gives way."""
        uid = entry.game.info.uid
        known = self.games.get(uid, entry)
        if known is entry or not known.result:
            self.games.pop(self._untouched.pop(known.player, ""), None)
            self.games[uid] = entry._replace(player=known.player)
            if entry.game.info.began is None:
                self._untouched[known.player] = uid

    def drop(self, unwanted: Callable[[Entry], object]) -> None:
        self.games = {uid: entry for uid, entry in self.games.items() if not unwanted(entry)}

    def write(self, database: Database) -> None:
        database.save(self.games.values(), self.players.values(), self.playing)


class GameStore:
    def __init__(
        self, path: Path, tell: Callable[[Notice], object], player: int | None = None
    ) -> None:
        """It acts for the player with that id, or else for the one who played last."""
        self._path = path
        self._tell = tell
        self._player_id = player
        self._unsaved = _Changes()
        self._since_start = _Changes()
        self._guard = DatabaseGuard(path, tell, self._since_start.write)
        self._set_aside: set[str] = set()
        self._failing = False

    # Games

    def save(self, *entries: Entry) -> None:
        """Write these games and all that is waiting, in one transaction."""
        for entry in entries:
            for changes in (self._unsaved, self._since_start):
                changes.add(entry._replace(player=self._playing))
        try:
            self._flush()
        except StorageError as error:
            self._report_failure(error)
            return
        if self._failing:
            self._failing = False
            self._tell(Notice(Event.SAVING_AGAIN))

    def game_in_progress(self) -> SavedGame | None:
        """Its moves have not been played, so they may prove illegal."""
        waiting = [entry.game for entry in self._waiting() if not entry.result]
        game = waiting[-1] if waiting else self._ask(Database.game_in_progress, None)
        ended = {result.uid for result in self._waiting_results()}
        return game if game and game.info.uid not in ended | self._set_aside else None

    def set_game_aside(self) -> Path | None:
        """The game in progress leaves, uncounted. Returns its record, if it has any moves."""
        game = self.game_in_progress()
        if game is None:
            return None
        uid, file = game.info.uid, None
        self._set_aside.add(uid)  # even a disk that refuses must not hand it out again
        with suppress(*StorageError):
            if game.record.moves:
                path = self._path.with_name(f"set-aside-{time_stamp()}.json")
                write_atomically(path, f"{game.record}\n".encode())
                file = path
            for changes in (self._unsaved, self._since_start):
                changes.games.pop(uid, None)
            self._guard.change(lambda database: database.forget_game(uid))
        return file

    def record(self, uid: str) -> Record | None:
        """Of any player's game."""
        entry = self._unsaved.games.get(uid)
        game = entry.game if entry else self._guard.read(lambda database: database.game(uid), None)
        return game.record if game else None

    def has_played(self, deal: int) -> bool:
        waiting = (entry.game for entry in self._waiting())
        if any(game.record.deal == deal and game.info.began is not None for game in waiting):
            return True
        return self._ask(lambda database, player: database.has_played(player, deal), False)

    # Results

    def results(self) -> list[Result]:
        """In the order in which they ended."""
        stored: list[Result] = self._ask(Database.results, [])
        waiting = self._waiting_results()
        if not waiting:
            return stored
        return list({result.uid: result for result in stored + waiting}.values())

    def latest_results(self, count: int) -> list[Result]:
        """The last of the stored results, without reading the others."""
        return self._ask(lambda database, player: database.latest_results(player, count), [])

    def count_results(self, at_most: int | None = None, *, player: int | None = None) -> int:
        """Practice included. With a limit it is quick however long the history is."""
        whose, limit = self._playing if player is None else player, at_most or -1
        count = self._guard.read(lambda database: database.count_results(whose, limit), 0)
        count += sum(e.player == whose for e in self._unsaved.games.values() if e.result)
        return min(count, at_most or count)

    def results_on_deal(self, rules: str, suits: int, deal: int) -> list[tuple[Player, Result]]:
        """Of all players but the removed ones, in the order in which they ended."""
        found: list[tuple[int, Result]] = self._guard.read(
            lambda database: database.results_on_deal(rules, suits, deal), []
        )
        for _game, result, player in self._unsaved.games.values():
            if result and (result.rules, result.suits, result.deal) == (rules, suits, deal):
                found.append((player, result))
        players = {player.id: player for player in self.players()}
        return [(players[number], result) for number, result in found if number in players]

    def rival_game(
        self, player: int, rules: str, suits: int, deal: int | None = None
    ) -> Result | None:
        """A game of that player's own to compete with.

        On a given deal it is their best. Otherwise it is their latest win, or else their latest
        game, on a deal that the current player has not played.
        """
        if deal is not None:
            on_deal = self.results_on_deal(rules, suits, deal)
            own = [game for one, game in on_deal if one.id == player and game.aid != Aid.PLAYED]
            return max(own, key=lambda game: (game.won, game.score), default=None)
        return self._ask(
            lambda database, asking: database.game_new_to(asking, player, rules, suits), None
        )

    def standing(self, result: Result) -> Standing | None:
        stored = self._guard.read(lambda database: database.game(result.uid), None)
        if not result.sets_records or (stored and stored.info.practice):
            return None
        peers: list[Peer] = self._ask(lambda database, player: database.peers(player, result), [])
        for other in select(self._waiting_results(), result.rules, result.suits):
            if other.uid != result.uid and ranks(other):
                peers.append(Peer(other.won, other.score, other.seconds, other.steps))
        return Standing.of(result, peers)

    def dailies_won(self) -> frozenset[date]:
        wins: list[tuple[int, str | None]] = self._ask(Database.deals_won, [])
        wins += [(result.deal, result.daily) for result in self._waiting_results() if result.won]
        return dailies_won(wins, date.today())

    def reset(self) -> None:
        """Forget the ended games, but only once they are safe in a backup. Raises."""
        player = self._playing
        self._flush()
        self._guard.back_up_now()
        self._guard.use(lambda database: self._guard.backups.make_before_reset(database, player))
        self._guard.change(lambda database: database.forget_results(player))
        self._since_start.drop(lambda entry: entry.player == player and entry.result)

    def resets(self) -> list[Path]:
        """The backups that `restore` takes, newest first."""
        return self._guard.backups.before_resets(self._playing)

    def restore(self, backup: Path) -> int:
        """Merge a backup's games with those played since, and say how many came back. Raises."""
        player = self._playing
        with closing(Database.for_backup(backup)) as earlier:
            self._flush()
            return self._guard.change(lambda database: merging.restore(database, earlier, player))

    # Analyses

    def analyses(self, uids: Iterable[str]) -> dict[str, Analysis]:
        wanted = list(uids)
        return self._guard.read(lambda database: read_analyses(database, wanted), {})

    def keep_analysis(self, uid: str, analysis: Analysis) -> None:
        with suppress(*StorageError):  # it can be made again
            self._guard.use(lambda database: keep_analysis(database, uid, analysis))

    # Players

    @property
    def player(self) -> Player:
        everyone = self.players(removed_too=True)
        return next((one for one in everyone if one.id == self._playing), Player(self._playing))

    def players(self, *, removed_too: bool = False) -> list[Player]:
        stored = {player.id: player for player in self._guard.read(Database.players, [Player()])}
        everyone = (stored | self._unsaved.players).values()
        return [player for player in everyone if removed_too or not player.removed]

    def switch_player(self, player: int) -> None:
        """Save the game in progress first: what is saved afterwards is the new player's."""
        if any(one.id == player for one in self.players()):
            self._player_id = self._unsaved.playing = self._since_start.playing = player
            self.save()

    def add_player(self, name: str) -> Player:
        player = Player(FIRST_PLAYER + 1 + int.from_bytes(os.urandom(4)) // 4, tidy_name(name))
        self.keep_player(player)
        return player

    def keep_player(self, player: Player) -> None:
        self._unsaved.players[player.id] = self._since_start.players[player.id] = player
        self.save()

    def keep_preference(self, rules: str, suits: int, grade: Grade | None, winnable: bool) -> None:
        player = self.player
        changed = player._replace(rules=rules, suits=suits, grade=grade, winnable=winnable)
        if changed != player:
            self.keep_player(changed)

    # Statistics of other programs

    def imported(self) -> list[ImportedTotals]:
        return self._ask(Database.imported, [])

    def keep_imported(self, rows: Iterable[ImportedTotals]) -> None:
        """These replace all of the player's rows. Raises."""
        player, totals = self._playing, list(rows)
        self._guard.change(lambda database: database.keep_imported(player, totals))

    # Deals that wait to be played, by anybody

    def ready_deals(self) -> ReadyDeals:
        return self._guard.read(Database.ready_deals, {})

    def keep_ready_deals(self, deals: ReadyDeals) -> None:
        with suppress(*StorageError):  # they can be proved again
            self._guard.use(lambda database: database.keep_ready_deals(deals))

    # The file

    def back_up(self) -> None:
        """Start an automatic backup, unless one is under way or nothing has changed."""
        self._guard.back_up()

    def close(self) -> None:
        if self._failing:
            self.save()
        self._guard.close()

    @property
    def _playing(self) -> int:
        if self._player_id is None:
            self._player_id = self._guard.read(Database.playing, FIRST_PLAYER)
        return self._player_id

    def _ask(self, question: Callable[[Database, int], T], otherwise: T) -> T:
        """A question about the current player."""
        player = self._playing
        return self._guard.read(lambda database: question(database, player), otherwise)

    def _waiting(self) -> list[Entry]:
        return [entry for entry in self._unsaved.games.values() if entry.player == self._playing]

    def _waiting_results(self) -> list[Result]:
        return [entry.result for entry in self._waiting() if entry.result]

    def _flush(self) -> None:
        self._guard.change(self._unsaved.write)
        self._unsaved = _Changes()

    def _report_failure(self, error: Exception) -> None:
        if self._failing:
            return
        self._failing = True
        if isinstance(error, NewerVersionError):
            self._tell(Notice(Event.NEWER_VERSION, str(self._path)))
        else:
            self._tell(Notice(Event.CANNOT_SAVE, str(error)))
