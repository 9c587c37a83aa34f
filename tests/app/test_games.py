"""Beginning, pausing, leaving and resuming games, and how each is counted."""

import time
from dataclasses import replace

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from spider_qt.engine import Deal, Record
from spider_qt.solver.deals.numbers import proven_deals
from spider_qt.values.table.commands import OpenFile
from tests.player import wait, wait_until
from tests.samples import won_record
from tests.storage.samples import on_the_table


def faces_shown(player):
    return sum(item.shows_face for item in player.scene.cards.items)


def ticking(player):
    timers = player._owner.findChildren(QTimer) + player.window.findChildren(QTimer)
    return [
        timer for timer in timers if timer.isActive() and timer is not player.current.today._timer
    ]


def test_a_game_resumes_with_its_clock_and_undo_history_and_closing_loses_nothing(sit_down):
    player = sit_down(deal=1)
    player.play("3-2", "2-4x2", "D3", "U")
    player.current.clock.set(77)
    player = sit_down()
    assert player.moves == ["3-2", "2-4x2", "D3", "U"]
    assert (player.game.undos_left, str(player.game.next_redo)) == (2, "D3")
    assert 77 <= player.game.seconds < 90
    assert player.window.windowTitle().startswith("Deal 1 ")
    assert player.results() == []


def test_the_clock_starts_with_the_first_step_and_is_saved_as_it_runs(sit_down):
    player = sit_down(deal=1)
    assert not player.current.clock._timer.isActive()
    player.play("3-2")
    player.current.clock._played = 4.9
    wait_until(lambda: on_the_table(player.store).record.seconds >= 5)
    assert player.item("clock").value in ("9:55", "9:50")


@pytest.mark.parametrize("cause", ["key", "minimise", "sleep"])
def test_a_pause_hides_the_cards_and_stops_every_timer(sit_down, monkeypatch, cause):
    player = sit_down(deal=1, settings={"winnable": False})
    player.play("3-2")
    if cause == "key":
        player.type("P")
    elif cause == "minimise":
        player.window.showMinimized()
        wait()
        player.window.showNormal()
    else:
        wall = time.time
        monkeypatch.setattr(time, "time", lambda: wall() + 3600)
    wait_until(lambda: not ticking(player))
    assert faces_shown(player) == 0
    assert player.game.seconds < 60
    player.click(player.card_point(1))  # which only ends the pause
    assert (player.moves, faces_shown(player)) == (["3-2"], 16)
    assert ticking(player)


def test_a_dialog_pauses_the_game(sit_down):
    player = sit_down(deal=1)
    player.play("3-2")
    player.command("help")
    assert faces_shown(player) == 0
    assert not player.current.clock._timer.isActive()
    player.push("close")
    assert faces_shown(player) == 16


def test_a_restart_asks_gives_the_same_cards_counts_one_loss_and_is_practice(sit_down):
    player = sit_down(deal=1)
    opening = player.game.position
    player.play("3-2")
    player.command("restart")
    player.push("cancel")
    assert (player.moves, player.results()) == (["3-2"], [])
    player.command("restart")
    player.push("yes")
    assert player.game.position == opening
    player.play("3-2")
    player.command("restart")
    player.push("yes")
    assert [(game.won, game.practice) for game in player.results()] == [(0, 0), (0, 1)]


def test_an_untouched_deal_is_no_game_and_makes_no_practice(sit_down):
    player = sit_down(deal=1)
    player = sit_down(deal=2)
    assert not player.find("question")
    player = sit_down(deal=1)
    player.play("3-2")
    assert (player.results(), player.current.info.practice) == ([], False)


def test_a_number_played_under_other_rules_is_practice(sit_down):
    player = sit_down(deal=1)
    player.play("3-2")
    player = sit_down(rules="classic", suits=4, deal=1)
    player.push("yes")
    player.play("D1")
    assert player.current.info.practice
    assert [game.practice for game in player.results()] == [False]


def test_matching_flags_resume_and_others_ask(sit_down):
    sit_down(suits=2, deal=5).play("D1")
    player = sit_down(rules="joker", suits=2)
    assert (player.moves, player.find("question")) == (["D1"], None)
    player = sit_down(suits=4)
    player.push("cancel")
    assert (player.moves, player.game.deal) == (["D1"], Deal(5, 2))


def test_a_win_counts_once_and_is_not_resumed(sit_down):
    record = won_record()
    player = sit_down(deal=record.deal)
    for move in record.moves:
        player.replay([move])
    assert player.read("score-sheet")[0] == "You won!"
    player = sit_down()
    assert player.game.steps == 0
    assert [game.won for game in player.results()] == [True]


