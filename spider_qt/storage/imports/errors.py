"""How a reader says what is wrong with a file."""

from spider_qt.values.imports import ImportFlaw


class BadStatisticsError(ValueError):
    def __init__(self, flaw: ImportFlaw, detail: str = "") -> None:
        super().__init__(flaw, detail)
        self.flaw, self.detail = flaw, detail
