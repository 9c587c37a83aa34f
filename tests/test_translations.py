import ast
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from spider_qt.values.players import Player, name_problem
from tests.samples import ROOT

FOLDER = ROOT / "translations"


def test_the_catalogues_are_current(tmp_path):
    """If not, run `python -m tools.translate`."""
    for catalogue in FOLDER.glob("*.ts"):
        shutil.copy(catalogue, tmp_path)
    subprocess.run([sys.executable, ROOT / "tools" / "translate.py", tmp_path], check=True)
    made = sorted(tmp_path.glob("spider_qt_*"))
    assert len(made) == 4
    for file in made:
        assert file.read_bytes() == (FOLDER / file.name).read_bytes(), file.name


def test_no_text_escapes_the_catalogue():
    """Qt's extractor passes over f-strings, and over anything but a literal."""
    listed = {
        (context.findtext("name"), message.findtext("source"))
        for context in ElementTree.parse(FOLDER / "spider_qt_de.ts").iter("context")
        for message in context.iter("message")
    }
    used = {
        tuple(map(ast.literal_eval, node.args[:2]))
        for file in (ROOT / "spider_qt").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "translate"
    }
    assert used == listed


def marks(text):
    """What a translation must keep: its placeholders, and whether it has a mnemonic."""
    return set(re.findall(r"\{\w+(?=[}:])|&(?=\w)", text))


@pytest.mark.parametrize("catalogue", sorted(FOLDER.glob("*.ts")), ids=lambda path: path.stem)
def test_every_text_is_translated_with_its_placeholders(catalogue):
    messages = ElementTree.parse(catalogue).findall(".//message")
    assert messages
    for message in messages:
        source, translation = message.findtext("source"), message.find("translation")
        assert translation.get("type") is None, source
        for form in translation.findall("numerusform") or [translation]:
            assert form.text, source
            assert marks(form.text) == marks(source), source


def test_the_help_has_the_same_parts_in_both_languages():
    english, german = (
        re.findall(r'<\w+(?: id="\w+")?', (FOLDER / "help" / f"{code}.html").read_text("utf-8"))
        for code in ("en", "de")
    )
    assert english == german


def test_the_german_says_du():
    texts = [(FOLDER / name).read_text("utf-8") for name in ("spider_qt_de.ts", "help/de.html")]
    assert not re.findall(r"\w+ (?:Sie|Ihnen|Ihr\w*)\b", "".join(texts))


def german_messages():
    for message in ElementTree.parse(FOLDER / "spider_qt_de.ts").iter("message"):
        translation = message.find("translation")
        for form in translation.findall("numerusform") or [translation]:
            yield re.sub(r"&|\{\w+\}", "", message.findtext("source")), form.text.replace("&", "")


@pytest.mark.parametrize(
    ("english", "german"),
    [
        (r"suits?", "Farbe"),
        (r"(a|each|eight) runs?|run\(s\)|^runs?", "familie|vollenden"),
        (r"columns?", "Spalte"),
        (r"foundations?", "Basisstapel"),
        (r"stock piles?", "Talonstapel"),
        (r"groups?", "Gruppe"),
        (r"game bar", "Spielleiste"),
        (r"chance to win", "Gewinnchance"),
        (r"coach", "Trainer"),
        (r"review", "Analys"),
        (r"challenge code", "Duell-Code"),
        (r"themes?", "Kartendesign"),
    ],
)
def test_each_thing_has_one_german_name(english, german):
    texts = [
        text
        for source, text in german_messages()
        if re.search(rf"\b({english})(?!\w)", source, re.IGNORECASE)
    ]
    assert texts
    assert [text for text in texts if not re.search(german, text, re.IGNORECASE)] == []


def test_the_wrong_german_words_and_marks_stay_out():
    pages = [path.read_text("utf-8") for path in (FOLDER / "help/de.html", ROOT / "README.de.md")]
    text = "\n".join([*(text for _, text in german_messages()), *pages])
    text = re.sub(r"<[^>]*>|`[^`]*`", "", text)
    words = r"(?<!der )\bReihen?\b|Talons\b|Siegchance|Partie|Protokoll|Zugfolge|Spider Solitär"
    assert re.findall(rf"{words}|[\"”']|\w(?:…|\.\.\.)|\w - ", text) == []
    assert text.count("Ablagestapel") == 1  # the rules page, for those who know it by that name


def test_no_second_player_can_take_the_first_ones_name_in_any_language():
    for catalogue in (ROOT / "translations").glob("*.ts"):
        for message in ElementTree.parse(catalogue).iter("message"):
            if message.findtext("source") == "Player 1":
                assert name_problem(message.findtext("translation"), [Player()])
