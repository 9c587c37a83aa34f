"""The surface that the table shows: felt, or a theme's picture."""

from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from spider_qt import __version__
from spider_qt.rendering.cache import Cache, digest
from spider_qt.rendering.card_images import OPAQUE
from spider_qt.rendering.render_process import draw
from spider_qt.values.themes import Felt, ThemeError
from spider_qt.workers.process import WorkerProcess

# Painting holds the interpreter's lock, so more than this would stall the window from any thread.
_PIXELS_IN_THREAD = 2_500_000
_CACHE_LIMIT = 40 * 1024 * 1024  # room for one 4K table


def first_felt(felt: Felt, size: QSize, cache_folder: Path) -> QImage:
    """At once, for the first frame. The window mostly opens in the same size as last time."""
    cache = Cache(cache_folder / "felt", _CACHE_LIMIT)
    entry = f"{size.width()}x{size.height()}-{digest(felt, _stamp(felt), __version__)}"
    if pixels := cache.get(entry):
        return QImage(pixels, size.width(), size.height(), OPAQUE)
    with closing(WorkerProcess()) as process:
        image = paint_felt(felt, size, process if felt.picture else None)
    cache.put(entry, bytes(image.constBits()))
    return image


def _stamp(felt: Felt) -> tuple[int, int] | None:
    """It changes when the picture does."""
    with suppress(OSError):
        if felt.picture:
            status = felt.picture.file.stat()
            return status.st_size, status.st_mtime_ns
    return None


def prepare_photo(process: WorkerProcess, file: Path) -> bytes:
    """Raises ThemeError."""
    from spider_qt.rendering.felt_photo import dimmed_photo

    return draw(process, file, partial(dimmed_photo, file))


def paint_felt(felt: Felt, size: QSize, process: WorkerProcess | None = None) -> QImage:
    from spider_qt.rendering.felt_texture import felt_texture  # a warm start paints none

    if process and (felt.picture or size.width() * size.height() > _PIXELS_IN_THREAD):
        from spider_qt.rendering.preview_images import draw_table

        # A picture that cannot be drawn gives way to plain felt; drawing the deck reports it.
        with suppress(ThemeError):
            pixels = draw(process, Path(), partial(draw_table, felt, size))
            return QImage(pixels, size.width(), size.height(), OPAQUE)
    return felt_texture(felt, size)
