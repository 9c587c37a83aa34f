"""The sdist, and the wheel that is built from it."""

import shutil
import tempfile
from pathlib import Path

from common.commands import run
from common.project import ROOT, SDIST, WHEEL

from .tools import tools

# setuptools writes into the folder that it builds, and reads what it wrote there last time.
_LEFT_OUT = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist")


def build() -> list[Path]:
    build_into(WHEEL.parent)
    return [WHEEL, SDIST]


def build_into(folder: Path) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        source = shutil.copytree(ROOT, Path(scratch, "source"), ignore=_LEFT_OUT)
        run(tools().python, "-m", "build", "--no-isolation", "--outdir", folder, cwd=source)
    return folder / WHEEL.name
