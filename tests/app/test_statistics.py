import csv
from dataclasses import replace
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabWidget, QToolTip

from spider_qt.engine import Record
from spider_qt.solver.deals.numbers import daily_deal
from spider_qt.storage.paths import Folders
from tests.app.test_games import choose_file
from tests.player import wait, wait_until
from tests.samples import history, store_games, won_record

OVERVIEW, CALENDAR, BEST, HISTORY = range(4)


@pytest.fixture
def games():
    """Made-up results, with moves that can be replayed."""
    entries = []
    for entry in history(40):
        record = entry.game.record
        record = replace(won_record(record.rules, record.suits), seconds=record.seconds)
        result = entry.result._replace(deal=record.deal)
        entries.append(entry._replace(game=entry.game._replace(record=record), result=result))
    store_games(Folders.of_player(), entries)
    return [entry.result for entry in entries]


def open_page(player, page):
    player.command("statistics")
    player.see("statistics-dialog").findChild(QTabWidget).setCurrentIndex(page)
    wait()


def test_without_games_there_is_a_friendly_word(sit_down):
    player = sit_down(deal=1)
    open_page(player, OVERVIEW)
    assert "Nothing in this web yet" in player.read("empty-state")
    assert not player.see("reset").isEnabled()


def test_the_totals_follow_the_filter(sit_down, games):
    player = sit_down(deal=1)
    open_page(player, OVERVIEW)
    counted = [game for game in games if not game.practice]
    assert len(counted) < len(games)
    assert player.see("played").text() == str(len(counted))
    player.push("rules-joker")
    player.push("suits-2")
    wins = [game for game in counted if (game.rules, game.suits, game.won) == ("joker", 2, True)]
    assert player.see("won").text() == str(len(wins))
    assert player.see("fewest-moves").text() == str(min(game.steps for game in wins))


def test_charts_have_tooltips_and_a_text_equivalent(sit_down, games):
    player = sit_down(deal=1)
    open_page(player, OVERVIEW)
    chart = player.see("score-chart")
    last = [game for game in games if not game.practice][-1]
    edge = chart.mapTo(chart.window(), QPoint(chart.width() - 5, 60))
    QTest.mouseMove(chart.window().windowHandle(), edge)
    wait_until(QToolTip.text)
    assert f"with {last.score:,} points" in QToolTip.text()
    QToolTip.hideText()
    assert "lowest" in player.see("win-rate-chart").accessibleDescription()


def test_the_best_games_mark_hinted_ones_and_can_hide_them(sit_down, games):
    player = sit_down(deal=1)
    open_page(player, BEST)
    model = player.see("best").model()
    scores = sorted((game.score for game in games if not game.practice), reverse=True)
    assert [game.score for game in model.games] == scores[:10]
    assert any("hint" in model.index(row, 7).data() for row in range(10))
    player.see("hide-hinted").click()
    assert [game.hints for game in model.games] == [0] * 10
    assert player.settings.current.hide_hinted


def test_the_history_sorts_and_saves_a_record(sit_down, games, tmp_path):
    player = sit_down(deal=1)
    open_page(player, HISTORY)
    table = player.see("history")
    assert table.model().games[0].uid == games[-1].uid
    header = table.horizontalHeader()
    QTest.mouseClick(header.viewport(), Qt.LeftButton, pos=QPoint(header.sectionPosition(4) + 9, 9))
    quickest = min(game.seconds for game in games)
    assert table.model().games[0].seconds == quickest
    player.push("history-save")
    choose_file(tmp_path / "kept.json")
    assert Record.read(tmp_path / "kept.json").seconds == quickest
    assert player.see("message").text() == "Saved as kept.json."


def test_watching_leaves_the_game_in_progress_untouched(sit_down, games):
    player = sit_down(deal=1)
    player.play("3-2")
    open_page(player, HISTORY)
    player.push("history-watch")
    timeline = player.see("timeline")
    wait_until(timeline.value)
    player.push("replay-play")
    step = timeline.value()
    player.push("replay-on")
    assert player.scene.snapshot.steps == step + 1
    QTest.mouseClick(timeline, Qt.LeftButton, pos=QPoint(timeline.width() - 1, 9))
    assert player.scene.position.won
    timeline.setValue(0)
    player.click(player.centre("stock-1"))
    player.type("Z", modifiers=Qt.ControlModifier)
    assert not player.current.clock._timer.isActive()
    player.push("leave-replay")
    assert (player.moves, len(player.results())) == (["3-2"], len(games))
    player.assert_table_matches_engine()


def test_playing_a_deal_again_is_practice(sit_down, games):
    player = sit_down(deal=1)
    open_page(player, HISTORY)
    player.push("history-again")
    assert not player.find("statistics-dialog")
    player.play("D1")
    assert player.game.deal.number == games[-1].deal
    assert player.current.info.practice


@pytest.mark.parametrize(
    ("language", "separator", "heading"), [("en", ",", "Moves"), ("de", ";", "Züge")]
)
def test_the_export_suits_the_spreadsheet(sit_down, games, tmp_path, language, separator, heading):
    player = sit_down(deal=1, language=language)
    open_page(player, OVERVIEW)
    player.push("export")
    choose_file(tmp_path / "Übersicht.csv")
    content = (tmp_path / "Übersicht.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(content.decode("utf-8-sig").splitlines(), delimiter=separator))
    assert [int(row[heading]) for row in rows] == [game.steps for game in games]
    assert all(None not in row and None not in row.values() for row in rows)


def test_a_reset_asks_and_its_restore_merges_with_games_played_since(sit_down, games):
    player = sit_down(deal=1)
    player.play("3-2")
    open_page(player, OVERVIEW)
    player.push("reset")
    assert len(player.results()) == 40
    player.push("yes")
    assert player.find("empty-state")
    player = sit_down()
    assert (player.moves, player.results()) == (["3-2"], [])
    player.restart()
    player.play("D1")
    open_page(player, OVERVIEW)
    for expected in ("40 games restored.", "0 games restored."):
        player.push("restore")
        player.push("yes")
        assert player.see("message").text() == expected
    assert (player.moves, len(player.results())) == (["D1"], 41)


def test_a_missed_day_is_played_from_the_calendar(sit_down):
    player = sit_down(deal=1)
    open_page(player, CALENDAR)
    QTest.keyClick(player.see("calendar"), Qt.Key_Up)
    player.push("play-daily")
    day = date.today() - timedelta(7)
    assert (player.game.deal, player.current.info.daily) == (daily_deal(day), day)
