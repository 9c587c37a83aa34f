"""Whether the player is stuck. Nothing here depends on a card that lies face down."""

from spider_qt.engine import Position
from spider_qt.engine.rules import Rules
from spider_qt.values.advice import Outlook

_MOST_NODES = 400  # this runs after every step, between two frames


def outlook(rules: Rules, position: Position) -> Outlook:
    """Says that the player is stuck only if that is certain. A search cut short gives `OPEN`."""
    # While there is stock a deal can be reached, if need be by filling the empty columns.
    if position.won or any(position.stock):
        return Outlook.OPEN
    if next(rules.legal_moves(position), None) is None:
        return Outlook.NO_MOVES
    # Imported late: the window seldom starts on a game whose stock is gone.
    from .search.exhaustive import reachable
    from .search.nodes import SearchNode
    from .search.stacks import StackPool
    from .search.weights import SEEING

    with StackPool(SEEING) as pool:
        start = SearchNode.of(position, pool, has_joker=rules.has_joker, peek=False)
        cards = start.cards
        for count, node in enumerate(reachable(rules, position, start)):
            if node.shows_blank or node.cards < cards or count == _MOST_NODES:
                return Outlook.OPEN
    return Outlook.NO_USEFUL_MOVES
