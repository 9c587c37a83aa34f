"""Pythons that neither pip nor apt has, from conda-forge."""

import json
import shutil
from pathlib import Path

from .commands import Failure, run, say
from .environment import is_stamped, stamping
from .project import CACHE


def python(version: str, platform: str) -> Path:
    """The folder that holds it."""
    folder = CACHE / f"python-{version}-{platform}"
    if not is_stamped(folder / "complete", version):
        say(f"Fetching Python {version} for {platform}")
        shutil.rmtree(folder, ignore_errors=True)
        with stamping(folder / "complete", version):
            _create(folder, "--platform", platform, f"python={version}")
    return folder


def newest_python() -> Path:
    """The interpreter. Which is the newest is asked afresh each time."""
    plan = json.loads(_create(CACHE / "unused", "--dry-run", "--json", "python"))
    (version,) = (it["version"] for it in plan["actions"]["LINK"] if it["name"] == "python")
    return python(version, "linux-64") / "bin" / "python"


def _create(folder: Path, *arguments: str) -> str:
    if not shutil.which("micromamba"):
        raise Failure("This needs micromamba, to fetch a Python from conda-forge.")
    return run(
        *("micromamba", "create", "--yes", "--prefix", folder),
        *("--override-channels", "--channel", "conda-forge", *arguments),
        env={"CONDA_PKGS_DIRS": str(CACHE / "conda")},  # the licence texts stay there
    )
