from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from spider_qt.engine import Deal, Game, Move, Position, Record, RecordError
from spider_qt.engine.moves import JOKER_CELL, UNDO, MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.solver import LessonKind, review
from spider_qt.solver.analysis import played_game
from spider_qt.solver.analysis import review as review_module
from spider_qt.solver.analysis.retries import judge
from spider_qt.solver.analysis.review import reviews
from spider_qt.solver.hints.adviser import Adviser
from spider_qt.values.reviews import Judgement
from spider_qt.values.texts.card_names import english
from spider_qt.values.texts.lesson_texts import explanation, nudge, summary
from tests.casual import casual_moves
from tests.solver.samples import game_from, with_unseen_shuffled

GAMES = [("joker", 4, 1), ("classic", 2, 6), ("joker", 1, 2)]


@cache
def reviewed(rules, suits, number):
    moves = tuple(casual_moves(Rules.named(rules), Deal(number, suits).opening(), seed=number))
    record = Record(rules, suits, number, 3 * len(moves), moves)
    return record, review(record)


def moves_of(text):
    return tuple(map(Move.parse, text.split()))


def end_of(record, at, moves):
    """The table before the last move's new cards are looked at, and the columns that turn one."""
    game = Game.from_record(replace(record, moves=record.moves[:at]))
    for move in moves[:-1]:
        assert move.kind is not MoveKind.DEAL
        assert not game.play(move).outcome.turned
    before, outcome = game.position, game.play(moves[-1]).outcome
    if moves[-1].kind is MoveKind.DEAL:
        return before, []
    return outcome.position, [place for place, _card in outcome.turned]


def lying_on(position, turned):
    rows = [cards[hidden:] for cards, hidden in position.columns]
    rows = [row for place, row in enumerate(rows) if place not in turned]
    return {b: a for row in (*rows, *position.foundations) for a, b in pairwise(row)}


def is_true(lesson, record):
    """Written from what the texts say, and not from the code that finds the reasons."""
    line, cards, column = record.moves[lesson.at : lesson.until], lesson.cards, lesson.column
    played, played_turns = end_of(record, lesson.at, line)
    better, better_turns = end_of(record, lesson.at, lesson.better)
    on_played, on_better = lying_on(played, played_turns), lying_on(better, better_turns)
    dealt = line[-1].kind is MoveKind.DEAL
    gaps = [sum(not each.cards for each in end.columns) for end in (played, better)]

    def more_order():
        test = type(cards[0]).joins if cards[0].joins(cards[1]) else type(cards[0]).fits_on
        had, has = (sum(test(*pair) for pair in on.items()) for on in (on_played, on_better))
        return on_better[cards[0]] == cards[1] and has - had == lesson.count > 0

    match lesson.kind, column:
        case LessonKind.EARLY_DEAL, _:
            return dealt and (more_order() if cards else column in better_turns)
        case LessonKind.MISSED_RUN, _:
            return len(better.foundations) > len(played.foundations)
        case LessonKind.WASTED_COLUMN | LessonKind.MISPLACED_KING, int():
            there = played.cards_at(column)[:1] == cards if cards else not better.cards_at(column)
            return there and gaps[0] < gaps[1]
        case LessonKind.BLOCKED_JOKER | LessonKind.MISPLACED_KING, None:
            return (played.joker, better.joker) == (cards[0], None)
        case LessonKind.WRONG_SUIT, _:
            card, other, own = cards
            suits_differ = other.suit != card.suit == own.suit
            return (on_played[card], on_better[card]) == (other, own) and suits_differ
        case LessonKind.DISORDER, _:
            return more_order()
        case LessonKind.DETOUR, _:
            return played == better and len(line) - len(lesson.better) == lesson.moves_lost > 0
        case LessonKind.NEEDLESS_JOKER, _:
            uses = (record.moves[: lesson.at], line, lesson.better)
            used = [any(move.target == JOKER_CELL for move in moves) for moves in uses]
            return used == [False, True, False]
        case LessonKind.UNEMPTIED_COLUMN, _:
            steps = Game(record.rules, record.suits, record.deal).follow(record)
            never = all(column not in step.outcome.emptied for step in steps)
            return never and not better.cards_at(column)


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_luck_and_skill_add_up_to_the_graph(game):
    record, found = reviewed(*game)
    assert len(found.chances) == len(record.moves) + 1
    assert all(0 <= chance <= 1 for chance in found.chances)
    assert found.luck + found.skill == pytest.approx(found.chances[-1] - found.chances[0])
    assert -found.skill >= sum(lesson.chance_lost for lesson in found.lessons) - 1e-9
    assert [record.moves[step - 1].kind for step in found.deals] == [MoveKind.DEAL] * 5
    assert len(found.runs) == len(Game.from_record(record).position.foundations)


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_each_reason_is_true_of_its_lines(game):
    record, found = reviewed(*game)
    assert 1 <= len(found.lessons) <= 3
    for lesson in found.lessons:
        assert is_true(lesson, record), lesson
        assert "{" not in explanation(lesson, record, english) + nudge(lesson, english)


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_a_second_try_is_judged_by_where_it_ends(game):
    record, found = reviewed(*game)
    for lesson in found.lessons:
        assert judge(record, lesson, ()) is Judgement.OPEN
        assert judge(record, lesson, (lesson.better[0], UNDO, *lesson.better)) is Judgement.AS_GOOD
        if lesson.chance_lost and lesson.until < len(record.moves):
            assert judge(record, lesson, record.moves[lesson.at : lesson.until]) is Judgement.WORSE


