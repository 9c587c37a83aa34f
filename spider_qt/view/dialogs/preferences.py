"""The preferences. Each change applies at once, so there is nothing to confirm."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSlider, QWidget

from spider_qt.signals import SignalOf
from spider_qt.values.settings import Settings
from spider_qt.view.language import translate
from spider_qt.view.style import px
from spider_qt.view.widgets.basics import label
from spider_qt.view.widgets.boxes import STRETCH, row
from spider_qt.view.widgets.controls import Choice, Switch, add_row

from .base import BaseDialog


class PreferencesDialog(BaseDialog):
    changed = SignalOf[str, object]()  # a field of Settings, and its new value

    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent, "preferences-dialog", translate("preferences", "Preferences"))
        self.widen_to(620)
        self._settings = settings
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(px(16))
        self._grid.setVerticalSpacing(px(4))
        self.body.addLayout(self._grid)

        speeds = {
            "slow": translate("preferences", "Slow"),
            "normal": translate("preferences", "Normal"),
            "fast": translate("preferences", "Fast"),
            "none": translate("preferences", "None"),
        }
        speed = Choice("speed", speeds, settings.speed)
        speed.chosen.connect(lambda name: self.changed.emit("speed", name))
        add_row(self._grid, translate("preferences", "&Animation"), speed)
        larger = self._add_switch("larger_text", translate("preferences", "Larger &text"))
        larger.toggled.connect(self._follow_text, Qt.ConnectionType.QueuedConnection)
        self._add_switch("click_to_move", translate("preferences", "One click &moves a card"))
        self._add_switch("left_handed", translate("preferences", "Game bar for the left &hand"))
        score = self._switch("show_score", translate("preferences", "Show the sco&re"))
        clock = self._switch("show_clock", translate("preferences", "Show the cloc&k"))
        self._grid.addLayout(row(score, clock, STRETCH, spacing=24), self._grid.rowCount(), 1)
        self._add_switch(
            "show_chance", translate("preferences", "Show the chance to &win (counts as a hint)")
        )
        self._add_switch("win_light", translate("preferences", "&Light for “Can I still win?”"))
        warning = translate(
            "preferences", "The light sees hidden cards, so games played with it set no record."
        )
        self._note = label(warning, "muted", wrap=True)
        add_row(self._grid, "", self._note)
        sound = self._switch("sound", translate("preferences", "&Sounds"))

        volume = QSlider(Qt.Orientation.Horizontal)
        volume.setObjectName("volume")
        volume.setRange(0, 100)
        volume.setSingleStep(5)
        volume.setValue(settings.volume)
        volume.setEnabled(settings.sound)
        volume.valueChanged.connect(lambda percent: self.changed.emit("volume", percent))
        sound.toggled.connect(volume.setEnabled)
        caption = label(translate("preferences", "&Volume"))
        caption.setBuddy(volume)
        volume.setAccessibleName(caption.text().replace("&", ""))
        self._grid.addLayout(
            row(sound, 12, caption, (volume, 1), spacing=12), self._grid.rowCount(), 1
        )
        self.add_close_button().setFocus()
        self._follow_text()

    def _follow_text(self) -> None:
        self._note.setIndent(px(Switch.TEXT_LEFT))
        self.fit_contents()

    def _add_switch(self, field: str, text: str) -> Switch:
        switch = self._switch(field, text)
        add_row(self._grid, "", switch)
        return switch

    def _switch(self, field: str, text: str) -> Switch:
        switch = Switch(field, text, getattr(self._settings, field))
        switch.toggled.connect(lambda on: self.changed.emit(field, on))
        return switch
