"""The game bar, and what is drawn over the cards, for states made up on the spot."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QAccessible

from spider_qt.values.duels import Rival, RivalKind
from spider_qt.values.table.state import Advice, Daily, Mode, Pause
from spider_qt.view.table.items.card_pixmaps import Size
from tests.player import wait_until
from tests.samples import won_record

NAME = "<b>Zoë</b> & Maximiliane Müller"


def show(player, **changes):
    player.view.show_state(replace(player.table.state, **changes))


def show_everything(player):
    player.settings.change(show_chance=True)
    info = replace(player.table.state.info, rival=Rival(RivalKind.FRIEND, NAME, None))
    show(player, info=info, rival_score=1240, advice=Advice(chance=0.62), daily=Daily(True, 3))


def test_rival_and_chance_show_only_when_present(sit_down):
    player = sit_down(deal=1)
    player.play("3-2")
    rival, chance, daily = map(player.item, ("rival", "chance", "daily"))
    show(player, daily=Daily())
    assert (rival.isVisible(), chance.isVisible(), daily.marked) == (False, False, False)
    show_everything(player)
    assert rival.isVisible() and chance.isVisible() and daily.marked
    assert (rival.caption, rival.value, chance.value, daily.value) == (NAME, "1,240", "62%", "3")
    assert player.item("moves").value == "1"
    show(player, advice=Advice())
    assert (chance.isVisible(), chance.value) == (True, "62%")
    for changes in ({"pauses": frozenset({Pause.PLAYER})}, {"mode": Mode.ENDED}):
        show(player, advice=Advice(chance=0.5), **changes)
        assert not chance.isVisible()


def test_the_buttons_work_by_click_and_key_after_the_end_too(sit_down):
    player, asked = sit_down(deal=1), []
    player.view.requested.disconnect()
    player.view.requested.connect(asked.append)
    show(player, mode=Mode.ENDED, daily=Daily(True))
    for name in ("new-game-button", "daily", "hint-button", "themes-button", "statistics-button"):
        player.click(player.centre(name))
    player.type("Home", "Down", "Left", "Left", "Return")
    assert asked == ["new-game", "today", "themes", "statistics", "statistics"]


def test_every_part_says_what_it_is_to_focus_hover_and_screen_reader(sit_down):
    player = sit_down(deal=1)
    player.table.changed.disconnect()  # or the true chance would replace this state
    show_everything(player)
    bubble, said = player.item("explanation"), {}
    player.type("Home", "Down")
    for _ in range(19):
        focused = QAccessible.queryAccessibleInterface(player.view).focusChild()
        assert focused.text(QAccessible.Text.Description) == bubble.text != ""
        said[focused.object().objectName()] = bubble.text
        player.type("Right")
    assert (len(said), len(set(said.values()))) == (19, 15)  # five piles are one stock
    assert said["rival"].startswith(NAME)
    player.type("Up")
    assert not bubble.isVisible()
    player.hover(player.centre("clock"))
    assert wait_until(lambda: bubble.text) == said["clock"]


def test_a_hidden_score_hides_the_rival_and_the_floating_points(sit_down):
    player = sit_down(deal=1, settings={"show_score": False, "speed": "slow"})
    player.play("3-2")
    show_everything(player)
    assert not any(player.item(name).isVisible() for name in ("score", "rival", "points-1"))


def test_the_bar_turns_left_handed_in_mid_game(sit_down):
    player = sit_down(deal=1)
    player.play("1-J")
    player.settings.change(left_handed=True)
    names = "undo-button", "score", "stock-1", "joker", "foundation-1"
    assert sorted(names, key=lambda name: player.centre(name).x()) == list(names)
    player.play("J-9", "D2", "U")
    assert player.moves == ["1-J", "J-9", "D2", "U"]
    player.assert_table_matches_engine()


def test_nothing_in_the_bar_moves_from_the_first_move_to_the_win(sit_down):
    record, layouts = won_record(), set()
    player = sit_down(deal=record.deal, settings={"show_chance": True})
    player.table.changed.connect(lambda: layouts.add(repr(player.scene.geometry.bar_layout)))
    player.replay(record.moves)
    player.see("score-sheet")
    assert layouts == {repr(player.scene.geometry.bar_layout)}


def test_a_click_switches_between_two_players_and_lists_more(sit_down):
    player = sit_down(deal=1)
    button = player.item("player-button")
    assert not button.isVisible()
    player.play("3-2")
    player.store.add_player("R&D")
    player.table.refresh()
    assert (button.isVisible(), button.caption) == (True, "Player 1")
    player.click(player.centre("player-button"))
    assert (button.caption, player.moves) == ("R&D", [])
    player.store.add_player("Ada")
    player.table.refresh()
    player.click(player.centre("player-button"))
    actions = {action.iconText(): action for action in player.see("player-menu").actions()}
    assert set(actions) == {"Player 1", "Ada"}
    actions["Player 1"].trigger()
    assert (button.caption, player.moves) == ("Player 1", ["3-2"])


def test_larger_text_reaches_the_table(sit_down):
    player = sit_down(deal=1)
    before = player.scene.geometry
    player.settings.change(larger_text=True)
    assert player.scene.geometry.text_size > 1.2 * before.text_size
    assert player.scene.geometry.card == before.card


def test_numbers_show_while_the_keyboard_is_in_use(sit_down):
    player = sit_down(deal=1)
    numbers = player.item("column-number-3"), player.item("stock-number-5")
    player.type(3)
    assert all(item.isVisible() for item in numbers)
    player.click(player.card_point(1))
    assert not any(item.isVisible() for item in numbers)


@pytest.mark.parametrize("theme", ["traditional", "large-print"])
def test_cards_of_the_stock_have_a_larger_index_than_their_picture(sit_down, theme):
    pictures = sit_down(deal=1, theme=theme).scene.pictures

    def index_width(size):
        picture = pictures.get("2S", size)
        image, y = picture.pixmap.toImage(), picture.margin + picture.width // 9
        across = range(picture.margin + 3, picture.margin + picture.width - 3)
        return max(x for x in across if image.pixelColor(x, y).lightness() < 128) - picture.margin

    assert index_width(Size.SMALL_TO_READ) > 1.2 * index_width(Size.SMALL)


def test_in_the_dark_deck_a_blocked_card_is_less_than_half_as_light(sit_down):
    player = sit_down(deal=1, theme="night")
    images = (
        player.scene.pictures.get("2S", Size.LARGE, dim=dim).pixmap.toImage() for dim in (0, 1)
    )
    free, blocked = (image.pixelColor(image.width() * 3 // 4, 14).lightness() for image in images)
    assert blocked < free / 2
