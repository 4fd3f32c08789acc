"""A hint on the ground, as one sentence."""

from game.rules.core.grid import Cell
from game.rules.ground import commands as order
from game.rules.ground.battle import Battle
from game.scenes.ground import wording
from game.scenes.hint import plain_order
from game.words import tr


def sentence(battle: Battle, command: order.Command) -> str:
    number = getattr(command, "unit", None)
    name = "" if number is None else wording.name(battle.units[number])
    match command:
        case order.Place():
            return tr("Place {name} on the cell shown.", name=name)
        case order.Ready():
            return tr("Begin the battle.")
        case order.Move():
            return tr("Move {name} to the cell shown.", name=name)
        case order.Strike(cell=cell):
            return tr("Have {name} attack {target}.", name=name, target=_at(battle, cell))
        case order.Use(cell=cell):
            power = wording.power_name(battle.catalogue, command.power)
            if cell == battle.units[command.unit].cell or not battle.catalogue.power(command.power).range:
                return tr("Have {name} use {power} on the spot.", name=name, power=power)
            return tr(
                "Have {name} use {power} on {target}.", name=name, power=power, target=_at(battle, cell)
            )
        case order.CallSalvo(cell=cell):
            return tr("Have {name} call a salvo on {target}.", name=name, target=_at(battle, cell))
        case order.Guard():
            return tr("Have {name} stand guard.", name=name)
        case order.Flee():
            return tr("Have {name} flee the field.", name=name)
        case order.EndTurn():
            return tr("End the turn.")
    return plain_order(command, name)


def _at(battle: Battle, cell: Cell) -> str:
    unit = battle.unit_at(cell)
    return wording.name(unit) if unit else tr("the cell shown")
