"""What a studio can be asked to do.

Each task imports what it needs only when it runs, so that the game's own process can name it
without loading QtSvg and an XML parser.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize

from spider_qt.rendering.card_images import RenderSpec
from spider_qt.values.themes import Felt, Theme

if TYPE_CHECKING:
    from spider_qt.rendering.card_renderer import CardRenderer


@contextmanager
def _press(theme: Theme) -> Iterator["CardRenderer"]:
    from spider_qt.rendering.art import quiet_qt
    from spider_qt.rendering.card_renderer import CardRenderer

    with quiet_qt():
        yield CardRenderer(theme)


def print_cards(runs: Sequence[RenderSpec]) -> list[bytes]:
    """Packed prints for each run. All are of one theme, whose files are then opened once."""
    with _press(runs[0].theme) as press:
        return [press.print(run.cards, run.german, run.width).pack() for run in runs]


def check_theme(theme: Theme) -> None:
    with _press(theme) as press:
        press.proofread()


def draw_fan(theme: Theme, german: bool, width: int) -> bytes:
    """A few cards as a PNG, provided that all the others are sound too."""
    from spider_qt.rendering import preview_images

    with _press(theme) as press:
        press.proofread()
        return preview_images.as_png(preview_images.fan(press, german, width))


def draw_table(felt: Felt, size: QSize) -> bytes:
    """Raw pixels, in the format of the cloth."""
    from spider_qt.rendering import preview_images

    image = preview_images.table(felt, size)
    return bytes(image.constBits())


def draw_whole_deck(theme: Theme, german: bool) -> bytes:
    """Every card on the theme's table, as a PNG."""
    from spider_qt.rendering import preview_images

    with _press(theme) as press:
        return preview_images.as_png(preview_images.whole_deck(press, german, theme.felt))
