"""Debian and Ubuntu packages: installed for root, offered to anyone else."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

from .commands import Failure, run, say


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def require(*packages: str) -> None:
    """Install those that are missing. Other systems are trusted to have the same programs."""
    if shutil.which("dpkg-query"):
        install(*(package for package in packages if not _installed(package)))


def install(*packages: str) -> None:
    if not packages:
        return
    names = " ".join(packages)
    if not shutil.which("apt-get"):
        raise Failure(f"Please install what Debian calls: {names}")
    if is_root():
        say(f"Installing {names}")
        options = "-y", "-o", "DPkg::Lock::Timeout=300", "-o", "Acquire::Retries=3"
        with suppress(Failure):  # one dead source must not stop us; the install will tell
            run("apt-get", *options, "update")
        quietly = {"DEBIAN_FRONTEND": "noninteractive"}
        run("apt-get", *options, "install", "--no-install-recommends", *packages, env=quietly)
        return
    say(f"Some system packages are missing. This installs them:\n\n    sudo apt install {names}\n")
    if not _agrees() or subprocess.call(["sudo", "apt", "install", *packages]):
        raise Failure("Install them, then run this command again.")


def _agrees() -> bool:
    if not (sys.stdin.isatty() and shutil.which("sudo")):
        return False
    try:
        return input("Run that now? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False


def _installed(package: str) -> bool:
    try:
        return "installed" in run("dpkg-query", "-Wf", "${db:Status-Status} ", package).split()
    except Failure:
        return False
