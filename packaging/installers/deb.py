"""The package for Debian and Ubuntu."""

import gzip
import hashlib
import shutil
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

from common import apt
from common.commands import run, say
from common.files import emptied, files_in, write
from common.project import BUILD, DEB, PACKAGING, ROOT

from . import linux, notices
from .tools import filled, tools

_COMPONENT = "invalid.spider_qt.SpiderQt"


def build() -> list[Path]:
    apt.require("dpkg-dev")
    work = emptied(BUILD / "deb")
    tree = work / "debian" / "spider-qt"  # where dpkg-shlibdeps expects a package
    program = _add_program(tree)
    _add_desktop_files(tree / "usr" / "share")
    _add_documents(tree / "usr" / "share")
    _add_control_files(tree, _depends(work, program))
    for path in (tree, *tree.rglob("*")):  # whatever the umask is
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program / "spider-qt" else 0o644)
    say("Packing the .deb")
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, DEB)
    return [DEB]


def _add_program(tree: Path) -> Path:
    program = tree / "usr" / "lib" / "spider-qt"
    shutil.copytree(linux.frozen(), program, symlinks=True)
    for name in linux.CARRIED:
        for library in (program / "_internal").glob(f"{name}.so*"):
            library.unlink()
    (tree / "usr" / "bin").mkdir()
    (tree / "usr" / "bin" / "spider-qt").symlink_to("../lib/spider-qt/spider-qt")
    return program


def _add_desktop_files(share: Path) -> None:
    sources = ROOT / "spider_qt" / "desktop"
    for folder, name in (("applications", "spider-qt.desktop"), ("mime/packages", "spider-qt.xml")):
        write(share / folder / name, (sources / name).read_bytes())
    metainfo = filled("linux/metainfo.xml", component=_COMPONENT, day=datetime.now(UTC).date())
    write(share / "metainfo" / f"{_COMPONENT}.metainfo.xml", metainfo)
    icons = share / "icons" / "hicolor"
    for png in (linux.WORK / "icons").glob("*.png"):
        write(icons / f"{png.stem}x{png.stem}" / "apps" / "spider-qt.png", png.read_bytes())
    drawing = ROOT / "spider_qt" / "view" / "icon.svg"
    write(icons / "scalable" / "apps" / "spider-qt.svg", drawing.read_bytes())


def _add_documents(share: Path) -> None:
    now = datetime.now(UTC)
    for source, folder in (("spider-qt.6", "man6"), ("spider-qt.de.6", "de/man6")):
        page = filled(f"linux/{source}", day=now.date())
        write(share / "man" / folder / "spider-qt.6.gz", _zipped(page))
    documents = share / "doc" / "spider-qt"
    changes = filled("linux/changelog", date=format_datetime(now))
    write(documents / "changelog.gz", _zipped(changes))
    write(documents / "copyright", filled("linux/copyright", mit=(ROOT / "LICENSE").read_text()))
    write(documents / "NOTICES.txt.gz", _zipped(notices.of_linux(tools().site_packages)))
    overrides = (PACKAGING / "linux" / "lintian-overrides").read_bytes()
    write(share / "lintian" / "overrides" / "spider-qt", overrides)


def _depends(work: Path, program: Path) -> str:
    """Read from the binaries themselves, so that a new Qt cannot outdate it."""
    source = "Source: spider-qt\n\nPackage: spider-qt\nArchitecture: amd64\n"
    write(work / "debian" / "control", source)
    # For these two, Debian would demand its own versions, which Qt's build does not need.
    write(work / "debian" / "shlibs.local", "libX11-xcb 1 libx11-xcb1\nlibzstd 1 libzstd1\n")
    (work / "debian" / "spider-qt" / "DEBIAN").mkdir()
    binaries = [program / "spider-qt", *linux.libraries_in(program)]
    own_folders = sorted({f"-l{binary.parent}" for binary in binaries})
    line = run("dpkg-shlibdeps", "-O", *own_folders, *binaries, cwd=work)
    return line.strip().removeprefix("shlibs:Depends=")


def _add_control_files(tree: Path, depends: str) -> None:
    files = files_in(tree)
    kibibytes = sum(-(-file.stat().st_size // 1024) for file in files)
    control = filled("linux/control", depends=depends, size=kibibytes)
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(tree)}\n" for f in files)
    write(tree / "DEBIAN" / "md5sums", "".join(sums))
    write(tree / "DEBIAN" / "control", control)


def _zipped(text: str) -> bytes:
    return gzip.compress(text.encode(), mtime=0)
