"""An X server of the benchmark's own, whose pixels can be read without disturbing it."""

import mmap
import os
import struct
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from math import ceil
from pathlib import Path

# Every window fills the screen, so that all programs draw the same number of pixels.
OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
<application type="normal"><maximized>yes</maximized><decor>no</decor></application>
</applications></openbox_config>"""
_screens = []


def percentile(values, percent):
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


def clocks():
    return time.perf_counter(), time.thread_time()


def between(earlier, later):
    """Milliseconds by the clock, and of this thread's CPU."""
    return tuple(1000 * (end - start) for start, end in zip(earlier, later, strict=True))


def report(name, samples):
    figures = (
        f"{percentile(times, 50):.1f} / {percentile(times, 99):.1f} / {max(times):.1f}"
        for times in zip(*samples, strict=True)
    )
    text = "  {:10} median / 99% / longest: {} ms by the clock, {} of CPU ({} samples)"
    print(text.format(name, *figures, len(samples)), flush=True)


def _busy_and_stolen():
    ticks = list(map(int, Path("/proc/stat").read_text().split()[1:9]))
    return sum(ticks) - ticks[3] - ticks[4], ticks[7]


def pixel_row(share_down, step=4):
    """Every few pixels of one line of the screen, as blue, green and red."""
    screen = _screens[-1]
    header = struct.unpack_from(">25I", screen)
    height, line, start = header[5], header[12], header[0] + 12 * header[19]
    start += int(height * share_down) * line
    row = screen[start : start + line]
    return [row[at : at + 3] for at in range(0, line, 4 * step)]


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def on_own_screen(width, height):
    with ExitStack() as stack:
        # In memory: on a disk, every frame would also be written back.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="/dev/shm")))

        def serve(*command):
            process = stack.enter_context(running(*command, stdout=subprocess.PIPE, text=True))
            return process.stdout.readline().strip()

        screen = "-screen", "0", f"{width}x{height}x24", "-fbdir", folder
        os.environ["DISPLAY"] = ":" + serve("Xvfb", "-displayfd", "1", "-noreset", *screen)
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = serve(
            "dbus-daemon", "--session", "--print-address"
        )
        os.environ |= {"QT_QPA_PLATFORM": "xcb", "NO_AT_BRIDGE": "1", "LANGUAGE": "en"}
        (folder / "rc.xml").write_text(OPENBOX)
        serve("openbox", "--config-file", folder / "rc.xml", "--startup", "echo ready")
        time.sleep(0.5)
        file = stack.enter_context((folder / "Xvfb_screen0").open("rb"))
        _screens.append(stack.enter_context(mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)))
        before = _busy_and_stolen()
        yield
        busy, stolen = (now - then for now, then in zip(_busy_and_stolen(), before, strict=True))
        print(f"A virtual machine's host withheld {stolen / busy:.0%} of the CPU time wanted.")
        _screens.pop()
