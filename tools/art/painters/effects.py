"""Things that flash, swirl and burst."""

import math
import random

import numpy as np

from picture import CLEAR, Library, Picture, ball, blank, coordinates, outlined, shaded, stamp


def sword(angle: float) -> Picture:
    """A sword held out from the centre of a 48 x 48 frame."""
    x, y = coordinates(48, 48, 24, 24)
    along = x * math.cos(angle) + y * math.sin(angle)
    aside = y * math.cos(angle) - x * math.sin(angle)
    picture = blank(48, 48)
    picture[(along > 6) & (along < 10) & (abs(aside) < 1)] = "b"
    blade = (along > 10) & (abs(aside) < np.minimum(1.6, (23 - along) * 0.6))
    picture[blade] = np.where(aside > -0.3, "w", "5")[blade]
    picture[(abs(along - 10) < 1) & (abs(aside) < 3.4)] = "y"
    return outlined(picture)


def slash(step: int) -> Picture:
    """The sword, with a crescent of light that thins out behind it."""
    tail, head, depth = [(-85, -50, 6), (-85, 0, 10), (-75, 48, 12), (-35, 72, 9), (25, 78, 4)][step]
    x, y = coordinates(48, 48, 24, 24)
    part = (np.degrees(np.arctan2(y, x)) - tail) / (head - tail)
    inward = (23.8 - np.hypot(x, y)) / (depth * np.clip(part, 0.01, 1) ** 0.8)
    inside = (part > 0) & (part < 1) & (inward > 0) & (inward < 1)
    picture = np.where(inside, shaded(inward, "wwwED^" if step < 4 else "ED^"), CLEAR)
    stamp(picture, sword(math.radians(head)), 0, 0)
    return picture


def portal(step: int) -> Picture:
    """A three-armed whirl on the floor."""
    x, y = coordinates(24, 24, 12, 12)
    radius, angle = np.hypot(x, y * 1.2), np.arctan2(y * 1.2, x)
    arm = (angle * 3 / math.tau + radius / 7 + step / 6) % 1
    picture = blank(24, 24)
    picture[(radius < 12) & (arm > 0.5)] = "~"
    inside = radius < 8 + 3 * arm**2
    picture[inside] = shaded(arm * 0.6 + radius / 15 - 0.15, "kPQRS")[inside]
    picture[radius < 2.5] = "k"
    return picture


def pad(step: int) -> Picture:
    """A round stone with ripples of light."""
    radius = np.hypot(*coordinates(16, 16, 8, 8))
    picture = blank(16, 16)
    ball(picture, 8, 8, 7.2, "345")
    picture[radius < 5.8] = "A"
    picture[radius < 5] = shaded((radius / 5 - step / 4) % 1, "BCDE")[radius < 5]
    return outlined(picture)


def cloud(size: int, age: float, ramp: str, edge: str, puffs: int) -> Picture:
    """Puffs that fly apart and shrink as `age` goes from 0 to 1."""
    chance = random.Random(3)
    picture, half = blank(size, size), size / 2
    for index in range(puffs):
        angle = (index + chance.random() * 0.5) / puffs * math.tau
        reach = half * (0.22 + 0.56 * age**0.6) * (chance.uniform(0.85, 1.05), chance.uniform(0.3, 0.7))[index % 2]
        radius = half * 0.36 * min(0.6 + 2 * age, 1.5 - 1.25 * age, 1) * chance.uniform(0.6, 1)
        ball(picture, half + math.cos(angle) * reach, half + math.sin(angle) * reach, radius, ramp)
    if age < 0.5:
        ball(picture, half, half, half * (0.42 - abs(age - 0.15) * 0.6), ramp[1:] + ramp[-1])
    return outlined(picture, edge)


def spark(step: int) -> Picture:
    """A four-pointed flash that breaks into rays."""
    x, y = map(abs, coordinates(16, 16, 7.5, 7.5))
    picture = blank(16, 16)
    if step < 2:
        light = 1 - (x**0.6 + y**0.6) / (2.6, 3.3)[step]
        picture[light > 0] = shaded(light, "yzwww")[light > 0]
    if step > 0:
        picture[(x == y) & (x >= step + 2) & (x <= min(step + 3, 5))] = "zzy"[step - 1]
    if step > 1:
        picture[(x * y == 0) & (x + y >= step * 2 - 1) & (x + y <= step + 4)] = "wz"[step - 2]
    return picture


def paint(pictures: Library) -> None:
    """Adds each effect's frames as NAME_0, NAME_1 and so on."""
    fire = ["zww", "oyzw", "royz", "qroy", "2qno", "234", "234"]
    frames = {
        "slash": [slash(step) for step in range(5)],
        "portal": [portal(step) for step in range(6)],
        "pad": [pad(step) for step in range(4)],
        "spark": [spark(step) for step in range(4)],
        "poof": [cloud(24, step / 5, "45ww", "3", 11) for step in range(6)],
        "explosion": [cloud(48, step / 6, fire[step], "yrpp111"[step], 19) for step in range(7)],
    }
    for name, steps in frames.items():
        pictures.update({f"{name}_{index}": frame for index, frame in enumerate(steps)})
