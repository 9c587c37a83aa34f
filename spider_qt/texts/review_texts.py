"""What a review says of a whole game."""

from collections.abc import Callable

from spider_qt.values.reviews import GRAVE_MISTAKE, Find, Gain, Review

from .card_names import Translate
from .fault_texts import fault

_LITTLE = 0.15  # of the chance to win, over a whole game


def summary(review: Review, translate: Translate, number: Callable[[int], str] = str) -> str:
    if len(review.chances) == 1:
        return translate("review", "No move was made, so there is nothing to review.")
    if review.way_on:
        text = translate("review", "There was still hope: your chance of winning was {chance}%.")
        return text.format(chance=min(99, round(100 * review.chances[-1])))
    verdict = _of_a_win(review, translate) if review.won else _of_a_loss(review, translate)
    first = review.lessons[0] if review.lessons else None
    verdict = verdict.format(
        step=number(first.at + 1) if first else "",
        points=number(sum(it.points_lost for it in review.lessons)),
    )
    return " ".join(filter(None, (verdict, _beside_hints(review, translate, number))))


def turning_point(
    review: Review, suits: int, translate: Translate, number: Callable[[int], str]
) -> str:
    """Of a game that was not won. It names the card, if one move decided it."""
    first = review.lessons[0] if review.lessons else None
    if review.way_on or not first or first.chance_lost < GRAVE_MISTAKE:
        return summary(review, translate, number)
    text = translate("review", "The game turned at move {step}. {mistake}")
    return text.format(step=number(first.at + 1), mistake=fault(first.fault, suits, translate))


def praise(find: Find, translate: Translate) -> str:
    moves = find.until - find.at
    return {
        Gain.RUN: translate(
            "review", "Your best find: %n move(s) that completed a run.", None, moves
        ),
        Gain.COLUMN: translate(
            "review", "Your best find: %n move(s) that won an empty column.", None, moves
        ),
    }.get(find.gain) or translate(
        "review", "Your best find: %n move(s) that turned up a card.", None, moves
    )


def _of_a_win(review: Review, translate: Translate) -> str:
    if not review.lessons:
        return translate("review", "Well played: a win without a clear mistake.")
    if review.lessons[0].chance_lost:
        return translate("review", "A win, though move {step} put it at risk.")
    return translate(
        "review", "A safe win. The lessons show how to get about {points} points more."
    )


def _of_a_loss(review: Review, translate: Translate) -> str:
    if review.lessons and review.lessons[0].chance_lost >= GRAVE_MISTAKE:
        return translate("review", "There was more in this game. It turned at move {step}.")
    if review.skill <= -_LITTLE:
        return translate("review", "No one move lost this game, but small things added up.")
    if review.lessons:
        return translate("review", "The cards made this one hard, but move {step} is worth a look.")
    return translate("review", "You played well. The cards were against you.")


def _beside_hints(review: Review, translate: Translate, number: Callable[[int], str]) -> str:
    if not (hints := review.hints_game):
        return ""
    if not hints.won:
        return translate("review", "Even the coach loses this deal!")
    text = translate(
        "review",
        "You took {moves} moves, and the coach {theirs}. At your pace, that makes {score} points.",
    )
    return text.format(
        moves=number(len(review.costs)), theirs=number(hints.moves), score=number(hints.score)
    )
