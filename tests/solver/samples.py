"""Positions and games for the solver's tests, and the plainest search to judge them by."""

from dataclasses import replace
from random import Random

from spider_qt.engine import Column, Deal, Game
from spider_qt.engine.cards import RANK_LETTERS
from spider_qt.engine.moves import MoveKind
from tests.samples import position

KINDS = [(rules, suits) for rules in ("joker", "classic") for suits in (1, 2, 4)]


def game_from(start, monkeypatch, rules="classic", suits=1):
    """A game that opens with this position."""
    monkeypatch.setattr(Deal, "opening", lambda _deal: start)
    return Game(rules, suits)


def careless_game(rules, suits, deal, steps):
    """Random moves, with a deal now and then."""
    game, random = Game(rules, suits, deal), Random(deal)
    while game.steps < steps and (moves := game.legal_moves()):
        shifts = [move for move in moves if move.kind is MoveKind.SHIFT]
        game.play(random.choice(shifts if shifts and random.random() < 0.7 else moves))
    return game


def endgame(seed):
    """The last three runs, laid out so that little can move."""
    random = Random(seed)
    cards = [rank + suit for suit in "SSH" for rank in RANK_LETTERS]
    random.shuffle(cards)
    stock = [" ".join(cards.pop() for _ in range(10))] if seed % 4 == 0 else []
    columns = [cards[place::10] for place in range(10)]
    texts = [" ".join([*(f"-{card}" for card in column[:-2]), *column[-2:]]) for column in columns]
    return position(*texts, stock=stock, runs=5)


def brute_force(rules, start, is_goal, limit=300):
    """Whether the engine's moves lead to a goal, or None if there are too many positions."""
    seen, waiting = {start}, [start]
    while waiting:
        if len(seen) > limit:
            return None
        current = waiting.pop()
        for move in rules.legal_moves(current):
            outcome = current.after(move)
            if is_goal(move, outcome):
                return True
            if outcome.position not in seen:
                seen.add(outcome.position)
                waiting.append(outcome.position)
    return False


def with_unseen_shuffled(opening, game, random):
    """Another opening, from which the same moves would have shown the player the same cards."""
    unseen = [card for cards, hidden in game.position.columns for card in cards[:hidden]]
    unseen += [card for pile in game.position.stock for card in pile[game.rules.open_stock :]]
    swaps = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swaps.get(card, card) for card in cards)

    columns = tuple(Column(swapped(cards), hidden) for cards, hidden in opening.columns)
    return replace(opening, columns=columns, stock=tuple(map(swapped, opening.stock)))
