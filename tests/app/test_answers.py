from dataclasses import replace

from PySide6.QtWidgets import QApplication, QTabWidget

from spider_qt.engine.formats.records import challenge_code, find_challenge
from spider_qt.values.table.messages import ChallengeMade
from spider_qt.view.text.challenges import message
from tests.samples import won_record

WON = replace(won_record(), seconds=200)


def test_the_message_says_who_which_game_what_to_beat_and_what_opens_it(qapp):
    text = message(ChallengeMade(WON, "Spqt1 <b>"))
    who, game, mark, how, _code = text.splitlines()
    assert who == "Spqt1 <b> challenges you at Spider Solitaire!"
    assert game.endswith(f", deal {WON.deal}.")
    assert mark.startswith("To beat: won with ")
    assert "Spider Qt" in how
    assert find_challenge(text) == (WON, "Spqt1 <b>")
    lost = message(ChallengeMade(replace(WON, moves=WON.moves[:5]), "", answers=True))
    assert lost.startswith("Here is my answer")
    assert "Result: 0 run" in lost


def test_a_pasted_answer_shows_both_results_and_enters_the_statistics(sit_down):
    player = sit_down(deal=WON.deal)
    player.replay(WON.moves[:5])
    player.current.end()
    QApplication.clipboard().setText(challenge_code(WON, "<i>Anna"))
    player.command("paste-challenge")
    assert player.read("mine")[:3] == ["You", "0", "of 8 runs, and not won"]
    assert player.read("theirs")[::2] == ["<i>Anna", "points, and won"]
    player.push("close")
    player.command("statistics")
    tabs = player.see("statistics-dialog").findChild(QTabWidget)
    tabs.setCurrentIndex(tabs.count() - 1)
    rivals = player.see("rivals")
    cells = [rivals.item(0, place).text() for place in range(5)]
    assert cells == ["<i>Anna", "0", "1", "0", "You are behind"]
    player.see("suits").setCurrentText("2 suits")
    assert rivals.rowCount() == 0
