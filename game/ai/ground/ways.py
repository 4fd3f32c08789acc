"""How far every cell is from a goal on foot, through whatever a unit could break, freeze or dig."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Literal, NamedTuple

from game.ai.ground.means import area_effects, does
from game.ai.mind import Thinking
from game.rules.core.grid import Cell, around, disc
from game.rules.ground.battle import Battle
from game.rules.ground.effects import Crater, Damage, Freeze, Shatter
from game.rules.ground.footing import CLIMB, blocked, drowns
from game.rules.ground.survey import Survey, survey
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


_Link = tuple[Cell, int, Barrier | None]
"""From where a cell is entered, how long that takes, and what is in the way."""
_Links = dict[Cell, list[_Link]]


class _Chart(NamedTuple):
    ground: Survey
    links: _Links
    ways: dict[tuple[tuple[Cell, ...], frozenset[Barrier]], Way]


# The latest for walkers and for fliers. An army shares a few goals, so this saves time; it changes no answer.
_charts: dict[bool, _Chart] = {}


def way_to(battle: Battle, unit: Unit, goals: tuple[Cell, ...]) -> Thinking[Way]:
    """Over the ground alone: units will have moved by the time it gets there."""
    ground, flies = survey(battle.catalogue, battle.field), battle.kind(unit).flies
    chart = _charts[flies] = yield from _chart(ground, flies, _charts.get(flies))
    opens = _opens(battle, unit)
    if known := chart.ways.get((goals, opens)):
        return known
    way = yield from _flood(chart.links, goals, opens)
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
        changed = field.changes_since(earlier.ground.field)
        links, stale = dict(earlier.links), list(dict.fromkeys(c for at in changed for c in disc(at, 1)))
    else:
        links, stale = {}, list(field.cells())
    for count, cell in enumerate(stale):
        if count % _CELLS_A_STEP == 0:
            yield
        if cell in field:
            links[cell] = list(_links_into(ground, cell, flies))
        else:
            links.pop(cell, None)
    return _Chart(ground, links, earlier.ways if earlier and links == earlier.links else {})


def _links_into(ground: Survey, cell: Cell, flies: bool) -> Iterator[_Link]:
    for origin in around(cell):
        if origin not in ground.field:
            continue
        for to, climb, wade, fire, diagonal in ground.steps(origin, flies):
            if to == cell:
                yield origin, STEP + diagonal * _DIAGONAL + climb * _CLIMB + wade * _WADE + fire * _FIRE, None
                break
        else:
            straight = origin[0] == cell[0] or origin[1] == cell[1]
            if straight and (barrier := _barrier(ground, origin, cell, flies)):
                yield origin, _DETOUR_WORTH[barrier] * STEP, barrier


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
    return "water" if drowns(catalogue, plot) and terrain.water else None


def _flood(links: _Links, goals: tuple[Cell, ...], opens: frozenset[Barrier]) -> Thinking[Way]:
    lengths = {goal: 0 for goal in goals if goal in links}
    barriers: dict[Cell, Cell] = {}
    queue = sorted((0, goal) for goal in lengths)
    settled = 0
    while queue:
        so_far, cell = heappop(queue)
        if so_far > lengths[cell]:
            continue
        settled += 1
        if settled % (8 * _CELLS_A_STEP) == 0:
            yield
        ahead = barriers.get(cell)
        for origin, length, barrier in links[cell]:
            total = so_far + length
            if total < lengths.get(origin, total + 1) and (barrier is None or barrier in opens):
                lengths[origin] = total
                heappush(queue, (total, origin))
                if first := (cell if barrier else ahead):
                    barriers[origin] = first
                else:
                    barriers.pop(origin, None)
    return Way(lengths, barriers)
