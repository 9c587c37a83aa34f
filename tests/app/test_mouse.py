from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from spider_qt.view.table.marks.glow import WARNING
from spider_qt.view.table.marks.matches import MatchMark
from tests.player import wait_until
from tests.samples import GAMES, long_column_record, won_record

# Deal 1 with one suit shows 7 3 2 4 9 9 7 3 8 9.


def glowing(player):
    glows = (player.item(f"glow-{n}") for n in range(1, 12))
    return [glow for glow in glows if glow.isVisible()]


def test_a_whole_joker_game_is_won_with_the_mouse(sit_down):
    record = won_record("joker", 1, undo=True)
    assert {"U", "7-J"} <= {str(move) for move in record.moves}
    player = sit_down(deal=record.deal)
    player.play(*record.moves)

    assert player.game.moves == record.moves
    undos = player.moves.count("U")
    reference = next(game for game in GAMES if game["record"] == record.to_dict())
    score = reference["expect"]["score"] + 5 * (record.seconds - player.game.seconds)
    assert player.game.score == score
    lines = player.read("score-sheet")
    assert lines[0] == "You won!"
    assert {"44 cards turned up", "8 runs completed", f"{undos} undos", f"{score:,}"} <= set(lines)
    assert [(result.won, result.score) for result in player.results()] == [(True, score)]
    player.push("next-game")
    assert player.game.steps == 0
    assert not player.find("score-sheet")


def test_a_click_plays_the_best_move_and_a_double_click_only_one(sit_down):
    player = sit_down(deal=1)
    player.double_click(player.card_point(1) + QPointF(0, 20))
    player.double_click(player.centre("stock-3"))
    assert player.moves == ["2-4", "D3"]


def test_with_click_to_move_off_a_click_picks_up_and_a_second_puts_down(sit_down):
    player = sit_down(deal=1, settings={"click_to_move": False})
    player.click(player.card_point(8))
    assert (player.moves, len(glowing(player))) == ([], 4)
    player.click(player.card_point(8) + QPointF(0, 30))
    assert not glowing(player)
    for start, goal in ((8, player.card_point(5) + QPointF(0, 250)), (0, player.centre("joker"))):
        player.click(player.card_point(start))
        player.click(goal)
    player.double_click(player.card_point(1) + QPointF(0, 20))
    player.click(player.card_point(4))
    player.drag(player.card_point(2), player.card_point(3))
    assert player.moves == ["9-6", "1-J", "2-4", "3-4"]
    player.assert_table_matches_engine()


def send(player, kind, point, time):
    """Unlike QTest's, these events have the time that the test gives them."""
    buttons = Qt.NoButton if kind is QEvent.MouseButtonRelease else Qt.LeftButton
    event = QMouseEvent(kind, point, point, Qt.LeftButton, buttons, Qt.NoModifier)
    event.setTimestamp(time)
    QApplication.sendEvent(player.view.viewport(), event)


def unsteady_click(player, point, slip, time, lasting=60):
    send(player, QEvent.MouseButtonPress, point, time)
    send(player, QEvent.MouseMove, point + slip, time)
    send(player, QEvent.MouseButtonRelease, point + slip, time + lasting)


@pytest.mark.parametrize("slip", [QPointF(5, 5), QPointF(-10, 10)], ids=str)
def test_an_unsteady_click_is_a_click_and_an_unsteady_double_click_only_one(sit_down, slip):
    player = sit_down(deal=1, rules="classic")
    card, pile = player.card_point(1) + QPointF(0, 30), player.centre("stock-2")
    for time, point in ((1000, card), (1150, card + slip), (3000, pile), (3150, pile + slip)):
        unsteady_click(player, point, slip, time)
    assert player.moves == ["2-4", "D1"]
    unsteady_click(player, pile, slip, 5000)
    assert player.moves == ["2-4", "D1", "D2"]
    player.assert_table_matches_engine()


def test_the_stock_deals_on_release_and_a_drag_from_it_only_says_what_a_pile_is(sit_down):
    player = sit_down(deal=1)
    player.drag(player.centre("stock-2"), player.card_point(3))
    assert player.note.startswith("A stock pile holds ten cards.")
    player.press(player.centre("stock-2"))
    assert player.moves == []
    player.release(player.centre("stock-2"))
    assert player.moves == ["D2"]


def test_the_click_that_ends_a_pause_does_nothing_else(sit_down):
    player = sit_down(deal=1)
    player.play("3-2")
    player.type("P")
    player.double_click(player.centre("stock-2"))
    assert (player.table.state.paused, player.moves) == (False, ["3-2"])


