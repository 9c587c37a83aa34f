from PySide6.QtWidgets import QApplication

from spider_qt.values.puzzles import Motif
from spider_qt.values.table.state import Mode
from spider_qt.view.text.help_pages import help_pages


def test_a_puzzle_is_solved_by_hand_and_the_next_is_a_key_away(sit_down):
    player = sit_down(size=(800, 440), deal=1)
    player.command("puzzles")
    puzzle = player.table.state.puzzle.puzzle
    assert player.see("goal").text().endswith(f"in {len(puzzle.solution)} moves")
    height = player.view.height()
    player.play(*puzzle.solution)
    assert player.see("goal").text() == "Well done: solved at the first try!"
    assert "(+" in player.see("standing").text()
    player.type("Return")
    assert player.table.state.puzzle.puzzle != puzzle
    assert (QApplication.focusWidget(), player.view.height()) == (player.view, height)
    player.type("H")
    assert player.see("advice").text().startswith("The trick: ")
    assert player.view.height() == height
    player.push("help")
    page = help_pages()[player.see("help-contents").currentIndex()]
    assert page.anchor == player.table.state.puzzle.puzzle.motif.value
    player.push("close")
    player.type("Escape")
    assert (player.table.state.mode, player.find("puzzle-panel")) == (Mode.PLAYING, None)
    player.assert_table_matches_engine()


def test_every_tip_in_the_help_leads_to_a_puzzle(sit_down):
    player = sit_down(deal=1)
    player.command("help")
    contents, tips = player.see("help-contents"), {}
    for index, page in enumerate(help_pages()):
        contents.setCurrentIndex(index)
        assert bool(player.find("help-puzzle")) == (page.chapter == "S&trategy"), page.title
        tips[page.anchor] = index
    assert set(Motif) <= set(tips)
    contents.setCurrentIndex(tips["swap"])
    player.push("help-puzzle")
    assert (player.table.state.puzzle.puzzle.motif, player.find("help-dialog")) == ("swap", None)
