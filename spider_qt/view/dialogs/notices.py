"""The two things that the player must be told even without a table."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from spider_qt.view.language import translate
from spider_qt.view.style import style_sheet

from .sheet import Sheet, label

_SECOND_COPY_MS = 8000


def tell_of_error(parent: QWidget | None, summary: str, log: Path) -> None:
    text = translate(
        "notices", "Your game is saved. If you report the error, please include this file:"
    )
    sheet = Sheet(parent, "error-dialog", translate("notices", "Something went wrong"), text)
    sheet.widen_to(500)
    path = label(str(log), "section", wrap=True)
    path.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    sheet.body.addWidget(path)
    sheet.body.addWidget(label(summary, "muted", wrap=True))
    sheet.add_close_button()
    _show(sheet)


def tell_of_first_copy() -> None:
    text = translate(
        "notices",
        "Your game is open in another window. Two windows would save over each other, so please "
        "play on there.",
    )
    sheet = Sheet(None, "second-copy", translate("notices", "Spider Qt is already running"), text)
    sheet.widen_to(440)
    sheet.add_close_button()
    QTimer.singleShot(_SECOND_COPY_MS, sheet, sheet.reject)
    _show(sheet)


def _show(sheet: Sheet) -> None:
    """Without a window there is no event loop either, so the dialog runs its own."""
    if sheet.parent():
        sheet.open()
    else:
        sheet.setStyleSheet(style_sheet())
        sheet.exec()
