"""PyInstaller's input and output. It freezes the wheel, so all packages hold the same files."""

import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

from common.commands import Failure, run
from common.files import emptied
from common.project import PACKAGING

from . import wheel
from .tools import tools

PICTURE_PLUGINS = ("qsvgicon", "qgif", "qjpeg", "qsvg", "qwebp")


def prepare(work: Path) -> None:
    """Fill `work` with `site`, the unpacked wheel, and `icons`."""
    with zipfile.ZipFile(wheel.build_into(emptied(work))) as archive:
        archive.extractall(work / "site")
    drawings = work / "site" / "spider_qt" / "view"
    run(tools().python, PACKAGING / "frozen" / "icons.py", drawings, work / "icons")


def arguments(work: Path, spell: Callable[[Path], str] = str) -> list[str]:
    """What makes a Python freeze the game into `work / "spider-qt"`."""
    return [
        *("-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"),
        *("--distpath", spell(work), "--workpath", spell(work / "pyinstaller")),
        *(spell(PACKAGING / "frozen" / "spider-qt.spec"), "--", spell(work)),
    ]


def keep_only(files: Iterable[Path], wanted: Iterable[str]) -> None:
    """Delete the files whose name, up to its first dot, is not wanted. None may be missing."""
    names, found = set(wanted), set()
    for file in list(files):
        if (name := file.name.partition(".")[0]) in names:
            found.add(name)
        else:
            file.unlink()
    if missing := names - found:
        raise Failure(f"The frozen program lacks {', '.join(sorted(missing))}.")


def prune_translations(qt: Path, work: Path) -> None:
    """Of Qt's own catalogues, only those of the game's languages stay. Qt lacks some."""
    ours = (work / "site" / "spider_qt" / "translations").glob("*.qm")
    wanted = [catalogue.stem.replace("spider_qt", "qtbase") for catalogue in ours]
    theirs = {catalogue.stem for catalogue in (qt / "translations").iterdir()}
    keep_only((qt / "translations").iterdir(), {"qtbase_de", *theirs.intersection(wanted)})


def remove_leftovers(folder: Path) -> None:
    """The links and folders that pruning has left pointing at, or holding, nothing."""
    for path in sorted(folder.rglob("*"), reverse=True):
        if not path.exists():
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()
