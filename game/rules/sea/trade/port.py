"""What a port does for a ship, and what its owner can build there.

For the screens: `port_of`, `price_of` (the quote for any command, whether or not it can be afforded),
`repairable` and `income`. `options.port_options` lists everything on offer, each with its refusal.
"""

from game.rules.core.refusal import Refusal, refusal
from game.rules.sea.commands import (
    Build,
    Buy,
    BuyCard,
    BuyShip,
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
from game.rules.sea.sailing.rigging import room_aboard, skill_points
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.production import check_item, check_purse, twin_of
from game.rules.sea.towns.town import Town
from game.rules.sea.towns.yields import yields_of
from game.rules.sea.trade.market import cost, proceeds
from game.rules.sea.world import World


def port_of(world: World, ship: Ship) -> Town | None:
    """The port that the ship lies in, if that will deal with it."""
    town = world.town_at(ship.cell)
    return town if town and town.open_to(ship.side) else None


def income(world: World, town: Town, *, if_open: bool = False) -> int:
    """With its lane's gold, and what it mints while its queue is empty. A port cut off pays nothing."""
    if town.cut and not if_open:
        return 0
    _, production, gold = yields_of(world, town)
    gold += world.catalogue.contest.lane.gold if town.lane else 0
    return gold + (0 if town.queue else production * world.catalogue.tuning.town.minting)


def damage_to(world: World, ship: Ship) -> int:
    return world.catalogue.hull(ship.kind).durability - ship.durability


def repairable(world: World, ship: Ship) -> int:
    """As many points of durability as the ship lacks and its side can pay for."""
    each = world.catalogue.tuning.port.hull_repair
    return min(
        damage_to(world, ship), world.factions[ship.side].gold // each if each else damage_to(world, ship)
    )


def price_of(world: World, command: PortCommand | TownCommand) -> int:
    """Negative for a sale. What the command names must exist, and its ship must be in port."""
    catalogue = world.catalogue
    match command:
        case Build(building=building):
            return catalogue.buildings[building].price
        case BuyShip(kind=kind):
            return catalogue.ships[kind].price
        case BuyCard(kind=kind):
            return world.armoury.cards[kind].price
        case Equip(equipment=equipment):
            return catalogue.equipment[equipment].price
        case Hoist(flag=flag):
            return catalogue.flags[flag].price
        case RepairHull(points=points):
            return points * catalogue.tuning.port.hull_repair
        case Learn():
            return 0
    ship = world.ship(command.ship)
    assert ship
    if isinstance(command, Buy | Sell):
        town = world.town_at(ship.cell)
        assert town
        deal = catalogue.tuning.market, town.market[command.good], command.crates
        return cost(*deal) if isinstance(command, Buy) else -proceeds(*deal)
    card, tuning = ship.cards[command.card], catalogue.tuning.port
    entry = world.armoury.cards[card.kind]
    if isinstance(command, RepairCard):
        return (entry.durability - card.durability) * tuning.card_repair
    return -(entry.price * tuning.card_resale_percent * card.durability // (100 * entry.durability))


def check_in_port(world: World, ship: Ship, command: PortCommand) -> Refusal | None:
    town = world.town_at(ship.cell)
    if town is None:
        return refusal("not_in_port")
    if not town.open_to(ship.side):
        return refusal("port_closed", town=town.name)
    match command:
        case Buy() | Sell():
            why = _check_deal(world, ship, town, command)
        case RepairHull(points=points):
            lacking = damage_to(world, ship)
            why = None if 0 < points <= lacking else refusal("bad_quantity" if lacking else "undamaged")
        case RepairCard() | BuyCard() | SellCard():
            why = _check_cards(world, ship, town, command)
        case _:
            why = _check_outfit(world, ship, town, command)
    return why or check_purse(world, ship.side, price_of(world, command))


def check_in_town(world: World, side: int, command: TownCommand) -> Refusal | None:
    catalogue, town = world.catalogue, world.town(command.town)
    if town is None or town.side != side:
        return refusal("not_your_town")
    item = command.kind if isinstance(command, BuyShip) else command.building
    if item not in (catalogue.ships if isinstance(command, BuyShip) else catalogue.buildings):
        return refusal("not_on_sale")
    if isinstance(command, Build) and not catalogue.buildings[item].for_sale:
        return refusal("not_on_sale")
    if why := check_item(world, town, item):
        return why
    if isinstance(command, Build) and (twin := twin_of(world, town, item)):
        return refusal("built_elsewhere", town=twin.name)
    return check_purse(world, side, price_of(world, command))


def _check_deal(world: World, ship: Ship, town: Town, command: Buy | Sell) -> Refusal | None:
    if not town.trading:
        return refusal("market_shut", town=town.name)
    if command.good not in town.market:
        return refusal("not_on_sale")
    if command.crates < 1:
        return refusal("bad_quantity")
    if isinstance(command, Buy):
        room = room_aboard(world.catalogue, ship)
        return refusal("hold_full", room=room) if command.crates > room else None
    aboard = ship.cargo.get(command.good, 0)
    return refusal("not_aboard", aboard=aboard) if command.crates > aboard else None


def _check_cards(
    world: World, ship: Ship, town: Town, command: RepairCard | BuyCard | SellCard
) -> Refusal | None:
    if isinstance(command, BuyCard):
        most = world.catalogue.tuning.port.most_cards
        if command.kind not in town.cards:
            return refusal("not_on_sale")
        if len(ship.cards) >= most:
            return refusal("cards_full", most=most)
        return refusal("already_has") if any(card.kind == command.kind for card in ship.cards) else None
    if not 0 <= command.card < len(ship.cards):
        return refusal("no_such_card")
    card = ship.cards[command.card]
    if isinstance(command, SellCard):
        return refusal("last_card") if len(ship.cards) == 1 else None
    return refusal("undamaged") if card.durability == world.armoury.cards[card.kind].durability else None


def _check_outfit(world: World, ship: Ship, town: Town, command: Equip | Learn | Hoist) -> Refusal | None:
    catalogue, captain = world.catalogue, ship.captain
    assert captain
    match command:
        case Equip(equipment=name):
            offered, owned = name in town.equipment, name in captain.equipment
        case Hoist(flag=name):
            offered, owned = name in catalogue.flags, name == ship.flag
        case Learn(skill=name):
            offered, owned = name in catalogue.skills, name in captain.skills
    if owned or not offered:
        return refusal("already_has" if owned else "not_on_sale")
    if isinstance(command, Hoist) and name == catalogue.tuning.starting_flag and catalogue.flags[name].plain:
        return refusal("plain_flag")
    if not isinstance(command, Learn):
        return None
    if (needed := catalogue.skills[name].requires) and needed not in captain.skills:
        return refusal("requires", name=catalogue.skills[needed].name)
    return None if skill_points(catalogue, captain) > 0 else refusal("no_skill_point")
