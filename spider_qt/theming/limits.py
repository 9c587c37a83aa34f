"""How much a theme may ask for. Each is several times what the heaviest known deck needs."""

from pathlib import Path

from spider_qt.values.themes import Cause, ThemeError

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
PHOTO_BYTES = 64 * MIB
JPEG_PHOTO_MEGAPIXELS = 210  # a telephone's most; a JPEG is shrunk while it is read
ANCESTORS = 4
DRAWING_SECONDS = 30
ASPECTS = (0.5, 2.5)  # a card's height over its width
STRIPS = (0.1, 0.5)  # the share of a card's height that must show


def check_size(file: Path, size: int, limit: int) -> None:
    if size > limit:
        in_words = f"{limit // MIB} MiB" if limit >= MIB else f"{limit // 1024} KiB"
        raise ThemeError(file, Cause.TOO_LARGE, in_words)


def check_count(folder: Path, files: int, limit: int) -> None:
    if files > limit:
        raise ThemeError(folder, Cause.TOO_MANY_FILES, limit)


def check_deck(folder: Path, files: int, size: int) -> None:
    check_count(folder, files, FILES)
    check_size(folder, size, THEME_BYTES)
