"""Choosing a file, in the platform's own dialog."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDir, QSize, QStandardPaths, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from spider_qt.engine import Record
from spider_qt.view.language import translate
from spider_qt.view.style import px
from spider_qt.view.widgets.file_folder import FileFolder

from .base import ask

_SIGNS = {"backButton": "←", "forwardButton": "→", "toParentButton": "↑", "newFolderButton": "+"}


def choose_record(parent: QWidget, then: Callable[[Path], object]) -> None:
    filters = (
        translate("files", "Games and challenges (*.spider *.json *.kpat *.xml *.txt)"),
        translate("files", "All files (*)"),
    )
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
    name = f"spider-{record.rules}-{record.suits}-{record.deal}.spider"
    title = translate("files", "Save record")
    name_file(parent, title, name, {translate("files", "Game records (*.spider *.json)"): then})


def choose_saved_everything(parent: QWidget, then: Callable[[Path], object]) -> None:
    filters = translate("files", "Spider Qt’s data (*.sqlite)"), translate("files", "All files (*)")
    choose_file(parent, translate("files", "Restore from a file"), filters, then)


def name_saved_everything(parent: QWidget, then: Callable[[Path], object]) -> None:
    title, name = translate("files", "Save everything"), f"spider-qt-{date.today()}.sqlite"
    name_file(parent, title, name, {translate("files", "Spider Qt’s data (*.sqlite)"): then})


def name_file(
    parent: QWidget, title: str, name: str, writers: Mapping[str, Callable[[Path], object]]
) -> None:
    """Each filter has its writer. The first also serves where a desktop names no filter."""

    def named() -> None:
        path, ending = Path(dialog.selectedFiles()[0]), Path(name).suffix
        # Qt takes whatever follows a dot for the ending, as in "game 25.12".
        known = re.findall(r"\*(\.\w+)", dialog.selectedNameFilter())
        whole = (
            path if path.suffix.lower() in (ending, *known) else path.with_name(path.name + ending)
        )
        write = partial(writers.get(dialog.selectedNameFilter(), writers[filters[0]]), whole)
        if whole != path and whole.exists():
            text = translate("files", "{file} exists already.").format(file=whole.name)
            ask(
                parent,
                translate("files", "Replace the file?"),
                text,
                translate("files", "&Replace"),
                write,
            )
        else:
            write()

    filters = list(writers)
    dialog = _dialog(parent, title, filters)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.accepted.connect(named)
    dialog.open()


def _dialog(parent: QWidget, title: str, filters: Sequence[str]) -> QFileDialog:
    last = FileFolder.of(parent)
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (folder for folder in (last.path, documents) if folder and QDir(folder).exists())
    dialog = QFileDialog(parent, title, next(folders, str(Path.home())))
    dialog.fileSelected.connect(lambda name: last.changed.emit(str(Path(name).parent)))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setNameFilters(filters)
    _replace_icons(dialog)
    return dialog


def _replace_icons(dialog: QFileDialog) -> None:
    """Where the desktop has no dialog, Qt shows its own, with icons that vanish in the dark."""
    for button in dialog.findChildren(QToolButton):
        button.setIcon(QIcon())
        button.setText(_SIGNS.get(button.objectName(), ""))
        button.setVisible(bool(button.text()))
    dialog.setViewMode(QFileDialog.ViewMode.List)
    dialog.resize(QSize(px(720), px(420)).boundedTo(dialog.screen().availableSize() * 0.92))
