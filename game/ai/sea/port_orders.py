"""What to have done in port: sales, repairs, skills, cards, equipment, flags, buildings and new ships."""

from collections.abc import Iterator

from game.ai.duel.additions import Addition, additions_by_level, additions_by_merit
from game.ai.sea.contest.courting import with_premiums
from game.ai.sea.outlook import SHIP_ROUNDS, Outlook
from game.ai.sea.town_orders import wanted_transport
from game.ai.sea.trading import crates_to_sell
from game.rules.duel.bout import HAND
from game.rules.duel.cards import Card
from game.rules.sea.catalogue import Boon
from game.rules.sea.commands import (
    Build,
    BuyCard,
    BuyShip,
    Command,
    Equip,
    Hoist,
    Learn,
    RepairCard,
    RepairHull,
    Sell,
    SellCard,
)
from game.rules.sea.legality import check
from game.rules.sea.sailing.rigging import card_on, cards_aboard, raises, skill_points
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.production import check_item
from game.rules.sea.towns.town import Town
from game.rules.sea.trade.port import repairable

# What each gain is worth in gold, to a warship and to a trader.
_LEVEL, _POWER, _ARMOUR, _SPEED, _CRATE, _REACH = (
    (140, 30),
    (300, 40),
    (70, 20),
    (150, 200),
    (15, 50),
    (60, 0),
)
_PAYBACK = 2
"""A building must earn its price so many times over in the rounds that are left."""
_FEW_SHIPS = 3
_REFIT_ROUNDS = 7
"""With fewer rounds left, a refit does not pay."""


def chores(outlook: Outlook, ship: Ship, town: Town) -> Iterator[Command]:
    """In order of urgency. Some may be refused."""
    world = outlook.world
    for good in ship.cargo:
        if crates := crates_to_sell(outlook, ship, with_premiums(outlook.view, town), good)[0]:
            yield Sell(ship.id, good, crates)
    if points := repairable(world, ship):
        yield RepairHull(ship.id, points)
    for place, card in enumerate(ship.cards):
        if card.durability < world.armoury.cards[card.kind].durability:
            yield RepairCard(ship.id, place)
    if ship.captain and skill_points(world.catalogue, ship.captain) > 0:
        skills, best = world.catalogue.skills, _best_three(outlook, ship)
        for name in sorted(skills, key=lambda name: (-_worth(outlook, ship, best, skills[name]), name)):
            yield Learn(ship.id, name)
    if (
        outlook.spare_gold > 0
        and not outlook.studying
        and (outlook.at_war or outlook.rounds_left >= _REFIT_ROUNDS)
    ):
        yield from upgrades(outlook, ship, town)


def upgrades(outlook: Outlook, ship: Ship, town: Town) -> Iterator[Command]:
    world, best = outlook.world, _best_three(outlook, ship)
    catalogue = world.catalogue
    assert ship.captain
    # A trader's gold is better saved for another ship, as long as one is wanted.
    if not outlook.is_warship(ship) and _wanted_ship(outlook):
        return
    if outlook.is_warship(ship):
        yield from _better_cards(outlook, ship, town)
    worn = {catalogue.equipment[name].slot: catalogue.equipment[name] for name in ship.captain.equipment}

    def pays(price: int, new: Boon, old: Boon | None) -> bool:
        gain = _worth(outlook, ship, best, new) - (_worth(outlook, ship, best, old) if old else 0)
        return price <= min(gain, outlook.spare_gold)

    for name in town.equipment:
        item = catalogue.equipment[name]
        if pays(item.price, item, worn.get(item.slot)):
            yield Equip(ship.id, name)
    for name, flag in sorted(catalogue.flags.items()):
        if pays(flag.price, flag, catalogue.flags[ship.flag]):
            yield Hoist(ship.id, name)


def works(outlook: Outlook) -> Command | None:
    """New ships come first while the fleet is small, and after that buildings that pay."""
    kind = _wanted_ship(outlook)
    if (not kind or len(outlook.campaign.fleet) >= _FEW_SHIPS) and (building := paying_building(outlook)):
        return building
    return purchase(outlook, kind)


