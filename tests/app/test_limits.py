"""Whatever a file may hold is safe all the way to the screen, and stops no start for good."""

from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from spider_qt.controller.safe_start import SafeStart
from spider_qt.engine import Record
from spider_qt.engine.deals import LAST_DEAL
from spider_qt.engine.formats.contents import MAX_SECONDS
from spider_qt.values.duels import Rival, RivalKind
from spider_qt.values.games import new_uid
from spider_qt.values.table.commands import Command, OpenFile, Seek
from tests.player import wait
from tests.samples import DATA
from tests.storage.samples import on_the_table


def tick(player):
    clock = player.current.clock
    clock._played += 1
    clock._timer.timeout.emit()
    player.window.grab()


def test_the_longest_clock_plays(sit_down):
    player = sit_down(record=Record.read(DATA / "longest-clock.json"))
    tick(player)
    assert sit_down().game.seconds == MAX_SECONDS


def test_values_at_their_limits_reach_the_screen_and_the_next_start(sit_down, tmp_path):
    player, path = sit_down(deal=1), tmp_path / "game.json"
    edges = st.sampled_from(
        [0, 1, 599, 600, 86_400, MAX_SECONDS // 1000 + 1, MAX_SECONDS - 1, MAX_SECONDS]
    )

    @settings(
        max_examples=12,
        deadline=None,
        derandomize=True,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(edges, edges, st.sampled_from(["joker", "classic"]), st.sampled_from([1, LAST_DEAL]))
    def check(one, other, rules, deal):
        record = Record.parse(
            f'{{"format":1,"rules":"{rules}","suits":4,"deal":{deal},"moves":["D1"]}}'
        )
        record = replace(record, seconds=max(one, other), times=(min(one, other),))
        path.write_text(str(record))
        player.table.run(OpenFile(path))
        if player.find("question"):
            player.push("yes")
        info = replace(
            player.current.info, uid=new_uid(), rival=Rival(RivalKind.FRIEND, "", record)
        )
        player.table.begin(player.game, info)
        tick(player)
        assert Record.parse(str(on_the_table(player.store).record)).deal == deal
        player.current.end()
        player.table.show_own_game()
        player.see("result").grab()
        player.table.watch(record)
        player.table.run(Seek(1))
        tick(player)
        player.table.run(Command.LEAVE)

    check()
    player.command("statistics")
    player.see("statistics-dialog").grab()


@pytest.mark.parametrize("deaths", [1, 2])
def test_after_two_early_deaths_the_game_and_the_theme_are_set_aside(sit_down, deaths):
    player = sit_down(deal=1, theme="night")
    player.play("3-2")
    player.leave()
    for death in range(deaths):
        (player.folders.data / f"starting-{death + 1}").touch()
    player = sit_down()
    wait()
    facts = player.moves, player.themes.theme.id, bool(player.find("warning"))
    assert facts == ((["3-2"], "night", False) if deaths == 1 else ([], "traditional", True))


@pytest.mark.parametrize("proof", ["none", "time", "step"])
def test_a_start_has_survived_after_a_while_or_a_step(sit_down, proof):
    player = sit_down(deal=1)
    timer = player._owner.findChild(SafeStart)._timer
    assert timer.isActive() or not list(player.folders.data.glob("starting-*"))
    if proof == "time":
        timer.timeout.emit()
    elif proof == "step":
        player.play("3-2")
    assert bool(list(player.folders.data.glob("starting-*"))) == timer.isActive()
    assert proof == "none" or not timer.isActive()
