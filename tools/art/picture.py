"""A picture is a grid of palette letters. These are the ways to make, change and combine them."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Picture = NDArray[np.str_]
Field = NDArray[np.float64]
Library = dict[str, Picture]

CLEAR = "."


def read_palette() -> dict[str, bytes]:
    """Each letter's RGBA colour."""
    palette = {CLEAR: bytes(4)}
    for line in Path(__file__).with_name("palette.txt").read_text().splitlines():
        if not line.startswith("#"):
            for entry in line.split()[1:]:
                palette[entry[0]] = bytes.fromhex(entry[2:].ljust(8, "f"))
    return palette


PALETTE = read_palette()
SOLID = [letter for letter, colour in PALETTE.items() if colour[3] == 255]


def blank(width: int, height: int, letter: str = CLEAR) -> Picture:
    """A picture of one colour."""
    return np.full((height, width), letter)


def from_rows(rows: list[str]) -> Picture:
    """The picture that rows of letters spell. Short rows are clear to their right."""
    unknown = set("".join(rows)) - set(PALETTE)
    if unknown:
        raise ValueError(f"{sorted(unknown)} not in the palette")
    width = max(map(len, rows))
    return np.array([list(row.ljust(width, CLEAR)) for row in rows])


def stamp(target: Picture, source: Picture, left: int, top: int, wrap: bool = False) -> None:
    """Draws `source` on `target`. What falls off an edge is lost, or with `wrap` comes in opposite."""
    height, width = target.shape
    rows, columns = np.nonzero(source != CLEAR)
    y, x = rows + top, columns + left
    if wrap:
        y, x = y % height, x % width
    inside = (y >= 0) & (y < height) & (x >= 0) & (x < width)
    target[y[inside], x[inside]] = source[rows[inside], columns[inside]]


def outlined(picture: Picture, letter: str = "k") -> Picture:
    """The picture with a line round its solid parts, at the same size. A line is never doubled."""
    solid = np.isin(picture, SOLID)
    inner = np.pad(solid & (picture != letter), 1)
    beside = inner[:-2, 1:-1] | inner[2:, 1:-1] | inner[1:-1, :-2] | inner[1:-1, 2:]
    return np.where(beside & ~solid, letter, picture)


def padded(picture: Picture) -> Picture:
    """The picture with a clear pixel on every side: room for an outline."""
    return np.pad(picture, 1, constant_values=CLEAR)


def recoloured(picture: Picture, old: str, new: str) -> Picture:
    """The picture with each letter of `old` swapped for the one at the same place in `new`."""
    result = picture.copy()
    for before, after in zip(old, new, strict=True):
        result[picture == before] = after
    return result


def coordinates(width: int, height: int, x: float = 0, y: float = 0) -> tuple[Field, Field]:
    """How far the centre of each pixel lies right of `x` and below `y`."""
    across, down = np.meshgrid(np.arange(width) + 0.5 - x, np.arange(height) + 0.5 - y)
    return across, down


def shaded(light: Field, ramp: str) -> Picture:
    """Turns light, from 0 to 1, into the letters of a ramp."""
    steps = np.clip((light * len(ramp)).astype(int), 0, len(ramp) - 1)
    return np.asarray(np.array(list(ramp))[steps])


def ball(target: Picture, x: float, y: float, radius: float, ramp: str, squash: float = 1) -> None:
    """Draws a ball lit from the upper left, `squash` times as tall as it is wide."""
    across, down = coordinates(target.shape[1], target.shape[0], x, y)
    across, down = across / radius, down / (radius * squash)
    inside = np.hypot(across, down) <= 1
    target[inside] = shaded(1.08 - np.hypot(across + 0.3, down + 0.45) / 1.4, ramp)[inside]


def to_image(picture: Picture) -> Image.Image:
    """The picture as an image with a palette, which makes the smallest PNG."""
    letters, indices = np.unique(picture, return_inverse=True)
    height, width = picture.shape
    image = Image.frombytes("P", (width, height), indices.astype(np.uint8).tobytes())
    image.putpalette(b"".join(PALETTE[letter] for letter in letters), "RGBA")
    return image
