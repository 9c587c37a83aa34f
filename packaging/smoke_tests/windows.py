"""The set-up program under Wine: installed silently, played, upgraded and uninstalled."""

import re
import struct
import subprocess
from pathlib import Path

from common import apt, wine
from common.commands import Word, run, say
from common.files import files_in, write
from common.project import SETUP_EXE, VERSION

from . import play
from .desktop import Desktop
from .expectations import expect, wait_for
from .installation import Installation, keeping_data

_APPS_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall"
_RUNTIME = "concrt", "msvcp", "vcruntime"
_WINDOWED, _CONSOLE = 2, 3  # subsystems, as a program's header names them


def verify(desktop: Desktop) -> None:
    prefix = desktop.folder / "wine"
    say("Setting up a fresh Windows under Wine")
    with wine.running(prefix, desktop.env) as env:
        start = ["env", f"--chdir={desktop.folder}", *(f"{k}={v}" for k, v in env.items()), "wine"]
        (user,) = (path for path in prefix.glob("drive_c/users/*") if path.name != "Public")
        folder = user / "AppData" / "Local" / "Programs" / "Spider Qt"
        data = user / "AppData" / "Local" / "spider-qt"
        console, window = folder / "spider-qt.exe", folder / "Spider Qt.exe"
        # As after a double click, the window's process has no standard streams.
        click: list[Word] = [*start, "start", "/wait", wine.windows_path(window)]
        game = Installation("windows", [*start, console], click, data, data, data / "Logs")

        def is_listed() -> bool:
            apps = subprocess.run([*start, "reg", "query", _APPS_KEY, "/s"], capture_output=True)
            return b"Spider Qt" in apps.stdout and VERSION.encode() in apps.stdout

        def file_types() -> str:
            return run(*start, "reg", "query", r"HKCU\Software\Classes", "/s")

        def is_in_start_menu() -> bool:
            return any(user.glob("**/Start Menu/Programs/Spider Qt.lnk"))

        run(*start, SETUP_EXE, "/S")
        expect(is_listed() and is_in_start_menu(), "entries among the apps and in the Start menu")
        types = file_types()
        wanted = ".spider", r".kpat\OpenWithProgids", 'Spider Qt.exe" --no-terminal "%1"'
        expect(all(it in types for it in wanted) and ".json" not in types, f"our types: {types}")
        _check_header(window, _WINDOWED)
        _check_header(console, _CONSOLE)
        _check_libraries(folder, prefix / "drive_c" / "windows" / "system32")
        play.play(game, desktop)

        say("Upgrading and uninstalling")
        _upgrade(game, desktop, [*start, SETUP_EXE, "/S"], folder / "_internal" / "obsolete")
        play.play_on_from_earlier_releases(game, desktop)
        with keeping_data(game):
            run(*start, folder / "uninstall.exe", "/S")
            wait_for("the program's folder to go", lambda: not folder.exists())
        expect(not (is_listed() or is_in_start_menu()), "both entries to be gone")
        expect("SpiderQt" not in file_types(), "the file types to be gone")


def _upgrade(game: Installation, desktop: Desktop, setup: list[Word], obsolete: Path) -> None:
    write(obsolete, "")  # stands for a file that only an older version had
    with game.playing(desktop):
        desktop.wait_for_window("Spiel")
        status = subprocess.run(setup).returncode
        expect(status == 2 and obsolete.exists(), "set-up to leave a running game alone")
    with keeping_data(game):
        run(*setup)
    expect(not obsolete.exists(), "nothing of the older version")
    play.check_progress_is_kept(game, desktop)


def _check_libraries(folder: Path, system: Path) -> None:
    """Wine has the Visual C++ runtime, which a fresh Windows lacks, so playing proves nothing."""
    apt.require("binutils")
    binaries = [file for file in files_in(folder) if file.suffix in (".exe", ".dll", ".pyd")]
    needed = set(re.findall(r"dll name: (\S+)", run("objdump", "-p", *binaries).lower()))
    expect("qt6core.dll" in needed, "a list of the libraries that are needed")
    of_windows = {file.name for file in system.iterdir() if not file.name.startswith(_RUNTIME)}
    lacking = needed - of_windows - {file.name.lower() for file in binaries}
    missing = sorted(name for name in lacking if not name.startswith("api-ms-win-"))
    expect(not missing, f"the package to hold {missing}")


def _check_header(program: Path, subsystem: int) -> None:
    data = program.read_bytes()
    (header,) = struct.unpack_from("<I", data, 0x3C)
    expect(data[header + 92] == subsystem, f"{program.name} to be of subsystem {subsystem}")
    expect(VERSION.encode("utf-16-le") in data, f"version information in {program.name}")
    expect(b'level="asInvoker"' in data, f"{program.name} to need no administrator")
