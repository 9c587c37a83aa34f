"""Keeps the sentence of the state's hint on the table, or that of its plan while it is watched."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QRectF

from spider_qt.engine import Move
from spider_qt.engine.moves import MoveKind
from spider_qt.signals import SignalOf
from spider_qt.values.table.state import Mode
from spider_qt.view.language import translate
from spider_qt.view.text import hints

from .marks.hint_note import HintNote
from .marks.notes import Note, set_down
from .preview import PlanPreview
from .scene import TableScene


class Hinting(QObject):
    said = SignalOf[str]()  # for screen readers

    def __init__(self, scene: TableScene, others: Sequence[Note]) -> None:
        """The hint steps back for as long as one of the `others` shows."""
        super().__init__(scene)
        self._scene, self._others = scene, others
        self.note = HintNote(scene)
        self.preview = PlanPreview(scene)
        self.names_places = False  # as the keyboard needs
        self._told: object = None
        self._written: object = None
        scene.changed_layout.connect(self.refresh)
        self.preview.changed.connect(self.refresh)
        for other in others:
            other.visibleChanged.connect(self.refresh)

    def refresh(self) -> None:
        scene, state = self._scene, self._scene.state
        # The coach's panel has a line of its own for the move that it is about to play.
        hint = state.hint if state.mode is Mode.PLAYING else None
        told = hint and (hint, state.info and state.info.hints)
        is_new, self._told = told != self._told, told
        if is_new:
            self.preview.stop()
        if hint is None:
            self.note.text, self._written = "", None
            self.note.hide()
            return
        if self.preview.running:
            text, caption = self.preview.text(), ""
            if text != self.note.text:
                self.said.emit(text)
        else:
            text = hints.hint(hint, state.snapshot)
            caption = translate("hint", "Watch the plan") if len(hint.plan) > 1 else ""
            with_places = f"{text} {hints.places(hint.move)}"
            if is_new:
                for other in self._others:
                    other.dismiss()
                self.said.emit(with_places)
            text = with_places if self.names_places else text
        written = text, caption, scene.geometry, scene.headroom
        if written != self._written:
            self._written = written
            self.note.write(text, caption, scene.geometry)
            set_down(self.note, scene.to_be_read(), scene.geometry, scene.headroom)
            if not self.preview.running and self._hides(hint.move):
                self.note.setY(scene.geometry.columns[0].top())
        self.note.setVisible(not any(other.isVisible() for other in self._others))

    def _hides(self, move: Move) -> bool:
        """Whether the note lies on the rank of a card that it speaks of."""
        if move.kind is not MoveKind.SHIFT:
            return False
        scene, note = self._scene, self.note.sceneBoundingRect()
        cards = scene.rect_of(move.source, move.count), scene.rect_of(move.target)
        return any(
            note.intersects(QRectF(card.x(), card.y(), card.width(), scene.geometry.strip))
            for card in cards
        )
