"""The current player's games, whatever state the disk is in.

Only the methods that say so raise. What cannot be written waits in memory and goes out with the
next save. Meanwhile a copy of the database in memory answers all questions.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from spider_qt.engine import Record
from spider_qt.engine.names import tidy_name
from spider_qt.values.counting import Seen, days_won
from spider_qt.values.games import Result, SavedGame
from spider_qt.values.imports import ImportedTotals
from spider_qt.values.notices import Event, Notice
from spider_qt.values.players import Player, new_player_id
from spider_qt.values.reviews import Review
from spider_qt.values.statistics import Standing

from .connections import StorageError
from .database import Database, ReadyDeals
from .files import time_stamp, write_atomically
from .rows import Entry
from .safety import merging, moving
from .safety.guard import DatabaseGuard
from .schema import NewerVersionError

if TYPE_CHECKING:
    from spider_qt.values.rivals import Encounter, Outcome
    from spider_qt.values.training import Attempt

T = TypeVar("T")
P = ParamSpec("P")


@dataclass
class _Changes:
    games: dict[str, Entry] = field(default_factory=dict)  # in the order of their last saves
    players: dict[int, Player] = field(default_factory=dict)
    playing: int | None = None
    watched: set[tuple[int, int]] = field(default_factory=set)
    attempts: list[tuple[int, "Attempt"]] = field(default_factory=list)  # each with its player
    outcomes: list["Outcome"] = field(default_factory=list)

    def add(self, entry: Entry) -> None:
        """As in the database, an ended game stays as it is."""
        uid = entry.game.info.uid
        if not (uid in self.games and self.games[uid].result):
            self.games[uid] = entry._replace(player=self.games.pop(uid, entry).player)

    def write(self, database: Database) -> None:
        database.save(self.games.values(), self.players.values(), self.playing, self.watched)
        if self.attempts:
            from .attempts import keep_attempts

            keep_attempts(database.connection, self.attempts)
        if self.outcomes:
            from .outcomes import keep_outcomes

            keep_outcomes(database.connection, self.outcomes)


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
        self._in_memory: Database | None = None  # while saving fails

    # Games

    def save(self, *entries: Entry) -> None:
        """Write these games and all that is waiting, in one transaction."""
        for entry in entries:
            for changes in (self._unsaved, self._since_start):
                changes.add(entry._replace(player=self._playing))
        try:
            self._flush()
        except StorageError as error:
            self._save_in_memory(error)

    @property
    def has_unsaved_games(self) -> bool:
        return any(entry.game.record.moves for entry in self._unsaved.games.values())

    def games_in_progress(self, but: str = "") -> list[SavedGame]:
        """The one on the table first. Their moves are not checked, and may be illegal."""
        games = self._ask(Database.games_in_progress, but)
        return [game for game in games if game.info.uid not in self._set_aside]

    def set_aside(self, game: SavedGame) -> Path | None:
        """Takes a game out of play. Returns the file with its record, if one was written."""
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

    def game(self, uid: str) -> SavedGame | None:
        """Of any player."""
        return self._read(Database.game, uid)

    def record(self, uid: str) -> Record | None:
        game = self.game(uid)
        return game.record if game else None

    def games_on_deal(self, record: Record) -> list[SavedGame]:
        return self._ask(Database.games_on_deal, record.rules, record.suits, record.deal)

    def is_practice(self, uid: str) -> bool:
        return self._read(Database.is_practice, uid)

    def seen(self, deal: int, but: str = "") -> Seen:
        """`but` is the uid of a game that does not count as played."""
        return self._ask(Database.seen, deal, but)

    def note_watched(self, deal: int) -> None:
        for changes in (self._unsaved, self._since_start):
            changes.watched.add((self._playing, deal))
        self.save()

    # Results

    def results(self, latest: int = 0) -> list[Result]:
        """In the order in which they ended: all, or so many of the latest."""
        return self._ask(Database.results, latest)

    def read_ahead(self, count: int) -> int:
        """Read so many more of the `results`, and say how many are now in memory."""
        return len(self._ask(lambda database, player: database.result_cache.read(player, count)))

    def count_results(self, at_most: int = -1, *, player: int | None = None) -> int:
        """Practice included. With a limit it is quick however long the history is."""
        return self._read(Database.count_results, player or self._playing, at_most)

    def rival_games(self, player: int, rules: str, suits: int, deal: int | None) -> list[Record]:
        """That player's own games on the deal, or without one, on a deal that is new to us."""
        if deal is None:
            results = [self._ask(Database.game_new_to, player, rules, suits)]
        else:
            results = [*self._read(Database.results_on_deal, player, rules, suits, deal)]
        records = (self.record(result.uid) for result in results if result and result.own)
        return list(filter(None, records))

    def standing(self, result: Result) -> Standing | None:
        return Standing.of(result, self.results())

    def days_won(self, today: date) -> frozenset[date]:
        return days_won(self._ask(Database.wins), today)

    def reset(self) -> None:
        """Forget the ended games, but only once they are safe in a backup. Raises."""
        player = self._playing
        self._flush()
        self._guard.back_up_now()
        self._guard.use(lambda database: self._guard.backups.make_before_reset(database, player))
        self._guard.change(lambda database: database.forget_results(player))
        for uid, entry in list(self._since_start.games.items()):
            if entry.player == player and entry.result:
                del self._since_start.games[uid]

    def resets(self) -> list[Path]:
        """The backups that `undo_reset` takes, newest first."""
        return self._guard.backups.before_resets(self._playing)

    def undo_reset(self, backup: Path) -> int:
        """Merge a backup's games with those played since, and say how many came back. Raises."""
        player = self._playing
        with closing(Database.for_backup(backup)) as earlier:
            self._flush()
            return self._guard.change(lambda ours: merging.undo_reset(ours, earlier, player))

    # Reviews

    def review(self, record: Record) -> Review | None:
        from .reviews import read_review

        return self._read(read_review, record)

    def reviews(self, uids: Iterable[str]) -> dict[str, Review]:
        from .reviews import read_reviews

        return self._read(read_reviews, list(uids))

    def keep_review(self, record: Record, review: Review, uid: str | None = None) -> None:
        from .reviews import keep_review

        with suppress(*StorageError):  # it can be made again
            self._guard.use(lambda database: keep_review(database, record, review, uid))

    # Training

    def attempts(self) -> list["Attempt"]:
        """In the order in which they were made."""
        from .attempts import read_attempts

        return self._ask(lambda database, player: read_attempts(database.connection, player))

    def keep_attempt(self, attempt: "Attempt") -> None:
        for changes in (self._unsaved, self._since_start):
            changes.attempts.append((self._playing, attempt))
        self.save()
        self.back_up()

    # Duels with people

    def unsettled_duels(self) -> list[SavedGame]:
        """Those that have ended, but have no outcome yet."""
        from .outcomes import unsettled

        return list(filter(None, map(self.game, self._ask(unsettled))))

    def encounters(self) -> list["Encounter"]:
        from .outcomes import encounters

        return self._ask(encounters)

    def keep_outcomes(self, outcomes: Sequence["Outcome"]) -> None:
        if outcomes:
            for changes in (self._unsaved, self._since_start):
                changes.outcomes += outcomes
            self.save()

    # Players

    @property
    def player(self) -> Player:
        everyone = self.players(removed_too=True)
        return next((one for one in everyone if one.id == self._playing), Player(self._playing))

    def players(self, *, removed_too: bool = False) -> list[Player]:
        return [one for one in self._read(Database.players) if removed_too or not one.removed]

    def switch_player(self, player: int) -> None:
        """Save the game in progress first: what is saved afterwards is the new player's."""
        if any(one.id == player for one in self.players()):
            self._player_id = self._unsaved.playing = self._since_start.playing = player
            self.save()

    def add_player(self, name: str) -> Player:
        player = Player(new_player_id(), tidy_name(name))
        self.keep_player(player)
        return player

    def keep_player(self, player: Player) -> None:
        self._unsaved.players[player.id] = self._since_start.players[player.id] = player
        self.save()

    # Statistics of other programs

    def imported(self) -> list[ImportedTotals]:
        return self._ask(Database.imported)

    def imported_or_raise(self) -> list[ImportedTotals]:
        """Raises if the disk fails, so that `keep_imported` never replaces unread rows."""
        player = self._playing
        return self._guard.use(lambda database: database.imported(player))

    def keep_imported(self, rows: Iterable[ImportedTotals]) -> None:
        """These replace all of the player's. Raises."""
        player, totals = self._playing, list(rows)
        self._guard.change(lambda database: database.keep_imported(player, totals))
        self.back_up()

    # Deals that wait to be played, by anybody

    def ready_deals(self) -> ReadyDeals:
        return self._read(Database.ready_deals)

    def keep_ready_deals(self, deals: ReadyDeals) -> None:
        with suppress(*StorageError):  # they can be proved again
            self._guard.use(lambda database: database.keep_ready_deals(deals))

    # The file

    def save_everything(self, file: Path, themes: Path) -> None:
        """Of all players, with what could not be saved in the usual place. Raises."""
        self.save()
        # A copy, so that an error on the target disk is not taken for damage to ours.
        with closing(self._read(Database.copy)) as database:
            moving.save_everything(database, themes, file)

    def restore_everything(self, file: Path, themes: Path) -> int:
        """Merge what `save_everything` wrote, and say how many ended games were new. Raises."""
        moving.require_size(file)
        with closing(Database.for_backup(file)) as saved:
            self._flush()
            moving.unpack_themes(saved, themes)
            return self._guard.change(lambda database: merging.take_everything(database, saved))

    def back_up(self) -> None:
        """Start an automatic backup, unless one is under way or nothing has changed."""
        self._guard.back_up()

    def close(self) -> None:
        if self._in_memory:
            self.save()
        self._drop_memory_copy()
        self._guard.close()

    @property
    def _playing(self) -> int:
        if self._player_id is None:
            self._player_id = self._read(Database.playing)
        return self._player_id

    def _read(
        self, question: Callable[Concatenate[Database, P], T], *values: P.args, **named: P.kwargs
    ) -> T:
        if self._in_memory:
            return question(self._in_memory, *values, **named)
        return self._guard.read(lambda database: question(database, *values, **named))

    def _ask(
        self,
        question: Callable[Concatenate[Database, int, P], T],
        *values: P.args,
        **named: P.kwargs,
    ) -> T:
        """A question about the current player."""
        return self._read(question, self._playing, *values, **named)

    def _flush(self) -> None:
        self._guard.change(self._unsaved.write)
        self._unsaved = _Changes()
        if self._in_memory:
            self._drop_memory_copy()
            self._tell(Notice(Event.SAVING_AGAIN))

    def _save_in_memory(self, error: Exception) -> None:
        if not self._in_memory:
            self._in_memory = self._guard.read(Database.copy)
            if isinstance(error, NewerVersionError):
                self._tell(Notice(Event.NEWER_VERSION, str(self._path)))
            else:
                self._tell(Notice(Event.CANNOT_SAVE, str(error)))
        self._unsaved.write(self._in_memory)

    def _drop_memory_copy(self) -> None:
        if self._in_memory:
            self._in_memory.close()
            self._in_memory = None
