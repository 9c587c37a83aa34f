"""`spider-qt themes`: list, check, install, remove and draw themes.

The actions that draw import Qt themselves, so that the others need none.
"""

import argparse
import json
import os
from collections.abc import Callable
from pathlib import Path

from spider_qt.cli import system
from spider_qt.cli.errors import SUCCESS, complain
from spider_qt.storage.paths import Folders
from spider_qt.theming import install
from spider_qt.theming.catalogue import find_theme, list_themes, locate
from spider_qt.values.themes import Theme, ThemeError

Action = Callable[[argparse.Namespace, Path], int]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="list them as one JSON object a line")
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")

    def add(name: str, action: Action, summary: str) -> argparse.ArgumentParser:
        command = actions.add_parser(name, help=summary, description=summary)
        command.set_defaults(action=action)
        return command

    for command in (
        add("check", _check, "read and draw a theme, and say what is wrong with it"),
        add("install", _install, "check a theme and copy it into your theme folder"),
    ):
        command.add_argument("path", metavar="PATH", type=Path, help="a folder or zip file")
    add("remove", _remove, "delete a theme from your theme folder").add_argument("id", metavar="ID")
    preview = add("preview", _preview, "draw all cards of a theme on its table")
    preview.add_argument("id", metavar="ID", help="an installed theme, or a folder or zip file")
    preview.add_argument("out", metavar="OUT.png", type=Path)
    preview.add_argument("--german", action="store_true", help="with the German faces")


def run(arguments: argparse.Namespace, folders: Folders) -> int:
    action: Action = arguments.action
    if action in (_check, _install, _preview) and (cause := system.lack_of(system.ALWAYS)):
        return complain("cannot draw", cause)
    try:
        return action(arguments, folders.themes)
    except ThemeError as error:
        return complain(error.problem.file, error.problem.reason)


def _list(arguments: argparse.Namespace, user_folder: Path) -> int:
    listing = list_themes(user_folder)
    if arguments.json:
        for theme in listing.themes:
            print(json.dumps(_facts(theme)))
        return SUCCESS
    width = max((len(theme.id) for theme in listing.themes), default=0)
    for theme in listing.themes:
        print(f"{theme.id:{width}}  {theme.source:8}  {theme.name('en')}")
    if listing.broken:
        print("\nLeft out:")
    for broken in listing.broken:
        print(f"{broken.id:{width}}  {broken.source:8}  {broken.problem}")
    return SUCCESS


def _facts(theme: Theme) -> dict[str, str]:
    return {
        "id": theme.id,
        "name": theme.name("en"),
        "source": theme.source,
        "author": theme.author,
        "licence": theme.licence,
        "path": str(theme.path),
    }


def _check(arguments: argparse.Namespace, user_folder: Path) -> int:
    from spider_qt.rendering.theme_check import proofread

    with install.opened(arguments.path, user_folder) as theme:
        proofread(theme)
    print(f"{arguments.path}: {theme.name('en')} is a sound theme")
    return SUCCESS


def _install(arguments: argparse.Namespace, user_folder: Path) -> int:
    from spider_qt.rendering.theme_check import proofread

    theme = install.install(arguments.path, user_folder, proofread)
    print(f"Installed {theme.name('en')} in {theme.path}")
    print(f"Play with it: spider-qt --theme {theme.id}")
    return SUCCESS


def _remove(arguments: argparse.Namespace, user_folder: Path) -> int:
    install.remove(arguments.id, user_folder)
    print(f"Removed {arguments.id}")
    return SUCCESS


def _preview(arguments: argparse.Namespace, user_folder: Path) -> int:
    from spider_qt.rendering.theme_check import whole_deck_png

    if locate(arguments.id, user_folder) or not os.path.lexists(arguments.id):
        png = whole_deck_png(find_theme(arguments.id, user_folder), arguments.german)
    else:
        with install.opened(Path(arguments.id), user_folder) as theme:
            png = whole_deck_png(theme, arguments.german)
    try:
        arguments.out.write_bytes(png)
    except OSError as error:
        return complain(arguments.out, error.strerror)
    return SUCCESS
