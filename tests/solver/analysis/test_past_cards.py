"""What lies beyond the next new card counts for a move, and can be what a lesson shows."""

from dataclasses import replace
from random import Random

import pytest

from spider_qt.engine import Deal, Move, Position
from spider_qt.solver import tasks
from spider_qt.solver.analysis import yardstick
from spider_qt.solver.analysis.retries import judge
from spider_qt.texts.card_names import english
from spider_qt.texts.lesson_texts import explanation
from spider_qt.texts.retry_texts import goal
from tests.solver.samples import game_from, with_unseen_shuffled

TURNS_A_CARD = (
    "7C 6C 5C 4C 9D 8S 7S 6S | 5S 4S TS 9H 8H 7H KC | KS 3C"
    " | -KC 3S 2S QS JS 8H 8D 7D 6D 5D 4D 3D 2D AC 6H | -3H -JS -2C 7C 6C 5C 4C 3C"
    " | 5D KD QC JC TC 9C 8D 7D 6D 5H 4H 3H 2H AH AH | -5H KH 9D"
    " | -QH -4S -AD -9S KH QH JD TD 2C 2S AS QC JC 8C | -9C -9S -TC 7H KD QD JD TH AS AD"
    " | KS QS JH TH TS 8S 7S 6S 5S 3S 2D / QD 3D AC 4H TD JH 8C 6H 2H 9H / 4D"
)
TURNS_NONE = (
    "-TS -6S -7H -5C 7D KS QS JH 3H 2C AS 7H 6H 5H 4H | -2D -5D KD | | -4C -3C QH JS TH"
    " | KD QD JD TD 9D | -9H -8C -9H -TC KC QC JC 7C 6C 5C 4C"
    " | -9D -2C -3C -3D 3S 2H AD 8D TH 9C 8C 7C 6C | KH QH JC TC 9C 8S 7S 6D 5H 4D"
    " | -TD -9S -3H -2S KC AD 8D 7D 6D 5D 4D 3D | -5S -QD AC 2H AH AH"
    " / JH AC 4S KH 4H 8H QC 2D 6H 8H / JD / S"
)
TWO_CARDS = (
    "7H 6H 5H 4H 3H 2H AH KH | -JH -8H -AS -8H -6H 7S 6S 5S 4S 3S 2S AH AS 2S AS"
    " | -6H -6S -2H -3H 2H | -KS -2H -8H TS 7H"
    " | -5H TS 9S KH QH JS TS 9S 8S 7S JS TH 9H KH QH JH TH 9H 8H 7H 6H | -5H -5S TH"
    " | -3S 5S 4H 3H KH QS | -JH -4S KS QH AH QS JH TH 9H 4S 3S"
    " | -6S -QH -2S 7H 3H 9H 8S AH KS QS JS | 4H 5H 4H 9S 8S 7S /// S"
)


def reviewed(game, text):
    record = replace(game.record(), moves=tuple(map(Move.parse, text.split())))
    return next(found for found in tasks.reviews(record) if found.finished)


@pytest.mark.parametrize(
    ("table", "moves"), [(TURNS_A_CARD, "5-8x5"), (TURNS_NONE, "9-5x6 6-7x2 2-3")]
)
def test_a_move_is_not_blamed_for_what_can_still_be_had_past_a_card(table, moves, monkeypatch):
    game = game_from(Position.parse(table), monkeypatch, "joker", 4)
    assert reviewed(game, moves).costs[0] == 0
    monkeypatch.setattr(yardstick, "chance_past_cards", lambda *_, thorough: (0, []))
    assert reviewed(game, moves).costs[0] > 0.15


def test_a_lesson_shows_the_second_card_that_was_lost_whatever_the_first_is(monkeypatch):
    start = Position.parse(TWO_CARDS)
    game = game_from(start, monkeypatch, "classic", 2)
    [lesson] = reviewed(game, "2-8x2").lessons
    assert [" ".join(map(str, it)) for it in (lesson.better, lesson.shown)] == ["3-8", "3-8 6-9"]
    text = explanation(lesson, start, game.rules, 2, english)
    assert "You had a sure way to 2 new cards, and your move makes sure of only 1." in text
    assert text.endswith("onto the jack of spades. That turns up 2 cards. No luck needed.")
    assert "keep as many others within reach" in goal(lesson, english)
    assert judge(game.rules, 2, start, lesson, lesson.plan).solved
    other = with_unseen_shuffled(start, game, Random(1))
    monkeypatch.setattr(Deal, "opening", lambda _deal: other)
    assert other != start and reviewed(game, "2-8x2").lessons == (lesson,)
