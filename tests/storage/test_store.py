"""Games, results and players, on a disk that works or that refuses."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from spider_qt.engine import Move, Record
from spider_qt.storage.connections import StorageError
from spider_qt.storage.database import Database
from spider_qt.storage.rows import Entry
from spider_qt.values.counting import Seen
from spider_qt.values.duels import CoachLevel, Grade, Rival, RivalKind
from spider_qt.values.games import FIRST_DAILY, Aid, GameInfo, SavedGame, daily_number
from spider_qt.values.imports import ImportedTotals
from spider_qt.values.notices import Event, Notice
from spider_qt.values.players import Player
from spider_qt.values.statistics import Best, Totals, daily_streak
from tests.storage.samples import (
    RECORD,
    begun,
    deals,
    ended,
    events,
    full_disk,
    games,
    keep,
    on_the_table,
    opened,
    read_only_disk,
    sql,
)

TIMED = replace(RECORD, seconds=9, moves=RECORD.moves[:3], times=(0, 4, 9))


@pytest.mark.parametrize("trouble", [full_disk, read_only_disk])
def test_play_goes_on_while_the_disk_refuses_and_is_saved_afterwards(path, trouble):
    today = ended(daily_number(date.today()), ended=2e9, score=3100)
    keep(path, *games(1, 2), Entry(begun(2)))
    with opened(path) as (store, notices):
        with trouble(path):
            assert on_the_table(store) == begun(2)
            store.save(ended(3, score=3200), ended(4, practice=True), ended(5, suits=2), today)
            store.save(Entry(begun(3)))
            assert store.standing(ended(6, rules="classic").result) is None
            assert store.standing(ended(3, score=3200).result)[:3] == (1, 4, (Best.SCORE,))
            store.keep_ready_deals({("joker", 1, None): 5})
            assert (store.count_results(), store.count_results(3)) == (6, 3)
            assert deals(store) == [1, 2, 3, 4, 5, today.result.deal]
            assert on_the_table(store) == begun(3)
            assert store.record("game-3") == ended(3).game.record
            assert (store.seen(3).played, store.seen(6).played) == (True, False)
            assert store.rival_games(Player().id, "joker", 2, 5) == [ended(5, suits=2).game.record]
            assert store.standing(today.result)[:3] == (2, 4, ())
            assert store.days_won(date.today()) == {date.today()}
        assert events(notices) == [Event.CANNOT_SAVE]
        assert notices[0].detail.startswith(
            ("disk I/O error", "attempt to write", "unable to open")
        )
        store.save()
        store.save()
        assert notices[1:] == [Notice(Event.SAVING_AGAIN)]
    with opened(path) as (store, notices):
        assert (store.count_results(), on_the_table(store), notices) == (6, begun(3), [])


def test_closing_tries_once_more_to_save_what_waits(path):
    keep(path, Entry(begun(2, uid="game-1")))
    with opened(path) as (store, _notices), full_disk():
        store.save(ended(1), Entry(begun(0)))
        store.save(Entry(begun(0, uid="next")), Entry(begun(5, uid="game-1")))
        assert (on_the_table(store).info.uid, store.record("begun")) == ("next", None)
    assert sql(path, "SELECT uid, won FROM games") == [("game-1", 1), ("next", None)]


@pytest.mark.parametrize(
    "rival",
    [
        None,
        Rival(RivalKind.COACH, CoachLevel.EXPERT, None),
        Rival(RivalKind.FRIEND, "<b>Zoë'); --", TIMED),
        Rival(RivalKind.SELF, "", RECORD),
    ],
)
def test_all_that_is_known_of_a_game_survives_a_restart(path, rival):
    info = GameInfo("uid", 5.5, True, 3, Aid.ASKED, date(2026, 3, 1), Grade.HARD, rival)
    keep(path, Entry(SavedGame(info, TIMED)))
    with opened(path) as (store, _notices):
        assert on_the_table(store) == (info, TIMED)


def test_a_result_keeps_its_grade_and_never_changes(path):
    (info, record), result, _player = ended(1, grade="easy")
    keep(path, Entry(SavedGame(replace(info, grade=Grade.EASY), record), result))
    keep(path, Entry(begun(2, uid=info.uid)))
    with opened(path) as (store, _notices):
        assert (store.results(), on_the_table(store)) == ([result], None)


def test_a_game_of_any_length_reads_back_after_each_change(path):
    there_and_back = (Move.parse("3-2"), Move.parse("U")) * 50_001
    with opened(path) as (store, _notices):
        for moves in (there_and_back[:-1], there_and_back, RECORD.moves[:2], ()):
            record = Record("classic", 1, 1, 7, moves, (7,) * len(moves))
            store.save(Entry(SavedGame(GameInfo("long", 1.0), record)))
            assert store.record("long") == record


def test_values_at_their_limits_are_understood(path):
    most = 2**31 - 1
    lowest = ended(1, seconds=0, score=0, steps=0, ended=300.0, day="1970-01-01")
    highest = ended(2, deal=most, seconds=most, score=most, steps=most, ended=3e10, aid=Aid.PLAYED)
    keep(path, lowest, highest)
    with opened(path) as (store, _notices):
        assert store.results() == [lowest.result, highest.result]
        assert [store.record(f"game-{n}").seconds for n in (1, 2)] == [0, most]


def test_a_folder_is_made_and_one_that_cannot_be_gives_empty_answers(tmp_path):
    keep(tmp_path / "new" / "folder" / "games.sqlite", ended(1))
    (tmp_path / "games.sqlite").mkdir()
    with opened(tmp_path / "games.sqlite") as (store, _notices):
        assert (store.results(), store.results(1), store.imported()) == ([], [], [])
        assert (store.seen(1).played, store.count_results(), store.ready_deals()) == (False, 0, {})
        assert (store.rival_games(1, "joker", 1, 1), store.days_won(date.today())) == ([], set())
        assert (store.players(), store.player, store.reviews(["a"])) == ([Player()], Player(), {})
        assert store.standing(ended(1).result) is None


def test_the_latest_game_is_the_one_in_progress_or_else_the_last_to_end(path):
    keep(path, *games(3, 2))
    with closing(Database.for_reading(path)) as database:
        assert database.latest_game() == ended(2).game
        keep(path, Entry(begun(1)))
        assert (database.latest_game(), database.latest_game(2)) == (begun(1), None)


def test_a_clock_beyond_what_qt_can_count_stops_there(path):
    keep(path, Entry(SavedGame(GameInfo("old", 1.0), replace(RECORD, seconds=2**31))))
    with opened(path) as (store, _notices):
        assert on_the_table(store).record.seconds == 2**31 - 1


STRANGE = [
    *("rules = 'poker'", "suits = 3", "deal = 0", "deal = 2147483648", "seconds = -1"),
    *("seconds = 2147483648", "seconds = 1.5", "hints = 'x'", "aid = 3", "practice = 2"),
    *(
        "daily = '2026-02-30'",
        "daily = '0000-01-01'",
        "began = 1e99",
    ),
]
STRANGE_RESULTS = [
    *("ended = -1", "ended = 1e11", "day = '2026-13-01'", "day = NULL", "day = '9999-12-31'"),
    *("won = 2", "score = 'x'", "score = 1e300", "steps = NULL", "joker_used = 7"),
]


def test_rows_that_are_not_understood_are_kept_and_left_out(path):
    changes = STRANGE + STRANGE_RESULTS
    keep(path, *games(*range(1, len(changes) + 2)))
    for number, change in enumerate(changes, 2):
        sql(path, f"UPDATE games SET {change} WHERE deal = {number}")
    before = sql(path, "SELECT * FROM games")
    for _start in range(2):
        with opened(path) as (store, notices):
            store.save()
            assert (deals(store), store.count_results(), store.days_won(date.today())) == (
                [1],
                1,
                set(),
            )
        assert notices == []
    assert sql(path, "SELECT * FROM games") == before


@pytest.mark.parametrize("change", [STRANGE[0], "moves = '3-2 Z'"])
def test_a_game_in_progress_that_is_not_understood_gives_way_to_an_earlier_one(path, change):
    keep(path, Entry(begun(1)), Entry(begun(2, uid="later")))
    sql(path, f"UPDATE games SET {change} WHERE uid = 'later'")
    with opened(path) as (store, notices):
        assert (on_the_table(store), store.record("later"), notices) == (begun(1), None, [])


def test_strange_times_grades_and_rivals_are_dropped_and_the_game_stays(path):
    keep(path, Entry(begun(2)), ended(1))
    friend = {"kind": "friend", "name": "", "rules": "joker", "suits": 1, "seconds": 1}
    friend |= {"moves": "D1", "times": ""}
    faults = [{"kind": "ghost"}, {"kind": "coach"}, {"name": 1}, {"suits": 2}, {"moves": "Z"}]
    faults += [{"seconds": -1}, {"seconds": 2**31}, {"seconds": "1"}, {"name": "\ud800"}]
    with opened(path) as (store, _notices):
        for column, values in {
            "times": ("1", "2 1", "-1 0", "1 x"),
            "grade": ("fiendish",),
            "rival": ("{", "[]", "{}", *(json.dumps(friend | fault) for fault in faults)),
        }.items():
            for value in values:
                sql(path, f"UPDATE games SET {column} = ?", value)
                assert on_the_table(store) == begun(2), value
        assert store.results() == [ended(1).result._replace(duel=True)]
        sql(path, "UPDATE games SET rival = ?", json.dumps(friend))
        assert on_the_table(store).info.rival.record.moves == (Move.parse("D1"),)


def test_a_game_set_aside_becomes_a_record_and_counts_for_nothing(path):
    with opened(path) as (store, _notices):
        store.save(ended(1), Entry(begun(3)))
        assert Record.read(store.set_aside(begun(3))) == begun(3).record
        store.save(Entry(begun(0, uid="untouched")))
        assert store.set_aside(begun(0, uid="untouched")) is None
        path.write_bytes(b"")
    with opened(path) as (store, _notices):
        assert (on_the_table(store), deals(store)) == (None, [1])
        assert store.seen(RECORD.deal) == Seen(watched=True)


def test_a_game_that_cannot_be_set_aside_is_hidden_and_not_lost(path):
    keep(path, Entry(begun(3)))
    with opened(path) as (store, _notices), full_disk():
        assert (store.set_aside(begun(3)), on_the_table(store)) == (None, None)
    with opened(path) as (store, _notices):
        assert on_the_table(store) == begun(3)


def test_a_win_ranks_among_the_players_own_unaided_games_of_its_kind(path):
    with opened(path) as (store, _notices):
        store.save(ended(1, won=False, score=100))
        win = ended(9, score=3500, steps=100)
        store.save(win, ended(2, suits=2), ended(3, rules="classic"))
        store.save(ended(4, practice=True), ended(5, aid=Aid.ASKED))
        assert store.standing(win.result) is None
        store.save(ended(6))
        assert store.standing(win.result)[:3] == (1, 3, (Best.SCORE, Best.MOVES))
        store.switch_player(store.add_player("Ada").id)
        assert store.standing(win.result) is None


def test_any_win_on_a_days_deal_ticks_that_day_off(path):
    def on(day, **changes):
        return ended(day.toordinal(), deal=daily_number(day), **changes)

    today, day = date.today(), timedelta(1)
    keep(path, on(today, rules="classic", suits=4), on(FIRST_DAILY, practice=True))
    keep(path, on(today + day), on(FIRST_DAILY - day), on(today - day, won=False), ended(1))
    sql(path, "UPDATE games SET daily = '2026-02-02' WHERE deal = 1")
    with opened(path) as (store, _notices):
        assert store.days_won(date.today()) == {today, FIRST_DAILY, date(2026, 2, 2)}
    assert daily_number(date(2026, 12, 24)) == 739974 * 1327217885 % (2**31 - 1) + 1


def test_a_reset_that_cannot_be_backed_up_forgets_nothing(path):
    with opened(path) as (store, _notices):
        store.save(*games(1, 2))
        with full_disk(), pytest.raises(sqlite3.Error):
            store.reset()
        assert (deals(store), store.resets()) == ([1, 2], [])


def test_restoring_twice_counts_no_game_twice(path):
    with opened(path) as (store, _notices):
        store.save(*games(1, 2, 3), Entry(begun(2)))
        store.reset()
        assert not store.seen(1).played
        store.save(ended(4))
        [backup] = store.resets()
        assert (store.undo_reset(backup), store.undo_reset(backup)) == (3, 0)
        assert (deals(store), on_the_table(store)) == ([1, 2, 3, 4], begun(2))
    assert sql(path, "SELECT * FROM forgotten") == []


def test_a_damaged_reset_is_refused_and_the_database_stays(path):
    with opened(path) as (store, notices):
        store.save(ended(1))
        store.reset()
        store.resets()[0].write_bytes(b"")
        with pytest.raises(StorageError, match="empty"):
            store.undo_reset(store.resets()[0])
    assert notices == []


@pytest.mark.parametrize("newest_first", [True, False])
def test_after_a_restore_the_later_game_on_a_deal_is_practice(path, newest_first):
    with opened(path) as (store, notices):
        for number in (1, 2):
            store.save(ended(number, deal=7), ended(10 + number))
            store.reset()
        (info, record), _result, _player = ended(3, deal=7)
        store.save(Entry(SavedGame(info, record)))
        for backup in store.resets()[:: 1 if newest_first else -1]:
            store.undo_reset(backup)
        store.save(ended(3, deal=7))
        assert [game.practice for game in store.results()] == [False, False, True, False, True]
    assert notices == []


def test_each_player_has_their_own_games_and_the_last_one_is_remembered(path):
    with opened(path) as (store, _notices):
        assert (store.player, store.players()) == (Player(), [Player()])
        store.save(ended(1), Entry(begun(0)))
        ada = store.add_player("  Ada\n")
        store.switch_player(ada.id)
        assert (deals(store), on_the_table(store), store.seen(1).played) == ([], None, False)
        store.save(ended(2, deal=1), ended(3), Entry(begun(2, uid="hers")))
        store.keep_player(ada := Player(ada.id, "Ada", chose_game=True, settings='{"suits": 2}'))
        store.switch_player(404)
    with opened(path, player=Player().id) as (store, _notices):
        assert (deals(store), on_the_table(store)) == ([1], begun(0))
        assert (store.count_results(), store.count_results(player=ada.id)) == (1, 2)
        assert store.record("hers") == begun(2).record
        store.save(Entry(begun(3, uid="hers")))
    with opened(path) as (store, _notices):
        assert (store.player, store.players()) == (ada, [Player(), ada])
        assert (deals(store), on_the_table(store)) == ([1, 3], begun(3, uid="hers"))


def test_a_rival_is_a_game_of_ones_own_on_a_deal_that_is_new_to_the_other(path):
    with opened(path) as (store, _notices):
        store.save(*games(1, 2), ended(3, won=False), ended(4, suits=2), ended(5, rules="classic"))
        store.save(ended(6, won=False, aid=Aid.PLAYED), ended(7, deal=1, score=10, won=False))
        store.save(ended(8, deal=3, won=False, score=9999, aid=Aid.PLAYED))
        store.save(ended(9, own=False, practice=True))
        store.switch_player(store.add_player("Ada").id)
        store.note_watched(2)
        for expected in (1, 3):
            [record] = store.rival_games(Player().id, "joker", 1, None)
            assert record.deal == expected
            store.save(ended(10 + expected, deal=expected, score=5000))
        assert store.rival_games(Player().id, "joker", 1, None) == []
        on_deals = [store.rival_games(Player().id, "joker", 1, deal) for deal in (1, 3, 6)]
        assert list(map(len, on_deals)) == [2, 1, 0]


def test_a_reset_and_its_restore_concern_one_player(path):
    with opened(path) as (store, _notices):
        store.save(ended(1))
        ada = store.add_player("Ada")
        store.switch_player(ada.id)
        store.save(ended(2))
        store.reset()
        [hers] = store.resets()
        store.switch_player(Player().id)
        assert (deals(store), store.resets()) == ([1], [])
        store.reset()
        store.switch_player(ada.id)
        assert (store.undo_reset(hers), deals(store)) == (1, [2])


def test_a_removed_player_is_hidden_with_all_games_kept(path):
    with opened(path) as (store, _notices):
        store.save(ended(1))
        ada = store.add_player("Ada")
        store.switch_player(ada.id)
        store.keep_player(Player(removed=True))
        store.switch_player(Player().id)
        assert (store.player, store.players()) == (ada, [ada])
        assert store.players(removed_too=True) == [Player(removed=True), ada]
        store.keep_player(Player())
        assert store.count_results(player=Player().id) == 1


def test_players_change_on_a_full_disk_too(path):
    keep(path, ended(1))
    with opened(path) as (store, _notices), full_disk():
        store.save(ended(2))
        ada = store.add_player("Ada")
        store.switch_player(ada.id)
        store.save(ended(3))
        assert (store.player, deals(store)) == (ada, [3])
    with opened(path) as (store, _notices):
        assert (store.player, deals(store)) == (ada, [3])


def test_a_strange_player_row_is_made_safe(path):
    keep(path, ended(1))
    sql(path, "UPDATE players SET name = ?", "\x1b" + "x" * 999)
    sql(path, "INSERT INTO players (id, name, playing) VALUES ('one', 'Bo', 9)")
    with opened(path) as (store, _notices):
        assert store.players() == [store.player] == [Player(name="x" * 30)]
        sql(path, "DELETE FROM players")
    with opened(path) as (store, _notices):
        assert (store.players(), deals(store)) == ([Player()], [1])


def test_imported_rows_replace_all_of_that_players(path):
    pysol = ImportedTotals("pysol", None, 9, 1, source="statistics.dat", computer="ours")
    kpatience = [ImportedTotals("kpatience", suits, 5, 2, 1, 300, 99) for suits in (1, 2)]
    with opened(path) as (store, _notices):
        store.keep_imported([pysol, *kpatience, pysol])
        assert store.imported() == [*kpatience, pysol, pysol]
        store.keep_imported([kpatience[1], ImportedTotals("aisleriot", 1, 2**31, 0)])
        store.switch_player(store.add_player("Ada").id)
        assert store.imported() == []
        store.keep_imported([pysol._replace(won=2)])
        store.keep_imported([])
        assert store.imported() == []
        store.switch_player(Player().id)
        assert store.imported() == [kpatience[1]]


def test_ready_deals_are_kept_by_kind_and_grade(path):
    ready = {("joker", 1, None): 1, ("joker", 1, Grade.EASY): 2**31 - 1}
    with opened(path) as (store, _notices):
        store.keep_ready_deals({("classic", 2, None): 4})
        store.keep_ready_deals(ready)
    strange = "('poker', 1, NULL, 1), ('joker', 3, NULL, 1), ('joker', 2, 'x', 1)"
    sql(path, f"INSERT INTO ready VALUES {strange}, ('joker', 4, NULL, 0)")
    with opened(path) as (store, _notices):
        assert store.ready_deals() == ready


@pytest.mark.parametrize("years", [30, -30])
@pytest.mark.parametrize("reset", [False, True])
def test_games_stay_in_the_order_in_which_they_ended_whatever_the_clock_said(path, years, reset):
    with opened(path) as (store, _notices):
        store.save(ended(1), ended(2, won=False, ended=1e9 + years * 3e7))
        if reset:
            store.reset()
        store.save(*games(3, 4))
        if reset:
            store.undo_reset(*store.resets())
        assert (deals(store), Totals.of(store.results()).streak) == ([1, 2, 3, 4], 2)
        assert [result.deal for result in store.results(latest=2)] == [3, 4]


def test_a_day_won_further_east_stays_won_and_counts_in_the_streak(path):
    today, day = date(2026, 5, 5), timedelta(1)
    keep(path, ended(1, deal=daily_number(today), day=str(today)))
    keep(path, ended(2, deal=daily_number(today + day), day=str(today + day)))
    keep(path, ended(3, deal=daily_number(today + 2 * day), day=str(today)))
    keep(path, ended(4, deal=daily_number(today - day), day=str(today), own=False))
    keep(path, ended(5, own=False))
    sql(path, "UPDATE games SET daily = '2026-02-02' WHERE deal = 5")
    with opened(path) as (store, _notices):
        assert store.days_won(today) == {today, today + day}
        assert daily_streak(store.days_won(today), today) == 2


def test_an_untouched_deal_gives_way_only_to_a_game_of_its_kind(path):
    duel = {"rival": Rival(RivalKind.COACH, CoachLevel.EXPERT, None)}
    with opened(path) as (store, _notices):
        store.save(Entry(begun(0, "first", hints=2)), Entry(begun(0, "duel", **duel)))
        assert [game.info.uid for game in store.games_in_progress()] == ["duel", "first"]
        store.save(Entry(begun(0, "day", daily=FIRST_DAILY)), Entry(begun(1, "second")))
        assert [game.info.uid for game in store.games_in_progress()] == ["second", "day"]
        store.reset()
        assert store.seen(RECORD.deal, but="second") == Seen(hints=2)


def test_results_that_were_read_ahead_follow_every_change(path):
    with opened(path) as (store, _notices):
        store.save(*games(1, 2, 3))
        assert [store.read_ahead(2) for _ in range(3)] == [2, 3, 3]
        store.save(ended(4))
        assert deals(store) == [1, 2, 3, 4]
        sql(path, "UPDATE games SET place = CASE WHEN deal != 3 THEN 7 END")
        assert (store.read_ahead(1), deals(store)) == (2, [3, 1, 2, 4])
        store.reset()
        assert deals(store) == []
        store.save(ended(5))
        assert deals(store) == [5]
        store.undo_reset(store.resets()[0])
        assert deals(store) == [3, 1, 2, 4, 5]
        store.switch_player(store.add_player("Ada").id)
        assert deals(store) == []
