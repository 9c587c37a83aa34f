"""An installed game, as the tests see it: commands to run and files to read."""

import json
import os
import shutil
import sqlite3
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from common.commands import Failure, Word, run
from common.files import emptied, files_in
from common.project import BUILD

from .desktop import Desktop
from .expectations import expect, wait_for


@dataclass(frozen=True)
class Installation:
    name: str
    command: Sequence[Word]
    window_command: Sequence[Word]
    config: Path
    data: Path
    log: Path

    @classmethod
    def on_linux(cls, name: str, command: Sequence[Word], home: Path) -> "Installation":
        folders = ".config/spider-qt", ".local/share/spider-qt", ".local/state/spider-qt"
        return cls(name, command, command, *(home / folder for folder in folders))

    def ask(self, *arguments: str) -> str:
        return run(*self.command, *arguments)

    def ask_json(self, *arguments: str) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.ask(*arguments, "--json").splitlines()]

    def setting(self, name: str) -> object:
        with suppress(FileNotFoundError):
            return json.loads((self.config / "settings.json").read_bytes()).get(name)
        return None

    def stored(self, column: str, table: str = "games") -> object:
        """Of the latest row. Read from a copy, so that the game never finds its file locked."""
        with tempfile.TemporaryDirectory() as folder, suppress(OSError, sqlite3.Error):
            for file in self.data.glob("games.sqlite*"):
                shutil.copy(file, folder)
            with closing(sqlite3.connect(Path(folder, "games.sqlite"))) as database:
                query = f"SELECT {column} FROM {table} ORDER BY rowid DESC"
                row = database.execute(query).fetchone()
                return row[0] if row else None
        return None  # caught in the middle of a write

    def replace_files(self, home: Path) -> None:
        """With those of a `SPIDER_QT_HOME`, put where this installation keeps them."""
        owner = self.data.stat()
        for folder in {self.config, self.data}:
            emptied(folder)
        shutil.copytree(home, self.data, dirs_exist_ok=True)
        (self.data / "settings.json").rename(self.config / "settings.json")
        for folder in (self.config, self.data):
            for path in (folder, *folder.rglob("*")):
                os.chown(path, owner.st_uid, owner.st_gid)

    def photograph(self, desktop: Desktop, scene: str) -> None:
        time.sleep(0.7)  # for the cards to land
        desktop.picture().save(BUILD / "screenshots" / f"{self.name}-{scene}.png")

    @contextmanager
    def playing(self, desktop: Desktop, *flags: str) -> Iterator[None]:
        """Starts the game, and afterwards quits it as a player would."""
        output = desktop.folder / "output"
        with (
            output.open("wb") as file,
            subprocess.Popen([*self.window_command, *flags], stdout=file, stderr=file) as game,
        ):
            try:
                yield
                desktop.press("ctrl+q")
                wait_for("the game to quit", lambda: game.poll() is not None)
                expect(game.returncode == 0, f"exit status 0, not {game.returncode}")
                expect(not self._errors(), "an empty error log")
                expect(b"Traceback" not in output.read_bytes(), "no traceback")
            except Failure as failure:
                self.photograph(desktop, "failure")
                printed = output.read_text(errors="replace")
                raise Failure(f"{printed}{self._errors()}{failure}") from None
            finally:
                game.kill()

    def _errors(self) -> str:
        return "".join(file.read_text(errors="replace") for file in files_in(self.log))


def clean_start(desktop: Desktop, home: Path | str) -> list[str]:
    """Words to put before a command, so that it inherits nothing from the test."""
    env = desktop.env | {"HOME": str(home), "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8"}
    return ["env", "-i", f"--chdir={desktop.folder}", *(f"{k}={v}" for k, v in env.items())]


@contextmanager
def keeping_data(game: Installation) -> Iterator[None]:
    """The player's files must come through the block unchanged."""

    def contents() -> dict[Path, bytes]:
        return {file: file.read_bytes() for file in files_in(game.config) + files_in(game.data)}

    before = contents()
    expect(game.data / "games.sqlite" in before, "games to keep")
    yield
    expect(contents() == before, "the player's files to be unchanged")
