"""The two games' title pictures. Both keep their middle quiet, for a name and a menu."""

import random

import numpy as np

from painters.landscape import HEIGHT, WIDTH, X, Y, bare_tree, cloud, dithered, hill, pines, skyline, stars
from picture import CLEAR, Library, Picture, ball, blank, outlined, padded, recoloured, stamp


def silhouette(picture: Picture, colour: str) -> Picture:
    """The picture's shape in one colour."""
    return np.where(picture == CLEAR, CLEAR, colour)


def temple(picture: Picture, x: int, base: int) -> None:
    """A stepped temple against the sun, with a beam from its top."""
    top = base - 50
    picture[(abs(X - x) < 3) & (Y < top) & ((X + Y) % 2 < 1)] = "V"
    picture[(abs(X - x) < 2) & (Y < top)] = "V"
    picture[(abs(X - x) < 1) & (Y < top)] = "w"
    for tier, half in enumerate((10, 17, 24, 31, 38)):
        y = top + tier * 10
        picture[y : y + 10, x - half : x + half] = "P"
        picture[y : y + 10, x - half : x - half + 3] = "X"
        picture[y : y + 2, x - half - 2 : x + half + 2] = "Q"
        picture[y, x - half - 2 : x + half + 2] = "s"
        picture[y + 2, x - half : x + half] = "1"
        for window in range(9, half - 3, 7):
            picture[y + 5 : y + 8, [x - window - 1, x + window]] = "y"
    picture[top + 10 : base, x - 5 : x + 5] = "Q"
    picture[top + 10 : base : 2, x - 4 : x + 4] = "Y"
    picture[top + 4 : top + 10, x - 2 : x + 2] = "V"
    picture[top - 3 : top, x - 6 : x + 6] = "P"


