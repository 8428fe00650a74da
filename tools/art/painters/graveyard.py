"""The survivors game's ground and spells."""

import math
import random

import numpy as np

from painters.ground import rocks, speckled
from picture import CLEAR, Library, Picture, ball, blank, coordinates, shaded, stamp


def blade(size: int, turn: float) -> Picture:
    """A round saw with eight teeth."""
    x, y = coordinates(size, size, size / 2, size / 2)
    radius, angle = np.hypot(x, y) / (size / 2 - 1), np.arctan2(y, x)
    picture = np.where(radius < 0.7 + 0.4 * ((angle * 8 / math.tau - turn) % 1), "w", CLEAR)
    picture[radius < 0.64] = shaded((angle / math.pi - turn) % 1, "CDDE")[radius < 0.64]
    picture[radius < 0.32] = "B"
    picture[radius < 0.15] = "k"
    return picture


def aura(step: int, mote: Picture) -> Picture:
    """A ring of warm light, clear enough inside to see what it burns."""
    x, y = coordinates(64, 64, 32, 32)
    radius, angle = np.hypot(x, y), np.arctan2(y, x) / math.tau
    picture = blank(64, 64)
    picture[(radius < 32) & ((radius > 24) | (radius > 21) & ((x + y) % 2 < 1))] = "*"
    picture[(radius < 31) & (radius > 28 + np.sin((angle * 12 + step / 6) * math.tau))] = "+"
    rim = abs(radius - 30.8) < 0.6
    picture[rim] = shaded((angle * 6 - step / 6) % 1, "+oyz")[rim]
    picture[(abs(radius - 19) < 0.5) & ((angle * 12 + step / 6) % 1 < 0.6)] = "+"
    for index in range(6):
        turn = (index + step / 6) / 6 * math.tau
        stamp(picture, mote, round(29.5 + 25 * math.cos(turn)), round(29.5 + 25 * math.sin(turn)))
    return picture


def lightning(step: int) -> Picture:
    """A bolt from the top of the frame to its origin, and the ring where it lands."""
    chance, picture = random.Random(step // 2 + 4), blank(32, 80)
    x, y = coordinates(32, 80, 16, 72)
    if step:
        ring = abs(np.hypot(x, y * 2) - (3 + step * 3)) < 2.6 - step * 0.45
        picture[ring] = "wED^"[step - 1]
    if step < 4:
        bends = [(-1) ** index * chance.uniform(2, 8) for index in range(8)]
        path = np.interp(y, [-72, -62, -57, -44, -39, -26, -21, -9, 0], [*bends, 0])
        aside = abs(x - path) / ((1.8, 3.4, 2.6, 1.2)[step] * np.clip((y + 76) / 30, 0, 1))
        bolt = (aside < 1.3) & (y < (-25 if step == 0 else 1))
        picture[bolt] = shaded(aside / 1.3, "wwzy+")[bolt]
    if step in (1, 2):
        ball(picture, 16, 71, 7 - step * 1.5, "zww", 0.7)
    return picture


def paint(pictures: Library) -> None:
    """Adds the night's ground and each spell's frames."""
    for seed in range(3):
        pictures[f"night_{seed}"] = speckled("M", "NOO", 3 + seed * 2, seed)
    pictures["night_path"] = rocks("N1122")
    pictures["blade_small"] = blade(16, 0)
    pictures.update({f"blade_{step}": blade(18, step / 4) for step in range(4)})
    pictures.update({f"aura_{step}": aura(step, pictures["twinkle_small"]) for step in range(6)})
    pictures.update({f"lightning_{step}": lightning(step) for step in range(5)})
