"""A game that can be saved as a record, and played again from one."""

from collections.abc import Iterator

from .formats.contents import MAX_SECONDS
from .formats.errors import Flaw, RecordError
from .formats.records import Record
from .play import Play, Step


class Game(Play):
    @classmethod
    def from_record(cls, record: Record) -> "Game":
        game = cls(record.rules, record.suits, record.deal)
        for _step in game.follow(record):
            pass
        return game

    def follow(self, record: Record) -> Iterator[Step]:
        """Play a record's moves one at a time, with its clock. Raises `RecordError`."""
        self.seconds = record.seconds
        if record.moves and record.seconds and not record.times:
            self._times = None
        last = len(record.moves)
        for number, move in enumerate(record.moves, 1):
            if refusal := self.refusal(move):
                raise RecordError(Flaw.ILLEGAL_MOVE, value=str(move), step=number, refusal=refusal)
            time = record.times[number - 1] if record.times else record.seconds
            # Only the last step can win, and the time bonus goes by `seconds`, never by `times`.
            self.seconds = record.seconds if number == last else time
            yield self._apply(move, time)

    def record(self) -> Record:
        seconds, times = min(self.seconds, MAX_SECONDS), tuple(self._times or ())
        return Record(
            self.rules.name, self.deal.suits, self.deal.number, seconds, self.moves, times
        )
