"""What a result says, and what a duel says before it begins."""

from spider_qt.engine import Record
from spider_qt.engine.formats.records import challenge_code
from spider_qt.engine.scoring import Award, ScoreReason
from spider_qt.values.duels import CoachLevel, RivalKind
from spider_qt.values.games import Aid, GameInfo
from spider_qt.values.statistics import Best
from spider_qt.values.table.endings import DuelResult, Ending
from spider_qt.view.language import translate
from spider_qt.view.widgets.basics import Role

from . import words


def award(line: Award) -> str:
    counted = {
        ScoreReason.TURN: translate("win", "%n card(s) turned up", None, line.times),
        ScoreReason.RUN: translate("win", "%n run(s) completed", None, line.times),
        ScoreReason.COLUMN: translate("win", "%n column(s) emptied", None, line.times),
        ScoreReason.TIME: translate("win", "%n second(s) left", None, line.times),
        ScoreReason.STEP: translate("win", "%n step(s)", None, line.times),
        ScoreReason.UNDO: translate("win", "%n undo(s)", None, line.times),
        ScoreReason.NO_JOKER: translate("win", "Without the joker"),
        ScoreReason.FORGIVEN: translate("win", "No score falls below 0"),
    }
    return counted.get(line.reason) or reason(line.reason)


def reason(which: ScoreReason) -> str:
    """Short, to head a column."""
    return {
        ScoreReason.START: translate("score", "Start"),
        ScoreReason.TURN: translate("score", "Cards"),
        ScoreReason.RUN: translate("score", "Runs"),
        ScoreReason.COLUMN: translate("score", "Columns"),
        ScoreReason.WIN: translate("score", "Win"),
        ScoreReason.NO_JOKER: translate("score", "No joker"),
        ScoreReason.TIME: translate("score", "Time"),
        ScoreReason.STEP: translate("score", "Steps"),
        ScoreReason.UNDO: translate("score", "Undo"),
        ScoreReason.FORGIVEN: translate("score", "Forgiven"),
    }[which]


def effort(ending: Ending) -> str:
    text = translate("win", "%n move(s) in {time}", None, ending.result.steps)
    text = text.format(time=words.duration(ending.result.seconds))
    if ending.par:
        text += " · " + translate("win", "par {moves}").format(moves=words.number(len(ending.par)))
    return text


def lead(duel: DuelResult) -> tuple[str, Role]:
    if not duel.lead:
        text = translate("duel", "A draw, to the point")
    elif duel.rival.kind is RivalKind.SELF:
        better = translate("duel", "{points} better than last time")
        text = better if duel.lead > 0 else translate("duel", "{points} short of last time")
    else:
        won = translate("duel", "You win the duel by {points}")
        text = won if duel.lead > 0 else translate("duel", "You lose the duel by {points}")
    return text.format(points=words.number(abs(duel.lead))), "gold" if duel.lead > 0 else "section"


def standing(ending: Ending) -> list[tuple[str, Role]]:
    result = ending.result
    if result.aid == Aid.PLAYED:
        return [(translate("win", "The coach played in this game, so it is no win."), "muted")]
    if result.practice:
        return [(translate("win", "A practice game: it stays out of your best scores."), "muted")]
    if result.aid:
        return [(translate("win", "You asked the coach, so this win sets no record."), "muted")]
    kind = words.kind(result.rules, result.suits)
    if ending.standing is None:
        return [(translate("win", "Your first win in {kind}").format(kind=kind), "good")]
    rank, among, beaten = ending.standing
    text = translate("win", "Rank {rank} of {count} in {kind}")
    ranked: tuple[str, Role] = (
        text.format(rank=words.number(rank), count=words.number(among), kind=kind),
        "good",
    )
    names = {
        Best.SCORE: translate("win", "best score"),
        Best.TIME: translate("win", "fastest win"),
        Best.MOVES: translate("win", "fewest moves"),
    }
    records = words.listed([names[best] for best in beaten])
    record = translate("win", "New record: {records}!").format(records=records)
    return [ranked, (record, "gold")] if records else [ranked]


def duel_begins(info: GameInfo) -> str:
    assert info.rival
    kind, name, _record = info.rival
    if kind is RivalKind.SELF:
        text = translate("duel", "A duel with your earlier game on this deal.")
    elif kind is RivalKind.COACH and name in list(CoachLevel):
        text = translate("duel", "{coach}, plays the same deal, and sees no more than you.")
        text = text.format(coach=words.coach(CoachLevel(name)))
    elif name:
        text = translate("duel", "A duel with {name}, on the same deal.").format(name=name)
    else:
        text = translate("duel", "A duel on the same deal.")
    if info.practice:
        return text + " " + translate("duel", "It is practice, and stays out of your totals.")
    return text + " " + translate("duel", "Both scores run in the game bar.")


def challenge(record: Record, name: str) -> str:
    """Raises `RecordError` for a game that is too long."""
    text = translate("duel", "Can you beat me at Spider Qt? Paste this into its window:")
    return f"{text}\n{challenge_code(record, name)}"
