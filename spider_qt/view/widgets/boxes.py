"""Widgets side by side, or one below the other."""

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from spider_qt.view.style import px

STRETCH = None, 1
# A pair is a part with its share of the spare room. A number is a gap of so many pixels,
# which grows with the text, as the spacing does.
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
    box.setSpacing(px(spacing) if spacing > 0 else spacing)
    for part, share in (part if isinstance(part, tuple) else (part, 0) for part in parts):
        match part:
            case QWidget():
                box.addWidget(part, share)
            case QLayout():
                box.addLayout(part, share)
            case int():
                box.addSpacing(px(part))
            case None:
                box.addStretch()
    return box
