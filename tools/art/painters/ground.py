"""Floors, walls and liquids. Each repeats without a seam."""

import math
import random

import numpy as np

from picture import Field, Library, Picture, blank, coordinates, shaded, stamp

STONES = [(3.0, 2.0), (11.0, 4.0), (6.0, 9.0), (14.0, 11.5), (1.0, 14.0)]


def speckled(base: str, specks: str, count: int, seed: int) -> Picture:
    """A plain tile with a few short dashes."""
    chance, picture = random.Random(seed), blank(16, 16, base)
    for _ in range(count):
        dash = blank(chance.randint(1, 2), 1, chance.choice(specks))
        stamp(picture, dash, chance.randrange(15), chance.randrange(16))
    return picture


def bricks(width: int, height: int, ramp: str, seed: int) -> Picture:
    """Staggered blocks. The ramp is the mortar, the shade, the face and the lit edge."""
    mortar, shade, face, light = list(ramp)
    picture = speckled(face, shade, 5, seed)
    for row, top in enumerate(range(0, 16, height)):
        picture[top] = light
        picture[top + height - 1] = mortar
        for left in range(0, 16, width):
            joint = (left + row % 2 * width // 2 - 1) % 16
            picture[top : top + height - 1, joint - 1] = shade
            picture[top : top + height, joint] = mortar
    return picture


def boards(seed: int) -> Picture:
    """Long planks, of which one ends in this tile."""
    picture = speckled("H", "I", 6, seed)
    picture[3::4] = "c"
    picture[seed * 4 : seed * 4 + 3, seed * 5 + 2] = "c"
    return picture


def cells(stretch: float = 1) -> tuple[Field, Field]:
    """For a tile of irregular stones: each pixel's distance from a crack, and its light."""
    x, y = coordinates(16, 16)
    across = np.array([(x - left + 8) % 16 - 8 for left, _ in STONES])
    down = np.array([(y - top + 8) % 16 - 8 for _, top in STONES])
    distance = np.hypot(across, down / stretch)
    nearest = distance.argmin(axis=0)[None]
    ordered = np.sort(distance, axis=0)
    slope = np.take_along_axis(across * 0.6 + down / stretch, nearest, axis=0)[0]
    return ordered[1] - ordered[0], 0.5 - slope / 9


def rocks(ramp: str, stretch: float = 1) -> Picture:
    """Irregular stones; the ramp's first letter fills the cracks."""
    gap, light = cells(stretch)
    return np.where(gap < 0.9, ramp[0], shaded(light, ramp[1:]))


def capped(face: Picture, cap: str, foot: str) -> Picture:
    """A wall's face with rows of colour along its top and its bottom."""
    picture = face.copy()
    for row, letter in [*enumerate(cap), *enumerate(foot, 16 - len(foot))]:
        picture[row] = letter
    return picture


def water(step: int) -> Picture:
    """Ripples that swell, drift and fade."""
    picture = blank(16, 16, "C")
    for index, (left, top) in enumerate([(1, 2), (9, 6), (3, 10), (11, 14)]):
        age = (step + index * 3) % 4
        stamp(picture, blank((3, 5, 5, 3)[age], 1, "W"), left + age // 2, top, wrap=True)
        if age in (1, 2):
            stamp(picture, blank(age + 1, 1, "D"), left + age, top - 1, wrap=True)
    return picture


def shore(step: int) -> Picture:
    """Water under an earth bank, with foam that laps at it."""
    picture = capped(water(step), "cbaBB", "")
    picture[1, [2, 3, 9, 13]] = "c"
    for x in range(16):
        foam = round(4 + 0.7 * math.sin(x / 16 * math.tau * 2) + 0.7 * math.sin(step / 4 * math.tau))
        picture[foam : foam + 2, x] = ["E", "W"]
    return picture


def lava(step: int) -> Picture:
    """Plates of crust with a glow that moves through the cracks."""
    gap, _ = cells()
    x, y = coordinates(16, 16)
    pulse = np.sin(((x + y) / 16 + step / 4) * math.tau)
    return shaded(0.85 - gap / 5 + pulse * 0.13, "qqrroy")


def paint(pictures: Library) -> None:
    """Adds the ground of every theme."""
    for seed in range(3):
        pictures[f"lawn_{seed}"] = speckled("j", "JJL", 3 + seed * 2, seed)
        pictures[f"earth_{seed}"] = speckled("9", "80", 5 + seed * 2, seed + 10)
        pictures[f"sand_{seed}"] = speckled("e", "FG", 4 + seed * 2, seed + 20)
        pictures[f"flags_{seed}"] = bricks(*[(16, 16), (16, 16), (8, 8)][seed], "2667", seed)
        pictures[f"boards_{seed}"] = boards(seed)
    for step in range(4):
        pictures[f"water_{step}"] = water(step)
        pictures[f"shore_{step}"] = shore(step)
        pictures[f"lava_{step}"] = lava(step)
    pictures["path"] = speckled("F", "dee", 12, 4)
    pictures["cobbles"] = rocks("3445")
    pictures["dungeon_top"] = bricks(8, 8, "k112", 2)
    pictures["dungeon_face"] = capped(bricks(8, 4, "2334", 1), "5442", "21")
    pictures["cave_top"] = rocks("kaa8")
    pictures["cave_face"] = capped(rocks("abcd", 2), "dc", "ak")
    pictures["sand_top"] = bricks(8, 8, "cIHd", 3)
    pictures["sand_face"] = capped(bricks(8, 4, "abcH", 5), "feeb", "ba")
    pictures["house_top"] = bricks(16, 8, "kaa8", 3)
    plaster = speckled("f", "G", 8, 1)
    plaster[10:] = "c"
    plaster[10:, ::4] = "b"
    plaster[9], plaster[10] = "d", "b"
    pictures["house_face"] = capped(plaster, "cbe", "ba")
