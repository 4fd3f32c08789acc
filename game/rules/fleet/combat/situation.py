"""What the board adds to a shot: terrain, crossfire, crowding, shaken and scattered units and orders."""

from msgspec import structs

from game.rules.core.grid import Cell, king_moves
from game.rules.fleet.battle import Situation, View
from game.rules.fleet.commanders import order_in_force
from game.rules.fleet.unit import Unit


def situation(view: View, unit: Unit, target: Unit) -> Situation:
    firing = Situation(
        crossfire=view.register.tuning.fire.crossfire_chance if crossfire(view, unit, target) else 0,
        crowding=-crowding(view, unit.side, unit.cell),
        shaken=-view.register.tuning.fire.shaken_chance * unit.shaken,
        order=order_in_force(view, unit.side).chance,
    )
    return at_target(view, firing, target)


def at_target(view: View, firing: Situation, target: Unit) -> Situation:
    """With the target's parts as they are now: a salvo keeps only the firer's from when it left."""
    tuning, terrain = view.register.tuning, view.battle.terrain(target.cell)
    return structs.replace(
        firing,
        nebula=-tuning.nebula_agility if terrain == "nebula" else 0,
        gravity_well=tuning.gravity_well_chance if terrain == "gravity_well" else 0,
        scattered=-tuning.scattered_agility if is_scattered(view, target) else 0,
        evasion=-order_in_force(view, target.side).agility,
        salvo_percent=tuning.debris_salvo_percent if terrain == "debris" else 100,
    )


def crossfire(view: View, unit: Unit, target: Unit) -> list[Unit]:
    """The friendly ships that have the target in range from another square than the firer's."""
    return [
        one
        for one in view.battle.on_board(unit.side)
        if one.cell != unit.cell and king_moves(one.cell, target.cell) <= 1 and one.id != unit.id
        if not view.listing(one).rules.bay
    ]


def crowding(view: View, side: int, cell: Cell) -> int:
    """What is taken off the chances of a side's units in a square."""
    return crowding_of(view, sum(unit.side == side for unit in view.battle.at(cell)))


def crowding_of(view: View, units: int) -> int:
    fire = view.register.tuning.fire
    return fire.crowding_chance * max(0, units - fire.crowding_above)


def shakes(view: View, unit: Unit, target: Unit) -> bool:
    """Whether a hit by one of its guns would leave the target shaken, which it is not yet."""
    able = view.register.tuning.fire.shaken_chance > 0 and not view.listing(unit).rules.bay
    return able and target.on_board and not target.shaken


def is_scattered(view: View, unit: Unit) -> bool:
    """A squadron that has lost so much of what it was formed with. Docking forms it anew."""
    worn = unit.craft * 100 <= unit.formed * view.register.tuning.scattered_percent
    return worn and view.listing(unit).ship_class == "fighter"


def fighting_craft(view: View, unit: Unit) -> int:
    """Those that fire: of a scattered squadron only a share, rounded up."""
    percent = view.register.tuning.scattered_fire_percent if is_scattered(view, unit) else 100
    return -(-unit.craft * percent // 100)


def splashed(view: View, target: Unit) -> list[Unit]:
    """The ships that take a share of a salvo that hits the target."""
    if not view.register.tuning.fire.splash_percent:
        return []
    others = (one for one in view.battle.at(target.cell) if one.side == target.side and one.id != target.id)
    return [one for one in others if not view.listing(one).rules.bay]
