"""A town changes hands."""

from msgspec.structs import replace

from game.rules.sea.contest.lanes import lay_lanes
from game.rules.sea.contest.standing import outrage
from game.rules.sea.diplomacy.declarations import invoke_pacts
from game.rules.sea.diplomacy.record import record_deed
from game.rules.sea.duels.sinking import force_to_port
from game.rules.sea.events import TownTaken
from game.rules.sea.play import Play
from game.rules.sea.towns.supply import draw_borders
from game.rules.sea.towns.town import Town
from game.rules.sea.war.kills import strike_off
from game.rules.sea.world import Unit


def take_town(play: Play, town: Town, victor: Unit) -> None:
    """Foreign ships in its port may sail out. Those that cannot are forced to a port of their own."""
    invoke_pacts(play, victor.side, town.cell)
    record_deed(play.world, "town_taken" if town.side else "port_seized", victor.side, town.side)
    witnesses = play.witnesses(town.cell)
    hand_over(play, town, victor.side)
    if town.side is None:
        outrage(play, victor.side)
    for side in witnesses:
        play.tell(side, TownTaken(town.id, victor.side))
    for ship in play.world.ships_at(town.cell):
        if ship.side != victor.side and not ship.durability:
            force_to_port(play, ship, victor)
    play.look_round(victor.side)
    if town.side:
        strike_off(play, town.side)


def hand_over(play: Play, town: Town, side: int | None, standing: dict[int, int] | None = None) -> None:
    """It keeps its citizens and buildings, and loses what it was making."""
    world = play.world
    town = replace(town, standing=standing or {}, lane=(), cut=None)
    world.put_town(
        replace(town, side=side, food=0, stock=0, queue=(), minting=False, resources=(), hurried=False)
    )
    draw_borders(world)
    lay_lanes(world)
    if town.side:
        # The loser's lookouts go with the town, but it knows what it has lost.
        play.events[town.side] += play.look(town.side, [(town.cell, world.catalogue.tuning.town.territory)])
