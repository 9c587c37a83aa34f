import pytest

from spider_qt.theming.catalogue import find_theme
from tests.theming.samples import cardset, write

GPL = (
    "This card set is free software; you can redistribute it and/or\nmodify it under the terms "
    "of the GNU General Public\nLicense as published by the Free Software Foundation.\n"
)
SHARE_ALIKE = "The cards are licensed under Creative Commons Attribution-ShareAlike 3.0.\n"
ADAPTED = (
    "Sea cardset - original images based on https://example.org/cards/ and modified by Ann Ink.  "
    "The logo on the ace is used under the GNU General Public License version 3.  The remaining "
    "adapted work is released under a CC-BY-SA license.\n\nThe backs were licensed under CC0."
)


@pytest.fixture
def read(tmp_path):
    return lambda contents: find_theme(write(tmp_path / "a", contents).name, tmp_path)


@pytest.mark.parametrize(
    ("sizes", "strip"),
    [
        ("26 36 8\n13 13 7 7", 0.36),
        ("73 97 8\n12 18 7 7", 0.19),
        ("73 97 8\n12 97 7 7", 0.5),
        ("73 97 8\n0 0 7 7", 0.28),
        ("73 0 8\n12 18", 0.28),
        ("wide\nfar", 0.28),
    ],
)
def test_the_vertical_offset_is_the_least_that_shows(read, sizes, strip):
    theme = read(cardset(sizes=sizes))
    assert theme.strip == pytest.approx(strip, abs=0.005)
    assert theme.spread > 1 / 3


def test_every_back_that_is_there_can_be_chosen(read):
    contents = cardset()
    lines = contents["config.txt"].splitlines()[:4]
    contents["config.txt"] = "\n".join([*lines, "BACK02.png", "back01.png; gone.png;back02.png;"])
    backs = {name: back.file.name for name, back in read(contents).backs.items()}
    assert backs == {"a": "back02.png", "a/back01": "back01.png"}


def test_files_in_capitals(read):
    contents = {name.upper(): content for name, content in cardset().items()}
    assert read(contents | {"Copyright.TXT": "© Ann Ink"}).author == "Ann Ink"


@pytest.mark.parametrize(
    ("notice", "author"),
    [
        ("Copyright 2001 by Ann Ink", "Ann Ink"),
        ("Copyright (C) 1999, 2001-03 A. Ink <a@example.org>", "A. Ink"),
        ("copyright (c) Ann Ink 2002\nCopyright (C) 2007 Bo Pen.", "Ann Ink, Bo Pen"),
        ("Copyright © 2004 Jörg Öl (http://example.org)", "Jörg Öl"),
        ("(C) 2020 Ink Inc. All rights reserved.", "Ink Inc."),
        ("This PySol cardset was created by A. Ink.", "A. Ink"),
        ("Copyright 2001 by Ann Ink\n\nThe logo:\nCopyright (C) 1998 Bo Pen", "Ann Ink"),
        ("Copyright (C) 1989, 1991 Free Software Foundation, Inc.", ""),
        ("Copyright (C) 2001\nsome other line", ""),
        ("Cardset by Example Studio.  Used under a CC0 license.", "Example Studio"),
        ("Cardset by Ann Ink and Bo Pen, released under CC0.", "Ann Ink and Bo Pen"),
        ("Image set by Ink.\n\nAssembled for PySol by Bo Pen (Pen) 2008.", "Ink, Bo Pen"),
        (ADAPTED, "Ann Ink"),
        ("The backs of this cardset were drawn by Bo Pen.", ""),
        ("These cards were created by flipping others.", ""),
        ("Cardset based on the deck used by The Oracle.", ""),
        pytest.param("Copyright 2001 Ann Ink <" + "a" * 200_000, "Ann Ink", id="a long word"),
        ("Copyright has expired on these pictures.", ""),
        ("Copyright 2001 by Ann Ink and\nBo Pen", ""),
    ],
)
def test_the_author_is_right_or_absent(read, notice, author):
    theme = read(cardset() | {"COPYRIGHT": notice})
    assert (theme.author, theme.credits) == (author, notice)


@pytest.mark.parametrize(
    ("notice", "licence"),
    [
        (GPL, "GPL"),
        (GPL.replace("GNU", "GNU Lesser"), "LGPL"),
        (SHARE_ALIKE, "CC-BY-SA"),
        ("This cardset is released under CC BY-NC 4.0", "CC-BY-NC"),
        ("These cards are in the public domain.", "Public domain"),
        (SHARE_ALIKE + "\nThe logo is under the GNU General Public License.", "CC-BY-SA"),
        (SHARE_ALIKE + GPL, ""),
        (SHARE_ALIKE + "The kings are under the GPL.", ""),
        ("Cardset by Example Studio.  Used under a CC0 license.", "CC0"),
        ("Cardset by Ann Ink, released under Creative Commons CC0 (public domain).", "CC0"),
        ("Based on photos, used under a CC0\nlicense.\n\n" + GPL, "GPL"),
        ("Based on photos, used under a CC0 license.", ""),
        (ADAPTED, "CC-BY-SA"),
        ("The logo on these cards is under the GPL.", ""),
        ("This cardset is not under the GPL.", ""),
        ("Made with a program that is under the GPL.", ""),
        ("Do as you like.", ""),
    ],
)
def test_so_is_the_licence(read, notice, licence):
    assert read(cardset() | {"COPYRIGHT": notice}).licence == licence
