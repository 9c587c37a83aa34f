"""What the player can ask for, and when. What is greyed out here is also refused."""

from enum import StrEnum

from .table import Mode, TableState


class Command(StrEnum):
    """Each value is also the object name of its action or button."""

    QUIT = "quit"
    THEMES = "themes"
    FULL_SCREEN = "full-screen"
    PREFERENCES = "preferences"
    HELP = "help"
    ABOUT = "about"

    NEW_GAME = "new-game"  # of a kind to be chosen
    NEXT_GAME = "next-game"  # of the same kind
    DAILY = "daily"
    RESTART = "restart"
    OPEN = "open"
    OPEN_FILE = "open-file"
    SAVE = "save"
    STATISTICS = "statistics"
    REVIEW = "review"

    PAUSE = "pause"
    MOVE = "move"
    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    CAN_I_WIN = "can-i-win"
    SHOW_ME_HOW = "show-me-how"
    FINISH = "finish"
    DECLINE = "decline"
    TOGGLE_SHOWING = "toggle-showing"
    STOP_SHOWING = "stop-showing"

    SEEK = "seek"
    TOGGLE_REPLAY = "replay-play"
    PLAY_ON = "play-on"
    LEAVE = "leave-replay"


_C = Command
_WINDOW = frozenset({_C.QUIT, _C.THEMES, _C.FULL_SCREEN, _C.PREFERENCES, _C.HELP, _C.ABOUT})
_GAMES = _WINDOW | {
    _C.NEW_GAME,
    _C.NEXT_GAME,
    _C.DAILY,
    _C.OPEN,
    _C.OPEN_FILE,
    _C.SAVE,
    _C.STATISTICS,
}
_OWN_GAME = _GAMES | {_C.RESTART, _C.REVIEW}
_PAUSED = _OWN_GAME | {_C.PAUSE}
_PLAY = _PAUSED | {_C.MOVE, _C.UNDO, _C.REDO, _C.HINT}
_WATCHING = _GAMES | {_C.SEEK, _C.TOGGLE_REPLAY, _C.PLAY_ON, _C.LEAVE}
_BY_MODE = {
    Mode.LOADING: _WINDOW,
    Mode.PLAYING: _PLAY | {_C.CAN_I_WIN, _C.SHOW_ME_HOW, _C.FINISH, _C.DECLINE},
    Mode.SHOWING: _PLAY | {_C.TOGGLE_SHOWING, _C.STOP_SHOWING},
    Mode.SHOWING_PAUSED: _PLAY | {_C.TOGGLE_SHOWING, _C.STOP_SHOWING},
    Mode.FINISHING: _PLAY | {_C.STOP_SHOWING},
    Mode.ENDED: _OWN_GAME,
    Mode.REPLAY: _WATCHING | {_C.REVIEW},
    Mode.REVIEW: _WATCHING,
}


def enabled_commands(state: TableState) -> frozenset[Command]:
    """Undo stays enabled where the rules forbid it, so that its refusal can say why."""
    snapshot = state.snapshot
    needs = {
        _C.MOVE: not state.concealed,
        _C.REDO: snapshot.can_redo,
        _C.FINISH: state.advice.can_finish,
        _C.REVIEW: snapshot.steps > 0 or state.playback is not None,
        _C.PLAY_ON: not snapshot.position.won,
    }
    allowed = _PAUSED if state.paused else _BY_MODE[state.mode]
    return allowed.difference(command for command, met in needs.items() if not met)
