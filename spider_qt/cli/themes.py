"""`spider-qt themes`: list, check, install, remove and draw themes.

The actions that draw import Qt themselves, so that the others need none.
"""

import argparse
import json
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from spider_qt.cli import system
from spider_qt.cli.errors import SUCCESS, BadInputError, complain
from spider_qt.storage.paths import Folders
from spider_qt.texts.terminal import printable
from spider_qt.texts.theme_problems import with_advice
from spider_qt.theming.catalogue import find_theme, list_themes, locate
from spider_qt.theming.installing import install
from spider_qt.values.themes import Installation, InstallProgress, Theme
from spider_qt.workers.process import WorkerProcess

Action = Callable[[argparse.Namespace, Path], int | None]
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


def run(arguments: argparse.Namespace, folders: Folders) -> int | None:
    action: Action = arguments.action
    if action in (_check, _install, _preview) and (cause := system.lack_of(system.ALWAYS)):
        return complain("cannot draw", cause)
    return action(arguments, folders.themes)


def _list(arguments: argparse.Namespace, user_folder: Path) -> None:
    listing = list_themes(user_folder)
    if arguments.json:
        for theme in listing.themes:
            print(json.dumps(_facts(theme)))
        return
    width = max((len(theme.id) for theme in listing.themes), default=0)
    for theme in listing.themes:
        print(f"{theme.id:{width}}  {theme.source:8}  {theme.name('en')}")
    if listing.broken:
        print("\nLeft out:")
    for broken in listing.broken:
        problem = f"{broken.problem.file}: {with_advice(broken.problem)}"
        print(printable(f"{broken.id:{width}}  {broken.source:8}  {problem}"))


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
    installation = _with_drawing(install.check, arguments.path, user_folder)
    for theme in installation.accepted:
        print(f"{printable(arguments.path)}: {theme.name('en')} is a sound theme")
    return _report_rest(installation)


def _install(arguments: argparse.Namespace, user_folder: Path) -> int:
    installation = _with_drawing(install.install, arguments.path, user_folder)
    for theme in installation.accepted:
        verb = "Updated" if theme.id in installation.updates else "Installed"
        print(printable(f"{verb} {theme.name('en')} in {theme.path}"))
        if theme.id in installation.beside:
            print("  Its usual folder holds another deck or a changed one, which was kept.")
    if installation.accepted:
        print(f"Play with it: spider-qt --theme {installation.accepted[-1].id}")
    return _report_rest(installation)


def _with_drawing(
    action: Callable[..., Installation], path: Path, user_folder: Path
) -> Installation:
    from tqdm import tqdm

    def check(theme: Theme) -> None:
        # Only now, so that refusing a whole archive does not wait for Qt to load.
        from spider_qt.rendering.render_process import check_theme

        check_theme(process, theme)

    def show(progress: InstallProgress) -> None:
        name = printable(progress.deck)
        text = f"{progress.done + 1}/{progress.total} {name}" if name else "unpacking"
        bar.n = progress.done / progress.total
        bar.set_description_str(text)

    layout = "{percentage:3.0f}%|{bar:30}| {desc}"
    bar = tqdm(total=1, bar_format=layout, leave=False, disable=not sys.stderr.isatty())
    with closing(WorkerProcess()) as process, bar:
        return action(path, user_folder, check, show)


def _report_rest(installation: Installation) -> int:
    if installation.other_games:
        print(f"Cardsets for other games, passed over: {installation.other_games}")
    statuses = [complain(problem.file, with_advice(problem)) for problem in installation.refused]
    return max(statuses, default=SUCCESS)


def _remove(arguments: argparse.Namespace, user_folder: Path) -> None:
    install.remove(arguments.id, user_folder)
    print(f"Removed {printable(arguments.id)}")


def _preview(arguments: argparse.Namespace, user_folder: Path) -> None:
    from spider_qt.rendering.preview_images import draw_whole_deck
    from spider_qt.rendering.render_process import draw

    with closing(WorkerProcess()) as process, ExitStack() as unpacked:
        if locate(arguments.id, user_folder) or not os.path.lexists(arguments.id):
            theme = find_theme(arguments.id, user_folder)
        else:
            theme = unpacked.enter_context(install.opened(Path(arguments.id), user_folder))
        png = draw(process, theme.path, partial(draw_whole_deck, theme, arguments.faces))
    try:
        arguments.out.write_bytes(png)
    except OSError as error:
        raise BadInputError(arguments.out, error.strerror) from error
