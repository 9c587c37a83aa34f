"""The command line. Qt is imported only by the commands that draw."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from keyword import iskeyword
from typing import NoReturn

from spider_qt import __version__
from spider_qt.engine import RecordError
from spider_qt.storage.paths import Folders
from spider_qt.texts.terminal import printable
from spider_qt.texts.theme_problems import with_advice
from spider_qt.values.themes import ThemeError

from . import window
from .errors import SUCCESS, BadInputError, complain

# Each is a module of this package with `add_arguments` and `run`.
_COMMANDS = {
    "challenge": "print a game as a challenge code",
    "deals": "grade deals or a day's deal, or list winnable ones of a grade",
    "desktop": "add the game to the desktop's applications menu, or remove it",
    "export": "print the record of the current game, or of the last one",
    "import": "bring in the statistics of KPatience, Aisleriot and PySolFC",
    "puzzles": "list the puzzles",
    "replay": "play records and print their tables and scores",
    "review": "print the chance to win, luck and skill, and lessons",
    "solve": "search for a win",
    "stats": "print the statistics",
    "themes": "list, check, install, remove and draw themes",
}
_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # it may quote a file's name


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if words == ["--worker"]:  # a frozen program has no interpreter to start but itself
        from spider_qt.workers import serve

        serve.main()
        return 0
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a file's name may not fit the terminal
            stream.reconfigure(errors="backslashreplace")
    arguments = _parser(words).parse_args(words)
    try:
        status: int = arguments.run(arguments, Folders.of_player()) or SUCCESS
        if sys.stdout:
            sys.stdout.flush()
    except BadInputError as error:
        return complain(*error.args)
    except RecordError as error:
        return complain(arguments.record, error)
    except ThemeError as error:
        return complain(error.problem.file, with_advice(error.problem))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # `| head` has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return SUCCESS
    return status


def _parser(words: Sequence[str]) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="spider-qt",
        description="Spider Solitaire. Without a command it opens the window, with FILE if that "
        "stands in the command's place.",
    )
    parser.add_argument("--version", action="version", version=f"spider-qt {__version__}")
    window.add_arguments(parser)
    parser.set_defaults(run=window.run, misused=parser.error, file=None)
    if not {*_COMMANDS, "-h", "--help"}.intersection(words):
        parser.add_argument("file", nargs="?", type=window.file_or_typo, metavar="FILE")
        return parser
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in words:  # the others stay unloaded, which the window's start would feel
            module = import_module(f"{__name__}.{name}{'_' * iskeyword(name)}")
            module.add_arguments(command)
            command.set_defaults(run=module.run, misused=command.error)
    return parser
