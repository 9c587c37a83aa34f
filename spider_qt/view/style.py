"""One look for every menu and dialog, light or dark as the desktop is."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication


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


LIGHT = Colours(
    surface="#f5f3ee",
    panel="#ffffff",
    line="#dcd8cd",
    ink="#1f2723",
    muted="#5f6a64",
    accent="#1b6e48",
    on_accent="#ffffff",
    tint="#e0eee6",
    gold="#a3700a",
    bad="#b3392f",
)
DARK = Colours(
    surface="#1b211f",
    panel="#262e2b",
    line="#3b4541",
    ink="#ecefe9",
    muted="#a3aea8",
    accent="#5cc592",
    on_accent="#0c2318",
    tint="#2b4439",
    gold="#f2c869",
    bad="#f08a7e",
)

STYLE = "Fusion"  # the one that follows a style sheet alike everywhere
_SMALLEST_POINTS = 10
_SHEET = """
QWidget {{ color: {ink}; selection-background-color: {accent}; selection-color: {on_accent}; }}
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
QMenu::item {{ padding: 6px 34px 6px 12px; border-radius: 5px; }}
QMenu::item:disabled {{ color: {faint}; }}
QMenu::separator {{ height: 1px; background: {line}; margin: 5px 8px; }}

QLabel[role="heading"] {{ font-size: {heading}pt; font-weight: 700; }}
QLabel[role="figure"] {{ font-size: {figure}pt; font-weight: 700; }}
QLabel[role~="title"] {{ font-size: {title}pt; font-weight: 700; }}
QLabel[role="large"] {{ font-size: {title}pt; }}
QLabel[role="section"] {{ font-weight: 700; }}
QLabel[role="muted"] {{ color: {muted}; }}
QLabel[role~="good"] {{ color: {accent}; font-weight: 700; }}
QLabel[role="gold"] {{ color: {gold}; font-weight: 700; }}
QLabel[role~="bad"] {{ color: {bad}; }}
QFrame[role="overlay"] {{ background: {surface}; border: 2px solid {gold}; border-radius: 12px; }}
QFrame[role="strip"] {{ background: {surface}; }}
QFrame[role="panel"], QAbstractItemView, QTextBrowser {{
    background: {panel}; border: 1px solid {line}; border-radius: 10px;
}}

QPushButton {{
    background: {panel}; border: 1px solid {line}; border-radius: 8px; padding: 7px 16px;
    outline: none;
}}
QPushButton:hover, QPushButton:checked {{ background: {tint}; }}
QPushButton:checked {{ border-color: {accent}; }}
QPushButton:disabled {{ background: transparent; color: {faint}; }}
QPushButton[role="primary"]:enabled {{
    background: {accent}; border-color: {accent}; color: {on_accent}; font-weight: 700;
}}
QPushButton:focus, QPushButton[role="primary"]:focus {{
    border: 2px solid {gold}; padding: 6px 15px;
}}
QPushButton[role="narrow"] {{ padding: 7px 11px; }}
QPushButton[role="narrow"]:focus {{ padding: 6px 10px; }}
QPushButton[role="lesson"], QPushButton[role="find"] {{
    padding: 1px 9px; text-align: left; border-radius: 6px; max-height: 34px;
}}
QPushButton[role="lesson"] {{ border-color: {bad}; }}
QPushButton[role="find"] {{ color: {gold}; }}
QPushButton[role="lesson"]:focus, QPushButton[role="find"]:focus {{
    border-color: {gold}; padding: 0 8px;
}}
QPushButton[role="link"] {{ background: none; border: none; color: {accent}; padding: 4px 5px; }}
QPushButton[role="link"]:hover {{ text-decoration: underline; }}
QPushButton[role="link"]:focus {{ color: {gold}; text-decoration: underline; }}
QPushButton[role="link"]:disabled {{ color: {faint}; }}
QLineEdit, QComboBox, QSpinBox {{
    background: {panel}; border: 1px solid {line}; border-radius: 8px; padding: 7px 9px;
}}
QLineEdit:focus, QComboBox:focus, QSpinBox:focus {{ border: 2px solid {gold}; padding: 6px 8px; }}
QSpinBox::up-button, QSpinBox::down-button {{ width: 0; border: none; }}
QComboBox::drop-down {{ border: none; width: 28px; }}
QComboBox::down-arrow {{ image: url("{chevron}"); }}
QToolButton {{ border: none; border-radius: 6px; min-width: 28px; min-height: 28px; }}
QToolButton:hover, QToolButton:checked, QToolButton:pressed {{ background: {tint}; }}
QSplitter::handle {{ background: transparent; }}
QFileDialog #sidebar {{ min-width: 140px; padding: 4px; margin-right: 8px; }}

QTabWidget::pane {{ border: none; top: 10px; margin-bottom: 10px; }}
QTabBar {{ outline: none; }}
QTabBar::tab {{ color: {muted}; padding: 7px 14px; border-bottom: 2px solid {line}; }}
QTabBar::tab:selected {{ color: {ink}; border-color: {accent}; }}
QTabBar::tab:selected:focus {{ border-color: {gold}; }}

QAbstractItemView {{ outline: none; selection-background-color: {tint}; selection-color: {ink}; }}
QAbstractItemView:focus, QTextBrowser:focus {{ border-color: {gold}; }}
QHeaderView {{ background: transparent; border: none; }}
QHeaderView::section {{
    background: transparent; color: {muted}; border: none; border-bottom: 1px solid {line};
    padding: 7px 8px;
}}
QHeaderView::section:vertical {{ border: none; padding: 0 6px 0 12px; }}
QTableCornerButton::section {{
    background: transparent; border: none; border-bottom: 1px solid {line};
}}
QTableView::item {{ padding: 0 6px; }}
QTableView::item:selected {{ background: {tint}; color: {ink}; }}

QSlider {{ min-height: 24px; }}
QSlider::groove {{ height: 4px; background: {line}; border-radius: 2px; }}
QSlider::sub-page:enabled {{ background: {accent}; border-radius: 2px; }}
QSlider::handle {{ background: {accent}; width: 16px; margin: -6px 0; border-radius: 8px; }}
QSlider::handle:focus {{ background: {gold}; }}
QSlider::handle:disabled {{ background: {faint}; }}

QScrollBar {{ background: transparent; width: 12px; height: 12px; }}
QScrollBar::handle {{
    background: {faint}; border-radius: 3px; margin: 3px; min-height: 32px; min-width: 6px;
}}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


def enlarge_small_font(application: QApplication) -> None:
    font = application.font()
    if 0 < font.pointSizeF() < _SMALLEST_POINTS:
        font.setPointSize(_SMALLEST_POINTS)
        application.setFont(font)


def colours() -> Colours:
    scheme = QGuiApplication.styleHints().colorScheme()
    # Some desktops name no scheme, and only hand out a palette.
    dark_palette = QGuiApplication.palette().window().color().lightness() < 128
    return DARK if scheme is Qt.ColorScheme.Dark or dark_palette else LIGHT


def style_sheet(scheme: Colours | None = None) -> str:
    """Set on the main window, from which its menus and dialogs inherit it."""
    scheme = scheme or colours()
    points = QGuiApplication.font().pointSizeF()
    return _SHEET.format(
        **scheme._asdict(),
        dark=DARK,  # for what borders on the felt, whatever the desktop's colours
        chevron=Path(__file__).with_name("chevron.svg").as_posix(),
        faint="#88" + scheme.muted[1:],
        heading=round(points * 1.7),
        title=round(points * 1.25),
        figure=round(points * 1.6),
    )
