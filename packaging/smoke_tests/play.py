"""The play test, the same for every package.

It presses keys in the real window, and believes only the screen, the loudspeaker, the command line
and the stored files.
"""

import csv
import json
import re
import shutil
import time
from pathlib import Path

from common.commands import say
from common.files import write
from common.project import ROOT, TEST_DATA, VERSION

from .desktop import Desktop
from .expectations import expect, wait_for
from .installation import Installation

_DEAL = "--rules", "joker", "--suits", "2", "--deal", "7"
_FIRST_MOVE, _SECOND_MOVE = "2-3", "7-6"
_OTHER_THEME = "night"
_ENDGAME = "Endspiel für zwölf.spider"
_MOVES_FROM_THE_END = 4  # so near that the solver answers in time on the busiest computer
_OLD_DEAL, _OLD_MOVES = 178436128, ["D1", "D3"]
_ADAS_DEAL, _ADAS_MOVES = 103, ["D2", "D3"]
_DUEL_MOVE = "5-8"
_YES = "shift+Tab", "space"  # a question opens on Cancel
_ASKED = 1  # `Aid.ASKED`, as stored


def play(game: Installation, desktop: Desktop) -> None:
    """For a player without data. Leaves a finished game, and one in progress."""
    say(f"Playing {game.name}")
    check_command_line(game, desktop)
    _be_coached(game, desktop)
    _begin_a_game(game, desktop)
    _resume(game, desktop)


def check_command_line(game: Installation, desktop: Desktop) -> None:
    expect(game.ask("--version").strip() == f"spider-qt {VERSION}", f"version {VERSION}")
    themes = {theme["id"] for theme in game.ask_json("themes") if theme["source"] == "built-in"}
    ours = {manifest.parent.name for manifest in ROOT.glob("themes/*/theme.toml")}
    expect(themes == ours, f"the themes {sorted(ours)}, not {sorted(themes)}")
    _write_endgame(desktop)
    expect(game.ask_json("solve", _ENDGAME)[0]["verdict"] == "solved", "`solve` to find a win")
    expect(game.ask_json("replay", _ENDGAME)[0]["runs"] > 0, "`replay` to complete runs")
    (review,) = game.ask_json("review", _ENDGAME)
    expect(
        len(review["chances"]) > 100 and review["summary"], "`review` to follow the chance to win"
    )
    expect(len(game.ask_json("deals", "--grade", "easy", "--count", "1")) == 1, "an easy deal")
    expect(len(game.ask_json("puzzles", "--count", "2")) == 2, "two puzzles")
    expect(
        game.ask_json("replay", _copy(desktop, "kpatience/won.kpat"))[0]["won"], "a KPatience win"
    )
    # This needs the process that draws, which a frozen program starts as a copy of itself.
    expect("is a sound theme" in game.ask("themes", "check", _copy_theme(desktop)), "a sound theme")


def check_menu_entry(game: Installation, home: Path) -> None:
    """For an install that no package has set up."""
    game.ask("desktop", "add")
    added = list(home.glob(".local/share/[aim]*/**/spider-qt.*"))
    expect(len(added) == 3, f"an entry, an icon and the file types, not {added}")
    game.ask("desktop", "remove")
    expect(not any(file.exists() for file in added), "the entry to be removed")


def check_progress_is_kept(game: Installation, desktop: Desktop) -> None:
    """What `play` has left is still there, and the window opens on it."""
    expect(len(_finished_games(game)) == 1, "the finished game in the statistics")
    with game.playing(desktop):
        _wait_for_night(desktop, "Spiel 7")
    expect(_moves(game) == [_FIRST_MOVE, _SECOND_MOVE], "the game in progress")


def play_on_from_earlier_releases(game: Installation, desktop: Desktop) -> None:
    """Replaces the player's files with those that each earlier release left."""
    _upgrade_from_first_release(game, desktop)
    _upgrade_from_second_release(game, desktop)


