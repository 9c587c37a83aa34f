"""The .deb: linted, installed with apt, played, upgraded and removed."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from common import apt
from common.commands import run, say
from common.files import write
from common.project import DEB, VERSION

from . import play
from .debian import Debian
from .desktop import Desktop
from .expectations import expect
from .installation import keeping_data

_OBSOLETE = "usr/lib/spider-qt/_internal/obsolete"


def verify(desktop: Desktop) -> None:
    tree = desktop.folder / "unpacked"
    run("dpkg-deb", "--raw-extract", DEB, tree)
    package = shutil.copy(DEB, desktop.folder)

    apt.require("lintian", "desktop-file-utils", "appstream")
    with ThreadPoolExecutor() as beside:  # each takes a minute, and one core
        linting = beside.submit(_lint, tree / "usr" / "share")
        system = Debian(desktop)
        say("Installing with apt")
        system.apt("install", package)
        linting.result()
    _check_libraries(system)
    expect(system.path("/usr/share/mime/packages/spider-qt.xml").exists(), "our file type")
    system.apt("install", "libpulse0")  # recommended, and needed for sound alone
    game = system.game("deb", "spider-qt")
    play.play(game, desktop)

    say("Upgrading and removing")
    with keeping_data(game):
        system.apt("install", "--allow-downgrades", _as_older_version(tree))
        expect((system.root / _OBSOLETE).exists(), "the older version to be installed")
        system.apt("install", package)
    expect(not (system.root / _OBSOLETE).exists(), "nothing of the older version")
    play.check_progress_is_kept(game, desktop)
    play.play_on_from_earlier_releases(game, desktop)
    with keeping_data(game):
        system.apt("purge", "spider-qt")
    left = list(system.path("/usr").rglob("spider-qt*"))
    expect(not left, f"nothing to be left, but found {left}")


def _lint(share: Path) -> None:
    say("Linting")
    run("lintian", "--allow-root", "--fail-on", "error,warning", DEB)
    remarks = run("desktop-file-validate", share / "applications" / "spider-qt.desktop")
    expect(not remarks, f"no remarks on the menu entry: {remarks}")
    (metainfo,) = (share / "metainfo").iterdir()
    run("appstreamcli", "validate", "--no-net", metainfo)


def _check_libraries(system: Debian) -> None:
    """`Depends` must serve the plugins that the play test does not load too, such as Wayland's."""
    internal = "/usr/lib/spider-qt/_internal"
    script = (
        f"find {internal} -name '*.so*' -type f -exec env LD_LIBRARY_PATH={internal} ldd {{}} +"
    )
    report = system.run("sh", "-c", script)
    expect("libqwayland" in report, "the Wayland plugin")
    missing = set(re.findall(r"(\S+) => not found", report))
    expect(not missing, f"`Depends` to bring {sorted(missing)}")


def _as_older_version(tree: Path) -> Path:
    """The same package with a lower version, and a file that the real one lacks."""
    control, older = tree / "DEBIAN" / "control", tree.with_name("older.deb")
    write(control, control.read_text().replace(f"Version: {VERSION}", f"Version: {VERSION}~older"))
    write(tree / _OBSOLETE, "")
    run("dpkg-deb", "-Znone", "--build", tree, older)
    return older
