"""What Qt needs from a Linux system. Without it, Qt aborts with words that help no player.

`packaging/run.py` loads this file before anything is installed: standard library only.
"""

import ctypes
import os
import sys
from threading import Thread

# Each library, with the Debian or Ubuntu package that holds it.
ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
}
ON_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
ON_WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}


def missing_packages(libraries: dict[str, str]) -> list[str]:
    if sys.platform != "linux":
        return []
    return [package for library, package in libraries.items() if not _loads(library)]


def lack_of(libraries: dict[str, str]) -> str | None:
    """A line that names what is missing and how to get it, or None."""
    if packages := missing_packages(libraries):
        return (
            "Qt's system libraries are missing. On Debian and Ubuntu: "
            f"sudo apt install {' '.join(packages)}"
        )
    return None


def needed_for_window() -> dict[str, str]:
    return ALWAYS | {"xcb": ON_X11, "wayland": ON_WAYLAND}.get(_platform(), {})


def missing_for_window() -> str | None:
    if sys.platform != "linux":
        return None
    no_screen = _platform() == "xcb" and not os.environ.get("DISPLAY")
    return lack_of(needed_for_window()) or ("there is no display" if no_screen else None)


def load_font_list() -> None:
    """On another core, while Python imports. Qt would do it later, and wait for it."""
    if sys.platform == "linux":
        Thread(target=ctypes.CDLL("libfontconfig.so.1").FcInit).start()


def _platform() -> str:
    return os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
