import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel

from spider_qt.view import style
from tests.player import wait, wait_until


@pytest.mark.parametrize(
    ("size", "usual", "larger"),
    [((800, 440), 10, 11), ((1366, 690), 12, 15), ((1920, 1080), 14, 18), ((900, 1400), 10, 11)],
)
def test_text_grows_with_the_window(size, usual, larger):
    assert style.text_points(QSize(*size), larger=False) == usual
    assert style.text_points(QSize(*size), larger=True) == larger


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in QColor(colour).getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("scheme", [style._LIGHT, style._DARK])
def test_all_text_has_the_contrast_that_wcag_asks_for(scheme):
    inks = scheme.ink, scheme.muted, scheme.accent, scheme.gold, scheme.bad
    pairs = [(ink, ground) for ink in inks for ground in (scheme.surface, scheme.panel)]
    for pair in (*pairs, (scheme.on_accent, scheme.accent), (scheme.ink, scheme.tint)):
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


def test_an_open_dialog_follows_the_window_and_the_choice_of_larger_text(sit_down):
    player = sit_down(size=(800, 440), deal=1)
    player.command("preferences")
    switch, heading = player.see("larger_text"), player.see("preferences-dialog").findChild(QLabel)
    assert (switch.font().pointSize(), heading.font().pointSize()) == (10, 16)
    player.window.resize(1366, 690)
    wait()
    wait_until(lambda: switch.font().pointSize() == 12, seconds=2)
    switch.click()
    assert (switch.font().pointSize(), heading.font().pointSize()) == (15, 24)
    assert player.settings.current.larger_text
    wait()
    dialog = switch.window()
    assert dialog.height() >= dialog.heightForWidth(dialog.width())
