"""The table and the game in progress: moves, pauses, new games and records."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from spider_qt.engine import Deal, Game, Record, RecordError
from spider_qt.solver.deals.numbers import daily_deal
from spider_qt.values.games import Pause, Snapshot
from spider_qt.values.launch import Launch
from spider_qt.values.notices import Event, Notice
from spider_qt.view.text import messages, record_errors, titles

from .parts import Parts

_PLAYING = ("pause", "undo", "hint", "can-i-win", "show-me-how")


class Playing(QObject):
    returned_to_table = Signal()  # a window that led to a game can close

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._parts = parts
        play, view, window = parts.play, parts.view, parts.window

        view.hand.move_requested.connect(play.play)
        view.hand.picked_up.connect(lambda: parts.sounds.play("pick-up"))
        view.pointer.undo_requested.connect(play.undo)
        view.resume_requested.connect(lambda: play.hold(Pause.PLAYER, False))
        view.letter_typed.connect(window.commands.trigger_letter)
        view.tips.shown.connect(self._tip_seen)
        window.dropped.connect(self._dropped)
        window.minimised.connect(self._minimised)
        window.blocked.connect(partial(play.hold, Pause.DIALOG))

        play.changed.connect(self.show)
        play.refused.connect(view.feedback.refuse)
        play.ticked.connect(view.table.bar.show_time)
        play.paused.connect(self._paused)
        parts.noticed.connect(self._tell)

        parts.on("new-game", self._offer_new_game)
        parts.on("daily", lambda: self.play_daily(date.today(), window))
        parts.on("restart", self.restart)
        parts.on("pause", lambda: play.hold(Pause.PLAYER, Pause.PLAYER not in play.pauses))
        parts.on("undo", play.undo)
        parts.on("redo", play.redo)
        parts.on("open", self._choose_record)

    def begin(self, launch: Launch) -> None:
        """Resume the saved game, unless the command line asks for another."""
        play = self._parts.play
        resumed = play.resume()
        if resumed and launch.matches(play.game.record()):
            settings = self._parts.settings.current
            if settings.winnable:
                self._parts.dealer.prepare(settings.rules, settings.suits)
        elif play.in_progress:  # the question needs a window to stand on
            replace = partial(self.leave_game, self._parts.window, partial(self._launch, launch))
            self._parts.view.first_painted.connect(replace)
        else:
            self._launch(launch)

    def show(self, snapshot: Snapshot) -> None:
        """Put a moment of the game, or of a replay, on the table."""
        parts = self._parts
        if parts.window.isVisible():
            parts.sounds.accompany(snapshot)
        parts.view.show_game(snapshot)
        parts.window.setWindowTitle(titles.window_title(snapshot))
        parts.window.commands.enable(snapshot.playable, *_PLAYING)
        parts.window.commands.enable(snapshot.playable and snapshot.can_redo, "redo")

    def leave_game(self, parent: QWidget, then: Callable[[], object]) -> None:
        """Do something that replaces the game, asking first if that loses one."""

        def go_on() -> None:
            self._parts.replay.leave()
            then()
            self.returned_to_table.emit()

        if self._parts.play.in_progress:
            from spider_qt.view.dialogs.questions import ask_to_leave

            ask_to_leave(parent, go_on)
        else:
            go_on()

    def deal_next(self, number: int | None = None) -> None:
        """A game of the kind that the player last chose."""
        parts, settings = self._parts, self._parts.settings.current
        if number:
            deal = Deal(number, settings.suits)
        else:
            deal = parts.dealer.next_deal(
                settings.rules, settings.suits, winnable=settings.winnable
            )
        parts.replay.leave()
        parts.play.deal(settings.rules, deal)

    def restart(self) -> None:
        self.leave_game(self._parts.window, self._parts.play.restart)

    def play_daily(self, day: date, parent: QWidget) -> None:
        play = self._parts.play
        if play.info.daily == day and not play.game.won:
            self._parts.replay.leave()
            self.returned_to_table.emit()
        else:
            self.leave_game(parent, partial(play.deal, "joker", daily_deal(day), daily=day))

    def open_record(self, path: Path) -> None:
        try:
            game = Game.from_record(Record.read(path))
        except RecordError as error:
            self._parts.say(record_errors.record_error(path.name, error))
        else:
            self.leave_game(self._parts.window, partial(self._parts.play.take_over, game))

    def _launch(self, launch: Launch) -> None:
        if launch.record:
            self._parts.play.take_over(Game.from_record(launch.record))
            return
        self._parts.settings.change(**launch.choices("rules", "suits"))
        self.deal_next(launch.deal)

    def _offer_new_game(self) -> None:
        from spider_qt.view.dialogs.new_game import NewGameDialog

        def chosen(rules: str, suits: int, winnable: bool, number: int | None) -> None:
            parts.settings.change(rules=rules, suits=suits, winnable=winnable)
            self.deal_next(number)

        parts = self._parts
        dialog = NewGameDialog(parts.window, parts.settings.current, leaving=parts.play.in_progress)
        dialog.chosen.connect(chosen)
        dialog.open()

    def _choose_record(self) -> None:
        from spider_qt.view.dialogs.files import choose_record

        choose_record(self._parts.window, self.open_record)

    def _dropped(self, path: Path) -> None:
        if path.suffix.lower() == ".json":
            self.open_record(path)
        else:
            self._parts.themes.install(path)

    def _minimised(self) -> None:
        if self._parts.play.in_progress:
            self._parts.play.hold(Pause.PLAYER, True)

    def _paused(self, pauses: frozenset[Pause]) -> None:
        self._parts.view.show_pauses(pauses)
        self._parts.window.commands["pause"].setChecked(Pause.PLAYER in pauses)

    def _tip_seen(self, name: str) -> None:
        settings = self._parts.settings
        settings.change(tips_seen=(*settings.current.tips_seen, name))

    def _tell(self, notice: Notice) -> None:
        """Trouble stays on the table until it is over, or acknowledged."""
        overlays, text = self._parts.overlays, messages.notice(notice)
        if notice.event is Event.SAVING_AGAIN:
            overlays.withdraw_warning()
            self._parts.say(text)
        else:
            overlays.warn(text)
