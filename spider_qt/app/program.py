"""One window, with everything connected."""

from functools import partial

from PySide6.QtCore import QObject

from spider_qt.controller.dealer import Dealer
from spider_qt.controller.endings import Endings
from spider_qt.controller.games import GameChooser
from spider_qt.controller.leaving import Leaving
from spider_qt.controller.notices import Notices
from spider_qt.controller.safe_start import SafeStart
from spider_qt.controller.settings import SettingsController
from spider_qt.controller.table.coach import Coach
from spider_qt.controller.table.controller import TableController
from spider_qt.controller.table.current_game import CurrentGame
from spider_qt.controller.table.playing import Playing
from spider_qt.controller.table.rivalry import Rivalry
from spider_qt.storage.paths import Folders
from spider_qt.storage.store import GameStore
from spider_qt.values.table.commands import Command
from spider_qt.values.table.launch import Launch
from spider_qt.values.table.state import Pause
from spider_qt.view.language import Catalogues
from spider_qt.view.sounds.effects import Effects
from spider_qt.view.window import MainWindow
from spider_qt.workers.jobs import JobQueue

from .dialogs import connect_dialogs
from .statistics import connect_statistics
from .themes import connect_themes


def assemble(launch: Launch, folders: Folders, owner: QObject) -> MainWindow:
    notices = Notices(owner)
    store = GameStore(folders.database, notices.tell)
    leaving = Leaving(store, folders, owner)
    settings = SettingsController(folders.settings, store, notices.tell, owner)
    settings.switch_player(launch.player or store.player.id)
    safe_start = SafeStart(folders.data, store, settings, notices)
    settings.change(**launch.choices("theme", "language"))
    catalogues = Catalogues(owner)
    settings.follow(lambda current: catalogues.switch(current.language))
    solver = JobQueue(owner, low_priority=True)
    current = CurrentGame(store, owner)
    coach = Coach(current, solver, owner)
    playing = Playing(current, coach, Rivalry(current, solver, owner), owner)
    table = TableController(playing, solver, owner)
    dealer = Dealer(store, settings, solver)
    games = GameChooser(table, current, dealer, settings, store)
    endings = Endings(table, current, games)
    window = MainWindow(table.state, folders.cache)
    sounds = Effects()

    # The game first: whatever fails after that, it is saved.
    window.closing.connect(table.close)
    window.closing.connect(lambda _geometry: safe_start.survived())
    window.closing.connect(settings.close)
    window.close_requested.connect(leaving.request)
    window.forced_to_close.connect(leaving.rescue)
    window.save_elsewhere_requested.connect(leaving.save_elsewhere)
    leaving.asked.connect(window.ask_before_quitting)
    leaving.failed.connect(window.ask_before_quitting)
    leaving.allowed.connect(window.close_for_good)
    _connect_table(window, table)
    table.changed.connect(sounds.accompany)
    window.table.picked_up.connect(partial(sounds.play, "pick-up"))
    coach.hinted.connect(window.table.show_hint)
    coach.answered.connect(window.table.show_answer)
    playing.asked.connect(window.ask)
    table.changed.connect(safe_start.follow)
    games.noticed.connect(notices.tell)
    table.noticed.connect(notices.tell)
    games.asked.connect(window.ask)
    endings.challenge_made.connect(window.copy_challenge)
    endings.bad_challenge.connect(window.show_challenge_error)
    notices.told.connect(window.overlays.tell)
    catalogues.switched.connect(window.retranslate)
    for part in (window, sounds, coach):
        settings.follow(part.configure)
    window.setting_changed.connect(lambda field, value: settings.change(**{field: value}))
    window.table.tip_shown.connect(settings.note_tip)
    window.unblocked.connect(current.refresh)  # a dialog may have changed the history
    connect_dialogs(window, table, games, settings, store)
    connect_themes(window, table, settings, folders)
    connect_statistics(window, table, games, settings, store, solver, folders, current.today)
    for close in (dealer.close, solver.close, sounds.close, store.close):
        window.closing.connect(lambda _geometry, close=close: close())

    window.place(settings.current.geometry)
    window.show_state(table.state)
    games.start(launch)
    return window


def _connect_table(window: MainWindow, table: TableController) -> None:
    table.changed.connect(window.show_state)
    table.refused.connect(window.table.show_refusal)
    table.unplayable.connect(window.show_record_error)
    table.on(Command.QUIT, window.close)
    table.on(Command.FULL_SCREEN, window.toggle_full_screen)
    window.requested.connect(table.run)
    window.table.picked_up.connect(partial(table.run, Command.STOP_SHOWING))
    window.requested_with.connect(table.run)
    window.unseen.connect(table.pause_if_running)
    window.blocked.connect(partial(table.hold, Pause.DIALOG, True))
    window.unblocked.connect(partial(table.hold, Pause.DIALOG, False))
