"""The player's language: Qt's catalogue and ours."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator, Signal

from spider_qt.texts import languages
from spider_qt.texts.languages import SOURCE_LANGUAGE, language_for

# Used in place of `self.tr`, whose plurals fail in subclasses.
translate = QCoreApplication.translate


def native_name(code: str) -> str:
    locale = QLocale(code)
    name = "English" if code == SOURCE_LANGUAGE else locale.nativeLanguageName().capitalize()
    return f"{name} ({locale.nativeTerritoryName()})" if "_" in code else name


def current_language() -> str:
    return language_for(QLocale().name()) or SOURCE_LANGUAGE


class Catalogues(QObject):
    """Holds the installed translators, which would be collected without a parent."""

    switched = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._chosen: str | None = None

    def switch(self, chosen: str) -> None:
        """An empty or unknown language stands for the system's."""
        if chosen == self._chosen:
            return
        self._chosen, system = chosen, QLocale.system()
        found = filter(None, map(language_for, (chosen, *system.uiLanguages())))
        language = next(found, SOURCE_LANGUAGE)
        # A Swiss or British player keeps their own way of writing dates and numbers.
        QLocale.setDefault(system if language_for(system.name()) == language else QLocale(language))
        for translator in self.findChildren(QTranslator):
            QCoreApplication.removeTranslator(translator)
            translator.deleteLater()
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase", qt_folder), ("spider_qt", str(languages.FOLDER))):
            translator = QTranslator(self)
            translator.load(f"{name}_{language}", folder)
            QCoreApplication.installTranslator(translator)
        self.switched.emit()
