"""The portable archive: unpacked by an ordinary user into an awkward folder, and played."""

import shutil
import subprocess

from common.commands import run, say
from common.project import TAR, VERSION

from . import play
from .debian import Debian
from .desktop import Desktop
from .expectations import expect
from .installation import Installation, keeping_data

_FOLDERS = "/home/player/Spiele für Jörg", "/home/player/neue Größe"


def verify(desktop: Desktop) -> None:
    system = Debian(desktop)
    system.apt("install", "xz-utils", "libpulse0")
    game = _unpack(system, desktop, _FOLDERS[0])
    say("Installing what the game says it lacks")
    system.apt("install", *_named_as_missing(game))
    play.play(game, desktop)
    play.check_menu_entry(game, system.home)

    say("Replacing it with a copy in another folder")
    with keeping_data(game):
        shutil.rmtree(system.path(_FOLDERS[0]))
        game = _unpack(system, desktop, _FOLDERS[1])
    play.check_progress_is_kept(game, desktop)
    play.play_on_from_earlier_releases(game, desktop)


def _unpack(system: Debian, desktop: Desktop, folder: str) -> Installation:
    archive = shutil.copy(TAR, desktop.folder)
    run(*system.as_player("mkdir", folder))
    run(*system.as_player("tar", "--extract", "--file", archive, "--directory", folder))
    return system.game("tar", f"{folder}/spider-qt-{VERSION}/spider-qt")


def _named_as_missing(game: Installation) -> list[str]:
    refusal = subprocess.run(game.window_command, capture_output=True, text=True, timeout=90)
    packages = refusal.stderr.partition("sudo apt install")[2].split()
    expect(refusal.returncode == 1 and packages, f"an apt line, not: {refusal.stderr}")
    return packages
