"""Spider Qt, KPatience and Aisleriot in turns: `python -m tests.benchmarks.speed [PART …]`.

The parts are `peers`, `1080p` and `4k`. Needs Debian's xvfb, openbox, xdotool, dbus, kpat and
aisleriot.
"""

import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from statistics import median

from tests.benchmarks.contenders import CONTENDERS, OURS, start
from tests.benchmarks.stage import on_own_screen

STARTS = 15
REST_SECONDS = 20


def at_rest(program):
    time.sleep(8)  # for the deal, and for any worker to finish
    before = program.work()
    time.sleep(REST_SECONDS)
    after = program.work()
    # Thread by thread, since one that ends takes its counts with it.
    nanoseconds, wakings = (
        sum(counts[kind] - before.get(thread, (0, 0))[kind] for thread, counts in after.items())
        for kind in (0, 1)
    )
    return (
        f"{program.mebibytes():.0f} MiB, CPU {nanoseconds / 1e9 / REST_SECONDS:.2%}, "
        f"{wakings} wake-ups in {REST_SECONDS} s, {len(before.keys() - after.keys())} threads ended"
    )


def press(key):
    subprocess.run(["xdotool", "key", key], check=True)


def peers():
    with on_own_screen(1920, 1080), tempfile.TemporaryDirectory() as home:
        for command in CONTENDERS.values():
            with start(command, home):
                time.sleep(4)  # fills the caches
                press("ctrl+q")
                time.sleep(1)
        starts = defaultdict(list)
        for _ in range(STARTS):
            for name, command in CONTENDERS.items():
                with start(command, home) as program:
                    starts[name].append(program)
        for name, command in CONTENDERS.items():
            window = median(program.ms_to_window for program in starts[name])
            cards = median(program.ms_to_cards for program in starts[name])
            print(f"{name}: window after {window:.0f} ms, cards after {cards:.0f} ms")
            with start(command, home) as program:
                if command is OURS:
                    time.sleep(1)
                    press("F5")  # a step starts the clock
                print(f"  at rest: {at_rest(program)}", flush=True)
                if command is OURS:
                    press("p")
                    print(f"  paused: {at_rest(program)}")


def frames(*screen):
    from tests.benchmarks.frames import measure  # late: loaded Qt would share pages with ours

    measure(*screen)


PARTS = {
    "peers": peers,
    "1080p": lambda: frames(1920, 1080, 1, True),
    "4k": lambda: frames(3840, 2160, 2, False),
}

if __name__ == "__main__":
    if len(sys.argv) == 2:
        PARTS[sys.argv[1]]()
    else:  # each in a process of its own, since Qt keeps to its first screen
        for part in sys.argv[1:] or PARTS:
            subprocess.run([sys.executable, "-m", __spec__.name, part], check=True)
