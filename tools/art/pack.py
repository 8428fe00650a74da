"""Lays out some of our pictures as an art pack does, for the editor's tutorial: `python tools/art/pack.py`."""

import tomllib
from pathlib import Path

from PIL import Image, ImageOps

ROOT = Path(__file__).resolve().parent.parent.parent
TILE = 16
GAP = -1

# Which neighbours each tile of a blob47 terrain joins: 1 is north, and each bit on is an eighth of a turn clockwise.
BLOB_47 = [
    [28, 124, 112, 16, 20, 116, 92, 80, 84, 221, GAP],
    [31, 255, 241, 17, 23, 247, 223, 209, 215, 119, GAP],
    [7, 199, 193, 1, 29, 253, 127, 113, 125, 93, 117],
    [4, 68, 64, 0, 5, 197, 71, 65, 69, 87, 213],
    [GAP, GAP, GAP, GAP, 21, 245, 95, 81, 85, GAP, GAP],
]
SIDES = {1: "north", 4: "east", 16: "south", 64: "west"}
# The bit of each corner, and the part of the tile that grass covers where that corner is not joined.
CORNERS = {2: (13, 0, 16, 3), 8: (13, 13, 16, 16), 32: (0, 13, 3, 16), 128: (0, 0, 3, 3)}


def frames(sheet: str, animation: str) -> list[Image.Image]:
    """The frames of one animation of the sheet at this path."""
    description = tomllib.loads((ROOT / f"{sheet}.toml").read_text())
    picture = Image.open(ROOT / f"{sheet}.png").convert("RGBA")
    width, height = description["frame_size"]
    cells = [divmod(number, picture.width // width) for number in description["animations"][animation]["frames"]]
    return [picture.crop((x * width, y * height, (x + 1) * width, (y + 1) * height)) for y, x in cells]


def table(columns: list[list[Image.Image]]) -> Image.Image:
    """Frames of one size, side by side in columns."""
    width, height = columns[0][0].size
    sheet = Image.new("RGBA", (width * len(columns), height * len(columns[0])))
    for x, column in enumerate(columns):
        for y, frame in enumerate(column):
            sheet.paste(frame, (x * width, y * height))
    return sheet


def witch() -> Image.Image:
    """A column for down, up, left and right: four frames of a walk, and one of an attack."""
    sheet = "games/survivors/assets/hero"
    down, up, right = (
        frames(sheet, f"walk_{way}")[::-1] + frames(sheet, f"attack_{way}")[1:2] for way in ("south", "north", "east")
    )
    return table([down, up, [ImageOps.mirror(frame) for frame in right], right])


def path_tile(joined: int) -> Image.Image:
    """A piece of path, with grass toward each neighbour that it does not join."""
    tiles = "assets/sprites/tiles"
    tile = frames(tiles, "path")[0]
    for bit, side in SIDES.items():
        if not joined & bit:
            tile.alpha_composite(frames(tiles, f"grass_edge_{side}")[0])
    for bit, corner in CORNERS.items():
        if not joined & bit:
            tile.paste(frames(tiles, "grass_floor")[0].crop(corner), corner)
    return tile


def forest() -> Image.Image:
    """A tileset: a path as a blob47 terrain, and below it two oaks and some small things."""
    sheet = Image.new("RGBA", (11 * TILE, 9 * TILE))
    for y, row in enumerate(BLOB_47):
        for x, joined in enumerate(row):
            if joined != GAP:
                sheet.paste(path_tile(joined), (x * TILE, y * TILE))
    for x, season in ((0, "green"), (3, "autumn")):
        oak = frames("games/dungeon/assets/oak", season)[0]
        sheet.paste(oak, (x * TILE, 9 * TILE - oak.height))
    for index, name in enumerate(("flowers", "mushroom", "tall_grass", "flowers", "rock", "stump")):
        sheet.paste(frames("assets/sprites/tiles", name)[0], ((7 + index % 2) * TILE, (6 + index // 2) * TILE))
    return sheet


def main() -> None:
    """Writes the pack."""
    pictures = {
        "witch": witch(),
        "crab": table([[frame] for frame in frames("games/dungeon/assets/crab", "move")]),
        "wisp": table([[frame] for frame in frames("games/dungeon/assets/wisp", "move")]),
        "forest": forest(),
    }
    folder = ROOT / "docs" / "editor" / "pack"
    folder.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures.items():
        picture.save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
