from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from spider_qt.controller.table import playing
from spider_qt.engine import Deal, Record
from spider_qt.solver.finish import finishing_moves
from spider_qt.values.advice import Outlook, Verdict
from spider_qt.values.counting import sets_records
from spider_qt.values.games import Aid
from spider_qt.values.reviews import Fault, Gain, LessonKind, Review, SecondOpinion
from spider_qt.view.table.layout import Area
from spider_qt.view.text import lessons
from tests.player import wait, wait_until
from tests.samples import DATA, dead_end, taught_game, won_record


@pytest.fixture(autouse=True)
def quick_autoplay(monkeypatch):
    monkeypatch.setattr(playing, "_PACE_MS", dict.fromkeys(playing._PACE_MS, 15))


def play_up_to(sit_down, record, steps, **options):
    """As the player's own game, where opening the record would be practice."""
    player = sit_down(rules=record.rules, suits=record.suits, deal=record.deal, **options)
    for move in record.moves[:steps]:
        player.replay([move])
    return player


def test_asking_the_coach_is_explained_first_and_then_sets_no_record(sit_down):
    record = won_record()
    player = play_up_to(sit_down, record, -3)
    player.command("can-i-win")
    assert "sets no record" in player.read("question")[1]
    assert player.current.info.aid is Aid.NONE
    player.push("yes")
    wait_until(lambda: player.note == "Yes: this game can still be won.")
    player.play(*record.moves[-3:])
    assert "You had help with hidden cards, so this sets no record." in player.read("score-sheet")
    assert [(game.won, sets_records(game)) for game in player.results()] == [(True, False)]


def test_the_light_follows_the_game(sit_down):
    player = sit_down(deal=1, settings={"win_light": True})
    wait_until(lambda: player.item("status").caption == "Winnable")
    player.play("3-2")
    assert player.item("status").caption == "Searching…"
    wait_until(lambda: player.item("status").caption == "Winnable")
    assert player.current.info.aid is Aid.ASKED


def test_show_me_how_pauses_lets_the_player_take_over_and_is_no_win(sit_down):
    player = play_up_to(sit_down, won_record(), 100)
    player.command("show-me-how")
    player.push("yes")
    wait_until(lambda: player.game.steps > 100)
    player.push("toggle-showing")
    steps = player.game.steps
    wait(0.1)
    assert player.game.steps == steps
    player.play(player.game.legal_moves()[0])
    assert not player.find("toggle-showing")
    player.command("show-me-how")
    assert player.read("score-sheet")[0] == "Solved"
    assert [game.won for game in player.results()] == [False]


def test_finish_for_me_is_offered_at_the_end_and_counts_as_ordinary_play(sit_down):
    record = won_record()
    player = play_up_to(sit_down, record, 0)
    for move in record.moves:
        if finishing_moves(player.game.rules, player.game.position):
            break
        assert not player.window.menus["finish"].isEnabled()
        player.replay([move])
    player.push("finish")
    player.see("score-sheet")
    assert [sets_records(game) for game in player.results()] == [True]


def test_a_dead_end_has_a_result_below_the_cards_and_a_second_opinion(sit_down):
    record = Record.read(DATA / "review-blames-wrong-move.json")
    player = sit_down(record=dead_end(Outlook.NO_MOVES))
    assert player.read("result")[0] == "No moves left"
    result, scene = player.see("result").geometry(), player.scene
    assert player.view.geometry().bottom() == player.window.centralWidget().rect().bottom()
    assert result.bottom() < scene.geometry.bar.top()
    assert (
        max(card.y for card in scene.resting().values() if card.area is Area.COLUMN) < result.top()
    )
    assert all(player.find(name) for name in ("undo", "again", "review", "next-game"))
    player.push("review")
    assert [game.won for game in player.results()] == [False]

    player.table.watch(record, review=True)
    verdicts = (Verdict.SOLVED,) * 32 + (Verdict.UNWINNABLE,) * (len(record.moves) - 31)
    reviewing = player.table._activities[-1]
    reviewing._solver.cancel(*reviewing._jobs)
    reviewing._opinion = SecondOpinion(verdicts, 31, record.moves[31], finished=True)
    reviewing._reviewed(Review(finished=True))
    assert player.see("finding").text() == "With every card seen, the game was lost by move 32."
    for name in ("second-opinion", "play-on"):
        player.see("more").findChild(QAction, name).trigger()
    assert (player.game.moves, player.current.info.practice) == (record.moves[:31], True)
    assert not player.find("review-panel")


