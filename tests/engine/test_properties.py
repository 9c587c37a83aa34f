import random

from hypothesis import given, settings
from hypothesis import strategies as st

from spider_qt.engine import Game, Move, Record
from spider_qt.engine.moves import UNDO, MoveKind

quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)


def wander(game, rng, steps):
    for _ in range(steps):
        moves = game.legal_moves() + ([] if game.refusal(UNDO) else [UNDO] * 2)
        if moves:
            game.play(rng.choice(moves))


@st.composite
def games(draw):
    game = Game(
        draw(st.sampled_from(["joker", "classic"])),
        draw(st.sampled_from([1, 2, 4])),
        draw(st.integers(1, 2**31 - 1)),
    )
    game.seconds = draw(st.integers(0, 5000))
    wander(game, random.Random(draw(st.integers())), draw(st.integers(0, 120)))
    return game


@quick
@given(games())
def test_there_are_always_104_cards(game):
    assert sorted(card.id for card in game.position.cards()) == list(range(104))


@quick
@given(games())
def test_undo_restores_the_position_and_redo_repeats_the_step(game):
    before = game.position
    for move in game.legal_moves()[:6]:
        game.play(move)
        after = game.position
        if game.refusal(UNDO):
            return
        game.undo()
        assert game.position == before
        assert before.after(game.next_redo).position == after


@quick
@given(games())
def test_records_read_back(game):
    again = Game.from_record(Record.parse(str(game.record())))
    for name in ("position", "score", "seconds", "moves", "undos_left", "next_redo"):
        assert getattr(again, name) == getattr(game, name)


@quick
@given(games())
def test_legal_moves_are_exactly_those_without_a_refusal(game):
    places = range(11)
    every = [Move.shift(a, b, n) for a in places for b in places for n in range(1, 14)]
    every += [Move.deal(pile) for pile in range(5)]
    assert set(game.legal_moves()) == {move for move in every if not game.refusal(move)}
    assert all(Move.parse(str(move)) == move for move in every)


@quick
@given(games(), st.integers(), st.booleans())
def test_repeating_a_cycle_never_pays(game, seed, by_undo):
    rng, start, cycle = random.Random(seed), game.position, []
    for _ in range(rng.randint(1, 4)):
        if moves := game.legal_moves():
            cycle.append(game.play(rng.choice(moves)).move)
    for move in cycle[::-1]:
        back = Move.shift(move.target, move.source, move.count)
        if by_undo or move.kind is MoveKind.DEAL:
            back = UNDO
        if game.refusal(back):
            return
        cycle.append(game.play(back).move)
    if game.position != start:
        return
    first_round = game.score
    for move in cycle * 3:
        if game.refusal(move):
            break
        game.play(move)
        if game.position == start:
            assert game.score <= first_round
