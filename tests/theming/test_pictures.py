import base64
import gzip

import pytest

from spider_qt.theming import limits
from spider_qt.theming.pictures import read_picture
from spider_qt.values.themes import Cause, PictureRef
from tests.theming.samples import problem_of, save_raster, svg, write


@pytest.fixture
def read(tmp_path):
    save_raster(tmp_path / "private.png")
    folder = tmp_path / "theme"
    save_raster(folder / "my art.png")
    (folder / "link.png").symlink_to(tmp_path / "private.png")
    return lambda content: read_picture(
        PictureRef(write(folder, {"a.svg": content}) / "a.svg", folder)
    )


@pytest.mark.parametrize(
    "element",
    [
        '<image xlink:href="../private.png"/>',
        '<image href="&#46;&#46;/private.png"/>',
        '<image href="%2e%2e/private.png"/>',
        '<image href="#/../../private.png"/>',
        '<image href="{outside}/private.png"/>',
        '<image href="file://{outside}/private.png"/>',
        '<image href="link.png"/>',
        '<s:image xmlns:s="http://www.w3.org/2000/svg" href="../private.png"/>',
        '<filter><feImage href="../private.png"/></filter>',
        '<use href="../other.svg#card"/>',
    ],
)
def test_an_svg_cannot_reach_out_of_its_folder(read, tmp_path, element):
    assert problem_of(read, svg(element.format(outside=tmp_path))).cause is Cause.OUTSIDE


@pytest.mark.parametrize(
    ("prologue", "cause"),
    [
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "../private.png">]>', Cause.ENTITY),
        ('<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>', Cause.ENTITY),
        ('<!DOCTYPE svg [<!ENTITY a "&#60;image/>">]>', Cause.ENTITY),
        ('<!DOCTYPE svg [<!ATTLIST image href CDATA "../private.png">]>', Cause.ENTITY),
        ('<?xml-stylesheet type="text/css" href="../private.css"?>', Cause.BAD_SVG),
        ('<?xml version="1.0" encoding="runes"?>', Cause.BAD_SVG),
    ],
)
def test_nor_can_its_prologue(read, prologue, cause):
    assert problem_of(read, svg(prologue=prologue)).cause is cause


def test_an_svg_cannot_hide_another(read):
    inner = base64.b64encode(svg('<image href="../private.png"/>').encode()).decode()
    hidden = svg(f'<image href="data:image/png;base64,{inner}"/>')
    assert problem_of(read, hidden).cause is Cause.BAD_PICTURE


def test_entities_expand_only_so_far(read):
    content = svg("&a;" * 10_000, f'<!DOCTYPE svg [<!ENTITY a "{"x" * 10_000}">]>')
    assert problem_of(read, content).cause is Cause.TOO_LARGE


def test_illustrators_entities_pass(read):
    content = svg('<g style="&st;"/>', '<!DOCTYPE svg [<!ENTITY st "fill:red">]>')
    assert read(content).data == content.encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_linked_picture_is_embedded(read, encoding):
    vector = read(svg("<title>ä</title><image id='a>b' href='my%20art.png'/>").encode(encoding))
    assert b"<image id='a>b' href=\"data:image/png;base64,iVBOR" in vector.data
    assert len(vector.rasters) == 1


def test_broken_svg_gives_the_line(read):
    problem = problem_of(read, svg("\n\n<g>"))
    assert (problem.file.name, problem.cause, problem.detail) == ("a.svg", Cause.BAD_SVG, "3")


@pytest.mark.parametrize("content", [b"", b"hello", b"\x1f\x8bnot gzip"])
def test_what_is_no_picture(read, content):
    assert problem_of(read, content).cause is Cause.BAD_PICTURE


def test_svgz_unpacks_only_so_far(read):
    bomb = gzip.compress(b" " * (limits.PICTURE_BYTES + 1), 1)
    assert problem_of(read, bomb).cause is Cause.TOO_LARGE


def repeating(levels, times):
    groups = (f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * times + "</g>" for n in range(levels))
    return svg(f'<defs><rect id="a0"/>{"".join(groups)}</defs><use xlink:href="#a{levels}"/>')


@pytest.mark.parametrize(
    "text",
    [
        repeating(9, 10),
        repeating(30, 2),
        repeating(2000, 1),
        svg('<g id="a"><use href="#a"/><use href="#a"/></g>'),
        svg(f'<path id="a" d="M0 0{" L1 1" * 20_000}"/>' + '<use href="#a"/>' * 1000),
    ],
    ids=["wide", "doubling", "deep", "circle", "long path"],
)
def test_uses_that_multiply_are_refused(read, text):
    assert problem_of(read, text).cause is Cause.TOO_MANY_SHAPES


def test_modest_uses_are_not(read):
    assert read(repeating(3, 10)).data == repeating(3, 10).encode()
