"""A desktop of the test's own: a screen, a window manager, a keyboard and a loudspeaker."""

import os
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from common import apt
from common.commands import Failure, Word, run

from .expectations import wait_for
from .picture import Picture

_DISPLAYS = [f":{number}" for number in range(70, 100)]


@dataclass(frozen=True)
class Desktop:
    folder: Path  # for the test's files; any user may read it
    display: str

    @property
    def env(self) -> dict[str, str]:
        return {"DISPLAY": self.display, "PULSE_SERVER": f"unix:{self.folder / 'sound'}"}

    def press(self, *keys: str) -> None:
        run("xdotool", "key", "--delay", "60", *keys, env=self.env)

    def title(self) -> str:
        """Of the window that has the keyboard."""
        with suppress(Failure):  # none has, or it has just closed
            utf8 = {"LC_ALL": "C.UTF-8"}
            return run("xdotool", "getwindowfocus", "getwindowname", env=self.env | utf8).strip()
        return ""

    def wait_for_window(self, start_of_title: str) -> None:
        wait_for(f"the window “{start_of_title}”", lambda: self.title().startswith(start_of_title))

    def picture(self) -> Picture:
        return Picture.from_xwd(self.folder / "Xvfb_screen0")

    @contextmanager
    def copied(self, text: str) -> Iterator[None]:
        """The clipboard holds the text while the block runs."""
        file, xclip = self.folder / "clipboard", ("xclip", "-selection", "clipboard")
        file.write_text(text, encoding="utf-8")

        def is_copied() -> bool:
            with suppress(Failure):
                return run(*xclip, "-out", env=self.env) == text
            return False

        with _running([*xclip, "-quiet", file], self.env, self.folder / "xclip"):
            wait_for("the text to be copied", is_copied)
            yield

    @contextmanager
    def expecting_sound(self) -> Iterator[None]:
        recording = self.folder / "recording"
        command = "parec", "--device=speaker.monitor", "--latency-msec=50", "--raw"
        with _running(command, self.env | _sound_home(self.folder), recording):
            wait_for("the recording to start", lambda: recording.stat().st_size)
            yield
            wait_for("a sound", lambda: any(recording.read_bytes()))


@contextmanager
def open_desktop() -> Iterator[Desktop]:
    apt.require("xvfb", "xdotool", "xclip", "openbox", "pulseaudio", "pulseaudio-utils")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="spider-qt-")))
        folder.chmod(0o755)

        def start(output: str, env: Mapping[str, str], *command: Word) -> None:
            stack.enter_context(_running(command, env, folder / output))

        desktop = Desktop(folder, stack.enter_context(_screen(folder)))
        ready = folder / "managed"
        env = desktop.env | {"HOME": str(folder)}
        start("openbox", env, "openbox", "--sm-disable", "--startup", f"touch {ready}")
        start(
            *("pulseaudio", _sound_home(folder), "pulseaudio", "-n", "--exit-idle-time=-1"),
            *("--disable-shm", "--load=module-null-sink sink_name=speaker norewinds=1"),
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={folder / 'sound'}",
        )
        wait_for("the window manager", ready.exists)
        wait_for("the sound server", (folder / "sound").exists)
        yield desktop


@contextmanager
def _screen(folder: Path) -> Iterator[str]:
    """On the first free display of ours. The low numbers are for real desktops."""
    options = "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", str(folder)
    for display in _DISPLAYS:
        command = "Xvfb", display, *options, "-screen", "0", "1366x768x24"
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                if server.stdout and server.stdout.readline():  # if it is taken, Xvfb just ends
                    yield display
                    return
            finally:
                server.terminate()
    raise Failure("Xvfb does not start.")


def _sound_home(folder: Path) -> dict[str, str]:
    """Keeps PulseAudio apart from one that the user is running."""
    home = str(folder / "pulse")
    return dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "PULSE_RUNTIME_PATH"), home)


@contextmanager
def _running(command: Sequence[Word], env: Mapping[str, str], output: Path) -> Iterator[None]:
    with (
        output.open("wb") as file,
        subprocess.Popen(
            command, env={**os.environ, **env}, stdout=file, stderr=subprocess.DEVNULL
        ) as process,
    ):
        try:
            yield
        finally:
            process.terminate()
