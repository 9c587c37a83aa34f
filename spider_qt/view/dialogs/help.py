"""How to play: one tab for each chapter of the help page in the player's language."""

from PySide6.QtWidgets import QTabWidget, QTextBrowser, QWidget

from spider_qt.view.language import FOLDER, current_language, translate
from spider_qt.view.style import colours

from .base import BaseDialog

_PAGE_STYLE = """
h2 {{ color: {accent}; font-size: large; margin-top: 14px; margin-bottom: 4px; }}
p, li {{ line-height: 122%; }}
p {{ margin-top: 0; margin-bottom: 8px; }}
ul {{ margin-top: 0; -qt-list-indent: 0; list-style-type: none; }}
li {{ margin-bottom: 7px; }}
table {{ border-collapse: collapse; margin-bottom: 10px; }}
td, th {{ padding: 5px 14px 5px 0; border-bottom: 1px solid {line}; text-align: left; }}
"""


class HelpDialog(BaseDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "help-dialog", translate("help", "How to play"))
        self.prefer_size(760, 640)
        tabs = QTabWidget()
        self.body.addWidget(tabs)
        page = (FOLDER / "help" / f"{current_language()}.html").read_text(encoding="utf-8")
        for chapter in page.split("<h1>")[1:]:
            title, text = chapter.split("</h1>")
            browser = QTextBrowser()
            browser.setAccessibleName(title.replace("&amp;", ""))
            browser.setTabChangesFocus(True)
            browser.document().setDocumentMargin(16)
            browser.document().setDefaultStyleSheet(_PAGE_STYLE.format(**colours()._asdict()))
            browser.setHtml(text)
            tabs.addTab(browser, title.replace("&amp;", "&"))
        self.add_close_button()
