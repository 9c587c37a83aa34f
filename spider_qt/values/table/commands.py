"""What the player can ask for, and when. What is greyed out here is also refused."""

from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from spider_qt.engine import Move
from spider_qt.values.duels import Rival
from spider_qt.values.habits import Mistake
from spider_qt.values.reviews import LessonKind

from .launch import GameChoice, Launch
from .state import Help, Mode, TableState, Way


class Command(StrEnum):
    """Those without an argument. Each value is also the object name of its action or button."""

    QUIT = "quit"
    THEMES = "themes"
    FULL_SCREEN = "full-screen"
    PREFERENCES = "preferences"
    HELP = "help"
    ABOUT = "about"
    AGREE = "agree"  # to the question that the table has just asked
    DIALOG_OPENED = "dialog-opened"
    DIALOG_CLOSED = "dialog-closed"

    NEW_GAME = "new-game"  # of a kind to be chosen
    NEXT_GAME = "next-game"  # of the same kind
    DAILY = "daily"
    OTHER_GAME = "other-game"  # back to the one that was put aside
    RESTART = "restart"
    OPEN = "open"
    SAVE = "save"
    PASTE_CHALLENGE = "paste-challenge"
    STATISTICS = "statistics"
    RESET = "reset"
    PLAYERS = "players"
    SWITCH_PLAYER = "switch-player"  # to the other one, or to one who is then chosen

    GIVE_UP = "give-up"
    REVIEW = "review"
    AGAIN = "again"  # the same deal, against the game that has just ended
    WATCH_RIVAL = "watch-rival"
    WATCH_PAR = "watch-par"
    COPY_CHALLENGE = "copy-challenge"

    PAUSE = "pause"
    LOOK_AWAY = "look-away"  # the window cannot be seen, or the computer has slept
    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    WATCH_PLAN = "watch-plan"  # of the hint that is on the table
    HIDE_HINT = "hide-hint"
    CAN_I_WIN = "can-i-win"
    SHOW_ME_HOW = "show-me-how"
    FINISH = "finish"
    DECLINE = "decline"
    TOGGLE_SHOWING = "toggle-showing"
    STOP_SHOWING = "stop-showing"

    TOGGLE_REPLAY = "replay-play"
    STEP_BACK = "replay-back"
    STEP_ON = "replay-on"
    NEXT_MISTAKE = "next-mistake"
    BACK_TO_GAME = "back-to-game"  # from a line that was tried in the review
    SECOND_OPINION = "second-opinion"
    SHOW_GOAL = "show-goal"
    PLAY_ON = "play-on"
    TRY_AGAIN = "try-again"
    LEAVE = "leave-replay"

    PUZZLES = "puzzles"
    NEXT_EXERCISE = "next-exercise"
    TODAY = "today"
    TRAINING = "training"


class Seek(NamedTuple):
    step: int


class ShowLesson(NamedTuple):
    number: int  # counted from 0


class ShowLine(NamedTuple):
    way: Way


class ShowMove(NamedTuple):
    move: Move | None


class OpenFile(NamedTuple):
    path: Path


class AcceptChallenge(NamedTuple):
    text: str


class FaceRival(NamedTuple):
    """A friend whose answer has just been compared: watch their game, or play against it."""

    rival: Rival
    watch: bool


class PlayDay(NamedTuple):
    day: date
    race: bool = False  # against the coach


class PlayKind(NamedTuple):
    rules: str
    suits: int


class SwitchPlayer(NamedTuple):
    player: int


class Restore(NamedTuple):
    file: Path
    everything: bool  # or else it is the backup of a reset


class StoredGame(NamedTuple):
    uid: str
    command: Command | None = None  # what its result offered: the review, say. None is to watch it


class Train(NamedTuple):
    """With nothing set: puzzles at the player's level, and among them what has come back."""

    day: date | None = None  # the puzzles of that day
    topic: str = ""  # only puzzles with this goal or motif
    returned: bool = False  # only what has come back
    mistakes: tuple[Mistake, ...] = ()  # only these


# A move, a choice of game and the command line's flags are commands as they stand.
_OfAGame = Move | Seek | ShowLesson | ShowLine | ShowMove
_OfWhichGame = GameChoice | Launch | OpenFile | AcceptChallenge | PlayDay | StoredGame | PlayKind
WithArgument = _OfAGame | _OfWhichGame | SwitchPlayer | Restore | Train | FaceRival
Request = Command | WithArgument
RequestKind = Command | type[WithArgument]

