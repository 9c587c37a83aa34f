import pytest

from spider_qt.controller.table import playing
from spider_qt.solver.finish import finishing_moves
from spider_qt.values.advice import Outlook, Verdict
from spider_qt.values.games import Aid
from tests.player import wait, wait_until
from tests.samples import dead_end, won_record


@pytest.fixture(autouse=True)
def quick_autoplay(monkeypatch):
    monkeypatch.setattr(playing, "_PACE_MS", dict.fromkeys(playing._PACE_MS, 15))


def play_up_to(sit_down, record, steps, **options):
    """As the player's own game, where opening the record would be practice."""
    player = sit_down(rules=record.rules, suits=record.suits, deal=record.deal, **options)
    for move in record.moves[:steps]:
        player.replay([move])
    return player


def test_a_hint_shows_a_ghost_and_a_reason_and_then_an_alternative(sit_down):
    player = sit_down(deal=1)
    player.type("H")
    first = player.note
    assert "turns up a card" in first
    ghost = player.item("ghost-1")
    assert ghost.isVisible()
    player.click(player.centre("hint-button"))
    assert player.note.split(":")[0] != first.split(":")[0]
    assert (player.game.score, player.moves) == (0, [])
    player.play("3-2")
    assert (ghost.isVisible(), player.note) == (False, "")
    assert sit_down().current.info.hints == 2


def test_asking_the_coach_is_explained_first_and_then_sets_no_record(sit_down):
    record = won_record()
    player = play_up_to(sit_down, record, -3)
    player.command("can-i-win")
    assert "sets no record" in player.read("question")[1]
    assert player.current.info.aid is Aid.NONE
    player.push("yes")
    wait_until(lambda: player.note == "Yes: this game can still be won.")
    player.play(*record.moves[-3:])
    assert "You asked the coach, so this win sets no record." in player.read("score-sheet")
    assert [(game.won, game.sets_records) for game in player.results()] == [(True, False)]


def test_the_light_follows_the_game(sit_down):
    player = sit_down(deal=1, settings={"win_light": True})
    wait_until(lambda: player.item("status").caption == "Winnable")
    player.play("3-2")
    assert player.item("status").caption == "Searching…"
    wait_until(lambda: player.item("status").caption == "Winnable")
    assert player.current.info.aid is Aid.ASKED


def test_show_me_how_pauses_lets_the_player_take_over_and_is_no_win(sit_down):
    player = play_up_to(sit_down, won_record(), 100)
    player.command("show-me-how")
    player.push("yes")
    wait_until(lambda: player.game.steps > 100)
    player.push("offer-toggle-showing")
    steps = player.game.steps
    wait(0.1)
    assert player.game.steps == steps
    player.play(player.game.legal_moves()[0])
    assert not player.find("showing-paused")
    player.command("show-me-how")
    assert player.read("score-sheet")[0] == "Solved"
    assert [game.won for game in player.results()] == [False]


def test_finish_for_me_is_offered_at_the_end_and_counts_as_ordinary_play(sit_down):
    record = won_record()
    player = play_up_to(sit_down, record, 0)
    for move in record.moves:
        if finishing_moves(player.game.rules, player.game.position):
            break
        assert not player.window.menus["finish"].isEnabled()
        player.replay([move])
    player.push("offer-finish")
    player.see("score-sheet")
    assert [game.sets_records for game in player.results()] == [True]


def test_no_useful_moves_is_said_without_blocking_play(sit_down):
    player = play_up_to(sit_down, dead_end(Outlook.NO_USEFUL_MOVES), None)
    assert player.read("no-useful-moves")[0].startswith("No useful moves")
    player.push("offer-decline")
    steps = player.game.steps
    player.play(player.game.legal_moves()[0])
    wait(0.1)
    assert (player.game.steps, player.find("no-useful-moves")) == (steps + 1, None)


def test_a_dead_end_is_reviewed_and_played_on_from_its_turning_point(sit_down):
    record = dead_end(Outlook.NO_MOVES)
    player = play_up_to(sit_down, record, None)
    assert player.read("no-moves") == ["No moves left."]
    assert all(player.find(f"offer-{name}") for name in ("undo", "restart", "next-game"))
    player.push("offer-review")
    player.push("yes")
    assert [game.won for game in player.results()] == [False]
    timeline = player.see("timeline")
    wait_until(lambda: timeline.review.turning_point is not None, seconds=90)
    wait_until(lambda: timeline.review.verdicts[-1] is Verdict.UNWINNABLE)
    point = timeline.review.turning_point
    assert timeline.value() == point < len(record.moves)
    assert "Played: " in player.see("finding").text()
    assert "Wins instead: " in player.see("finding").text()
    player.push("play-on")
    assert player.game.moves == record.moves[:point]
    assert player.current.info.practice
    assert not player.find("replay-bar")
