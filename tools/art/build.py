"""Writes every sprite sheet, sound and tune: `python tools/art/build.py [--only KIND]`."""

import argparse
from pathlib import Path

import painters
from audio import effects, music, synth
from grid_file import Sources

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent


def folder(group: str, kind: str) -> Path:
    """Where a group's `sprites` or `sounds` go."""
    return ROOT / "assets" / kind if group == "built_in" else ROOT / "games" / group / "assets"


def build_sprites() -> None:
    """Writes the sheets that the grid files describe."""
    sources = Sources({})
    for path in sorted(HERE.glob("grids/*/*.txt")):
        sources.read(path)
    painters.paint_all(sources.pictures)
    for sheet in sources.sheets:
        sheet.lines = sources.expanded(sheet.lines)
        sheet.write(folder(sheet.group, "sprites"), sources.pictures)


def build_sounds() -> None:
    """Writes the built-in effects."""
    for sounds, quality in ((effects.basic_effects(), 3), (effects.ability_effects(), 1)):
        for name, sound in sounds.items():
            synth.write_ogg(folder("built_in", "sounds") / f"{name}.ogg", sound, quality)


def build_music() -> None:
    """Writes a loop for each score."""
    for path in sorted(HERE.glob("tunes/*/*.toml")):
        try:
            loop = music.render(path)
        except ValueError as error:
            raise SystemExit(f"{path}: {error}") from error
        synth.write_ogg(folder(path.parent.name, "sounds") / f"{path.stem}.ogg", loop, quality=2)


def main() -> None:
    """Builds what the command line asks for."""
    jobs = {"sprites": build_sprites, "sounds": build_sounds, "music": build_music}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=jobs, help="build one kind of asset")
    only = parser.parse_args().only
    for kind in [only] if only else jobs:
        jobs[kind]()


if __name__ == "__main__":
    main()
