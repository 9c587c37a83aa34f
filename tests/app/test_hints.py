"""A hint on the table: its ghost, sentence and plan, and the way out where there is none."""

from dataclasses import replace

from PySide6.QtCore import Qt

from spider_qt.engine import Game, Move
from spider_qt.engine.formats.records import challenge_code
from spider_qt.engine.moves import MoveKind
from spider_qt.solver.hints.adviser import Adviser
from spider_qt.values.advice import Hint, Outlook, Purpose
from spider_qt.values.table.commands import AcceptChallenge, Command
from spider_qt.values.table.state import Advice, Line
from tests.player import wait, wait_until
from tests.samples import dead_end, position, won_record


def at_a_long_plan(sit_down):
    """One of at least three moves, which ends by turning a card."""
    game, adviser = Game("classic", 2, 5), Adviser()
    while len((hint := adviser.best(game)).plan) < 3 or hint.plan[-1].kind is MoveKind.DEAL:
        game.play(hint.move)
    player = sit_down(record=game.record())
    player.table._playing.coach._hints = (hint,)
    player.command("hint")
    return player, hint.plan


def press_in_hint(player, command):
    note = player.item("hint-note")
    player.click(note.pos() + note._buttons[command].center())


def test_a_hint_is_a_ghost_and_a_sentence_and_then_an_alternative(sit_down):
    player = sit_down(deal=1)
    player.type("H")
    first, ghost = wait_until(lambda: player.hint), player.item("ghost-1")
    assert first.endswith("to turn up a card.") and not any(map(str.isdigit, first))
    assert ghost.isVisible() and not player.item("column-number-1").isVisible()
    player.type("Right")
    move = player.table.state.hint.move
    assert player.hint == f"{first} From column {move.source + 1} to column {move.target + 1}."
    player.click(player.centre("hint-button"))
    assert player.table.state.hint.move != move
    player.play("1-2")
    assert player.note and not player.hint
    player.item("note").dismiss()
    assert player.hint
    press_in_hint(player, Command.HIDE_HINT)
    assert (ghost.isVisible(), player.hint, player.moves) == (False, "", [])
    assert sit_down().current.info.hints == 2


def test_a_click_on_the_hinted_card_follows_the_hint(sit_down):
    player = sit_down(deal=1)
    player.command("hint")
    hint = wait_until(lambda: player.table.state.hint)
    move = Move.parse("3-J")  # which no click would play unasked
    player.table._playing.coach._hints = (replace(hint, move=move, plan=(move,)),)
    player.command("hint")
    player.click(player.card_point(2))
    assert (player.moves, player.hint) == (["3-J"], "")


def test_a_plan_is_watched_without_a_trace_or_an_unseen_card_and_then_followed(sit_down):
    player, plan = at_a_long_plan(sit_down)
    before, sentence = player.game.position, player.hint

    def faces():
        return {item for item in player.scene.cards.items if item.shows_face}

    seen = faces()
    press_in_hint(player, Command.WATCH_PLAN)
    player.type("Right", "Left", *["Right"] * (len(plan) - 1))
    assert player.hint.startswith(f"Preview, move {len(plan)} of {len(plan)}: ")
    assert player.scene.imagined != before and faces() <= seen
    assert player.current.clock.running
    player.click(player.card_point(plan[0].source))
    assert (player.game.position, player.hint) == (before, sentence)
    player.assert_table_matches_engine()
    player.type("H", modifiers=Qt.ControlModifier)
    while player.scene.imagined:
        player.view._preview._timer.timeout.emit()
    for move in plan:
        assert player.table.state.hint.move == move and player.item("ghost-1").isVisible()
        player.play(move)
    assert not player.hint


def test_the_sentence_never_lies_on_the_cards_that_it_names(sit_down):
    player, move = sit_down(deal=1, size=(800, 440)), Move.parse("5-6")
    table = position("", "", "", "", "KS " * 25 + "5S", "KS " * 25 + "6S")
    state, hint = player.table.state, Hint(move, Purpose.PREPARES_DEAL, 2, plan=(move, move))
    snapshot = replace(state.snapshot, position=table, steps=9)
    player.view.show_state(replace(state, snapshot=snapshot, advice=Advice(hint=hint)))
    note = player.item("hint-note").sceneBoundingRect()
    assert player.hint and not any(note.contains(point) for point in player.ends(move))


def test_the_ghost_leaves_the_card_that_it_lands_on_in_view(sit_down):
    player, move = sit_down(deal=1, size=(800, 440)), Move.parse("5-6x3")
    table = position("", "", "", "", "5S 4S 3S", "KS " * 25 + "6S")
    state = player.table.state
    snapshot = replace(state.snapshot, position=table, steps=9)
    player.view.show_state(replace(state, snapshot=snapshot, line=Line((move,))))
    below = player.scene.rect_of(5).top() + player.scene.geometry.strip - 1
    assert wait_until(lambda: player.item("ghost-1").y() >= below)


def test_no_useful_move_offers_ways_out_and_leaves_the_bar_and_the_cards_in_view(sit_down):
    player = sit_down(record=dead_end(Outlook.NO_USEFUL_MOVES), size=(800, 440))
    assert player.read("no-useful-moves")[0].startswith("No useful move")
    assert all(player.find(name) for name in ("undo", "review", "next-game"))
    bar, panel = player.scene.geometry.bar, player.see("no-useful-moves").geometry()
    assert panel.bottom() < bar.top()
    assert max(end.bottom() for end in player.scene.to_be_read()) < panel.top()
    player.push("decline")
    steps = player.game.steps
    player.play(player.game.legal_moves()[0])
    wait(0.1)
    assert (player.game.steps, player.find("no-useful-moves")) == (steps + 1, None)
    assert (player.scene.geometry.bar, player.scene.geometry.panel) == (bar, 0)


def test_a_question_takes_the_place_of_the_pause_sign(sit_down):
    player = sit_down(deal=1)
    player.play("3-2")
    player.command("pause")
    player.command("restart")
    assert not player.item("pause-sign").isVisible()
    player.push("cancel")
    assert player.item("pause-sign").isVisible()


def test_the_first_tip_waits_for_the_duels_banner(sit_down):
    player = sit_down(deal=1)
    player.settings.change(tips_seen=())
    player.table.run(AcceptChallenge(challenge_code(won_record())))
    assert player.see("duel") and not player.item("tip").isVisible()
    player.push("decline")
    assert player.item("tip").isVisible()
