"""Whether to storm a town now, found by playing the assault out in imagined states."""

from game.ai.policy import Thinking
from game.ai.sea import army_orders
from game.ai.sea.campaign import Campaign
from game.ai.sea.main_policy import Wishes
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell
from game.rules.sea.chart import steps
from game.rules.sea.commands import Assault
from game.rules.sea.imagining import imagine
from game.rules.sea.play import Play
from game.rules.sea.towns.town import Town
from game.rules.sea.war.army import order_troop
from game.rules.sea.war.assault_odds import assault_odds, check_assault
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import World

_TRIALS = 8
_SURE = 0.75
"""A chance at which one assault needs no rehearsal."""
_WORTH_WAITING = 0.7
"""While guns can still weaken the town, it is stormed only if it falls in this share of the trials."""


def assaults(campaign: Campaign, army: list[Troop], dice: Dice) -> Wishes:
    """Towns are stormed by rehearsal, and stacks in the open by a rule of thumb."""
    world = campaign.view.world
    for town in campaign.prizes:
        party = _party(campaign, town)
        if party and (yield from _pays(campaign, party, town, dice)):
            yield Assault(party[0].id, town.cell)
    for troop in army:
        for order in army_orders.assaults(campaign, troop):
            # A guard is worth more behind its walls than in an even fight.
            if not world.town_at(order.cell) and (
                troop.id not in campaign.garrisons or _sure(world, troop, order.cell)
            ):
                yield order


def _sure(world: World, troop: Troop, cell: Cell) -> bool:
    odds = assault_odds(world, troop, cell)
    return odds is not None and odds.chance >= _SURE


def _party(campaign: Campaign, town: Town) -> list[Troop]:
    """Those who can assault it now, the strongest first."""
    world = campaign.view.world
    near = [troop for troop in campaign.field_army if steps(troop.cell, town.cell) == 1]
    able = [troop for troop in near if not check_assault(world, troop, town.cell)]
    return sorted(able, key=lambda troop: -army_orders.punch(campaign, troop))


def _pays(campaign: Campaign, party: list[Troop], town: Town, dice: Dice) -> Thinking[bool]:
    view, world = campaign.view, campaign.view.world
    if _sure(world, party[0], town.cell):
        return True
    falls = gain = 0
    for _ in range(_TRIALS):
        state = imagine(view, Dice.seeded(dice.roll(0, 2**30)))
        for number in [troop.id for troop in party]:
            yield
            troop = state.world.troop(number)
            if troop and not check_assault(state.world, troop, town.cell):
                order_troop(Play(state.world, state.dice), Assault(number, town.cell))
        falls += len(state.world.towns_of(view.side)) > len(campaign.towns)
        gain += _balance(state.world, view.side) - _balance(world, view.side)
    if _guns_have_work(campaign, town) and world.round < world.scenario.round_limit:
        return falls >= _WORTH_WAITING * _TRIALS
    return gain + falls * campaign.worth(town) > 0


def _balance(world: World, side: int) -> int:
    """The price of the side's troops, less that of all others."""
    kinds = world.catalogue.troops
    return sum(kinds[troop.kind].price * (1 if troop.side == side else -1) for troop in world.troops)


def _guns_have_work(campaign: Campaign, town: Town) -> bool:
    """Guards heal, so waiting pays only if the guns in range roll more than once for each of them."""
    guards = campaign.view.world.troops_at(town.cell)
    battery = [
        campaign.kind(gun).guns
        for gun in campaign.guns(campaign.field_army)
        if gun.aboard is None and steps(gun.cell, town.cell) <= campaign.kind(gun).guns.range
    ]
    return sum(guns.rate for guns in battery) > len(guards) and any(foe.health > 1 for foe in guards)
