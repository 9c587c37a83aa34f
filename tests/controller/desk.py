"""The controllers without a window, and with a solver that answers when it is told to."""

from collections.abc import Iterator

from PySide6.QtCore import QObject

from spider_qt.controller.dealer import Dealer
from spider_qt.controller.games import GameChooser
from spider_qt.controller.settings import SettingsController
from spider_qt.controller.table.controller import TableController
from spider_qt.controller.trainer import Trainer
from spider_qt.engine import Move
from spider_qt.engine.refusals import Refusal
from spider_qt.storage.paths import Folders
from spider_qt.storage.store import GameStore
from spider_qt.values.notices import Notice
from spider_qt.values.table import commands
from spider_qt.values.table.commands import Command, enabled_commands
from spider_qt.values.table.launch import Launch
from spider_qt.values.table.messages import Loss, Question, Unplayable
from spider_qt.workers.jobs import Job, Urgency
from tests.samples import saved_as_file

WITH_ARGUMENT = {
    "seek": commands.Seek,
    "lesson": commands.ShowLesson,
    "line": commands.ShowLine,
    "open-file": commands.OpenFile,
    "paste-challenge": commands.AcceptChallenge,
    "day": commands.PlayDay,
    "player": commands.SwitchPlayer,
}


def request(command, *arguments):
    """A command by its name, or as it stands."""
    if arguments:
        return WITH_ARGUMENT[command](*arguments)
    return Command(command) if isinstance(command, str) else command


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


class EagerSolver:
    def run(self, task, on_result, on_failure):
        on_result(task())

    def cancel(self, *jobs):
        pass


class Desk:
    def __init__(self, hinter=None, record=None, rival=None, **flags):
        folders, self.owner, self.solver = Folders.of_player(), QObject(), PatientSolver()
        self.notices, self.questions, self.refusals, self.errors = [], [], [], []
        self.store = GameStore(folders.database, self.notices.append)
        self.settings = SettingsController(
            folders.settings, self.store, self.notices.append, self.owner
        )
        self.settings.switch_player(flags.get("player") or self.store.player.id)
        self.table = TableController(self.store, self.solver, hinter or EagerSolver(), self.owner)
        self.playing = self.table._playing
        self.current, self.coach = self.playing.current, self.playing.coach
        self.dealer = Dealer(self.store, self.settings, self.solver)
        chooser = GameChooser(self.table, self.dealer, self.settings, self.store)
        self.trainer = Trainer(self.table, self.store, self.settings)
        self.table.on(commands.Train, self.trainer.begin)
        self.table.on(Command.PUZZLES, lambda: self.trainer.begin(commands.Train()))
        self.settings.follow(self.table.configure)
        self.states = heard(self.table.changed)
        self.hear(Notice, self.notices)
        self.hear(Question | Loss, self.questions)
        self.hear(Refusal, self.refusals)
        self.hear(Unplayable, self.errors)
        self.run(Launch(**flags))
        if record:
            self.run(commands.OpenFile(saved_as_file(record, folders)))
        if rival:  # not by a code, which holds legal games only
            chooser._duel(rival)

    @property
    def state(self):
        return self.table.state

    @property
    def enabled(self):
        return enabled_commands(self.state)

    @property
    def moves(self):
        return [str(move) for move in self.current.game.moves]

    def hear(self, kind, messages=None):
        """A list that fills with the table's messages of that kind."""
        messages = [] if messages is None else messages
        self.table.said.connect(lambda said: isinstance(said, kind) and messages.append(said))
        return messages

    def run(self, command, *arguments):
        self.table.run(request(command, *arguments))

    def agree(self, command=None, *arguments):
        """Give the command, and say yes to the question that it must lead to."""
        if command:
            self.run(command, *arguments)
        question = self.questions.pop()
        self.run("agree")
        return question

    def play(self, *moves):
        for move in moves:
            self.run(Move.parse(str(move)))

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
