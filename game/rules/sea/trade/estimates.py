"""The sums that a captain would do in port: what to repair, what to load and where to take it."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from game.rules.duel.bout import HAND
from game.rules.sea.catalogue import Boon, Building
from game.rules.sea.commands import Arm, Buy, RepairCard, RepairHull, Sail, Sell
from game.rules.sea.sailing.navigation import arrives_in_time, course
from game.rules.sea.sailing.rigging import cards_aboard, levels_from, room_aboard
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.trade.goods import best_cargo, known_markets, worth_selling
from game.rules.sea.trade.market import asking, bidding, expected, proceeds
from game.rules.sea.trade.port import damage_to, price_of, repairable
from game.rules.sea.world import View, World

Repair = RepairHull | RepairCard


class Outlet(NamedTuple):
    """The known port that pays the most for a good."""

    town: Town
    pays: int
    margin: int
    """Over what the next crate costs here."""


class Run(NamedTuple):
    """A voyage to one other port, at the prices that it will have drifted to when the ship gets there."""

    town: Town
    turns: int
    sales: tuple[Sell, ...]
    """Of the cargo that fetches more here."""
    load: tuple[Buy, ...]
    """What is then worth buying."""
    profit: int
    """On that load."""
    takings: int
    """For the cargo aboard, here and there."""
    sail: Sail


def repairs_needed(world: World, ship: Ship) -> list[Repair]:
    """The hull first, then the chosen cards, then the spares."""
    hull = [RepairHull(ship.id, damage_to(world, ship))] if damage_to(world, ship) else []
    worn = [
        place
        for place, card in enumerate(ship.cards)
        if card.durability < world.armoury.cards[card.kind].durability
    ]
    return [
        *hull,
        *(RepairCard(ship.id, place) for place in sorted(worn, key=lambda at: at not in ship.hand)),
    ]


def repairs_affordable(world: World, ship: Ship) -> list[Repair]:
    gold, repairs = world.factions[ship.side].gold, []
    for needed in repairs_needed(world, ship):
        repair = needed
        if isinstance(needed, RepairHull):
            if not repairable(world, ship):
                continue
            repair = RepairHull(ship.id, repairable(world, ship))
        if price_of(world, repair) <= gold:
            gold -= price_of(world, repair)
            repairs.append(repair)
    return repairs


def best_outlet(view: View, here: Town, good: str) -> Outlet | None:
    tuning = view.world.catalogue.tuning.market
    bids = [
        (town, bidding(tuning, town.market[good]))
        for town in known_markets(view)
        if town.id != here.id and town.trading
    ]
    if not bids:
        return None
    town, pays = max(bids, key=lambda bid: bid[1])
    return Outlet(town, pays, pays - asking(tuning, here.market[good]))


def best_run(view: View, ship: Ship, here: Town, laden_for: int | None = None) -> Run | None:
    """The one that gains the most a turn over selling everything here, or that to the port `laden_for`."""
    if not here.trading:
        return None
    staying = takings(view.world, here, ship.cargo)
    runs = (_run(view, ship, here, town) for town in known_markets(view) if town.id != here.id)
    worthwhile = [(run, gain) for run in runs if run and (gain := run.profit + run.takings - staying) > 0]
    worthwhile.sort(key=lambda each: (each[0].town.id != laden_for, -Fraction(each[1], each[0].turns)))
    return worthwhile[0][0] if worthwhile else None


def takings(world: World, town: Town, cargo: Mapping[str, int]) -> int:
    tuning = world.catalogue.tuning.market
    return sum(proceeds(tuning, town.market[good], crates) for good, crates in cargo.items())


def _run(view: View, ship: Ship, here: Town, there: Town) -> Run | None:
    world, tuning, way = view.world, view.world.catalogue.tuning.market, course(view, ship, there.cell)
    if not way or not there.trading or not arrives_in_time(world, way):
        return None
    there = expected(tuning, there, way.turns - 1)
    sold = {good: worth_selling(tuning, here, [there], good, crates) for good, crates in ship.cargo.items()}
    kept = {good: crates - sold[good] for good, crates in ship.cargo.items()}
    room, earned = room_aboard(world.catalogue, ship) + sum(sold.values()), takings(world, here, sold)
    shipment = best_cargo(tuning, here, there, room, view.faction.gold + earned, kept)
    return Run(
        town=there,
        turns=way.turns,
        sales=tuple(Sell(ship.id, good, crates) for good, crates in sold.items() if crates),
        load=tuple(Buy(ship.id, good, crates) for good, crates in shipment.cargo.items()),
        profit=shipment.profit,
        takings=earned + takings(world, there, kept),
        sail=Sail(ship.id, there.cell),
    )


def cards_raised(world: World, ship: Ship, boon: Boon | Building) -> list[str]:
    """The names of the cards aboard whose level it adds to."""
    kinds = dict.fromkeys(world.armoury.cards[card.kind] for card in ship.cards)
    if isinstance(boon, Building):
        return [kind.name for kind in kinds if kind.type in boon.types]
    return [kind.name for kind in kinds if levels_from([boon], kind)]


def hand_with(world: World, ship: Ship, spare: int, leaving: int | None) -> Arm:
    """The spare card takes the place of the one that is leaving, or else of the weakest."""
    cards = cards_aboard(world, ship)
    kept = [place for place in ship.hand if not cards[place].worn_out]
    if len(kept) == HAND:
        weakest = min(kept, key=lambda place: (cards[place].level.total, cards[place].durability))
        kept.remove(leaving if leaving is not None and leaving in kept else weakest)
    return Arm(ship.id, (*kept, spare))
