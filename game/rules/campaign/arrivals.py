"""Units that join a game after it has begun, in each theatre."""

from collections.abc import Iterable, Mapping
from itertools import chain

from game.rules.campaign.company import Vessel
from game.rules.campaign.cues import Arrival
from game.rules.core.contract import WILD
from game.rules.core.grid import Cell
from game.rules.fleet.battle import State as BoardState
from game.rules.fleet.combat.integrity import Condition
from game.rules.fleet.muster import new_number
from game.rules.fleet.play import Play as BoardPlay
from game.rules.fleet.purchase import groups
from game.rules.fleet.register import Register
from game.rules.fleet.unit import Unit as Craft
from game.rules.ground.battle import Battle
from game.rules.ground.morale import rally
from game.rules.ground.movement import ways_to
from game.rules.ground.terrain.footing import can_stand
from game.rules.ground.unit import fresh_unit, kind_flies, recruit
from game.rules.sea.chart import steps
from game.rules.sea.events import Appeared, Mustered
from game.rules.sea.launch import launch, muster
from game.rules.sea.play import Play as ChartPlay
from game.rules.sea.sailing.ship import Lair
from game.rules.sea.world import World

_LEVEL_APART = 4
"""A level of height counts as this much of a squared distance, so that nobody arrives on a roof."""


def arrive_on_field(battle: Battle, arrival: Arrival) -> list[int]:
    """Returns the new units. Those for whom there is no room stay away."""
    assert arrival.at
    data, field, (x, y) = battle.catalogue, battle.field, arrival.at.cell
    taken = {unit.cell for unit in battle.fighters()}
    taken.update(*(battle.scenario.deploy[side] for side in battle.deploying))

    def remoteness(cell: Cell) -> int:
        return (
            (cell[0] - x) ** 2
            + (cell[1] - y) ** 2
            + _LEVEL_APART * abs(field[cell].floor - field[x, y].floor)
        )

    flies = kind_flies(data, arrival.kind)
    free = [cell for cell in field.cells() if cell not in taken and can_stand(data, field[cell], flies)]
    free.sort(key=remoteness)
    meant = (x, y) if can_stand(data, field[x, y], flies) else next(iter(free), (x, y))
    joined, first = set(ways_to(battle, meant, flies)), len(battle.units)

    def unfitness(cell: Cell) -> tuple[bool, bool]:
        """Flames, ice, pits and closed yards are for when there is no other room."""
        return not flies and bool(field[cell].fire or field[cell].frost), cell not in joined

    for cell in sorted(free, key=unfitness)[: arrival.count]:
        character = recruit(data, arrival.kind, arrival.name, arrival.level)
        unit = fresh_unit(data, character, len(battle.units), arrival.side, cell)
        unit.role = arrival.role
        battle.units.append(unit)
    rally(battle, arrival.side)
    return list(range(first, len(battle.units)))


def vessels_of(register: Register, fleet: Mapping[str, int]) -> tuple[Vessel, ...]:
    return tuple(
        Vessel(model, craft)
        for model, count in fleet.items()
        for craft in groups(register.models[model], count)
    )


def arrive_in_orbit(state: BoardState, side: int, vessels: Iterable[Vessel]) -> list[int]:
    """Into the reserve, as damaged and as short of salvos as they come."""
    play, numbers = BoardPlay(state), []
    for vessel in vessels:
        shields = 100 if state.catalogue.models[vessel.model].shields else 0
        unit = Craft(
            id=new_number(state.dice, side, {unit.id for unit in state.battle.units}),
            side=side,
            model=vessel.model,
            formed=vessel.craft,
            condition=Condition(vessel.craft, shields, vessel.hull),
            salvos_spent=vessel.salvos_spent,
        )
        if vessel.hull < 100:
            play.set_integrity(unit, play.build(unit).at_most(unit.condition))
        state.battle.units.append(unit)
        numbers.append(unit.id)
    return numbers


def arrive_on_chart(play: ChartPlay, arrival: Arrival) -> None:
    assert arrival.at
    world, side = play.world, arrival.side
    for _ in range(0 if world.factions[side].out else arrival.count):
        if arrival.kind in world.catalogue.troops:
            if cell := _camping_ground(world, arrival.at.cell):
                play.show(muster(world, side, arrival.kind, cell), Mustered)
        elif cell := anchorage(world, arrival.at.cell):
            ship = launch(world, side, arrival.kind, cell, arrival.name)
            if side == WILD:
                ship.aggressive, ship.lair = True, Lair(spawn=0, every=0, cell=cell)
                ship.purse = world.catalogue.wild[arrival.kind].purse
            play.show(ship, Appeared)


def anchorage(world: World, near: Cell) -> Cell | None:
    """The nearest free water: by sea if any can be reached so, or else as the gull flies."""
    waters = world.waters
    free = waters.water & ~waters.area(ship.cell for ship in world.ships)
    by_sea = (
        cell for ring in waters.rings(waters.bit(near), waters.water) for cell in waters.cells(ring & free)
    )
    return next(chain(by_sea, sorted(waters.cells(free), key=lambda cell: steps(cell, near))), None)


def _camping_ground(world: World, near: Cell) -> Cell | None:
    land = {name for name, terrain in world.catalogue.terrains.items() if not terrain.water}
    taken = {troop.cell for troop in world.troops} | {town.cell for town in world.towns}
    free = (cell for cell in world.chart.cells() if world.chart.terrain(cell) in land and cell not in taken)
    return min(free, key=lambda cell: steps(cell, near), default=None)
