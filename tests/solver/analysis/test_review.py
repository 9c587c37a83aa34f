"""What holds for every review, on seeded games, and the right answers for some real ones."""

from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from random import Random

import pytest

from spider_qt.engine import Deal, Game, Move, Position, Record, RecordError
from spider_qt.engine.moves import UNDO, MoveKind
from spider_qt.engine.rules import Rules
from spider_qt.solver import LessonKind, review, tasks
from spider_qt.solver.analysis import points, yardstick
from spider_qt.solver.analysis.lines import MoveLine, way_back
from spider_qt.solver.analysis.retries import judge
from spider_qt.solver.hints.adviser import Adviser
from spider_qt.texts.card_names import english
from spider_qt.texts.lesson_texts import explanation
from spider_qt.texts.retry_texts import goal, nudge
from spider_qt.texts.review_texts import summary
from spider_qt.values.reviews import Fault, Judgement, Shortfall
from tests.casual import casual_moves
from tests.samples import DATA
from tests.solver.samples import careless_game, game_from, with_unseen_shuffled

GAMES = [("joker", 4, 7), ("classic", 2, 6), ("relaxed", 2, 2), ("careless", 2, 3)]


@cache
def reviewed(rules, suits, number):
    """The record, and each review that came on the way to the whole."""
    if rules == "careless":
        game, random = careless_game("joker", suits, number, 12), Random(number)
        while game.steps < 45:
            game.play(random.choice(game.legal_moves() + [UNDO] * 2 * (not game.refusal(UNDO))))
        record = game.record()
    else:
        moves = tuple(casual_moves(Rules.named(rules), Deal(number, suits).opening(), seed=number))
        record = Record(rules, suits, number, 3 * len(moves), moves)
    return record, list(tasks.reviews(record))


def whole(game):
    record, found = reviewed(*game)
    return record, found[-1], Game.from_record(record)


def of_file(name):
    """Without the hints' own game, which takes longest."""
    record = Record.read(DATA / f"{name}.json")
    return record, next(found for found in tasks.reviews(record) if found.finished)


def moves_of(text):
    return tuple(map(Move.parse, text.split()))


def tried(record, lesson, moves):
    game = Game.from_record(replace(record, moves=record.moves[: lesson.at], times=()))
    return judge(game.rules, record.suits, game.position, lesson, moves)


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_without_a_new_card_the_graph_falls_by_each_moves_cost_and_by_nothing_else(game):
    record, found, played = whole(game)
    kept = set(played.history[-1].backwards())
    assert len(found.chances) == len(found.costs) + 1 == len(record.moves) + 1
    for step, (before, after) in enumerate(pairwise(played.history)):
        move, cost = record.moves[step], found.costs[step]
        assert 0 <= cost <= found.chances[step] <= 1
        if move == UNDO or after not in kept:
            assert cost == 0
        if move == UNDO or after not in kept or not after.shows_card:
            assert found.chances[step] - found.chances[step + 1] == pytest.approx(cost)
        if move.kind is MoveKind.SHIFT and way_back(played.rules, before.position, move):
            assert cost == 0
    assert found.skill == pytest.approx(-sum(found.costs)) and found.skill < -0.1
    assert found.luck + found.skill == pytest.approx(found.chances[-1] - found.chances[0])
    assert len(found.expected_scores) == len(found.chances) * (record.rules == "joker")


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_no_figure_changes_once_it_is_shown(game):
    for earlier, later in pairwise(reviewed(*game)[1]):
        for name in ("chances", "costs", "expected_scores"):
            shown = getattr(earlier, name)
            assert getattr(later, name)[: len(shown)] == shown


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_the_lessons_are_about_the_moves_that_cost_most_and_claim_just_that(game):
    record, found, played = whole(game)
    claims = [lesson.chance_lost for lesson in found.lessons]
    assert claims == sorted(claims, reverse=True) and min(claims) >= 0.03
    assert set(sorted(cost for cost in found.costs if cost >= 0.2)[-3:]) <= set(claims)
    for lesson in found.lessons:
        start, move = played.history[lesson.at].position, record.moves[lesson.at]
        assert (lesson.chance, lesson.chance_lost) == (
            found.chances[lesson.at],
            found.costs[lesson.at],
        )
        assert 1 <= len(lesson.better) <= 8 and lesson.better[0] != move
        assert MoveLine.of(start, lesson.plan).moves[: len(lesson.better)] == lesson.better
        Game.from_record(
            replace(record, moves=record.moves[: lesson.at] + lesson.whole_plan, times=())
        )
        if move.kind is MoveKind.DEAL:
            assert lesson.kind in (LessonKind.EARLY_DEAL, LessonKind.WRONG_PILE)
        else:
            assert lesson.fault.cards[0] == start.cards_at(move.source)[-move.count]
        texts = (
            explanation(lesson, start, played.rules, record.suits, english),
            goal(lesson, english),
        )
        assert "{" not in "".join(texts) + nudge(lesson, start, record.suits, english)


