"""The controllers without a window, and with a solver that answers when it is told to."""

from collections.abc import Iterator

from PySide6.QtCore import QObject

from spider_qt.controller.dealer import Dealer
from spider_qt.controller.endings import Endings
from spider_qt.controller.games import GameChooser
from spider_qt.controller.settings import SettingsController
from spider_qt.controller.table.coach import Coach
from spider_qt.controller.table.controller import TableController
from spider_qt.controller.table.current_game import CurrentGame
from spider_qt.controller.table.playing import Playing
from spider_qt.controller.table.rivalry import Rivalry
from spider_qt.engine import Move
from spider_qt.storage.paths import Folders
from spider_qt.storage.store import GameStore
from spider_qt.values.table.commands import Command, enabled_commands
from spider_qt.values.table.launch import Launch
from spider_qt.workers.jobs import Job, Urgency


def fire(timer):
    """As if its time had passed. Whether it was running at all."""
    if running := timer.isActive():
        if timer.isSingleShot():
            timer.stop()
        timer.timeout.emit()
    return running


def heard(signal):
    """A list that fills with what the signal carries."""
    calls = []
    signal.connect(lambda *values: calls.append(values[0] if len(values) == 1 else values))
    return calls


class PatientSolver:
    def __init__(self):
        self.jobs = []

    def run(self, task, on_result, urgency=Urgency.NOW, on_failure=lambda: None):
        self.jobs.append(Job(task, on_result, on_failure, urgency))
        return self.jobs[-1]

    def cancel(self, *jobs):
        self.jobs = [job for job in self.jobs if job not in jobs]

    def asked(self):
        return [job.work.func.__name__ for job in self.jobs]

    def take(self, name):
        return self.jobs.pop(self.asked().index(name))

    def answer(self, name, *results):
        """With these results, or else with the task's own."""
        job = self.take(name)
        found = results or job.work()
        for result in found if results or isinstance(found, Iterator) else [found]:
            job.on_result(result)


class Desk:
    def __init__(self, **flags):
        folders, self.owner, self.solver = Folders.of_player(), QObject(), PatientSolver()
        self.notices, self.questions, self.refusals, self.errors, self.states = [], [], [], [], []
        self.store = GameStore(folders.database, self.notices.append)
        self.settings = SettingsController(
            folders.settings, self.store, self.notices.append, self.owner
        )
        self.settings.switch_player(flags.get("player") or self.store.player.id)
        self.current = CurrentGame(self.store, self.owner)
        self.coach = Coach(self.current, self.solver, self.owner)
        self.playing = Playing(
            self.current, self.coach, Rivalry(self.current, self.solver, self.owner), self.owner
        )
        self.table = TableController(self.playing, self.solver, self.owner)
        self.dealer = Dealer(self.store, self.settings, self.solver)
        self.games = GameChooser(self.table, self.current, self.dealer, self.settings, self.store)
        self.endings = Endings(self.table, self.current, self.games)
        self.settings.follow(self.coach.configure)
        for asking in (self.playing, self.games):
            asking.asked.connect(lambda *question: self.questions.append(question))
        self.table.refused.connect(lambda refusal: self.refusals.append(refusal))
        self.table.unplayable.connect(lambda *error: self.errors.append(error))
        self.table.changed.connect(lambda state: self.states.append(state))
        for telling in (self.games, self.table):
            telling.noticed.connect(lambda notice: self.notices.append(notice))
        self.games.start(Launch(**flags))

    @property
    def state(self):
        return self.table.state

    @property
    def enabled(self):
        return enabled_commands(self.state)

    @property
    def moves(self):
        return [str(move) for move in self.current.game.moves]

    def run(self, command, *arguments):
        self.table.run(Command(command), *arguments)

    def agree(self, command=None, *arguments):
        """Give the command, and say yes to the question that it must lead to."""
        if command:
            self.run(command, *arguments)
        question, yes = self.questions.pop()
        yes()
        return question

    def play(self, *moves):
        for move in moves:
            self.run(Command.MOVE, Move.parse(str(move)))

    fire = staticmethod(fire)

    def look(self):
        return self.fire(self.coach._look)

    def pace(self):
        return self.fire(self.playing._pace)

    def load(self):
        while self.state.mode.name == "LOADING":
            assert self.fire(self.table._activities[-1]._timer)

    def close(self):
        self.table.close()
        self.settings.save()
        self.dealer.close()
        self.store.close()
