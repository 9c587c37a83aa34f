"""`spider-qt themes`: list, check, install, remove and draw themes.

The actions that draw import Qt themselves, so that the others need none.
"""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from spider_qt.cli import system
from spider_qt.cli.errors import SUCCESS, complain
from spider_qt.storage.paths import Folders
from spider_qt.theming import install
from spider_qt.theming.catalogue import find_theme, list_themes, locate
from spider_qt.values.texts.terminal import printable
from spider_qt.values.themes import Installation, InstallProgress, Theme, ThemeError
from spider_qt.workers.process import WorkerProcess

Action = Callable[[argparse.Namespace, Path], int]
_DOWNLOAD = "a folder, a zip or tar file with one deck or many, or an Aisleriot .svgz"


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
        command.add_argument("path", metavar="PATH", type=Path, help=_DOWNLOAD)
    add("remove", _remove, "delete a theme from your theme folder").add_argument("id", metavar="ID")
    preview = add("preview", _preview, "draw all cards of a theme on its table")
    preview.add_argument("id", metavar="ID", help="an installed theme, or the path of one")
    preview.add_argument("out", metavar="OUT.png", type=Path)
    preview.add_argument("--faces", default="", metavar="LANGUAGE", help="such as de or pt_BR")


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
        print(printable(f"{broken.id:{width}}  {broken.source:8}  {broken.problem}"))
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
    installation = _judge(install.check, arguments.path, user_folder)
    for theme in installation.accepted:
        print(f"{printable(arguments.path)}: {theme.name('en')} is a sound theme")
    return _report_rest(installation)


def _install(arguments: argparse.Namespace, user_folder: Path) -> int:
    installation = _judge(install.install, arguments.path, user_folder)
    for theme in installation.accepted:
        verb = "Updated" if theme.id in installation.updates else "Installed"
        print(printable(f"{verb} {theme.name('en')} in {theme.path}"))
        if theme.id in installation.beside:
            print("  Its usual folder holds another deck or a changed one, which was kept.")
    if installation.accepted:
        print(f"Play with it: spider-qt --theme {installation.accepted[-1].id}")
    return _report_rest(installation)


def _judge(judge: Callable[..., Installation], path: Path, user_folder: Path) -> Installation:
    def check(theme: Theme) -> None:
        # Only now, so that refusing a whole archive does not wait for Qt to load.
        from spider_qt.rendering.theme_check import check_theme

        check_theme(process, theme)

    with closing(WorkerProcess()) as process, _progress_bar() as progress:
        return judge(path, user_folder, check, progress)


@contextmanager
def _progress_bar() -> Iterator[Callable[[InstallProgress], None]]:
    from tqdm import tqdm

    layout = "{percentage:3.0f}%|{bar:30}| {desc}"
    with tqdm(total=1, bar_format=layout, leave=False, disable=not sys.stderr.isatty()) as bar:

        def show(progress: InstallProgress) -> None:
            name = printable(progress.deck)
            text = f"{progress.done + 1}/{progress.total} {name}" if name else "unpacking"
            bar.n = progress.done / progress.total
            bar.set_description_str(text)

        yield show


def _report_rest(installation: Installation) -> int:
    if installation.other_games:
        print(f"Cardsets for other games, passed over: {installation.other_games}")
    statuses = [complain(problem.file, problem.reason) for problem in installation.refused]
    return max(statuses, default=SUCCESS)


def _remove(arguments: argparse.Namespace, user_folder: Path) -> int:
    install.remove(arguments.id, user_folder)
    print(f"Removed {printable(arguments.id)}")
    return SUCCESS


def _preview(arguments: argparse.Namespace, user_folder: Path) -> int:
    from spider_qt.rendering.theme_check import whole_deck_png

    with closing(WorkerProcess()) as process:
        if locate(arguments.id, user_folder) or not os.path.lexists(arguments.id):
            png = whole_deck_png(process, find_theme(arguments.id, user_folder), arguments.faces)
        else:
            with install.opened(Path(arguments.id), user_folder) as theme:
                png = whole_deck_png(process, theme, arguments.faces)
    try:
        arguments.out.write_bytes(png)
    except OSError as error:
        return complain(arguments.out, error.strerror)
    return SUCCESS
