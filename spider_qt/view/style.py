"""One look for every menu, panel and dialog: light or dark as the desktop is, and with text
that grows with the window.

Every length here, and every one given to `px`, is meant for the smallest window.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget


class Colours(NamedTuple):
    surface: str  # a window's background
    panel: str  # a card, list or field on it
    line: str
    ink: str
    muted: str
    accent: str
    on_accent: str
    tint: str  # a pale shade of the accent, behind what is hovered or selected
    gold: str
    bad: str
    focus: str  # the ring round what has the keyboard


# The cards' paper with the felt's green, and the other way round.
_LIGHT = Colours(
    surface="#f6f2e7",
    panel="#fffdf8",
    line="#d3ccb8",
    ink="#17281f",
    muted="#525f57",
    accent="#17653f",
    on_accent="#ffffff",
    tint="#dfebdc",
    gold="#8f6100",
    bad="#ab3229",
    focus="#c98a00",
)
_DARK = Colours(
    surface="#10261d",
    panel="#19352a",
    line="#365546",
    ink="#f6f2e7",
    muted="#aec0b4",
    accent="#6fd3a0",
    on_accent="#0c2318",
    tint="#27503e",
    gold="#f2c869",
    bad="#ff9d90",
    focus="#f2c869",
)

DARK_SURFACE = _DARK.surface  # of the notes on the table, in a light look too
STYLE = "Fusion"  # the one that follows a style sheet alike everywhere
SMALLEST_WINDOW = QSize(800, 440)
_SMALLEST_POINTS, _LARGEST_POINTS = 10, 20
LARGER = 1.25
# The scale of type, as multiples of the running text.
_TYPE = {"title": 1.2, "heading": 1.6, "display": 3.0}
_SHEET = """
QWidget {{ color: {ink}; selection-background-color: {accent}; selection-color: {on_accent}; }}
QWidget {{ font-size: {points}pt; }}
QWidget:disabled {{ color: {muted}; }}
QDialog, QScrollArea, QScrollArea > QWidget > QWidget {{ background: {surface}; }}
QScrollArea {{ border: none; }}
QToolTip {{ background: {panel}; color: {ink}; border: 1px solid {line}; padding: 5px 7px; }}

QMenuBar {{ background: {dark.surface}; color: {dark.muted}; }}
QMenuBar::item {{ padding: 4px 11px; background: transparent; }}
QMenuBar::item:selected {{ background: {dark.tint}; color: {dark.ink}; }}
QMenuBar QToolButton {{ color: {dark.gold}; min-height: 0; padding: 3px 10px; }}
QMenuBar QToolButton:hover {{ background: {dark.tint}; }}
QMenu::item:selected {{ background: {tint}; color: {ink}; }}
QMenu {{ background: {panel}; border: 1px solid {line}; padding: 5px; }}
QMenu::item {{ padding: 5px 30px 5px 12px; border-radius: 5px; }}
QMenu::item:disabled {{ color: {faint}; }}
QMenu::separator {{ height: 1px; background: {line}; margin: 5px 8px; }}

QLabel[role~="display"] {{ font-size: {display}pt; font-weight: 700; }}
QLabel[role~="heading"] {{ font-size: {heading}pt; font-weight: 700; }}
QLabel[role~="title"] {{ font-size: {title}pt; font-weight: 700; }}
QLabel[role~="large"] {{ font-size: {title}pt; }}
QLabel[role="section"] {{ font-weight: 700; }}
QLabel[role~="muted"] {{ color: {muted}; }}
QLabel[role~="good"] {{ color: {accent}; font-weight: 700; }}
QLabel[role~="gold"] {{ color: {gold}; font-weight: 700; }}
QLabel[role~="bad"] {{ color: {bad}; }}
QFrame[role="overlay"] {{ background: {surface}; border: 2px solid {gold}; border-radius: 12px; }}
QFrame[role="strip"] {{ background: {surface}; border-top: 2px solid {gold}; }}
QTextBrowser#help-text {{ background: transparent; border: none; font-size: {title}pt; }}
QFrame[role="panel"], QAbstractItemView, QTextBrowser {{
    background: {panel}; border: 1px solid {line}; border-radius: 10px;
}}

