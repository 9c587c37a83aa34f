"""The coach at the table: hints, verdicts, offers, and the end of a game."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from spider_qt.values.advice import Verdict
from spider_qt.values.coaching import Autoplay, Prospects
from spider_qt.values.games import Aid, Snapshot
from spider_qt.values.statistics import Victory
from spider_qt.view.text import explanations, words

from .parts import Parts
from .playing import Playing
from .watching import Watching

_SEARCH_NOTE_MS = 15_000  # longer than any search


class Coaching(QObject):
    def __init__(self, parts: Parts, playing: Playing, watching: Watching) -> None:
        super().__init__(parts)
        self._parts, self._playing, self._watching = parts, playing, watching
        self._victory: Victory | None = None
        coach, view = parts.coach, parts.view

        parts.on("hint", coach.hint)
        parts.on("finish", coach.finish)
        parts.on("can-i-win", self._can_i_win)
        parts.on("show-me-how", self._show_me_how)
        view.pointer.hint_requested.connect(coach.hint)
        view.hand.picked_up.connect(coach.stop_showing)  # reaching for a card takes over
        parts.overlays.accepted.connect(self._accept)

        coach.hinted.connect(view.feedback.show_hint)
        coach.looked.connect(self._looked)
        coach.searching.connect(self._searching)
        coach.judged.connect(self._judged)
        coach.autoplay_changed.connect(parts.overlays.show_autoplay)
        parts.play.changed.connect(self._moved)
        parts.play.won.connect(parts.statistics.rank)
        parts.statistics.ranked.connect(self._won)
        watching.returned.connect(self._returned)
        parts.settings.changed.connect(lambda settings: coach.keep_light(settings.win_light))
        coach.keep_light(parts.settings.current.win_light)

    def _moved(self, _snapshot: Snapshot) -> None:
        parts, self._victory = self._parts, None
        parts.view.table.bar.show_verdict(None)
        parts.window.commands.enable(False, "finish")
        if parts.coach.autoplay is Autoplay.OFF:
            parts.overlays.clear()

    def _looked(self, prospects: Prospects) -> None:
        self._parts.window.commands.enable(prospects.can_finish, "finish")
        self._parts.overlays.show_prospects(prospects)

    def _won(self, victory: Victory) -> None:
        self._victory = victory
        self._parts.overlays.show_victory(victory)

    def _returned(self) -> None:
        if self._victory:
            self._won(self._victory)
        self._parts.coach.stop()

    def _can_i_win(self) -> None:
        from spider_qt.view.dialogs.questions import ask_to_peek

        if self._parts.play.info.aid >= Aid.ASKED:
            self._parts.coach.can_i_win()
        else:
            ask_to_peek(self._parts.window, self._parts.coach.can_i_win)

    def _show_me_how(self) -> None:
        from spider_qt.view.dialogs.questions import ask_to_be_shown

        if self._parts.play.info.aid >= Aid.PLAYED:
            self._parts.coach.show_me_how()
        else:
            ask_to_be_shown(self._parts.window, self._parts.coach.show_me_how)

    def _searching(self, asked: bool) -> None:
        if asked:
            feedback = self._parts.view.feedback
            feedback.say(words.verdict(None), about_this_position=True, lasting=_SEARCH_NOTE_MS)

    def _judged(self, verdict: Verdict, asked: bool) -> None:
        self._parts.view.table.bar.show_verdict(verdict)
        if asked:
            self._parts.view.feedback.say(explanations.verdict(verdict), about_this_position=True)

    def _accept(self, offer: str) -> None:
        parts = self._parts
        actions: dict[str, Callable[[], object]] = {
            "undo": parts.play.undo,
            "restart": self._playing.restart,
            "review": self._review,
            "next-game": lambda: self._playing.leave_game(parts.window, self._playing.deal_next),
            "finish": parts.coach.finish,
            "toggle-showing": parts.coach.toggle_showing,
            "stop-showing": parts.coach.stop,
        }
        actions[offer]()

    def _review(self) -> None:
        record = self._parts.play.game.record()
        if self._parts.play.in_progress:  # a review shows hidden cards, so it ends the game
            self._playing.deal_next()
        self._watching.watch(record, review=True)
