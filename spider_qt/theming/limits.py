"""How much a theme may ask for. Each is several times what the heaviest known deck needs."""

from pathlib import Path

from spider_qt.values.themes import Cause, Problem

MIB = 1024 * 1024

MANIFEST_BYTES = MIB // 16
CREDIT_BYTES = MIB // 4
PICTURE_BYTES = 32 * MIB  # of one file, also once an SVGZ is unpacked
THEME_BYTES = 128 * MIB  # of one deck, unpacked
FILES = 2000  # of one deck
DOWNLOAD_BYTES = 1024 * MIB  # of an archive, also once unpacked
DOWNLOAD_FILES = 100_000  # of an archive or a folder of decks
ENTRY_NAME_BYTES = 300  # of a path in an archive
ENTRY_DEPTH = 16
ZIP_LIST_BYTES = 24 * MIB  # of the list of entries at a zip file's end
TAR_HEADER_BYTES = MIB // 16  # of one entry
XZ_MEMORY = 130 * MIB  # twice what `xz -9` asks for
MANIFEST_DOTS = 1000
FOLDER_DEPTH = 4  # down to which decks are looked for
SHAPES = 500_000  # of one SVG, once each <use> is replaced by what it shows
USE_DEPTH = 32
MEGAPIXELS = 40  # of one raster picture, or of all those in one SVG
ANCESTORS = 4
DRAWING_SECONDS = 30
ASPECTS = (0.5, 2.5)  # a card's height over its width
STRIPS = (0.1, 0.5)  # the share of a card's height that must show


def in_words(size: int) -> str:
    return f"{size // MIB} MiB" if size >= MIB else f"{size // 1024} KiB"


def excess(folder: Path, files: int, size: int) -> Problem | None:
    """What is wrong with a deck of so many files and bytes."""
    if files > FILES:
        return Problem(folder, Cause.TOO_MANY_FILES, str(FILES))
    return Problem(folder, Cause.TOO_LARGE, in_words(THEME_BYTES)) if size > THEME_BYTES else None
