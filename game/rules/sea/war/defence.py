"""What shelters a unit or a town, and who stands up for a stack."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from game.rules.core.grid import Cell
from game.rules.core.salvo import unit_threshold
from game.rules.sea.chart import steps
from game.rules.sea.world import Unit, World

Defender = TypeVar("Defender", bound=Unit)


class Bonus(NamedTuple):
    """Percents, which add up."""

    terrain: int = 0
    town: int = 0
    building: int = 0
    """The best one. From a view, the best that is known of."""
    fortified: int = 0
    works: int = 0
    """A fortress and a barricade."""

    @property
    def total(self) -> int:
        return sum(self)


def bonus_at(world: World, cell: Cell) -> Bonus:
    """Of the place itself."""
    catalogue, tuning = world.catalogue, world.catalogue.tuning.war
    terrain = catalogue.terrains.get(world.chart.terrain(cell) or "")
    shelter, town = terrain.shelter if terrain else 0, world.town_at(cell)
    if town is None:
        return Bonus(shelter)
    size = tuning.city_percent if town.citizens >= tuning.city_citizens else 0
    size = tuning.metropolis_percent if town.citizens >= tuning.metropolis_citizens else size
    # A view does not list a rival's palace, but every capital is known to have one.
    standing = (
        building
        for name, building in catalogue.buildings.items()
        if name in town.buildings or (building.palace and town.capital)
    )
    return Bonus(shelter, size, max((building.shelter for building in standing), default=0))


def bonus_ashore(world: World, cell: Cell) -> Bonus:
    """Of any troop that stands there."""
    works = sum(world.catalogue.tasks[name].shelter for name in world.land.plot(cell).improvements)
    return bonus_at(world, cell)._replace(works=works)


def bonus_of(world: World, unit: Unit) -> Bonus:
    place = bonus_ashore(world, unit.cell) if unit.takes_cover else bonus_at(world, unit.cell)
    return place._replace(fortified=world.catalogue.tuning.war.fortified_percent) if unit.fortified else place


def best_defender(world: World, units: Iterable[Defender]) -> Defender | None:
    def toughness(unit: Defender) -> tuple[int, int]:
        defence = world.catalogue.unit(unit.kind).defence
        return defence * unit.hit_points * (100 + bonus_of(world, unit).total), -unit.id

    return max(units, key=toughness, default=None)


def supporter(world: World, attacker: Unit, defender: Unit) -> Unit | None:
    """The unit that fires at the attacker first. None does at one that it could only kill."""
    near = [
        one
        for one in world.units_of(defender.side)
        if one.domain == defender.domain and steps(one.cell, defender.cell) == one.support_steps and one.fit
    ]
    kind = world.catalogue.unit
    ready = [
        one for one in near if one.id != defender.id and not one.supported and kind(one.kind).guns.supports
    ]
    if attacker.hit_points <= 1:
        return None
    return max(ready, key=lambda one: (kind(one.kind).guns.strength, -one.id), default=None)


def support_threshold(world: World, helper: Unit, attacker: Unit) -> int:
    """Against the attacker's bare defence."""
    kind = world.catalogue.unit
    return unit_threshold(kind(attacker.kind).defence, 0, kind(helper.kind).guns.strength)
