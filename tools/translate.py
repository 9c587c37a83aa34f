"""Bring the Linguist catalogues up to date with the source, and compile them."""

import argparse
import subprocess
from pathlib import Path

import PySide6

ROOT = Path(__file__).resolve().parent.parent


def update(folder: Path, new_languages: tuple[str, ...] = ()) -> None:
    tools = Path(PySide6.__file__).parent
    sources = sorted(str(path) for path in (ROOT / "spider_qt").rglob("*.py"))
    present = (file.stem.removeprefix("spider_qt_") for file in folder.glob("spider_qt_*.ts"))
    for language in sorted({*present, *new_languages}):
        catalogue = str(folder / f"spider_qt_{language}.ts")
        options = ["-silent", "-no-obsolete", "-locations", "none", "-target-language", language]
        if language == "en":  # the source is English, so only its plural forms are needed
            options.append("-pluralonly")
        subprocess.run([str(tools / "lupdate"), *options, *sources, "-ts", catalogue], check=True)
        subprocess.run([str(tools / "lrelease"), "-silent", catalogue], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "translations")
    parser.add_argument(
        "--add", action="append", default=[], metavar="CODE", help="start a language, such as pt_BR"
    )
    arguments = parser.parse_args()
    update(arguments.folder, tuple(arguments.add))


if __name__ == "__main__":
    main()
