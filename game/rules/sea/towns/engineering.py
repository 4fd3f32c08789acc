"""What an engineer may do on a cell, and what one that is left to itself does next."""

from collections.abc import Iterator

from game.rules.core.grid import Cell
from game.rules.core.refusal import Refusal, refusal
from game.rules.sea.chart import steps, within
from game.rules.sea.enemies import enemies_of, too_near
from game.rules.sea.land import BUILT_ON, Task
from game.rules.sea.towns.production import check_technology
from game.rules.sea.towns.yields import fields_of, worked_cells
from game.rules.sea.war.footpaths import arrivals, efforts
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import World

_FOR_YIELD: tuple[Task, ...] = ("mine", "irrigation", "road", "rail")


def check_task(world: World, side: int, cell: Cell, task: Task) -> Refusal | None:
    catalogue, plot = world.catalogue, world.land.plot(cell)
    if task not in catalogue.tasks or cell not in efforts(world):
        return refusal("wrong_ground")
    if plot.owner not in (None, side):
        return refusal("foreign_land")
    if task == "clearing":
        return None if plot.pollution or plot.crater else refusal("nothing_to_clear")
    if world.town_at(cell):
        return refusal("in_town")
    terrain = catalogue.terrains[world.chart.terrain(cell) or ""]
    if (task == "mine" and not terrain.mine) or (task == "irrigation" and not terrain.irrigation):
        return refusal("wrong_ground")
    if task in plot.improvements:
        return refusal("already_built")
    if why := check_technology(world, side, catalogue.tasks[task].technology):
        return why
    if (footing := BUILT_ON.get(task)) and footing not in plot.improvements:
        return refusal("requires", name=catalogue.tasks[footing].name)
    return None


def next_job(known: World, troop: Troop) -> tuple[Cell, Task] | None:
    """The nearest of the most pressing: roads to resources, then clearing, then the worked cells.

    Work that lies past an enemy is left for later.
    """
    return _job_clear_of(known, troop, _dangerous(known, troop))


def kept_from_work(known: World, troop: Troop) -> bool:
    """Whether an enemy is near the engineer, or on the way to all that there is to do."""
    danger = _dangerous(known, troop)
    if not danger or troop.cell in danger:
        return bool(danger)
    return not _job_clear_of(known, troop, danger) and bool(_job_clear_of(known, troop, frozenset()))


def _dangerous(known: World, troop: Troop) -> frozenset[Cell]:
    enemies = enemies_of(known, troop)
    return frozenset[Cell]().union(
        *(within(known.chart, enemy.cell, too_near(known, troop, enemy)) for enemy in enemies)
    )


def _job_clear_of(world: World, troop: Troop, danger: frozenset[Cell]) -> tuple[Cell, Task] | None:
    mates = [other for other in world.army(troop.side) if other.id != troop.id]
    claimed = {other.cell if other.job else other.bound for other in mates if other.job or other.automatic}
    for wanted in _wanted(world, troop):
        jobs = {
            cell: task
            for cell, tasks in wanted.items()
            for task in reversed(tasks)
            if cell not in claimed and not check_task(world, troop.side, cell, task)
        }
        cut_off = set(danger)
        for arrival in arrivals(world, troop) if jobs else ():
            if arrival.cell in cut_off or arrival.previous in cut_off:
                cut_off.add(arrival.cell)
            elif arrival.cell in jobs:
                return arrival.cell, jobs[arrival.cell]
    return None


def _wanted(world: World, troop: Troop) -> Iterator[dict[Cell, tuple[Task, ...]]]:
    """For the towns that may have fields on its island."""
    side, waters, dry = troop.side, world.waters, efforts(world)
    island = sum(waters.rings(waters.bit(troop.cell), waters.land))
    near = sum(waters.rings(island, waters.whole, world.catalogue.tuning.town.territory))
    towns = [town for town in world.towns_of(side) if waters.bit(town.cell) & near]
    ours = (cell for cell in waters.cells(island) if world.land.plot(cell).owner in (None, side))
    ground = waters.area(cell for cell in ours if cell in dry)
    fields = [(town, cell) for town in towns for cell in fields_of(world, town)]
    links = [(cell, town.cell) for town, cell in fields if world.land.plot(cell).resource]
    ports = [town.cell for town in world.towns_of(side) if town.port]
    for town in towns if ports else ():
        if not town.port:
            links.append((town.cell, min((steps(town.cell, port), port) for port in ports)[1]))
    roads = [
        cell for start, end in links if (way := waters.path(start, end, ground)) for cell in (start, *way)
    ]
    yield dict.fromkeys(roads, ("road",))
    yield {cell: ("clearing",) for _, cell in fields}
    yield {cell: _FOR_YIELD for town in towns for cell in worked_cells(world, town)}