def purchase(outlook: Outlook, kind: str | None) -> BuyShip | None:
    """With no ship left it spends its last coin."""
    gold = outlook.free_gold if outlook.campaign.fleet else outlook.view.faction.gold
    affordable = kind and outlook.world.catalogue.ships[kind].price <= gold
    return BuyShip(ports_of(outlook)[0].id, kind) if kind and affordable else None


def ports_of(outlook: Outlook) -> list[Town]:
    return sorted((town for town in outlook.campaign.towns if town.port), key=lambda town: not town.capital)


def paying_building(outlook: Outlook) -> Build | None:
    view, catalogue = outlook.view, outlook.world.catalogue
    if outlook.spare_gold <= 0:
        return None
    towns = sorted(outlook.campaign.towns, key=lambda town: not town.capital)
    built = {name for town in towns for name in town.buildings}
    types = [
        card.type for ship in view.fleet if outlook.is_warship(ship) for card in _best_three(outlook, ship)
    ]
    for name, building in sorted(catalogue.buildings.items()):
        raised = 0 if name in built else building.level * sum(kind in building.types for kind in types)
        worth = building.income * outlook.rounds_left // _PAYBACK + raised * _LEVEL[0]
        # On points a building counts for all that it cost.
        worth += building.price // 2 if outlook.world.scenario.objective == "points" else 0
        if building.price <= min(worth * outlook.leaning("building") // 100, outlook.spare_gold):
            for town in towns:
                if not check(view, Build(town.id, name)):
                    return Build(town.id, name)
    return None


def _wanted_ship(outlook: Outlook) -> str | None:
    """The strongest for a war, and otherwise the roomiest and the strongest by turns."""
    world, fleet = outlook.world, outlook.campaign.fleet
    ports = ports_of(outlook)
    if not ports:
        return None
    if transport := wanted_transport(outlook):
        return transport
    ships = {
        kind: hull for kind, hull in world.catalogue.ships.items() if not check_item(world, ports[0], kind)
    }
    if not ships:
        return None
    if not fleet:
        return min(sorted(ships), key=lambda kind: ships[kind].price)
    most = min(outlook.profile.most_ships, world.catalogue.tuning.port.most_ships)
    if len(fleet) >= most or (outlook.rounds_left < SHIP_ROUNDS and not outlook.at_war):
        return None
    warships = sum(map(outlook.is_warship, fleet))
    traders = len(fleet) - warships
    raider = outlook.leaning("raiding") > outlook.leaning("trade")
    if traders > 1 and (outlook.at_war or warships < traders - 1 + 2 * raider):
        return max(sorted(ships), key=lambda kind: ships[kind].power)
    return max(sorted(ships), key=lambda kind: ships[kind].hold)


def _best_three(outlook: Outlook, ship: Ship) -> list[Card]:
    return sorted(cards_aboard(outlook.world, ship), key=lambda card: -card.level.total)[:HAND]


def _better_cards(outlook: Outlook, ship: Ship, town: Town) -> Iterator[Command]:
    """Those that add more to the ship's best hand than they cost, the best bargain first."""
    world = outlook.world
    aboard = tuple(cards_aboard(world, ship))
    held, entries = {card.kind for card in aboard}, world.armoury.cards
    stock = tuple(card_on(world, ship, kind) for kind in town.cards if kind not in held)
    judge = additions_by_merit if outlook.profile.reads_cards else additions_by_level
    full = len(aboard) >= world.catalogue.tuning.port.most_cards

    def profit(addition: Addition) -> float:
        return addition.levels * _LEVEL[0] - entries[addition.kind].price

    for addition in sorted(judge(aboard, stock), key=profit, reverse=True):
        if profit(addition) > 0 and entries[addition.kind].price <= outlook.spare_gold:
            yield SellCard(ship.id, addition.spare) if full else BuyCard(ship.id, addition.kind)


def _worth(outlook: Outlook, ship: Ship, best: list[Card], boon: Boon) -> int:
    role = 0 if outlook.is_warship(ship) else 1
    levels = boon.level * sum(raises(boon, card.type, card.colour) for card in best)
    gains = (levels, boon.power, boon.armour, boon.speed, boon.hold, boon.range)
    rates = (_LEVEL, _POWER, _ARMOUR, _SPEED, _CRATE, _REACH)
    return sum(gain * rate[role] for gain, rate in zip(gains, rates, strict=True))
