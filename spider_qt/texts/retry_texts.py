"""What is said during a second try at a lesson."""

from spider_qt.engine import Position
from spider_qt.engine.moves import MoveKind
from spider_qt.values.reviews import Fault, Gain, Lesson, LessonKind, Shortfall

from .card_names import TheCard, Translate
from .fault_texts import fault


def goal(lesson: Lesson, translate: Translate) -> str:
    """What a second try is to achieve, without a word on how."""
    if lesson.kind is LessonKind.DETOUR:
        return translate(
            "goal", "Reach the same table as in your game, in %n move(s).", None, len(lesson.plan)
        )
    if lesson.sequel and lesson.gain is Gain.CARD:
        return translate("goal", "Turn up a card, and keep as many others within reach as you can.")
    if lesson.sequel:
        return {
            Gain.RUN: translate("goal", "Turn up a card, and keep a run within reach."),
            Gain.COLUMN: translate(
                "goal", "Turn up a card, and keep an empty column within reach."
            ),
        }[lesson.gain]
    aim = {
        Gain.WIN: translate("goal", "Win the game."),
        Gain.RUN: translate("goal", "Complete a run."),
        Gain.COLUMN: translate("goal", "Win an empty column."),
        Gain.CARD: translate("goal", "Turn up a card, and keep your chances."),
    }.get(lesson.gain) or translate("goal", "Get the table as ready as you can, and then deal.")
    if lesson.kind is LessonKind.NEEDLESS_JOKER:
        return aim + " " + translate("goal", "Do without the joker.")
    return aim


def nudge(lesson: Lesson, position: Position, suits: int, translate: Translate) -> str:
    first = lesson.plan[0]
    if first.kind is MoveKind.DEAL:
        return translate("nudge", "Look at the top cards of the stock, and at the first column.")
    card = TheCard(position.cards_at(first.source)[-first.count], suits, translate)
    return translate("nudge", "Begin with {card}.").format(card=card)


def shortfall(flaw: Fault | Shortfall, suits: int, translate: Translate) -> str:
    """Why a second try fell short."""
    if isinstance(flaw, Fault):
        return fault(flaw, suits, translate)
    return {
        Shortfall.CIRCLE: translate("retry", "The cards lie as they did before."),
        Shortfall.TOO_LONG: translate("retry", "Those moves have not brought the goal nearer."),
        Shortfall.JOKER: translate("retry", "That used the joker."),
        Shortfall.OTHER_TABLE: translate("retry", "The cards do not lie as in the goal."),
    }[flaw]
