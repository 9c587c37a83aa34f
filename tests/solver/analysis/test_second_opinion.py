from spider_qt.engine import Game, Move, Record
from spider_qt.engine.moves import UNDO
from spider_qt.engine.rules import CLASSIC
from spider_qt.solver import Solution, Verdict, solve
from spider_qt.solver.analysis import second_opinion
from spider_qt.solver.analysis.second_opinion import second_opinions
from spider_qt.solver.search.deadline import Deadline
from spider_qt.solver.search.wins import solve_position
from tests.samples import DATA, won_record
from tests.solver.samples import brute_force, endgame, game_from

SOLVED, LOST = Verdict.SOLVED, Verdict.UNWINNABLE


def review_of(record):
    return list(second_opinions(record))


def game_on_the_brink(monkeypatch):
    """A winnable game of a few steps, with a move that certainly loses it."""
    for seed in range(100):
        game = game_from(endgame(seed), monkeypatch)
        for move in solve(game, 60).moves[:3]:
            game.play(move)
        for move in game.legal_moves() if game.steps else []:
            after = game.position.after(move).position
            if brute_force(CLASSIC, after, lambda _, outcome: outcome.position.won, 30) is False:
                return game, move
    raise AssertionError("no such game")


def test_the_turning_point_comes_first_with_the_move_that_wins(monkeypatch):
    game, blunder = game_on_the_brink(monkeypatch)
    game.play(blunder)
    first, *_, last = review_of(game.record())
    assert (first.turning_point, first.finished) == (3, False)
    assert (last.verdicts, last.finished) == ((SOLVED,) * 4 + (LOST,), True)
    game.undo()
    game.play(last.winning_move)
    assert solve(game, 60).verdict is SOLVED


def test_a_blunder_that_was_undone_is_not_the_turning_point(monkeypatch):
    game, blunder = game_on_the_brink(monkeypatch)
    for move in (blunder, "U", blunder):
        game.play(move)
    first, *_, last = review_of(game.record())
    assert last.verdicts[3:] == (SOLVED, LOST, SOLVED, LOST)
    assert first.turning_point == last.turning_point == 5


def test_the_move_is_named_before_which_a_win_is_hard_to_find():
    last = review_of(Record.read(DATA / "review-blames-wrong-move.json"))[-1]
    assert last.verdicts == (SOLVED,) * 32 + (LOST,) * 4
    assert last.turning_point == 31


def test_the_effort_has_a_limit_however_long_the_game(monkeypatch):
    efforts = []

    def fruitless(_rules, _position, deadline):
        deadline.positions = deadline.most_positions
        efforts.append(deadline.positions)
        return Solution(Verdict.UNKNOWN)

    monkeypatch.setattr(second_opinion, "solve_position", fruitless)
    last = review_of(Record("classic", 1, 1, 0, (Move.deal(0), UNDO) * 2000))[-1]
    assert (set(last.verdicts), last.finished) == ({Verdict.UNKNOWN}, True)
    assert sum(efforts) < 1_000_000


def test_a_game_given_up_too_soon_is_winnable_at_its_end():
    game = Game("joker", 1, 1)
    game.play("D1")
    last = review_of(game.record())[-1]
    assert (last.turning_point, game.refusal(last.winning_move)) == (1, None)


def test_a_won_game_is_winnable_up_to_its_last_step():
    record = won_record()
    last = review_of(record)[-1]
    assert set(last.verdicts) == {SOLVED}
    assert (last.turning_point, last.winning_move) == (len(record.moves), None)


def only_solving(monkeypatch, is_easy):
    """Searches fail unless `is_easy(position, deadline)`."""

    def search(rules, position, deadline):
        easy = is_easy(position, deadline)
        return solve_position(rules, position, Deadline(60 if easy else 0))

    monkeypatch.setattr(second_opinion, "solve_position", search)


def test_a_hard_deal_gets_a_long_search_before_no_win_is_reported(monkeypatch):
    only_solving(monkeypatch, lambda _position, deadline: deadline.most_positions > 100_000)
    assert review_of(Record("joker", 1, 1))[-1].turning_point == 0


def test_the_move_that_wins_is_never_the_one_that_was_played(monkeypatch):
    game = Game("joker", 1, 1)
    opening, line = game.position, solve(game, 60).moves
    for move in line[:3]:
        game.play(move)
    game.play(next(move for move in game.legal_moves() if move != line[3]))
    only_solving(monkeypatch, lambda position, _deadline: position == opening)
    last = review_of(game.record())[-1]
    assert (last.turning_point, last.winning_move) == (3, line[3])


def test_a_win_that_was_undone_shows_the_move_that_wins(monkeypatch):
    game = Game("classic", 1, 1)
    first = solve(game, 60).moves[0]
    promising = game.play(first).outcome.position
    game.undo()
    only_solving(monkeypatch, lambda position, _deadline: position == promising)
    last = review_of(game.record())[-1]
    assert (last.turning_point, last.winning_move) == (2, first)


def test_a_game_without_moves_has_one_verdict():
    assert review_of(Record("classic", 1, 1))[-1].verdicts == (SOLVED,)
