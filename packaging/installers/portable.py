"""The Linux archive that runs from wherever it is unpacked."""

import shutil
from pathlib import Path

from common import apt
from common.commands import run, say
from common.files import emptied, write
from common.project import BUILD, TAR, VERSION

from . import linux, notices
from .tools import filled, tools


def build() -> list[Path]:
    apt.require("xz-utils")
    folder = emptied(BUILD / "tar") / f"spider-qt-{VERSION}"
    shutil.copytree(linux.frozen(), folder, symlinks=True)
    shutil.copy(linux.WORK / "icons" / "256.png", folder / "spider-qt.png")
    write(folder / "README.txt", filled("linux/portable.txt"))
    write(folder / "NOTICES.txt", notices.of_linux(tools().site_packages, linux.CARRIED.values()))
    say("Packing the archive")
    run(
        *("tar", "--create", "--xz", "--file", TAR, "--sort=name"),
        *("--owner=0", "--group=0", "--numeric-owner", "--mode=u+rw,go=rX", folder.name),
        cwd=folder.parent,
        env={"XZ_OPT": "--threads=0"},
    )
    return [TAR]
