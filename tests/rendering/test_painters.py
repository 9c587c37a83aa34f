import os
import threading
import time
from contextlib import closing
from functools import partial

import pytest
import shiboken6
from PySide6.QtCore import QObject, QSize

from spider_qt.rendering import card_renderer
from spider_qt.rendering.cache import Cache
from spider_qt.rendering.deck import DeckPainter, DeckRequest
from spider_qt.rendering.felt import first_felt, paint_felt
from spider_qt.rendering.render_process import draw
from spider_qt.theming import limits
from spider_qt.theming.catalogue import find_theme
from spider_qt.values.themes import BACK, Cause, Felt, PictureRef, faces_of
from spider_qt.workers import jobs
from spider_qt.workers.process import WorkerProcess
from tests.player import wait_until
from tests.theming.samples import (
    new_back,
    problem_of,
    pysol_cardset,
    save_raster,
    svg,
    whole_deck,
    write,
)

PATIENCE = 30_000


@pytest.fixture
def painter(qapp, tmp_path):
    with closing(DeckPainter(tmp_path / "cache")) as painter:
        yield painter


@pytest.fixture
def wanted(tmp_path):
    return DeckRequest(find_theme("traditional", tmp_path), "", "S", 80, 40)


def now(painter, wanted):
    decks = []
    painter.ready.connect(lambda _request, deck: decks.append(deck))
    painter.request_now(wanted)
    return decks[0]


def test_only_the_newest_request_is_answered(qtbot, painter, wanted):
    newest = wanted._replace(suits="HS", width=90)
    with qtbot.waitSignal(painter.ready, timeout=PATIENCE) as ready:
        painter.request(wanted)
        painter.request(newest)
    _request, answer = ready.args
    assert (answer.request, answer.large.width, answer.small.width) == (newest, 90, 40)
    assert set(answer.small.images) == {*faces_of("HS"), BACK}


def test_a_bad_theme_fails_with_its_problem(qtbot, painter, wanted, tmp_path):
    write(tmp_path / "mine", new_back(svg("")))
    theme = find_theme("mine", tmp_path)
    with qtbot.waitSignal(painter.failed, timeout=PATIENCE) as failed:
        painter.request(wanted._replace(theme=theme))
    assert (failed.args[0].theme, failed.args[1].cause) == (theme, Cause.BLANK)


def test_german_courts_are_cached_apart(painter, wanted):
    english, german = (
        now(painter, wanted._replace(language=code)).large.images for code in ("", "de")
    )
    assert english["QS"] != german["QS"]
    assert english["7S"] == german["7S"]


def test_the_cache_keeps_proportions_and_notices_edits(painter, wanted, tmp_path):
    folder = write(tmp_path / "mine", whole_deck())
    wanted = wanted._replace(theme=find_theme("mine", tmp_path))
    before = now(painter, wanted)
    assert DeckPainter(tmp_path / "cache").aspect(wanted.theme) == before.aspect == 1.5
    write(folder, {"back.svg": svg().replace("white", "teal")})
    after = now(painter, wanted._replace(theme=find_theme("mine", tmp_path)))
    assert after.large.images[BACK] != before.large.images[BACK]


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data[:-1] + b"!"])
def test_a_damaged_cache_is_mended(painter, wanted, tmp_path, monkeypatch, damage):
    images = now(painter, wanted).large.images
    for file in (tmp_path / "cache" / "cards").iterdir():
        file.write_bytes(damage(file.read_bytes()))
    assert now(painter, wanted).large.images == images
    monkeypatch.delattr(card_renderer, "draw_cards")
    assert now(painter, wanted).large.images == images


def test_cards_are_drawn_where_nothing_can_be_cached(painter, wanted, tmp_path):
    (tmp_path / "cache").write_text("in the way")
    assert now(painter, wanted).large.width == 80


def test_the_cache_drops_what_was_used_longest_ago(tmp_path):
    cache = Cache(tmp_path, limit=250)
    for age, entry in enumerate("ab"):
        cache.put(entry, bytes(100))
        os.utime(tmp_path / entry, (age, age))
    cache.get("a")
    cache.put("c", bytes(100))
    assert [entry for entry in "abc" if cache.get(entry)] == ["a", "c"]


def test_nothing_is_left_running_at_rest(qtbot, painter, wanted, monkeypatch):
    monkeypatch.setattr(jobs, "IDLE_SECONDS", 0)
    before = set(threading.enumerate())
    for width in (80, 81):
        with qtbot.waitSignal(painter.ready, timeout=PATIENCE):
            painter.request(wanted._replace(width=width))
        wait_until(lambda: set(threading.enumerate()) <= before)


def test_a_painter_stops_with_its_parent(qapp, wanted, tmp_path):
    parent, before = QObject(), set(threading.enumerate())
    DeckPainter(tmp_path, parent).request(wanted)
    shiboken6.delete(parent)
    assert not [thread for thread in set(threading.enumerate()) - before if thread.is_alive()]


def test_drawing_outlives_a_hang_and_a_crash(tmp_path, monkeypatch):
    with closing(WorkerProcess()) as process:
        monkeypatch.setattr(limits, "DRAWING_SECONDS", 0.1)
        assert problem_of(draw, process, tmp_path, partial(time.sleep, 99)).cause is Cause.TOO_SLOW
        monkeypatch.undo()
        assert problem_of(draw, process, tmp_path, partial(os._exit, 1)).cause is Cause.CRASHED
        assert draw(process, tmp_path, os.getpid) != os.getpid()


def test_felt_has_a_vignette_and_a_grain(qapp):
    image = paint_felt(Felt.plain("#2060a0"), QSize(400, 300))
    assert image.pixelColor(200, 120).blue() > image.pixelColor(0, 299).blue() + 30
    assert len({image.pixel(x, 120) for x in range(190, 210)}) > 3


def test_large_felt_is_painted_in_another_process(qapp, monkeypatch):
    size = QSize(2000, 1300)
    expected = paint_felt(Felt(), size)
    monkeypatch.setattr("spider_qt.rendering.felt_texture._lit_surface", None)
    with closing(WorkerProcess()) as process:
        assert paint_felt(Felt(), size, process) == expected


def test_the_first_felt_is_kept_for_each_colour_and_size(qapp, tmp_path, monkeypatch):
    kinds = [
        (felt, QSize(*size))
        for felt in (Felt(), Felt.plain("#2060a0"))
        for size in ((30, 20), (20, 30))
    ]
    expected = [paint_felt(*kind) for kind in kinds]
    for _start in range(2):
        assert [first_felt(*kind, tmp_path) for kind in kinds] == expected
        monkeypatch.setattr("spider_qt.rendering.felt_texture._lit_surface", None)


def test_each_back_is_cached_apart(painter, wanted, tmp_path):
    pysol_cardset(tmp_path / "plain")
    plain = find_theme("plain", tmp_path)
    decks = (
        now(painter, wanted._replace(theme=wanted.theme.with_back(plain, back)))
        for back in plain.backs
    )
    assert [deck.large.images[BACK].pixelColor(60, 80).name() for deck in decks] == [
        "#ff0000",
        "#0000ff",
    ]


def test_a_picture_covers_the_table_unless_it_is_broken(qtbot, tmp_path):
    save_raster(tmp_path / "table.png", "blue")
    felt, size = Felt(picture=PictureRef(tmp_path / "table.png", tmp_path)), QSize(300, 100)
    assert first_felt(felt, size, tmp_path).pixelColor(299, 99).name() == "#0000ff"
    (tmp_path / "table.png").unlink()
    assert first_felt(felt, size, tmp_path) == paint_felt(Felt(), size)
