"""What a town can make, what it costs to hurry, and what a faction can research."""

from game.rules.core.refusal import Refusal, refusal
from game.rules.sea.catalogue import Building, Catalogue, Needs
from game.rules.sea.commands import Hurry, Produce, RealmCommand, Research
from game.rules.sea.lifecycles import lifecycle_for
from game.rules.sea.towns.town import Town
from game.rules.sea.towns.yields import yields_of
from game.rules.sea.world import World


def cost_of(catalogue: Catalogue, item: str) -> int:
    """In production."""
    entry = catalogue.item(item)
    assert entry
    return max(1, entry.price // catalogue.tuning.town.gold_per_production)


def hurry_price(world: World, town: Town) -> int:
    """0 if there is nothing left to pay for."""
    tuning = world.catalogue.tuning.town
    lacking = max(0, cost_of(world.catalogue, town.queue[0]) - town.stock) if town.queue else 0
    return lacking * tuning.gold_per_production * tuning.hurry_percent // 100


def outright_price(world: World, town: Town, item: str) -> int | None:
    """None for what only the queue can make there."""
    if ship := world.catalogue.ships.get(item):
        return ship.price
    building = world.catalogue.buildings.get(item)
    return building.price if building and building.for_sale and not twin_of(world, town, item) else None


def twin_of(world: World, town: Town, item: str) -> Town | None:
    """Another of the owner's towns with this building, if all that it does is done once for the fleet."""
    building = world.catalogue.buildings[item]
    local = (
        building.income,
        building.sight,
        building.shelter,
        building.guards,
        building.production_percent,
        building.food_kept_percent,
        building.rank,
    )
    if not building.level or any(local) or not town.side:
        return None
    return next(
        (one for one in world.towns_of(town.side) if one.id != town.id and item in one.buildings), None
    )


def buildable(world: World, town: Town) -> dict[str, Refusal | None]:
    """Troops, ships and buildings, without the palace and other factions' special units."""
    catalogue = world.catalogue
    checked = {item: check_item(world, town, item) for item in catalogue.items}
    return {item: why for item, why in checked.items() if not why or why.code != "not_on_sale"}


def check_item(world: World, town: Town, item: str, after: tuple[str, ...] = ()) -> Refusal | None:
    """Why the town cannot make it, once it has made the items that it comes `after`."""
    entry = world.catalogue.item(item)
    assert town.side
    if entry is None or entry.needs.faction not in (None, town.side):
        return refusal("not_on_sale")
    if isinstance(entry, Building):
        why = _check_building(world, (*town.buildings, *after), item, entry)
        if not why and entry.wonder and town.hurried and not after:
            return refusal("wonder_unhurried")
        return why or _check_needs(world, town, entry.needs)
    lifecycle = lifecycle_for(world.catalogue, item)
    why = lifecycle.check_town(town) or _check_needs(world, town, entry.needs)
    return why or lifecycle.check_room(world, town.side)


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
    if not (price := hurry_price(world, town)):
        return refusal("nothing_to_hurry")
    item = town.queue[0]
    building = world.catalogue.buildings.get(item)
    if building and building.wonder:
        return refusal("wonder_unhurried")
    if why := check_item(world, town, item) or _check_room_next_turn(world, town):
        return why
    if world.round >= world.scenario.round_limit:
        return refusal("last_round")
    if _ready_next_turn(world, town):
        return refusal("ready_anyway")
    outright = outright_price(world, town, item)
    return refusal("cheaper_outright", price=outright) if outright and outright <= price else None


def _ready_next_turn(world: World, town: Town) -> bool:
    if not town.queue or check_item(world, town, town.queue[0]):
        return False
    return town.stock + yields_of(world, town).production >= cost_of(world.catalogue, town.queue[0])


def _check_room_next_turn(world: World, town: Town) -> Refusal | None:
    """The towns that work before this one may take the last places in the army or the fleet."""
    assert town.side
    catalogue, item, towns = world.catalogue, town.queue[0], world.towns_of(town.side)
    if item in catalogue.buildings:
        return None
    lifecycle = lifecycle_for(catalogue, item)
    alike = lifecycle.entries(catalogue)
    before = [one for one in towns if one.id < town.id and one.queue and one.queue[0] in alike]
    return lifecycle.check_room(world, town.side, sum(_ready_next_turn(world, one) for one in before))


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
