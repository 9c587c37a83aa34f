from datetime import date

from spider_qt.values.games import Aid
from spider_qt.values.statistics import Best, Days, Standing, Totals, daily_streak
from tests.samples import history

PLAIN = history(1)[0].result._replace(
    rules="joker", suits=1, practice=False, hints=0, daily=None, joker_used=True
)


def game(won, score=1000, seconds=300, steps=100, **more):
    uid = f"{won}{score}{seconds}{steps}"
    return PLAIN._replace(uid=uid, won=won, score=score, seconds=seconds, steps=steps, **more)


def test_totals_leave_out_practice_and_the_solver_sets_no_record():
    games = [
        game(True, 3000, 200, 140, joker_used=False),
        game(False, 9999, practice=True),
        game(True, 4000, 100, 90, aid=Aid.ASKED),
        game(True, 2000, 400, 120),
        game(False, 500, 50, 10),
        game(True, 2500, 250, 130),
    ]
    assert Totals.of(games) == Totals(5, 4, 1, 3, 3000, 2400, 200, 120, 1, 1000)


def test_no_games_give_no_figures():
    totals = Totals.of([])
    assert (totals.played, totals.win_rate, totals.best_score, totals.streak) == (0, None, None, 0)


def test_a_tie_is_no_record_and_a_first_win_has_no_standing():
    win, lost = game(True, 3000, 199, 140), game(False, 100, 5, 5)
    assert Standing.of(win, [game(True, 3000, 200, 140), lost]) == (2, 3, (Best.TIME,), 2, False)
    assert Standing.of(win, [game(True, 2999, 199, 141)])[:3] == (1, 2, (Best.SCORE, Best.MOVES))
    assert Standing.of(win._replace(practice=True), [game(True, 1, 1, 1)]) is None
    assert Standing.of(win, [lost]) is None


def test_only_rules_with_a_joker_count_wins_without_it():
    games = [game(True, joker_used=False, rules=rules) for rules in ("joker", "classic")]
    assert Totals.of(games).wins_without_joker == 1


def test_today_does_not_break_the_daily_streak_until_it_is_over():
    games = [game(True, daily=f"2026-12-{day}") for day in (20, 22, 23, 24)]
    days = Days.of([*games, game(False, daily="2026-12-21")], date(2026, 12, 24))
    assert [daily_streak(days.dailies_won, date(2026, 12, day)) for day in (24, 25, 26)] == [
        3,
        3,
        0,
    ]


def test_a_win_is_the_best_of_the_week_only_if_it_beats_another_of_that_week():
    win, old = game(True, 3000, 199, 140), game(True, 4000, ended=PLAIN.ended - 8 * 24 * 3600)
    weeks = [], [game(True, 2999)], [game(True, 3000)]
    assert [Standing.of(win, [old, *week]).best_of_week for week in weeks] == [False, True, False]


def test_a_win_is_ranked_only_among_other_unaided_games_of_its_kind():
    win, other = game(True, 3000), game(True, 4000)
    unlike = {"practice": True, "aid": Aid.ASKED, "suits": 2, "rules": "classic"}
    ignored = [other._replace(**{field: value}) for field, value in unlike.items()]
    assert Standing.of(win, [*ignored, other, win])[:2] == (2, 2)
