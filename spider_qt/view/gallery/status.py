"""The gallery's line for what is being installed, what came of it, and what went wrong."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from spider_qt.values.themes import Installation, InstallProgress, Problem
from spider_qt.view.gallery.text_dialog import show_text
from spider_qt.view.language import translate
from spider_qt.view.style import px
from spider_qt.view.text import words
from spider_qt.view.text.messages import theme_problem
from spider_qt.view.widgets.announcer import announce
from spider_qt.view.widgets.basics import button, label
from spider_qt.view.widgets.boxes import row


class StatusLine(QWidget):
    """Hidden while there is nothing to say."""

    stop_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._refused: tuple[Problem, ...] = ()
        self._news = label(wrap=True, name="install-status")
        self._problem = label(role="bad", wrap=True, name="theme-problem")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setObjectName("install-progress")
        self._bar.setAccessibleName(translate("gallery", "Installing"))
        self._bar.setFixedSize(px(200), px(8))
        self._stop = button("install-stop", translate("gallery", "Sto&p"), self.stop_requested.emit)
        self._why = button("install-details", translate("gallery", "&Why?"), self._show_refused)
        self._parts = self._news, self._problem, self._bar, self._stop, self._why
        box = row(*self._parts, spacing=10, filling=self)
        for line in (self._news, self._problem):
            # However long a file's name is, it must not widen the dialog.
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            box.setStretchFactor(line, 1)
        self._show()

    def clear(self) -> None:
        """An installation that is under way stays."""
        if self._bar.isHidden():
            self._show()

    def say(self, text: str) -> None:
        self._news.setText(text)
        self._show(*[self._news] * bool(text))
        announce(self, text)

    def show_problem(self, problem: Problem) -> None:
        self._problem.setText(theme_problem(problem))
        self._show(self._problem)
        announce(self, self._problem.text())

    def show_progress(self, progress: InstallProgress) -> None:
        text = translate("gallery", "Unpacking…")
        if progress.deck:
            text = translate("gallery", "Checking {number} of {total}: {deck}").format(
                number=words.number(progress.done + 1),
                total=words.number(progress.total),
                deck=" ".join(progress.deck.split()),
            )
        self._news.setText(text)
        self._bar.setRange(0, progress.total if progress.total > 1 else 0)
        self._bar.setValue(progress.done)
        self._show(self._news, self._bar, self._stop)

    def show_installation(self, installation: Installation) -> None:
        if installation == Installation() and not self._problem.isHidden():
            return  # nothing was installed, and the reason is already shown
        accepted, self._refused, others, stopped, updates, beside = installation
        sentences = [
            translate("gallery", "Stopped.") * stopped,
            translate("gallery", "%n deck(s) installed.", None, len(accepted)),
            translate("gallery", "%n earlier version(s) replaced.", None, len(updates))
            * bool(updates),
            translate("gallery", "%n other or changed deck(s) kept as well.", None, len(beside))
            * bool(beside),
            translate("gallery", "%n deck(s) left out.", None, len(self._refused))
            * bool(self._refused),
            translate("gallery", "%n set(s) for other games passed over.", None, others)
            * bool(others),
        ]
        self.say(" ".join(filter(None, sentences)))
        self._why.setVisible(bool(self._refused))

    def _show(self, *shown: QWidget) -> None:
        for part in self._parts:
            part.setVisible(part in shown)
        self.setVisible(bool(shown))

    def _show_refused(self) -> None:
        show_text(
            self, translate("gallery", "Left out"), "\n\n".join(map(theme_problem, self._refused))
        )
