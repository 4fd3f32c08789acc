"""Free towns' garrisons, and ports that join a faction or leave it."""

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.sea.contest.events import PortJoined, PortLeft
from game.rules.sea.contest.standing import change_standing, free_ports, standing_needed
from game.rules.sea.goals import contenders
from game.rules.sea.launch import muster
from game.rules.sea.lifecycles import lifecycle_for
from game.rules.sea.play import Play
from game.rules.sea.towns.town import Town
from game.rules.sea.war.capture import hand_over
from game.rules.sea.war.kills import strike_off
from game.rules.sea.world import World


def post_garrison(world: World, town: Town, kinds: tuple[str, ...] | None = None) -> None:
    """By default the data's. They are troops of the wild side, and never leave the town."""
    for kind in world.catalogue.contest.free_port.garrison if kinds is None else kinds:
        muster(world, WILD, kind, town.cell).fortified = True


def admit_ports(play: Play) -> None:
    """As a round begins, so that no seat has the last word."""
    world = play.world
    for town in free_ports(world):
        for side in contenders(world):
            if town.standing.get(side, 0) >= standing_needed(world, town, side):
                _join(play, town, side)


def weigh_loyalty(play: Play, side: int) -> None:
    """At the start of the side's turn. Only a port that joined it has a standing to lose."""
    world, tuning = play.world, play.world.catalogue.contest.free_port
    for town in world.towns_of(side):
        if (have := town.standing.get(side)) is None:
            continue
        if not town.cut:
            world.put_town(replace(town, standing={side: min(tuning.joins_at, have + tuning.recovery)}))
        elif have > tuning.neglect:
            change_standing(play, town.id, side, -tuning.neglect, "neglect")
        else:
            _leave(play, town, side)


def _join(play: Play, town: Town, side: int) -> None:
    world = play.world
    guards = _stand_down(world, town)
    hand_over(play, town, side, standing={side: world.catalogue.contest.free_port.joins_at})
    for guard in guards[:1]:
        if not lifecycle_for(world.catalogue, guard).check_room(world, side):
            muster(world, side, guard, town.cell).fortified = True
    _proclaim(play, town, PortJoined(town.id, side))


def _leave(play: Play, town: Town, side: int) -> None:
    _stand_down(play.world, town)
    hand_over(play, town, None)
    post_garrison(play.world, town)
    _proclaim(play, town, PortLeft(town.id, side))
    strike_off(play, side)


def _stand_down(world: World, town: Town) -> list[str]:
    """Returns the kinds of the troops that were there."""
    troops = world.troops_at(town.cell)
    for troop in troops:
        world.remove(troop)
    return [troop.kind for troop in troops]


def _proclaim(play: Play, town: Town, event: PortJoined | PortLeft) -> None:
    for side in play.world.scenario.sides:
        if play.knows(side, town.id):
            play.look(side, [(town.cell, 0)])
            play.tell(side, event)
