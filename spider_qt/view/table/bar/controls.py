"""What the readouts and buttons of the game bar show in each state."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsScene

from spider_qt.values.advice import Verdict
from spider_qt.values.players import Player
from spider_qt.values.settings import Settings
from spider_qt.values.table.commands import Command, enabled_commands
from spider_qt.values.table.state import IN_PLAY, Mode, TableState
from spider_qt.view.language import translate
from spider_qt.view.table.items.painted import white
from spider_qt.view.text import messages, words

from . import icons
from .items import BarButton, BarItem, BarStatus, LowButton, Readout
from .layout import BarContents, BarLayout, Control

_LIGHTS = {Verdict.SOLVED: "#6fe3a1", Verdict.UNWINNABLE: "#ff8266", Verdict.UNKNOWN: "#f2c869"}
_QUIET = 0.68
_WITHOUT_CONTROLS = Mode.REVIEW, Mode.LESSON


def bar_contents(state: TableState, settings: Settings, before: BarContents) -> BarContents:
    """A replay or a review leaves the places as the player's own game had them."""
    rules, info = state.snapshot.rules, state.info
    present = {
        Control.SCORE: settings.show_score,
        Control.RIVAL: settings.show_score
        and (info.rival is not None if info else Control.RIVAL in before.controls),
        Control.CLOCK: settings.show_clock,
        Control.CHANCE: settings.show_chance,
        Control.PLAYER: bool(state.others) if info else Control.PLAYER in before.controls,
    }
    return BarContents(
        frozenset(control for control in Control if present.get(control, True)),
        rules.has_joker,
        rules.open_stock,
        settings.left_handed,
    )


class BarControls:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._score = Readout(scene, Control.SCORE)
        self._rival = Readout(scene, Control.RIVAL, _QUIET)
        self._moves = Readout(scene, Control.MOVES)
        self._clock = Readout(scene, Control.CLOCK)
        self._chance = Readout(scene, Control.CHANCE, _QUIET)
        self._status = BarStatus(scene, Control.STATUS)
        self.undo = BarButton(scene, Control.UNDO, Command.UNDO, icons.undo)
        self._hint = BarButton(scene, Control.HINT, Command.HINT, icons.bulb)
        self._new_game = LowButton(scene, Control.NEW_GAME, Command.NEW_GAME, icons.new_card)
        self._daily = LowButton(scene, Control.DAILY, Command.TODAY, icons.calendar)
        self._themes = LowButton(scene, Control.THEMES, Command.THEMES, icons.two_cards)
        self._statistics = LowButton(scene, Control.STATISTICS, Command.STATISTICS, icons.chart)
        self.player = LowButton(scene, Control.PLAYER, Command.SWITCH_PLAYER, icons.person)
        self.player.mark(True)
        self.buttons: tuple[BarButton, ...] = (
            *(self.undo, self._hint, self._new_game, self._daily),
            *(self._themes, self._statistics, self.player),
        )
        self.items: tuple[BarItem, ...] = (
            *(self._score, self._rival, self._moves, self._clock, self._chance, self._status),
            *self.buttons,
        )
        self._game: str | None = None

    def show(self, state: TableState, settings: Settings, layout: BarLayout) -> None:
        self._write_readouts(state)
        self._write_status(state, settings)
        self._write_buttons(state)
        known: dict[BarItem, object] = {
            self._score: state.shows_score,
            self._rival: state.rival_score is not None,
            self._moves: state.mode is not Mode.PUZZLE,  # whose panel counts them down
            self._clock: state.seconds is not None,
            self._chance: state.mode in IN_PLAY and not state.pauses and self._chance.value,
            self._status: self._status.light or Control.PLAYER not in layout.controls,
            self.player: state.others,
        }
        for item in self.items:
            placed = item.control in layout.controls and state.mode not in _WITHOUT_CONTROLS
            item.setVisible(placed and bool(known.get(item, True)))

    def _write_readouts(self, state: TableState) -> None:
        snapshot, info = state.snapshot, state.info
        self._score.write(translate("table", "Score"), words.number(snapshot.score))
        self._moves.write(translate("table", "Moves"), words.number(snapshot.steps))
        if state.rival_score is not None and info and info.rival:
            self._rival.write(words.rival(info.rival), words.number(state.rival_score))

        seconds = state.seconds or 0
        left = snapshot.rules.seconds_left(snapshot.deal.suits, seconds)
        caption = translate("table", "Time") if left is None else translate("table", "Bonus time")
        self._clock.write(caption, words.duration(seconds if left is None else left))

        # After each move the chance is unknown for a moment, and must not blink.
        game, chance = info.uid if info else None, state.advice.chance
        last = self._chance.value if game == self._game else ""
        self._chance.write(
            translate("table", "Chance"), last if chance is None else words.percent(chance)
        )
        self._game = game

    def _write_status(self, state: TableState, settings: Settings) -> None:
        text, light = words.kind(state.snapshot.rules.name, state.snapshot.deal.suits), None
        if settings.win_light and state.mode in IN_PLAY and not state.paused:
            text = words.verdict(state.verdict)
            if state.advice.failed:
                text = translate("verdict", "No answer")
            light = QColor(_LIGHTS[state.verdict]) if state.verdict else white(0.35)
        self._status.light = light
        self._status.write(text)

    def _write_buttons(self, state: TableState) -> None:
        snapshot, enabled = state.snapshot, enabled_commands(state)
        priced = snapshot.undo_price and state.mode in IN_PLAY
        self.undo.write(
            translate("table", "Undo"), words.number(-snapshot.undo_price) if priced else ""
        )
        self._hint.write(translate("table", "Hint"))
        self._new_game.write(translate("table", "New game"))
        streak = state.daily.streak
        self._daily.write(translate("table", "Today"), words.number(streak) if streak else "")
        self._daily.mark(state.daily.waiting)
        self._themes.write(translate("table", "Cards"))
        self._statistics.write(translate("table", "Statistics"))
        self.player.write(messages.player_name(Player(name=state.player)))
        depth = snapshot.rules.undo_depth if state.info else None
        dashes = (snapshot.undos_left, depth) if depth else (0, 0)
        self.undo.offer(snapshot.can_undo and Command.UNDO in enabled, dashes)
        for button in self.buttons[1:]:
            button.offer(button.command in enabled)
