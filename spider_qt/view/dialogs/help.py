"""How to play: one tab for each chapter of the help page in the player's language."""

from html import escape

from PySide6.QtWidgets import QTabWidget, QTextBrowser, QWidget

from spider_qt.engine.rules import RULE_SETS
from spider_qt.texts import languages
from spider_qt.view.language import current_language, translate
from spider_qt.view.style import colours
from spider_qt.view.text import rule_sets, words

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


def _page() -> str:
    """What differs between rule sets is not written in the file, but filled in."""
    files = (
        languages.FOLDER / "help" / f"{code}.html"
        for code in (current_language(), languages.SOURCE_LANGUAGE)
    )
    described = scored = ""
    for name, rules in RULE_SETS.items():
        heading = f"<h2>{escape(words.rules(name))}</h2>"
        items = (f"<li>{escape(text)}</li>" for text in rule_sets.description(rules))
        rows = (
            f'<tr><td>{escape(text)}</td><td align="right"><b>{words.signed(points)}</b></td></tr>'
            for text, points in rule_sets.points(rules)
        )
        described += f"{heading}<ul>{''.join(items)}</ul>"
        scored += f'{heading}<table width="100%">{"".join(rows)}</table>'
    page = next(file for file in files if file.exists()).read_text(encoding="utf-8")
    return page.replace("{rule sets}", described).replace("{scores}", scored)


class HelpDialog(BaseDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "help-dialog", translate("help", "How to play"))
        self.prefer_size(760, 640)
        tabs = QTabWidget()
        self.body.addWidget(tabs)
        for chapter in _page().split("<h1>")[1:]:
            title, text = chapter.split("</h1>")
            browser = QTextBrowser()
            browser.setAccessibleName(title.replace("&amp;", ""))
            browser.setTabChangesFocus(True)
            browser.document().setDocumentMargin(16)
            browser.document().setDefaultStyleSheet(_PAGE_STYLE.format(**colours()._asdict()))
            browser.setHtml(text)
            tabs.addTab(browser, title.replace("&amp;", "&"))
        self.add_close_button()
