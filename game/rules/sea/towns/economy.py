"""A faction's towns at work: taxes, growth and the queue, and the orders that steer them."""

from collections.abc import Callable

from msgspec.structs import replace

from game.rules.sea.commands import Produce, RealmCommand, Research
from game.rules.sea.events import (
    Built,
    Grew,
    Hurried,
    Produced,
    QueueChanged,
    Researched,
    Stalled,
    Taxed,
    WonderBuilt,
)
from game.rules.sea.lifecycles import lifecycle_for
from game.rules.sea.play import Play
from game.rules.sea.towns.budget import taxes
from game.rules.sea.towns.production import check_item, cost_of, hurry_price
from game.rules.sea.towns.town import Town
from game.rules.sea.towns.yields import Yield, food_to_grow, yields_of
from game.rules.sea.world import World


def govern(play: Play, side: int, command: RealmCommand) -> None:
    world, faction = play.world, play.world.factions[side]
    if isinstance(command, Research):
        faction.gold -= world.catalogue.technologies[command.technology].price
        faction.technologies += (command.technology,)
        play.tell(side, Researched(command.technology))
        return
    town = world.town(command.town)
    assert town
    if isinstance(command, Produce):
        world.put_town(replace(town, queue=command.queue, minting=not command.queue))
        play.tell(side, QueueChanged(town.id))
    else:
        price = hurry_price(world, town)
        faction.gold -= price
        world.put_town(replace(town, stock=cost_of(world.catalogue, town.queue[0]), hurried=True))
        play.tell(side, Hurried(town.id, price))


def run_towns(play: Play, side: int) -> None:
    """At the start of the side's turn."""
    world, faction = play.world, play.world.factions[side]
    if gold := taxes(world, side):
        faction.gold += gold
        play.tell(side, Taxed(gold))
    work_towns(play, side, yields_of)


def work_towns(play: Play, side: int, yields: Callable[[World, Town], Yield]) -> None:
    """A turn's growth and production."""
    world, faction = play.world, play.world.factions[side]
    for town in world.towns_of(side):
        food, production, _ = yields(world, town)
        _work(play, side, _fed(play, side, town, food), production)
    if faction.golden_age:
        faction.golden_age -= 1


def deliver(play: Play, town: Town, item: str) -> None:
    world, catalogue = play.world, play.world.catalogue
    assert town.side
    if item not in catalogue.buildings:
        lifecycle_for(catalogue, item).deliver(play, town.side, item, town)
    else:
        world.put_town(replace(town, buildings=(*town.buildings, item)))
        play.tell(town.side, Built(town.id, item))
        if catalogue.buildings[item].wonder:
            world.wonders += (item,)
            play.announce(WonderBuilt(item))
        _strike_from_queues(world, item)


def _fed(play: Play, side: int, town: Town, surplus: int) -> Town:
    """A hungry town eats its store and stops growing, but nobody starves."""
    catalogue, needed = play.world.catalogue, food_to_grow(play.world, town)
    food = max(0, town.food + surplus)
    if food < needed or town.citizens >= catalogue.tuning.town.most_citizens:
        return replace(town, food=min(food, needed))
    kept = max((catalogue.buildings[name].food_kept_percent for name in town.buildings), default=0)
    play.tell(side, Grew(town.id, town.citizens + 1))
    return replace(town, citizens=town.citizens + 1, food=needed * kept // 100)


def _work(play: Play, side: int, town: Town, production: int) -> None:
    world = play.world
    # A wonder that another town has just finished is gone from the queue in the world, not from this copy.
    town = replace(town, queue=tuple(item for item in town.queue if item not in world.wonders))
    world.put_town(town)
    if not town.queue:
        return
    item, stock = town.queue[0], town.stock + production
    cost = cost_of(world.catalogue, item)
    if check_item(world, town, item):
        play.tell(side, Stalled(town.id, item))
    elif stock < cost:
        world.put_town(replace(town, stock=stock))
    else:
        town = replace(town, stock=min(stock - cost, production), queue=town.queue[1:], hurried=False)
        world.put_town(town)
        play.tell(side, Produced(town.id, item))
        deliver(play, town, item)


def _strike_from_queues(world: World, building: str) -> None:
    for town in world.towns:
        if building in town.queue and building in (*town.buildings, *world.wonders):
            world.put_town(replace(town, queue=tuple(item for item in town.queue if item != building)))
