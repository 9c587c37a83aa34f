"""Widgets side by side, or one below the other."""

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

STRETCH = None, 1
# A pair is a part with its share of the spare room. A number is a gap of so many pixels.
Part = QWidget | QLayout | tuple[QWidget | QLayout | None, int] | int


def row(*parts: Part, spacing: int = -1, filling: QWidget | None = None) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, spacing, filling)


def column(*parts: Part, spacing: int = -1, filling: QWidget | None = None) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, spacing, filling)


def _box(
    direction: QBoxLayout.Direction, parts: tuple[Part, ...], spacing: int, filling: QWidget | None
) -> QBoxLayout:
    box = QBoxLayout(direction, filling)
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(spacing)
    for part, share in (part if isinstance(part, tuple) else (part, 0) for part in parts):
        match part:
            case QWidget():
                box.addWidget(part, share)
            case QLayout():
                box.addLayout(part, share)
            case int():
                box.addSpacing(part)
            case None:
                box.addStretch()
    return box
