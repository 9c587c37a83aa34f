"""Pythons that neither pip nor apt has, from conda-forge."""

import shutil
from pathlib import Path

from .commands import Failure, run, say
from .environment import is_stamped, stamping
from .project import CACHE


def python(version: str, platform: str) -> Path:
    """The folder that holds it."""
    folder = CACHE / f"python-{version}-{platform}"
    if not is_stamped(folder / "complete", version):
        if not shutil.which("micromamba"):
            raise Failure(f"This needs micromamba, to fetch Python {version} for {platform}.")
        say(f"Fetching Python {version} for {platform}")
        shutil.rmtree(folder, ignore_errors=True)
        with stamping(folder / "complete", version):
            run(
                *("micromamba", "create", "--yes", "--prefix", folder, "--platform", platform),
                *("--override-channels", "--channel", "conda-forge", f"python={version}"),
                env={"CONDA_PKGS_DIRS": str(CACHE / "conda")},  # the licence texts stay there
            )
    return folder
