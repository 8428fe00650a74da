"""Puts frames together from pictures, and writes them as a PNG sheet with its TOML file."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from picture import Library, Picture, blank, outlined, padded, recoloured, stamp, to_image

COLUMNS = 16


@dataclass
class Sheet:
    """One `sheet` block of a grid file."""

    group: str
    name: str
    options: list[str]
    lines: list[str]

    def frame(self, recipe: str, pictures: Library) -> Picture:
        """Draws one frame: the layers of `recipe`, first to last."""
        width, height = map(int, self.options[0].split("x"))
        body, bare = blank(width, height), blank(width, height)
        for layer in recipe.split():
            name, *changes = re.split(r"(?=[@/:])", layer)
            picture, target, right, down = pictures[name], body, 0, 0
            for change in changes:
                if change[0] == "@":
                    right, down = map(int, change[1:].split(","))
                elif change == ":bare":
                    target = bare
                else:
                    picture = changed(picture, change)
            spare = height - picture.shape[0]
            top = spare - 1 if "standing" in self.options else spare // 2
            stamp(target, picture, (width - picture.shape[1]) // 2 + right, top + down)
        if "outlined" in self.options:
            body = outlined(body)
        stamp(body, bare, 0, 0)
        return body

    def write(self, folder: Path, pictures: Library) -> None:
        """Writes NAME.png, and NAME.toml unless the sheet is one plain picture."""
        recipes: list[str] = []
        text = f"format = 1\nframe_size = [{self.options[0].replace('x', ', ')}]\n"
        for option in self.options:
            if option.startswith("origin="):
                text += f"origin = [{option.removeprefix('origin=').replace(',', ', ')}]\n"
        text += "\n[animations]\n"
        for line in self.lines:
            head, _, body = line.partition(": ")
            name, *times = head.split()
            used = [recipe.strip() for recipe in body.split("|")]
            recipes += [recipe for recipe in dict.fromkeys(used) if recipe not in recipes]
            if len(times) not in (0, 1, len(used)):
                raise SystemExit(f"{self.name}/{name}: give one time, or one for each frame")
            ms = f", ms = {times[0] if len(times) == 1 else list(map(int, times))}" if times else ""
            text += f"{name} = {{ frames = {[recipes.index(recipe) for recipe in used]}{ms} }}\n"
        frames = [self.frame(recipe, pictures) for recipe in recipes]
        folder.mkdir(parents=True, exist_ok=True)
        to_image(packed(frames)).save(folder / f"{self.name}.png", optimize=True)
        if "plain" not in self.options:
            (folder / f"{self.name}.toml").write_text(text)


def changed(picture: Picture, change: str) -> Picture:
    """Applies one `/old=new` or `:verb` of a layer."""
    match change:
        case ":flip":
            return picture[:, ::-1]
        case ":upend":
            return picture[::-1]
        case ":turn":
            return np.rot90(picture)
        case ":outline":
            return outlined(padded(picture))
        case _:
            old, new = change[1:].split("=")
            return recoloured(picture, old, new)


def packed(frames: list[Picture]) -> Picture:
    """The frames in rows."""
    height, width = frames[0].shape
    columns = min(len(frames), COLUMNS)
    sheet = blank(columns * width, -(-len(frames) // columns) * height)
    for index, frame in enumerate(frames):
        stamp(sheet, frame, index % columns * width, index // columns * height)
    return sheet
