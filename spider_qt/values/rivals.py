"""How duels with people ended, and the tally for each of them."""

from collections.abc import Iterable
from typing import NamedTuple

from spider_qt.engine.names import name_key

from .duels import Rival, RivalKind


class Outcome(NamedTuple):
    """Of one game against one rival. A game can have several: each friend may answer it."""

    game: str  # its uid
    rival: str  # who it was, as a key
    name: str  # a friend's, as they wrote it
    lead: int  # 1 if the game beat the rival's, 0 for a draw, and else -1

    @classmethod
    def of(cls, game: str, rival: Rival, lead: int) -> "Outcome":
        name = rival.name if rival.kind is RivalKind.FRIEND else ""
        return cls(game, f"{rival.kind} {name_key(name)}", name, (lead > 0) - (lead < 0))


class Encounter(NamedTuple):
    """An outcome as the current player sees it, who may have been the rival."""

    name: str
    player: int | None  # the other's id; None for a friend
    lead: int
    rules: str
    suits: int
    day: str  # ISO date


class Tally(NamedTuple):
    latest: Encounter
    won: int
    drawn: int
    lost: int


def tallies(encounters: Iterable[Encounter]) -> list[Tally]:
    """From the earliest encounter on. The rival who was met last comes first."""
    by_rival: dict[int | str, list[Encounter]] = {}
    for encounter in encounters:
        key = encounter.player or name_key(encounter.name)
        by_rival[key] = [*by_rival.pop(key, ()), encounter]
    return [
        Tally(met[-1], *(sum(each.lead == lead for each in met) for lead in (1, 0, -1)))
        for met in reversed(by_rival.values())
    ]
