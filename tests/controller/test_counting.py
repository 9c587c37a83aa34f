"""What counts, after any mixture of watching, hints, the coach, records, duels, players, restarts.

The machine keeps its own notes of what each player saw and did, and never asks the program.
"""

import os
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random

from spider_qt.engine import Game, Record
from spider_qt.engine.formats.records import challenge_code
from spider_qt.solver import solve
from spider_qt.storage.safety.guard import DatabaseGuard
from spider_qt.values.advice import Solution, Verdict
from spider_qt.values.counting import sets_records
from spider_qt.values.duels import RivalKind
from spider_qt.values.games import FIRST_DAILY, daily_number
from spider_qt.values.table.commands import Command
from spider_qt.values.table.launch import GameChoice
from spider_qt.values.table.state import Pause
from tests.controller.desk import Desk
from tests.samples import won_record

DAYS_DEAL, OTHER_DEAL = daily_number(FIRST_DAILY), won_record().deal
deals = [DAYS_DEAL, OTHER_DEAL]
RUNS = int(os.environ.get("SPIDER_QT_RUNS", "20"))
RULES = []


def rule(**choices):
    """Something that a player may do next, and what each of its arguments may be."""
    return lambda action: RULES.append((action, choices)) or action


@cache
def win_on(deal):
    return Record("joker", 1, deal, moves=solve(Game("joker", 1, deal), 60).moves)


@dataclass
class Note:
    """On one game."""

    deal: int
    duel: bool
    practice: bool
    made: list = field(default_factory=list)  # for each step, whether the player made it
    knew: bool = False  # of hidden cards, before its end
    hinted: bool = False
    coached: bool = False
    ended: bool = False


class Person:
    def __init__(self):
        self.games, self.watched, self.asked, self.hinted = {}, set(), set(), set()

    def knows(self, deal, but=None):
        others = (game for game in self.games.values() if game is not but)
        return deal in self.watched or any(game.deal == deal for game in others)

    def made(self, deal, steps):
        """Whether they have made the first steps of the one line that is played on that deal."""
        games = (game for game in self.games.values() if game.deal == deal)
        return any(len(game.made) >= steps and all(game.made[:steps]) for game in games)


