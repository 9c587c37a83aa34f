from dataclasses import replace

from spider_qt.storage import reviews
from spider_qt.values.reviews import Find, Gain, HintsGame, Review
from tests.samples import taught_game
from tests.storage.samples import RECORD, ended, full_disk, opened, sql


def test_a_review_comes_back_whole_by_its_game_or_its_uid_until_a_reset(path):
    record, review = taught_game()
    extras = {"best_find": Find(1, 5, Gain.RUN), "hints_game": HintsGame(True, 99, 4000)}
    lessons = tuple(replace(it, sequel=record.moves[:1]) for it in review.lessons)
    review = replace(review, way_on=record.moves[:2], lessons=lessons, **extras)
    with opened(path) as (store, _notices):
        store.save(ended(1))
        store.keep_review(record, Review())
        store.keep_review(record, review, "game-1")
        with full_disk():
            store.keep_review(RECORD, review, "game-2")
    with opened(path) as (store, _notices):
        assert (store.review(record), store.review(replace(record, seconds=1))) == (review, None)
        assert store.reviews(["game-1", "game-2"]) == {"game-1": review}
        store.reset()
        assert store.review(record) is None


def test_one_that_is_garbled_or_made_by_another_method_counts_as_not_made(path, monkeypatch):
    with opened(path) as (store, _notices):
        store.keep_review(RECORD, Review((0.5,)))
        with monkeypatch.context() as patch:
            patch.setattr(reviews, "METHOD", reviews.METHOD + 1)
            assert store.review(RECORD) is None
        assert store.review(RECORD)
        sql(path, "UPDATE reviews SET review = replace(review, '0.5', '\"x\"')")
        assert store.review(RECORD) is None


def test_only_the_latest_are_kept(path, monkeypatch):
    monkeypatch.setattr(reviews, "_MOST_KEPT", 2)
    records = [replace(RECORD, deal=deal) for deal in (1, 2, 3)]
    with opened(path) as (store, _notices):
        for record in records:
            store.keep_review(record, Review())
        assert [bool(store.review(record)) for record in records] == [False, True, True]
