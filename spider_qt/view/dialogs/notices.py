"""The two things that the player must be told even without a table."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from spider_qt.view.language import translate
from spider_qt.view.style import apply_look
from spider_qt.view.widgets.basics import label

from .base import BaseDialog

_SECOND_COPY_MS = 8000


def tell_of_error(parent: QWidget | None, summary: str, log: Path) -> None:
    text = translate(
        "notices", "Your game is saved. If you report the error, please include this file:"
    )
    dialog = BaseDialog(parent, "error-dialog", translate("notices", "Something went wrong"), text)
    dialog.widen_to(500)
    path = label(str(log), "section", wrap=True)
    path.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    dialog.body.addWidget(path)
    dialog.body.addWidget(label(summary, "muted", wrap=True))
    dialog.add_close_button()
    _show(dialog)


def tell_of_first_copy() -> None:
    text = translate(
        "notices",
        "Your game is open in another window. Two windows would save over each other, so please "
        "play on there.",
    )
    dialog = BaseDialog(
        None, "second-copy", translate("notices", "Spider Qt is already running"), text
    )
    dialog.widen_to(440)
    dialog.add_close_button()
    QTimer.singleShot(_SECOND_COPY_MS, dialog, dialog.reject)
    _show(dialog)


def _show(dialog: BaseDialog) -> None:
    """Without a window there is no event loop either, so the dialog runs its own."""
    if dialog.parent():
        dialog.open()
    else:
        apply_look(dialog)
        dialog.exec()
