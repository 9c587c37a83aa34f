"""The sound device, kept on a thread of its own so that a slow or absent one delays nothing."""

import ctypes
import wave
from array import array
from collections.abc import Generator
from contextlib import suppress
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from time import monotonic

SAMPLE_RATE = 22_050
_IDLE_SECONDS = 4.0  # an open device costs CPU even while it is silent
_RETRY_SECONDS = 30.0
_LOUDEST = 32_767
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)  # must outlive every call from C


@cache
def samples_of(name: str) -> "array[int]":
    with wave.open(str(Path(__file__).with_name(f"{name}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


def _silence_alsa() -> None:
    """Without a sound card, it would fill the terminal with pages of complaints."""
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE)


class Mixer:
    """Sounds that overlap are added up, so a quick player cuts none of them off."""

    def __init__(self) -> None:
        self._voices: list[tuple[memoryview, float]] = []
        self._lock = Lock()

    def add(self, name: str, gain: float) -> None:
        samples = memoryview(samples_of(name))
        with self._lock:
            self._voices.append((samples, gain))

    def take(self, count: int) -> "array[int]":
        with self._lock:
            voices = self._voices
            self._voices = [(rest[count:], gain) for rest, gain in voices if len(rest) > count]
        if not voices:
            return array("h", bytes(2 * count))
        mixed = [0.0] * count
        for samples, gain in voices:
            for index, sample in enumerate(samples[:count]):
                mixed[index] += sample * gain
        return array("h", [int(max(-_LOUDEST, min(_LOUDEST, level))) for level in mixed])

    def stream(self) -> Generator["array[int]", int, None]:
        count = yield array("h")
        while True:
            count = yield self.take(count)


class Speaker:
    def __init__(self) -> None:
        self._requests: SimpleQueue[tuple[str, float] | None] = SimpleQueue()
        self._silent_until = 0.0
        self._thread = Thread(target=self._serve, name="sound", daemon=True)
        self._thread.start()

    def play(self, name: str, gain: float) -> None:
        self._requests.put((name, gain))

    def close(self) -> None:
        self._requests.put(None)
        self._thread.join(timeout=1)

    def _serve(self) -> None:
        _silence_alsa()
        while request := self._requests.get():
            if monotonic() >= self._silent_until and not self._play_until_idle(request):
                return

    def _play_until_idle(self, first: tuple[str, float]) -> bool:
        """False once the speaker is closed."""
        import miniaudio

        # Without a list, miniaudio would fall back on a device that plays to nobody.
        backends = [kind for kind in miniaudio.get_enabled_backends() if kind.name != "NULL"]
        mixer = Mixer()
        stream = mixer.stream()
        next(stream)
        try:
            with miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=SAMPLE_RATE,
                buffersize_msec=30,
                backends=sorted(backends, key=lambda kind: kind.value),
                app_name="Spider Qt",
            ) as device:
                mixer.add(*first)
                device.start(stream)
                while request := self._requests.get(timeout=_IDLE_SECONDS):
                    mixer.add(*request)
        except Empty:
            return True
        except miniaudio.MiniaudioError:
            self._silent_until = monotonic() + _RETRY_SECONDS
            return True
        return False
