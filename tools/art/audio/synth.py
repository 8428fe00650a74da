"""Oscillators, noise and envelopes, and the writing of Ogg Vorbis files."""

import re
import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Sound = NDArray[np.float64]

RATE = 22050

# The strength of each harmonic, from the fundamental up.
SINE = [1.0]
FLUTE = [1.0, 0.3, 0.16, 0.05]
TRIANGLE = [1.0, 0.12, 0.14, 0.03, 0.05]
SQUARE = [1.0, 0, 0.3, 0, 0.15, 0, 0.08, 0, 0.04]
PULSE = [1.0, 0.7, 0.33, 0.05, 0.17, 0.17, 0.09, 0.02, 0.05]
SAW = [1 / n**1.25 for n in range(1, 13)]
BELL = [1.0, 0.1, 0, 0.35, 0, 0, 0.1]


def pitch(note: str) -> float:
    """The frequency of a note such as `A4`, `C#5` or `Bb3`."""
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", note)
    if not match:
        raise ValueError(f"{note!r} is not a note")
    semitone = "C D EF G A B".index(match[1]) + {"#": 1, "b": -1, "": 0}[match[2]]
    return float(440 * 2 ** ((semitone - 9) / 12 + int(match[3]) - 4))


def clock(seconds: float) -> Sound:
    """The time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def envelope(time: Sound, attack: float, decay: float, release: float = 0.015) -> Sound:
    """Rises for `attack` seconds, dies away at `decay` a second, and ends at zero."""
    edges = np.minimum(time / attack, 1) * np.minimum((time[-1] - time) / release, 1)
    return np.asarray(edges * np.exp(-decay * time))


def oscillator(frequency: Sound, harmonics: list[float], dulling: float = 0) -> Sound:
    """A wave with no aliasing. With `dulling`, high harmonics die first, as a string's do."""
    phase = np.cumsum(frequency) * 2 * np.pi / RATE
    time = np.arange(len(frequency)) / RATE
    wave = np.zeros(len(frequency))
    for index, strength in enumerate(harmonics):
        if strength and frequency.max() * (index + 1) < RATE * 0.45:
            wave += strength * np.sin(phase * (index + 1)) * np.exp(-dulling * index * time)
    return wave


def glide(start: float, end: float, seconds: float, harmonics: list[float], decay: float = 8) -> Sound:
    """A tone that slides between two frequencies."""
    time = clock(seconds)
    return oscillator(start * (end / start) ** (time / seconds), harmonics) * envelope(time, 0.003, decay)


def noise(start: float, end: float, seconds: float, decay: float, attack: float = 0.002) -> Sound:
    """A band of noise whose centre slides between two frequencies."""
    time = clock(seconds)
    white = np.random.default_rng(round(start)).standard_normal(len(time))
    steps = 2 * np.sin(np.pi * start * (end / start) ** (time / seconds) / RATE)
    band, low, wave = 0.0, 0.0, np.zeros(len(time))
    for index, step in enumerate(steps):
        low += step * band
        band += step * (white[index] - low - 0.7 * band)
        wave[index] = band
    return np.asarray(wave / wave.std() * 0.5 * envelope(time, attack, decay))


def mix(*parts: tuple[float, Sound]) -> Sound:
    """Sounds together, each starting at its own time in seconds."""
    total = np.zeros(max(round(start * RATE) + len(sound) for start, sound in parts))
    for start, sound in parts:
        total[round(start * RATE) :][: len(sound)] += sound
    return total


def write_ogg(path: Path, sound: Sound, quality: int) -> None:
    """Encodes with `oggenc`. A fixed serial number makes the same sound give the same bytes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    raw = ["--raw", "--raw-chan=1", f"--raw-rate={RATE}"]
    command = ["oggenc", "--quiet", "--serial=1", f"--quality={quality}", *raw, f"--output={path}", "-"]
    subprocess.run(command, input=(sound * 32767).astype("<i2").tobytes(), check=True)
