"""What the player is asked before something that cannot be taken back."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from spider_qt.values.table.state import Question
from spider_qt.view.language import translate

from .base import ask


def losing_warning() -> str:
    return translate("questions", "The game in progress will count as lost.")


def ask_about(parent: QWidget, question: Question, then: Callable[[], object]) -> None:
    title, text, answer = {
        Question.GIVE_UP: (
            translate("questions", "Give up this game?"),
            losing_warning(),
            translate("questions", "&Give up"),
        ),
        Question.ASK_THE_COACH: (
            translate("questions", "Ask the coach?"),
            translate(
                "questions",
                "The coach sees the hidden cards. Once it has answered, the game still counts as "
                "won or lost, but sets no record.",
            ),
            translate("questions", "&Ask"),
        ),
        Question.LET_THE_COACH_PLAY: (
            translate("questions", "Let the coach play?"),
            translate(
                "questions",
                "The coach sees the hidden cards. A game that it has played in is no win, even if "
                "you take over and finish it.",
            ),
            translate("questions", "&Show me how"),
        ),
    }[question]
    ask(parent, title, text, answer, then)


def ask_to_reset(parent: QWidget, then: Callable[[], object]) -> None:
    text = translate(
        "questions",
        "All finished games move to a backup, which you can restore here at any time. The game "
        "in progress stays as it is.",
    )
    title = translate("questions", "Reset the statistics?")
    ask(parent, title, text, translate("questions", "&Reset"), then)