@pytest.mark.parametrize("game", GAMES[:2], ids=str)
def test_a_second_try_succeeds_with_the_plan_and_fails_with_the_move_played(game):
    record, found, _played = whole(game)
    for lesson in found.lessons:
        assert tried(record, lesson, ()).open
        assert tried(record, lesson, lesson.plan).solved
        assert isinstance(tried(record, lesson, record.moves[lesson.at : lesson.until]).flaw, Fault)


def test_the_board_agrees_with_the_graph_and_follows_a_line_of_ones_own():
    record, found, _played = whole(GAMES[0])
    lesson = found.lessons[0]
    board = tasks.board(record, found, lesson.at, (), None)
    assert (board.chance, len(board.options)) == (lesson.chance, 3)
    assert board.played[:2] == (record.moves[lesson.at], lesson.chance - lesson.chance_lost)
    assert board.options[0][:2] == (lesson.better[0], lesson.chance)
    assert all(option.chance <= board.chance for option in board.options)
    for count in range(1, len(lesson.plan)):
        board = tasks.board(record, found, lesson.at, lesson.plan[:count], board)
        assert lesson.chance - lesson.chance_lost / 2 < board.chance <= lesson.chance


def test_the_board_of_a_game_for_points_charges_what_the_lessons_do(monkeypatch):
    record, found = won_by("2-5 5-1 3-6x3 6-1x3 4-1", monkeypatch, pace=5)
    boards = [tasks.board(record, found, step, (), None) for step in range(5)]
    charged = {step: it.played.points_lost for step, it in enumerate(boards)}
    assert found.lessons
    assert charged == dict.fromkeys(range(5), 0) | {it.at: it.points_lost for it in found.lessons}


def test_the_live_chance_falls_by_a_mistake_alone_and_never_rises_without_a_new_card():
    record, found, played = whole(GAMES[1])
    at = next(n for n, cost in enumerate(found.costs) if cost > 0.25)
    first = max(n for n in range(at + 2) if played.history[n].shows_card)
    before, *later = played.history[first : at + 2]
    live = partial(tasks.live_chance, played.rules, record.suits)
    walk = [best := live(before.position, None, None)]
    for node in later:
        walk.append(live(node.position, walk[-1], node.move))
    assert len(later) > 1
    for pair in zip((it.chance for it in walk), found.chances[first : at + 2], strict=True):
        assert not yardstick.exceeds(max(pair), min(pair))
    for earlier in (best.chance / 2, best.chance + 0.01):  # the second is within the model's error
        assert live(before.position, best._replace(chance=earlier), None).chance == earlier


def test_no_figure_rests_on_an_unseen_card(monkeypatch):
    record, found, _played = whole(GAMES[0])
    record = replace(record, moves=record.moves[: min(it.until for it in found.lessons)], times=())
    before, game = review(record), Game.from_record(record)
    board = tasks.board(record, before, 20, (), None)
    other = with_unseen_shuffled(game.deal.opening(), game, Random(1))
    assert other != game.deal.opening() and before.lessons
    monkeypatch.setattr(Deal, "opening", lambda _deal: other)
    assert (review(record), tasks.board(record, before, 20, (), None)[:4]) == (before, board[:4])