def _upgrade_from_first_release(game: Installation, desktop: Desktop) -> None:
    say("Opening the files of release 1.0.0")
    game.replace_files(TEST_DATA / "home-1.0.0")
    lines = (TEST_DATA / "home-1.0.0-stats.jsonl").read_bytes().splitlines()
    with game.playing(desktop):
        _wait_for_night(desktop, f"Spiel {_OLD_DEAL}")
        expect(_moves(game) == _OLD_MOVES, "the first release's game in progress")
        for old, new in zip(
            map(json.loads, lines), game.ask_json("stats")[: len(lines)], strict=True
        ):
            if old["rules"] == "classic" and not old["won"]:
                old["average_score"] = None  # only its wins have a score now
            expect(old.items() <= new.items(), f"the statistics {old}, not {new}")
        _duel(game, desktop)
    imported = game.ask_json("import", _copy(desktop, "other-programs/kpatrc"))
    expect([row["won"] for row in imported] == [1, 0], "KPatience's statistics")


def _upgrade_from_second_release(game: Installation, desktop: Desktop) -> None:
    """Ada is in a duel with Jürgen, who has ended five games and imported KPatience's totals."""
    say("Opening the files of release 1.1.0")
    game.replace_files(TEST_DATA / "home-1.1.0")
    with game.playing(desktop):
        duel = f"Spiel {_ADAS_DEAL} .*Duell.*Ada"
        wait_for("Ada's duel, in German", lambda: re.match(duel, desktop.title()))
        game.photograph(desktop, "upgraded")
    expect(_moves(game) == _ADAS_MOVES, "Ada's game in progress")
    expect(game.setting("theme") == "large-print", "her theme")
    totals = game.ask_json("stats", "--player", "Jürgen")
    games = [(row["played"], row["won"]) for row in totals if row["played"]]
    expect(games == [(4, 1), (1, 0)], f"Jürgen's games, not {games}")
    imported = game.ask_json("import", "--list", "--player", "Jürgen")
    expect([row["played"] for row in imported] == [1201], "his imported totals")


def _duel(game: Installation, desktop: Desktop) -> None:
    code = game.ask("challenge", "--name", "Zoë", _copy(desktop, "kpatience/won.kpat")).strip()
    table = desktop.title()
    with desktop.copied(f"Schlag mich!\n> {code[:60]}\n> {code[60:]}\n"):
        desktop.press("ctrl+v")
        wait_for("an answer to the code", lambda: desktop.title() not in (table, ""))
    if "Duel" not in desktop.title():
        desktop.press(*_YES)  # give up the game in progress
    wait_for("a duel on its deal", lambda: re.match("Spiel 101 .*Duel", desktop.title()))
    _move(game, desktop, _DUEL_MOVE)
    expect(game.stored("rival"), "the rival to be stored")
    game.photograph(desktop, "duel")


def _be_coached(game: Installation, desktop: Desktop) -> None:
    with game.playing(desktop, "--debug"):
        desktop.wait_for_window("Deal")
        game.ask(_ENDGAME)  # a second start, which hands the file over
        wait_for("the running game to open the file", lambda: "Practice" in desktop.title())
        _answer(desktop, "ctrl+k", "Ask the coach?", *_YES)
        wait_for("a verdict", lambda: game.stored("aid") == _ASKED)
        game.photograph(desktop, "verdict")
        # A solver process that fails gives a verdict too, but only one that works can win.
        _answer(desktop, "ctrl+l", "Let the coach play?", *_YES)
        wait_for("the coach to finish the game", lambda: game.stored("ended"))
        _review(game, desktop)
    expect(len(_finished_games(game)) == 1, "the finished game in the statistics")


def _review(game: Installation, desktop: Desktop) -> None:
    def press_until(key: str, mode: str) -> None:
        def has_begun() -> bool:
            desktop.press(key)
            return mode in desktop.title()

        wait_for(f"“{mode}” in the title", has_begun)

    press_until("ctrl+e", "Review")  # the first press may only end the celebration
    press_until("alt+1", "Lesson")  # there is none until the analysis has found it
    game.photograph(desktop, "review")


def _begin_a_game(game: Installation, desktop: Desktop) -> None:
    with game.playing(desktop, *_DEAL):
        desktop.wait_for_window("Deal 7")
        wait_for("white cards on green felt", lambda: _shows_traditional_table(desktop))
        with desktop.expecting_sound():
            _move(game, desktop, _FIRST_MOVE)
        desktop.press("h")
        wait_for("a hint", lambda: game.stored("hints") == 1)
        game.photograph(desktop, "hint")

        _choose_other_theme(game, desktop)
        _wait_for_night(desktop, "Deal 7")
        _try_a_puzzle(game, desktop)

        desktop.press("alt+v", "l", "d")  # View, Language, Deutsch
        desktop.wait_for_window("Spiel 7")
        _answer(desktop, "F1", "Spielanleitung", "Escape")
        _answer(desktop, "ctrl+i", "Statistik", "Escape")


