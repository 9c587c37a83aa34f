"""The side of the gallery: the choice on a small table, and its name."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QImage, QImageReader, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from spider_qt.rendering.felt_texture import felt_texture
from spider_qt.values.themes import BrokenTheme, Felt, Theme
from spider_qt.view.gallery.entries import details, title
from spider_qt.view.gallery.preview_cache import PreviewCache
from spider_qt.view.language import translate
from spider_qt.view.widgets.basics import button, label
from spider_qt.view.widgets.boxes import column, row

_SMOOTH = Qt.TransformationMode.SmoothTransformation
_PHOTO_SIZE = QSize(960, 960)


def small_photo(themes: Path, name: str) -> QImage | None:
    """The player's photograph, if they have one and it can be read."""
    picture = Felt.of_photo(themes, name).picture
    if not (name and picture):
        return None
    reader = QImageReader(str(picture.file), b"jpeg")
    reader.setScaledSize(reader.size().scaled(_PHOTO_SIZE, Qt.AspectRatioMode.KeepAspectRatio))
    image = reader.read()
    return None if image.isNull() else image


def cover(painter: QPainter, size: QSize, photo: QImage) -> None:
    whole = photo.scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding, _SMOOTH)
    painter.drawImage(
        (size.width() - whole.width()) // 2, (size.height() - whole.height()) // 2, whole
    )


class SampleTable(QWidget):
    """Where it is low, the columns run off its lower edge."""

    def __init__(self, previews: PreviewCache) -> None:
        super().__init__()
        self.setObjectName("sample-table")
        self.setAccessibleName(translate("gallery", "Sample table"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(40)
        self._previews = previews
        self._felt = Felt()
        self._photo: QImage | None = None
        self._texture = lru_cache(maxsize=1)(felt_texture)
        previews.columns_arrived.connect(self.update)

    def show_felt(self, felt: Felt, photo: QImage | None) -> None:
        self._felt, self._photo = felt, photo
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        size = self.size() * ratio
        image = self._texture(self._felt, size).copy()
        if preview := self._previews.columns:
            with QPainter(image) as painter:
                if self._photo:
                    cover(painter, size, self._photo)
                elif self._felt.picture and preview.table:
                    side = max(size.width(), size.height())
                    painter.drawImage(QRect(0, 0, side, side), preview.table)
                painter.drawImage(0, 0, preview.cards.scaledToWidth(size.width(), _SMOOTH))
        brush = QBrush(image)
        brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(brush)
            painter.drawRoundedRect(QRectF(self.rect()), 10, 10)


class SamplePanel(QWidget):
    favourite_toggled = Signal()

    def __init__(self, previews: PreviewCache) -> None:
        super().__init__()
        self.table = SampleTable(previews)
        self._name = label(role="section", wrap=True, name="theme-name")
        self._fault = label(role="bad", wrap=True, name="theme-fault")
        self._favourite = button("favourite", "", self.favourite_toggled.emit)
        self._favourite.setCheckable(True)
        self._favourite.setAutoDefault(False)
        self._favourite.setAccessibleName(translate("gallery", "Favourite"))

        for line in (self._name, self._fault):
            # However long a file's text is, it must not widen the dialog.
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        caption = row((self._name, 1), self._favourite, spacing=8)
        column((self.table, 1), caption, self._fault, spacing=8, filling=self)

    def show_entry(self, entry: Theme | BrokenTheme, back: str, favourite: bool) -> None:
        """`back` is the title of a back that was chosen apart."""
        theme = entry if isinstance(entry, Theme) else None
        name = title(entry)
        if theme and back:
            name = translate("gallery", "{deck}, with the back “{back}”").format(
                deck=name, back=back
            )
        self._name.setText(name)
        self._fault.setText("" if theme else details(entry))
        self._fault.setVisible(not theme)
        self._favourite.setEnabled(theme is not None)
        self._favourite.setChecked(favourite)
        self._favourite.setText(("★ " if favourite else "☆ ") + translate("gallery", "Fa&vourite"))