def test_a_lesson_does_not_depend_on_the_cards_that_its_own_move_shows(monkeypatch):
    record = Record("joker", 4, 1, 0, moves_of("D1 D2"))
    lesson = review(record).lessons[0]
    game = Game.from_record(replace(record, moves=record.moves[: lesson.at]))
    other = with_unseen_shuffled(game.deal.opening(), game, Random(1))
    monkeypatch.setattr(Deal, "opening", lambda _deal: other)
    assert lesson in review(replace(record, moves=record.moves[: lesson.until])).lessons


def test_a_card_that_was_seen_by_undo_makes_no_lesson():
    record = Record("classic", 2, 3, 0, moves_of("D1"))
    [lesson] = review(record).lessons
    for peek in (record.moves, lesson.plan):
        found = review(replace(record, moves=(*peek, *(UNDO,) * len(peek), *record.moves)))
        assert all(other.plan != lesson.plan for other in found.lessons)
        assert peek != record.moves or not any(found.costs)


def test_small_losses_around_a_move_are_not_heaped_on_it():
    """The table after its 53rd move can also be had by the best line, in another order."""
    moves = tuple(casual_moves(Rules.named("classic"), Deal(19006, 1).opening(), seed=19006))[:57]
    assert str(moves[52]) == "8-2x4"
    found = review(Record("classic", 1, 19006, 0, moves))
    assert found.costs[52] < 0.1


def test_the_hints_own_moves_get_no_lesson():
    game, adviser = Game("joker", 4, 3), Adviser()
    while game.steps < 40:
        game.play(adviser.best(game).move)
    found = review(game)
    assert (found.lessons, found.skill > -0.1) == ((), True)


def test_a_game_without_moves_and_an_illegal_one():
    found = review(Record("classic", 1, 1))
    assert (found.luck, found.skill, found.lessons, found.way_on) == (0, 0, (), ())
    with pytest.raises(RecordError, match="step 2"):
        review(Record("classic", 1, 1, 0, moves_of("D1 D1")))


def test_a_long_game_takes_little_more_thought_than_a_short_one(monkeypatch):
    searches, search = [], yardstick.best_lines
    monkeypatch.setattr(
        yardstick, "best_lines", lambda *a, **k: searches.append(a) or search(*a, **k)
    )
    game = game_from(Position.parse("KS | 4S 3S | -2C 9H | 4H | TH" + " | KC" * 5), monkeypatch)
    found = review(replace(game.record(), moves=moves_of("2-4 4-2 2-4 U") * 2000))
    assert (len(found.chances), len(searches) < 20) == (8001, True)


def test_a_game_given_up_while_it_could_be_won_says_so_and_shows_how():
    record, found = of_file("fall-without-a-card")
    assert min(found.chances[91:]) == max(found.chances[91:]) > 0.95
    assert summary(found, english).startswith("There was still hope")
    game = Game.from_record(record)
    assert [game.play(move).outcome for move in found.way_on][-1].turned or game.won


def test_the_king_that_took_the_last_empty_column_is_named():
    record, found = of_file("king-in-the-last-column")
    lesson, start = found.lessons[0], Game.from_record(record).history[84].position
    assert (lesson.at, found.chances[84] > 0.9, found.chances[85]) == (84, True, 0)  # no move helps
    text = explanation(lesson, start, Rules.named("joker"), 1, english)
    assert text.startswith("The king took your last empty column.")


def test_the_deal_that_took_the_graph_down_is_the_first_lesson():
    _record, found = of_file("lessons-against-the-graph")
    lesson = found.lessons[0]
    assert (lesson.at, lesson.kind) == (36, LessonKind.EARLY_DEAL)
    assert (lesson.chance, lesson.chance - lesson.chance_lost) == pytest.approx(
        (0.96, 0.41), abs=0.08
    )


