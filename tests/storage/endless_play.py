"""A process that plays as fast as it can, winning and giving up in turns, until it is killed."""

from PySide6.QtCore import QCoreApplication

from spider_qt.controller.play import PlayController
from spider_qt.engine import Deal
from spider_qt.storage.store import GameStore
from tests.samples import won_record

RECORD = won_record()
GIVES_UP_AFTER = 20


def play(database, pipe):
    """Sends the games ended and the steps since, each time that the controller has returned."""
    store = GameStore(database, pipe.send)
    controller = PlayController(store, QCoreApplication([]))
    pipe.send("opening")
    ended = len(store.results())
    if not controller.resume():
        controller.deal("joker", Deal(RECORD.deal, 1))
    while True:
        pipe.send((ended, controller.game.steps))
        if ended % 2 and controller.game.steps == GIVES_UP_AFTER:
            controller.restart()
            ended += 1
        else:
            controller.play(RECORD.moves[controller.game.steps])
        if controller.game.won:
            ended += 1
            controller.restart()
