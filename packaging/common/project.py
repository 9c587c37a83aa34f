"""Where things are, and what the project says about itself."""

import os
import runpy
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
LOCKS = PACKAGING / "locks"
TEST_DATA = ROOT / "tests" / "data"
BUILD = ROOT / "build"
DIST = ROOT / "dist"
# Slow downloads. Outside the clone, so that every clone finds them.
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "spider-qt-build"

VERSION: str = runpy.run_path(str(ROOT / "spider_qt" / "__init__.py"))["__version__"]

WHEEL = DIST / f"spider_qt-{VERSION}-py3-none-any.whl"
SDIST = DIST / f"spider_qt-{VERSION}.tar.gz"
DEB = DIST / f"spider-qt_{VERSION}_amd64.deb"
TAR = DIST / f"spider-qt-{VERSION}-linux-x86_64.tar.xz"
SETUP_EXE = DIST / f"spider-qt-{VERSION}-setup.exe"
