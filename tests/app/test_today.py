from datetime import date, timedelta

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from spider_qt.values.games import day_of_deal


def test_a_missed_day_is_made_up_and_the_coach_races_only_if_asked(sit_down):
    player, day = sit_down(deal=1), date.today() - timedelta(7)
    for choice, races in (("play-daily", False), ("race-coach", True)):
        player.click(player.centre("daily"))
        QTest.keyClick(player.see("calendar"), Qt.Key_Up)
        player.push(choice)
        assert day_of_deal(player.game.deal.number) == player.current.info.daily == day
        assert (bool(player.current.info.rival), player.find("today-sheet")) == (races, None)


def test_three_puzzles_lead_back_to_the_sheet_which_fits_the_smallest_screen(sit_down):
    player = sit_down(deal=1, language="de", size=(800, 440))
    player.command("today")
    player.push("daily-puzzles")
    for _puzzle in range(3):
        player.replay(player.table.state.puzzle.puzzle.solution)
        player.push("next-exercise")
    assert "Alle drei sind gelöst!" in player.read("puzzles")
    assert player.see("calendar").accessibleDescription().endswith("3 Aufgaben gelöst")
    sheet = player.see("today-sheet")
    assert sheet.width() <= 800
    assert sheet.height() <= 440
