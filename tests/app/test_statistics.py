import csv
import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTabWidget, QToolTip

from spider_qt.engine import Move, Record
from spider_qt.storage.paths import Folders
from spider_qt.storage.rows import Entry
from spider_qt.storage.spreadsheet import as_csv
from spider_qt.values.duels import Rival, RivalKind
from spider_qt.values.reviews import Fault, Lesson, LessonKind, Review
from spider_qt.view.statistics.chart import Chart
from tests.app.test_games import choose_file
from tests.player import wait, wait_until
from tests.samples import history, store_games, won_record
from tests.storage.samples import ended

OVERVIEW, HISTORY, TRAINING = range(3)


@pytest.fixture
def games():
    """Made-up results, with moves that can be replayed."""
    entries = []
    for number, entry in enumerate(history(40)):
        record = entry.game.record
        record = replace(won_record(record.rules, record.suits), seconds=400 + number)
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
    offered = [it.objectName() for it in player.see("more").menu().actions() if it.isEnabled()]
    assert list(filter(None, offered)) == ["save-everything", "restore", "import-file"]


def test_a_chart_waits_for_five_games(sit_down):
    entries = [it for it in history(9) if not it.result.practice]
    for count, points in ((4, 0), (5, 5)):
        store_games(Folders.of_player(), entries[:count])
        player = sit_down(deal=1)
        open_page(player, OVERVIEW)
        chart = player.window.findChild(Chart, "chart")
        assert len(chart._series.points) == points
        assert ("1 more game," in chart.accessibleDescription()) == (not points)


def test_the_totals_follow_the_filter(sit_down, games):
    player = sit_down(deal=1)
    open_page(player, OVERVIEW)
    counted = [game for game in games if not game.practice]
    assert len(counted) < len(games)
    assert player.see("played").text() == str(len(counted))
    player.see("rules").setCurrentText("Joker")
    player.see("suits").setCurrentText("2 suits")
    wins = [game for game in counted if (game.rules, game.suits, game.won) == ("joker", 2, True)]
    assert player.see("won").text() == str(len(wins))
    assert player.see("fewest-moves").text() == str(min(game.steps for game in wins))


def test_charts_have_tooltips_and_a_text_equivalent(sit_down, games):
    player = sit_down(deal=1)
    open_page(player, OVERVIEW)
    chart = player.see("chart")
    assert chart.accessibleName() == "Scores, Joker"
    jokers = [game for game in games if not game.practice and game.rules == "joker"]
    assert (len(chart._series.points), "classic" in {game.rules for game in games}) == (
        len(jokers),
        True,
    )
    last = jokers[-1]
    edge = chart.mapTo(chart.window(), QPoint(chart.width() - 5, 120))
    QTest.mouseMove(chart.window().windowHandle(), edge)
    wait_until(QToolTip.text)
    assert f"with {last.score:,} points" in QToolTip.text()
    QToolTip.hideText()
    player.push("chart-win-rate")
    assert (chart.accessibleName(), "lowest" in chart.accessibleDescription()) == ("Win rate", True)


def test_one_click_on_the_score_gives_the_best_games(sit_down, games):
    player = sit_down(deal=1)
    open_page(player, HISTORY)
    model, header = player.see("history").model(), player.see("history").horizontalHeader()
    QTest.mouseClick(header.viewport(), Qt.LeftButton, pos=QPoint(header.sectionPosition(3) + 9, 9))
    scores = sorted((game.score for game in games if not game.practice), reverse=True)
    assert [game.score for game in model.games[:20]] == scores[:20]
    assert any("hint" in model.index(row, 6).data() for row in range(10))


def test_a_duel_is_marked(sit_down):
    plain, (game, result, _player) = history(2)
    info = replace(game.info, daily=None, rival=Rival(RivalKind.FRIEND, "Anna", None))
    store_games(
        Folders.of_player(), [plain, Entry(game._replace(info=info), result._replace(daily=None))]
    )
    player = sit_down(deal=1)
    open_page(player, HISTORY)
    model = player.see("history").model()
    assert [model.index(row, 6).data().startswith("Duel") for row in (0, 1)] == [True, False]


def test_another_programs_file_is_imported_though_none_was_found(sit_down, tmp_path):
    (tmp_path / "from a stick").write_text("[Scores]\ntotal14=12")
    player = sit_down(deal=1)
    open_page(player, OVERVIEW)
    player.pick("import-file")
    choose_file(tmp_path / "from a stick")
    assert player.see("imported").model().index(0, 2).data() == "12"


def test_the_history_sorts_and_saves_a_record(sit_down, games, tmp_path):
    player = sit_down(deal=1)
    open_page(player, HISTORY)
    table = player.see("history")
    assert table.model().games[0].uid == games[-1].uid
    header = table.horizontalHeader()
    QTest.mouseClick(header.viewport(), Qt.LeftButton, pos=QPoint(header.sectionPosition(4) + 9, 9))
    quickest = min(game.seconds for game in player.results() if game.won)
    assert table.model().games[0].seconds == quickest
    player.pick("history-save")
    choose_file(tmp_path / "kept.json")
    saved = player.store.record(table.model().games[0].uid)
    assert Record.read(tmp_path / "kept.json") == saved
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
    player.pick("export")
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
    player.pick("reset")
    assert len(player.results()) == 40
    player.push("yes")
    assert player.find("empty-state")
    player = sit_down()
    assert (player.moves, player.results()) == (["3-2"], [])
    player.restart()
    player.play("D1")
    open_page(player, OVERVIEW)
    for expected in ("40 games restored.", "0 games restored."):
        player.pick("undo-reset")
        player.push("yes")
        assert player.see("message").text() == expected
    assert (player.moves, len(player.results())) == (["D1"], 41)


