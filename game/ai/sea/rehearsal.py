"""Whether to storm a town now, found by playing the assault out with dice of its own."""

from dataclasses import dataclass
from typing import NamedTuple

from game.ai.sea import army_orders
from game.ai.sea.campaign import Campaign
from game.ai.sea.main_policy import Wishes
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell
from game.rules.core.salvo import FACES, unit_threshold
from game.rules.sea.chart import steps
from game.rules.sea.commands import Assault
from game.rules.sea.towns.town import Town
from game.rules.sea.war.assault_odds import assault_odds, check_assault
from game.rules.sea.war.defence import bonus_of
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import World

_TRIALS = 16
_SURE = 0.75
"""A chance at which one assault needs no rehearsal."""
_WORTH_WAITING = 0.7
"""While guns can still weaken the town, it is stormed only if it falls in this share of the trials."""


@dataclass
class _Guard:
    defence: int
    bonus: int
    health: int
    price: int


class _Trial(NamedTuple):
    fell: bool
    gain: int
    """The price of the guards killed, less that of the soldiers lost."""


def assaults(campaign: Campaign, army: list[Troop], dice: Dice) -> Wishes:
    """Towns are stormed by rehearsal, and stacks in the open by a rule of thumb."""
    world = campaign.view.world
    for town in campaign.prizes:
        party = _party(campaign, town)
        if party:
            yield None
        if party and _pays(campaign, party, town, dice):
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


def _pays(campaign: Campaign, party: list[Troop], town: Town, dice: Dice) -> bool:
    world = campaign.view.world
    if _sure(world, party[0], town.cell):
        return True
    stack = [
        (campaign.kind(one), bonus_of(world, one).total, one.health) for one in world.troops_at(town.cell)
    ]
    trials = [
        _storm(
            campaign,
            party,
            [_Guard(kind.defence, bonus, health, kind.price) for kind, bonus, health in stack],
            dice,
        )
        for _ in range(_TRIALS)
    ]
    falls = sum(trial.fell for trial in trials)
    if _guns_have_work(campaign, town) and world.round < world.scenario.round_limit:
        return falls >= _WORTH_WAITING * _TRIALS
    return sum(trial.gain for trial in trials) + falls * campaign.worth(town) > 0


def _storm(campaign: Campaign, party: list[Troop], guards: list[_Guard], dice: Dice) -> _Trial:
    """By the rules' own odds, but without supporting fire and promotions."""
    gain = 0
    for troop in party:
        guard = max(guards, key=lambda one: one.defence * one.health * (100 + one.bonus))
        kind, health = campaign.kind(troop), troop.health
        threshold = unit_threshold(guard.defence, guard.bonus, kind.attack)
        while health and guard.health:
            hit = dice.roll(0, FACES - 1) >= threshold
            guard.health, health = guard.health - hit, health - (not hit)
        gain += guard.price if health else -kind.price
        if not (guards := [one for one in guards if one.health]):
            break
    return _Trial(not guards, gain)


def _guns_have_work(campaign: Campaign, town: Town) -> bool:
    """Whether a gun has the range, and walls to break or guards to wear down."""
    battery = (gun for gun in campaign.guns(campaign.field_army) if gun.aboard is None)
    ranged = any(steps(gun.cell, town.cell) <= campaign.kind(gun).guns.range for gun in battery)
    guards = campaign.view.world.troops_at(town.cell)
    return ranged and (campaign.is_walled(town) or any(foe.health > 1 for foe in guards))
