"""What a town can make, how long it takes, and what a faction can research."""

from game.rules.core.refusal import Refusal, refusal
from game.rules.sea.catalogue import Building, Catalogue, Needs, ShipKind
from game.rules.sea.commands import Hurry, Produce, RealmCommand, Research
from game.rules.sea.town import Town
from game.rules.sea.world import World
from game.rules.sea.yields import yields_of


def cost_of(catalogue: Catalogue, item: str) -> int:
    """In production."""
    entry = catalogue.item(item)
    assert entry
    return max(1, entry.price // catalogue.tuning.town.gold_per_production)


def turns_to_finish(world: World, town: Town, item: str) -> int | None:
    """If it were first in the queue. None for a town that produces nothing."""
    production, lacking = yields_of(world, town).production, cost_of(world.catalogue, item) - town.stock
    if lacking <= 0:
        return 1
    return -(-lacking // production) if production else None


def hurry_price(world: World, town: Town) -> int:
    """0 if there is nothing left to pay for."""
    tuning = world.catalogue.tuning.town
    lacking = max(0, cost_of(world.catalogue, town.queue[0]) - town.stock) if town.queue else 0
    return lacking * tuning.gold_per_production * tuning.hurry_percent // 100


def buildable(world: World, town: Town) -> dict[str, Refusal | None]:
    """Troops, ships and buildings, without the palace and other factions' special units."""
    catalogue = world.catalogue
    checked = {
        item: check_item(world, town, item)
        for item in (*catalogue.troops, *catalogue.ships, *catalogue.buildings)
    }
    return {item: why for item, why in checked.items() if not why or why.code != "not_on_sale"}


def check_item(world: World, town: Town, item: str, after: tuple[str, ...] = ()) -> Refusal | None:
    """Why the town cannot make it, once it has made the items that it comes `after`."""
    tuning, entry = world.catalogue.tuning, world.catalogue.item(item)
    assert town.side
    if entry is None or entry.needs.faction not in (None, town.side):
        return refusal("not_on_sale")
    if isinstance(entry, Building):
        why = _check_building(world, (*town.buildings, *after), item, entry)
        if not why and entry.wonder and town.hurried is True and not after:
            return refusal("wonder_unhurried")
        return why or _check_needs(world, town, entry.needs)
    if isinstance(entry, ShipKind) and not town.port:
        return refusal("inland")
    if why := _check_needs(world, town, entry.needs):
        return why
    if isinstance(entry, ShipKind):
        full = len(world.fleet(town.side)) >= tuning.port.most_ships
        return refusal("fleet_full", most=tuning.port.most_ships) if full else None
    full = len(world.army(town.side)) >= tuning.war.most_troops
    return refusal("army_full", most=tuning.war.most_troops) if full else None


def check_technology(world: World, side: int, technology: str | None) -> Refusal | None:
    if technology is None or technology in world.factions[side].technologies:
        return None
    return refusal("needs_technology", name=world.catalogue.technologies[technology].name)


def check_research(world: World, side: int, technology: str) -> Refusal | None:
    entry = world.catalogue.technologies.get(technology)
    if entry is None:
        return refusal("not_on_sale")
    if technology in world.factions[side].technologies:
        return refusal("already_known")
    lacking = (check_technology(world, side, earlier) for earlier in entry.requires)
    return next(filter(None, lacking), None) or check_purse(world, side, entry.price)


def check_purse(world: World, side: int, price: int) -> Refusal | None:
    gold = world.factions[side].gold
    return refusal("too_dear", price=price, gold=gold) if price > gold else None


def check_in_realm(world: World, side: int, command: RealmCommand) -> Refusal | None:
    if isinstance(command, Research):
        return check_research(world, side, command.technology)
    town = world.town(command.town)
    if town is None or town.side != side:
        return refusal("not_your_town")
    match command:
        case Produce(queue=queue):
            return _check_queue(world, town, queue)
        case Hurry():
            return _check_hurry(world, town) or check_purse(world, side, hurry_price(world, town))


def _check_queue(world: World, town: Town, queue: tuple[str, ...]) -> Refusal | None:
    """What has stalled in the queue may stay there."""
    if len(queue) > (most := world.catalogue.tuning.town.longest_queue):
        return refusal("queue_full", most=most)
    for place, item in enumerate(queue):
        why = check_item(world, town, item, queue[:place])
        if why and queue.count(item) > town.queue.count(item):
            return why
    return None


def _check_hurry(world: World, town: Town) -> Refusal | None:
    if not hurry_price(world, town):
        return refusal("nothing_to_hurry")
    building = world.catalogue.buildings.get(town.queue[0])
    return (
        refusal("wonder_unhurried")
        if building and building.wonder
        else check_item(world, town, town.queue[0])
    )


def _check_building(world: World, standing: tuple[str, ...], item: str, entry: Building) -> Refusal | None:
    if entry.palace:
        return refusal("not_on_sale")
    if item in standing:
        return refusal("already_built")
    if item in world.wonders:
        return refusal("wonder_taken")
    if entry.requires and entry.requires not in standing:
        return refusal("requires", name=world.catalogue.buildings[entry.requires].name)
    return None


def _check_needs(world: World, town: Town, needs: Needs) -> Refusal | None:
    assert town.side
    if why := check_technology(world, town.side, needs.technology):
        return why
    lacking = [name for name in needs.resources if name not in town.resources]
    return refusal("needs_resource", name=world.catalogue.resources[lacking[0]].name) if lacking else None
