"""Reference games, and a way to write positions down."""

import json
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import cache
from pathlib import Path
from random import Random

from spider_qt.engine import Game, Position, Record
from spider_qt.engine.moves import MoveKind
from spider_qt.solver import review
from spider_qt.solver.outlook import outlook
from spider_qt.storage.database import Database
from spider_qt.storage.rows import Entry
from spider_qt.values.games import GameInfo, Result, SavedGame
from tests.casual import casual_moves

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
# Computed by a separate implementation of the rules.
GAMES = [json.loads(line) for line in (DATA / "games.jsonl").read_text().splitlines()]


def won_record(rules="joker", suits=1, *, undo=False):
    """The first reference game of that kind that ends in a win."""
    return next(
        Record.parse(json.dumps(record))
        for record, expect in ((game["record"], game["expect"]) for game in GAMES)
        if expect.get("won")
        and (record["rules"], record["suits"], "U" in record["moves"]) == (rules, suits, undo)
    )


def position(*columns, joker=None, stock=(), runs=0):
    """Columns such as "-KS 5H 4H", padded with empty ones; `runs` fills foundations."""
    return Position.parse(f"{'|'.join(columns)} / {'|'.join(stock)} / {joker or ''} / {'S' * runs}")


def history(games, *, last_day=None, seed=1):
    """Made-up entries for the store: a player who slowly gets better."""
    rng, entries = Random(seed), []
    end = datetime.combine(last_day or date.today(), time(0, 5))
    records = {kind: won_record(*kind) for kind in (("joker", 1), ("joker", 2), ("classic", 1))}
    ages = sorted((rng.uniform(0, 80 + games / 20) for _ in range(games)), reverse=True)
    for index, age in enumerate(ages):
        kind = rng.choices(list(records), (6, 3, 1))[0]
        skill, when = index / games, end - timedelta(age)
        won = rng.random() < 0.35 + 0.45 * skill
        seconds = int(rng.uniform(380, 800) - 150 * skill)
        score = 2830 + 5 * max(0, 600 - seconds) if won else rng.randrange(20, 110) * 20
        daily = when.date() if kind[0] == "joker" and rng.random() < 0.35 else None
        about = GameInfo(
            f"game-{seed}-{index}",
            when.timestamp() - seconds,
            practice=rng.random() < 0.08,
            hints=rng.choice((0, 0, 0, 1, 3)),
            daily=daily,
        )
        record = replace(records[kind], deal=rng.randrange(10**6, 2**31), seconds=seconds)
        result = Result(
            *(about.uid, *kind, record.deal, seconds, about.practice, about.hints, 0),
            *(daily and daily.isoformat(), when.timestamp(), when.date().isoformat(), won),
            score if kind[0] == "joker" else score // 3,
            rng.randrange(120, 190),
            rng.random() < 0.7,
            time_of_day=f"{when:%H:%M:%S}",
        )
        entries.append(Entry(SavedGame(about, record), result))
    return entries


def store_games(folders, entries):
    folders.data.mkdir(parents=True, exist_ok=True)
    with closing(Database.for_writing(folders.database)) as database:
        database.save(entries)


def long_column_record(cards):
    """A legal game whose fourth column has grown to at least that many cards."""
    for deal in range(1, 2000):
        game = Game("joker", 1, deal)
        while len(game.position.cards_at(3)) < cards:
            moves = game.legal_moves()
            onto = [move for move in moves if move.target == 3]
            deals = [move for move in moves if move.kind is MoveKind.DEAL]
            if not (onto or deals):
                break
            game.play(max(onto, key=lambda move: move.count) if onto else deals[0])
        else:
            return game.record()
    raise LookupError(cards)


@cache
def taught_game():
    """A weak player's lost game, and its review, whose lessons are about the chance to win."""
    game = Game("joker", 4, 7)
    for move in casual_moves(game.rules, game.position, 7):
        game.play(move)
    found = review(game.record())
    assert len(found.lessons) == 3 and not found.way_on
    return game.record(), found


@cache
def dead_end(kind):
    """A Classic game, dealt out at once and then played carelessly until it is stuck."""
    for deal in range(1, 2000):
        game, rng = Game("classic", 2, deal), Random(deal)
        for _ in range(60):
            moves = game.legal_moves()
            if outlook(game.rules, game.position) is kind:
                return game.record()
            if not moves:
                break
            game.play(moves[-1] if moves[-1].kind is MoveKind.DEAL else rng.choice(moves))
    raise LookupError(kind)


def saved_as_file(record, folders):
    folders.cache.mkdir(parents=True, exist_ok=True)
    (file := folders.cache / "game.spider").write_text(str(record))
    return file
