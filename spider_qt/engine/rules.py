"""The rule sets, and which moves they allow in a position."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from .cards import ACE, KING, Card
from .deals import SUIT_COUNTS
from .moves import COLUMNS, JOKER_CELL, Move, MoveKind
from .position import Position
from .refusals import Reason, Refusal
from .scoring import Scoring


@dataclass(frozen=True, slots=True)
class Rules:
    name: str
    has_joker: bool
    open_stock: bool  # the piles show their top cards, and any of them may be dealt
    undo_depth: int | None  # None: unlimited
    bonus_seconds: tuple[int, ...] | None  # for one, two and four suits; None: the clock counts up
    scoring: Scoring
    deals_onto_empty_columns: bool = False
    # A rule set whose every win is a win here too. Its proven deals, grades and days are shared.
    variant_of: "Rules | None" = None

    def __post_init__(self) -> None:
        """No bonus is paid for a joker or a clock that these rules lack."""
        no_joker = self.scoring.no_joker if self.has_joker else 0
        second = self.scoring.second if self.bonus_seconds else 0
        object.__setattr__(self, "scoring", replace(self.scoring, no_joker=no_joker, second=second))

    def __str__(self) -> str:
        return self.name

    @staticmethod
    def named(name: str) -> "Rules":
        if name.lower() not in RULE_SETS:
            raise ValueError(f"rules must be one of {', '.join(RULE_SETS)}, not {name!r}")
        return RULE_SETS[name.lower()]

    @property
    def base(self) -> "Rules":
        """The rule set of which this is a variant, or else itself."""
        return self.variant_of or self

    @property
    def places(self) -> range:
        """The columns, and the joker cell if there is one."""
        return range(COLUMNS + self.has_joker)

    def dealable(self, piles_left: Sequence[int]) -> Sequence[int]:
        """The piles that may be dealt next."""
        return piles_left if self.open_stock else piles_left[:1]

    def empty_column_blocks_deal(self, cards_in_play: int) -> bool:
        """With fewer than ten cards the columns cannot be filled, and the game would be stuck."""
        return not self.deals_onto_empty_columns and cards_in_play >= COLUMNS

    def seconds_left(self, suits: int, seconds: int) -> int | None:
        """What the bonus clock shows, or None where there is none."""
        if self.bonus_seconds is None:
            return None
        return max(0, self.bonus_seconds[SUIT_COUNTS.index(suits)] - seconds)

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        """Why a shift or a deal is illegal, or None. The game decides about an undo."""
        if position.won:
            return Refusal(Reason.GAME_WON)
        if move.kind is MoveKind.DEAL:
            return self._deal_refusal(position, move.source)
        if max(move.source, move.target) not in self.places:
            return Refusal(Reason.NO_JOKER)
        if move.source == move.target:
            return Refusal(Reason.SAME_PLACE)
        if refusal := self.taking_refusal(position, move.source, move.count):
            return refusal
        reason = _why_not_onto(position, move.target, position.cards_at(move.source)[-move.count :])
        return Refusal(reason, (move.target,)) if reason else None

    def taking_refusal(self, position: Position, source: int, count: int) -> Refusal | None:
        """Why the last `count` cards of a place cannot be picked up, or None."""
        size = len(position.cards_at(source))
        if count > size:
            return Refusal(Reason.TOO_FEW_CARDS, (source,))
        if count <= position.group_size(source):
            return None
        face_down = count > size - position.columns[source].hidden
        return Refusal(Reason.FACE_DOWN if face_down else Reason.NOT_A_GROUP, (source,))

    def legal_moves(self, position: Position) -> Iterator[Move]:
        """Every legal shift, then every legal deal."""
        for source in self.places:
            for count in range(1, position.group_size(source) + 1):
                for target in self.targets(position, source, count):
                    yield Move.shift(source, target, count)
        for pile in position.piles_left:
            if self._deal_refusal(position, pile) is None:
                yield Move.deal(pile)

    def targets(self, position: Position, source: int, count: int) -> list[int]:
        """The places that take the last `count` cards of `source`."""
        if self.taking_refusal(position, source, count):
            return []
        cards = position.cards_at(source)[-count:]
        others = (place for place in self.places if place != source)
        return [place for place in others if not _why_not_onto(position, place, cards)]

    def best_move(self, position: Position, source: int, count: int) -> Move | None:
        """Where a click sends a group: its own suit, another, an empty column; never the joker."""

        def preference(target: int) -> tuple[int, int, int]:
            column = position.columns[target]
            # Of equal targets take the next to the right, so that repeated clicks visit each.
            distance = (target - source) % (JOKER_CELL + 1)
            if not column.cards:
                return 2, 0, distance
            if position.cards_at(source)[-count].joins(column.cards[-1]):
                return 0, -column.group_size, distance
            return 1, 0, distance

        columns = [place for place in self.targets(position, source, count) if place != JOKER_CELL]
        return Move.shift(source, min(columns, key=preference), count) if columns else None

    def deal_from(self, position: Position, pile: int) -> Move:
        """The deal that a click on this pile asks for. A face-down stock deals its next pile."""
        left = position.piles_left
        return Move.deal(self.dealable(left)[0] if left and not self.open_stock else pile)

    def _deal_refusal(self, position: Position, pile: int) -> Refusal | None:
        if not position.stock[pile]:
            return Refusal(Reason.PILE_DEALT)
        if pile not in self.dealable(position.piles_left):
            return Refusal(Reason.PILE_OUT_OF_ORDER)
        in_play = sum(len(position.cards_at(place)) for place in self.places)
        if position.empty_columns and self.empty_column_blocks_deal(in_play):
            return Refusal(Reason.EMPTY_COLUMN, position.empty_columns)
        return None


def _why_not_onto(position: Position, target: int, cards: Sequence[Card]) -> Reason | None:
    there = position.cards_at(target)
    if target == JOKER_CELL:
        if there:
            return Reason.JOKER_TAKEN
        return Reason.JOKER_TAKES_ONE if len(cards) > 1 else None
    if not there or cards[0].fits_on(there[-1]):
        return None
    if cards[0].rank == KING:
        return Reason.KING_ON_CARD
    return Reason.ONTO_ACE if there[-1].rank == ACE else Reason.WRONG_RANK


JOKER = Rules(
    "joker",
    has_joker=True,
    open_stock=True,
    undo_depth=5,
    bonus_seconds=(600, 900, 1200),
    scoring=Scoring(turn=20, run=100, column=100, win=250, no_joker=100, second=5, undo=50),
)
CLASSIC = Rules(
    "classic",
    has_joker=False,
    open_stock=False,
    undo_depth=None,
    bonus_seconds=None,
    scoring=Scoring(start=500, step=-1, run=100),
)
RELAXED = replace(CLASSIC, name="relaxed", deals_onto_empty_columns=True, variant_of=CLASSIC)
RULE_SETS = {rules.name: rules for rules in (JOKER, CLASSIC, RELAXED)}
