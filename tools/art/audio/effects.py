"""The built-in sound effects."""

import numpy as np

from audio.synth import BELL, FLUTE, PULSE, RATE, SAW, SINE, SQUARE, TRIANGLE, Sound, clock, glide, mix, noise, pitch

# Decibels below the rest, for the effects that are heard all the time.
QUIETER = {"swing": 4, "coin": 3, "spawn": 6, "select": 5, "talk": 7, "shoot": 3, "boomerang": 4, "push": 3, "deny": 4}
QUIETER |= {"wade": 11, "rustle": 12, "land": 6, "jump": 4, "dash": 4, "page": 6, "throw": 3, "hook": 3, "snuff": 4}


def run(notes: str, gap: float, harmonics: list[float], ring: float = 0.2) -> Sound:
    """Notes `gap` seconds apart, of which the last rings for `ring` seconds. `-` is a rest."""
    names = notes.split()
    parts = []
    for index, name in enumerate(names):
        if name != "-":
            seconds = ring if index == len(names) - 1 else gap * 1.7
            parts.append((index * gap, glide(pitch(name), pitch(name), seconds, harmonics, 3 / seconds)))
    return mix(*parts)


def echoed(sound: Sound, delay: float = 0.08) -> Sound:
    """The sound with one soft repeat."""
    return mix((0, sound), (delay, sound * 0.28))


def fanfare(gap: float, ring: float, tune: str, harmony: str, bass: str) -> Sound:
    """Three voices in step."""
    voices = [run(tune, gap, PULSE, ring), run(harmony, gap, SQUARE, ring) * 0.5, run(bass, gap, TRIANGLE, ring)]
    return echoed(mix(*((0, voice) for voice in voices)))


def thud(frequency: float, seconds: float) -> Sound:
    """A knock: a falling tone under a burst of noise."""
    tone = glide(frequency, frequency / 3, seconds, TRIANGLE, 3 / seconds)
    return tone + noise(frequency * 6, frequency * 2, seconds, 6 / seconds) * 0.8


def bubbles(frequencies: list[float], gap: float) -> Sound:
    """Blips `gap` seconds apart, each rising from one of the frequencies."""
    return mix(*((i * gap, glide(low, low * 2, 0.06, FLUTE, 25)) for i, low in enumerate(frequencies)))


def growl(seconds: float) -> Sound:
    """A low voice and its breath, both fluttering."""
    voice = glide(150, 75, seconds, SAW, 2.5) + noise(750, 300, seconds, 3, attack=0.06)
    return np.asarray(voice * (1 + 0.5 * np.sin(clock(seconds) * 190)))


