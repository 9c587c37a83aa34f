"""Where the player's files live. The one module that imports appdirs."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

import appdirs

_XDG_DEFAULTS = "~/.config", "~/.local/share", "~/.cache", "~/.local/state"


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
        log = app.user_log_dir if sys.platform in ("win32", "darwin") else app.user_state_dir
        folders = app.user_config_dir, app.user_data_dir, app.user_cache_dir, log
        # The XDG specification counts an empty or relative value as unset; appdirs does not.
        return cls(
            *(
                Path(folder)
                if Path(folder).is_absolute()
                else Path(default, app.appname).expanduser()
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