@pytest.mark.parametrize("name", ["same-moves-swapped", "played-by-hints"])
def test_good_moves_in_any_order_are_no_lesson(name):
    assert of_file(name)[1].lessons == ()


def test_a_long_think_is_the_first_lesson_of_a_game_for_points():
    record, found = of_file("one-long-think")
    lesson = found.lessons[0]
    assert (lesson.kind, lesson.until - lesson.at, found.in_points) == (
        LessonKind.LONG_THINK,
        1,
        True,
    )
    assert record.times[lesson.at] - record.times[lesson.at - 1] > 200
    assert lesson.points_lost == pytest.approx(985, abs=20)
    assert found.expected_scores[-1] == Game.from_record(record).score


ENDING = "KS QS JS TS 9S 8S 7S 6S | 5S | 4S 3S 2S | AS ///SSSSSSS"


def won_by(text, monkeypatch, rules="joker", pace=2):
    game = game_from(Position.parse(ENDING), monkeypatch, rules)
    moves = moves_of(text)
    record = replace(game.record(), seconds=pace * len(moves), moves=moves)
    return record, review(record)


def test_a_detour_is_cut_down_to_its_moves_and_only_its_table_solves_it(monkeypatch):
    record, found = won_by("2-1 3-7x3 7-8x3 8-1x3 4-1", monkeypatch)
    [lesson] = found.lessons
    assert (lesson.kind, lesson.at, lesson.until) == (LessonKind.DETOUR, 1, 4)
    assert (lesson.better, lesson.points_lost) == (moves_of("3-1x3"), 20)
    assert (str(*lesson.fault.cards), lesson.other_columns) == ("4S", False)
    assert found.expected_scores[1] - found.expected_scores[4] == pytest.approx(20, abs=1)
    assert found.hints_game[:2] == (True, 3)
    assert tried(record, lesson, lesson.better) == Judgement(solved=True)
    for pointless in ("4-9", "3-7x3"):
        assert tried(record, lesson, moves_of(pointless)).flaw is Shortfall.OTHER_TABLE


def test_what_costs_less_than_ten_points_is_no_lesson(monkeypatch):
    detour = "2-1 3-7x3 7-8x3 8-1x3 4-1"
    assert won_by(detour, monkeypatch, "classic")[1].lessons == ()
    assert won_by(detour, monkeypatch, pace=0)[1].lessons == ()
    assert won_by("2-1 3-1x3 4-1", monkeypatch)[1].lessons == ()


def test_a_joker_is_needless_only_if_the_game_can_be_won_without_it(monkeypatch):
    record, found = won_by("4-J 2-1 3-1x3 J-1", monkeypatch)
    [lesson] = found.lessons
    fall = found.expected_scores[0] - found.expected_scores[1]
    assert (lesson.kind, lesson.points_lost) == (LessonKind.NEEDLESS_JOKER, min(100, fall))
    assert fall > 90
    assert tried(record, lesson, moves_of("2-J")).flaw is Shortfall.JOKER
    assert tried(record, lesson, moves_of("2-1")).open
    assert tried(record, lesson, moves_of("4-9 9-4")).flaw is Shortfall.CIRCLE
    assert tried(record, lesson, moves_of("4-3 3-2x4 2-1x5")).solved
    monkeypatch.setattr(points.Points, "_wins_without_joker", lambda *_: False)
    assert review(record).lessons == ()


def test_an_undo_is_a_lesson_and_the_steps_after_it_keep_their_numbers(monkeypatch):
    _record, found = won_by("4-9 U 2-1 3-7x3 7-8x3 8-1x3 4-1", monkeypatch)
    undo, detour = found.lessons
    assert (undo.kind, undo.at, undo.until, undo.points_lost) == (LessonKind.UNDO, 0, 3, 70)
    assert (detour.at, detour.until) == (3, 6)