def test_no_lesson_rests_on_an_unseen_card(monkeypatch):
    record, whole = reviewed(*GAMES[0])
    record = replace(record, moves=record.moves[: whole.lessons[0].until])
    before, game = review(record), Game.from_record(record)
    opening = game.deal.opening()
    other = with_unseen_shuffled(opening, game, Random(1))
    monkeypatch.setattr(Deal, "opening", lambda _deal: other)
    assert other != opening
    assert before.lessons
    assert review(record) == before


def test_a_lesson_does_not_depend_on_the_cards_that_its_own_last_move_shows(monkeypatch):
    record, whole = reviewed(*GAMES[0])
    lesson = whole.lessons[0]
    game = Game.from_record(replace(record, moves=record.moves[: lesson.at]))
    other = with_unseen_shuffled(game.deal.opening(), game, Random(1))
    monkeypatch.setattr(Deal, "opening", lambda _deal: other)
    assert review(replace(record, moves=record.moves[: lesson.until])).lessons[0] == lesson


def test_the_hints_own_moves_get_praise():
    game, adviser = Game("joker", 4, 3), Adviser()
    while game.steps < 40:
        game.play(adviser.best(game).move)
    found = review(game)
    assert not found.lessons
    assert "well" in summary(found, english).lower()


def test_the_graph_comes_first():
    graph, whole = reviews(Record("classic", 1, 1))
    assert (graph.finished, whole.finished, graph.chances) == (False, True, whole.chances)
    assert (whole.luck, whole.skill, whole.lessons) == (0, 0, ())


def test_an_illegal_record_is_refused():
    with pytest.raises(RecordError, match="step 2"):
        review(Record("classic", 1, 1, 0, moves_of("D1 D1")))


def test_a_long_game_takes_no_more_thought_than_a_short_one(monkeypatch):
    asked = []
    monkeypatch.setattr(review_module, "_MOST_CHANCES", 10)
    monkeypatch.setattr(played_game, "chance_after", lambda *args: asked.append(args) or 0.5)
    there_and_back = moves_of("2-4 4-2 2-4 U")
    game = game_from(Position.parse("KS | 4S 3S | KH | 4H | " + "KC | " * 5 + "KC"), monkeypatch)
    found = review(replace(game.record(), moves=there_and_back * 500))
    assert len(found.chances) == 2001
    assert len(asked) < 100


ENDING = "KS QS JS TS 9S 8S 7S 6S | 5S | 4S 3S 2S | AS ///SSSSSSS"


def won_by(text, monkeypatch, rules):
    game = game_from(Position.parse(ENDING), monkeypatch, rules)
    moves = moves_of(text)
    record = replace(game.record(), seconds=2 * len(moves), moves=moves)
    return record, review(record).lessons


@pytest.mark.parametrize(("rules", "points"), [("classic", 2), ("joker", 20)])
def test_a_detour_is_cut_down_to_the_moves_that_made_it(monkeypatch, rules, points):
    record, [lesson] = won_by("2-1 3-7x3 7-8x3 8-1x3 4-1", monkeypatch, rules)
    assert (lesson.kind, lesson.at, lesson.until) == (LessonKind.DETOUR, 1, 4)
    assert (lesson.better, lesson.points_lost) == (moves_of("3-1x3"), points)
    assert judge(record, lesson, moves_of("3-7x3")) is Judgement.WORSE


def test_a_joker_that_was_not_needed_costs_its_bonus(monkeypatch):
    record, [lesson] = won_by("4-J 2-1 3-1x3 J-1", monkeypatch, "joker")
    assert (lesson.kind, lesson.points_lost) == (LessonKind.NEEDLESS_JOKER, 100)
    assert judge(record, lesson, moves_of("2-J")) is Judgement.WORSE
    assert judge(record, lesson, moves_of("2-1")) is Judgement.OPEN
    assert judge(record, lesson, moves_of("4-3 3-2x4 2-1x5")) is Judgement.AS_GOOD


def test_an_undo_is_a_lesson_and_the_steps_after_it_keep_their_numbers(monkeypatch):
    record, (undo, detour) = won_by("4-9 U 2-1 3-7x3 7-8x3 8-1x3 4-1", monkeypatch, "joker")
    assert (undo.kind, undo.at, undo.until, undo.points_lost) == (LessonKind.UNDO, 0, 3, 70)
    assert (detour.at, detour.until) == (3, 6)
    assert judge(record, detour, detour.better) is Judgement.AS_GOOD


def test_the_shortest_way_to_win_has_no_lesson(monkeypatch):
    assert won_by("2-1 3-1x3 4-1", monkeypatch, "joker")[1] == ()


def test_a_column_that_one_move_would_have_emptied(monkeypatch):
    monkeypatch.setattr(review_module, "_LEAST_LOSS", 1)
    game = Game("joker", 1, 1)
    opening = game.position
    lone = opening.columns[0]._replace(cards=opening.columns[0].cards[-1:], hidden=0)
    game = game_from(replace(opening, columns=(lone, *opening.columns[1:])), monkeypatch, "joker")
    game.play("D1")
    [lesson] = review(game).lessons
    assert (lesson.kind, lesson.column, lesson.points_lost) == (LessonKind.UNEMPTIED_COLUMN, 0, 100)
    assert is_true(lesson, game.record())
