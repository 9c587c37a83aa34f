# PyInstaller's recipe for Linux and Windows. Its argument is the folder that
# installers/freezing.py has prepared. What Qt brings too much is pruned there, afterwards.

import sys
from pathlib import Path

work = Path(sys.argv[1])
site = work / "site"
files = [path.relative_to(site) for path in (site / "spider_qt").rglob("*") if path.is_file()]
# Commands and translations are imported by name, which PyInstaller cannot see.
modules = [
    ".".join(path.with_suffix("").parts).removesuffix(".__init__")
    for path in files
    if path.suffix == ".py" and path.stem != "__main__"
]

analysis = Analysis(
    ["entry.py"],
    pathex=[str(site)],
    hiddenimports=[*modules, "_cffi_backend"],
    datas=[(str(site / path), str(path.parent)) for path in files if path.suffix != ".py"],
    # The game opens no connection and has no prompt. hashlib works without OpenSSL.
    excludes=[
        *("PySide6.QtNetwork", "ssl", "_ssl", "_hashlib", "_uuid", "readline", "curses"),
        *("tkinter", "setuptools", "pkg_resources", "pydoc", "unittest", "cffi", "pycparser"),
    ],
)
archive = PYZ(analysis.pure)


def program(name, **options):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    # A Windows program either opens a console or cannot print, so there is one of each kind.
    looks = {"icon": str(work / "icons" / "spider-qt.ico"), "version": str(work / "version.txt")}
    programs = [program("Spider Qt", console=False, **looks), program("spider-qt", **looks)]
else:
    programs = [program("spider-qt")]

COLLECT(*programs, analysis.binaries, analysis.datas, name="spider-qt", upx=False)
