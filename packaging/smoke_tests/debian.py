"""A minimal Debian system with one ordinary user, in a folder."""

import shutil
from pathlib import Path

from common import apt
from common.commands import Failure, Word, run, say
from common.environment import is_stamped, stamping
from common.files import emptied, write
from common.project import CACHE

from .desktop import Desktop
from .installation import Installation, clean_start

_RELEASE = "bookworm"
_USER, _HOME = "player", "/home/player"
# The mounts exist for this one command only, so deleting the system can never reach through them.
_ENTER = """
root=$1 shared=$2 downloads=$3 && shift 3 &&
mount -t proc proc "$root/proc" &&
mount --bind "$shared" "$root$shared" &&
mount --bind "$downloads" "$root/var/cache/apt/archives" &&
exec chroot "$@"
"""


class Debian:
    """It sees the desktop's folder under the same path, and goes when the desktop does."""

    def __init__(self, desktop: Desktop) -> None:
        if not apt.is_root():
            raise Failure("This test enters a minimal Debian system, which needs root.")
        self._desktop = desktop
        self._downloads = CACHE / f"{_RELEASE}-downloads"
        (self._downloads / "partial").mkdir(parents=True, exist_ok=True)
        self.root = desktop.folder / "debian"
        self.home = self.path(_HOME)
        run("cp", "--archive", _base(), self.root)
        self.path(desktop.folder).mkdir(parents=True)
        self._share_network()
        write(self.path("/etc/dpkg/dpkg.cfg.d/quick"), "force-unsafe-io\n")
        self.run("useradd", "--create-home", _USER)
        self.apt("update")

    def path(self, inside: Path | str) -> Path:
        return self.root / Path(inside).relative_to("/")

    def run(self, *command: Word) -> str:
        env = {"DEBIAN_FRONTEND": "noninteractive", "LC_ALL": "C.UTF-8", "TMPDIR": "/tmp"}
        return run(*self._enter(), *command, env=env | {"PATH": "/usr/sbin:/usr/bin"})

    def apt(self, *arguments: Word) -> None:
        options = "--yes", "--no-install-recommends", "--option", "Acquire::Retries=3"
        self.run("apt-get", *options, *arguments)

    def as_player(self, *command: Word) -> list[Word]:
        entering = self._enter(f"--userspec={_USER}:{_USER}")
        return [*entering, *clean_start(self._desktop, _HOME), *command]

    def game(self, name: str, program: str) -> Installation:
        return Installation.on_linux(name, self.as_player(program), self.home)

    def _enter(self, *options: str) -> list[Word]:
        places = self.root, self._desktop.folder, self._downloads
        return ["unshare", "--mount", "sh", "-c", _ENTER, "sh", *places, *options, self.root]

    def _share_network(self) -> None:
        """Its apt reaches the mirror the way this computer's does."""
        for file in ("/etc/resolv.conf", "/etc/hosts"):
            shutil.copy(file, self.path(file))
        keys = "Acquire::http", "Acquire::Check-Valid-Until", "Acquire::Check-Date"
        write(self.path("/etc/apt/apt.conf.d/host"), run("apt-config", "dump", "--no-empty", *keys))


def _base() -> Path:
    folder, stamp = CACHE / _RELEASE, CACHE / f"{_RELEASE}-complete"
    if not (folder.exists() and is_stamped(stamp, _RELEASE)):
        apt.require("debootstrap", "debian-archive-keyring")
        say("Fetching a minimal Debian system")
        with stamping(stamp, _RELEASE):
            # In a namespace, so that an interruption leaves nothing mounted.
            run("unshare", "--mount", "debootstrap", "--variant=minbase", _RELEASE, emptied(folder))
    return folder
