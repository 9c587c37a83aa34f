"""What `packaging/run.py` does about missing system packages and an unfinished set-up."""

import shutil
import sys

import pytest

from common import apt
from common.commands import Failure, run
from common.environment import is_stamped, stamping


def test_an_ordinary_user_is_given_the_exact_apt_line(monkeypatch, capsys):
    monkeypatch.setattr(apt, "is_root", lambda: False)
    monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
    with pytest.raises(Failure, match="run this command again"):
        apt.install("libegl1", "libgl1")
    assert "    sudo apt install libegl1 libgl1\n" in capsys.readouterr().err


def test_a_system_without_apt_is_told_the_names(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with pytest.raises(Failure, match="what Debian calls: libegl1"):
        apt.install("libegl1")


def test_an_interrupted_set_up_counts_as_not_done(tmp_path):
    stamp = tmp_path / "stamp"
    with stamping(stamp, "lock"):
        pass
    assert is_stamped(stamp, "lock")
    assert not is_stamped(stamp, "newer lock")
    with pytest.raises(KeyboardInterrupt), stamping(stamp, "newer lock"):
        raise KeyboardInterrupt
    assert not is_stamped(stamp, "lock")
    assert not is_stamped(stamp, "newer lock")


def test_a_failing_command_shows_what_it_printed():
    with pytest.raises(Failure, match=r"^no room\nExit status 1 from"):
        run(sys.executable, "-c", "import sys; sys.exit('no room')")


def test_a_missing_program_is_named():
    with pytest.raises(Failure, match="no-such-program"):
        run("no-such-program")
