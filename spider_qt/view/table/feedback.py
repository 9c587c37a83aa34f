"""How the table answers: glows, refusals, hints, numbers and floating points."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle

from PySide6.QtCore import QObject, QPointF

from spider_qt.engine import Card
from spider_qt.engine.moves import COLUMNS
from spider_qt.engine.play import Step
from spider_qt.engine.refusals import Reason, Refusal
from spider_qt.engine.scoring import ScoreReason
from spider_qt.signals import SignalOf
from spider_qt.values.advice import Hint
from spider_qt.view.text import explanations, hints, narration

from .animation import timing
from .bar.layout import Control
from .explainer import Explainer
from .marks.glow import WARNING, Glows
from .marks.matches import MatchMarks, find_matches
from .marks.notes import Note, Points
from .marks.numbers import Numbers
from .plans import Plans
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
        self._matches = MatchMarks(scene)
        self._numbers = Numbers(scene)
        self._points = cycle(
            [Points(scene, f"points-{n + 1}", scene.animator) for n in range(_POINTS_AT_ONCE)]
        )
        self.plans = Plans(scene)
        self.explainer = Explainer(scene)
        self.note = Note(scene, "note", scene.animator)
        self.headroom = 0.0  # above the bar, taken by a banner
        self._about_this_position = False
        self._keys_in_use = False
        self._numbered: object = None
        self.note.fading.connect(self._note_fades)
        self.note.visibleChanged.connect(self.show_numbers)
        self.plans.changed.connect(self.show_numbers)
        scene.about_to_change.connect(self.clear)
        scene.changed_layout.connect(self.show_numbers)
        scene.resized.connect(self._follow_resize)

    def say(self, text: str, *, about_this_position: bool = False, lasting: int = 0) -> None:
        self.clear()
        self.explainer.dismiss()
        self._about_this_position = about_this_position
        self.note.say(text, lasting)
        self._place_note()
        self.show_numbers()
        self.said.emit(text)

    def clear(self) -> None:
        self._hide_marks()
        if self._about_this_position:
            self._about_this_position = False
            self.note.dismiss()

    def use_keys(self, in_use: bool) -> None:
        self._keys_in_use = in_use
        self.show_numbers()

    def show_numbers(self) -> None:
        scene = self._scene
        named = self.plans.showing or any(map(str.isdigit, self.note.text))
        shown = (named or self._keys_in_use) and not scene.concealed
        wanted = shown and (scene.position, scene.geometry)
        if wanted != self._numbered:
            self._numbered = wanted
            self._numbers.show(shown, scene.position, scene.geometry)

    def light_targets(self, places: Iterable[int]) -> None:
        self._glows.light(map(self._scene.rect_of, places), self._scene.accent)

    def light_matches(self, cards: Sequence[Card]) -> None:
        scene, placements = self._scene, self._scene.resting()
        matches = find_matches(cards, scene.position, placements)
        self._matches.show(matches, placements, scene.geometry)
        higher, lower = (
            [match.card for match in matches if match.higher is wanted] for wanted in (True, False)
        )
        self.said.emit(narration.matches(higher, lower, scene.position))

    def hide_matches(self) -> None:
        self._matches.hide()

    def refuse(self, refusal: Refusal) -> None:
        self.say(explanations.refusal(refusal), about_this_position=True)
        if refusal.reason not in _UNLIT:
            self._glows.light(map(self._scene.rect_of, refusal.places), WARNING)

    def show_hint(self, hint: Hint | None, number: int, count: int) -> None:
        scene = self._scene
        scene.about_to_change.emit()
        text = hints.hint(hint, number, count, scene.snapshot)
        self.say(text, about_this_position=True, lasting=2 * timing.NOTE + 2000)
        self.plans.show_hint(() if hint is None else hint.plan or (hint.move,))
        if hint:
            self.pointing.show(hint.move, scene.accent)

    def show_awards(self, step: Step) -> None:
        scene, earned = self._scene, Counter[int]()
        if Control.SCORE not in scene.geometry.contents.controls:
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
        bottom = QPointF(geometry.size.width() / 2, geometry.floor - self.headroom - 4)
        self.note.place_above(bottom, geometry)
        self.note.step_aside([scene.rect_of(place) for place in range(COLUMNS)], geometry)

    def _follow_resize(self) -> None:
        self._hide_marks()
        self.explainer.dismiss()
        if self.note.text:
            self._place_note()

    def _hide_marks(self) -> None:
        self._glows.hide()
        self.pointing.hide()
        self._matches.hide()

    def _note_fades(self) -> None:
        if self._about_this_position:
            self._glows.hide()
            self.pointing.hide()
