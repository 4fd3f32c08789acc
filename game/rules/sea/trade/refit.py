"""Carrying out what was ordered in port."""

from msgspec.structs import replace

from game.rules.sea.commands import (
    Build,
    Buy,
    BuyCard,
    Equip,
    Hoist,
    Learn,
    PortCommand,
    RepairCard,
    RepairHull,
    Sell,
    SellCard,
    TownCommand,
)
from game.rules.sea.events import Refit, Refitted
from game.rules.sea.play import Play
from game.rules.sea.sailing.rigging import fill_hand
from game.rules.sea.sailing.ship import Ship, Stowed
from game.rules.sea.towns.economy import deliver
from game.rules.sea.trade.goods import deal
from game.rules.sea.trade.port import price_of
from game.rules.sea.world import World


def serve(play: Play, ship: Ship, command: PortCommand) -> None:
    if isinstance(command, Buy | Sell):
        deal(play, ship, command.good, command.crates if isinstance(command, Buy) else -command.crates)
        return
    world = play.world
    price = price_of(world, command)
    world.factions[ship.side].gold -= price
    if isinstance(command, RepairCard | BuyCard | SellCard):
        what, name = _change_cards(world, ship, command)
        fill_hand(ship)
    else:
        what, name = _change_ship(world, ship, command)
    play.tell(ship.side, Refitted(ship.id, what, name, -price))


def build(play: Play, side: int, command: TownCommand) -> None:
    world = play.world
    town = world.town(command.town)
    assert town
    world.factions[side].gold -= price_of(world, command)
    deliver(play, town, command.building if isinstance(command, Build) else command.kind)


def _change_cards(world: World, ship: Ship, command: RepairCard | BuyCard | SellCard) -> tuple[Refit, str]:
    if isinstance(command, BuyCard):
        ship.cards += (Stowed(command.kind, world.armoury.cards[command.kind].durability),)
        return "card_bought", command.kind
    kind = ship.cards[command.card].kind
    before, after = ship.cards[: command.card], ship.cards[command.card + 1 :]
    if isinstance(command, RepairCard):
        ship.cards = (*before, Stowed(kind, world.armoury.cards[kind].durability), *after)
        return "card_repaired", kind
    ship.cards = (*before, *after)
    ship.hand = tuple(place - (place > command.card) for place in ship.hand if place != command.card)
    return "card_sold", kind


def _change_ship(world: World, ship: Ship, command: RepairHull | Equip | Learn | Hoist) -> tuple[Refit, str]:
    captain, equipment = ship.captain, world.catalogue.equipment
    assert captain
    match command:
        case RepairHull(points=points):
            ship.durability += points
            return "hull", ""
        case Equip(equipment=name):
            kept = (other for other in captain.equipment if equipment[other].slot != equipment[name].slot)
            ship.captain = replace(captain, equipment=(*kept, name))
            return "equipment", name
        case Learn(skill=name):
            ship.captain = replace(captain, skills=(*captain.skills, name))
            return "skill", name
        case Hoist(flag=name):
            ship.flag = name
            return "flag", name
