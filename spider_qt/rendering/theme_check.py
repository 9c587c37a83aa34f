"""Whole themes drawn while the caller waits, each in a studio of its own."""

from contextlib import closing
from functools import partial

from spider_qt.rendering.studio import Studio
from spider_qt.rendering.tasks import check_theme, draw_whole_deck
from spider_qt.values.themes import Theme


def proofread(theme: Theme) -> None:
    """Raises ThemeError unless every picture comes out right."""
    with closing(Studio()) as studio:
        studio.run(theme.path, partial(check_theme, theme))


def whole_deck_png(theme: Theme, german: bool) -> bytes:
    with closing(Studio()) as studio:
        return studio.run(theme.path, partial(draw_whole_deck, theme, german))
