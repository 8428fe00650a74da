"""Reads the text files under grids/: named pictures, and the sheets made of them. README.md has the format."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from picture import Library, from_rows
from sheet import Sheet


@dataclass
class Sources:
    """All that the grid files define."""

    pictures: Library
    templates: dict[str, list[str]] = field(default_factory=dict)
    sheets: list[Sheet] = field(default_factory=list)

    def read(self, path: Path) -> None:
        """Adds one file, whose blocks are parted by blank lines."""
        for block in path.read_text().split("\n\n"):
            lines = [line for line in block.splitlines() if line and not line.startswith("#")]
            if not lines:
                continue
            kind, *words = lines[0].split()
            try:
                if kind in ("draw", "mirror"):
                    self.add_pictures(words, lines[1:], mirror=kind == "mirror")
                elif kind == "template":
                    self.templates[words[0]] = lines[1:]
                elif kind == "sheet":
                    self.sheets.append(Sheet(path.parent.name, words[0], words[1:], lines[1:]))
                else:
                    raise ValueError("a block starts with draw, mirror, template or sheet")
            except ValueError as error:
                raise SystemExit(f"{path}: {lines[0]}: {error}") from error

    def add_pictures(self, names: list[str], lines: list[str], mirror: bool) -> None:
        """Adds pictures that are drawn side by side; with `mirror`, each is a left half."""
        columns = zip(*(line.split() for line in lines), strict=True)
        for name, rows in zip(names, columns, strict=True):
            if name in self.pictures:
                raise ValueError(f"{name} is drawn twice")
            if len(set(map(len, rows))) > 1:
                print(f"warning: the rows of {name} differ in length: {[len(row) for row in rows]}")
            picture = from_rows(list(rows))
            self.pictures[name] = np.hstack([picture, picture[:, ::-1]]) if mirror else picture

    def expanded(self, lines: list[str]) -> list[str]:
        """A sheet's lines, with each `use TEMPLATE WORD=TEXT ...` written out."""
        result = []
        for line in lines:
            if not line.startswith("use "):
                result.append(line)
                continue
            _, name, *settings = line.split()
            text = "\n".join(self.templates[name])
            for setting in settings:
                word, _, replacement = setting.partition("=")
                text = text.replace(word, replacement)
            result += text.splitlines()
        return result
