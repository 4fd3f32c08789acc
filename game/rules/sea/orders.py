"""Carrying out a command that has been checked."""

from msgspec.structs import replace

from game.rules.duel.commands import DuelCommand
from game.rules.sea.commands import (
    Anchor,
    Arm,
    ArmyCommand,
    Attack,
    Bombard,
    Command,
    Commission,
    Concede,
    DiplomacyCommand,
    Disband,
    EndTurn,
    Ply,
    PortCommand,
    Raid,
    RealmCommand,
    Resume,
    Sail,
    SailingCommand,
    TownCommand,
    Upgrade,
)
from game.rules.sea.contest.privateers import commission
from game.rules.sea.contest.raids import begin_raid
from game.rules.sea.diplomacy.negotiation import negotiate
from game.rules.sea.disbanding import disband
from game.rules.sea.duels.approach import Approach, approach
from game.rules.sea.duels.fight import challenge, play_card
from game.rules.sea.events import Refitted
from game.rules.sea.play import Play
from game.rules.sea.sailing.rigging import fill_hand
from game.rules.sea.sailing.ship import Orders, Ship
from game.rules.sea.sailing.voyage import follow_orders, route_orders
from game.rules.sea.towns.economy import govern
from game.rules.sea.trade.refit import build, serve
from game.rules.sea.turns import concede, end_turn, settle
from game.rules.sea.war.army import order_troop
from game.rules.sea.war.bombardment import bombard
from game.rules.sea.war.upgrading import upgrade
from game.rules.sea.world import View


def carry_out(play: Play, view: View, command: Command) -> None:
    """`view` is that of the side which gave the command."""
    if isinstance(command, DuelCommand):
        play_card(play, command)
    elif isinstance(command, EndTurn):
        end_turn(play)
    elif isinstance(command, Concede):
        concede(play, view.side)
    elif isinstance(command, Commission):
        commission(play, view.side, command.against)
    elif isinstance(command, TownCommand):
        build(play, view.side, command)
    elif isinstance(command, RealmCommand):
        govern(play, view.side, command)
    elif isinstance(command, ArmyCommand):
        order_troop(play, command)
    elif isinstance(command, DiplomacyCommand):
        negotiate(play, view.side, command)
    elif isinstance(command, Bombard):
        unit = play.world.unit(command.unit)
        assert unit
        bombard(play, unit, command.cell)
    elif isinstance(command, Disband):
        unit = play.world.unit(command.unit)
        assert unit
        disband(play, unit)
    elif isinstance(command, Upgrade):
        troop = play.world.troop(command.troop)
        assert troop
        upgrade(play, troop, command.kind)
    else:
        ship = play.world.ship(command.ship)
        assert ship
        _order_ship(play, view, ship, command)
    settle(play)


def _order_ship(
    play: Play, view: View, ship: Ship, command: SailingCommand | Anchor | Attack | Raid | Arm | PortCommand
) -> None:
    match command:
        case Sail(cell=cell):
            ship.orders = Orders(cell)
        case Ply(ports=ports):
            ship.orders = route_orders(play.world, ports)
        case Resume():
            ship.orders = ship.orders and replace(ship.orders, halted=False)
        case Anchor():
            ship.orders, ship.moves, ship.raiding = None, 0, False
        case Raid():
            begin_raid(play, ship)
        case Attack(target=number, at_once=at_once):
            target = play.world.ship(number)
            assert target
            way = approach(view, ship, target)
            assert isinstance(way, Approach)
            challenge(play, ship, target, way, at_once=at_once)
        case Arm(cards=cards):
            ship.hand = cards
            fill_hand(ship)
            play.tell(ship.side, Refitted(ship.id, "hand", "", 0))
        case _:
            serve(play, ship, command)
    if isinstance(command, SailingCommand):
        follow_orders(play, ship, view)
