"""What can be done, as actions with their legal targets."""

from itertools import permutations

from game.rules.core.choices import Choices, by_kind
from game.rules.core.contract import WILD
from game.rules.core.refusal import Refusal
from game.rules.duel.play import legal_plays
from game.rules.duel.quick import hands_from
from game.rules.sea.commands import (
    Anchor,
    Answer,
    Arm,
    Attack,
    Build,
    Buy,
    BuyCard,
    BuyShip,
    Command,
    Commission,
    EndTurn,
    Equip,
    Hoist,
    Learn,
    Ply,
    Raid,
    RepairCard,
    RepairHull,
    Resume,
    Sail,
    Sell,
    SellCard,
)
from game.rules.sea.duels.fight import duel_view
from game.rules.sea.legality import check, check_stop
from game.rules.sea.sailing.navigation import reach
from game.rules.sea.sailing.rigging import cards_aboard, room_aboard
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.trade.market import most_affordable
from game.rules.sea.trade.port import port_of, repairable
from game.rules.sea.war.options import war_commands
from game.rules.sea.world import View

Offer = tuple[Command, Refusal | None]


def options(view: View) -> list[Choices[Command]]:
    """Orders for later turns are listed only as routes between two ports."""
    if duel := duel_view(view):
        return [Choices((play,)) for play in legal_plays(duel)]
    if answers := [one for one in (Answer(accept=True), Answer(accept=False)) if not check(view, one)]:
        return [Choices(tuple(answers))]
    if check(view, EndTurn()):
        return []
    found = [option for ship in view.fleet for option in ship_options(view, ship)]
    for town in view.world.towns_of(view.side):
        found += by_kind(command for command, why in town_options(view, town) if not why)
    letters = map(Commission, view.world.scenario.sides)
    found += by_kind(command for command in letters if not check(view, command))
    return [*found, *by_kind(war_commands(view)), Choices((EndTurn(),))]


def ship_options(view: View, ship: Ship) -> list[Choices[Command]]:
    if ship.protection:
        return []
    world = view.world
    ports = [town.id for town in world.towns if ship.durability and not check_stop(world, ship, town.id)]
    tried: list[Command] = [Attack(ship.id, other.id) for other in world.ships if other.side != ship.side]
    tried += [Resume(ship.id), Anchor(ship.id), Raid(ship.id)]
    legal: list[Command] = [Sail(ship.id, cell) for cell in reach(view, ship)]
    legal += [command for command in tried if not check(view, command)]
    if ship.side != WILD:
        legal += [Ply(ship.id, pair) for pair in permutations(ports, 2)]
        hands = hands_from(cards_aboard(world, ship))
        legal += [Arm(ship.id, hand) for hand in hands if not set(hand) <= set(ship.hand)]
    legal += [command for command, why in port_options(view, ship) if not why]
    return by_kind([*legal, *dealings(view, ship)])


def dealings(view: View, ship: Ship) -> list[Command]:
    """Every quantity that can be bought, sold or repaired."""
    world, town = view.world, port_of(view.world, ship)
    if town is None:
        return []
    tuning, room = world.catalogue.tuning.market, room_aboard(world.catalogue, ship)
    found: list[Command] = [RepairHull(ship.id, points + 1) for points in range(repairable(world, ship))]
    for good, stall in sorted(town.market.items()) if town.trading else ():
        most = most_affordable(tuning, stall, view.faction.gold, room)
        found += [Buy(ship.id, good, crates + 1) for crates in range(most)]
        found += [Sell(ship.id, good, crates + 1) for crates in range(ship.cargo.get(good, 0))]
    return found


def port_options(view: View, ship: Ship) -> list[Offer]:
    """All that the ship's port offers one at a time, each with why it cannot be had, if it cannot."""
    catalogue, town = view.world.catalogue, port_of(view.world, ship)
    if town is None:
        return []
    offers: list[Command] = [BuyCard(ship.id, kind) for kind in town.cards]
    offers += [RepairCard(ship.id, place) for place in range(len(ship.cards))]
    offers += [SellCard(ship.id, place) for place in range(len(ship.cards))]
    offers += [Equip(ship.id, name) for name in town.equipment]
    offers += [Learn(ship.id, name) for name in sorted(catalogue.skills)]
    offers += [Hoist(ship.id, name) for name in sorted(catalogue.flags)]
    return [(command, check(view, command)) for command in offers]


def town_options(view: View, town: Town) -> list[Offer]:
    """The same for buildings and new ships, for which no ship need be in port."""
    catalogue = view.world.catalogue
    for_sale = sorted(name for name, building in catalogue.buildings.items() if building.for_sale)
    offers: list[Command] = [Build(town.id, name) for name in for_sale]
    offers += [BuyShip(town.id, kind) for kind in sorted(catalogue.ships)]
    return [(command, check(view, command)) for command in offers]
