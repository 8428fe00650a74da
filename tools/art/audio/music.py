"""Plays a score from tunes/ as a loop. README.md has the format."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from audio import synth
from audio.synth import RATE, Sound, clock, envelope, glide, noise, oscillator, pitch


@dataclass(frozen=True)
class Instrument:
    """A tone colour, and the shape of a note. Times are in seconds and rates per second."""

    harmonics: list[float]
    attack: float
    decay: float
    release: float
    dulling: float = 0
    vibrato: float = 0
    chorus: float = 0

    def play(self, frequency: float, seconds: float) -> Sound:
        """One note, held for `seconds` and then released."""
        time = clock(seconds * 0.9 + self.release)
        bend = 1 + self.vibrato * np.sin(time * 35) * np.clip(time * 4 - 0.5, 0, 1)
        wave = oscillator(frequency * bend, self.harmonics, self.dulling)
        if self.chorus:
            wave += self.chorus * oscillator(frequency * bend * 1.005, self.harmonics, self.dulling)
        return wave * envelope(time, self.attack, self.decay, self.release)


INSTRUMENTS = {
    "lead": Instrument(synth.PULSE, 0.008, 1.2, 0.04, dulling=0.4, vibrato=0.007),
    "reed": Instrument(synth.SQUARE, 0.02, 0.8, 0.05, vibrato=0.006),
    "flute": Instrument(synth.FLUTE, 0.03, 0.6, 0.08, vibrato=0.006),
    "horn": Instrument(synth.SAW, 0.025, 0.8, 0.06, vibrato=0.005, chorus=0.3),
    "bell": Instrument(synth.BELL, 0.002, 3, 0.5, dulling=1.5),
    "harp": Instrument(synth.SAW, 0.003, 6, 0.2, dulling=5),
    "strings": Instrument(synth.SAW[:6], 0.15, 0.2, 0.25, chorus=0.5),
    "bass": Instrument([1.0, 0.5, 0.3, 0.14, 0.08], 0.005, 2, 0.03, dulling=2),
}

DRUMS = {
    "k": glide(170, 42, 0.14, synth.SINE, 14) * 1.3,
    "s": noise(2300, 1500, 0.15, 24) * 0.9 + glide(230, 160, 0.15, synth.SINE, 28) * 0.5,
    "h": noise(3900, 3900, 0.04, 90) * 0.35,
    "t": glide(190, 90, 0.25, synth.TRIANGLE, 12),
}

# A note: when it starts and how long it lasts, in bars, and what is written there.
Note = tuple[float, float, str]


def notes_of(bars: list[str]) -> Iterator[Note]:
    """Reads bars, each shared evenly by its words. `-` holds the note before and `.` is a rest."""
    for number, bar in enumerate(bars):
        words = bar.split()
        starts = [index for index, word in enumerate(words) if word != "-"]
        if not starts or starts[0]:
            raise ValueError(f"the bar {bar.strip()!r} should start with a note or a rest")
        for start, end in pairwise([*starts, len(words)]):
            if words[start] != ".":
                yield number + start / len(words), (end - start) / len(words), words[start]


def chord_tone(chord: str, degree: int, octave: int) -> float:
    """The frequency of a triad's root (1), third (2) or fifth (3); 4 to 6 are an octave up."""
    root = pitch(chord.removesuffix("m") + str(octave))
    if root > pitch(f"F#{octave}"):
        root /= 2
    octaves, tone = divmod(degree - 1, 3)
    return float(root * 2 ** (octaves + (0, 3 if chord.endswith("m") else 4, 7)[tone] / 12))


def reverberated(loop: Sound, amount: float) -> Sound:
    """The loop in a hall. The convolution is circular, so the end rings on into the start."""
    time = clock(1.4)
    hall = np.convolve(np.random.default_rng(1).standard_normal(len(time)), np.hanning(7), "same")
    hall *= np.exp(-4.5 * time) * (time > 0.03)
    hall /= np.sqrt((hall**2).sum())
    wet = np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(hall, len(loop)), len(loop))
    return np.asarray(loop + wet * amount)


def render(path: Path) -> Sound:
    """The whole loop, a little quieter than the effects."""
    score = tomllib.loads(path.read_text())
    chords: list[str] = score["chords"].split()
    bar_seconds: float = score["beats"] * 60 / score["tempo"]
    dry, wet = np.zeros((2, round(bar_seconds * len(chords) * RATE)))
    for part in score["part"]:
        written = re.split(r"[|\n]", part["play"].strip())
        if len(chords) % len(written):
            raise ValueError(f"{len(written)} bars of {part['instrument']} do not fit {len(chords)} chords")
        track = dry if part["instrument"] in ("bass", "drums") else wet
        for start, length, word in notes_of(written * (len(chords) // len(written))):
            if part["instrument"] == "drums":
                sounds = [DRUMS[letter] for letter in word]
            else:
                chord = chords[int(start)]
                tones = [chord_tone(chord, int(d), part["octave"]) for d in word] if word.isdigit() else [pitch(word)]
                sounds = [INSTRUMENTS[part["instrument"]].play(tone, length * bar_seconds) for tone in tones]
            for sound in sounds:
                samples = (round(start * bar_seconds * RATE) + np.arange(len(sound))) % len(track)
                track[samples] += sound * part["volume"]
    loop = dry + reverberated(wet, score["reverb"])
    return np.asarray(loop * min(0.1 / loop.std(), 0.8 / abs(loop).max()))