def levelled(sound: Sound, quieter: float) -> Sound:
    """Scaled so that its loudest tenth of a second is as loud as every other effect's."""
    frequency = np.fft.rfftfreq(len(sound), 1 / RATE)
    heard = np.fft.irfft(np.fft.rfft(sound) * frequency / np.hypot(frequency, 250), len(sound))
    loudness = np.sqrt(np.convolve(heard**2, np.ones(RATE // 10) / (RATE // 10)).max())
    return np.asarray(sound * min(0.15 * 10 ** (-quieter / 20) / loudness, 0.8 / abs(sound).max()))


def all_levelled(effects: dict[str, Sound]) -> dict[str, Sound]:
    """Each effect at its final level."""
    return {name: levelled(sound, QUIETER.get(name, 0)) for name, sound in effects.items()}


def basic_effects() -> dict[str, Sound]:
    """The effects of walking, fighting and the menus, by name."""
    effects = {
        "swing": noise(700, 3000, 0.15, 16, attack=0.05),
        "hit": mix((0, thud(380, 0.11)), (0, glide(900, 300, 0.05, SQUARE, 30) * 0.5)),
        "hurt": mix((0, thud(260, 0.14)), (0, glide(520, 330, 0.08, PULSE)), (0.07, glide(390, 150, 0.16, PULSE))),
        "defeat": mix((0, noise(2200, 300, 0.24, 13)), (0, run("A4 E4 A3", 0.035, SQUARE, 0.1) * 0.7)),
        "coin": run("G5 D6 G6", 0.04, BELL, 0.2),
        "heart": echoed(run("F5 A5 C6", 0.06, FLUTE)),
        "power": echoed(run("C4 G4 C5 D4 A4 D5 E5 B5 E6", 0.045, SQUARE, 0.25)),
        "spawn": mix((0, noise(250, 900, 0.3, 6, attack=0.15) * 0.7), (0.08, glide(140, 420, 0.22, FLUTE, 7))),
        "win": fanfare(
            0.11,
            0.9,
            "G4 C5 E5 G5 - E5 F5 A5 - B5 - C6",
            "E4 G4 C5 E5 - C5 C5 F5 - D5 - E5",
            "C3 - - C3 - - F3 - - G3 - C3",
        ),
        "lose": fanfare(0.2, 0.8, "E5 C5 B4 G#4 - A4", "C5 A4 F4 E4 - C4", "A3 - D3 E3 - A2"),
        "select": run("A5", 0, TRIANGLE, 0.06),
        "confirm": run("D5 A5", 0.06, SQUARE, 0.15),
        "key": echoed(run("A5 E6 C#6 A6", 0.055, BELL, 0.25)),
        "door": mix((0, thud(500, 0.05)), (0.06, noise(260, 480, 0.22, 3, attack=0.04) * 0.6), (0.26, thud(190, 0.16))),
        "teleport": echoed(mix(*((i * 0.06, glide(260 + i * 130, 700 + i * 260, 0.11, FLUTE, 14)) for i in range(5)))),
        "shoot": mix((0, glide(760, 240, 0.11, TRIANGLE, 20)), (0, noise(3000, 1400, 0.12, 24) * 0.6)),
        "boomerang": mix(*((i * 0.08, noise(800, 1900, 0.08, 20, attack=0.03) * 0.8**i) for i in range(4))),
        "explosion": mix((0, noise(900, 70, 0.7, 5)), (0, glide(130, 35, 0.45, TRIANGLE, 6))),
        "chest": mix(
            (0, thud(240, 0.09)), (0.1, fanfare(0.08, 0.45, "D5 G5 A5 B5", "B4 D5 F#5 G5", "G3 - - G3") * 0.6)
        ),
        "secret": echoed(run("D5 A5 G5 C6 B5 E6 F#6", 0.085, BELL, 0.45), 0.13),
        "switch": mix((0, thud(600, 0.03)), (0.05, run("E5 B5", 0.04, SQUARE, 0.08) * 0.6)),
        "push": mix(*((i * 0.055, noise(300 + i * 17, 240, 0.1, 14, attack=0.015)) for i in range(4))),
        "break": mix(
            (0, thud(420, 0.1)), *((i * 0.04, noise(3100 - i * 430, 1500, 0.07, 45) * 0.8**i) for i in range(5))
        ),
        "fall": glide(1100, 180, 0.55, FLUTE, 3),
        "talk": glide(440, 500, 0.045, TRIANGLE, 20),
        "buy": mix((0, thud(700, 0.04)), (0.05, run("C6 E6", 0.07, BELL, 0.3)), (0.12, run("G6", 0, SINE, 0.3) * 0.5)),
        "deny": run("D#3 - A2", 0.055, PULSE, 0.17),
        "level_up": fanfare(0.065, 0.45, "F5 A5 C6 G5 B5 D6 E6", "C5 F5 A5 D5 G5 B5 C6", "F3 - - G3 - - C4"),
        "checkpoint": echoed(run("G4 D5 A5 B5", 0.09, FLUTE, 0.4), 0.12),
    }
    return all_levelled(effects)


def ability_effects() -> dict[str, Sound]:
    """The effects of abilities, grounds, puzzles and quests, by name."""
    effects = {
        "crystal": mix((0, thud(800, 0.03) * 0.6), (0, run("E6 B6", 0.04, BELL, 0.22))),
        "flame": mix((0, noise(300, 1100, 0.26, 9, attack=0.04)), (0, glide(90, 170, 0.16, TRIANGLE, 14) * 0.4)),
        "snuff": noise(1500, 350, 0.15, 18, attack=0.012),
        "windup": mix((0, glide(170, 520, 0.22, PULSE, 1)), (0, noise(500, 1500, 0.22, 1, attack=0.15) * 0.4)),
        "roar": growl(0.55),
        "freeze": mix((0, run("B6 F#6 D6 B5", 0.04, BELL, 0.14)), (0, noise(3800, 3000, 0.12, 22) * 0.5)),
        "poison": bubbles([260, 340, 220, 180], 0.055),
        "block": mix((0, thud(520, 0.04)), *((0, glide(tone, tone, 0.15, SINE, 22) * 0.5) for tone in (1180, 1730))),
        "quest": mix((0, run("G4 C5 E5 G5", 0.07, FLUTE, 0.26)), (0.21, run("C5", 0, FLUTE, 0.26) * 0.6)),
        "page": mix((0, noise(1700, 3300, 0.07, 20, attack=0.03)), (0.06, noise(2600, 1400, 0.06, 45) * 0.6)),
        "lift": mix((0, thud(200, 0.05) * 0.7), (0.02, glide(190, 430, 0.13, TRIANGLE, 8))),
        "throw": mix((0, noise(1900, 600, 0.15, 14, attack=0.02)), (0, glide(480, 240, 0.11, TRIANGLE, 18) * 0.5)),
        "splash": mix((0, noise(2400, 800, 0.3, 10, attack=0.01)), (0, bubbles([190, 430, 560], 0.07) * 0.6)),
        "wade": mix((0, noise(1100, 2000, 0.1, 26, attack=0.015)), (0.02, bubbles([420], 0) * 0.5)),
        "rustle": mix((0, noise(3300, 2500, 0.06, 30, attack=0.015)), (0.04, noise(2800, 3400, 0.06, 40) * 0.6)),
        "jump": glide(260, 720, 0.14, SQUARE, 10),
        "land": thud(190, 0.08),
        "dash": noise(1500, 420, 0.18, 11, attack=0.025),
        "charged": run("A5 E6 A6", 0.04, FLUTE, 0.16),
        "spin": mix(*((i * 0.085, noise(650 + i * 200, 3000, 0.13, 14, attack=0.05)) for i in range(3))),
        "hook": mix(*((i * 0.036, glide(1350 + i % 2 * 350, 1100, 0.03, TRIANGLE, 80)) for i in range(6))),
        "latch": mix((0, thud(680, 0.03)), (0.035, thud(300, 0.07)), (0.035, glide(990, 990, 0.09, BELL, 35) * 0.5)),
        "sizzle": mix((0, noise(3900, 3100, 0.28, 8, attack=0.01)), (0, thud(240, 0.06) * 0.6)),
        "crumble": mix(*((i * 0.05, noise(760 - i * 90, 220, 0.09, 28) * 0.87**i) for i in range(5))),
    }
    return all_levelled(effects)
