"""Games and players as rows, and which rows this version understands.

A row that it does not understand is left out and left alone: a later version may have written it.
"""

import json
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from spider_qt.engine import Move, Record
from spider_qt.engine.deals import LAST_DEAL, SUIT_COUNTS
from spider_qt.engine.names import tidy_name
from spider_qt.engine.rules import RULE_SETS
from spider_qt.values.duels import CoachLevel, Grade, Rival, RivalKind
from spider_qt.values.games import Aid, GameInfo, Result, SavedGame
from spider_qt.values.players import FIRST_PLAYER, Player

LARGEST = 2**31 - 1  # Qt's integers hold no more
_LATEST_TIME = 3e10  # in the year 2920; Windows has no local time after 3000
GAME_COLUMNS = (
    *(name for name in Result._fields if name not in ("own", "duel")),
    *("began", "moves", "times", "rival", "rival_player", "own_steps", "player"),
)
_GRADES = {grade.value: grade for grade in Grade}


class Entry(NamedTuple):
    """A game to be written, with its result once it has ended."""

    game: SavedGame
    result: Result | None = None
    player: int = FIRST_PLAYER  # the store fills it in


def is_count(column: str, least: int = 0, most: int = LARGEST) -> str:
    return f"(typeof({column}) = 'integer' AND {column} BETWEEN {least} AND {most})"


def is_day(column: str) -> str:
    return f"({column} = date({column}, '+0 days') AND {column} BETWEEN '1969' AND '3000-')"


def has_known_rules() -> str:
    names = ", ".join("'" + name.replace("'", "''") + "'" for name in RULE_SETS)
    return f"rules IN ({names})"


def is_understood() -> str:
    """The SQL condition for a game whose values are all safe to show."""
    return f"""(
        typeof(uid) = 'text' AND {has_known_rules()} AND suits IN {SUIT_COUNTS}
        AND {is_count("deal", 1, LAST_DEAL)} AND {is_count("seconds")} AND {is_count("hints")}
        AND practice IN (0, 1) AND {is_count("aid", 0, max(Aid).value)}
        AND (daily IS NULL OR {is_day("daily")}) AND (own_steps IS NULL OR {is_count("own_steps")})
        AND (began IS NULL OR began BETWEEN 0 AND {_LATEST_TIME})
        AND (ended IS NULL OR ended BETWEEN 0 AND {_LATEST_TIME} AND {is_day("day")}
            AND won IN (0, 1) AND joker_used IN (0, 1)
            AND {is_count("score")} AND {is_count("steps")})
    )"""


_DERIVED = {
    "grade": f"CASE WHEN grade IN {tuple(_GRADES)} THEN grade END",
    "time_of_day": "ifnull(time(time_of_day), '00:00:00')",
    "own": "own_steps IS NULL",
    "duel": "rival IS NOT NULL",
}
RESULT_COLUMNS = ", ".join(_DERIVED.get(name, name) for name in Result._fields)


def row_of(entry: Entry) -> dict[str, Any]:
    (info, record), result, player = entry
    ending = result._asdict() if result else dict.fromkeys(Result._fields)
    return ending | {
        "uid": info.uid,
        "player": player,
        "began": info.began,
        "practice": info.practice,
        "hints": min(info.hints, LARGEST),
        "aid": int(info.aid),
        "daily": info.daily and info.daily.isoformat(),
        "grade": info.grade and info.grade.value,
        "rival": info.rival and _rival_text(info.rival),
        "rival_player": info.rival and info.rival.player,
        "own_steps": info.own_steps,
        "deal": record.deal,
        **_record_fields(record),
    }


def saved_game(row: Mapping[str, Any]) -> SavedGame | None:
    """None if its moves cannot be read. Times, a grade or a rival that cannot are dropped."""
    try:
        record = _record(row, row)
    except ValueError:
        return None
    info = GameInfo(
        row["uid"],
        row["began"],
        practice=bool(row["practice"]),
        hints=row["hints"],
        aid=Aid(row["aid"]),
        daily=date.fromisoformat(row["daily"]) if row["daily"] else None,
        grade=_GRADES.get(row["grade"]),
        rival=_rival(row),
        own_steps=row["own_steps"],
    )
    return SavedGame(info, record)


def player_of(row: Sequence[Any]) -> Player:
    number, name, removed, chose_game, settings = row
    return Player(number, tidy_name(str(name)), bool(removed), bool(chose_game), str(settings))


def _record(deal: Mapping[str, Any], play: Mapping[str, Any]) -> Record:
    seconds, words = play["seconds"], str(play["moves"]).split()
    if type(seconds) is not int or not 0 <= seconds <= LARGEST:
        raise ValueError(seconds)
    moves = {word: Move.parse(word) for word in set(words)}
    times = _times(play["times"], len(words), seconds)
    kind = deal["rules"], deal["suits"], deal["deal"]
    return Record(*kind, seconds, tuple(map(moves.__getitem__, words)), times)


def _times(text: object, steps: int, seconds: int) -> tuple[int, ...]:
    try:
        times = [min(int(word), seconds) for word in str(text or "").split()]
    except ValueError:
        return ()
    return tuple(times) if len(times) == steps and [0, *times] == sorted([0, *times]) else ()


def _record_fields(record: Record) -> dict[str, object]:
    return {
        "rules": record.rules,
        "suits": record.suits,
        "seconds": min(record.seconds, LARGEST),
        "moves": " ".join(map(str, record.moves)),
        "times": " ".join(map(str, record.times)) or None,
    }


def _rival_text(rival: Rival) -> str:
    game = _record_fields(rival.record) if rival.record else {}
    return json.dumps({"kind": rival.kind, "name": rival.name, **game})


def _rival(row: Mapping[str, Any]) -> Rival | None:
    try:
        fields = json.loads(row["rival"])
        kind, name = RivalKind(fields["kind"]), fields["name"]
        if kind is RivalKind.COACH:
            name = CoachLevel(name)
        name.encode()  # it must be text
        if "moves" not in fields:
            return Rival(kind, name, None)
        if (fields["rules"], fields["suits"]) != (row["rules"], row["suits"]):
            return None
        return Rival(kind, name, _record(row, fields), row["rival_player"])
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None
