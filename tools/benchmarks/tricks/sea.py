"""Cheap tricks on the chart. Each plays as well as `normal` does, or better, apart from its one idea."""

from functools import cached_property, partial

from game.ai.policy import Policy, Thinking
from game.ai.sea import economy, main_policy
from game.ai.sea.campaign import Campaign
from game.ai.sea.levels import ADMIRALTY
from game.ai.sea.main_policy import Wishes
from game.ai.sea.outlook import SHIP_ROUNDS, Outlook
from game.ai.sea.pathfinder import Pathfinder
from game.ai.sea.profile import NORMAL
from game.rules.core.dice import Dice
from game.rules.sea.commands import Anchor, Bombard, BuyShip, Command, Produce, Research, Sail
from game.rules.sea.legality import check
from game.rules.sea.towns.town import Town
from game.rules.sea.war.gunnery import targets
from game.rules.sea.world import Unit, View

STAFF = main_policy.staff_of(NORMAL)


class Truce(Campaign):
    """It mans and walls its towns, and wants no others."""

    @cached_property
    def prizes(self) -> list[Town]:
        return []


TRADER = ADMIRALTY._replace(profile=ADMIRALTY.profile._replace(warship_trade=100, guards=4), plan=Truce)
"""It sits out the round limit with `hard`'s own economy, and four guards to a town."""
TURTLE = TRADER._replace(estate=partial(economy.estate, shipwright=lambda outlook: None))


def shelter(view: View, dice: Dice) -> Thinking[Command]:
    """The same, but it buys no ships, and those that it has lie in safe water or in the home port."""
    world = view.world
    havens = (*world.scenario.safe, *(town.cell for town in world.towns_of(view.side) if town.capital))
    for ship in view.fleet if not world.fight and not world.offer else ():
        yield
        cell = None if ship.cell in havens else Pathfinder(world, ship).towards(havens, 0)
        command = Sail(ship.id, cell) if cell else Anchor(ship.id)
        if ship.moves and not check(view, command):
            return command
    return (yield from main_policy.decide(TURTLE, view, dice))


def crater(view: View, dice: Dice) -> Thinking[Command]:
    """No stock gun leaves craters, so it razes every road, field and mine of the enemy's within its range."""
    units: list[Unit] = [*view.army, *view.fleet]
    for unit in units if not view.world.fight else ():
        yield
        for cell, aim in targets(view, unit).items() if unit.moves else ():
            if aim.target == "improvements" and aim.side and not check(view, Bombard(unit.id, cell)):
                return Bombard(unit.id, cell)
    return (yield from main_policy.decide(STAFF, view, dice))


def only(model: str, outlook: Outlook) -> Wishes:
    """It learns to build the model first, and then fills its fleet with it while a ship can still pay."""
    ships = outlook.world.catalogue.ships
    if technology := ships[model].needs.technology:
        yield Research(technology)
    if outlook.rounds_left >= SHIP_ROUNDS and ships[model].price <= outlook.free_gold:
        yield from (BuyShip(town.id, model) for town in outlook.campaign.towns)
    for command in STAFF.estate(outlook):
        if isinstance(command, Produce) and set(command.queue) & set(ships):
            yield Produce(command.town, (model,))
        elif not isinstance(command, BuyShip):
            yield command


TRICKS: dict[str, Policy[View, Command]] = {
    "trader": partial(main_policy.decide, TRADER),
    "shelter": shelter,
    "crater": crater,
    "frigates": partial(main_policy.decide, STAFF._replace(estate=partial(only, "frigate"))),
    "galleons": partial(main_policy.decide, STAFF._replace(estate=partial(only, "galleon"))),
}
