"""The right end of the game bar: score, clock, the status line, and the undo and hint buttons."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsScene

from spider_qt.values.advice import Verdict
from spider_qt.values.commands import Command, enabled_commands
from spider_qt.values.settings import Settings
from spider_qt.values.table import IN_PLAY, TableState
from spider_qt.view.language import translate
from spider_qt.view.table.geometry import Geometry
from spider_qt.view.text import words

from .layers import Layer
from .painted import Painted, fitted, white

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_LIGHTS = {Verdict.SOLVED: "#6fe3a1", Verdict.UNWINNABLE: "#ff8266", Verdict.UNKNOWN: "#f2c869"}


class BarItem(Painted):
    """A caption, a value or both. Redrawn only when they change."""

    def __init__(self, scene: QGraphicsScene, name: str) -> None:
        super().__init__(scene, name, Layer.SLOTS)
        self.caption = self.value = ""

    def write(self, caption: str, value: str = "") -> None:
        if (caption, value) != (self.caption, self.value):
            self.caption, self.value = caption, value
            self.update()


class Readout(BarItem):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        split, room = rect.height() * 0.36, rect.width() * 0.94
        painter.setPen(white(0.72))
        painter.setFont(fitted(self.caption, max(11, rect.height() * 0.2), room))
        painter.drawText(QRectF(0, 0, rect.width(), split), _LEFT, self.caption)
        painter.setPen(white(1))
        # Sized for the longest value, so that score and clock match, and never touch.
        size = fitted("00:00", rect.height() * 0.46, room, bold=True).pixelSize()
        painter.setFont(fitted(self.value, size, room, bold=True))
        painter.drawText(rect.adjusted(0, split * 0.8, 0, 0), _LEFT, self.value)


class StatusLine(BarItem):
    light: QColor | None = None

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        size = max(11, rect.height() * 0.48)
        if self.light:
            painter.setBrush(self.light)
            painter.drawEllipse(QPointF(size * 0.45, rect.center().y()), size * 0.4, size * 0.4)
            rect = rect.adjusted(size * 1.3, 0, 0, 0)
        painter.setPen(white(0.72))
        painter.setFont(fitted(self.caption, size, rect.width()))
        painter.drawText(rect, _LEFT, self.caption)


class BarButton(BarItem):
    """Its value is a price, and it shows one dot for each undo left."""

    def __init__(self, scene: QGraphicsScene, name: str) -> None:
        super().__init__(scene, name)
        self.usable = True
        self.hovered = False
        self.dots = (0, 0)

    def hover(self, hovered: bool) -> None:
        if hovered != self.hovered:
            self.hovered = hovered
            self.update()

    def offer(self, usable: bool, dots: tuple[int, int] = (0, 0)) -> None:
        if (usable, dots) != (self.usable, self.dots):
            self.usable, self.dots = usable, dots
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        unit = rect.width() / 14
        painter.setOpacity(1 if self.usable else 0.5)
        painter.setBrush(white(0.22 if self.hovered and self.usable else 0.11))
        painter.setPen(QPen(white(0.24), 1))
        painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), unit * 1.1, unit * 1.1)
        left, total = self.dots
        line = rect.adjusted(unit, 0, -unit, -1.5 * unit if total else 0)
        size = max(11, unit * 1.3)
        painter.setFont(fitted(f"{self.caption} {self.value}", size, line.width(), bold=True))
        painter.setPen(white(1))
        painter.drawText(line, _LEFT if self.value else Qt.AlignmentFlag.AlignCenter, self.caption)
        painter.setPen(self.accent)
        painter.drawText(line, _RIGHT, self.value)
        painter.setPen(Qt.PenStyle.NoPen)
        for dot in range(total):
            painter.setBrush(self.accent if dot < left else white(0.2))
            step = (line.width() + unit * 0.35) / total
            x, y = line.left() + dot * step, rect.bottom() - 1.55 * unit
            bar = QRectF(x, y, step - unit * 0.35, unit * 0.45)
            painter.drawRoundedRect(bar, unit * 0.22, unit * 0.22)


class Bar:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.score = Readout(scene, "score")
        self.clock = Readout(scene, "clock")
        self.status = StatusLine(scene, "status")
        self.undo = BarButton(scene, "undo-button")
        self.hint = BarButton(scene, "hint-button")
        self.buttons = self.undo, self.hint
        self._settings = Settings()
        self._state: TableState | None = None

    def place(self, geometry: Geometry) -> None:
        panel = geometry.panel

        def part(left: float, top: float, right: float, bottom: float) -> QRectF:
            x, y = panel.x() + left * panel.width(), panel.y() + top * panel.height()
            size = (right - left) * panel.width(), (bottom - top) * panel.height()
            return QRectF(*map(geometry.snap, (x, y, *size)))

        self.score.place(part(0, 0.02, 0.27, 0.68))
        self.clock.place(part(0.27, 0.02, 0.54, 0.68))
        self.status.place(part(0, 0.7, 0.54, 0.98))
        self.undo.place(part(0.555, 0, 1, 0.54))
        self.hint.place(part(0.555, 0.6, 1, 1))

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        if self._state:
            self.show(self._state)

    def show(self, state: TableState) -> None:
        self._state, snapshot, enabled = state, state.snapshot, enabled_commands(state)
        self.score.write(translate("table", "Score"), words.number(snapshot.score))
        priced = snapshot.undo_price and state.mode in IN_PLAY
        self.undo.write(translate("table", "Undo"), f"−{snapshot.undo_price}" if priced else "")
        dots = snapshot.undos_left, snapshot.rules.undo_depth or 0
        self.undo.offer(snapshot.can_undo and Command.UNDO in enabled, dots)
        self.hint.write(translate("table", "Hint"))
        self.hint.offer(Command.HINT in enabled)

        seconds = state.seconds or 0
        left = snapshot.rules.seconds_left(snapshot.deal.suits, seconds)
        caption = translate("table", "Time") if left is None else translate("table", "Bonus time")
        self.clock.write(caption, words.duration(seconds if left is None else left))
        self.clock.setVisible(self._settings.show_clock and state.seconds is not None)

        text, light = words.kind(snapshot.rules.name, snapshot.deal.suits), None
        if self._settings.win_light and state.mode in IN_PLAY and not state.paused:
            text = words.verdict(state.verdict)
            light = QColor(_LIGHTS[state.verdict]) if state.verdict else white(0.35)
        self.status.light = light
        self.status.write(text)
