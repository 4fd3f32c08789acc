"""When a town will grow, and when each item of its queue will be ready, if no other orders are given.

The turns are played out on a copy of the world, by the functions that will play them. So the answer
counts new citizens, finished buildings and works, the end of a golden age, and an army that fills up.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.core.dice import Dice
from game.rules.sea.events import Event, Grew, Produced, Stalled
from game.rules.sea.play import Play
from game.rules.sea.towns.economy import work_towns
from game.rules.sea.towns.town import Town
from game.rules.sea.towns.yields import Yield, yields_of
from game.rules.sea.war.army import work_on_jobs
from game.rules.sea.world import World


def schedule(world: World, town: Town) -> list[int | None]:
    """In turns from now. None from an item that will stall onwards, and for a wonder that is lost."""
    ready: list[int | None] = [None] * len(town.queue)
    place = 0
    for turn, (now, events) in enumerate(_coming_turns(world, town), 1):
        for event in events:
            if isinstance(event, Produced) and event.town == town.id:
                place = town.queue.index(event.item, place) + 1
                ready[place - 1] = turn
        if not now.queue or any(isinstance(one, Stalled) and one.town == town.id for one in events):
            break
    return ready


def turns_to_finish(world: World, town: Town, item: str) -> int | None:
    """If it were added to the queue."""
    return schedule(world, replace(town, queue=(*town.queue, item)))[-1]


def turns_to_grow(world: World, town: Town) -> int | None:
    """None if it is not growing."""
    for turn, (_, events) in enumerate(_coming_turns(world, town), 1):
        if any(isinstance(event, Grew) and event.town == town.id for event in events):
            return turn
    return None


def _coming_turns(present: World, town: Town) -> Iterator[tuple[Town, list[Event]]]:
    """The town as each turn has begun, and its side's news, for as long as anything changes there."""
    side, world = town.side, present.copy()
    assert side
    world.put_town(town)
    known: dict[object, Yield] = {}

    def remembered_yields(world: World, one: Town) -> Yield:
        key = one.id, one.citizens, one.buildings, bool(world.factions[side].golden_age), world.land
        if key not in known:
            known[key] = yields_of(world, one)
        return known[key]

    while True:
        play, before, at_work = Play(world, Dice.seeded(0)), town, any(one.job for one in world.army(side))
        work_towns(play, side, remembered_yields)
        work_on_jobs(play, side)
        town = next(one for one in world.towns if one.id == before.id)
        yield town, play.events[side]
        if town == before and not at_work:
            return
