"""A turn at any level but `random`: towns are run, the army is led, and each ship runs an errand."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from game.ai.duel.levels import PLAYERS_AT_SEA
from game.ai.policy import Thinking
from game.ai.sea.army_orders import assaults, entrenchment, marches, punch
from game.ai.sea.campaign import Campaign
from game.ai.sea.contest.commissions import commission
from game.ai.sea.diplomacy import answer, declarations, offers
from game.ai.sea.errands import Errand, best_errand
from game.ai.sea.ferry import boardings, landings
from game.ai.sea.odds import hand_against
from game.ai.sea.outlook import Outlook
from game.ai.sea.pathfinder import Pathfinder
from game.ai.sea.port_orders import chores, works
from game.ai.sea.profile import LevelProfile
from game.ai.sea.shot_choice import shots
from game.ai.sea.surplus import surplus, upgrades
from game.ai.sea.town_orders import queue_orders, spending
from game.rules.core.dice import Dice
from game.rules.sea.chart import steps
from game.rules.sea.commands import Anchor, Arm, Attack, Buy, Command, EndTurn, Raid, Sail
from game.rules.sea.contest.raids import check_raid
from game.rules.sea.duels.approach import check_attack
from game.rules.sea.duels.fight import duel_view
from game.rules.sea.legality import check
from game.rules.sea.sailing.rigging import stats_of
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.sailing.waters import Area
from game.rules.sea.trade.port import port_of
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import View

_OUTMATCHED = 35
"""A percent chance below which an enemy is given a wide berth."""


Wishes = Iterator[Command | None]
"""Commands, the best first, of which some may be refused. None is a pause between two steps of thought."""


class Staff(NamedTuple):
    """Who does which part of a level's thinking."""

    profile: LevelProfile
    plan: type[Campaign]
    assaults: Callable[[Campaign, list[Troop], Dice], Wishes]
    estate: Callable[[Outlook], Wishes]
    """Queues and purchases."""


def staff_of(profile: LevelProfile) -> Staff:
    """One that goes by rules of thumb."""
    return Staff(profile, Campaign, _assaults, _estate)


def decide(staff: Staff, view: View, dice: Dice) -> Thinking[Command]:
    if duel := duel_view(view):
        return (yield from PLAYERS_AT_SEA[staff.profile.duellist](duel, dice))
    if view.world.offer:
        return answer(view, view.world.offer)
    outlook = Outlook.of(staff.plan(staff.profile, view))
    for wishes in _agenda(staff, outlook, dice):
        yield
        for command in wishes:
            if command is None:
                yield
            elif not check(view, command):
                yield
                return command
    return EndTurn()


def _agenda(staff: Staff, outlook: Outlook, dice: Dice) -> Iterator[Wishes]:
    """A turn's business in small steps. The guns fire before the assault, and ships sail once boarded."""
    campaign = outlook.campaign
    yield declarations(campaign)
    army = [troop for troop in campaign.army if troop.moves]
    army.sort(key=partial(_precedence, campaign))
    for troop in army:
        if troop.aboard is None and not _only_guards(campaign, troop):
            yield chain(shots(campaign, troop), boardings(campaign, troop), marches(campaign, troop))
    for troop in reversed(army):
        if troop.aboard is not None:
            yield landings(campaign, troop)
    # Passengers are armed before their ship leaves port.
    yield upgrades(outlook, [troop for troop in campaign.army if troop.aboard is not None])
    fleet = [ship for ship in campaign.fleet if not ship.protection]
    # Ships with moves first, so that the others are looked at once in a turn and not for every command.
    yield from (_business(outlook, ship) for ship in fleet if ship.moves)
    yield staff.assaults(campaign, army, dice)
    yield chain.from_iterable(entrenchment(campaign, troop) for troop in army)
    yield from (_business(outlook, ship) for ship in fleet if not ship.moves)
    yield staff.estate(outlook)
    yield iter([commission(outlook)])
    yield offers(campaign)
    yield surplus(outlook)
    yield (_rearmed(outlook, ship, None) for ship in fleet)


def _precedence(campaign: Campaign, troop: Troop) -> tuple[int, ...]:
    """Guns move first, so that their escorts see where to follow. The strongest fire at the walls."""
    kind = campaign.kind(troop)
    return bool(kind.attack), -punch(campaign, troop), kind.guns.lethal_land, -kind.guns.strength


def _only_guards(campaign: Campaign, troop: Troop) -> bool:
    """Most of an army is of this kind, and has nothing to be weighed before the assaults."""
    kind = campaign.kind(troop)
    return troop.id in campaign.garrisons and not kind.guns.bombards and not kind.engineer


def _assaults(campaign: Campaign, army: list[Troop], dice: Dice) -> Wishes:
    for troop in army:
        yield from assaults(campaign, troop)


def _estate(outlook: Outlook) -> Wishes:
    for town in outlook.campaign.towns:
        yield from queue_orders(outlook, town)
        yield None
    yield from spending(outlook)
    yield works(outlook)


def _business(outlook: Outlook, ship: Ship) -> Wishes:
    if town := port_of(outlook.world, ship):
        yield from chores(outlook, ship, town)
        yield None
    salvos = shots(outlook.campaign, ship)
    if not outlook.profile.raids:
        yield from salvos
    pathfinder = Pathfinder(outlook.world, ship)
    errand = (yield from best_errand(outlook, pathfinder)) if ship.durability else None
    if not errand or not errand.target or check_attack(outlook.view, ship, errand.target.id):
        yield from salvos
    yield (yield from _on_errand(outlook, pathfinder, errand))


def _on_errand(outlook: Outlook, pathfinder: Pathfinder, errand: Errand | None) -> Thinking[Command | None]:
    ship = pathfinder.ship
    if errand and errand.cargo:
        return Buy(ship.id, *errand.cargo[0])
    if errand and errand.target and not check_attack(outlook.view, ship, errand.target.id):
        return _rearmed(outlook, ship, errand.target) or Attack(ship.id, errand.target.id)
    if not ship.moves:
        return None
    cell = pathfinder.towards(errand.goal, (yield from _danger(outlook, ship, errand))) if errand else None
    if cell:
        return Sail(ship.id, cell)
    return Anchor(ship.id) if check_raid(outlook.world, ship) else Raid(ship.id)


def _rearmed(outlook: Outlook, ship: Ship, foe: Ship | None) -> Arm | None:
    hand = hand_against(outlook.profile, outlook.world, ship, foe)
    return None if set(hand) <= set(ship.hand) else Arm(ship.id, hand)


def _danger(outlook: Outlook, ship: Ship, errand: Errand) -> Thinking[Area]:
    """The open water in which an enemy that outmatches the ship could attack it in its next turn."""
    world, danger = outlook.world, 0
    waters = world.waters
    for foe in outlook.campaign.strangers if outlook.profile.wary else ():
        if not foe.is_enemy_of(ship.side) or foe is errand.target:
            continue
        stats = stats_of(world.catalogue, foe)
        reach = max(stats.speed, stats.range)
        if steps(ship.cell, foe.cell) > reach + ship.moves:
            continue
        yield
        if outlook.odds(ship, foe).chance < _OUTMATCHED:
            danger |= sum(waters.rings(waters.bit(foe.cell), waters.water, reach))
    return danger & waters.water & ~waters.area((*world.scenario.safe, *errand.goal))
