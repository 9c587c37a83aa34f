import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from spider_qt.engine.moves import JOKER_CELL, MoveKind
from tests.player import wait_until
from tests.samples import won_record


def steer_to(player, place):
    player.type("Home")
    if place == JOKER_CELL:
        while not player.view._keyboard.bar_part:
            player.type("Down")
    for _ in range(20):
        if player.view._keyboard.place != place:
            player.type("Right")


def test_a_game_is_won_by_keys_alone(sit_down):
    record = won_record("joker", 2, undo=True)
    player = sit_down(suits=2, deal=record.deal)
    for move in record.moves:
        if move.kind is MoveKind.UNDO:
            player.type("Z", modifiers=Qt.ControlModifier)
        elif move.kind is MoveKind.DEAL:
            player.type("D", move.source + 1)
        else:
            steer_to(player, move.source)
            player.type(*["Down"] * (player.game.position.group_size(move.source) - move.count))
            player.type("Space")
            steer_to(player, move.target)
            player.type("Space")
    assert player.game.moves == record.moves
    player.see("score-sheet")
    player.type("Return")
    assert player.game.steps == 0
    assert player.view.hasFocus()


def test_two_keys_move_the_longest_group_that_fits(sit_down):
    player = sit_down(deal=1)
    player.type(3, 2, 2, 4, 4, 8, 9, 0, 1, "J", "J", 0, "F7")
    assert player.moves == ["3-2", "2-4x2", "4-8", "9-10", "1-J", "J-10", "D3"]


def test_the_ring_appears_with_the_first_key_and_enter_plays_the_best_move(sit_down):
    player = sit_down(deal=1)
    ring = player.item("focus-ring")
    assert not ring.isVisible()
    player.type("Right", "Right")
    assert ring.sceneBoundingRect().contains(player.scene.rect_of(1))
    player.type("Return")
    assert player.moves == ["2-4"]
    player.click(player.centre("stock-1"))
    assert not ring.isVisible()


def test_the_stock_is_reached_with_arrows(sit_down):
    player = sit_down(rules="classic", deal=1)
    player.type("End", "Down", "Space", "D", "J")
    assert player.moves == ["D1", "D2"]
    assert player.note == "These rules have no joker."


@pytest.mark.parametrize(
    ("keys", "modifiers", "expected"),
    [
        ([(ord("3"), 89), (ord("2"), 88)], Qt.KeypadModifier, ["3-2"]),
        ([(ord('"'), 12), (ord("É"), 11)], Qt.NoModifier, ["3-2"]),  # French top row
        ([(ord("3"), 12), (ord("2"), 11)], Qt.ShiftModifier, ["3-2"]),  # the same, shifted
        ([(ord("1"), 10), (ord("О"), 44)], Qt.NoModifier, ["1-J"]),  # Russian
        ([(ord("В"), 40), (ord("2"), 11)], Qt.NoModifier, ["D2"]),
    ],
)
def test_keys_work_on_other_layouts(sit_down, keys, modifiers, expected):
    player = sit_down(deal=1)
    for key, scan_code in keys:
        QApplication.sendEvent(
            player.view, QKeyEvent(QEvent.Type.KeyPress, key, modifiers, scan_code, 0, 0)
        )
    assert player.moves == expected


def test_a_letter_works_with_shift_held(sit_down):
    player = sit_down(deal=1)
    player.type("H", modifiers=Qt.ShiftModifier)
    wait_until(lambda: player.current.info.hints == 1)


def test_space_picks_up_the_group_after_a_hint(sit_down):
    player = sit_down(deal=1)
    player.type("Right", "H", "Space")
    assert [str(card) for card in player.view._hand.held.cards] == ["7S"]
