"""Buying and selling goods, by hand or along a trade route.

For the screens: `known_markets` gives the prices elsewhere, `best_cargo` what is worth carrying from one
port to another, and `theatre.forecast` the quote for any `Buy` or `Sell`.
"""

from typing import NamedTuple

from msgspec.structs import replace

from game.rules.sea.contest.contracts import credit_sale
from game.rules.sea.events import Traded
from game.rules.sea.goals import judge
from game.rules.sea.play import Play
from game.rules.sea.sailing.rigging import room_aboard
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.trade.market import asking, bidding, cost, expected, proceeds
from game.rules.sea.tuning import MarketTuning
from game.rules.sea.world import View, World


class Shipment(NamedTuple):
    cargo: dict[str, int]
    profit: int


def known_markets(view: View) -> list[Town]:
    """The ports open to the side, with the prices last seen there drifted on to this round."""
    return [town for town in markets_of(view.world, view.side) if town.open_to(view.side)]


def markets_of(world: World, side: int) -> list[Town]:
    tuning = world.catalogue.tuning.market
    return [expected(tuning, seen.town, world.round - seen.round) for seen in world.factions[side].sightings]


def best_cargo(
    tuning: MarketTuning, here: Town, there: Town, room: int, gold: int, aboard: dict[str, int]
) -> Shipment:
    """Crate by crate, whichever good gains the most, while any gains."""
    cargo: dict[str, int] = {}
    if not here.trading or not there.trading:
        return Shipment(cargo, 0)

    def margin(good: str) -> int:
        more = cargo.get(good, 0)
        fetched = bidding(tuning, there.market[good], aboard.get(good, 0) + more)
        return fetched - asking(tuning, here.market[good], more)

    margins = {good: gain for good in sorted(here.market) if (gain := margin(good)) > 0}
    profit = 0
    while room and margins:
        good = max(margins, key=margins.__getitem__)
        price = asking(tuning, here.market[good], cargo.get(good, 0))
        if margins[good] <= 0 or price > gold:
            del margins[good]
            continue
        profit, gold, room = profit + margins[good], gold - price, room - 1
        cargo[good] = cargo.get(good, 0) + 1
        margins[good] = margin(good)
    return Shipment(cargo, profit)


def worth_selling(tuning: MarketTuning, here: Town, onward: list[Town], good: str, crates: int) -> int:
    """How many of the crates fetch no less here than they would in the best of the ports to come."""
    if not here.trading:
        return 0
    for sold in range(crates):
        later = max((bidding(tuning, town.market[good], crates - sold - 1) for town in onward), default=0)
        if bidding(tuning, here.market[good], sold) < later:
            return sold
    return crates


def deal(play: Play, ship: Ship, good: str, crates: int) -> None:
    """Buy so many crates in the ship's port, or with a negative number sell them."""
    world = play.world
    town, tuning = world.town_at(ship.cell), world.catalogue.tuning.market
    assert town
    stall = town.market[good]
    if crates > 0:
        gold, stall = -cost(tuning, stall, crates), replace(stall, bought=stall.bought + crates)
    else:
        gold, stall = proceeds(tuning, stall, -crates), replace(stall, sold=stall.sold - crates)
    world.put_town(replace(town, market=town.market | {good: stall}))
    world.factions[ship.side].gold += gold
    ship.stow(good, crates)
    play.tell(ship.side, Traded(ship.id, town.id, good, crates, gold))
    if crates < 0:
        credit_sale(play, ship.side, town, good, -crates)


def call_at_port(play: Play, ship: Ship, route: tuple[int, ...], *, last_call: bool) -> None:
    """At the route's first port: sell what sells best there, and load what gains most at the next.

    At the `last_call` before the game ends it sells everything.
    """
    world = play.world
    tuning, here = world.catalogue.tuning.market, world.town(route[0])
    assert here
    known = {town.id: town for town in markets_of(world, ship.side)}
    onward = [known[port] for port in route[1:] if not last_call]
    for good, crates in sorted(ship.cargo.items()):
        if sold := worth_selling(tuning, here, onward, good, crates):
            deal(play, ship, good, -sold)
    judge(play)
    if world.outcome or last_call:
        return
    room, gold = room_aboard(world.catalogue, ship), world.factions[ship.side].gold
    for good, crates in best_cargo(tuning, here, onward[0], room, gold, ship.cargo).cargo.items():
        deal(play, ship, good, crates)