def test_a_held_card_lights_what_it_could_go_on_or_take_and_plays_no_move(sit_down):
    def lit():
        marks = [item for item in player.scene.items() if isinstance(item, MatchMark)]
        return sorted(str(mark.match.card) for mark in marks if mark.isVisible())

    player = sit_down(deal=1)
    eight = player.card_point(8)
    send(player, QEvent.MouseButtonPress, eight, 1000)
    assert wait_until(lit) == ["7S", "7S", "9S", "9S", "9S", "9S"]  # one nine tops a stock pile
    send(player, QEvent.MouseButtonRelease, eight, 2000)
    assert (lit(), player.moves) == ([], [])
    player.press(player.card_point(1), Qt.RightButton)
    assert lit() == ["2S", "4S"]
    player.release(player.card_point(1), Qt.RightButton)
    player.press(player.card_point(1, 3), Qt.RightButton)
    assert lit() == []  # a face-down card gives nothing away
    player.release(player.card_point(1, 3), Qt.RightButton)
    player.type("Home")
    QTest.keyPress(player.view, Qt.Key_F)
    assert lit() == ["8S"]
    QTest.keyRelease(player.view, Qt.Key_F)
    assert lit() == []


def test_a_card_with_no_move_shakes_and_never_goes_to_the_joker(sit_down):
    player = sit_down(deal=1, settings={"speed": "slow"})
    item = player.scene.cards.items[player.game.position.cards_at(4)[-1].id]
    home = item.x()
    player.click(player.card_point(4))
    assert item.x() != home
    assert player.moves == []
    player.assert_table_matches_engine()


def test_overlap_decides_a_drop_and_the_whole_strip_is_a_target(sit_down):
    player = sit_down(deal=1)
    width = player.scene.geometry.card.width()
    # The pointer ends over column 5, far below its cards; a sliver of the three is over the four.
    player.drag(player.card_point(1), player.card_point(4) + QPointF(-0.45 * width, 250))
    assert player.moves == ["2-4"]


def test_of_two_legal_targets_the_larger_overlap_wins(sit_down):
    player = sit_down(deal=1)
    between = (player.card_point(4) + player.card_point(5)) / 2
    player.drag(player.card_point(8), between + QPointF(6, 0))
    assert player.moves == ["9-6"]


def test_legal_targets_glow_and_an_illegal_drop_glides_back_with_its_reason(sit_down):
    player = sit_down(deal=1, settings={"speed": "fast"})
    player.press(player.card_point(8))
    player.hover(player.card_point(0))
    assert len(glowing(player)) == 4  # three nines and the joker
    player.release(player.card_point(0))
    assert player.note == "A card goes only onto one that is a rank higher."
    assert player.moves == []
    player.assert_table_matches_engine()


@pytest.mark.parametrize("interruption", ["escape", "focus", "resize", "pause"])
def test_a_drag_is_cancelled(sit_down, interruption):
    player = sit_down(deal=1)
    player.press(player.card_point(1))
    player.hover(player.card_point(3))
    {
        "escape": lambda: player.type("Escape"),
        "focus": player.view.clearFocus,
        "resize": lambda: player.window.resize(900, 600),
        "pause": lambda: player.type("P", "P"),
    }[interruption]()
    player.release(player.card_point(3))
    assert player.moves == []
    player.assert_table_matches_engine()


def test_a_drag_outlasts_a_panel_that_opens_below_the_table(sit_down):
    player = sit_down(deal=1)
    player.press(player.card_point(1))
    player.hover(player.card_point(2))
    player.view.setFixedHeight(450)
    assert len(glowing(player)) == 2
    player.release(player.card_point(3))
    assert player.moves == ["2-4"]
    player.assert_table_matches_engine()


def test_a_refused_deal_names_and_lights_the_empty_column(sit_down):
    record = won_record()
    player = sit_down(record=replace(record, moves=record.moves[:7]))
    player.click(player.centre("stock-1"))
    assert player.note == "Fill the empty column before you deal."
    (glow,) = glowing(player)
    assert glow.accent == WARNING
    assert glow.sceneBoundingRect().contains(player.item("column-8").sceneBoundingRect())


