"""Our search beside KPatience's: `xvfb-run python -m tests.benchmarks.solver_kpatience`.

Both get the same Classic deals and the same CPU time. Needs Linux, with `kpat` installed.
"""

import argparse
import os
import resource
import shutil
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from spider_qt.engine import Deal
from spider_qt.engine.rules import CLASSIC
from tests.benchmarks.solver import search

KPAT = shutil.which("kpat") or "/usr/games/kpat"
SPIDER = "17"


def kpatience_verdict(deal, seconds):
    with tempfile.TemporaryDirectory() as home:
        Path(home, "kpatrc").write_text(f"[General Settings]\nSpiderSuits={deal.suits}\n")
        folders = {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "CACHE")}
        finished = subprocess.run(
            [KPAT, "--solve", SPIDER, "--start", str(deal.number), "--end", str(deal.number)],
            env=os.environ | folders,
            capture_output=True,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds)),
        )
    if finished.returncode:
        return "out of time" if finished.returncode == -9 else "failed"
    output = finished.stdout + finished.stderr
    return next(word for word in ("won", "lost", "unknown") if f"{deal.number} {word}" in output)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suits", type=int, default=4)
    parser.add_argument("--deals", type=int, default=30)
    parser.add_argument("--seconds", type=int, default=5)
    arguments = parser.parse_args()
    deals = [Deal(number, arguments.suits) for number in range(1, arguments.deals + 1)]
    ours = [search(CLASSIC, deal, arguments.seconds) for deal in deals]
    print("Spider Qt:", dict(Counter(str(solution.verdict) for solution in ours)))
    print(f"  slowest {max(solution.seconds for solution in ours):.2f} s")
    print("KPatience:", dict(Counter(kpatience_verdict(d, arguments.seconds) for d in deals)))


if __name__ == "__main__":
    main()
