import pytest

from spider_qt.engine import Game, Position
from spider_qt.engine.rules import RULE_SETS
from tests.samples import won_record


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_position_of_a_game_reads_back_from_its_text(rules):
    def faces(position):
        places = [*(cards for cards, _ in position.columns), *position.stock, *position.foundations]
        hidden = [column.hidden for column in position.columns]
        return [list(map(str, cards)) for cards in places], hidden, str(position.joker)

    record = won_record(RULE_SETS[rules].base.name, 2)
    game = Game(rules, 2, record.deal)
    for _step in game.follow(record):
        assert faces(Position.parse(str(game.position))) == faces(game.position)


def test_the_text_leaves_out_what_is_empty_at_the_end():
    assert str(Position.parse("KS | | -2H 5S")) == "KS |  | -2H 5S"
