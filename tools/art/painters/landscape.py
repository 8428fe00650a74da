"""Skies, hills and clouds for the title pictures, which fill the view."""

import math
import random

import numpy as np

from picture import Field, Picture, ball, coordinates, shaded

WIDTH, HEIGHT = 384, 216
X, Y = coordinates(WIDTH, HEIGHT)
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 - 0.47


def dithered(light: Field, ramp: str) -> Picture:
    """Bands of a ramp, woven together where they meet."""
    return shaded(light + np.tile(BAYER, (HEIGHT // 4, WIDTH // 4)) * 0.45 / len(ramp), ramp)


def skyline(points: list[tuple[int, int]], roughness: float, seed: int) -> Field:
    """For each pixel, the height of a rough line through `points` in its column."""
    chance = np.random.default_rng(seed)
    line = np.interp(X, *np.array(points).T)
    for spacing in (16, 7, 3):
        knots = np.arange(0, WIDTH + spacing, spacing)
        line += np.interp(X, knots, chance.uniform(-1, 1, len(knots))) * roughness * spacing / 16
    return np.asarray(line)


def hill(picture: Picture, line: Field, body: str, rim: str) -> None:
    """Fills what lies below a skyline, with light along its top."""
    picture[Y > line] = rim
    picture[Y > line + 1.5] = body


def stars(picture: Picture, count: int, lowest: int, twinkle: Picture) -> None:
    """Scatters stars, more of them high up."""
    chance = random.Random(5)
    for index in range(count):
        x, y = chance.randrange(2, WIDTH - 3), 2 + int(chance.random() ** 1.6 * lowest)
        picture[y, x] = chance.choice("3445w")
        if index % 14 == 0:
            picture[y - 2 : y + 3, x - 2 : x + 3][twinkle != "."] = "4"
            picture[y, x] = "w"


def cloud(picture: Picture, x: int, y: int, length: int, body: str, rim: str) -> None:
    """A long, flat cloud that is lit from below."""
    chance = random.Random(x)
    shape = np.hypot((X - x) / length, (Y - y) / 2.2) < 1
    for _ in range(length // 5):
        offset = chance.uniform(-0.65, 0.65)
        rise = (1 - abs(offset)) * chance.uniform(3, length / 5)
        shape |= (np.hypot((X - x - offset * length) / (rise * 2.2), (Y - y) / rise) < 1) & (Y < y + 1)
    picture[shape] = rim
    picture[shape & np.roll(shape, -2, axis=0)] = body


def pines(picture: Picture, line: Field, tallest: int, colour: str, seed: int) -> None:
    """A wood in silhouette along a skyline, and the ground below it."""
    chance = random.Random(seed)
    for x in range(0, WIDTH, max(3, tallest // 3)):
        down = Y - line[0, x] + chance.uniform(0.45, 1) * tallest
        picture[
            (down > 0) & (abs(X - x - chance.randrange(3) - 0.5) < down * 0.26 + down % 4 * 0.4) & (down < tallest + 4)
        ] = colour
    picture[Y > line] = colour


def bare_tree(picture: Picture, x: float, y: float, angle: float, length: float, forks: int, seed: int) -> None:
    """A crooked limb in silhouette that grows up from a point, and those that fork from it."""
    chance = random.Random(seed)
    for step in range(round(length)):
        angle = angle * 0.985 + chance.uniform(-0.09, 0.09)
        x, y = x + math.sin(angle), y - math.cos(angle)
        ball(picture, x, y, max(0.72, length**1.5 / 55 * (1 - 0.4 * step / length)), "k")
    for side in (-1, 1) if forks else ():
        turn, shorter = side * chance.uniform(0.35, 0.8), chance.uniform(0.62, 0.78)
        bare_tree(picture, x, y, angle + turn, length * shorter, forks - 1, chance.randrange(1000))
