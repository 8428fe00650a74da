"""What the hero's moves stir up: sweeps, splashes, ripples and dust."""

import math

import numpy as np

from painters.effects import sword
from picture import CLEAR, Library, Picture, ball, blank, coordinates, shaded, stamp


def spin(step: int) -> Picture:
    """The sword on its way round from the east, and the ring of light behind it."""
    head, length = [(45, 70), (135, 150), (225, 220), (315, 260), (360, 230), (360, 110)][step]
    x, y = coordinates(56, 56, 28, 28)
    part = 1 - (head - np.degrees(np.arctan2(y, x))) % 360 / length
    inward = (27.8 - np.hypot(x, y)) / ((11 if step < 5 else 4) * np.clip(part, 0.01, 1))
    inside = (part > 0) & (inward > 0) & (inward < 1)
    picture = np.where(inside, shaded(inward, "wwED" if step < 5 else "E^"), CLEAR)
    stamp(picture, sword(math.radians(head)), 4, 4)
    return picture


def ring(width: int, height: int, radius: float, letter: str) -> Picture:
    """A circle on the water, half as tall as it is wide."""
    x, y = coordinates(width, height, width / 2, height / 2)
    inside = (np.hypot(x, y * 2) < radius) & (np.hypot(x / (radius - 1.3), y / (radius / 2 - 1)) >= 1)
    return np.where(inside, letter, CLEAR)


def ripple(step: int) -> Picture:
    """A ring that spreads. Its far side is left out, since a body stands there."""
    picture = ring(16, 8, (6.2, 7.2, 8.2)[step], "wwE"[step])
    picture[:3, 3:13] = CLEAR
    return picture


def splash(step: int) -> Picture:
    """Drops that leap from a spreading ring, and fall back."""
    picture, age = blank(24, 24), (step + 1) / 5.5
    stamp(picture, ring(24, 12, 5 + step * 1.7, "wwwE^"[step]), 0, 9)
    if step < 3:
        ball(picture, 12, (13, 10, 12)[step], (3.5, 3, 2)[step], "DEww", (1, 2.2, 2)[step])
    for reach, height in ((-10, 8), (-5, 13), (4, 14), (10, 9)):
        top = 15 - height * 4 * age * (1 - age)
        ball(picture, 12 + reach * (0.3 + age * 0.7), top, 2.2 - age * 1.3, "DEww")
    return picture


def dust(step: int) -> Picture:
    """Puffs that roll apart along the floor."""
    picture = blank(16, 16)
    for side, rise in ((0.2, 1.2), (-1, 0.4), (1, 0.5)):
        ball(picture, 8 + side * (2.5 + step * 1.2), 10 - rise * (step + 1), (2.3, 2.9, 2.2, 1.2)[step], "45fw")
    return picture


def paint(pictures: Library) -> None:
    """Adds each effect's frames as NAME_0, NAME_1 and so on."""
    for painter, steps in ((spin, 6), (ripple, 3), (splash, 5), (dust, 4)):
        pictures.update({f"{painter.__name__}_{step}": painter(step) for step in range(steps)})
