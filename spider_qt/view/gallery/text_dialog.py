"""A longer text from a theme's files, shown as the plain text that it is."""

from PySide6.QtWidgets import QTextBrowser, QWidget

from spider_qt.view.dialogs.base import BaseDialog


def show_text(parent: QWidget, title: str, text: str) -> None:
    dialog = BaseDialog(parent, "theme-text", title)
    page = QTextBrowser()
    page.setObjectName("theme-text-page")
    page.setAccessibleName(title)
    page.document().setDocumentMargin(10)
    page.setPlainText(text)
    dialog.body.addWidget(page)
    dialog.add_close_button()
    dialog.prefer_size(640, 400)
    page.setFocus()
    dialog.open()
