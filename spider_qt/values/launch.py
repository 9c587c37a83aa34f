"""What the command line asks of the window. None leaves a choice to the saved state."""

from typing import NamedTuple

from spider_qt.engine import Record


class Launch(NamedTuple):
    rules: str | None = None
    suits: int | None = None
    deal: int | None = None
    record: Record | None = None
    theme: str | None = None
    language: str | None = None

    def choices(self, *names: str) -> dict[str, object]:
        """Those of these flags that were given, as changes to the settings."""
        return {name: getattr(self, name) for name in names if getattr(self, name)}

    def matches(self, game: Record) -> bool:
        """Whether that game is the one asked for."""
        asked = self.record or self
        return (
            asked.rules in (None, game.rules)
            and asked.suits in (None, game.suits)
            and asked.deal in (None, game.deal)
            and (self.record is None or self.record.moves == game.moves)
        )
