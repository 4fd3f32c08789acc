"""What a town's citizens work, and what that brings. It is worked out afresh whenever it is asked for."""

from typing import NamedTuple

from game.rules.core.contract import WILD
from game.rules.core.grid import Cell
from game.rules.sea.chart import steps, within
from game.rules.sea.towns.town import Town
from game.rules.sea.world import World

_FOOD_WORTH, _PRODUCTION_WORTH = 3, 3
"""In gold, when citizens choose their cells."""


class Yield(NamedTuple):
    food: int = 0
    production: int = 0
    gold: int = 0


def cell_yield(world: World, cell: Cell) -> Yield:
    """Nothing from a cell that is polluted or cratered."""
    catalogue, plot = world.catalogue, world.land.plot(cell)
    terrain = catalogue.terrains.get(world.chart.terrain(cell) or "")
    if terrain is None or plot.pollution or plot.crater:
        return Yield()
    food = terrain.food + terrain.irrigation * ("irrigation" in plot.improvements)
    production = terrain.production + terrain.mine * ("mine" in plot.improvements)
    gold = terrain.gold + catalogue.tuning.town.river_gold * plot.river
    for name in plot.improvements:
        production, gold = production + catalogue.tasks[name].production, gold + catalogue.tasks[name].gold
    if plot.resource:
        resource = catalogue.resources[plot.resource]
        food, production, gold = food + resource.food, production + resource.production, gold + resource.gold
    return Yield(food, production, gold)


def fields_of(world: World, town: Town) -> list[Cell]:
    """The cells of the owner's territory to which this is the nearest town, without its own."""
    radius = world.catalogue.tuning.town.territory
    near = [one for one in world.towns if one.side == town.side and steps(one.cell, town.cell) <= 2 * radius]
    return [
        cell
        for cell in sorted(within(world.chart, town.cell, radius) - {town.cell})
        if world.land.plot(cell).owner == town.side
        and (len(near) < 2 or nearest_town(near, cell).id == town.id)
    ]


def nearest_town(towns: list[Town], cell: Cell) -> Town:
    return min(towns, key=lambda town: (steps(town.cell, cell), town.id))


def worked_cells(world: World, town: Town) -> list[Cell]:
    """The town's own cell, and then the best for each citizen."""
    return [
        town.cell,
        *sorted(fields_of(world, town), key=lambda cell: -_worth(world, cell))[: town.citizens],
    ]


def yields_of(world: World, town: Town) -> Yield:
    """For a round: the food that is left when all have eaten, and gold with taxes and rents."""
    catalogue, tuning = world.catalogue, world.catalogue.tuning.town
    buildings = [catalogue.buildings[name] for name in town.buildings]
    harvest = [cell_yield(world, cell) for cell in worked_cells(world, town)]
    food, production, gold = map(sum, zip(*harvest, strict=True))
    gold += town.citizens * catalogue.tuning.port.tax + sum(building.income for building in buildings)
    golden = 100 + (tuning.golden_age_percent if town.side and world.factions[town.side].golden_age else 0)
    industry = golden + sum(building.production_percent for building in buildings)
    kept = 100 - world.scenario.handicaps.get(town.side or WILD, 0)
    return Yield(
        food + tuning.centre_food - town.citizens * tuning.appetite,
        (production + tuning.centre_production) * industry * kept // 100**2,
        gold * golden * kept // 100**2,
    )


def food_to_grow(world: World, town: Town) -> int:
    tuning = world.catalogue.tuning.town
    return tuning.food_to_grow + tuning.food_per_citizen * town.citizens


def _worth(world: World, cell: Cell) -> int:
    food, production, gold = cell_yield(world, cell)
    return food * _FOOD_WORTH + production * _PRODUCTION_WORTH + gold
