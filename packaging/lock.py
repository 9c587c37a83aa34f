"""Rewrite the lock files from pyproject.toml. Needs uv; `--upgrade` moves to newer versions."""

import shutil
import sys

from common.commands import Failure, failures_as_messages, run
from common.project import LOCKS, ROOT

_EVERYWHERE = ["--universal", "--group", "setup"]
_OPTIONS = {
    "play": _EVERYWHERE,
    "dev": [*_EVERYWHERE, "--extra", "dev"],
    "linux": ["--python-platform", "x86_64-manylinux_2_36", "--group", "freeze"],
    "windows": ["--python-platform", "windows", "--group", "freeze", "--group", "wine"],
}


def main() -> None:
    if not shutil.which("uv"):
        raise Failure("This needs uv: pip install uv")
    for name, options in _OPTIONS.items():
        run(
            *("uv", "pip", "compile", "pyproject.toml", "--python-version", "3.11", *options),
            *("--no-annotate", "--custom-compile-command", "python3 packaging/lock.py"),
            *("--output-file", str(LOCKS / f"{name}.txt"), *sys.argv[1:]),
            cwd=ROOT,
        )


if __name__ == "__main__":
    with failures_as_messages():
        main()
