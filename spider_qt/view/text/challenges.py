"""The message that carries a challenge code, for someone who may never have seen the program."""

from spider_qt.engine import Game
from spider_qt.engine.formats.records import challenge_code
from spider_qt.values.counting import Progress
from spider_qt.values.table.messages import ChallengeMade
from spider_qt.view.language import translate

from . import words


def message(made: ChallengeMade) -> str:
    """Raises `RecordError` for a game that is too long."""
    record, name, answers = made
    code = challenge_code(record, name)
    if answers:
        named = translate("challenge", "{name} has answered your challenge at Spider Solitaire.")
        unnamed = translate("challenge", "Here is my answer to your challenge at Spider Solitaire.")
        mark = translate("challenge", "Result: {result}.")
        use = translate("challenge", "It shows our two results side by side.")
    else:
        named = translate("challenge", "{name} challenges you at Spider Solitaire!")
        unnamed = translate("challenge", "I challenge you at Spider Solitaire!")
        mark = translate("challenge", "To beat: {result}.")
        use = translate("challenge", "You get the very same cards.")
    game = translate("bar", "{kind}, deal {number}.")
    how = translate(
        "challenge", "Copy this whole message, open the program Spider Qt and press Ctrl+V."
    )
    lines = (
        named.format(name=name) if name else unnamed,
        game.format(kind=words.kind(record.rules, record.suits), number=record.deal),
        mark.format(result=_result(Progress.of(Game.from_record(record)), record.seconds)),
        f"{how} {use}",
        code,
    )
    return "\n".join(lines)


def _result(progress: Progress, seconds: int) -> str:
    """What decides a duel: the score of a win, and else how far the game got."""
    if progress.won:
        text = translate("challenge", "won with {score} points in {time}")
        return text.format(score=words.number(progress.winning_score), time=words.duration(seconds))
    runs = translate("win", "%n run(s) completed", None, progress.runs)
    cards = translate("win", "%n card(s) turned up", None, progress.cards_turned)
    return f"{runs}, {cards}"