def test_the_new_game_dialog_deals_what_is_asked_and_remembers(sit_down):
    player = sit_down(deal=1)
    player.play("3-2")
    player.command("new-game")
    assert "The game in progress will count as lost." in player.read("new-game-dialog")
    player.push("rules-classic")
    player.push("suits-4")
    assert not player.find("deal-number")
    player.push("further")
    QTest.keyClicks(player.see("deal-number"), "2147483648")
    assert not player.see("deal").isEnabled()
    player.see("deal-number").setText(" 2147483647 ")
    player.push("deal")
    assert (player.game.rules.name, player.game.deal) == ("classic", Deal(2147483647, 4))
    assert len(player.results()) == 1
    player.command("new-game")
    player.push("deal")
    assert player.game.deal.number in proven_deals("classic", 4)


def test_the_dialog_states_the_coach_as_a_rival_and_refuses_a_player_without_games(sit_down):
    player = sit_down(deal=1)
    player.store.add_player("<b>Anna</b>")
    player.command("new-game")
    player.push("further")
    rivals = player.see("rival")
    rivals.setCurrentRow(4)
    assert rivals.viewport().rect().contains(rivals.visualItemRect(rivals.item(4)))
    assert "<b>Anna</b> has played no such game that is new to you." in player.read(
        "new-game-dialog"
    )
    assert not player.see("deal").isEnabled()
    rivals.setCurrentRow(1)
    assert any("5 seconds a move" in text for text in player.read("new-game-dialog"))
    player.push("further")
    assert "Rival: The coach, as a beginner." in player.read("new-game-dialog")
    player.push("grade-hard")
    player.push("deal")
    assert (player.current.info.grade, player.current.info.rival.name) == ("hard", "beginner")
    wait_until(lambda: player.item("rival").isVisible(), 90)


def test_the_first_deal_is_a_shipped_one_and_the_next_is_proved_ahead(sit_down):
    player = sit_down()
    assert player.game.deal.number in proven_deals("joker", 1)
    number = wait_until(player.store.ready_deals, 90)["joker", 1, "easy"]
    player = sit_down()
    player.command("new-game")
    player.push("deal")
    assert player.game.deal.number == number


def choose_file(path):
    dialog = wait_until(QApplication.activeModalWidget)
    assert isinstance(dialog, QFileDialog)
    dialog.focusWidget().setText(str(path))
    dialog.accept()
    wait()


def test_a_name_gets_its_ending_whatever_it_holds_and_the_folder_is_remembered(sit_down, tmp_path):
    player = sit_down(deal=1)
    player.command("save")
    choose_file(tmp_path / "game 25.12")
    assert Record.read(tmp_path / "game 25.12.spider").deal == 1
    player = sit_down(deal=2)
    player.command("save")
    assert QApplication.activeModalWidget().directory().path() == str(tmp_path)
    choose_file("game 25.12")
    assert player.see("cancel").isDefault()
    player.push("yes")
    assert Record.read(tmp_path / "game 25.12.spider").deal == 2


def test_a_record_is_saved_and_opened_again_as_practice(sit_down, tmp_path):
    path = tmp_path / "Spiel für später.json"
    player = sit_down(deal=1)
    player.play("3-2")
    player.command("save")
    choose_file(path)
    assert replace(Record.read(path), seconds=0) == replace(player.game.record(), seconds=0)
    path.write_text(path.read_text().replace('"deal": 1', '"deal": 9').replace("3-2", "d1"))
    player.command("open")
    choose_file(path)
    player.push("yes")
    assert (player.moves, player.current.info.practice) == (["D1"], True)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<b>", "<i>.json is no game record: line 1 is not JSON."),
        (
            '{"format":1,"rules":"joker","suits":1,"deal":1,"moves":["U"]}',
            "<i>.json: step 1, U, is illegal. There is no step left to undo.",
        ),
    ],
)
def test_a_bad_record_gets_one_line_and_the_game_stays(sit_down, tmp_path, content, message):
    (tmp_path / "<i>.json").write_text(content)
    player = sit_down(deal=1)
    player.play("3-2")
    player.window.requested.emit(OpenFile(tmp_path / "<i>.json"))
    assert (player.note, player.moves, player.results()) == (message, ["3-2"], [])


def test_trouble_with_the_database_is_told_on_the_table(sit_down):
    player = sit_down(deal=1)
    player.play("3-2")
    player.leave()
    player.folders.database.write_bytes(b"not a database" * 999)
    player = sit_down()
    assert "The latest backup has replaced it" in player.read("warning")[0]
    assert player.moves == ["3-2"]
    player.push("offer-seen")
    assert not player.find("warning")


def test_a_name_stands_in_the_title_as_it_is(sit_down):
    player = sit_down(deal=1)
    player.store.keep_player(player.store.player._replace(name="A[*]B"))
    player.current.refresh()
    assert player.window.windowHandle().title().endswith("A[*]B – Spider Qt")


def test_giving_up_practice_is_not_called_a_loss(sit_down):
    player = sit_down(deal=1)
    for warning in ("will count as lost.", "It is practice, so it is not counted."):
        player.replay(["3-2"])
        player.command("restart")
        assert player.read("question")[1].endswith(warning)
        player.push("yes")
