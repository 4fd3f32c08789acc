"""What a unit could hit: from a cell now, or anywhere in its next turn."""

from msgspec.structs import replace

from game.rules.core.grid import Cell, disc
from game.rules.ground.battle import Battle
from game.rules.ground.combat.reach import Reach, farthest, reach_of, reaches
from game.rules.ground.effects import Damage, Effect, Surge, unfolded
from game.rules.ground.movement import journeys
from game.rules.ground.unit import Unit


def arsenal(battle: Battle, unit: Unit) -> set[Reach]:
    """The reach of its weapon, and of each harmful spell and bomb that it can still use."""
    usable = {name: battle.catalogue.power(name) for name in (*battle.spells(unit), *unit.pack)}
    return {reach_of(battle, unit)} | {
        _with_bursts(reach_of(battle, unit, name), power.effects)
        for name, power in usable.items()
        if power.mana <= unit.mana
        and not power.marked
        and any(isinstance(effect, Damage) for effect in unfolded(power.effects))
    }


def _with_bursts(reach: Reach, effects: tuple[Effect, ...]) -> Reach:
    """What is aimed at its user reaches as far as it bursts."""
    if reach.cells:
        return reach
    return Reach(max((effect.radius for effect in effects if isinstance(effect, Surge)), default=0), "melee")


def enemies_in_reach(battle: Battle, unit: Unit, origin: Cell) -> list[Unit]:
    reach = arsenal(battle, unit)
    return [e for e in battle.enemies_of(unit) if any(reaches(battle, one, origin, e.cell) for one in reach)]


def threatened_by(battle: Battle, units: list[Unit]) -> set[Cell]:
    """Every cell at which one of these could aim in its next turn, if nobody else moved."""
    cells: set[Cell] = set()
    for unit in (_next_turn(battle, one) for one in units):
        origins = [unit.cell, *journeys(battle, unit, battle.actions_a_turn(unit) - 1)]
        for reach in arsenal(battle, unit):
            for origin in origins:
                untried = [
                    c for c in disc(origin, farthest(battle, reach)) if c not in cells and c in battle.field
                ]
                cells.update(cell for cell in untried if reaches(battle, reach, origin, cell))
    return cells


def _next_turn(battle: Battle, unit: Unit) -> Unit:
    """Without the conditions that will have worn off by then."""
    turns = 2 if unit.side == battle.turn else 1
    return replace(unit, conditions=tuple(one for one in unit.conditions if one.turns > turns))
