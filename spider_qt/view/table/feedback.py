"""How the table answers: glows, refusals, numbers and floating points."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle

from PySide6.QtCore import QObject, QPointF

from spider_qt.engine import Card
from spider_qt.engine.play import Step
from spider_qt.engine.refusals import Reason, Refusal
from spider_qt.engine.scoring import ScoreReason
from spider_qt.signals import SignalOf
from spider_qt.view.text import explanations, narration

from .explainer import Explainer
from .hinting import Hinting
from .marks.glow import WARNING, Glows
from .marks.matches import MatchMarks, find_matches
from .marks.notes import Note, Points, set_down
from .marks.numbers import Numbers
from .pointing import Pointing
from .scene import TableScene

_POINTS_AT_ONCE = 5
# For these the cards' own shake says enough about where the fault lies.
_UNLIT = (Reason.FACE_DOWN, Reason.NOT_A_GROUP)


class Feedback(QObject):
    said = SignalOf[str]()  # for screen readers

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._glows = Glows(scene)
        self.pointing = Pointing(scene)
        self.matches = MatchMarks(scene)
        self._numbers = Numbers(scene)
        self._points = cycle(
            [Points(scene, f"points-{n + 1}", scene.animator) for n in range(_POINTS_AT_ONCE)]
        )
        self.explainer = Explainer(scene)
        self.note = Note(scene, "note", scene.animator)
        self.hinting = Hinting(scene, (self.note, self.explainer.bubble))
        self._about_this_position = False
        self._keys_in_use = False
        self._numbered: object = None
        self.note.fading.connect(self._note_fades)
        self.hinting.said.connect(self.said)
        self.hinting.preview.changed.connect(self.pointing.follow_line)
        scene.about_to_change.connect(self.clear)
        scene.changed_layout.connect(self.show_numbers)
        scene.resized.connect(self._follow_resize)

    def say(
        self, text: str, *, about_this_position: bool = False, lasting: int = 0, aloud: str = ""
    ) -> None:
        """`aloud` is added for a screen reader."""
        self.clear()
        self.explainer.dismiss()
        self._about_this_position = about_this_position
        self.note.say(text, lasting)
        self._place_note()
        self.said.emit(f"{text} {aloud}".strip())

    def clear(self) -> None:
        self._hide_marks()
        if self._about_this_position:
            self._about_this_position = False
            self.note.dismiss()

    def use_keys(self, in_use: bool) -> None:
        if in_use != self._keys_in_use:
            self._keys_in_use = self.hinting.names_places = in_use
            self.show_numbers()
            self.hinting.refresh()

    def show_numbers(self) -> None:
        scene = self._scene
        shown = self._keys_in_use and not scene.concealed
        wanted = shown and (scene.position, scene.geometry)
        if wanted != self._numbered:
            self._numbered = wanted
            self._numbers.show(shown, scene.position, scene.geometry)

    def light_targets(self, places: Iterable[int]) -> None:
        self._glows.light(map(self._scene.rect_of, places), self._scene.accent)

    def light_matches(self, cards: Sequence[Card]) -> None:
        scene, placements = self._scene, self._scene.resting()
        matches = find_matches(cards, scene.position, placements)
        self.matches.show(matches, placements, scene.geometry)
        higher, lower = (
            [match.card for match in matches if match.higher is wanted] for wanted in (True, False)
        )
        self.said.emit(narration.matches(higher, lower, scene.position))

    def refuse(self, refusal: Refusal) -> None:
        text, where = explanations.refusal(refusal), explanations.where_refused(refusal)
        self.say(text, about_this_position=True, aloud=where)
        if refusal.reason not in _UNLIT:
            self._glows.light(map(self._scene.rect_of, refusal.places), WARNING)

    def show_awards(self, step: Step) -> None:
        scene, earned = self._scene, Counter[int]()
        if not (scene.settings.show_score and scene.state.shows_score):
            return
        for award in step.awards:
            if award.column is not None:
                earned[award.column] += award.points
        if any(award.reason is ScoreReason.UNDO for award in step.awards):
            button = scene.bar.controls.undo.sceneBoundingRect()
            price = sum(award.points for award in step.awards)
            centre = QPointF(button.center().x(), button.top())
            next(self._points).float_up(price, centre, scene.geometry)
        for column, points in earned.items():
            card = scene.rect_of(column)
            centre = card.center() + QPointF(0, card.height() * 0.2)
            next(self._points).float_up(points, centre, scene.geometry)

    def _place_note(self) -> None:
        scene, geometry = self._scene, self._scene.geometry
        self.note.place_above(QPointF(), geometry)
        set_down(self.note, scene.to_be_read(), geometry, scene.headroom)

    def _follow_resize(self) -> None:
        self._hide_marks()
        self.explainer.dismiss()
        if self.note.text:
            self._place_note()

    def _hide_marks(self) -> None:
        self._glows.hide()
        self.pointing.hide()
        self.matches.hide()

    def _note_fades(self) -> None:
        if self._about_this_position:
            self._glows.hide()
        self.pointing.light()
