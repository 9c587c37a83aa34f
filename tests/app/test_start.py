import os
import subprocess
import sys
from contextlib import contextmanager

from PySide6.QtCore import QLockFile

from spider_qt.app.start import is_taken

HOLD = """
import resource, sys
from PySide6.QtCore import QLockFile
from spider_qt.app.start import is_taken
if sys.argv[2:]:
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
print(is_taken(lock := QLockFile(sys.argv[1])), flush=True)
input()
"""


@contextmanager
def killed_afterwards(*arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-Bc", HOLD, *arguments], text=True, **pipes) as other:
        try:
            assert other.stdout.readline() == "False\n"
            yield
        finally:
            other.kill()


def test_only_a_running_copy_keeps_another_out(tmp_path, monkeypatch):
    file = str(tmp_path / "new" / "folder" / "lock")
    with killed_afterwards(file):
        assert is_taken(QLockFile(file))
    with monkeypatch.context() as read_only:  # where the killed copy's file cannot be removed
        read_only.setattr(os, "access", lambda *_: False)
        assert not is_taken(QLockFile(file))
    assert not is_taken(lock := QLockFile(file))
    assert lock.isLocked()


def test_a_full_disk_stops_nobody(tmp_path):
    with killed_afterwards(tmp_path / "lock", "full"):
        pass


def test_an_empty_lock_file_stops_nobody(tmp_path):
    (tmp_path / "lock").touch()  # as a power cut leaves it
    assert not is_taken(QLockFile(str(tmp_path / "lock")))
