"""What a result says, and what a duel says before it begins."""

from spider_qt.engine.scoring import Award, ScoreReason
from spider_qt.texts import review_texts
from spider_qt.values.counting import Criterion, has_score
from spider_qt.values.duels import CoachLevel, RivalKind
from spider_qt.values.games import Aid, GameInfo
from spider_qt.values.reviews import Review
from spider_qt.values.statistics import Best
from spider_qt.values.table.endings import DuelResult, Ending
from spider_qt.values.table.state import TableState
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
    return text.format(time=words.duration(ending.result.seconds))


def points_in(ending: Ending) -> str:
    """Stands under the score."""
    return translate("win", "points") + " · " + effort(ending)


def achieved(state: TableState) -> str:
    """Of a game that was not won."""
    assert state.ending
    result, runs = state.ending.result, len(state.snapshot.position.foundations)
    points = translate("win", "{score} points").format(score=words.number(result.score))
    parts = (
        translate("win", "%n run(s) completed", None, runs) if runs else "",
        points if has_score(result.rules, won=False) else "",
        effort(state.ending),
    )
    return " · ".join(filter(None, parts))


def turning_point(review: Review | None, suits: int) -> str:
    if review is None:
        return translate("win", "The review shows what there is to learn from this game.")
    return review_texts.turning_point(review, suits, translate, words.number)


def lead(duel: DuelResult) -> tuple[str, Role]:
    ground, amount = duel.lead
    if ground is Criterion.DRAW:
        return translate("duel", "The duel is a draw"), "section"
    if ground is Criterion.NOT_OWN:
        return translate("duel", "The coach played for you, so the duel is lost"), "section"
    ahead, behind = {
        Criterion.WIN: (
            translate("duel", "You win the duel: only you finished the game"),
            translate("duel", "The duel goes to your rival, who finished the game"),
        ),
        Criterion.SCORE: (
            translate("duel", "You win the duel by {points}"),
            translate("duel", "You lose the duel by {points}"),
        ),
        Criterion.RUNS: (
            translate("duel", "You win the duel: you completed more runs"),
            translate("duel", "The duel goes to your rival, who completed more runs"),
        ),
        Criterion.CARDS: (
            translate("duel", "You win the duel: you turned up more cards"),
            translate("duel", "The duel goes to your rival, who turned up more cards"),
        ),
    }[ground]
    if duel.rival.kind is RivalKind.SELF and ground is Criterion.SCORE:
        ahead = translate("duel", "{points} better than last time")
        behind = translate("duel", "{points} short of last time")
    elif duel.rival.kind is RivalKind.SELF:
        ahead = translate("duel", "Further than last time")
        behind = translate("duel", "Not as far as last time")
    text = (ahead if amount > 0 else behind).format(points=words.number(abs(amount)))
    return text, "gold" if amount > 0 else "section"


def duel_outcome(duel: DuelResult) -> str:
    """With the two figures that decided it, where the player did not finish."""
    mine, theirs = duel.mine.progress, duel.theirs.progress
    figures = {
        Criterion.RUNS: (mine.runs, theirs.runs),
        Criterion.CARDS: (mine.cards_turned, theirs.cards_turned),
    }.get(duel.lead[0])
    return lead(duel)[0] + (" ({}:{})".format(*figures) if figures else "")


def meaning(ending: Ending) -> tuple[str, Role]:
    """The best thing that can truly be said of a win."""
    result, standing = ending.result, ending.standing
    if result.aid == Aid.PLAYED:
        return translate(
            "win", "The coach played in this game, so it does not count as a win."
        ), "muted"
    if not result.own:
        text = translate("win", "Not all of these moves were yours, so the game is not counted.")
        return text, "muted"
    if result.practice:
        return translate("win", "A practice game: it stays out of your best scores."), "muted"
    if result.aid:
        return translate("win", "You had help with hidden cards, so this sets no record."), "muted"
    if standing is None:
        return translate("win", "Your first win in this kind of game!"), "gold"
    names = {
        Best.SCORE: translate("win", "best score"),
        Best.TIME: translate("win", "fastest win"),
        Best.MOVES: translate("win", "fewest moves"),
    }
    if records := words.listed([names[best] for best in standing.records]):
        return translate("win", "New record: {records}!").format(records=records), "gold"
    if standing.best_of_week:
        return translate("win", "Your best win this week!"), "gold"
    if 2 * standing.rank <= standing.among:
        text = translate("win", "Number {rank} among your {count} games of this kind")
        return text.format(
            rank=words.number(standing.rank), count=words.number(standing.among)
        ), "good"
    text = translate("win", "That makes {count} wins in this kind of game.")
    return text.format(count=words.number(standing.wins)), "good"


def duel_begins(info: GameInfo, aside: GameInfo | None) -> str:
    assert info.rival
    kind, name, *_rest = info.rival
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
        text += " " + translate("duel", "It is practice, and stays out of your totals.")
    else:
        text += " " + translate("duel", "Both scores run in the game bar.")
    if aside and aside.began:
        text += " " + translate("duel", "Your own game waits for you.")
    return text
