"""Grounds that change how an actor moves. Each repeats without a seam, and those that flow go east."""

import numpy as np

from painters.ground import cells, speckled
from picture import Library, Picture, blank, coordinates, from_rows, shaded, stamp


def scattered(base: Picture, rows: list[str], places: list[tuple[int, int]]) -> Picture:
    """A tile with the same small picture at each place."""
    picture = base.copy()
    for left, top in places:
        stamp(picture, from_rows(rows), left, top, wrap=True)
    return picture


def mud() -> Picture:
    """Wet hollows in churned earth."""
    picture = scattered(speckled("b", "90", 9, 6), ["..aaaa..", "aa8888aa", "c88d988c", ".cc88cc."], [(0, 1), (7, 9)])
    return scattered(picture, [".aaa.", "a888a", ".ccc."], [(10, 3), (1, 11)])


def ice() -> Picture:
    """A pale sheet with slanting glints."""
    picture = scattered(blank(16, 16, "E"), ["....w", "...w.", "..w..", ".w..w", "w..w."], [(2, 1)])
    picture = scattered(picture, ["..w", ".w.", "w.."], [(11, 10)])
    return scattered(picture, ["..D", ".D.", "D.."], [(12, 2), (4, 11)])


def shallows(step: int) -> Picture:
    """Pale water, with wavelets that sway over a few pebbles."""
    picture = scattered(blank(16, 16, "D"), ["V"], [(12, 3), (13, 3), (4, 13), (6, 7)])
    waves = [[".EE...", "E..EEE"], ["..EE..", "EE..EE"], ["...EE.", "EEE..E"], ["..EE..", "EE..EE"]]
    picture = scattered(picture, waves[step], [(1, 2)])
    return scattered(picture, waves[(step + 2) % 4], [(9, 10)])


def deep_water(step: int) -> Picture:
    """Dark water, with crests that rise and sink."""
    crests = [["", ".CCCC"], ["..CC", "CC..CC", "..AA"], ["..DD", "CC..CC", ".AAAA"], ["", "CC..CC", "..AA"]]
    picture = blank(16, 16, "B")
    for index, place in enumerate([(1, 2), (9, 10)]):
        picture = scattered(picture, crests[(step + index * 2) % 4], [place])
    return scattered(picture, ["AAA"], [(11 + step // 2, 5), (3 - step // 2, 13)])


def current(step: int) -> Picture:
    """Streaks of foam on deep water, two pixels further on at each step."""
    picture = scattered(blank(16, 16, "B"), ["..CCD..", ".....D.", "CCC..DE", ".....D.", "...CD.."], [(0, 1), (8, 9)])
    return np.roll(scattered(picture, ["AAAA"], [(10, 4), (2, 12)]), step * 2, axis=1)


def belt(step: int) -> Picture:
    """Chevrons between two rails, one pixel further on at each step."""
    x, y = coordinates(16, 16, step, 8)
    picture = np.where(abs(y) < 4, shaded((x + abs(y)) % 8 / 8, "222221oy"), "2")
    picture[[0, 15]], picture[[1, 14]] = "4", "k"
    picture[[2, 13]] = np.where(x[0] % 4 < 1, "1", "3")
    return picture


def thicket() -> Picture:
    """Rows of long blades, each in front of the one above."""
    tuft = ["...m....", "l..l..l.", "l.jlj.l.", "jljljlj.", "ijijijih", "hiijiihh", ".hiiihg."]
    return scattered(blank(16, 16, "h"), tuft, [(0, 0), (8, 1), (4, 5), (12, 6), (1, 10), (9, 11)])


def cracking(step: int) -> Picture:
    """A slab whose cracks widen over the dark, from hairlines at step 0 to crumbs at step 4."""
    gap, light = cells()
    width = (0.55, 1.0, 1.7, 2.7, 4.0)[step]
    stone = shaded(light, ("3444", "3344", "2334", "2233", "1223")[step])
    picture = np.where(gap < width, "k" if step else "2", stone)
    if step < 2:
        picture[0] = np.where(gap[0] < width, picture[0], "5")
    picture[15], picture[:, 15] = ("k", "k") if step else ("1", "1")
    return picture


def paint(pictures: Library) -> None:
    """Adds the pictures of the sheet `grounds`."""
    pictures.update(mud=mud(), ice=ice(), thicket=thicket(), void=blank(16, 16, "k"))
    for painter, steps in ((shallows, 4), (deep_water, 4), (current, 8), (belt, 8), (cracking, 5)):
        pictures.update({f"{painter.__name__}_{step}": painter(step) for step in range(steps)})
