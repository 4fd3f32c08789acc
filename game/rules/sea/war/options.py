"""The legal commands of towns, troops, guns and diplomacy."""

from game.rules.core.contract import WILD
from game.rules.core.grid import FOUR_WAYS, around
from game.rules.sea.commands import (
    Assault,
    Automate,
    Bombard,
    Command,
    DeclareWar,
    Embark,
    Fortify,
    Hurry,
    Improve,
    March,
    Produce,
    Propose,
    Renounce,
    Research,
    Rest,
    Upgrade,
)
from game.rules.sea.diplomacy.relations import rivals, terms
from game.rules.sea.land import TASKS
from game.rules.sea.legality import check
from game.rules.sea.towns.production import buildable
from game.rules.sea.war.footpaths import march_reach
from game.rules.sea.war.gunnery import check_gun, targets
from game.rules.sea.war.troop import Troop
from game.rules.sea.war.upgrading import upgrades_of
from game.rules.sea.world import Unit, View


def war_commands(view: View) -> list[Command]:
    """Marches are listed as far as this turn's moves go and queues of one item. No price or disbanding is."""
    if view.side == WILD:
        return []
    found = [command for troop in view.army for command in troop_commands(view, troop)]
    found += [command for ship in view.fleet for command in shots(view, ship)]
    return found + realm_commands(view) + diplomacy_commands(view)


def troop_commands(view: View, troop: Troop) -> list[Command]:
    tried: list[Command] = [Assault(troop.id, cell) for cell in around(troop.cell, FOUR_WAYS)]
    tried += [Embark(troop.id, ship.id) for ship in view.fleet]
    tried += [Improve(troop.id, task) for task in TASKS]
    tried += [March(troop.id, troop.cell), Fortify(troop.id), Rest(troop.id), Automate(troop.id)]
    if view.world.town_at(troop.cell):
        tried += [Upgrade(troop.id, kind) for kind in upgrades_of(view.world.catalogue, troop)]
    marches = [March(troop.id, cell) for cell in march_reach(view, troop)]
    return [*marches, *_legal(view, tried), *shots(view, troop)]


def shots(view: View, unit: Unit) -> list[Command]:
    cells = () if check_gun(view.world, unit) else targets(view, unit)
    return _legal(view, [Bombard(unit.id, cell) for cell in cells])


def realm_commands(view: View) -> list[Command]:
    world = view.world
    tried: list[Command] = [Research(name) for name in world.catalogue.technologies]
    for town in world.towns_of(view.side):
        tried += [Produce(town.id, (item,)) for item, why in buildable(world, town).items() if not why]
        tried += [Produce(town.id, ()), Hurry(town.id)]
    return _legal(view, tried)


def diplomacy_commands(view: View) -> list[Command]:
    tried: list[Command] = [Renounce(treaty) for treaty in view.world.treaties]
    for rival in rivals(view.world, view.side):
        tried += [DeclareWar(rival), *map(Propose, terms(view.world, view.side, rival))]
    return _legal(view, tried)


def _legal(view: View, commands: list[Command]) -> list[Command]:
    return [command for command in commands if not check(view, command)]
