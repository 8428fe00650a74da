"""The dungeon game's tall trees, which the heroine walks behind."""

import numpy as np

from painters.foliage import crown
from picture import Library, Picture, blank, coordinates, outlined, shaded, stamp


def oak(trunk: Picture) -> Picture:
    """A broad tree of 48 x 56, whose roots end on the last row but one."""
    dark, middle, bright, light = "ghhi", "ghij", "hijl", "ijlm"
    rows = [
        (31, dark, [9, 15, 21, 27]),
        (28, dark, [3, 9, 16, 23, 29, 34]),
        (24, dark, [31, 37]),
        (24, middle, [0, 6, 12, 19, 25]),
        (20, middle, [18, 25, 31, 37]),
        (19, bright, [0, 6, 12]),
        (15, middle, [29, 36]),
        (15, bright, [1, 8, 15, 22]),
        (11, bright, [20, 27, 33]),
        (10, light, [3, 9, 15]),
        (6, bright, [24, 30]),
        (6, light, [6, 12, 18]),
        (3, light, [10, 17, 25]),
        (0, light, [15, 21]),
    ]
    picture = blank(48, 56)
    stamp(picture, np.concatenate([trunk[:3].repeat(2, axis=0), trunk[3:5].repeat(4, axis=0), trunk[5:]]), 16, 37)
    stamp(picture, crown(46, 38, rows), 1, 1)
    return outlined(picture)


def fir() -> Picture:
    """A narrow one of 24 x 40: tiers of boughs, each shaded by the one above."""
    picture = blank(24, 40)
    picture[32:39, 10:14] = list("cbba")
    picture[38, 9], picture[38, 14] = "c", "a"
    for top, bottom, half in [(19, 34, 11.0), (13, 27, 9.4), (7, 20, 7.4), (1, 12, 5.0)]:
        across, down = coordinates(24, 40, 12, top)
        depth = down / (bottom - top)
        hem = 1 - (np.floor(across + 12) % 4 // 2) * 1.2 / (bottom - top)
        inside = (depth > 0) & (depth < hem) & (np.abs(across) < half * depth + 0.6)
        light = 0.62 - 0.42 * across / half - 0.34 * (depth > hem - 0.16) + 0.1 * ((across + down) % 4 < 1)
        below = np.roll(inside, 2, axis=0) & ~inside & np.isin(picture, list("hij"))
        picture[below] = "g"
        picture[inside] = shaded(light, "ghij")[inside]
    return outlined(picture)


def paint(pictures: Library) -> None:
    """Adds the oak and the fir."""
    pictures["tall_oak"] = oak(pictures["big_trunk"])
    pictures["tall_fir"] = fir()
