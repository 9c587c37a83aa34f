"""Fast, careless input: the table must end up where the engine is."""

import random

import pytest
from PySide6.QtCore import QPointF, Qt

from spider_qt.engine import Move
from spider_qt.values.table.commands import Command, kind_of
from tests.player import wait

KEYS = ["Left", "Right", "Up", "Down", "Space", "Return", "Escape", "J", "D", "F6", "Backspace"]


def storm(player, seed, gestures, between, upheavals=()):
    rng = random.Random(seed)
    # Dialogs and other games would take the table away, and a hint arrives when it will.
    player.view.requested.disconnect()
    player.view.requested.connect(
        lambda command: (
            kind_of(command) in (Move, Command.UNDO, Command.PAUSE) and player.table.run(command)
        )
    )

    def somewhere():
        size = player.scene.geometry.size
        if rng.random() < 0.7:
            return player.card_point(rng.randrange(10), rng.choice((1, 1, 2, 3)))
        return QPointF(rng.uniform(0, size.width() - 1), rng.uniform(0, size.height() - 1))

    def good_move():
        if moves := player.game.legal_moves():
            player.play(rng.choice(moves))

    choices = [
        *[good_move] * 4,
        lambda: player.press(somewhere()),
        lambda: player.hover(somewhere()),
        lambda: player.release(somewhere()),
        lambda: player.click(somewhere()),
        lambda: player.click(somewhere(), Qt.RightButton),
        lambda: player.double_click(somewhere()),
        lambda: player.drag(somewhere(), somewhere()),
        lambda: player.type(rng.choice(KEYS)),
        lambda: player.type(rng.randrange(10)),
        player.window.menus["redo"].trigger,
    ]
    for _ in range(gestures):
        upheaval = upheavals and rng.random() < 0.08
        rng.choice(upheavals)(rng) if upheaval else rng.choice(choices)()
        between(rng)
    player.type("Escape")
    player.release(QPointF(1, 1))


@pytest.mark.parametrize(("seed", "rules", "suits"), [(1, "joker", 1), (2, "classic", 4)])
def test_after_a_storm_of_input_table_and_engine_agree(sit_down, seed, rules, suits):
    player = sit_down(rules=rules, suits=suits, deal=seed, settings={"speed": "normal"})
    steps = set()
    player.table.changed.connect(lambda state: steps.add((state.info.uid, state.snapshot.steps)))
    upheavals = [
        lambda rng: player.window.resize(rng.randint(800, 1200), rng.randint(560, 800)),
        lambda rng: player.themes.choose(rng.choice(["night", "traditional"])),
        lambda rng: player.restart(),
        lambda rng: player.type("P", "P"),
        lambda rng: player.type("H"),
    ]
    storm(player, seed, 500, lambda rng: wait(rng.choice((0, 0, 0.005, 0.02))), upheavals)
    assert len(steps) > 60
    player.assert_table_matches_engine()


def test_the_same_gestures_give_the_same_record_at_any_speed(sit_down, home, monkeypatch):
    records = {}
    for name, slowness in (("instant", 0), ("normal", 1), ("frozen", 1e9)):
        monkeypatch.setenv("SPIDER_QT_HOME", str(home / name))
        player = sit_down(rules="joker", suits=2, deal=7)
        player.view.setFixedSize(player.view.size())  # the coach's panels come when they will
        player.scene.animator.slowness = slowness
        storm(player, 3, 200, lambda rng: wait(0.001))
        records[name] = player.moves
    assert len(records["instant"]) > 30
    assert records["instant"] == records["normal"] == records["frozen"]


def test_cutting_covered_cards_short_never_shows(sit_down):
    player = sit_down(rules="joker", suits=2, deal=7, settings={"speed": "normal"})
    cards, cut = player.scene.cards, []

    def look(_rng):
        wait(0.01)
        cut.append(sum(bool(item._bands) for item in cards.items))
        cropped = player.view.grab().toImage()
        for item in cards.items:
            item.crop_under(None)
        whole = player.view.grab().toImage()
        cards._crop()
        for item in cards.items:
            card = item.sceneBoundingRect()
            # Along the edges, the shadows of whole cards add up.
            rim = card.width() / 8
            inside = card.adjusted(rim, rim, -rim, -rim).toRect()
            assert largest_difference(cropped.copy(inside), whole.copy(inside)) < 40

    storm(player, 5, 80, look)
    assert min(cut) > 20


def largest_difference(one, other):
    if one == other:
        return 0
    pairs = zip(one.constBits(), other.constBits(), strict=True)
    return max(abs(a - b) for a, b in pairs)
