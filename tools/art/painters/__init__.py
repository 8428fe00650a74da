"""Pictures that are easier to compute than to type: effects, ground and foliage."""

from painters import effects, foliage, ground
from picture import Library


def paint_all(pictures: Library) -> None:
    """Adds every computed picture to those from the grids."""
    for painter in (effects, foliage, ground):
        painter.paint(pictures)
