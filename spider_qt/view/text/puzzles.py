"""What a puzzle says, in the player's language."""

from spider_qt.engine import Move, Position
from spider_qt.engine.rules import Rules
from spider_qt.texts.card_names import TheCard, move_name
from spider_qt.values.puzzles import Goal, Motif
from spider_qt.values.table.state import Line, Series, TableState
from spider_qt.values.training import OpenPuzzle, Stage, Success
from spider_qt.view.language import translate

from . import hints, words


def heading(shown: OpenPuzzle) -> str:
    if shown.solved and shown.success is Success.FIRST_TRY:
        return translate("puzzle", "Well done: solved at the first try!")
    if shown.solved:
        return translate("puzzle", "Solved!")
    moves = len(shown.puzzle.solution)
    return {
        Goal.RUN: translate("puzzle", "Complete a run in %n move(s)", None, moves),
        Goal.COLUMN: translate("puzzle", "Win an empty column in %n move(s)", None, moves),
        Goal.TURN: translate("puzzle", "Turn a card up in %n move(s)", None, moves),
    }[shown.puzzle.goal]


def moves_left(shown: OpenPuzzle) -> str:
    return translate("puzzle", "%n move(s) left", None, shown.moves_left)


def advice(state: TableState) -> str:
    """The rule, the help that was asked for, or how it went."""
    assert state.puzzle
    shown = state.puzzle
    if shown.solved:
        return f"{idea(shown.motif_used) if shown.motif_used else ''} {_outlook(shown)}".strip()
    if shown.stage is Stage.OUT_OF_MOVES:
        return _shortfall(shown)
    if shown.stage is Stage.ANSWER and state.line.moves:
        text = translate("puzzle", "The answer, move {number}: {move}.")
        move = _move(shown, state.line.moves[0], state.snapshot.position)
        return text.format(number=shown.moves_made + 1, move=move)
    if shown.stage is Stage.ANSWER:
        return translate(
            "puzzle", "That is how it goes. “From the start” lets you play it yourself."
        )
    if shown.help:
        first = shown.puzzle.solution[0]
        card = shown.start.cards_at(first.source)[-first.count]
        begin = translate("nudge", "Begin with {card}.")
        the_card = TheCard(card, shown.puzzle.record.suits, translate)
        trick = idea(shown.puzzle.motif)
        return trick if shown.moves_made else f"{trick} {begin.format(card=the_card)}"
    return _rule(shown)


def places(line: Line) -> str:
    """What the table points out, for a screen reader."""
    if line.nudges:
        return words.place(line.moves[0].source)
    return hints.places(line.moves[0]) if line.moves else ""


def idea(motif: Motif) -> str:
    return {
        Motif.PARK: translate("puzzle", "The trick: park cards, and fetch them again."),
        Motif.SWAP: translate("puzzle", "The trick: let cards wait in an empty column."),
        Motif.CRANE: translate("puzzle", "The trick: the joker lifts a card out of the way."),
        Motif.SPLIT: translate("puzzle", "The trick: move only a part of a group."),
        Motif.UNCOVER: translate("puzzle", "The trick: uncover a card for others to land on."),
    }[motif]


def standing(shown: OpenPuzzle, series: Series | None) -> str:
    """Which puzzle this is, or what it earned. A fall is not rubbed in."""
    if shown.rating and shown.new_rating and shown.success is Success.FIRST_TRY:
        now = round(shown.new_rating.value)
        text = translate("puzzle", "Your rating: {rating} ({change})")
        change = words.signed(now - round(shown.rating.value))
        return text.format(rating=words.number(now), change=change)
    level = translate("puzzle", "Level {level}").format(level=shown.puzzle.level)
    return " · ".join(filter(None, (place(series), level)))


def place(series: Series | None) -> str:
    if series and series.among:
        text = translate("puzzle", "Puzzle {number} of {count}")
        return text.format(number=series.number, count=series.among)
    return translate("puzzle", "Seen before") if series and series.returned else ""


def onward(series: Series | None, *, solved: bool) -> str:
    """The caption of the button that goes on."""
    if series and series.at_end and (solved or not series.day):
        return translate("puzzle", "&Done")
    return translate("puzzle", "&Next puzzle")


def _rule(shown: OpenPuzzle) -> str:
    goal, empty = shown.puzzle.goal, len(shown.start.empty_columns)
    if goal is Goal.COLUMN and empty:
        return translate("puzzle", "In the end, %n column(s) must be empty.", None, empty + 1)
    if goal is Goal.RUN:
        return translate("puzzle", "From king to ace, in one suit. No dealing, and no clock.")
    return translate("puzzle", "Any column will do. No dealing, and no clock.")


def _shortfall(shown: OpenPuzzle) -> str:
    text = translate("puzzle", "Not quite: your moves are used up.")
    if not (turn := shown.wrong_turn):
        return text
    if turn.number == 1:
        why = translate("puzzle", "The first move led astray: {move}.")
    else:
        why = translate("puzzle", "You began well, but move {number} led astray: {move}.")
    return f"{text} {why.format(number=turn.number, move=_move(shown, turn.move, turn.before))}"


def _outlook(shown: OpenPuzzle) -> str:
    if shown.success is Success.FIRST_TRY:
        return ""
    return translate("puzzle", "You will meet this puzzle again on another day.")


def _move(shown: OpenPuzzle, move: Move, before: Position) -> str:
    record = shown.puzzle.record
    return move_name(move, before, Rules.named(record.rules), record.suits, translate)