def test_cards_that_cannot_be_taken_are_dimmed_and_say_why(sit_down):
    player = sit_down(deal=1)
    player.play("D1")
    seven, king = (player.scene.cards.items[c.id] for c in player.game.position.cards_at(0)[-2:])
    assert (seven.dim, king.dim) == (True, False)
    player.click(player.card_point(0, 2))
    assert player.note.startswith("Only cards of one suit")


def test_undo_turns_a_card_down_again_and_play_goes_on(sit_down):
    player = sit_down(deal=1, settings={"speed": "fast"})
    opening = player.game.position
    player.play("3-2", "U")
    assert player.game.position == opening
    player.assert_table_matches_engine()
    player.command("redo")
    player.play("2-4x2", "U")
    assert player.moves == ["3-2", "U", "3-2", "2-4x2", "U"]
    player.play("U")
    assert player.note == "Undo costs points, so it works once you have some."


def test_foundations_give_nothing_back_and_empty_piles_take_every_button(sit_down):
    record = won_record()
    player = sit_down(record=replace(record, moves=record.moves[:-1]))
    before = player.game.position
    empty = [n + 1 for n, column in enumerate(before.columns) if not column.cards]
    for name in ("foundation-1", "foundation-8", "stock-1", "joker", f"column-{empty[0]}"):
        for button in (Qt.LeftButton, Qt.RightButton, Qt.MiddleButton, Qt.BackButton):
            player.click(player.centre(name), button)
        player.drag(player.centre(name), player.centre(f"column-{empty[1]}"))
    assert player.game.position == before
    player.assert_table_matches_engine()


def test_classic_has_no_joker_and_deals_its_closed_stock_in_order(sit_down):
    player = sit_down(rules="classic", deal=1)
    assert not player.item("joker").isVisible()
    stock = [card for pile in player.game.position.stock for card in pile]
    assert not any(player.item(f"card-{card.id}").shows_face for card in stock)
    player.drag(player.card_point(0), player.centre("joker"))
    player.click(player.centre("stock-4"))
    player.click(player.centre("stock-1"))
    assert player.moves == ["D1", "D2"]


def test_hovering_opens_a_tight_column_and_the_card_under_the_pointer_is_taken(sit_down):
    player = sit_down(size=(1000, 440), record=long_column_record(28))
    player.view.setFixedHeight(330)
    cards, strip = player.game.position.cards_at(3), player.scene.geometry.strip
    count = player.game.position.group_size(3)
    assert count > 1
    upper, lower = (player.item(f"card-{card.id}") for card in cards[-count:][:2])
    assert lower.y() - upper.y() < 0.8 * strip
    flattened = upper.childItems()[0].transform()
    assert strip * flattened.m22() / flattened.m11() <= lower.y() - upper.y() + 0.5
    point = player.card_point(3, count)
    player.hover(point)
    assert lower.y() - upper.y() >= strip - 1
    player.press(point)
    assert player.view._hand.held.cards == cards[-count:]
    player.release(point)


def test_points_float_up_from_the_turned_card(sit_down):
    player = sit_down(deal=1, settings={"speed": "slow"})
    player.play("3-2")
    points = player.item("points-1")
    assert (points.isVisible(), points.points) == (True, 20)
    assert player.scene.rect_of(2).contains(points.sceneBoundingRect().center())


def test_any_input_skips_the_celebration(sit_down):
    record = won_record()
    player = sit_down(record=replace(record, moves=record.moves[:-1]), settings={"speed": "slow"})
    player.play(record.moves[-1])
    assert not player.find("score-sheet")
    player.type("A")
    assert player.find("score-sheet")
    assert not player.scene.animator.busy


def test_the_scene_and_the_actions_have_their_documented_names(sit_down):
    player = sit_down(deal=1)
    names = [f"card-{n}" for n in range(104)] + ["joker"]
    for kind, count in (("column", 10), ("stock", 5), ("foundation", 8)):
        names += [f"{kind}-{n + 1}" for n in range(count)]
    assert all(player.item(name).sceneBoundingRect().isValid() for name in names)
    actions = {action.objectName() for action in player.window.actions()}
    assert actions >= {
        "new-game",
        "restart",
        "undo",
        "redo",
        "hint",
        "pause",
        "statistics",
        "themes",
    }


def test_a_resized_window_gets_cards_drawn_for_its_size(sit_down):
    player = sit_down(deal=1)
    player.window.resize(1500, 900)
    wait_until(lambda: player.scene.geometry.size.width() == 1500)
    wait_until(lambda: player.scene.pictures.deck.large.width == player.scene.geometry.card.width())
    assert player.scene.geometry.card.width() > 130
