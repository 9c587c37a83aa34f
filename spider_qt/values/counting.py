"""What counts: as a game, a win, a record, a day won, and in a duel. All of it is decided here."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime
from enum import Enum, auto
from typing import NamedTuple

from spider_qt.engine import Game, Record
from spider_qt.engine.rules import RULE_SETS

from .duels import RivalKind
from .games import Aid, GameInfo, Result, SavedGame, day_of_deal


class Seen(NamedTuple):
    """What one player knows of one deal number, under any rules and suits."""

    hints: int = 0
    asked: bool = False  # the coach, which sees hidden cards
    watched: bool = False  # a game on it
    played: bool = False  # in a game other than the one in question


def counted(info: GameInfo, seen: Seen) -> GameInfo:
    """The game, with the marks that follow from what its player knows of the deal."""
    known, aid = seen.watched or seen.played, info.aid
    if info.began is None:
        against_self = info.rival is not None and info.rival.kind is RivalKind.SELF
        info = replace(info, practice=known or against_self)
    if info.practice:
        return info
    if seen.asked or known:  # not practice: that would let a player hide a loss
        aid = max(aid, Aid.ASKED)
    return replace(info, hints=max(info.hints, seen.hints), aid=aid)


def after_coachs_step(info: GameInfo, steps_before: int) -> GameInfo:
    return replace(info, aid=Aid.PLAYED, own_steps=steps_before if info.own else info.own_steps)


def own_steps(record: Record, players_games: Iterable[SavedGame]) -> int | None:
    """How many of the record's first steps the player has made in a game. None if all."""
    most = 0
    for info, game in players_games:
        pairs = zip(record.moves, game.moves[: info.own_steps], strict=False)
        same = [ours == theirs for ours, theirs in pairs]
        most = max(most, [*same, False].index(False))
    return None if most == len(record.moves) else most


def result_of(game: Game, info: GameInfo, ended: float) -> Result:
    here = datetime.fromtimestamp(ended)
    return Result(
        uid=info.uid,
        rules=game.rules.name,
        suits=game.deal.suits,
        deal=game.deal.number,
        seconds=game.seconds,
        practice=info.practice,
        hints=info.hints,
        aid=info.aid,
        daily=info.daily.isoformat() if info.daily else None,
        ended=ended,
        day=here.date().isoformat(),
        won=game.won and info.aid is not Aid.PLAYED,
        score=game.score,
        steps=game.steps,
        joker_used=game.joker_used,
        grade=info.grade,
        time_of_day=f"{here:%H:%M:%S}",
        own=info.own,
        duel=info.rival is not None,
    )


def has_score(rules: str, *, won: bool) -> bool:
    """Where the rules give points at the start, giving up at once would beat playing on."""
    return won or not RULE_SETS[rules].scoring.start


def is_scored(result: Result) -> bool:
    """Whether its score enters averages and charts."""
    return not result.practice and result.own and (result.won or has_score(result.rules, won=False))


def ranks(result: Result) -> bool:
    """Whether it may enter the best scores."""
    return not result.aid and is_scored(result)


def sets_records(result: Result) -> bool:
    return result.won and ranks(result)


class Win(NamedTuple):
    """The part of a won game's result that says which day it ticks off."""

    deal: int
    daily: str | None
    day: str
    own: bool


def days_won(wins: Iterable[Win], today: date) -> frozenset[date]:
    """A day's deal counts from that day on, here or wherever it was won."""
    days = set()
    for deal, daily, played_on, own in wins:
        if own and daily:
            days.add(date.fromisoformat(daily))
        elif own and (day := day_of_deal(deal)) and (day <= today or str(day) <= played_on):
            days.add(day)
    return frozenset(days)


class Progress(NamedTuple):
    """How far a game got. Of two, the greater is the better game."""

    won: bool
    winning_score: int
    runs: int
    cards_turned: int

    @classmethod
    def of(cls, game: Game) -> "Progress":
        opening, position = game.deal.opening(), game.position
        pairs = zip(opening.columns, position.columns, strict=True)
        turned = sum(first.hidden - last.hidden for first, last in pairs)
        return cls(game.won, game.score * game.won, len(position.foundations), turned)


class Criterion(Enum):
    """What decides a duel. The first four are the fields of `Progress`."""

    WIN = auto()
    SCORE = auto()
    RUNS = auto()
    CARDS = auto()
    DRAW = auto()
    NOT_OWN = auto()


class Lead(NamedTuple):
    ground: Criterion
    amount: int  # below 0 if the rival leads


def lead(mine: Progress, theirs: Progress, *, own: bool) -> Lead:
    if not own:
        return Lead(Criterion.NOT_OWN, -1)
    leads = (Lead(ground, a - b) for ground, a, b in zip(Criterion, mine, theirs, strict=False))
    return next((found for found in leads if found.amount), Lead(Criterion.DRAW, 0))
