import re
from pathlib import Path

import pytest

from spider_qt.texts.theme_problems import with_advice
from spider_qt.theming import limits
from spider_qt.theming.catalogue import find_theme
from spider_qt.values.themes import BACK, FACES, Cause, Felt
from tests.theming.samples import FULL, HEIR, new_back, problem_of, svg, whole_deck, write

MANUAL = Path(__file__).parents[2] / "docs" / "themes.md"


@pytest.fixture
def read(tmp_path):
    def read(contents, name="mine"):
        write(tmp_path / name, contents)
        return find_theme(name, tmp_path)

    return read


@pytest.mark.parametrize("theme_id", ["traditional", "large-print", "four-colours", "night"])
def test_built_in_themes_are_whole(theme_id, tmp_path):
    theme = find_theme(theme_id, tmp_path)
    assert set(theme.cards) == {*FACES, BACK}
    assert theme.name("de") != theme.name("en") == theme.name("fr")
    assert theme.picture("QH", "de") != theme.picture("QH", "")
    assert len({theme, find_theme(theme_id, tmp_path)}) == 1


def test_a_theme_keeps_what_it_does_not_change(read, tmp_path):
    theme, parent = read(new_back()), find_theme("traditional", tmp_path)
    assert theme.cards == parent.cards | {BACK: theme.cards[BACK]} != parent.cards
    assert (theme.felt, theme.strip, theme.parent) == (parent.felt, parent.strip, parent)
    assert (theme.name("de"), theme.author, theme.licence) == ("mine", "", "")


def test_a_new_face_hides_the_german_one_beneath(read):
    theme = read({"theme.toml": HEIR + 'cards.faces = "."', "qh.svg": svg(), "10S.svg": svg()})
    assert theme.picture("QH", "de").file.name == "qh.svg"
    assert theme.picture("TS", "de").file.name == "10S.svg"
    assert theme.picture("QS", "de").file.parent.name == "faces-de"


def test_a_new_colour_brings_its_own_rim(read):
    theme = read({"theme.toml": HEIR + 'license = "CC0"\n[table]\ncolor = "#80402A"'})
    assert (theme.felt.rim, theme.licence) == (Felt.plain("#80402a").rim, "CC0")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_manifests_from_notepad(read, encoding, line_end):
    text = (HEIR + 'name = "Grün"\n').replace("\n", line_end)
    assert read({"theme.toml": text.encode(encoding)}).name("de") == "Grün"


@pytest.mark.parametrize(
    ("manifest", "cause", "detail"),
    [
        ("", Cause.MISSING_KEY, "format"),
        ("format = 2\nsparkle = true", Cause.NEWER_FORMAT, "2"),
        ("format = true", Cause.BAD_VALUE, "format"),
        ("format = 1", Cause.MISSING_KEY, "cards.faces"),
        (HEIR + "name = Mine\n", Cause.BAD_TOML, "3"),
        (HEIR + "a = " + "[" * 5000, Cause.BAD_TOML, "3"),
        (HEIR + 'table.colour = "green"', Cause.BAD_VALUE, "table.colour"),
        (HEIR + "cards.strip = nan", Cause.BAD_VALUE, "cards.strip"),
        (HEIR + 'cards.bak = "back.svg"', Cause.UNKNOWN_KEY, "cards.bak"),
        (HEIR + 'cards.back = "gone.svg"', Cause.MISSING_FILE, ""),
        (HEIR + 'cards.back = "../other.svg"', Cause.OUTSIDE, "../other.svg"),
        (HEIR + 'cards.back = "a\\u0000"', Cause.OUTSIDE, "a\0"),
        (HEIR + f'cards.back = "{"a" * 300}"', Cause.UNREADABLE, ""),
        ('format = 1\nextends = "nothing"', Cause.UNKNOWN_PARENT, "nothing"),
        ('format = 1\nextends = "mine"', Cause.TOO_DEEP, "4"),
        (HEIR + "#" * limits.MANIFEST_BYTES, Cause.TOO_LARGE, "64 KiB"),
    ],
    ids=lambda value: str(value)[-24:].replace("\0", ""),
)
def test_a_bad_manifest_is_explained(read, manifest, cause, detail):
    problem = problem_of(read, {"theme.toml": manifest})
    assert (problem.cause, problem.detail) == (cause, detail)
    assert "mine" in problem.file.parts


@pytest.mark.parametrize(
    ("manifest", "advice"),
    [
        (FULL + 'author = "Me"', "move author above"),
        (HEIR + "name = „Mine“", "straight quotes"),
        ('format = "1"', "1 without quotes"),
    ],
    ids=range(3),
)
def test_a_common_slip_gets_advice(read, manifest, advice):
    assert advice in with_advice(problem_of(read, {"theme.toml": manifest}))


def test_a_manifest_copied_from_a_web_page(read):
    assert read({"theme.toml": HEIR.replace(" ", "\N{NO-BREAK SPACE}")}).parent.id == "traditional"


def test_a_missing_card_is_named(read):
    contents = whole_deck()
    del contents["faces/7D.svg"]
    problem = problem_of(read, contents)
    assert (problem.file.name, with_advice(problem)) == ("faces", "There is no picture for 7D.")


def test_inheritance_has_a_limit(read):
    parent = "traditional"
    for level in range(limits.ANCESTORS):
        parent = read({"theme.toml": f'format = 1\nextends = "{parent}"'}, f"level{level}").id
    last = {"theme.toml": f'format = 1\nextends = "{parent}"'}
    assert problem_of(read, last).cause is Cause.TOO_DEEP


def test_editing_a_parent_changes_its_heir(read):
    read(new_back(), "parent")
    heir = {"theme.toml": 'format = 1\nextends = "parent"'}
    before = read(heir)
    read(new_back(svg() + "\n"), "parent")
    assert read({}) != before


def test_the_manuals_manifests_are_sound(read):
    blocks = re.findall(r"```toml\n(format.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert blocks
    for block in blocks:
        read(whole_deck() | {"theme.toml": block})


def test_a_language_is_added_by_adding_files(read):
    faces = {"faces-pt_BR/QH.svg": svg(), "faces-fr/KS.svg": svg(), "faces-de/JC.svg": svg()}
    theme = read({"theme.toml": HEIR + 'name.en = "Sea"\nname.pt-BR = "Mar"'} | faces)

    def folder(card, language):
        return theme.picture(card, language).file.parent.name

    assert [folder("QH", code) for code in ("pt_BR", "pt-br", "pt", "fr", "")] == [
        *("faces-pt_BR", "faces-pt_BR", "faces", "faces", "faces")
    ]
    assert folder("KS", "fr_CA") == "faces-fr"
    assert theme.picture("JC", "de_CH").home == theme.path != theme.picture("JS", "de_CH").home
    assert (theme.name("pt_BR"), theme.name("pt_PT")) == ("Mar", "Sea")


def test_german_faces_may_be_in_a_folder_of_any_name(read):
    theme = read({"theme.toml": HEIR + 'cards.german_faces = "bube"', "bube/JS.svg": svg()})
    assert theme.picture("JS", "de").file.parent.name == "bube"


def test_a_theme_offers_other_backs(read):
    backs = {"more/Sky Blue.svg": svg(), "more/notes.txt": ""}
    theme = read({"theme.toml": HEIR + 'cards.other_backs = "more"'} | backs, "sea")
    assert list(theme.backs) == ["sea", "sea/sky-blue"]
