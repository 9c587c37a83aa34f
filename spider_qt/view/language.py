"""The player's language: Qt's catalogue and ours."""

from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator, Signal

# Used in place of `self.tr`, whose plurals fail in subclasses.
translate = QCoreApplication.translate

LANGUAGES = {"de": "Deutsch", "en": "English"}
FOLDER = Path(import_module("spider_qt.translations").__path__[0])


def system_language() -> str:
    wanted = (name[:2].lower() for name in QLocale.system().uiLanguages())
    return next((code for code in wanted if code in LANGUAGES), "en")


def current_language() -> str:
    return QLocale().name()[:2]


class Catalogues(QObject):
    """Holds the installed translators, which would be collected without a parent."""

    switched = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._installed: list[QTranslator] = []

    def switch(self, language: str) -> None:
        """An empty or unknown language stands for the system's."""
        language = language if language in LANGUAGES else system_language()
        # A Swiss or British player keeps their own way of writing dates and numbers.
        system = QLocale.system()
        QLocale.setDefault(system if system.name()[:2] == language else QLocale(language))
        while self._installed:
            translator = self._installed.pop()
            QCoreApplication.removeTranslator(translator)
            translator.deleteLater()
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase", qt_folder), ("spider_qt", str(FOLDER))):
            translator = QTranslator(self)
            translator.load(f"{name}_{language}", folder)
            QCoreApplication.installTranslator(translator)
            self._installed.append(translator)
        self.switched.emit()
