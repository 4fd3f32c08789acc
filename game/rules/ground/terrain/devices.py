"""Obstacles that can be used: where they are, and who has one at hand."""

from game.rules.core.grid import Cell, around
from game.rules.core.refusal import Refusal, refusal
from game.rules.ground.battle import Battle
from game.rules.ground.catalogue import Handling
from game.rules.ground.combat.reach import reach_of, reaches
from game.rules.ground.commands import Action, Use
from game.rules.ground.terrain.footing import beside
from game.rules.ground.unit import Unit


def device_at(battle: Battle, cell: Cell) -> tuple[str, Handling] | None:
    obstacle = battle.field[cell].obstacle
    use = obstacle and battle.catalogue.handling(obstacle.kind)
    return (obstacle.kind, use) if obstacle and use else None


def at_hand(battle: Battle, unit: Unit) -> dict[Cell, str]:
    """The devices that it can use where it stands, with their kinds, even if not again in this turn."""
    stand = unit.cell
    found = ((cell, device_at(battle, cell)) for cell in around(stand) if battle.kind(unit).uses_devices)
    return {
        cell: one[0] for cell, one in found if one and one[1].by_hand and beside(battle.field, stand, cell)
    }


def device_for(battle: Battle, unit: Unit, name: str, target: Cell) -> Cell | None:
    """The one of that kind which the unit would use on the target, or failing that, any that is ready."""
    aimed, reach = battle.catalogue.power(name).range > 0, reach_of(battle, unit, name)
    ready = [
        cell for cell, kind in at_hand(battle, unit).items() if kind == name and cell not in battle.worked
    ]
    serving = (cell for cell in ready if (reaches(battle, reach, cell, target) if aimed else cell == target))
    return next(serving, ready[0] if ready else None)


def aimed_from(battle: Battle, unit: Unit, action: Action) -> Cell:
    """A device with a range is aimed from where it stands, and anything else from its user."""
    if isinstance(action, Use) and (use := battle.catalogue.handling(action.power)) and use.range:
        return device_for(battle, unit, action.power, action.cell) or unit.cell
    return unit.cell


def check_device(battle: Battle, unit: Unit, name: str) -> Refusal | None:
    if device_for(battle, unit, name, unit.cell):
        return None
    if name in at_hand(battle, unit).values():
        return refusal("already_worked")
    return refusal("no_device", obstacle=battle.catalogue.obstacles[name].name)


def linked_to(battle: Battle, lever: Cell) -> list[Cell]:
    return [link.device for link in battle.scenario.links if link.lever == lever]
