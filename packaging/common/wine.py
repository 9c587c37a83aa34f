"""Wine, with a Windows of its own."""

import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from . import apt
from .commands import run


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def running(prefix: Path, desktop: Mapping[str, str] | None = None) -> Iterator[dict[str, str]]:
    """Gives the environment for `wine`, and ends all of this prefix's processes afterwards."""
    apt.require("wine", "wine64", "fonts-wine")
    env = {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # No offer to download .NET or a browser, and no entries in the Linux desktop's menu.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "DISPLAY": "",
        "LC_ALL": "C.UTF-8",
        **(desktop or {}),
    }
    prefix.mkdir(parents=True, exist_ok=True)
    # Started apart and kept alive: Wine's services would hold the first command's pipes open.
    settings = [f"{name}={value}" for name, value in env.items()]
    try:
        for command in (["wineserver", "--persistent"], ["wine", "wineboot"]):
            quiet = subprocess.DEVNULL
            subprocess.run(["env", *settings, *command], stdout=quiet, stderr=quiet, check=True)
        yield env
    finally:
        subprocess.run(["env", *settings, "wineserver", "--kill"])
        run("wineserver", "--wait", env=env)
