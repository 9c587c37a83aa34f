"""Whether the player is stuck. Nothing here depends on a card that lies face down."""

from spider_qt.engine import Position
from spider_qt.engine.rules import Rules
from spider_qt.values.advice import Outlook

_MOST_TABLES = 400  # this runs after every step, between two frames


def outlook(rules: Rules, position: Position) -> Outlook:
    """Never gloomier than the truth: where there is too much to look through, it is open."""
    # Empty columns can always be filled, or else do not hinder the deal.
    if position.won or any(position.stock):
        return Outlook.OPEN
    if next(rules.legal_moves(position), None) is None:
        return Outlook.NO_MOVES
    # Not needed before the stock is gone, and so seldom for the first frame.
    from .search.exhaustive import reachable
    from .search.nodes import SearchNode
    from .search.stacks import BLANK, StackPool
    from .search.weights import SEEING

    with StackPool(SEEING) as pool:
        start = SearchNode.of(position, pool, has_joker=rules.has_joker, peek=False)
        cards = start.cards
        for count, table in enumerate(reachable(rules, position, start)):
            turned = any(stack.top is BLANK for stack in table.stacks)
            if turned or table.cards < cards or count == _MOST_TABLES:
                return Outlook.OPEN
    return Outlook.NO_USEFUL_MOVES
