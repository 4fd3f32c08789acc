"""Places on or over a board, and the arcs between them."""

from pygame import Vector2

from game.ui.canvas import Point

Spot = tuple[float, float, float]
"""An x, a y and a height. On a field they are cells and levels, with fractions; on a flat board, pixels."""


def between(a: Spot, b: Spot, share: float, hop: float = 0) -> Spot:
    """So far along the way, on an arc that is `hop` high in the middle."""
    (x, y, level), (to_x, to_y, to_level) = a, b
    lift = (to_level - level) * share + 4 * hop * share * (1 - share)
    return x + (to_x - x) * share, y + (to_y - y) * share, level + lift


def raised(spot: Spot, height: float) -> Spot:
    return spot[0], spot[1], spot[2] + height


def flat_spot(point: Point | Vector2) -> Spot:
    return point[0], point[1], 0


def flat_point(x: float, y: float, height: float) -> Point:
    """Where a spot is drawn on a flat board, on which what is higher is simply further up."""
    return x, y - height
