"""Carrying an army over the water: fetching it, boarding, and the choice of a beach."""

from collections.abc import Iterator
from itertools import islice

from game.ai.sea.campaign import Campaign
from game.rules.core.grid import Cell
from game.rules.sea.chart import steps
from game.rules.sea.commands import Command, Embark, March
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.sailing.waters import Area
from game.rules.sea.towns.town import Town
from game.rules.sea.war.defence import bonus_at
from game.rules.sea.war.troop import Troop

_BEACH_DEPTHS = 2
"""Of the shores by their distance from the town, so many of the nearest will do."""
_WORTH_A_CALL = 2
"""Troops for which a ferry that collects comes, though they are no force yet."""
_DETOUR = 4
"""How many steps a ship with a force aboard goes out of its way for more."""


def passage(campaign: Campaign, ship: Ship) -> tuple[Cell, ...]:
    """Where the ship should go for the army's sake: any of these cells, or none if it is free."""
    world, target = campaign.view.world, campaign.target
    aboard = campaign.passengers(ship)
    if campaign.relief and campaign.relief.port and campaign.soldiers(aboard):
        return (campaign.relief.cell,)
    if not target:
        return tuple(town.cell for town in campaign.towns if town.port) if aboard else ()
    ready = bool(aboard) and _ready(campaign, ship, aboard)
    if waiting := _waiting_for(campaign, ship):
        if not ready and campaign.is_a_force([*aboard, *campaign.guns(waiting)]):
            waiting = campaign.guns(waiting)
        quay = min((troop.cell for troop in waiting), key=lambda cell: steps(cell, ship.cell))
        if not ready or _detour(campaign, ship, quay, target) <= _DETOUR:
            return (quay,)
    # The army will want its ship again as soon as the town has fallen.
    standing_by = campaign.profile.collects and ship in campaign.ferries and campaign.besieges(target)
    if not ready and not standing_by:
        return ()
    waters = world.waters
    return tuple(waters.cells(waters.beside(_beach(campaign, target)) & waters.water)) or (target.cell,)


def boardings(campaign: Campaign, troop: Troop) -> Iterator[Command]:
    if campaign.relief and campaign.relief.cell == troop.cell:
        return
    for ship in campaign.ferries:
        if steps(ship.cell, troop.cell) <= 1 and troop in _waiting_for(campaign, ship):
            yield Embark(troop.id, ship.id)


def landings(campaign: Campaign, troop: Troop) -> Iterator[Command]:
    """Into the town itself if it is open, or else on to the best of the beach beside the ship."""
    world, target = campaign.view.world, campaign.target
    waters = world.waters
    port = world.town_at(troop.cell)
    if port and (
        not target or port == campaign.relief or campaign.islands[port.cell] == campaign.islands[target.cell]
    ):
        yield March(troop.id, troop.cell)
    if port or not target:
        return
    if steps(troop.cell, target.cell) == 1 and not campaign.troops_at(target.cell):
        yield March(troop.id, target.cell)
    ship = campaign.ship(troop.aboard)
    if not campaign.besieges(target) and not (ship and _ready(campaign, ship, campaign.passengers(ship))):
        return
    landfall = waters.beside(waters.bit(troop.cell)) & waters.land
    shore = waters.cells(landfall and landfall & _beach(campaign, target))
    for cell in sorted(shore, key=lambda cell: (steps(cell, target.cell), -bonus_at(world, cell).total)):
        yield March(troop.id, cell)


def _detour(campaign: Campaign, ship: Ship, quay: Cell, target: Town) -> int:
    if not campaign.profile.collects:
        return 2 * steps(ship.cell, quay)
    return steps(ship.cell, quay) + steps(quay, target.cell) - steps(ship.cell, target.cell)


def _ready(campaign: Campaign, ship: Ship, troops: list[Troop]) -> bool:
    full = len(troops) >= campaign.berths(ship) and bool(campaign.soldiers(troops))
    return full or campaign.is_a_force(troops) or campaign.reinforces(troops)


def _waiting_for(campaign: Campaign, ship: Ship) -> list[Troop]:
    """Those for whom the ferry has room, if they are worth fetching."""
    world, target = campaign.view.world, campaign.target
    if ship not in campaign.ferries or not target or not ship.durability:
        return []
    aboard, berths = campaign.passengers(ship), campaign.berths(ship)
    coast = world.waters.beside(world.waters.water)
    ashore = [troop for troop in campaign.stranded if world.waters.bit(troop.cell) & coast]
    ashore.sort(key=lambda troop: steps(troop.cell, ship.cell))
    places = min(campaign.profile.battery, (berths - 1) // 2)
    guns = campaign.guns(ashore)[: max(0, places - len(campaign.guns(aboard)))]
    chosen = [*guns, *campaign.soldiers(ashore)][: berths - len(aboard)]
    worthwhile = campaign.profile.collects and len(chosen) >= _WORTH_A_CALL
    return chosen if worthwhile or _ready(campaign, ship, [*aboard, *chosen]) else []


def _beach(campaign: Campaign, town: Town) -> Area:
    waters = campaign.view.world.waters
    coast = waters.beside(waters.water) & ~campaign.held
    shores = (ring & coast for ring in waters.flood(waters.bit(town.cell), waters.land))
    return sum(islice(filter(None, shores), _BEACH_DEPTHS))
