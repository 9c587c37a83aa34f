"""Every command in every mode, in any order."""

import os
import tempfile
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from spider_qt.controller.table import loading
from spider_qt.engine.formats.records import challenge_code
from spider_qt.values.advice import Solution, Verdict
from spider_qt.values.games import FIRST_DAILY
from spider_qt.values.habits import Mistake
from spider_qt.values.reviews import Fault, Lesson, LessonKind, Review
from spider_qt.values.table.commands import (
    Command,
    OpenFile,
    Seek,
    ShowLesson,
    ShowLine,
    StoredGame,
    Train,
    kind_of,
)
from spider_qt.values.table.launch import GameChoice
from spider_qt.values.table.state import AUTOPLAY, IN_PLAY, Mode, Pause, Way
from tests.controller.desk import Desk, request
from tests.samples import won_record

WON = won_record()
CODE = challenge_code(WON)
LESSON = Lesson(0, 1, WON.moves[:1], Fault(LessonKind.DETOUR), plan=WON.moves[:1])
REVIEW = Review(lessons=(LESSON,))
DIALOGS = [
    *("quit", "themes", "full-screen", "preferences", "help", "about"),
    *("new-game", "open", "save", "statistics", "today", "training", "players", "reset"),
]
modes_seen = set()
# Chance alone would seldom get into some modes, so the runs set out from each in turn.
scripts = cycle(
    map(
        str.split,
        (
            "",
            "finish",
            "show-me-how",
            "show-me-how toggle-showing",
            "review",
            "give-up",
            "review lesson",
            "review lesson try-again",
            "open-file",
            "puzzles",
        ),
    )
)


class Table(RuleBasedStateMachine):
    @initialize(steps=st.sampled_from([0, 1, len(WON.moves) - 1]))
    def open_window(self, steps):
        self.home = tempfile.TemporaryDirectory()
        os.environ["SPIDER_QT_HOME"] = self.home.name
        self.file = Path(self.home.name, "game.json")
        self.file.write_text(str(WON))
        self.begun = set()
        script = next(scripts)
        self.open(record=replace(WON, moves=WON.moves[: -1 if script else steps]))
        for command in script:
            self.give(command)

    def open(self, **flags):
        self.desk = Desk(**flags)
        self.desk.load()
        self.desk.look()
        for name in DIALOGS:
            self.desk.table.on(Command(name), lambda: None)

    def teardown(self):
        if hasattr(self, "desk"):
            self.desk.close()
            self.home.cleanup()

    @rule(number=st.integers(0, 200), agree=st.booleans(), refused=st.booleans())
    def command(self, number, agree, refused):
        desk, before = self.desk, self.desk.state
        moves = before.snapshot.rules.legal_moves(before.snapshot.position)
        uid = next((result.uid for result in desk.store.results()), "")
        requests = [
            *(command for command in Command if refused or command not in DIALOGS),
            *(
                next(moves, WON.moves[0]),
                Seek(number),
                ShowLesson(number % 3),
                ShowLine(list(Way)[number % 3]),
            ),
            *(OpenFile(self.file), request("paste-challenge", CODE), request("day", FIRST_DAILY)),
            *(GameChoice("joker", 1, deal=1), StoredGame(uid)),
            Train(mistakes=tuple(Mistake(result, LESSON) for result in desk.store.results()[:1])),
        ]
        pool = [one for one in requests if (kind_of(one) in desk.enabled) != refused]
        desk.run(pool[number % len(pool)])
        if refused:
            assert (desk.state, desk.questions) == (before, [])
        if desk.questions and agree:
            desk.agree()
        desk.questions.clear()

    def give(self, command):
        self.desk.run(command, *{"open-file": [self.file], "lesson": [0]}.get(command, []))
        if self.desk.questions:
            self.desk.agree()
        self.only_what_the_state_allows_is_running()
        self.solver_answers()
        self.only_what_the_state_allows_is_running()

    @rule()
    def solver_answers(self):
        self.desk.load()
        for name, result in (("reviews", REVIEW), ("par", WON.moves[:0])):
            playback = self.desk.state.playback
            if name in self.desk.solver.asked() and (
                not playback or playback.record.deal == WON.deal
            ):
                self.desk.solver.answer(name, result)
        if "solve_position" in self.desk.solver.asked():
            moves = self.desk.current.game.legal_moves()[:1]
            self.desk.solver.answer("solve_position", Solution(Verdict.SOLVED, tuple(moves)))

    @rule()
    def time_passes(self):
        self.desk.look()
        self.desk.pace()
        self.desk.load()

    @rule(held=st.booleans())
    def dialog(self, held):
        self.desk.table._hold(Pause.DIALOG, held)

    @rule()
    def start_again(self):
        desk = self.desk
        moves, resumed = desk.moves, not desk.current.ending
        desk.close()
        assert not desk.current.clock.running
        self.open()
        assert self.desk.moves == moves or not resumed

    @invariant()
    def only_what_the_state_allows_is_running(self):
        desk, state = self.desk, self.desk.state
        modes_seen.add(state.mode)
        assert desk.current.clock.running == state.clock_runs
        assert not desk.playing._pace.isActive() or (state.mode in AUTOPLAY and not state.pauses)
        assert "solve_position" not in desk.solver.asked() or Command.CAN_I_WIN in desk.enabled
        assert state.ending or state.mode is not Mode.ENDED
        assert state.mode not in IN_PLAY or state.snapshot.position == desk.current.game.position

    @invariant()
    def every_game_is_stored_and_counts_once(self):
        current, store = self.desk.current, self.desk.store
        if current.game.steps:
            self.begun.add(current.info.uid)
        running = [game.info.uid for game in store.games_in_progress() if game.record.moves]
        assert sorted([result.uid for result in store.results()] + running) == sorted(self.begun)
        assert store.record(current.info.uid).moves == current.game.moves


def test_any_commands_in_any_modes(qapp, monkeypatch):
    monkeypatch.setattr(loading, "STEPS_AT_ONCE", 100)
    limits = settings(
        max_examples=24,
        stateful_step_count=30,
        deadline=None,
        derandomize=True,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Table, settings=limits)
    assert modes_seen == set(Mode)
