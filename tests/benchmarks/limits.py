"""Time and memory for files at and past the limits: `python -m tests.benchmarks.limits`.

Each file goes to the real command, in a process of its own. Needs Linux.
"""

import gzip
import os
import subprocess
import sys
import tarfile
import tempfile
import time
import zipfile
from functools import partial
from pathlib import Path
from random import Random

from spider_qt.storage.imports.ini import INI_BYTES
from spider_qt.storage.imports.pysol import PICKLE_BYTES, PICKLE_VALUES
from tests.other_programs import KPATRC, pysol_file, pysol_game


def real_pickle(games):
    rng, rest = Random(1), pysol_game(269, 1)[5:]
    numbers = (f"{rng.randrange(10**20):020}" for _game in range(games))
    log = [(269, n, 1, rng.uniform(1.2e9, 1.8e9), rng.uniform(9, 900), *rest) for n in numbers]
    return pysol_file(Anna=log)


def fullest_pickle(costly, values):
    """As many of one costly kind as are allowed, and the cheapest values up to the largest size."""
    start = b"\x80\x04N" + costly * ((PICKLE_VALUES - 10) // values)
    return start + b"N" * (PICKLE_BYTES - len(start) - 1) + b"."


def zip_file(entries, name):
    with tempfile.TemporaryFile() as file:
        with zipfile.ZipFile(file, "w") as archive:
            for number in range(entries):
                archive.writestr(f"{number // 100}/{name}{number}", "")
        file.seek(0)
        return file.read()


def tar_file(entries, comment=0):
    members = [tarfile.TarInfo(f"{number // 100}/{number}") for number in range(entries)]
    members[-1].pax_headers = {"comment": " " * comment}
    return gzip.compress(b"".join(member.tobuf() for member in members) + bytes(1024))


IMPORT, CHECK = ["import"], ["themes", "check"]
CASES = {
    "kpatrc of 18 MB": (IMPORT, lambda: b"[a]\n" * 4_500_000),
    "kpatrc with 150,000 spaces": (IMPORT, lambda: f"{KPATRC}a{' ' * 150_000}b".encode()),
    "kpatrc, all groups": (
        IMPORT,
        lambda: "".join(f"[{number:x}]\n" for number in range(50_000)).encode()[:INI_BYTES],
    ),
    "PySolFC, 140,000 games": (IMPORT, partial(real_pickle, 140_000)),
    "nested pickle of 18 MB": (IMPORT, lambda: b"\x80\x04N" + b"\x85" * 18_000_000),
    "nested pickle of 9 MB": (IMPORT, lambda: b"\x80\x04N" + b"\x85" * 9_000_000),
    "fullest pickle, nested": (IMPORT, partial(fullest_pickle, b"\x85", 1)),
    "fullest pickle, memo": (IMPORT, partial(fullest_pickle, b"\x94", 1)),
    "fullest pickle, dictionaries": (IMPORT, partial(fullest_pickle, b"}NNs", 2)),
    "fullest pickle, texts": (IMPORT, partial(fullest_pickle, b"\x8c\x02\xc4\x80", 1)),
    "zip of 100,001 entries": (CHECK, partial(zip_file, 100_001, "")),
    "zip of 100,000 long names": (CHECK, partial(zip_file, 100_000, "🂡" + "a" * 180)),
    "tar.gz of 100,001 entries": (CHECK, partial(tar_file, 100_001)),
    "tar.gz of 100,000 entries": (CHECK, partial(tar_file, 100_000)),
    "tar.gz with a header of 200 MB": (CHECK, partial(tar_file, 2, 200_000_000)),
}


def measure(name, folder):
    # Made in another process, since a child starts with its parent's peak of memory.
    subprocess.run([sys.executable, "-m", __spec__.name, name, folder / "file"], check=True)
    command = [sys.executable, "-m", "spider_qt", *CASES[name][0], folder / "file"]
    surroundings = os.environ | {"SPIDER_QT_HOME": str(folder)}
    with (folder / "output").open("w+") as output:
        began = time.perf_counter()
        child = subprocess.Popen(command, stdout=output, stderr=output, env=surroundings)
        usage = os.wait4(child.pid, 0)[2]
        seconds = time.perf_counter() - began
        output.seek(0)
        answer = output.read().splitlines()[-1].rpartition("file: ")[2].strip()
    busy = usage.ru_utime + usage.ru_stime
    print(
        f"{name:32}{seconds:6.2f} s ({busy:.2f} busy){usage.ru_maxrss * 1.024e-3:6.0f} MB  {answer}"
    )


if __name__ == "__main__":
    if sys.argv[1:]:
        Path(sys.argv[2]).write_bytes(CASES[sys.argv[1]][1]())
    else:
        for case in CASES:
            with tempfile.TemporaryDirectory() as scratch:
                measure(case, Path(scratch))
