"""What runs, for how long, and what is logged of it."""

import logging

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer

from spider_qt.controller.habits import HabitsController
from spider_qt.controller.imports import ImportController
from spider_qt.controller.notices import Notices
from spider_qt.controller.players import PlayersController
from spider_qt.controller.safe_start import SafeStart
from spider_qt.controller.statistics import StatisticsController
from spider_qt.controller.table import loading
from spider_qt.controller.table.activity import Activity
from spider_qt.controller.themes import ThemeController
from spider_qt.values.reviews import Fault, Lesson, LessonKind, Review
from spider_qt.values.table.state import Mode, Series
from tests.controller.desk import Desk
from tests.samples import won_record

WON = won_record()
LESSON = Lesson(0, 1, WON.moves[:1], Fault(LessonKind.DETOUR), plan=WON.moves[:1])


def parts(*holders):
    """Those, and the Qt objects that they hold."""
    held = (value for holder in holders for value in vars(holder).values())
    return {part for part in (*holders, *held) if isinstance(part, QObject)}


def retry_from_a_review(desk):
    desk.table.watch(WON, review=True)
    desk.solver.answer("reviews", Review((), lessons=(LESSON,)))
    desk.run("lesson", 0)
    desk.run("try-again")


def test_nothing_outlives_its_owner_and_no_timer_spins(start, tmp_path):
    desk = start(deal=1)
    owner, store, settings = desk.owner, desk.store, desk.settings
    notices = Notices(owner)
    everything = parts(
        *parts(*parts(*parts(desk))),
        HabitsController(store, desk.solver, owner),
        ImportController(store, settings, owner),
        PlayersController(store, owner),
        SafeStart(tmp_path, store, settings, notices),
        StatisticsController(desk.table, store, settings, tmp_path),
        ThemeController(tmp_path, owner, print),
        notices,
    )
    assert everything == {owner, *owner.findChildren(QObject)}
    repeating = [timer for timer in timers(desk) if not timer.isSingleShot()]
    assert all(timer.interval() or timer is desk.playing._pace for timer in repeating)
    delays = desk.coach._look, desk.dealer._timer, settings._timer
    assert all(timer.interval() for timer in delays)


def timers(desk):
    """All but the one that waits for the next day."""
    return [t for t in desk.owner.findChildren(QTimer) if t.parent() is not desk.current.today]


@pytest.mark.parametrize("mode", [Mode.REPLAY, Mode.RETRY, Mode.LOADING, None])
def test_what_borrows_the_table_is_stopped_and_deleted_when_it_leaves(start, monkeypatch, mode):
    desk = start(deal=1)
    if mode is Mode.LOADING:
        monkeypatch.setattr(loading, "STEPS_AT_ONCE", 10)
    if mode is None:
        retry_from_a_review(desk)
    elif mode is Mode.RETRY:
        desk.table.retry(WON, LESSON, Series())
    else:
        desk.table.watch(WON)
    assert desk.state.mode is (mode or Mode.RETRY)
    assert parts(*desk.table._activities) <= set(desk.owner.findChildren(QObject))
    assert all(timer.interval() for timer in timers(desk) if timer.isActive())
    desk.table.show_own_game()
    desk.close()
    assert ([timer for timer in timers(desk) if timer.isActive()], desk.solver.jobs) == ([], [])
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert desk.owner.findChildren(Activity) == [desk.playing]


def test_closing_calls_off_a_review_and_a_search(qapp):
    for begin in (retry_from_a_review, lambda desk: desk.agree("can-i-win")):
        desk = Desk(deal=1)
        begin(desk)
        desk.close()
        assert (desk.solver.jobs, any(timer.isActive() for timer in timers(desk))) == ([], False)


def test_the_last_steps_are_logged(start, caplog):
    with caplog.at_level(logging.DEBUG, "spider_qt.controller"):
        desk = start(deal=1)
        desk.play("3-2")
        desk.run("paste-challenge", "B" * 100)
    game = desk.current.game
    assert caplog.messages[1:] == [
        f"begun: {game.rules}, {game.deal}, after 0 steps",
        "mode: PLAYING",
        "3-2",
        "AcceptChallenge(text='" + "B" * 58,
    ]
