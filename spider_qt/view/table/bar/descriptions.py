"""What each part of the game bar is, for hover, keyboard focus and screen readers."""

from spider_qt.engine.position import RUNS
from spider_qt.engine.rules import Rules
from spider_qt.values.players import Player
from spider_qt.values.table.state import TableState
from spider_qt.view.language import translate
from spider_qt.view.text import messages, rule_sets, words

from .layout import Control


def foundations(state: TableState) -> str:
    text = translate(
        "bar", "Foundations: each run from king to ace in one suit comes here. {done} of {all}."
    )
    return text.format(done=len(state.snapshot.position.foundations), all=RUNS)


def joker(rules: Rules) -> str:
    return f"{rule_sets.joker(rules)} {rule_sets.joker_bonus(rules)}".strip()


def stock(rules: Rules) -> str:
    text = translate("bar", "A stock pile holds ten cards. A click deals one onto each column.")
    if rules.open_stock:
        text += " " + translate("bar", "Choose any pile: the card on top lands on the far left.")
    return text


def clock(rules: Rules) -> str:
    if not rules.bonus_seconds:
        return translate("bar", "The time played. It earns nothing, and costs nothing.")
    return translate(
        "bar",
        "Bonus time: a win earns %n point(s) for each second left. At 0:00 you simply play on.",
        None,
        rules.scoring.second,
    )


def control(which: Control, state: TableState) -> str:
    snapshot, rules = state.snapshot, state.snapshot.rules
    rival = words.rival(state.info.rival) if state.info and state.info.rival else ""
    daily = translate("bar", "Three puzzles, your medals, and the deal of the day.")
    if streak := state.daily.streak:
        daily += " " + translate("bar", "You have won it %n day(s) in a row.", None, streak)
    undo = translate("bar", "Undo takes back the last step.")
    if state.info:
        undo = rule_sets.undo(rules)
    return {
        Control.SCORE: translate("bar", "Your score. The help (F1) lists what earns points."),
        Control.RIVAL: translate("bar", "{name}: the score after the same time as yours.").format(
            name=rival
        ),
        Control.MOVES: translate("bar", "Your moves so far, deals and undos included."),
        Control.CLOCK: clock(rules),
        Control.CHANCE: translate("bar", "Your chance to win, estimated from the cards you see."),
        Control.STATUS: translate("bar", "{kind}, deal {number}.").format(
            kind=words.kind(rules.name, snapshot.deal.suits), number=snapshot.deal.number
        ),
        Control.UNDO: undo,
        Control.HINT: translate("bar", "Hint (H): shows a good move. Ask again for another."),
        Control.NEW_GAME: translate("bar", "New game (F2): choose the rules and the suits."),
        Control.DAILY: daily,
        Control.THEMES: translate("bar", "Choose other cards, or another table."),
        Control.STATISTICS: translate("bar", "Your games, your best scores and your progress."),
        Control.PLAYER: _player(state),
    }[which]


def _player(state: TableState) -> str:
    text = translate("bar", "{name} is playing. A click lets someone else play.")
    if len(state.others) == 1:
        text = translate("bar", "{name} is playing. A click lets {other} play.")
    other = messages.player_name(state.others[0]) if state.others else ""
    return text.format(name=messages.player_name(Player(name=state.player)), other=other)
