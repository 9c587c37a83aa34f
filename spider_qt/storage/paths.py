"""Where the player's files live. The one module that imports appdirs."""

import os
from pathlib import Path
from typing import NamedTuple

import appdirs

_XDG_DEFAULTS = (
    "~/.config/spider-qt",
    "~/.local/share/spider-qt",
    "~/.cache/spider-qt",
    "~/.cache/spider-qt/log",
)


class Folders(NamedTuple):
    config: Path
    data: Path
    cache: Path
    log: Path

    @classmethod
    def of_player(cls) -> "Folders":
        """Nothing is created here: whoever writes to a folder makes it."""
        if home := os.environ.get("SPIDER_QT_HOME"):
            root = Path(home).expanduser().absolute()
            return cls(root, root, root / "cache", root / "log")
        app = appdirs.AppDirs("spider-qt", appauthor=False)
        folders = app.user_config_dir, app.user_data_dir, app.user_cache_dir, app.user_log_dir
        # The XDG specification counts an empty or relative value as unset; appdirs does not.
        return cls(
            *(
                Path(folder) if Path(folder).is_absolute() else Path(default).expanduser()
                for folder, default in zip(folders, _XDG_DEFAULTS, strict=True)
            )
        )

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def database(self) -> Path:
        return self.data / "games.sqlite"

    @property
    def themes(self) -> Path:
        return self.data / "themes"
