"""Virtual environments that hold a lock file's packages."""

import hashlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from . import apt
from .commands import Failure, Word, run, say
from .project import LOCKS


class Environment:
    def __init__(self, folder: Path, base: Word = sys.executable) -> None:
        self.folder = folder
        self._base = base
        self.python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    @property
    def site_packages(self) -> Path:
        script = "import sysconfig; print(sysconfig.get_path('purelib'))"
        return Path(run(self.python, "-c", script).strip())

    def create(self) -> None:
        if self._base == sys.executable and not find_spec("ensurepip"):
            say("This Python cannot make virtual environments: it lacks python3-venv.")
            apt.install("python{}.{}-venv".format(*sys.version_info))
        run(self._base, "-m", "venv", "--clear", self.folder)

    def install(self, *arguments: Word) -> None:
        run(self.python, "-m", "pip", "install", "--disable-pip-version-check", *arguments)

    def hold(self, lock: str, editable: Path | None = None) -> None:
        """Install a lock file's packages, and a project, unless that has been done."""
        pins = LOCKS / f"{lock}.txt"
        inputs = [pins, editable / "pyproject.toml"] if editable else [pins]
        wanted = fingerprint(*inputs, also=str(self.folder))
        stamp = self.folder / f"holds-{lock}"
        if self.python.exists() and is_stamped(stamp, wanted):
            return
        say(f"Setting up {self.folder}. The first time, this downloads about 100 MB.")
        if not self._works():
            self.create()
        with stamping(stamp, wanted):
            self.install("--no-deps", "--requirement", pins)
            if editable:
                self.install("--no-deps", "--no-build-isolation", "--editable", editable)
                # As pip does for what it copies: a Python told to write no bytecode starts slowly.
                run(self.python, "-m", "compileall", "-q", editable / "spider_qt")

    def _works(self) -> bool:
        """Not if it was left half made, or if its Python has been removed since."""
        try:
            run(self.python, "-c", "import pip")
        except Failure:
            return False
        return True


def fingerprint(*files: Path, also: str = "") -> str:
    return hashlib.sha256(b"".join(map(Path.read_bytes, files)) + ascii(also).encode()).hexdigest()


def is_stamped(stamp: Path, text: str) -> bool:
    return stamp.exists() and stamp.read_text() == text


@contextmanager
def stamping(stamp: Path, text: str) -> Iterator[None]:
    """The stamp is written last, so that interrupted work is done again."""
    stamp.unlink(missing_ok=True)
    yield
    stamp.write_text(text)
