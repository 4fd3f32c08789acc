"""The picture of a town, with its pier."""

from collections.abc import Iterator, Mapping

from game.render.picture import Piece
from game.render.projection import Projection
from game.render.sea.plan import Plan
from game.render.sea.sheets import prop
from game.rules.core.grid import FOUR_WAYS, Cell

Harbours = Mapping[Cell, tuple[int | None, bool]]
"""The side of each town, and whether it is a capital."""

_PIER_WAYS = (2, 1, 3, 0)
"""Among the four ways, by preference: a pier that points up is mostly hidden by its town."""
_SITS_LOW = 4


def town_picture(side: int | None, *, capital: bool) -> Piece:
    """Placed from the middle of its cell."""
    return prop("capital" if capital else "port", side or 0).moved(0, _SITS_LOW)


def harbour(
    plan: Plan, projection: Projection, cell: Cell, side: int | None, capital: bool
) -> Iterator[Piece]:
    x, y = cell
    middle = projection.point(x + 0.5, y + 0.5)
    beside = ((way, (x + FOUR_WAYS[way][0], y + FOUR_WAYS[way][1])) for way in _PIER_WAYS)
    wet = [way for way, other in beside if plan.shows(other) and not plan.is_land(other)]
    if wet and not projection.isometric:
        yield prop("pier", wet[0]).moved(middle[0], middle[1] + _SITS_LOW)
    yield town_picture(side, capital=capital).moved(*middle)
