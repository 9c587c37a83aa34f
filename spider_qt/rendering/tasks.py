"""What a studio can be asked to do.

Each task imports what it needs only when it runs, so that the game's own process can name it
without loading QtSvg and an XML parser.
"""

from collections.abc import Sequence

from spider_qt.rendering.prints import PrintRun
from spider_qt.values.themes import Theme


def print_cards(runs: Sequence[PrintRun], proofread: bool = False) -> list[bytes]:
    """Packed prints for runs of one theme; with `proofread`, only if its other cards are sound."""
    from spider_qt.rendering.art import quiet_qt
    from spider_qt.rendering.press import Press

    with quiet_qt():
        press = Press(runs[0].theme)
        if proofread:
            press.proofread()
        return [press.print(run).pack() for run in runs]


def check_theme(theme: Theme) -> None:
    print_cards([PrintRun(theme, german=False, cards=(), width=1)], proofread=True)
