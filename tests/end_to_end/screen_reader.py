"""A real AT-SPI client, run by Debian's Python. It writes what it meets as lines of JSON.

Each line on its input makes it read the whole window.
"""

import json
import sys

import pyatspi
from gi.repository import GLib


def tell(**fact):
    print(json.dumps(fact), flush=True)


def parts(node):
    if "Component" not in node.get_interfaces():  # a hidden menu entry has no place on the screen
        return
    box = node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
    yield node.getRoleName(), node.name, box.x, box.width, node.parent.name
    for child in node:
        yield from parts(child)


def read_window(*_):
    sys.stdin.readline()
    programs = [program for program in pyatspi.Registry.getDesktop(0) if program]
    try:
        tell(window=[part for program in programs for top in program for part in parts(top)])
    except (GLib.Error, AttributeError, NotImplementedError):  # a part vanished while it was read
        tell(window=[])
    return True


def heard(event):
    if event.type.startswith("object:announcement"):
        tell(said=event.any_data)
    elif event.type.endswith("focused") and event.detail1:
        tell(focus=event.source.name)


# Like Orca, it follows changed names, which keeps its cache of them fresh.
for kind in ("announcement", "state-changed:focused", "property-change:accessible-name"):
    pyatspi.Registry.registerEventListener(heard, f"object:{kind}")
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, read_window)
tell(ready=True)
pyatspi.Registry.start()
