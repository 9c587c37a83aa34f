"""Whole themes drawn while the caller waits, each in a process of its own."""

from contextlib import closing
from functools import partial

from spider_qt.rendering.render_process import draw
from spider_qt.rendering.tasks import check_theme, draw_whole_deck
from spider_qt.values.themes import Theme
from spider_qt.workers.process import WorkerProcess


def proofread(theme: Theme) -> None:
    """Raises ThemeError unless every picture comes out right."""
    with closing(WorkerProcess()) as process:
        draw(process, theme.path, partial(check_theme, theme))


def whole_deck_png(theme: Theme, german: bool) -> bytes:
    with closing(WorkerProcess()) as process:
        return draw(process, theme.path, partial(draw_whole_deck, theme, german))
