"""Whether a command is allowed, from the view alone.

The codes of refusals, with their details, are:

- any command: game_over, not_your_turn, in_a_duel, no_duel, and the duel's own
- any ship's: no_such_ship, protected(turns), and for the wild side passive, not_for_the_wild
- sailing: wrecked, off_the_chart, already_there, land, cell_taken, port_closed(town), no_way,
  route_too_short, route_repeats, no_such_port, no_orders, no_moves
- attacks: no_such_target, own_ship, target_protected(turns), target_in_port, target_in_safe_water,
  wrecked, already_attacked, no_usable_card, too_far(distance, range, moves), no_approach
- the choice of three: no_such_card, worn_out(card), hand_size(wanted)
- in port: not_in_port, market_shut(town),
  port_closed(town), too_dear(price, gold), hold_full(room), not_aboard(aboard),
  bad_quantity, not_on_sale, undamaged, cards_full(most), no_such_card, last_card, already_has,
  requires(name), no_skill_point, not_your_town, already_built, built_elsewhere(town), plain_flag,
  fleet_full(most)
- whatever would be an act of war: at_peace(side, name), only when nothing else is wrong
- making things: not_on_sale, inland, needs_technology(name), needs_resource(name), army_full(most),
  wonder_taken, queue_full(most), nothing_to_hurry, wonder_unhurried, ready_anyway, last_round,
  cheaper_outright(price), already_known, and those of a port
- any troop's: no_such_unit, aboard, no_moves, already_fortified
- upgrading and disbanding: no_upgrade, not_in_own_town, has_passengers, and those of making things
- marching and boarding: off_the_chart, unexplored, already_there, water, no_berth, cell_held,
  cannot_capture, no_way, no_such_ship, not_adjacent
- assaults: cannot_assault, already_attacked, not_adjacent, no_defender
- engineers: not_an_engineer, already_automatic, enemy_in_the_way, wrong_ground, foreign_land, in_town,
  nothing_to_clear, already_built, needs_technology(name), requires(name)
- shots: cannot_bombard, aboard, protected(turns), wrecked, already_attacked, no_moves, off_the_chart,
  out_of_range(distance, range), not_visible, own_target, nothing_to_hit, cannot_hurt,
  target_protected(turns), target_in_safe_water
- raids and privateers: not_contested, no_warship(power), not_in_open_sea, no_moves, nothing_to_raid(steps),
  no_such_faction, one_privateer, no_port_known(name), too_dear(price, gold)
- diplomacy: offer_pending, no_offer, no_such_faction, no_such_treaty, at_war, not_at_war, no_supply,
  already_agreed, supplied_already, they_have_it, already_asked, war_too_young(turns), truce_binds,
  and of a price bad_quantity, too_dear(price, gold), not_theirs_to_give, never_ceded
"""

from game.rules.core.contract import WILD
from game.rules.core.grid import Cell
from game.rules.core.refusal import Refusal, refusal
from game.rules.duel.commands import DuelCommand
from game.rules.duel.play import check_play
from game.rules.duel.quick import check_hand
from game.rules.sea.commands import (
    Anchor,
    Answer,
    Arm,
    ArmyCommand,
    Attack,
    Command,
    Commission,
    Concede,
    DiplomacyCommand,
    Disband,
    Ply,
    PortCommand,
    Raid,
    RealmCommand,
    Resume,
    Sail,
    SailingCommand,
    ShipCommand,
    TownCommand,
    Upgrade,
    WarCommand,
)
from game.rules.sea.contest.privateers import check_commission
from game.rules.sea.contest.raids import check_raid
from game.rules.sea.diplomacy.relations import check_answer, check_diplomacy
from game.rules.sea.disbanding import check_disband
from game.rules.sea.duels.approach import check_attack
from game.rules.sea.duels.fight import check_foregone, duel_view
from game.rules.sea.sailing.navigation import way_to
from game.rules.sea.sailing.rigging import cards_aboard
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.production import check_in_realm
from game.rules.sea.trade.port import check_in_port, check_in_town
from game.rules.sea.war.army import check_troop_order
from game.rules.sea.war.gunnery import check_shot
from game.rules.sea.war.upgrading import check_upgrade
from game.rules.sea.world import View, World


def deciding_side(world: World) -> int:
    if world.offer:
        return world.offer.other(world.turn)
    return world.fight.duel.to_play if world.fight else world.turn


