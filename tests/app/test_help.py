from dataclasses import replace

import pytest
from PySide6.QtWidgets import QTabBar

from spider_qt.engine.rules import JOKER
from spider_qt.view.dialogs.help import HelpDialog
from spider_qt.view.pictures.cards import DeckPictures
from spider_qt.view.pictures.examples import EXAMPLES
from spider_qt.view.text.help_pages import help_pages
from tests.player import wait_until

# The pictures leave out the other columns, which are then empty.
RULES = replace(JOKER, deals_onto_empty_columns=True)


def test_only_the_moves_that_the_rules_pages_cross_out_are_illegal():
    refused = [
        (name, index)
        for name, frames in EXAMPLES.items()
        for index, frame in enumerate(frames)
        if frame.move and RULES.refusal(frame.position, frame.move)
    ]
    assert refused == [("move", 2), ("move", 3), ("group", 1)]
    assert not any(EXAMPLES[name][index].right for name, index in refused)


@pytest.mark.parametrize(
    ("name", "groups"),
    [("park", [1, 1, 1]), ("split", [7, 1]), ("swap", [2, 2, 0]), ("crane", [2, 2])],
)
def test_each_motif_ends_as_its_text_says(name, groups):
    last = EXAMPLES[name][-1]
    assert [column.group_size for column in last.position.columns[: last.columns]] == groups
    assert last.position.joker is None


def test_every_rule_and_tip_has_a_picture_in_the_players_deck(sit_down):
    player = sit_down(deal=1, theme="night", size=(800, 440))
    cards = DeckPictures(player.themes.theme, player.settings.current, player.folders.cache)
    dialog = HelpDialog(player.window, cards, "swap")
    dialog.open()
    assert player.see("help-title").text() == "Swap by way of an empty column"
    assert wait_until(lambda: cards.deck).request.theme.id == "night"
    dialog.findChild(QTabBar).setCurrentIndex(0)
    assert {page.anchor for page in help_pages()} >= {*EXAMPLES}
    for page in help_pages():
        assert player.see("help-title").text() == page.title
        if page.anchor or page.chapter in ("&Rules", "S&trategy"):
            assert player.find("help-picture").height() > 60, page.anchor
        dialog.repaint()
        player.see("help-next").click()


def test_the_menu_offers_one_way_to_give_up(sit_down):
    player = sit_down(deal=1)
    menu, review = player.window.menus["game-menu"].menu(), player.window.menus["review"]
    player.play("3-2")
    assert (review in menu.actions(), review.isEnabled()) == (False, True)
    player.command("give-up")
    player.push("yes")
    assert menu.actions().index(review) == menu.actions().index(player.window.menus["give-up"]) + 1
