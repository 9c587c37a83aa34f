"""What the player asks to play, on the command line or in the dialog."""

from typing import NamedTuple

from spider_qt.engine import Record
from spider_qt.values.duels import CoachLevel, Grade


class Launch(NamedTuple):
    """None leaves a choice to the saved state."""

    rules: str | None = None
    suits: int | None = None
    deal: int | None = None
    theme: str | None = None
    language: str | None = None
    player: int | None = None

    def choices(self, *names: str) -> dict[str, object]:
        """Those of these flags that were given, as changes to the settings."""
        return {name: getattr(self, name) for name in names if getattr(self, name)}

    def matches(self, game: Record) -> bool:
        """Whether that game is the one asked for."""
        return (
            self.rules in (None, game.rules)
            and self.suits in (None, game.suits)
            and self.deal in (None, game.deal)
        )


class GameChoice(NamedTuple):
    rules: str
    suits: int
    grade: Grade | None = None  # None: any
    winnable: bool = True  # as every graded deal is
    deal: int | None = None
    rival: CoachLevel | int | None = None  # a number is another player's id