def dungeon(pictures: Library) -> Picture:
    """The heroine on a cliff at sunset, and the temple across the valley."""
    sun = np.hypot(X - 312, Y - 104)
    picture = dithered(Y / 175 + 0.26 * np.exp(-((sun / 85) ** 2)) - 0.03, "AAPQXYZsoy")
    stars(picture, 70, 55, pictures["twinkle_small"])
    picture[sun < 39] = "y"
    picture[sun < 36] = "z"
    for x, y, length, colours in [
        (96, 76, 46, "PY"),
        (104, 106, 32, "Xs"),
        (370, 66, 44, "Qs"),
        (258, 96, 30, "Yy"),
        (374, 114, 28, "Yz"),
    ]:
        cloud(picture, x, y, length, *colours)

    peaks = skyline([(0, 122), (34, 104), (78, 132), (128, 114), (176, 140), (222, 122), (270, 142), (384, 128)], 4, 1)
    hill(picture, peaks, "X", "s")
    slope = np.roll(peaks, -5, axis=1) - np.roll(peaks, 5, axis=1)
    slanted = np.take_along_axis(slope, (X - (Y - peaks) * 0.6).astype(int) % WIDTH, axis=1)
    picture[(Y > peaks + 1) & (slanted > 1) & (Y < 146 + (X + Y) % 2 * 4)] = "Y"
    hill(
        picture,
        skyline([(0, 140), (90, 152), (150, 142), (220, 154), (270, 140), (350, 138), (384, 146)], 3, 2),
        "Q",
        "Y",
    )
    temple(picture, 312, 142)
    pines(picture, skyline([(0, 166), (120, 170), (230, 164), (280, 150), (340, 150), (384, 158)], 2, 3), 10, "P", 1)

    lake = Y > 174
    picture[lake] = dithered((Y - 174) / 42, "XQPA")[lake]
    chance = random.Random(2)
    for y in range(175, 206, 2):
        for _ in range(3):
            x, half = int(chance.gauss(306, 13)), chance.randint(2, 9)
            picture[y, x - half : x + half] = "yosZY"[min(4, (y - 175) // 7 + chance.randrange(2))]
        x = chance.randrange(110, 270)
        picture[y, x : x + chance.randint(4, 14)] = "X" if y < 192 else "Q"
    pines(picture, skyline([(0, 186), (130, 200), (200, 216), (300, 222), (350, 210), (384, 190)], 2, 4), 24, "1", 2)

    ledge = skyline([(0, 158), (40, 163), (92, 166), (100, 170), (104, 196), (124, 222), (384, 400)], 1.5, 5)
    hill(picture, ledge, "k", "b")
    stone = np.tile(recoloured(pictures["cliff"], "abcd", "kk1a"), (14, 24))[:HEIGHT]
    face = (Y > ledge + 2) & (Y < 180 + X / 3 + (X + Y) % 2 * 6)
    picture[face] = stone[face]
    turf = (Y > ledge) & (Y < ledge + 7 + X * 7 % 5) & (X < 100)
    picture[turf] = dithered((Y - ledge) / 10, "lihgg")[turf]
    stamp(picture, outlined(padded(pictures["heroine_gazing"])), 62, 135)
    for x in (2, 19, 43, 86):
        stamp(picture, recoloured(pictures["fern"], "lji", "jih"), x, int(ledge[0, x]) - 5)
    for x in (14, 36, 57):
        stamp(picture, pictures["bloom"], x, int(ledge[0, x]) + 1)
    bare_tree(picture, 8, 160, 0.1, 52, 1, 3)
    for x, y in [
        (-10, 28),
        (8, 34),
        (26, 44),
        (-14, 46),
        (8, 52),
        (38, 60),
        (-8, 66),
        (20, 68),
        (40, 76),
        (2, 80),
        (-16, 84),
    ]:
        stamp(picture, recoloured(pictures["big_crown"], "ghijlm", "kkgghi")[:, ::-1], x, y)
    for x, y in [(250, 66), (261, 60), (241, 58)]:
        picture[[y - 1, y - 1, y, y + 1, y, y - 1, y - 1], np.arange(x, x + 7)] = "P"
    return picture


def survivors(pictures: Library) -> Picture:
    """The witch crosses the moon, over a graveyard that is filling up."""
    moon = np.hypot(X - 316, Y - 62)
    picture = dithered((Y / 190) ** 1.5 * 0.75 + 0.62 * np.exp(-((moon / 85) ** 2)) + 0.1, "NAPQXY")
    stars(picture, 130, 130, pictures["twinkle_small"])
    ball(picture, 316, 62, 42, "efffff")
    for x, y, radius in [(296, 40, 6), (338, 48, 4), (332, 86, 7), (290, 76, 4), (346, 68, 3), (318, 30, 3)]:
        ball(picture, x, y, radius, "fGe")
    for x, y, length, colours in [(364, 98, 46, "PX"), (270, 104, 34, "PX"), (120, 122, 40, "AX")]:
        cloud(picture, x, y, length, *colours)
    stamp(picture, pictures["witch_flying"], 292, 44)
    for index, (x, y) in enumerate([(284, 72), (274, 77), (265, 75), (255, 81)]):
        stamp(picture, recoloured(pictures["twinkle_small" if index % 2 else "twinkle"], "z", "S"), x, y)
    for x, y, pose in [(352, 22, "up"), (246, 26, "down"), (110, 62, "up")]:
        stamp(picture, silhouette(pictures[f"bat_{pose}"], "k"), x, y)

    pines(picture, skyline([(0, 146), (100, 156), (200, 160), (300, 148), (384, 140)], 3, 1), 16, "A", 3)
    mist = (Y > 156) & (dithered((Y - 154) / 22, "AT") == "T")
    picture[mist] = "T"
    middle = skyline([(0, 164), (70, 168), (190, 182), (310, 168), (384, 162)], 2, 2)
    chance = random.Random(4)
    for x in range(4, WIDTH - 12, 17):
        stone = silhouette(pictures[chance.choice(["grave", "cross"])], "N")
        stamp(picture, stone, x + chance.randrange(6), int(middle[0, x]) - chance.randint(8, 10))
    hill(picture, middle, "N", "N")
    for row, dimming in enumerate(["N1122", "1MO23", ""]):
        for x in range(-4 + row * 5, WIDTH, 13):
            if abs(x - 186) > 24 + row * 24:
                monster = outlined(padded(pictures[chance.choice(["zombie_top", "zombie_top", "imp_a", "skull_head"])]))
                stamp(
                    picture,
                    dimmed(monster, dimming)[:, :: 1 if x < 186 else -1],
                    x,
                    170 + row * 10 + chance.randrange(5),
                )
    front = skyline([(0, 200), (80, 202), (192, 208), (304, 202), (384, 200)], 2, 3)
    hill(picture, front, "k", "O")
    bare_tree(picture, 22, 202, 0.05, 56, 6, 3)
    for x in (52, 96, 280, 340):
        y = int(front[0, x]) - 1
        stamp(picture, outlined(padded(pictures["lit_pumpkin"])), x, y)
    return picture


def dimmed(monster: Picture, ramp: str) -> Picture:
    """A monster far back in the dark, where only its eyes keep their colour."""
    if not ramp:
        return monster
    result = blank(monster.shape[1], monster.shape[0])
    for shade, letters in zip(ramp, ["kpha", "qibc", "rj4", "ls5e", "mwf"], strict=True):
        result[np.isin(monster, list(letters))] = shade
    result[np.isin(monster, ["y", "z"])] = "y"
    return result


def paint(pictures: Library) -> None:
    """Adds both titles."""
    pictures["dungeon_title"] = dungeon(pictures)
    pictures["survivors_title"] = survivors(pictures)
