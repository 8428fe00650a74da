"""Pictures that are easier to compute than to type: effects, ground, foliage and landscapes."""

from painters import effects, foliage, forge, graveyard, ground, moves, temple, terrain, titles, trees
from picture import Library


def paint_all(pictures: Library) -> None:
    """Adds every computed picture to those from the grids."""
    for painter in (effects, foliage, ground, temple, graveyard, titles, trees, terrain, moves, forge):
        painter.paint(pictures)
