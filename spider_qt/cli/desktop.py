"""`spider-qt desktop`: add the menu entry, the icon and the file types, or remove them."""

import argparse

from spider_qt.storage.paths import Folders
from spider_qt.texts.terminal import printable

from . import system
from .errors import BadInputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("add", "remove"))


def run(arguments: argparse.Namespace, folders: Folders) -> None:
    if cause := system.lack_of(system.ALWAYS):
        raise BadInputError("desktop", cause)
    from spider_qt.desktop import menu_entry

    adding = arguments.action == "add"
    # On Linux, an entry that an earlier tar has left can always be removed.
    if not menu_entry.is_offered() and (adding or menu_entry.place().suffix == ".lnk"):
        raise BadInputError("desktop", "only an install from pipx or the tar needs this")
    try:
        menu_entry.add() if adding else menu_entry.remove()
    except OSError as error:
        raise BadInputError(error.filename or menu_entry.place(), error.strerror) from error
    print("Added" if adding else "Removed", printable(menu_entry.place()))
