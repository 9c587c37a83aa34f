"""What this program is, and whose work it stands on."""

from PySide6.QtCore import qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from spider_qt import __version__
from spider_qt.view.language import translate
from spider_qt.view.style import px
from spider_qt.view.text.titles import NAME
from spider_qt.view.widgets.basics import label
from spider_qt.view.window import ICON

from .base import BaseDialog


class AboutDialog(BaseDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "about-dialog", f"{NAME} {__version__}")
        self.widen_to(460)
        emblem = label()
        emblem.setPixmap(QIcon(str(ICON)).pixmap(px(64)))
        self.header.insertWidget(0, emblem)
        self.header.setSpacing(px(16))
        summary = translate(
            "about",
            "Spider Solitaire with a joker and a coach. It works offline, shows no adverts, and "
            "keeps your games on this computer.",
        )
        licence = translate(
            "about",
            "Code, cards and sounds © The Spider Qt authors, under the MIT licence. Built with "
            "Qt {version} and PySide6, under the GNU LGPL 3.",
        )
        self.body.addWidget(label(summary, wrap=True))
        self.body.addWidget(label(licence.format(version=qVersion()), "muted", wrap=True))
        self.add_close_button()
