"""Bring the Linguist catalogues up to date with the source, and compile them."""

import subprocess
import sys
from pathlib import Path

import PySide6

ROOT = Path(__file__).resolve().parent.parent
# The source is English, so its catalogue holds only the plural forms.
OPTIONS = {"de": [], "en": ["-pluralonly"]}


def update(folder: Path) -> None:
    tools = Path(PySide6.__file__).parent
    sources = sorted(str(path) for path in (ROOT / "spider_qt").rglob("*.py"))
    for language, options in OPTIONS.items():
        catalogue = str(folder / f"spider_qt_{language}.ts")
        extract = ["-silent", "-no-obsolete", "-locations", "none", "-target-language", language]
        subprocess.run(
            [str(tools / "lupdate"), *extract, *options, *sources, "-ts", catalogue], check=True
        )
        subprocess.run([str(tools / "lrelease"), "-silent", catalogue], check=True)


if __name__ == "__main__":
    update(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "translations")
