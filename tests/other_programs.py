"""Statistics as other programs keep them.

The files in data/other-programs were written by KPatience 22.12, Aisleriot 3.22 and PySolFC 3.6.1.
"""

import os
import pickle

from tests.samples import DATA

KPATRC = (DATA / "other-programs" / "kpatrc").read_text()
AISLERIOT = (DATA / "other-programs" / "aisleriot").read_text()


class Statistics:
    def __init__(self, prev_games):
        records = {"time_result": {"min": 249.6}, "moves_result": {"min": 130}}
        self.games_stats = {"Jörg": {11: records, 2: {1, 2}, (1, 2): b"x"}}
        self.all_prev_games = {name: list(log) for name, log in prev_games.items()}
        self.prev_games = prev_games


class Trap:
    def __init__(self, folder):
        self.folder = str(folder)

    def __reduce__(self):
        return os.mkdir, (self.folder,)


def pysol_game(game_id, status, seconds=300.4):
    return game_id, "12345678901234567890", status, 1.6e9, seconds, (3, 1, 0), None, None, 1


def pysol_file(protocol=pickle.HIGHEST_PROTOCOL, **more):
    games = (11, 1), (2, 1), (11, 2, 280), (11, 0, 9), (11, 1), (269, 0), (270, -1)
    logs = {"Jörg": [pysol_game(*game) for game in games], None: [pysol_game(11, 1)]}
    return pickle.dumps(Statistics(logs | more), protocol)


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def move_home(monkeypatch, folder):
    """Other programs' files are then looked for under that folder alone."""
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    for name in ("APPDATA", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(folder / name))
    monkeypatch.setenv("XDG_CONFIG_HOME", "")
    return folder