class Counting:
    def __init__(self, home, deal):
        self.home, self.desk, self.people = home, Desk(deal=deal), defaultdict(Person)
        self.desk.store.add_player("Ada")
        self.wins = set()  # each: whether it was practice, the player's own, and aided

    @property
    def me(self):
        return self.people[self.desk.current.player]

    @property
    def deal(self):
        return self.desk.current.game.deal.number

    def ready(self):
        """Back at the table, and whether there is a game on one of our two deals."""
        self.desk.table.show_own_game()
        self.desk.table._hold(Pause.PLAYER, False)
        return self.deal in (DAYS_DEAL, OTHER_DEAL) and not self.desk.current.ending

    def settle(self, before):
        """Say yes. A new game has then given up the one of its kind."""
        while self.desk.questions:
            self.desk.agree()
        info = self.desk.current.info
        if info.uid != before:
            for uid, game in self.me.games.items():
                game.ended |= game.duel == info.is_duel and uid != info.uid

    def step(self, play, by_player):
        info, me = self.desk.current.info, self.me
        game = me.games.get(info.uid) or Note(self.deal, info.is_duel, me.knows(self.deal))
        me.games[info.uid] = game
        self.learn(game)
        play()
        game.made.append(by_player)
        game.coached |= not by_player
        game.ended = len(game.made) == len(win_on(game.deal).moves)

    def learn(self, game):
        game.knew |= self.me.knows(game.deal, but=game) or game.deal in self.me.asked
        game.hinted |= game.deal in self.me.hinted
        return game

    @rule(steps=[1, 1, 999])
    def play(self, steps):
        if self.ready():
            for move in win_on(self.deal).moves[self.desk.current.game.steps :][:steps]:
                self.step(lambda move=move: self.desk.play(move), True)

    @rule()
    def hint(self):
        if self.ready():
            self.desk.current.count_hint()
            self.me.hinted.add(self.deal)

    @rule(command=["can-i-win", "show-me-how"], dies=[False, False, True])
    def ask_the_coach(self, command, dies):
        if not self.ready():
            return
        self.desk.run(command)
        self.settle(self.desk.current.info.uid)
        if dies:
            self.desk.solver.take("solve_position").on_failure()
            return
        line = win_on(self.deal).moves[self.desk.current.game.steps :][:1]
        self.desk.solver.answer("solve_position", Solution(Verdict.SOLVED, line))
        self.me.asked.add(self.deal)
        if command == "show-me-how":
            self.step(self.desk.pace, False)

    @rule(deal=deals, step=[None, 0, 1, -1], from_file=[False, True])
    def watch_or_open_and_play_on(self, deal, step, from_file):
        self.ready()
        desk, me, before = self.desk, self.me, self.desk.current.info.uid
        record = replace(win_on(deal), moves=win_on(deal).moves[:step])
        steps = len(record.moves)
        if from_file:
            (self.home / "game.json").write_text(str(record))
            desk.run("open-file", (self.home / "game.json"))
        else:
            desk.table.watch(win_on(deal))
            desk.run("seek", steps)
            desk.run("play-on")
        self.settle(before)
        info = desk.current.info
        begun = steps and step is not None and info.uid not in me.games
        if begun:
            me.games[info.uid] = Note(
                deal, False, True, [me.made(deal, n + 1) for n in range(steps)]
            )
        if begun or step is None or not from_file:
            me.watched.add(deal)

    @rule(deal=deals, way=["own", "day", "code", "player", "again", "restart"])
    def begin(self, deal, way):
        self.ready()
        desk, before = self.desk, self.desk.current.info.uid
        rival = GameChoice("joker", 1, deal=deal, rival=desk.dealer.other_players()[0].id)
        if way == "own":
            desk.run(rival._replace(rival=None))
        elif way == "day":
            desk.run("day", FIRST_DAILY)
        elif way == "code":
            desk.run(
                "paste-challenge",
                challenge_code(replace(win_on(deal), moves=win_on(deal).moves[:2])),
            )
        elif way == "player":
            theirs = self.people[rival.rival].games.values()
            has_one = any(game.deal == deal and game.ended and all(game.made) for game in theirs)
            assert bool(desk.dealer.rival(rival)) == has_one
            if has_one:
                desk.run(rival)
        else:
            desk.run(way)
        self.settle(before)

    @rule(way=["other-game", "give-up", "player", "restart the program"])
    def leave(self, way):
        self.ready()
        desk = self.desk
        if way == "player":
            desk.run("player", desk.dealer.other_players()[0].id)
        elif way == "restart the program":
            desk.close()
            self.desk = Desk()
        elif Command(way) in desk.enabled:
            if game := way == "give-up" and self.me.games[desk.current.info.uid]:
                game.ended = True
            desk.run(way)
            self.settle(desk.current.info.uid)

    def the_store_agrees_with_the_notes(self):
        store, me, current = self.desk.store, self.me, self.desk.current
        if (game := me.games.get(current.info.uid)) and not game.ended:
            self.learn(game)
        if not current.ending and self.deal in deals:
            game = game or self.learn(Note(self.deal, False, me.knows(self.deal)))
            assert (current.info.practice, current.info.own) == (game.practice, all(game.made))
            marks = bool(current.info.aid), bool(current.info.hints)
            assert game.practice or marks == (game.knew, game.hinted)
        results = {result.uid: result for result in store.results()}
        begun = [game.info.uid for game in store.games_in_progress() if game.record.moves]
        assert set(results) == {uid for uid, game in me.games.items() if game.ended}
        assert set(begun) == set(me.games) - set(results)
        assert len({me.games[uid].duel for uid in begun}) == len(begun)
        ticked = False
        for uid, result in results.items():
            game, own = me.games[uid], all(me.games[uid].made)
            finished = len(game.made) == len(win_on(game.deal).moves)
            facts = finished and not game.coached, game.practice, own
            assert (result.won, result.practice, result.own) == facts
            assert sets_records(result) == (finished and not game.practice and not game.knew)
            assert game.practice or bool(result.hints) == game.hinted
            ticked |= finished and own and game.deal == DAYS_DEAL
            if result.won:
                self.wins.add((game.practice, own, game.knew and not game.practice))
        assert store.days_won(FIRST_DAILY) == ({FIRST_DAILY} if ticked else set())

    def only_ones_own_game_is_a_challenge_or_a_rival(self):
        desk, info = self.desk, self.desk.current.info
        if Command.COPY_CHALLENGE in desk.enabled:
            assert all(self.me.games[info.uid].made)
        if info.rival and info.rival.kind is RivalKind.SELF:
            assert self.me.made(self.deal, len(info.rival.record.moves))


def test_what_counts_follows_from_what_each_player_saw_and_did(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(DatabaseGuard, "back_up", lambda _guard: None)  # they take most of the time
    wins = set()
    for seed in range(RUNS):
        rng, home = Random(seed), tmp_path / str(seed)
        monkeypatch.setenv("SPIDER_QT_HOME", str(home))
        machine = Counting(home, rng.choice(deals))
        try:
            for action, choices in rng.choices(RULES, k=16):
                arguments = {name: rng.choice(values) for name, values in choices.items()}
                print(seed, action.__name__, arguments)
                action(machine, **arguments)
                machine.the_store_agrees_with_the_notes()
                machine.only_ones_own_game_is_a_challenge_or_a_rival()
        finally:
            machine.desk.close()
        wins |= machine.wins
    assert wins == {
        (False, True, False),
        (False, True, True),
        (True, True, False),
        (True, False, False),
    }
