"""Where things are, and what the project says about itself."""

import os
import runpy
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
LOCKS = PACKAGING / "locks"
BUILD = ROOT / "build"
DIST = ROOT / "dist"
# Slow downloads. Outside the clone, so that every clone finds them.
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "spider-qt-build"

VERSION: str = runpy.run_path(str(ROOT / "spider_qt" / "__init__.py"))["__version__"]
