"""Choosing a shot, and where a ship lies to join a siege."""

from collections.abc import Iterator

from game.ai.sea.campaign import Campaign
from game.rules.core.grid import Cell
from game.rules.sea.chart import steps
from game.rules.sea.commands import Bombard, Command
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.war.gunnery import Aim, cells_in_range, check_gun
from game.rules.sea.war.gunnery import aim as aim_at
from game.rules.sea.world import Unit, World

_TARGETS_WEIGHED = 10
_WORTHS = {"guard": 12, "troop": 8, "ship": 5, "town": 2, "improvements": 1}
"""Of a hit."""
_SUPPLY_ROAD = 6
_DECISIVE = 2
"""A shot that may kill, or that falls on the town to be taken, counts so many times."""
_SIEGE_STEPS = 10
"""Ships join a siege once the army is so near."""


def shots(campaign: Campaign, unit: Unit) -> Iterator[Command]:
    """At its enemies, the most telling first."""
    world = campaign.view.world
    if check_gun(world, unit) or not (campaign.has_enemies or campaign.target):
        return
    cells = sorted(cell for cell in cells_in_range(world, unit) if _may_be_fair(campaign, cell))
    aims = [(cell, aim_at(world, unit, cell)) for cell in cells if cell in campaign.visible]
    found = [
        (cell, aim)
        for cell, aim in aims
        if isinstance(aim, Aim) and _is_fair(campaign, cell, aim) and not _wasted(campaign, unit, cell, aim)
    ]
    found.sort(key=lambda one: (-_WORTHS[one[1].target], steps(unit.cell, one[0])))
    for cell, _ in sorted(found[:_TARGETS_WEIGHED], key=lambda one: -_worth(campaign, *one)):
        yield Bombard(unit.id, cell)


def firing_line(campaign: Campaign, ship: Ship) -> tuple[Cell, ...]:
    """The water from which the ship's guns reach the town that the army is about to attack or relieve."""
    world, town = campaign.view.world, campaign.relief or campaign.target
    guns, waters = world.catalogue.hull(ship.kind).guns, world.waters
    if not town or not guns.bombards:
        return ()
    if not campaign.relief and all(
        steps(troop.cell, town.cell) > _SIEGE_STEPS for troop in campaign.field_army
    ):
        return ()
    cells = waters.cells(
        sum(waters.rings(waters.bit(town.cell), waters.water | campaign.waters.land, guns.range))
    )
    # The water beside the town is left to the transports.
    nearest = min(2, guns.range)
    return tuple(
        cell for cell in cells if waters.bit(cell) & waters.water and steps(cell, town.cell) >= nearest
    )


def _may_be_fair(campaign: Campaign, cell: Cell) -> bool:
    """Far quicker than aiming there."""
    if cell in campaign.marks or (campaign.target and campaign.target.cell == cell):
        return True
    return campaign.has_enemies and campaign.view.world.land.plot(cell).owner in campaign.at_war_with


def _is_fair(campaign: Campaign, cell: Cell, aim: Aim) -> bool:
    """A free town is shelled only once the army stands before it."""
    if aim.side:
        return campaign.view.world.at_war(campaign.view.side, aim.side)
    town = campaign.target
    return town is not None and town.cell == cell and campaign.besieges(town)


def _wasted(campaign: Campaign, unit: Unit, cell: Cell, aim: Aim) -> bool:
    """It spares a town that it is about to own, and keeps a gun's moves for the march to it."""
    town = campaign.target
    if aim.target == "town":
        return town is not None and town.cell == cell
    if aim.target != "improvements" or _supplies(campaign.view.world, cell, aim):
        return False
    reach = campaign.view.world.catalogue.unit(unit.kind).guns.range
    return isinstance(unit, Ship) or bool(town and steps(unit.cell, town.cell) > reach)


def _worth(campaign: Campaign, cell: Cell, aim: Aim) -> float:
    worth = _SUPPLY_ROAD if _supplies(campaign.view.world, cell, aim) else _WORTHS[aim.target]
    kills = aim.lethal and aim.most_damage <= aim.damage
    besieged = campaign.target is not None and campaign.target.cell == cell
    return float(aim.chance) * worth * (_DECISIVE if kills or besieged else 1)


def _supplies(world: World, cell: Cell, aim: Aim) -> bool:
    """Whether a hit would take the road from a resource."""
    return "road" in aim.at_stake and world.land.plot(cell).resource is not None
