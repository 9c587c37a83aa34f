"""Synthesise the game's sounds: paper from filtered noise, chimes from a few sine waves."""

import sys
import wave
from array import array
from math import exp, pi, sin
from pathlib import Path
from random import Random

from spider_qt.view import sounds
from spider_qt.view.sounds.speaker import SAMPLE_RATE

Wave = list[float]


def paper(seconds: float, brightness: float, rise: float, seed: int) -> Wave:
    """A card sliding: noise, band-passed, that swells for `rise` of its length and dies away."""
    noise, count = Random(seed), int(seconds * SAMPLE_RATE)
    low = lower = rumble = 0.0
    result = []
    for index in range(count):
        low += brightness * (noise.uniform(-1, 1) - low)
        lower += brightness * (low - lower)
        rumble += 0.06 * (lower - rumble)
        progress = index / count
        swell = min(1.0, progress / rise) * (1 - progress) ** 3
        result.append((lower - rumble) * swell)
    return result


def tone(hertz: float, seconds: float, overtones: tuple[float, ...] = (1,)) -> Wave:
    """A struck bar: the higher an overtone, the sooner it fades."""
    count = int(seconds * SAMPLE_RATE)
    return [
        min(1.0, index / 60)
        * (1 - index / count)
        * sum(
            strength * exp(-4 * n * index / count) * sin(2 * pi * hertz * n * index / SAMPLE_RATE)
            for n, strength in enumerate(overtones, 1)
        )
        for index in range(count)
    ]


def mix(peak: float, *parts: tuple[float, float, Wave]) -> Wave:
    """Each part is a start in seconds, a gain and a wave."""
    starts = [int(start * SAMPLE_RATE) for start, _gain, _part in parts]
    result = [0.0] * max(start + len(part[2]) for start, part in zip(starts, parts, strict=True))
    for start, (_seconds, gain, part) in zip(starts, parts, strict=True):
        for index, level in enumerate(part, start):
            result[index] += gain * level
    scale = peak / max(map(abs, result))
    return [level * scale for level in result]


def chime(peak: float, pause: float, ring: float, semitones: tuple[int, ...]) -> Wave:
    """Notes above the C of 523 Hz. They begin as the move's cards land."""
    notes = (tone(523.25 * 2 ** (step / 12), ring, (1, 0.3, 0.08, 0.1)) for step in semitones)
    return mix(peak, *((0.18 + index * pause, 1, note) for index, note in enumerate(notes)))


def compose() -> dict[str, Wave]:
    riffle = [(card * 0.034, 1 - card * 0.04, paper(0.07, 0.55, 0.1, card)) for card in range(10)]
    return {
        "pick-up": mix(0.22, (0, 1, paper(0.08, 0.5, 0.45, 11))),
        "put-down": mix(0.5, (0, 1, paper(0.09, 0.3, 0.06, 12)), (0, 0.22, tone(150, 0.08))),
        "turn": mix(
            0.3, (0.08, 0.6, paper(0.09, 0.6, 0.6, 13)), (0.16, 1, paper(0.05, 0.5, 0.05, 14))
        ),
        "deal": mix(0.45, *riffle),
        "run": chime(0.45, 0.075, 0.6, (0, 4, 7, 12)),
        "win": chime(0.55, 0.11, 1.2, (-5, 0, 4, 7, 4, 7, 12, 16)),
    }


def write(folder: Path) -> None:
    for name, levels in compose().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            file.writeframes(array("h", [round(level * 32_767) for level in levels]).tobytes())


if __name__ == "__main__":
    write(Path(sys.argv[1]) if sys.argv[1:] else Path(sounds.__file__).parent)
