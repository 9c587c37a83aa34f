"""Rewrites every drawn file in the source tree."""

from pathlib import Path

from .catalogue import files


def main() -> None:
    root = Path(__file__).resolve().parents[2]
    for name, text in files().items():
        target = root / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
