"""How far every cell is from a goal on foot, through whatever a unit could break, freeze or dig."""

from heapq import heappop, heappush
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from game.ai.ground.means import area_effects, does
from game.ai.mind import Thinking
from game.rules.core.grid import FOUR_WAYS, Cell, around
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

_CELLS_A_STEP = 64
_WAYS_KEPT = 32


class Way(NamedTuple):
    lengths: dict[Cell, int]
    """A cell from which there is no way is left out."""
    barriers: dict[Cell, Cell]
    """The first cell on the way from each cell that has to be opened, if any has."""


_Links = dict[Cell, list[tuple[Cell, int, Barrier | None]]]
"""For each cell: from where it is entered, how long that takes and what is in the way."""


class _Chart(NamedTuple):
    links: dict[bool, _Links]
    ways: dict[tuple[tuple[Cell, ...], bool, frozenset[Barrier]], Way]


# An army shares a few goals. Remembering them saves time and changes no answer.
_charts: WeakKeyDictionary[Survey, _Chart] = WeakKeyDictionary()


def way_to(battle: Battle, unit: Unit, goals: tuple[Cell, ...]) -> Thinking[Way]:
    """Over the ground alone: units will have moved by the time it gets there."""
    ground, flies = survey(battle.catalogue, battle.field), battle.kind(unit).flies
    chart, opens = _charts.setdefault(ground, _Chart({}, {})), _opens(battle, unit)
    if known := chart.ways.get((goals, flies, opens)):
        return known
    if flies not in chart.links:
        chart.links[flies] = yield from _link(ground, flies)
    way = yield from _flood(chart.links[flies], goals, opens)
    if len(chart.ways) >= _WAYS_KEPT:
        chart.ways.clear()
    chart.ways[goals, flies, opens] = way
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


def _link(ground: Survey, flies: bool) -> Thinking[_Links]:
    links: _Links = {cell: [] for cell in ground.field.cells()}
    for count, cell in enumerate(links):
        if count % _CELLS_A_STEP == 0:
            yield
        steps = ground.steps(cell, flies)
        for to, climb, wade, fire, diagonal in steps:
            length = STEP + diagonal * _DIAGONAL + climb * _CLIMB + wade * _WADE + fire * _FIRE
            links[to].append((cell, length, None))
        if len(steps) < 2 * len(FOUR_WAYS):
            open_ways = [step.cell for step in steps]
            for to in around(cell, FOUR_WAYS):
                if to in links and to not in open_ways and (barrier := _barrier(ground, cell, to, flies)):
                    links[to].append((cell, _DETOUR_WORTH[barrier] * STEP, barrier))
    return links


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
        if settled % (4 * _CELLS_A_STEP) == 0:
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
