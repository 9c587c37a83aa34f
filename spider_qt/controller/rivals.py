"""Settles duels with people: those played here, and a friend's answer to an earlier game."""

from contextlib import suppress

from spider_qt.engine import Game, RecordError
from spider_qt.storage.store import GameStore
from spider_qt.values.counting import Progress, lead
from spider_qt.values.duels import Rival
from spider_qt.values.rivals import Encounter, Outcome
from spider_qt.values.table.endings import DuelResult, ScoreTrace


def settled_encounters(store: GameStore) -> list[Encounter]:
    _settle(store)
    return store.encounters()


def answer(store: GameStore, rival: Rival) -> DuelResult | None:
    """The friend's game beside the player's first on that deal, which is booked. None if the
    player has ended none, or if it is their own code."""
    assert rival.record
    own = [game for game in store.games_on_deal(rival.record) if game.info.own]
    ended = {result.uid for result in store.results()}
    first = next((game for game in own if game.info.uid in ended), None)
    if not first or any(game.record == rival.record for game in own):
        return None
    try:
        mine, theirs = ScoreTrace.of(first.record), ScoreTrace.of(rival.record)
    except RecordError:  # a stored game that was tampered with
        return None
    duel = DuelResult(rival, mine, theirs, lead(mine.progress, theirs.progress, own=True))
    _settle(store)  # first, since the game's own rival may be this very friend
    store.keep_outcomes([Outcome.of(first.info.uid, rival, duel.lead.amount)])
    return duel


def _settle(store: GameStore) -> None:
    """It takes playing both games through, so each duel's outcome is stored."""
    outcomes = []
    for info, record in store.unsettled_duels():
        if info.rival and info.rival.record:
            with suppress(RecordError):
                both = (Progress.of(Game.from_record(it)) for it in (record, info.rival.record))
                outcomes.append(Outcome.of(info.uid, info.rival, lead(*both, own=info.own).amount))
    store.keep_outcomes(outcomes)
