"""The floor and walls of the dungeon game's drowned forge."""

from painters.ground import bricks, capped, rocks
from picture import Library


def paint(pictures: Library) -> None:
    """Adds wet flagstones, and blue-green walls with a riveted copper band."""
    for seed, (width, height) in enumerate(((16, 16), (16, 16), (16, 8))):
        pictures[f"forge_floor_{seed}"] = bricks(width, height, "M&O%", seed + 30)
    face = capped(bricks(8, 4, "gTTU", 7), "VUUg", "gN")
    face[8], face[9], face[10], face[11] = "d", "n", "b", "g"
    face[9, 3::8] = "f"
    pictures["forge_face"] = face
    pictures["forge_top"] = rocks("kkNgg")
