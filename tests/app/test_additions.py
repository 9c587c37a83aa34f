"""The recipes in docs/architecture.md for a rule set and a language, followed to the letter."""

import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtWidgets import QTextBrowser

from spider_qt.engine.rules import JOKER, RULE_SETS, Rules
from spider_qt.engine.scoring import ScoreReason
from spider_qt.solver import hint
from spider_qt.texts import languages
from spider_qt.values.statistics import Totals
from spider_qt.view.text.help_pages import help_pages
from tests.samples import ROOT, won_record


@pytest.fixture
def sprint(monkeypatch):
    rules = Rules("sprint", False, True, 2, (60, 120, 180), JOKER.scoring)
    monkeypatch.setitem(RULE_SETS, "sprint", rules)


def test_a_third_rule_set_is_played_described_scored_and_counted(sit_down, sprint):
    record = won_record("classic")
    player = sit_down(deal=1)
    text = "".join(page.title + page.html for page in help_pages())
    assert "“Sprint”<ul><li>These rules have no joker." in text
    assert "from 1:00, 2:00 or 3:00" in text
    assert "Undo reaches back 2 steps at most." in text
    assert text.count("no card was ever on the joker") == 1

    player.command("new-game")
    player.push("rules-sprint")
    summary = "No joker, five stock piles to choose from, a bonus clock, paid undo."
    assert summary in player.read("new-game-dialog")
    player.push("further")
    player.see("deal-number").setText(str(record.deal))
    player.push("deal")
    assert "Sprint · 1 suit" in player.window.windowTitle()
    assert (player.item("joker").isVisible(), player.item("clock").value) == (False, "1:00")
    assert hint(player.game).move in player.game.legal_moves()
    player.play(*record.moves[:5])
    player.replay(record.moves[5:])
    assert "Without the joker" not in player.read("score-sheet")
    points = {line.reason: line.points for line in player.game.score_sheet}
    assert player.game.score - points[ScoreReason.TIME] == 2930
    totals = Totals.of(player.results())
    assert (totals.played, totals.won, totals.wins_without_joker) == (1, 1, 0)
    player.command("statistics")
    player.see("rules").setCurrentText("Sprint")
    assert (player.see("rules").value, player.see("won").text()) == ("sprint", "1")
    player.push("close")
    player.push("next-game")
    assert sit_down().game.rules.name == "sprint"


def test_a_language_is_added_by_adding_files(sit_down, tmp_path, monkeypatch, request):
    folder = shutil.copytree(ROOT / "translations", tmp_path / "translations")
    script = [sys.executable, ROOT / "tools" / "translate.py", folder]
    subprocess.run([*script, "--add", "pt_BR"], check=True)
    catalogue = ElementTree.parse(folder / "spider_qt_pt_BR.ts")
    for message in catalogue.findall(".//message[source='Score']/translation"):
        message.text, message.attrib = "Pontos", {}
    catalogue.write(folder / "spider_qt_pt_BR.ts", encoding="utf-8")
    subprocess.run(script, check=True)
    (folder / "help" / "pt_BR.html").write_text("<h1>Regras</h1><p>Olá</p>", encoding="utf-8")
    monkeypatch.setattr(languages, "FOLDER", folder)
    languages.languages.cache_clear()
    request.addfinalizer(languages.languages.cache_clear)

    player = sit_down(deal=1)
    assert player.window.menus["language-pt_BR"].text() == "&Português (Brasil)"
    player.command("language-pt_BR")
    player = sit_down()
    assert player.item("score").caption == "Pontos"
    player.command("help")
    assert player.window.findChild(QTextBrowser).toPlainText() == "Olá"
