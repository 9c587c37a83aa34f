"""What the player is asked before something that cannot be taken back."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from spider_qt.view.language import translate

from .base import ask


def losing_warning() -> str:
    return translate("questions", "The game in progress will count as lost.")


def ask_to_leave(parent: QWidget, then: Callable[[], object]) -> None:
    title = translate("questions", "Give up this game?")
    ask(parent, title, losing_warning(), translate("questions", "&Give up"), then)


def ask_to_peek(parent: QWidget, then: Callable[[], object]) -> None:
    text = translate(
        "questions",
        "The coach sees the hidden cards. Once it has answered, the game still counts as won or "
        "lost, but sets no record.",
    )
    title = translate("questions", "Ask the coach?")
    ask(parent, title, text, translate("questions", "&Ask"), then)


def ask_to_be_shown(parent: QWidget, then: Callable[[], object]) -> None:
    text = translate(
        "questions",
        "The coach sees the hidden cards. A game that it has played in is no win, even if you "
        "take over and finish it.",
    )
    title = translate("questions", "Let the coach play?")
    ask(parent, title, text, translate("questions", "&Show me how"), then)


def ask_to_reset(parent: QWidget, then: Callable[[], object]) -> None:
    text = translate(
        "questions",
        "All finished games move to a backup, which you can restore here at any time. The game "
        "in progress stays as it is.",
    )
    title = translate("questions", "Reset the statistics?")
    ask(parent, title, text, translate("questions", "&Reset"), then)
