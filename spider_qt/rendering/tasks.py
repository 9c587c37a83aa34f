"""What the drawing process can be asked to do.

Each task imports what it needs only when it runs, so that the game's own process can name it
without loading QtSvg and an XML parser.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize

from spider_qt.rendering.card_images import RenderSpec
from spider_qt.values.themes import Felt, PictureRef, Theme

if TYPE_CHECKING:
    from spider_qt.rendering.card_renderer import CardRenderer


@contextmanager
def _renderer(theme: Theme) -> Iterator["CardRenderer"]:
    from spider_qt.rendering.art import quiet_qt
    from spider_qt.rendering.card_renderer import CardRenderer

    with quiet_qt():
        yield CardRenderer(theme)


def get_ready() -> None:
    import_module("spider_qt.rendering.card_renderer")


def draw_cards(specs: Sequence[RenderSpec]) -> list[bytes]:
    """Packed images for each spec. All are of one theme, whose files are then opened once."""
    with _renderer(specs[0].theme) as renderer:
        return [renderer.render(spec.cards, spec.language, spec.width).pack() for spec in specs]


def check_cards(theme: Theme) -> None:
    with _renderer(theme) as renderer:
        renderer.check()


def draw_hand(theme: Theme, language: str, width: int) -> bytes:
    """A few cards as a PNG, provided that all the others are sound too."""
    from spider_qt.rendering.preview_images import as_png, hand

    with _renderer(theme) as renderer:
        renderer.check()
        return as_png(hand(renderer, language, width))


def draw_columns(theme: Theme, language: str, width: int) -> bytes:
    """A corner of a game, as a PNG."""
    from spider_qt.rendering.preview_images import as_png, columns

    with _renderer(theme) as renderer:
        return as_png(columns(renderer, language, width, theme.strip))


def draw_back(picture: PictureRef, width: int) -> bytes:
    from spider_qt.rendering.card_renderer import render_back
    from spider_qt.rendering.preview_images import as_png

    return as_png(render_back(picture, width))


def draw_table(felt: Felt, size: QSize) -> bytes:
    """Raw pixels, in the format of the felt."""
    from spider_qt.rendering.preview_images import table

    image = table(felt, size)
    return bytes(image.constBits())


def draw_whole_deck(theme: Theme, language: str) -> bytes:
    """Every card on the theme's table, as a PNG."""
    from spider_qt.rendering.preview_images import as_png, whole_deck

    with _renderer(theme) as renderer:
        return as_png(whole_deck(renderer, language, theme.felt))