def check(view: View, command: Command) -> Refusal | None:
    world, duel = view.world, duel_view(view)
    if world.outcome:
        return refusal("game_over")
    if isinstance(command, DuelCommand):
        return check_play(duel, command) if duel else refusal("no_duel")
    if duel:
        return refusal("in_a_duel")
    if world.offer:
        if isinstance(command, Answer) and view.side != world.turn:
            return check_answer(world, view.side, command)
        return refusal("offer_pending")
    return _check_in_turn(view, command)


def war_needed(view: View, command: Command) -> int | None:
    """The faction on which war must be declared, if nothing else stands in the command's way."""
    why = check(view, command)
    return int(why.details["side"]) if why and why.code == "at_peace" else None


def _check_in_turn(view: View, command: Command) -> Refusal | None:
    world = view.world
    if view.side != world.turn:
        return refusal("not_your_turn")
    if view.side == WILD and isinstance(command, Concede | Ply | Raid | Commission | WarCommand):
        return refusal("not_for_the_wild")
    if isinstance(command, WarCommand):
        return _check_in_war(view, command)
    if isinstance(command, Commission):
        return check_commission(world, view.side, command.against)
    if isinstance(command, TownCommand):
        return check_in_town(world, view.side, command)
    if not isinstance(command, ShipCommand):
        return None
    ship = world.ship(command.ship)
    if ship is None or ship.side != view.side:
        return refusal("no_such_ship")
    return (
        refusal("protected", turns=ship.protection) if ship.protection else _check_ship(view, ship, command)
    )


def _check_in_war(view: View, command: WarCommand) -> Refusal | None:
    if isinstance(command, RealmCommand):
        return check_in_realm(view.world, view.side, command)
    if isinstance(command, ArmyCommand):
        return check_troop_order(view.world, view.side, command)
    if isinstance(command, DiplomacyCommand):
        return check_diplomacy(view.world, view.side, command)
    if isinstance(command, Upgrade):
        troop = view.world.troop(command.troop)
        if troop is None or troop.side != view.side:
            return refusal("no_such_unit")
        return check_upgrade(view.world, troop, command.kind)
    unit = view.world.unit(command.unit)
    if unit is None or unit.side != view.side:
        return refusal("no_such_unit")
    if isinstance(command, Disband):
        return check_disband(view.world, unit)
    return check_shot(view, unit, command.cell)


def _check_ship(
    view: View, ship: Ship, command: SailingCommand | Anchor | Attack | Raid | Arm | PortCommand
) -> Refusal | None:
    match command:
        case Sail() | Ply() | Resume() if not ship.durability:
            return refusal("wrecked")
        case Sail(cell=cell):
            return _check_destination(view.world, ship, cell)
        case Ply(ports=ports):
            return _check_route(view.world, ship, ports)
        case Resume():
            return None if ship.orders and ship.orders.halted else refusal("no_orders")
        case Anchor():
            return None if ship.moves or ship.orders or ship.raiding else refusal("no_moves")
        case Attack(target=target):
            passive = ship.side == WILD and not ship.aggressive
            why = refusal("passive") if passive else check_attack(view, ship, target)
            return why or (check_foregone(view.world, ship, target) if command.at_once else None)
        case Raid():
            return check_raid(view.world, ship)
        case Arm(cards=cards):
            return check_hand(cards_aboard(view.world, ship), cards)
    return check_in_port(view.world, ship, command)


def _check_destination(world: World, ship: Ship, cell: Cell) -> Refusal | None:
    if cell not in world.chart:
        return refusal("off_the_chart")
    if cell == ship.cell:
        return refusal("already_there")
    waters = world.waters
    if town := world.town_at(cell):
        if not town.open_to(ship.side):
            return refusal("port_closed", town=town.name)
    elif not waters.bit(cell) & (waters.water | waters.unexplored):
        return refusal("land")
    elif world.ships_at(cell):
        return refusal("cell_taken")
    return None if way_to(world, ship, cell) else refusal("no_way")


def _check_route(world: World, ship: Ship, ports: tuple[int, ...]) -> Refusal | None:
    if len(set(ports)) < 2:
        return refusal("route_too_short")
    if len(set(ports)) < len(ports):
        return refusal("route_repeats")
    return next(filter(None, (check_stop(world, ship, port) for port in ports)), None)


def check_stop(world: World, ship: Ship, port: int) -> Refusal | None:
    """Why a port cannot be on the ship's trade route."""
    town = world.town(port)
    if town is None:
        return refusal("no_such_port")
    if not town.open_to(ship.side):
        return refusal("port_closed", town=town.name)
    return None if town.cell == ship.cell else _check_destination(world, ship, town.cell)