def test_the_german_window_fits_the_smallest_screen(sit_down, games):
    player = sit_down(deal=1, language="de", size=(800, 440))
    keep_lessons(player, games)
    open_page(player, OVERVIEW)
    dialog = player.see("statistics-dialog")
    dialog.resize(800, 440)
    tabs = dialog.findChild(QTabWidget)
    for page in range(TRAINING + 1):
        tabs.setCurrentIndex(page)
        wait()
        area = tabs.currentWidget()
        assert area.widget().size() == area.viewport().size(), page
    assert dialog.size().toTuple() == (800, 440)
    tabs.setCurrentIndex(HISTORY)
    table = player.see("history")
    assert table.horizontalHeader().length() <= table.viewport().width()


def keep_lessons(player, games):
    """Every game was dealt too early, and every other one has a detour too."""
    early = Lesson(
        0,
        1,
        (Move.parse("D2"),),
        Fault(LessonKind.EARLY_DEAL),
        chance_lost=0.25,
        plan=(Move.parse("D2"),),
    )
    detour = Lesson(3, 5, (), Fault(LessonKind.DETOUR), moves_lost=2, points_lost=30)
    for number, game in enumerate(games):
        review = Review(costs=(0.25,), lessons=(early, detour)[: 1 + number % 2])
        player.store.keep_review(player.store.record(game.uid), review, game.uid)
    return early


def test_a_habit_leads_to_the_players_own_positions(sit_down, games):
    player = sit_down(deal=1)
    early, retried = keep_lessons(player, games), []
    player.table.changed.connect(lambda state: state.lesson and retried.append(state.lesson[:2]))
    open_page(player, TRAINING)
    assert "In 40 of 40 games" in player.read("habit")
    assert "lowest 25%, highest 25%" in player.see("skill-chart").accessibleDescription()
    player.push("habit-button")
    assert retried[0] == (player.store.record(games[-1].uid), early)
    wait_until(lambda: player.scene.snapshot.deal.number == games[-1].deal)
    assert not player.find("statistics-dialog")
    assert (player.game.deal.number, len(player.results())) == (1, len(games))
    for _position in range(5):
        player.push("next-exercise")
    assert len({record.seconds for record, _lesson in retried}) == 5
    assert player.see("habit")


def test_a_strong_player_is_offered_more_suits(sit_down):
    store_games(Folders.of_player(), [ended(number, won=True) for number in range(1, 11)])
    player = sit_down(deal=99)
    open_page(player, TRAINING)
    assert "You have won 10 of your last 10 games." in player.read("step-up")
    player.push("step-up-button")
    assert (player.game.deal.suits, player.find("statistics-dialog")) == (2, None)


def test_a_row_gives_its_challenge_code(sit_down, games, tmp_path):
    player = sit_down(deal=1)
    open_page(player, HISTORY)
    player.pick("history-challenge")
    (tmp_path / "message").write_text(QApplication.clipboard().text(), "utf-8")
    assert Record.read(tmp_path / "message").moves == player.store.record(games[-1].uid).moves
    assert "copied" in player.see("message").text().lower()


LIMITS = {
    "seconds": (0, 2**31 - 1, 2**31),
    "score": (0, 2**31 - 1, 2**63 - 1, -1, 0.5),
    "steps": (0, 2**31 - 1, None),
    "hints": (0, 2**31 - 1, 2**31),
    "deal": (1, 2**31 - 1, "x"),
    "ended": (0, 3e10, 1e18, "soon"),
    "day": ("1969-12-31", "2999-12-31", "0001-01-01", "9999-12-31"),
    "daily": ("1969-01-01", "2999-12-31", "0000-01-01", 5),
    "grade": ("hard", "<b>", 7),
    "aid": (2, 3),
}


def test_any_stored_value_is_safe_on_every_page(sit_down, games):
    rng = Random(1)
    with closing(sqlite3.connect(Folders.of_player().database)) as connection, connection:
        for game in games:
            for column in rng.sample(sorted(LIMITS), 5):
                value = rng.choice(LIMITS[column][: 2 if rng.random() < 0.85 else None])
                connection.execute(
                    f"UPDATE games SET {column} = ? WHERE uid = ?", (value, game.uid)
                )
    player = sit_down(deal=1)
    keep_lessons(player, games)
    open_page(player, OVERVIEW)
    dialog = player.see("statistics-dialog")
    for page in range(TRAINING + 1):
        dialog.findChild(QTabWidget).setCurrentIndex(page)
        dialog.grab()
    model = dialog.history.model
    assert 10 < model.rowCount() < len(games)
    cells = [model.index(r, c).data() for r in range(model.rowCount()) for c in range(7)]
    assert {"2,147,483,647", "596523:14:07"} <= set(cells)
    for column in range(7):
        model.sort(column)
    assert len(as_csv(model.games).splitlines()) == model.rowCount() + 1
