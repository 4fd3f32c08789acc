"""The `easy` and `normal` levels: the towns are run, the army is led, and each ship runs its best errand."""

from collections.abc import Iterable, Iterator
from itertools import chain

from game.ai.duel.levels import PLAYERS
from game.ai.mind import Thinking
from game.ai.sea.envoy import declarations, offers, welcomes
from game.ai.sea.errands import Errand, best_errand
from game.ai.sea.ferry import boardings, landings
from game.ai.sea.governor import queue_orders, spending
from game.ai.sea.gunner import shots
from game.ai.sea.marshal import assaults, entrenchment, marches, punch
from game.ai.sea.odds import hand_against, odds_of
from game.ai.sea.outlook import Outlook
from game.ai.sea.pilot import Pilot
from game.ai.sea.quartermaster import chores, works
from game.ai.sea.temper import Temper
from game.rules.core.dice import Dice
from game.rules.sea.approach import check_attack
from game.rules.sea.chart import steps
from game.rules.sea.commands import Anchor, Answer, Arm, Attack, Buy, Command, EndTurn, Sail
from game.rules.sea.fight import duel_view
from game.rules.sea.fog import is_enemy
from game.rules.sea.legality import check
from game.rules.sea.port import port_of
from game.rules.sea.rigging import stats_of
from game.rules.sea.ship import Ship
from game.rules.sea.waters import Area
from game.rules.sea.world import View

_OUTMATCHED = 35
"""A percent chance below which an enemy is given a wide berth."""


def decide(temper: Temper, view: View, dice: Dice) -> Thinking[Command]:
    if duel := duel_view(view):
        return (yield from PLAYERS[temper.duellist](duel, dice))
    outlook = Outlook(temper, view)
    if view.world.offer:
        return Answer(welcomes(outlook.campaign, view.world.offer))
    for wishes in _agenda(outlook):
        yield
        for command in wishes:
            if not check(view, command):
                return command
    return EndTurn()


def _agenda(outlook: Outlook) -> Iterator[Iterable[Command]]:
    """A turn's business in small steps. The guns fire before the assault, and ships sail once boarded."""
    view, campaign = outlook.view, outlook.campaign
    yield declarations(campaign)
    army = [troop for troop in view.army if troop.moves]
    # Guns move first, so that their escorts can see where to follow.
    army.sort(key=lambda troop: (bool(campaign.kind(troop).attack), -punch(campaign, troop)))
    for troop in army:
        if troop.aboard is None:
            yield chain(shots(campaign, troop), boardings(campaign, troop), marches(campaign, troop))
    for troop in reversed(army):
        if troop.aboard is not None:
            yield landings(campaign, troop)
    fleet = [ship for ship in view.fleet if not ship.protection]
    # Ships with moves first, so that the others are looked at once in a turn and not for every command.
    yield from (_business(outlook, ship) for ship in fleet if ship.moves)
    yield from (assaults(campaign, troop) for troop in army)
    yield from (entrenchment(campaign, troop) for troop in army)
    yield from (_business(outlook, ship) for ship in fleet if not ship.moves)
    yield from (queue_orders(outlook, town) for town in campaign.towns)
    yield spending(outlook)
    yield filter(None, [works(outlook)])
    yield offers(campaign)
    yield filter(None, (_rearmed(outlook, ship, None) for ship in fleet))


def _business(outlook: Outlook, ship: Ship) -> Iterator[Command]:
    if town := port_of(outlook.world, ship):
        yield from chores(outlook, ship, town)
    yield from shots(outlook.campaign, ship)
    if command := _at_sea(outlook, ship):
        yield command


def _at_sea(outlook: Outlook, ship: Ship) -> Command | None:
    pilot = Pilot(outlook.world, ship)
    errand = best_errand(outlook, pilot) if ship.durability else None
    if errand and errand.cargo:
        return Buy(ship.id, *errand.cargo[0])
    if errand and errand.target and not check_attack(outlook.view, ship, errand.target.id):
        return _rearmed(outlook, ship, errand.target) or Attack(ship.id, errand.target.id)
    if not ship.moves:
        return None
    cell = pilot.towards(errand.goal, _danger(outlook, ship, errand)) if errand else None
    return Sail(ship.id, cell) if cell else Anchor(ship.id)


def _rearmed(outlook: Outlook, ship: Ship, foe: Ship | None) -> Arm | None:
    hand = hand_against(outlook.temper, outlook.world, ship, foe)
    return None if set(hand) <= set(ship.hand) else Arm(ship.id, hand)


def _danger(outlook: Outlook, ship: Ship, errand: Errand) -> Area:
    """The open water in which an enemy that outmatches the ship could attack it in its next turn."""
    world, danger = outlook.world, 0
    waters = world.waters
    for foe in world.ships if outlook.temper.wary else ():
        if not is_enemy(ship.side, foe) or foe is errand.target:
            continue
        stats = stats_of(world.catalogue, foe)
        reach = max(stats.speed, stats.range)
        near = steps(ship.cell, foe.cell) <= reach + ship.moves
        if near and odds_of(outlook.temper, world, ship, foe).chance < _OUTMATCHED:
            danger |= sum(waters.rings(waters.bit(foe.cell), waters.water, reach))
    return danger & waters.water & ~waters.area((*world.scenario.safe, *errand.goal))