_C = Command
_Kinds = frozenset[RequestKind]
_WINDOW = _Kinds({_C.QUIT, _C.THEMES, _C.FULL_SCREEN, _C.PREFERENCES, _C.HELP, _C.ABOUT, Launch})
_ALWAYS: _Kinds = _WINDOW | {_C.DIALOG_OPENED, _C.DIALOG_CLOSED}
_FILES = _Kinds({_C.OPEN, OpenFile, _C.SAVE, _C.PASTE_CHALLENGE, AcceptChallenge, FaceRival})
_HISTORY = _Kinds({_C.STATISTICS, _C.RESET, Restore, StoredGame, PlayDay, PlayKind})
_CHOICES = _Kinds({_C.NEW_GAME, GameChoice, _C.NEXT_GAME, _C.DAILY, _C.PLAYERS, SwitchPlayer})
_TRAINING = _Kinds({_C.PUZZLES, Train, _C.TODAY, _C.TRAINING})
_GAMES: _Kinds = _ALWAYS | _FILES | _HISTORY | _CHOICES | _TRAINING | {_C.AGREE}
_RESULT = _Kinds({_C.AGAIN, _C.WATCH_RIVAL, _C.WATCH_PAR, _C.COPY_CHALLENGE})
_OWN_GAME: _Kinds = _GAMES | {_C.RESTART, _C.OTHER_GAME, _C.GIVE_UP, _C.REVIEW, _C.SWITCH_PLAYER}
_PAUSED: _Kinds = _OWN_GAME | {_C.PAUSE}
_PLAY: _Kinds = _PAUSED | {Move, _C.UNDO, _C.REDO, _C.HINT, _C.LOOK_AWAY}
_ADVICE = _Kinds({_C.WATCH_PLAN, _C.HIDE_HINT, _C.CAN_I_WIN, _C.SHOW_ME_HOW, _C.FINISH, _C.DECLINE})
_SHOWING: _Kinds = _PLAY | {_C.TOGGLE_SHOWING, _C.STOP_SHOWING, _C.STEP_ON}
_WATCHING: _Kinds = _GAMES | {Seek, _C.STEP_BACK, _C.STEP_ON, _C.TOGGLE_REPLAY, _C.LEAVE}
_BOARD = _Kinds({Move, _C.UNDO, ShowMove, _C.BACK_TO_GAME, _C.NEXT_MISTAKE, _C.SECOND_OPINION})
_TRYING: _Kinds = _GAMES | {Move, _C.UNDO, _C.HINT, _C.TRY_AGAIN, _C.NEXT_EXERCISE, _C.LEAVE}
_BY_MODE: dict[Mode, _Kinds] = {
    Mode.LOADING: _ALWAYS,
    Mode.PLAYING: _PLAY | _RESULT | _ADVICE,
    Mode.SHOWING: _SHOWING,
    Mode.SHOWING_PAUSED: _SHOWING,
    Mode.FINISHING: _PLAY | {_C.STOP_SHOWING},
    Mode.ENDED: _OWN_GAME | _RESULT,
    Mode.REPLAY: _WATCHING | {_C.PLAY_ON, _C.REVIEW},
    Mode.REVIEW: _WATCHING | _BOARD | {_C.PLAY_ON, ShowLesson},
    Mode.LESSON: _WATCHING | {ShowLesson, ShowLine, _C.TRY_AGAIN},
    Mode.RETRY: _TRYING | {_C.SHOW_GOAL, ShowLesson},
    Mode.PUZZLE: _TRYING,
}


def kind_of(request: Request) -> RequestKind:
    return request if isinstance(request, Command) else type(request)


def enabled_commands(state: TableState) -> frozenset[RequestKind]:
    """Undo stays enabled where the rules forbid it, so that its refusal can say why."""
    snapshot, ending, lesson = state.snapshot, state.ending, state.lesson
    review, tried = (state.playback.review, state.playback.tried) if state.playback else (None, 0)
    needs: dict[RequestKind, object] = {
        Move: not state.concealed
        and (not lesson or (lesson.judgement.open and not lesson.shows_goal)),
        _C.TRY_AGAIN: lesson and lesson.lesson.plan,
        _C.SHOW_GOAL: lesson and lesson.lesson.kind is LessonKind.DETOUR,
        _C.NEXT_EXERCISE: state.series,
        _C.BACK_TO_GAME: tried,
        _C.SECOND_OPINION: not (review and review.won),
        _C.NEXT_MISTAKE: review and (review.lessons or any(review.costs)),
        _C.HINT: not ending and (not lesson or lesson.help < Help.ANSWER),
        _C.WATCH_PLAN: state.hint and len(state.hint.plan) > 1,
        _C.HIDE_HINT: state.hint,
        ShowLesson: state.mode is not Mode.RETRY or (lesson and lesson.among > 1),
        _C.GIVE_UP: state.in_progress,
        _C.LOOK_AWAY: state.in_progress,
        _C.OTHER_GAME: state.aside,
        _C.SWITCH_PLAYER: state.others,
        _C.AGAIN: ending,
        _C.COPY_CHALLENGE: ending and ending.result.own,
        _C.WATCH_PAR: ending and ending.par,
        _C.WATCH_RIVAL: ending and ending.duel,
        _C.REDO: snapshot.can_redo,
        _C.FINISH: state.advice.can_finish,
        _C.REVIEW: snapshot.steps > 0 or state.playback is not None,
        _C.PLAY_ON: not snapshot.position.won and not tried,
    }
    if puzzle := state.puzzle:
        needs |= {
            Move: puzzle.takes_moves,
            _C.UNDO: puzzle.can_be_helped,
            _C.HINT: puzzle.can_be_helped,
            _C.TRY_AGAIN: puzzle.moves_made or not puzzle.takes_moves,
            _C.NEXT_EXERCISE: puzzle.success is not None,
        }
    allowed = _PAUSED if state.paused else _BY_MODE[state.mode]
    return _Kinds(command for command in allowed if needs.get(command, True))
