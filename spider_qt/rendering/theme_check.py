"""Whole themes drawn in a worker process, while the caller waits."""

from functools import partial

from spider_qt.rendering.render_process import draw
from spider_qt.rendering.tasks import check_cards, draw_whole_deck
from spider_qt.values.themes import Theme
from spider_qt.workers.process import WorkerProcess


def check_theme(process: WorkerProcess, theme: Theme) -> None:
    """Raises ThemeError unless every picture comes out right."""
    draw(process, theme.path, partial(check_cards, theme))


def whole_deck_png(process: WorkerProcess, theme: Theme, language: str) -> bytes:
    return draw(process, theme.path, partial(draw_whole_deck, theme, language))
