"""Choosing a file, in the platform's own dialog."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from spider_qt.engine import Record
from spider_qt.view.language import translate

_SIGNS = {"backButton": "←", "forwardButton": "→", "toParentButton": "↑", "newFolderButton": "+"}


def choose_record(parent: QWidget, then: Callable[[Path], object]) -> None:
    filters = _record_filter(), translate("files", "All files (*)")
    choose_file(parent, translate("files", "Open record"), filters, then)


def choose_file(
    parent: QWidget, title: str, filters: Sequence[str], then: Callable[[Path], object]
) -> None:
    """Without filters, a folder is chosen."""
    dialog, modes = _dialog(parent, title, filters), QFileDialog.FileMode
    dialog.setFileMode(modes.ExistingFile if filters else modes.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly, not filters)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    dialog.open()


def name_record(parent: QWidget, record: Record, then: Callable[[Path], object]) -> None:
    name = f"spider-{record.rules}-{record.suits}-{record.deal}.json"
    title = translate("files", "Save record")
    name_file(parent, title, name, [_record_filter()], lambda path, _filter: then(path))


def name_file(
    parent: QWidget,
    title: str,
    name: str,
    filters: Sequence[str],
    then: Callable[[Path, str], object],
) -> None:
    """`then` gets the path, and the filter that was chosen."""
    dialog = _dialog(parent, title, filters)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.accepted.connect(
        lambda: then(Path(dialog.selectedFiles()[0]), dialog.selectedNameFilter())
    )
    dialog.open()


def _record_filter() -> str:
    return translate("files", "Game records (*.json)")


def _dialog(parent: QWidget, title: str, filters: Sequence[str]) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, folder if Path(folder).is_dir() else str(Path.home()))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setNameFilters(filters)
    _dress(dialog)
    return dialog


def _dress(dialog: QFileDialog) -> None:
    """Where the desktop has no dialog, Qt shows its own, with icons that vanish in the dark."""
    for button in dialog.findChildren(QToolButton):
        button.setIcon(QIcon())
        button.setText(_SIGNS.get(button.objectName(), ""))
        button.setVisible(bool(button.text()))
    dialog.setViewMode(QFileDialog.ViewMode.List)
    dialog.resize(QSize(720, 460))
