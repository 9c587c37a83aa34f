import tempfile
from pathlib import Path

import pytest


@pytest.fixture
def path():
    """For a database. Not in `tmp_path`, which only its owner can reach."""
    with tempfile.TemporaryDirectory(suffix=" größer?#") as folder:
        yield Path(folder) / "games.sqlite"
