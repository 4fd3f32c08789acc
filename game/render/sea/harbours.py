"""The picture of a town: its houses, its walls, its coastal fortress and its pier."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from game.render.picture import PlacedPicture
from game.render.projection import Projection
from game.render.sea.cell_arrays import CellArrays
from game.render.sea.sheets import prop, town_prop
from game.rules.core.grid import FOUR_WAYS, Cell
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.scenario import TownSite
from game.rules.sea.towns.town import Town

GROWS_AT = (4, 7)
"""With so many citizens, a town is drawn a size larger."""
_PIER_WAYS = (2, 1, 3, 0)
"""Among the four ways, by preference: a pier that points up is mostly hidden by its town."""
_BATTERY_FEET = ((28, -12), (32, -8), (32, -4), (-32, -12))
"""From the middle of the town, by the way that the water lies. Garrisons and ships lie lower down."""
_SITS_LOW = 4


class TownLook(NamedTuple):
    side: int | None
    capital: bool
    citizens: int = GROWS_AT[0]
    walls: bool = False
    coastal_fortress: bool = False


Harbours = Mapping[Cell, TownLook]


def size_of(citizens: int) -> int:
    return sum(citizens >= least for least in GROWS_AT)


def town_looks(catalogue: Catalogue, towns: Iterable[Town | TownSite]) -> dict[Cell, TownLook]:
    """Whatever guards against land guns looks like walls, and against ships like a coastal fortress."""

    def look(town: Town | TownSite) -> TownLook:
        guarded = {catalogue.buildings[name].guards for name in town.buildings}
        return TownLook(town.side, town.capital, town.citizens, "land" in guarded, "sea" in guarded)

    return {town.cell: look(town) for town in towns}


def harbour(
    arrays: CellArrays, projection: Projection, cell: Cell, look: TownLook
) -> Iterator[PlacedPicture]:
    x, y = cell
    across, down = projection.point(x + 0.5, y + 0.5)
    beside = ((way, (x + FOUR_WAYS[way][0], y + FOUR_WAYS[way][1])) for way in _PIER_WAYS)
    wet = [way for way, other in beside if arrays.shows(other) and not arrays.is_land(other)]
    if wet and not projection.isometric:
        yield prop("pier", wet[0]).moved(across, down + _SITS_LOW)
    houses = town_prop(size_of(look.citizens), capital=look.capital)
    for name in ("far_walls", houses, "near_walls") if look.walls else (houses,):
        yield prop(name, look.side or 0).moved(across, down + _SITS_LOW)
    if look.coastal_fortress:
        right, below = _BATTERY_FEET[wet[0] if wet else 1]
        yield prop("battery", look.side or 0).moved(across + right, down + below)
