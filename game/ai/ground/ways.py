"""How far every cell is from a goal on foot, through whatever a unit could break, freeze or dig."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Literal, NamedTuple

from game.ai.ground.means import area_effects, does
from game.ai.policy import Thinking
from game.rules.core.grid import Cell, around
from game.rules.ground.battle import Battle
from game.rules.ground.effects import Crater, Damage, Freeze, Shatter
from game.rules.ground.terrain.field import Field
from game.rules.ground.terrain.footing import CLIMB, blocked, drowns
from game.rules.ground.terrain.survey import Survey, survey
from game.rules.ground.unit import Unit

STEP = 10
"""The length of a plain step. The rest are in proportion."""
_DIAGONAL, _CLIMB, _WADE, _FIRE = 2, 3, 3, 30

Barrier = Literal["frail", "sturdy", "water", "cliff"]
_DETOUR_WORTH: dict[Barrier, int] = {"frail": 6, "sturdy": 16, "water": 14, "cliff": 30}
"""In steps: anything shorter is walked round."""

_CELLS_A_STEP = 32
_WAYS_KEPT = 32


class Way(NamedTuple):
    lengths: dict[Cell, int]
    """A cell from which there is no way is left out."""
    barriers: dict[Cell, Cell]
    """The first cell on the way from each cell that has to be opened, if any has."""


_Link = tuple[int, int, Barrier | None]
"""From which plot a cell is entered, how long that takes, and what is in the way."""
_Links = list[list[_Link]]
"""By the index of the plot entered."""
_UNREACHED = 1 << 29


class _Chart(NamedTuple):
    ground: Survey
    links: _Links
    ways: dict[tuple[tuple[Cell, ...], frozenset[Barrier]], Way]


# The latest for walkers and for fliers. An army shares a few goals, so this saves time; it changes no answer.
_charts: dict[bool, _Chart] = {}


def way_to(battle: Battle, unit: Unit, goals: tuple[Cell, ...]) -> Thinking[Way]:
    """Over the ground alone: units will have moved by the time it gets there."""
    ground, flies = survey(battle.catalogue, battle.field), battle.flies(unit)
    chart = _charts[flies] = yield from _chart(ground, flies, _charts.get(flies))
    opens = _opens(battle, unit)
    if known := chart.ways.get((goals, opens)):
        return known
    way = yield from _flood(ground.field, chart.links, goals, opens)
    if len(chart.ways) >= _WAYS_KEPT:
        chart.ways.clear()
    chart.ways[goals, opens] = way
    return way


def _opens(battle: Battle, unit: Unit) -> frozenset[Barrier]:
    effects = area_effects(battle, unit)
    able: dict[Barrier, bool] = {
        "frail": True,
        "sturdy": does(effects, Damage | Shatter),
        "water": does(effects, Freeze),
        "cliff": does(effects, Crater),
    }
    return frozenset(barrier for barrier in able if able[barrier])


def _chart(ground: Survey, flies: bool, earlier: _Chart | None) -> Thinking[_Chart]:
    """Only what lies around a changed plot is charted again."""
    field = ground.field
    if earlier and earlier.ground is ground:
        return earlier
    if earlier and ground.follows(earlier.ground):
        links, stale = list(earlier.links), ground.restepped(earlier.ground)
    else:
        links, stale = [[] for _ in field.plots], list(field.cells())
    for count, cell in enumerate(stale):
        if count % _CELLS_A_STEP == 0:
            yield
        links[_index(field, cell)] = list(_links_into(ground, cell, flies)) if cell in field else []
    return _Chart(ground, links, earlier.ways if earlier and links == earlier.links else {})


def _index(field: Field, cell: Cell) -> int:
    return cell[1] * field.width + cell[0]


def _links_into(ground: Survey, cell: Cell, flies: bool) -> Iterator[_Link]:
    for origin in around(cell):
        if origin not in ground.field:
            continue
        at = _index(ground.field, origin)
        for to, climb, wade, fire, diagonal in ground.steps(origin, flies):
            if to == cell:
                yield at, STEP + diagonal * _DIAGONAL + climb * _CLIMB + wade * _WADE + fire * _FIRE, None
                break
        else:
            straight = origin[0] == cell[0] or origin[1] == cell[1]
            if straight and (barrier := _barrier(ground, origin, cell, flies)):
                yield at, _DETOUR_WORTH[barrier] * STEP, barrier


def _barrier(ground: Survey, origin: Cell, cell: Cell, flies: bool) -> Barrier | None:
    """What stops this step, if it is something that can be removed."""
    catalogue, plot = ground.catalogue, ground.field[cell]
    rise = 0 if flies else plot.floor - ground.field[origin].floor
    if rise < -catalogue.tuning.height.safe_drop:
        return None
    if plot.obstacle and blocked(catalogue, plot):
        kind = catalogue.obstacles[plot.obstacle.kind]
        if kind.unbreakable or rise > CLIMB:
            return None
        return "frail" if kind.frail and not kind.blast else "sturdy"
    terrain = catalogue.terrains[plot.terrain]
    if rise > CLIMB:
        return None if terrain.unbreakable or terrain.water or plot.obstacle else "cliff"
    return "water" if drowns(catalogue, plot) and (terrain.water or terrain.freezes_into) else None


def _flood(field: Field, links: _Links, goals: tuple[Cell, ...], opens: frozenset[Barrier]) -> Thinking[Way]:
    lengths = [_UNREACHED] * len(links)
    firsts: list[Cell | None] = [None] * len(links)
    queue = sorted({(0, x, y) for x, y in goals if (x, y) in field})
    for _, x, y in queue:
        lengths[_index(field, (x, y))] = 0
    way, width = Way({}, {}), field.width
    while queue:
        so_far, x, y = heappop(queue)
        at, cell = y * width + x, (x, y)
        if so_far > lengths[at]:
            continue
        way.lengths[cell] = so_far
        if ahead := firsts[at]:
            way.barriers[cell] = ahead
        if len(way.lengths) % (8 * _CELLS_A_STEP) == 0:
            yield
        for origin, length, barrier in links[at]:
            if so_far + length < lengths[origin] and (barrier is None or barrier in opens):
                lengths[origin], firsts[origin] = so_far + length, cell if barrier else ahead
                heappush(queue, (so_far + length, origin % width, origin // width))
    return way