def _try_a_puzzle(game: Installation, desktop: Desktop) -> None:
    table = desktop.title()
    desktop.press("ctrl+u")
    desktop.wait_for_window("Puzzle")
    desktop.press("h")  # a nudge, which ends the first try
    game.photograph(desktop, "puzzle")
    desktop.press("Escape")
    desktop.wait_for_window(table)
    wait_for("the attempt to be stored", lambda: game.stored("exercise", "attempts"))


def _resume(game: Installation, desktop: Desktop) -> None:
    with game.playing(desktop):
        _wait_for_night(desktop, "Spiel 7")
        desktop.press("space")  # it opens paused
        _move(game, desktop, _SECOND_MOVE)
        game.photograph(desktop, "resumed")
    expect(_moves(game) == [_FIRST_MOVE, _SECOND_MOVE], "`export` to print both moves")


def _choose_other_theme(game: Installation, desktop: Desktop) -> None:
    def choose() -> bool:
        # The gallery fills a moment after it opens. These keys can safely be repeated.
        desktop.press("ctrl+f", "ctrl+a", *_OTHER_THEME, "Return")
        time.sleep(1)  # settings are saved once they have stopped changing
        return game.setting("theme") == _OTHER_THEME

    desktop.press("ctrl+t")
    desktop.wait_for_window("Themes")
    wait_for("the theme to be stored", choose)
    desktop.press("alt+c")  # Close


def _answer(desktop: Desktop, shortcut: str, title: str, *keys: str) -> None:
    """Open a dialog, and press keys that close it again."""
    table = desktop.title()
    desktop.press(shortcut)
    desktop.wait_for_window(title)
    desktop.press(*keys)
    desktop.wait_for_window(table)


def _move(game: Installation, desktop: Desktop, move: str) -> None:
    desktop.press(*move.split("-"))
    wait_for(f"the move {move}", lambda: str(game.stored("moves")).endswith(move))


def _shows_traditional_table(desktop: Desktop) -> bool:
    picture = desktop.picture()
    return picture.share(_is_green) > 0.25 and picture.share(_is_white) > 0.08


def _wait_for_night(desktop: Desktop, title: str) -> None:
    desktop.wait_for_window(title)
    wait_for("the night theme", lambda: _shows_night_table(desktop))


def _shows_night_table(desktop: Desktop) -> bool:
    """The white cards must have gone too: a second process draws the new ones."""
    picture = desktop.picture()
    return picture.share(_is_dark_blue) > 0.25 and picture.share(_is_white) < 0.06


def _is_green(red: int, green: int, blue: int) -> bool:
    return green > red + 20 and green > blue + 8


def _is_white(red: int, green: int, blue: int) -> bool:
    return min(red, green, blue) > 220


def _is_dark_blue(red: int, green: int, blue: int) -> bool:
    return max(red, green) + 8 < blue < 128


def _moves(game: Installation) -> object:
    return json.loads(game.ask("export"))["moves"]


def _finished_games(game: Installation) -> list[dict[str, str]]:
    return list(csv.DictReader(game.ask("stats", "--csv").splitlines()))


def _copy(desktop: Desktop, sample: str) -> str:
    name = Path(sample).name
    write(desktop.folder / name, (TEST_DATA / sample).read_bytes())
    (desktop.folder / name).chmod(0o644)
    return name


def _copy_theme(desktop: Desktop) -> str:
    name = "Blätter"
    shutil.copytree(ROOT / "themes" / _OTHER_THEME, desktop.folder / name, dirs_exist_ok=True)
    return name


def _write_endgame(desktop: Desktop) -> None:
    games = map(json.loads, (TEST_DATA / "games.jsonl").read_bytes().splitlines())
    record = next(game["record"] for game in games if game["expect"].get("won"))
    del record["moves"][-_MOVES_FROM_THE_END:]
    (desktop.folder / _ENDGAME).write_text(json.dumps(record))
    (desktop.folder / _ENDGAME).chmod(0o644)
