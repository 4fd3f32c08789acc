"""The words for contracts, news, raids and privateers."""

from game.rules.sea.contest.contracts import crates_lacking, reward_for
from game.rules.sea.contest.lanes import cut_from, ports_stopped
from game.rules.sea.contest.raids import patron_of
from game.rules.sea.contest.records import SOMEBODYS, Contract, ContractKind, News
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.world import View, World
from game.words import tr, tr_later, tr_n

TITLES: dict[ContractKind, str] = {
    "delivery": tr_later("Delivery"),
    "escort": tr_later("Escort"),
    "bounty": tr_later("Bounty"),
    "wreck": tr_later("Wreck"),
}
MARKS: dict[ContractKind, str] = {"delivery": "hold", "escort": "flags", "bounty": "war", "wreck": "sight"}


def port_name(world: World, number: int) -> str:
    town = world.town(number)
    return tr(town.name) if town else tr("a town")


def task(world: World, contract: Contract) -> str:
    port, tuning = port_name(world, contract.town), world.catalogue.contest.contract
    match contract.kind:
        case "delivery":
            good = tr(world.catalogue.goods[contract.good].name)
            return tr("Sell {crates} {good} in {port}.", crates=tuning.crates, good=good, port=port)
        case "escort":
            origin = tr(town.name) if (town := world.town_at(contract.cell)) else tr("a town")
            return tr("Put in at {origin} with a warship, then at {port}.", origin=origin, port=port)
        case "bounty":
            return tr("Beat the ship that {port} has put a price on.", port=port)
    return tr(
        "Find the wreck within {steps} steps of the mark, and stop beside it.", steps=tuning.search_steps
    )


def progress(view: View, contract: Contract) -> str:
    """Empty if there is none to tell of."""
    world = view.world
    if view.side in contract.delivered:
        return tr_n("{n} crate to go", "{n} crates to go", crates_lacking(world, contract, view.side))
    if contract.kind == "escort" and contract.ship == SOMEBODYS:
        return tr("A rival has the convoy")
    if contract.kind == "escort" and contract.ship is not None and (ship := world.ship(contract.ship)):
        return tr("{ship} has the convoy", ship=tr(ship.name))
    return tr("You have sighted it") if contract.wreck else ""


def reward(world: World, contract: Contract) -> str:
    terms = reward_for(world, contract.kind)
    return tr("{gold} gold, +{standing} standing", gold=terms.gold, standing=terms.standing)


def time_left(world: World, until: int) -> str:
    """With this round."""
    rounds = until - world.round + 1
    return tr_n("{n} round left", "{n} rounds left", rounds) if rounds > 1 else tr("Last round")


def headline(world: World, news: News) -> str:
    port = port_name(world, news.town)
    if news.kind == "storm":
        return tr("A storm shuts the market of {port}", port=port)
    good = tr(world.catalogue.goods[news.good].name)
    if news.kind == "glut":
        return tr("Glut: {good} falls in {port}", good=good, port=port)
    return tr("Shortage: {good} is dear in {port}", good=good, port=port)


def trouble(town: Town) -> str:
    """In a word or two. Empty if there is none."""
    if town.cut:
        return tr("Blockaded") if town.cut.how == "blockade" else tr("Lane cut")
    return tr("Storm") if town.storm else ""


def raid_effects(world: World, ship: Ship) -> list[str]:
    """What a raid from the ship's cell would stop, as far as its side knows."""
    lines = []
    for town in ports_stopped(world, ship.side, ship.cell):
        cut = cut_from(world, town, ship.cell)
        blockade = cut is not None and cut.how == "blockade"
        sentence = (
            tr("Blockades {port}.", port=tr(town.name))
            if blockade
            else tr("Cuts the lane of {port}.", port=tr(town.name))
        )
        lines.append(sentence)
    return lines


def outlaws_allegiance(world: World, ship: Ship) -> str:
    assert ship.cruise
    if not ship.cruise.prey:
        return tr("Outlaw")
    prey = tr(world.factions[ship.cruise.prey].name)
    return (
        tr("In your pay, against {prey}", prey=prey)
        if patron_of(world, ship)
        else tr("No flag: preys on {prey}", prey=prey)
    )
