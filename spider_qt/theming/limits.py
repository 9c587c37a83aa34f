"""How much a theme may ask for. Each is several times what the heaviest known deck needs."""

MIB = 1024 * 1024

MANIFEST_BYTES = MIB // 16
PICTURE_BYTES = 32 * MIB  # of one file, also once an SVGZ is unpacked
THEME_BYTES = 128 * MIB  # of a folder or zip file, also once unpacked
FILES = 2000
MEGAPIXELS = 40  # of one raster picture, or of all those in one SVG
ANCESTORS = 4
DRAWING_SECONDS = 30
ASPECTS = (0.5, 2.5)  # a card's height over its width


def in_words(size: int) -> str:
    return f"{size // MIB} MiB" if size >= MIB else f"{size // 1024} KiB"
