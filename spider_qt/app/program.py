"""One window, with everything connected."""

from functools import partial

from PySide6.QtCore import QObject

from spider_qt.controller.dealer import Dealer
from spider_qt.controller.games import GameChooser
from spider_qt.controller.leaving import Leaving
from spider_qt.controller.notices import Notices
from spider_qt.controller.safe_start import SafeStart
from spider_qt.controller.settings import SettingsController
from spider_qt.controller.table.controller import TableController
from spider_qt.storage.paths import Folders
from spider_qt.storage.store import GameStore
from spider_qt.values.table.commands import Command
from spider_qt.values.table.launch import Launch
from spider_qt.view.language import Catalogues
from spider_qt.view.sounds.effects import SoundEffects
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
    hinter = JobQueue(owner, patience=20)  # one hint is soon followed by the next
    table = TableController(store, solver, hinter, owner)
    dealer = Dealer(store, settings, solver)
    GameChooser(table, dealer, settings, store)
    window = MainWindow(table.state, folders.cache)
    sounds = SoundEffects()

    # The game first: whatever fails after that, it is saved.
    window.closing.connect(table.close)
    window.closing.connect(safe_start.survived)
    window.closing.connect(settings.close)
    window.close_requested.connect(leaving.request)
    window.forced_to_close.connect(leaving.rescue)
    window.save_elsewhere_requested.connect(leaving.save_elsewhere)
    leaving.asked.connect(window.ask_before_quitting)
    leaving.failed.connect(window.ask_before_quitting)
    leaving.allowed.connect(window.close_for_good)
    window.requested.connect(table.run)
    table.said.connect(window.tell)
    for follow in (window.show_state, sounds.accompany, safe_start.follow):
        table.changed.connect(follow)
    table.on(Command.QUIT, window.close)
    table.on(Command.FULL_SCREEN, window.placement.toggle_full_screen)
    table.on(Command.WATCH_PLAN, window.table.watch_plan)
    table.on(Command.SWITCH_PLAYER, window.switch_player)
    table.on(Command.PASTE_CHALLENGE, window.paste_challenge)
    window.table.picked_up.connect(partial(sounds.play, "pick-up"))
    notices.told.connect(window.overlays.tell)
    catalogues.switched.connect(window.retranslate)
    for part in (window, sounds, table):
        settings.follow(part.configure)
    window.setting_changed.connect(lambda field, value: settings.change(**{field: value}))
    window.table.tips.shown.connect(settings.note_tip)
    themes = connect_themes(window, table, settings, folders)
    connect_dialogs(window, table, dealer, settings, store, themes, folders.cache)
    connect_statistics(window, table, settings, store, solver, folders)
    for close in (dealer.close, solver.close, hinter.close, sounds.close, store.close):
        window.closing.connect(close)

    window.placement.restore(settings.current.geometry)
    window.show_state(table.state)
    table.run(launch)
    return window
