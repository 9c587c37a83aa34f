"""What the player can ask for, and when. What is greyed out here is also refused."""

from enum import StrEnum

from spider_qt.values.reviews import Judgement

from .state import Help, Mode, TableState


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
    OTHER_GAME = "other-game"  # back to the one that was put aside
    RESTART = "restart"
    OPEN = "open"
    OPEN_FILE = "open-file"
    SAVE = "save"
    PASTE_CHALLENGE = "paste-challenge"
    STATISTICS = "statistics"
    PLAYERS = "players"

    GIVE_UP = "give-up"
    REVIEW = "review"
    AGAIN = "again"  # the same deal, against the game that has just ended
    WATCH_RIVAL = "watch-rival"
    WATCH_PAR = "watch-par"
    COPY_CHALLENGE = "copy-challenge"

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
    OPEN_LESSON = "lesson"
    SHOW_LINE = "line"
    TRY_AGAIN = "try-again"
    LEAVE = "leave-replay"


_C = Command
_WINDOW = frozenset({_C.QUIT, _C.THEMES, _C.FULL_SCREEN, _C.PREFERENCES, _C.HELP, _C.ABOUT})
_FILES = frozenset({_C.OPEN, _C.OPEN_FILE, _C.SAVE, _C.PASTE_CHALLENGE, _C.STATISTICS, _C.PLAYERS})
_GAMES = _WINDOW | _FILES | {_C.NEW_GAME, _C.NEXT_GAME, _C.DAILY}
_RESULT = frozenset({_C.AGAIN, _C.WATCH_RIVAL, _C.WATCH_PAR, _C.COPY_CHALLENGE})
_OWN_GAME = _GAMES | {_C.RESTART, _C.OTHER_GAME, _C.GIVE_UP, _C.REVIEW}
_PAUSED = _OWN_GAME | {_C.PAUSE}
_PLAY = _PAUSED | {_C.MOVE, _C.UNDO, _C.REDO, _C.HINT}
_WATCHING = _GAMES | {_C.SEEK, _C.TOGGLE_REPLAY, _C.LEAVE}
_BY_MODE = {
    Mode.LOADING: _WINDOW,
    Mode.PLAYING: _PLAY | _RESULT | {_C.CAN_I_WIN, _C.SHOW_ME_HOW, _C.FINISH, _C.DECLINE},
    Mode.SHOWING: _PLAY | {_C.TOGGLE_SHOWING, _C.STOP_SHOWING},
    Mode.SHOWING_PAUSED: _PLAY | {_C.TOGGLE_SHOWING, _C.STOP_SHOWING},
    Mode.FINISHING: _PLAY | {_C.STOP_SHOWING},
    Mode.ENDED: _OWN_GAME | _RESULT,
    Mode.REPLAY: _WATCHING | {_C.PLAY_ON, _C.REVIEW},
    Mode.REVIEW: _WATCHING | {_C.PLAY_ON, _C.OPEN_LESSON},
    Mode.LESSON: _WATCHING | {_C.OPEN_LESSON, _C.SHOW_LINE, _C.TRY_AGAIN},
    Mode.RETRY: _GAMES | {_C.MOVE, _C.UNDO, _C.HINT, _C.TRY_AGAIN, _C.OPEN_LESSON, _C.LEAVE},
}


def enabled_commands(state: TableState) -> frozenset[Command]:
    """Undo stays enabled where the rules forbid it, so that its refusal can say why."""
    snapshot, ending, lesson = state.snapshot, state.ending, state.lesson
    needs = {
        _C.MOVE: not state.concealed and (not lesson or lesson.judgement is Judgement.OPEN),
        _C.HINT: not lesson or lesson.help < Help.ANSWER,
        _C.OPEN_LESSON: state.mode is not Mode.RETRY or (lesson and lesson.among > 1),
        _C.GIVE_UP: state.in_progress,
        _C.OTHER_GAME: state.aside,
        _C.AGAIN: ending,
        _C.COPY_CHALLENGE: ending and ending.result.own,
        _C.WATCH_PAR: ending and ending.par,
        _C.WATCH_RIVAL: ending and ending.duel,
        _C.REDO: snapshot.can_redo,
        _C.FINISH: state.advice.can_finish,
        _C.REVIEW: snapshot.steps > 0 or state.playback is not None,
        _C.PLAY_ON: not snapshot.position.won,
    }
    allowed = _PAUSED if state.paused else _BY_MODE[state.mode]
    return allowed.difference(command for command, met in needs.items() if not met)
