"""Crowns of trees and hedges, built from overlapping tufts of leaves."""

from picture import Library, Picture, blank, from_rows, recoloured, stamp

TUFT = from_rows(["..4443..", ".443433.", "43333332", "33323322", "23222221", "12212211", ".11.111."])


def tuft(ramp: str) -> Picture:
    """One tuft in a ramp of four letters, dark to light."""
    return recoloured(TUFT, "1234", ramp)


def crown(width: int, height: int, rows: list[tuple[int, str, list[int]]]) -> Picture:
    """Rows of tufts, each with its top, its ramp and its lefts; the lowest row comes first."""
    picture = blank(width, height)
    for top, ramp, lefts in rows:
        for left in reversed(lefts):
            stamp(picture, tuft(ramp), left, top)
    return picture


def hedge() -> Picture:
    """Leaves that repeat in both directions."""
    picture = blank(16, 16, "g")
    for left, top in [(4, 12), (12, 13), (0, 8), (8, 9), (5, 4), (13, 5), (1, 0), (9, 0)]:
        stamp(picture, tuft("ghhi" if (left + top) % 3 == 1 else "ghij"), left, top, wrap=True)
    return picture


def hedge_face() -> Picture:
    """The edge of a wood: leaves, and trunks in the dark below them."""
    picture = hedge()
    picture[9:] = from_rows(
        [
            "kkaaaakkkkaaaakk",
            "kkaaaakkkkaaaakk",
            "kkabaakkkkabaakk",
            "kgbcbagkkgbcbagk",
            "ggbcbaggggbcbagg",
            "gbcbabahgbcbabag",
            "hahhhhahhahihhah",
        ]
    )
    for left in (0, 8):
        stamp(picture, tuft("ghij"), left, 4)
    return picture


def paint(pictures: Library) -> None:
    """Adds the crowns and the hedge."""
    dark, middle, light = "ghhi", "ghij", "ijlm"
    pictures["crown"] = crown(14, 10, [(3, dark, [3]), (3, middle, [6]), (3, "hijl", [0]), (0, light, [3])])
    pictures["big_crown"] = crown(
        30,
        24,
        [
            (17, dark, [5, 11, 17]),
            (14, dark, [1, 8, 14, 21]),
            (11, middle, [0, 5, 11, 17, 22]),
            (7, middle, [15, 22]),
            (7, "hijl", [0, 7, 13]),
            (3, "hijl", [14, 19]),
            (3, light, [3, 9]),
            (0, light, [8, 14]),
        ],
    )
    pictures["hedge"] = hedge()
    pictures["hedge_face"] = hedge_face()
