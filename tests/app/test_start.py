import os
import resource
import subprocess
import sys
from contextlib import contextmanager

from PySide6.QtCore import QLockFile

from spider_qt.app.start import _PORTAL, _wants_portal, is_taken

HOLD = """
import sys
from PySide6.QtCore import QLockFile
from spider_qt.app.start import is_taken
print(is_taken(lock := QLockFile(sys.argv[1])), flush=True)
input()
"""


@contextmanager
def killed_afterwards(file):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-Bc", HOLD, file], text=True, **pipes) as other:
        try:
            assert other.stdout.readline() == "False\n"
            yield
        finally:
            other.kill()


def test_only_a_running_copy_keeps_another_out(tmp_path, monkeypatch):
    file = str(tmp_path / "new" / "folder" / "lock")
    with killed_afterwards(file):
        assert is_taken(QLockFile(file))
    with monkeypatch.context() as read_only:  # where the killed copy's file cannot be removed
        read_only.setattr(os, "access", lambda *_: False)
        assert not is_taken(QLockFile(file))
    assert not is_taken(lock := QLockFile(file))
    assert lock.isLocked()


def test_a_full_disk_stops_nobody(tmp_path):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        taken = is_taken(QLockFile(str(tmp_path / "lock")))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not taken


def test_an_empty_lock_file_stops_nobody(tmp_path):
    (tmp_path / "lock").touch()  # as a power cut leaves it
    assert not is_taken(QLockFile(str(tmp_path / "lock")))


def test_the_portal_is_asked_where_there_is_one_and_no_other_choice(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path))
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
    monkeypatch.setenv("QT_QPA_PLATFORMTHEME", "")
    assert not _wants_portal()
    (tmp_path / _PORTAL).parent.mkdir(parents=True)
    (tmp_path / _PORTAL).touch()
    assert _wants_portal()
    monkeypatch.setenv("QT_QPA_PLATFORMTHEME", "gtk3")
    assert not _wants_portal()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert _wants_portal()
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS")
    assert not _wants_portal()


LIST_MODULES = """
import os, sys
from spider_qt.cli import main
from spider_qt.controller import dealer
from spider_qt.view.table.view import TableView

def list_modules(view, prepare=TableView._before_painting):
    prepare(view)
    print(*sys.modules, flush=True)
    os._exit(0)

TableView._before_painting = list_modules
dealer._PROOF_DELAY_MS = 10**6  # on a busy computer the usual second can pass before that frame
main([])
"""
# Whatever is added here makes every start slower. A name with a dot at its end is a whole package.
OURS_BY_THE_FIRST_FRAME = """
    signals themes translations cli.deal_options cli.errors cli.system cli.window values.
    app.dialogs app.errors app.program app.signals app.start app.statistics app.themes
    controller.dealer controller.games controller.habits controller.leaving
    controller.notices controller.safe_start controller.settings controller.statistics
    controller.themes controller.table.activity controller.table.clock controller.table.coach
    controller.table.controller controller.table.current_game controller.table.loading
    controller.table.playing controller.table.replay controller.table.rivalry
    controller.table.hindsight controller.table.today
    engine.cards engine.deals engine.decoding engine.game engine.history engine.moves engine.names
    engine.play engine.position engine.refusals engine.rules engine.scoring
    engine.formats.contents engine.formats.errors engine.formats.records
    rendering.cache rendering.card_images rendering.deck rendering.emblems rendering.felt
    rendering.render_process
    solver.deals.numbers solver.finish solver.outlook solver.tasks
    storage.connections storage.database storage.files
    storage.safety. storage.paths storage.results
    storage.rows storage.schema storage.settings storage.store
    texts.card_names texts.languages texts.terminal texts.theme_problems
    theming.cardsets theming.catalogue theming.credits theming.files theming.foreign
    theming.limits theming.manifest theming.native theming.places
    view.language view.menus view.overlays. view.placement view.sounds.effects view.style
    view.table. view.window view.text.explanations view.text.hints view.text.messages
    view.text.narration view.text.rule_sets view.text.titles view.text.words
    view.widgets.announcer view.widgets.basics view.widgets.boxes view.widgets.drops
    view.widgets.event_hook view.widgets.file_folder view.widgets.held_keys view.widgets.stepping
    workers.jobs workers.process
"""
OTHERS_FOR_LATER = {
    *("PySide6.QtSvg", "concurrent.futures", "configparser", "csv", "importlib.metadata"),
    *("logging.handlers", "miniaudio", "pickle", "pyexpat", "subprocess", "tarfile", "tqdm"),
}


def test_the_first_frame_waits_for_no_other_modules():
    for _start in ("fills the caches", "warm"):
        loaded = set(
            subprocess.check_output([sys.executable, "-c", LIST_MODULES], text=True).split()
        )
    allowed = [f"spider_qt.{name}" for name in OURS_BY_THE_FIRST_FRAME.split()]
    packages = tuple(name for name in allowed if name.endswith("."))
    unexpected = {
        name
        for name in loaded
        if name.startswith("spider_qt.")
        and not name.startswith(packages)
        and not any(f"{other}.".startswith(f"{name}.") for other in allowed)
    }
    assert "spider_qt.view.window" in loaded
    assert unexpected | (loaded & OTHERS_FOR_LATER) == set()
