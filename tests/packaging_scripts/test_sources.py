"""What the packages are made from agrees with the game."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from common.files import files_in
from common.project import LOCKS, PACKAGING, ROOT, VERSION
from spider_qt.cli import main

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


@pytest.mark.parametrize("lock", ["play", "dev", "linux", "windows"])
def test_the_lock_files_satisfy_the_dependencies(lock):
    pins = dict(re.findall(r"^([\w-]+)==(\S+)", (LOCKS / f"{lock}.txt").read_text(), re.M))
    extra = PYPROJECT["project"]["optional-dependencies"].get(lock, [])
    for wanted in map(Requirement, PYPROJECT["project"]["dependencies"] + extra):
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier


def test_the_version_stands_in_one_place():
    sources = [
        file
        for file in (ROOT / "pyproject.toml", *files_in(PACKAGING), *files_in(ROOT / "spider_qt"))
        if file.suffix != ".pyc" and file.parent != LOCKS
    ]
    alone = re.compile(rf"(?<![\d.]){re.escape(VERSION)}(?!\.?\d)".encode())
    holders = [file for file in sources if alone.search(file.read_bytes())]
    assert holders == [ROOT / "spider_qt" / "__init__.py"]


@pytest.mark.parametrize("page", ["spider-qt.6", "spider-qt.de.6"])
def test_the_man_pages_name_every_flag_and_command(page, capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    usage = capsys.readouterr().out
    commands = re.findall(r"^    (\w+) ", usage, re.M)
    text = (PACKAGING / "linux" / page).read_text(encoding="utf-8").replace("\\-", "-")
    assert commands
    assert [word for word in (*commands, *re.findall(r"--\w+", usage)) if word not in text] == []
