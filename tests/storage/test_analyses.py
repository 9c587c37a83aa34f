import json

from spider_qt.engine import Card, Move, Suit
from spider_qt.values.habits import Analysis
from spider_qt.values.reviews import Lesson, LessonKind
from tests.storage.samples import ended, full_disk, games, opened, sql

KING, ACE = Card(103, 13, Suit.HEARTS), Card(0, 1, Suit.SPADES)
LESSON = Lesson(3, 5, (Move.parse("1-2x3"),), LessonKind.DETOUR, 0.5, 2, 30, (KING, ACE), 4, 1)
ANALYSIS = Analysis(0.25, (LESSON, Lesson(0, 1, (), LessonKind.UNDO)))


def test_an_analysis_is_kept_until_its_game_is_reset(path):
    with opened(path) as (store, _notices):
        store.save(*games(1, 2, 3))
        store.keep_analysis("game-1", Analysis(0.0, ()))
        store.keep_analysis("game-1", ANALYSIS)
        with full_disk():
            store.keep_analysis("game-2", ANALYSIS)
    with opened(path) as (store, _notices):
        assert store.analyses(["game-1", "game-2"]) == {"game-1": ANALYSIS}
        assert store.results(2) == [ended(2).result, ended(3).result]
        store.reset()
        assert store.analyses(["game-1"]) == {}


def test_one_that_cannot_be_read_counts_as_not_made(path):
    with opened(path) as (store, _notices):
        store.keep_analysis("uid", ANALYSIS)
        [(sound,)] = sql(path, "SELECT lessons FROM analyses")
        faults = [{"kind": "new"}, {"at": 1.5}, {"at": None}, {"column": "x"}, {"count": 2**31}]
        faults += [{"better": [1]}, {"cards": [[0, 14, "S"]]}, {"cards": [[0, 1.5, "S"]]}]
        faults += [{"chance_lost": float("nan")}, {"later": 1}]
        for text in ("{", "[{}]", *(json.dumps([json.loads(sound)[0] | f]) for f in faults)):
            sql(path, "UPDATE analyses SET lessons = ?", text)
            assert store.analyses(["uid"]) == {}, text
        sql(path, "UPDATE analyses SET lessons = ?, chance_lost = 1e99", sound)
        assert store.analyses(["uid"]) == {}
