"""The dungeon game's ground, and its props that are put together from parts."""

import numpy as np

from painters.ground import bricks, capped, rocks, speckled
from picture import CLEAR, Library, Picture, blank, coordinates, outlined, stamp


def glow(size: int) -> Picture:
    """A disc of faint light, brighter in the middle."""
    radius = np.hypot(*coordinates(size, size, size / 2, size / 2)) / (size / 2)
    return np.where(radius < 0.72, "+", np.where(radius < 1, "*", CLEAR))


def paint(pictures: Library) -> None:
    """Adds the temple, the forest floor, the cliff and the big tree."""
    for seed, size in enumerate((16, 16, 8)):
        pictures[f"temple_floor_{seed}"] = bricks(size, size, "&%%K", seed)
        pictures[f"forest_{seed}"] = speckled("i", "JJ$", 5 + seed * 2, seed)
    face = capped(bricks(8, 4, "bcdF", 2), "feeb", "ba")
    face[8:11] = "T"
    face[9, 1::4] = face[9, 2::4] = "V"
    pictures["temple_face"] = face
    pictures["temple_top"] = bricks(8, 8, "kggT", 4)
    pictures["cliff"] = rocks("abcd", 1.4)
    pictures["relic_glow"] = glow(24)
    pictures["lamp_glow"] = np.where(glow(16) == CLEAR, CLEAR, "*")

    tree = blank(32, 32)
    stamp(tree, pictures["shadow"].repeat(2, axis=1), 5, 27)
    stamp(tree, pictures["big_trunk"], 8, 21)
    stamp(tree, pictures["big_crown"], 1, 1)
    pictures["big_tree"] = outlined(tree)