QPushButton {{
    background: {panel}; border: 2px solid {line}; border-radius: 8px; padding: 5px 13px;
    outline: none;
}}
QPushButton:hover, QPushButton:checked {{ background: {tint}; }}
QPushButton:checked {{ border-color: {accent}; }}
QPushButton:disabled {{ background: transparent; color: {faint}; }}
QPushButton[role="primary"]:enabled {{
    background: {accent}; border-color: {accent}; color: {on_accent}; font-weight: 700;
}}
QPushButton[role="primary"]:hover {{ border-color: {ink}; }}
QPushButton:focus, QPushButton[role="primary"]:focus {{ border-color: {focus}; }}
QPushButton[role="tile"] {{ text-align: bottom; border-radius: 11px; font-weight: 700; }}
QPushButton[role="menu"] {{ padding-right: 22px; }}
QPushButton::menu-indicator {{
    image: url("{chevron}"); subcontrol-position: right center; right: 10px;
    width: 12px; height: 8px;
}}
QPushButton[role="narrow"] {{ padding: 5px 9px; }}
QPushButton[role="lesson"], QPushButton[role="find"] {{
    padding: 0 8px; text-align: left; border-radius: 6px; max-height: 34px;
}}
QPushButton[role="lesson"] {{ border-color: {bad}; }}
QPushButton[role="find"] {{ color: {gold}; }}
QPushButton[role="lesson"]:focus {{ border-color: {focus}; }}
QPushButton[role~="link"] {{ background: none; border: none; color: {accent}; padding: 4px 5px; }}
QPushButton[role~="bare"] {{ padding: 0; }}
QPushButton[role~="link"]:hover {{ text-decoration: underline; }}
QPushButton[role~="link"]:focus {{ color: {gold}; text-decoration: underline; }}
QPushButton[role~="link"]:disabled {{ color: {faint}; }}
QLineEdit, QComboBox, QSpinBox {{
    background: {panel}; border: 2px solid {line}; border-radius: 8px; padding: 5px 8px;
}}
QLineEdit:focus, QComboBox:focus, QSpinBox:focus {{ border-color: {focus}; }}
QSpinBox::up-button, QSpinBox::down-button {{ width: 0; border: none; }}
QComboBox::drop-down {{ border: none; width: 28px; }}
QComboBox::down-arrow {{ image: url("{chevron}"); width: 12px; height: 8px; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox QAbstractItemView {{ border-radius: 0; }}
QComboBox QAbstractItemView::item {{ padding: 5px 8px; }}
QComboBox QAbstractItemView::item:selected {{ background: {tint}; color: {ink}; }}
QToolButton {{ border: none; border-radius: 6px; min-width: 28px; min-height: 28px; }}
QToolButton:hover, QToolButton:checked, QToolButton:pressed {{ background: {tint}; }}
QSplitter::handle {{ background: transparent; }}
QFileDialog #sidebar {{ min-width: 140px; padding: 4px; margin-right: 8px; }}

QTabWidget::pane {{ border: none; top: 10px; margin-bottom: 10px; }}
QTabBar {{ outline: none; }}
QTabBar::tab {{ color: {muted}; padding: 6px 14px; border-bottom: 3px solid {line}; }}
QTabBar::tab:selected {{ color: {ink}; border-color: {accent}; }}
QTabBar::tab:selected:focus {{ border-color: {focus}; }}

QAbstractItemView {{ outline: none; selection-background-color: {tint}; selection-color: {ink}; }}
QAbstractItemView:focus, QTextBrowser:focus {{ border-color: {focus}; }}
QHeaderView {{ background: transparent; border: none; }}
QHeaderView::section {{
    background: transparent; color: {muted}; border: none; border-bottom: 1px solid {line};
    padding: 7px 8px;
}}
QHeaderView::up-arrow, QHeaderView::down-arrow {{ width: 0; }}
QListWidget[role="choices"] {{ padding: 4px; }}
QListWidget[role="choices"]::item {{ padding: 7px 8px; border-radius: 6px; }}
QListWidget[role="choices"]::item:selected {{ background: {tint}; color: {ink}; }}
QTableView::item {{ padding: 0 6px; }}
QTableView::item:selected {{ background: {tint}; color: {ink}; }}

/* The focus shows on a tile, so the frame need not light up too. */
QListWidget#themes-list {{ padding: 2px 2px 2px 7px; border-color: {line}; }}
QProgressBar {{ background: {line}; border: none; border-radius: 3px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}

QSlider {{ min-height: 24px; }}
QSlider::groove {{ height: 4px; background: {line}; border-radius: 2px; }}
QSlider::sub-page:enabled {{ background: {accent}; border-radius: 2px; }}
QSlider::handle {{ background: {accent}; width: 16px; margin: -6px 0; border-radius: 7px; }}
QSlider::handle:focus {{ background: {focus}; }}
QSlider::handle:disabled {{ background: {faint}; }}

QScrollBar {{ background: transparent; width: 12px; height: 12px; }}
QScrollBar::handle {{
    background: {faint}; border-radius: 2px; margin: 3px; min-height: 32px; min-width: 6px;
}}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


def colours() -> Colours:
    scheme = QGuiApplication.styleHints().colorScheme()
    # Some desktops name no scheme, and only hand out a palette.
    dark_palette = QGuiApplication.palette().window().color().lightness() < 128
    return _DARK if scheme is Qt.ColorScheme.Dark or dark_palette else _LIGHT


def px(length: float) -> int:
    """A length in the smallest window, grown as the text has."""
    return round(length * max(1, QGuiApplication.font().pointSizeF() / _SMALLEST_POINTS))


def text_points(window: QSize, *, larger: bool) -> int:
    """Text grows more slowly than the window, so what fits the smallest one fits them all."""
    room = min(window.width() / SMALLEST_WINDOW.width(), window.height() / SMALLEST_WINDOW.height())
    points = round(min(_SMALLEST_POINTS + 3 * max(0, room - 1), _LARGEST_POINTS))
    if larger:
        return max(points + 1, min(round(points * LARGER), int(_SMALLEST_POINTS * room)))
    return points


def apply_look(window: QWidget, *, larger: bool = False) -> None:
    """To a window and all that it opens. Cheap unless the colours or the text's size change."""
    font = QApplication.font()
    points = max(text_points(window.size(), larger=larger), _desktop_points())
    if font.pointSizeF() != points:
        font.setPointSizeF(points)
        QApplication.setFont(font)
    if (sheet := _style_sheet(colours(), points)) != window.styleSheet():
        window.setStyleSheet(sheet)


@cache
def _desktop_points() -> float:
    """Asked before the first change. Text is never smaller than the desktop's own."""
    return QApplication.font().pointSizeF()


@cache
def _style_sheet(scheme: Colours, points: float) -> str:
    sheet = _SHEET.format(
        **scheme._asdict(),
        **{name: round(points * factor) for name, factor in _TYPE.items()},
        points=points,
        dark=_DARK,  # for what borders on the felt, whatever the desktop's colours
        chevron=Path(__file__).with_name("chevron.svg").as_posix(),
        faint="#88" + scheme.muted[1:],
    )
    # Lines of one or two pixels stay as they are.
    return re.sub(r"\b([3-9]|\d\d+)px", lambda length: f"{px(int(length[1]))}px", sheet)
