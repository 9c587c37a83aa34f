"""The table's picture of a game: what lies where, and how it gets there."""

from dataclasses import replace

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSizeF, Signal
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QGraphicsScene

from spider_qt.engine import Card, Deal, Move, Position
from spider_qt.engine.moves import JOKER_CELL
from spider_qt.engine.play import Step
from spider_qt.rendering.deck import Deck
from spider_qt.values.games import Snapshot
from spider_qt.values.settings import Settings
from spider_qt.values.table.commands import enabled_commands
from spider_qt.values.table.state import Mode, Pause, TableState
from spider_qt.values.themes import Felt

from .animation import phases, timing
from .animation.animator import Animator
from .animation.celebration import celebration_layout
from .animation.phases import Interval, Phase
from .bar.bar import Bar
from .bar.controls import bar_contents
from .geometry import Geometry
from .items.card_pixmaps import CardPixmaps
from .items.cards import Cards
from .items.painted import Painted
from .items.slots import ColumnSlots
from .layout import Area, CardRef, Layout, layout, opens
from .marks.notes import PauseSign


class TableScene(QGraphicsScene):
    about_to_change = Signal()  # whatever a hand holds or a glow points at is now out of date
    changed_layout = Signal()
    resized = Signal()

    def __init__(self, state: TableState, parent: QObject) -> None:
        super().__init__(parent)
        # An index costs more than it saves when a hundred items move at once.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.state = state
        self.settings = Settings()
        self.geometry = Geometry.of(QSizeF(800, 560), 1, 1.4, 0.2)
        self.pictures: CardPixmaps | None = None
        self.accent = QColor(Felt().accent)
        self.spread: CardRef | None = None
        self._named: Deal | None = None  # whose faces the card items have
        self.lifted: tuple[Card, ...] = ()  # pulled out a little, to show that they are held
        self._laid_out: tuple[object, Layout] = None, {}
        self.imagined: Position | None = None  # shown in the game's place, while a plan is watched
        self.celebrating = False
        self.painted = False
        self.headroom = 0.0  # above the bar, taken by a banner
        self._felt = QImage()  # the first frame waits for it
        self.animator = Animator(self)
        self.column_slots = ColumnSlots(self)
        self.cards = Cards(self, self.animator)
        self.bar = Bar(self)
        self.pause_sign = PauseSign(self)
        self._fit_bar()
        self._label()

    @property
    def snapshot(self) -> Snapshot:
        return self.state.snapshot

    @property
    def concealed(self) -> bool:
        return self.state.concealed

    @property
    def position(self) -> Position:
        return self.snapshot.position

    @property
    def takes_moves(self) -> bool:
        return Move in enabled_commands(self.state)

    def resting(self, position: Position | None = None) -> Layout:
        """Where the cards lie once nothing moves."""
        if self.celebrating and position is None:
            return celebration_layout(self.position, self.geometry)
        facts = position or self.imagined or self.position, self.geometry, self.spread
        if facts != self._laid_out[0]:  # one gesture asks many times
            self._laid_out = facts, layout(*facts)
        placements = dict(self._laid_out[1])
        for card in self.lifted:
            placement = placements[card.id]
            pull = self.geometry.snap(placement.width * 0.05)
            placements[card.id] = placement._replace(x=placement.x + pull, y=placement.y + pull)
        if self.concealed:
            return {
                card: placement._replace(face_up=False) for card, placement in placements.items()
            }
        return placements

    def rect_of(self, place: int, count: int = 1) -> QRectF:
        """Around the last `count` cards of a place, or around the place while it is empty."""
        cards, placements = self.position.cards_at(place)[-count:], self.resting()
        if not cards:
            return self.geometry.home(place)
        first, last = (placements[card.id].rect(self.geometry) for card in (cards[0], cards[-1]))
        return first if place == JOKER_CELL else (first | last) & self.geometry.felt

    def to_be_read(self) -> list[QRectF]:
        """Of each column, the part with ranks and suits, which a note should leave in view."""
        placements, geometry = self.resting(), self.geometry
        return [
            QRectF(home.x(), 0, home.width(), placements[cards[-1].id].y + 2 * geometry.strip)
            for home, (cards, _hidden) in zip(
                geometry.columns, (self.imagined or self.position).columns, strict=True
            )
            if cards
        ]

    def show_state(self, state: TableState) -> None:
        before = self.state
        same_cards = state.snapshot is before.snapshot
        # A dialog would stand on the sign.
        self.pause_sign.setVisible(state.paused and Pause.DIALOG not in state.pauses)
        if same_cards and (state.concealed, state.ending) == (before.concealed, before.ending):
            self.state = state
            self._show_bar()
            return
        self.about_to_change.emit()
        self.state = state
        self._fit_bar()
        self._label()
        if same_cards:
            self.settle(timing.FLIP)
        else:
            self._move_cards(before.snapshot, state.snapshot)
        self.changed_layout.emit()

    def configure(self, settings: Settings) -> None:
        self.settings = settings
        self._show_bar()

    def _show_bar(self) -> None:
        moved = self._fit_bar()
        self.bar.show(self.state, self.settings, self.geometry)
        if moved:
            self.settle()
            self.changed_layout.emit()

    def _fit_bar(self) -> bool:
        """Whether a new game or a setting has changed what the bar holds."""
        contents = bar_contents(self.state, self.settings, self.geometry.contents)
        if changed := contents != self.geometry.contents:
            self.geometry = replace(self.geometry, contents=contents)
            self.bar.place(self.geometry)
        return changed

    def _move_cards(self, before: Snapshot, snapshot: Snapshot) -> None:
        self.spread, self.celebrating = None, False
        if not self.painted:  # the first frame shows the game ready to play
            self.cards.put(self.resting())
        elif snapshot.step and snapshot.steps == before.steps + 1 and snapshot.deal == before.deal:
            self.cards.animate(*self._phases(before.position, snapshot.step))
        elif self.state.mode is Mode.PLAYING and not snapshot.steps:
            self._deal_out()
        elif snapshot.deal == before.deal:
            self.settle()
        else:
            self.cards.put(self.resting())

    def celebrate(self) -> None:
        """Grow the spider's legs from the foundations."""
        if self.position.won and not self.celebrating:
            self.celebrating = True
            self.cards.animate(phases.celebration(self.position, self.resting()))

    def imagine(self, position: Position | None, step: Step | None = None) -> None:
        """Show a position that the game has not reached, or with None its own again."""
        before, self.imagined, self.spread = self.imagined or self.position, position, None
        if step:
            self.cards.animate(*self._phases(before, step))
        else:
            self.settle(2 * timing.MOVE)

    def settle(self, duration: float = timing.MOVE) -> None:
        self.cards.animate(Phase(self.resting(), {}, Interval(0, duration)))

    def open_up(self, card_ref: CardRef | None) -> None:
        """Spread a tight column at this card."""
        if card_ref and (self.imagined or not opens(self.position, card_ref, self.geometry)):
            card_ref = None
        if card_ref != self.spread:
            self.spread = card_ref
            self.settle(timing.SPREAD)

    def arrange(self, geometry: Geometry) -> None:
        geometry = replace(geometry, contents=self.geometry.contents, panel=self.geometry.panel)
        if geometry == self.geometry:
            return
        # A panel that opens below the table must not knock the cards from the player's hand.
        if geometry.size.width() != self.geometry.size.width():
            self.about_to_change.emit()
        self.geometry = geometry
        self.setSceneRect(QRectF(QPointF(), geometry.size))
        self.column_slots.place(geometry)
        self.bar.place(geometry)
        self.bar.show(self.state, self.settings, geometry)
        self.pause_sign.centre_on(geometry)
        self.cards.put(self.resting(), geometry)
        self.resized.emit()
        self.changed_layout.emit()

    def make_room(self, panel: float) -> None:
        """For a panel on the bar. The cards keep their size, and the bar its place."""
        if panel != self.geometry.panel:
            self.geometry = replace(self.geometry, panel=panel)
            self.settle()
            self.changed_layout.emit()

    def show_deck(self, deck: Deck) -> None:
        self.pictures = CardPixmaps(deck)
        self.cards.set_pictures(self.pictures, self.geometry)

    def tint(self, felt: Felt) -> None:
        self.accent = QColor(felt.accent)
        self.bar.places.background.tint(felt)
        for item in self.items():
            if isinstance(item, Painted):
                item.tint(self.accent)
        self.changed_layout.emit()

    def show_felt(self, image: QImage) -> None:
        self._felt = image
        self.update()

    def retranslate(self) -> None:
        self._label()
        self.pause_sign.centre_on(self.geometry)
        self.pause_sign.update()
        self.bar.places.joker_plate.update()
        self.changed_layout.emit()  # screen readers are told the new names

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        """Stretched while a new size is being painted. Otherwise Qt sees that it can copy."""
        if not self._felt.isNull():
            painter.save()
            whole, size = self.sceneRect(), self._felt.size()
            painter.scale(whole.width() / size.width(), whole.height() / size.height())
            painter.drawImage(0, 0, self._felt)
            painter.restore()

    def _label(self) -> None:
        if self.snapshot.deal != self._named or not self.snapshot.step:
            self._named = self.snapshot.deal
            self.cards.name_faces(self.position)
        self.column_slots.show(self.position)
        self.bar.show(self.state, self.settings, self.geometry)

    def _phases(self, before: Position, step: Step) -> list[Phase]:
        if not step.outcome.runs:
            return [phases.move(before, step, self.resting())]
        unsettled = phases.before_settling(step.outcome)
        return [
            phases.move(before, step, self.resting(unsettled)),
            phases.runs_leaving(step, self.resting()),
        ]

    def _deal_out(self) -> None:
        placements = self.resting()
        top = placements[self.position.stock[0][0].id]
        pile = top._replace(face_up=False, drawn=False, z=top.z - 1)
        self.cards.put(
            {
                card: placement if placement.area is Area.STOCK else pile
                for card, placement in placements.items()
            }
        )
        self.cards.animate(phases.opening(self.position, placements))
