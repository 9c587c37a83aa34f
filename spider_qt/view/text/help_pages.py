"""The help file in the player's language, as chapters of pages."""

import re
from html import escape, unescape
from typing import NamedTuple

from spider_qt.engine.rules import RULE_SETS
from spider_qt.texts import languages
from spider_qt.view.language import current_language

from . import rule_sets, words

_HEADING = re.compile(r'<h2(?: id="([^"]*)")?>(.*?)</h2>')
_ROW = '<tr><td>{}</td><td align="right"><b>{}</b></td></tr>'


class HelpPage(NamedTuple):
    chapter: str  # with its mnemonic
    anchor: str  # also the name of its picture, if it has one
    title: str
    html: str


def help_pages() -> list[HelpPage]:
    pages = []
    for chapter in _document().split("<h1>")[1:]:
        name, text = chapter.split("</h1>")
        opening, *parts = _HEADING.split(text)
        if opening.strip():
            parts = ["", name.replace("&amp;", ""), opening, *parts]
        for anchor, title, html in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            pages.append(HelpPage(unescape(name), anchor or "", unescape(title), html))
    return pages


def _document() -> str:
    """What differs between rule sets is not written in the file, but filled in."""
    files = (
        languages.FOLDER / "help" / f"{code}.html"
        for code in (current_language(), languages.SOURCE_LANGUAGE)
    )
    described = scored = ""
    for name, rules in RULE_SETS.items():
        lines = "".join(f"<li>{escape(text)}</li>" for text in rule_sets.description(rules))
        described += f'<h2 id="rules-{name}">{escape(rule_sets.title(rules))}</h2><ul>{lines}</ul>'
        alike = [words.rules(it.name) for it in RULE_SETS.values() if it.scoring == rules.scoring]
        if alike[0] == words.rules(name):
            rows = (
                _ROW.format(escape(text), words.signed(points))
                for text, points in rule_sets.points(rules)
            )
            title = escape(rule_sets.points_title(alike))
            scored += f'<h2>{title}</h2><table width="100%">{"".join(rows)}</table>'
    page = next(file for file in files if file.exists()).read_text(encoding="utf-8")
    return page.replace("{rule sets}", described).replace("{scores}", scored)