def test_a_review_leads_from_its_graph_to_a_lesson_and_a_retry_by_mouse(sit_down):
    record, review = taught_game()
    lesson = review.lessons[0]
    player = sit_down(record=record, size=(800, 440))
    player.command("give-up")
    player.push("yes")
    wait_until(lambda: player.see("finding").text().startswith("The game turned at move "))
    assert f" {lesson.at + 1}. " in player.see("finding").text()
    player.push("review")
    assert player.table.state.playback.review == review
    graph = player.see("timeline")
    QTest.mouseClick(graph, Qt.LeftButton, pos=graph._at(10, 0.3).toPoint())
    player.type("Right")
    assert player.scene.snapshot.steps == 11
    player.type("Left", "Left")
    player.turn_wheel(-3)
    assert player.scene.snapshot.steps == 12
    player.type("N")
    step = player.scene.snapshot.steps
    assert review.costs[step] and player.see("move-played").accessibleName().startswith(
        "Not the best"
    )
    table = QAccessible.queryAccessibleInterface(player.view)
    assert table.indexOfChild(QAccessible.queryAccessibleInterface(player.see("move-board"))) > 0
    player.push("move-best")
    assert "only trying things out" in player.see("finding").text()
    player.type("Escape")
    assert player.scene.snapshot.steps == step
    player.push("lesson-1")
    assert player.see("finding").text() == lessons.lesson(player.table.state.lesson)
    player.push("way-better")
    assert player.table.state.line.moves == lesson.shown
    player.push("try-again")
    player.push("hint")
    assert "Begin with the " in player.see("finding").text()
    player.play(*lesson.plan)
    wait_until(lambda: player.read("retry-panel")[0] == "Yes, well found!")
    assert player.window.size().toTuple() == (800, 440)


def test_a_challenge_is_copied_from_a_result_and_pasted_as_a_duel(sit_down):
    record = won_record()
    player = play_up_to(sit_down, record, None)
    player.push("copy-challenge")
    assert len(QApplication.clipboard().text()) < 400
    assert player.read("score-sheet")[-1].startswith("The challenge is copied.")
    player.type("V", modifiers=Qt.ControlModifier)
    assert "It is practice" in player.read("duel")[0]
    assert "Duel" in player.window.windowTitle()
    player.replay(record.moves[:5])
    player.command("give-up")
    player.push("yes")
    assert any(
        text.startswith("The duel goes to your rival, who finished")
        for text in player.read("result")
    )
    player.see("more").findChild(QAction, "watch-rival").trigger()
    assert player.table.state.playback.record.moves == record.moves


def test_the_longest_words_of_a_lesson_fit_the_smallest_window(sit_down):
    record, review = taught_game()
    cards = tuple(card for card in Deal(1, 4).opening().cards() if str(card) == "KD")
    fault = Fault(LessonKind.TAKEN_PLACE, (cards[0], cards[0], cards[1]), place=9)
    wordy = {"gain": Gain.CARD, "gains_missed": 3, "gains_left": 2, "merit": Gain.RUN}
    review = replace(review, lessons=(replace(review.lessons[0], fault=fault, **wordy),))
    player = sit_down(deal=1, size=(800, 440), language="de")
    player.store.keep_review(record, review)
    player.table.watch(record, review=True)
    player.push("lesson-1")
    words = player.see("finding")
    assert len(words.text()) > 280
    assert words.heightForWidth(words.width()) <= words.height()
