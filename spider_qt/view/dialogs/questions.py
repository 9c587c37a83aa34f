"""What the player is asked before something that cannot be taken back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from spider_qt.values.table.messages import Loss, Question
from spider_qt.view.language import translate
from spider_qt.view.text import words
from spider_qt.view.widgets.basics import label

from .base import BaseDialog, ask
from .files import name_saved_everything


def losing_warning(loss: Loss) -> str:
    info = loss.info
    if not loss.aside:
        game = translate("questions", "The game in progress")
    elif info.daily:
        game = translate("questions", "Your unfinished deal of {day}")
        game = game.format(day=words.day(info.daily))
    elif info.is_duel:
        game = translate("questions", "The duel that you put aside")
    else:
        game = translate("questions", "The game that you put aside")
    if info.practice:
        text = translate("questions", "{game} will end. It is practice, so it is not counted.")
    else:
        text = translate("questions", "{game} will count as lost.")
    return text.format(game=game)


def ask_about(parent: QWidget, question: Question | Loss, then: Callable[[], object]) -> None:
    if isinstance(question, Loss):
        title = translate("questions", "Give up this game?")
        if question.aside:
            title = translate("questions", "Give up your other game?")
        ask(parent, title, losing_warning(question), translate("questions", "&Give up"), then)
        return
    title, text, answer = {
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
        "All finished games move to a backup, which you can restore here at any time. Games "
        "in progress and your rating at puzzles stay as they are.",
    )
    title = translate("questions", "Reset the statistics?")
    ask(parent, title, text, translate("questions", "&Reset"), then)


def ask_about_unsaved_games(
    parent: QWidget, trouble: str, save: Callable[[Path], object], leave: Callable[[], object]
) -> None:
    text = translate(
        "questions",
        "Your latest games could not be saved. Save them elsewhere, such as on a USB stick, and "
        "“Restore” in the statistics brings them back.",
    )
    dialog = BaseDialog(parent, "unsaved", translate("questions", "Save before you quit?"), text)
    dialog.widen_to(520)
    if trouble:
        dialog.body.addWidget(label(trouble, "bad", wrap=True))
    dialog.accepted.connect(partial(name_saved_everything, parent, save))
    quit_anyway = translate("questions", "&Quit and lose them")
    dialog.add_button("quit-anyway", quit_anyway, dialog.reject, left=True).clicked.connect(leave)
    dialog.add_cancel_button()
    elsewhere = translate("questions", "&Save elsewhere…")
    dialog.add_button("save-elsewhere", elsewhere, dialog.accept, primary=True).setFocus()
    dialog.open()
