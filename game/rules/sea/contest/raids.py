"""Raids and blockades. A raider keeps its station until it moves, and strikes as its victim's turn begins."""

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.core.refusal import Refusal, refusal
from game.rules.sea.contest.events import Plundered, PortCutOff, PortRelieved, RaidBegan
from game.rules.sea.contest.lanes import cut_from, is_open_sea, ports_stopped
from game.rules.sea.contest.records import Cut
from game.rules.sea.diplomacy.record import record_deed
from game.rules.sea.diplomacy.relations import check_war
from game.rules.sea.play import Play
from game.rules.sea.sailing.rigging import stats_of
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.trade.port import income
from game.rules.sea.world import World


def is_warship(world: World, ship: Ship) -> bool:
    return stats_of(world.catalogue, ship).power >= world.catalogue.contest.lane.warship_power


def check_raid(world: World, ship: Ship) -> Refusal | None:
    if not world.scenario.contested:
        return refusal("not_contested")
    if not is_warship(world, ship):
        return refusal("no_warship", power=world.catalogue.contest.lane.warship_power)
    if not is_open_sea(world, ship.cell):
        return refusal("not_in_open_sea")
    if not ship.moves:
        return refusal("no_moves")
    victims = ports_stopped(world, ship.side, ship.cell)
    if not victims:
        return refusal("nothing_to_raid", steps=world.catalogue.contest.lane.blockade_steps)
    whys = [check_war(world, ship.side, town.side) for town in victims]
    return whys[0] if all(whys) else None


def begin_raid(play: Play, ship: Ship) -> None:
    ship.raiding, ship.orders, ship.moves = True, None, 0
    play.show(ship, lambda seen: RaidBegan(seen.id))


def end_idle_raids(world: World, side: int) -> None:
    """A raider that peace or a town's fall has left with nothing to stop asks for orders again."""
    for ship in world.fleet(side):
        if ship.raiding:
            ship.raiding = any(_preys_on(world, ship, town) for town in ports_stopped(world, side, ship.cell))


def cut_lanes(play: Play, side: int) -> None:
    """At the start of the side's turn, before its towns pay. What it finds holds until the next."""
    world = play.world
    raiders = [ship for ship in world.ships if ship.raiding]
    takings: dict[int, int] = {}
    deeds: dict[int, bool] = {}
    for town in world.towns_of(side):
        cuts = [(cut, ship) for ship in raiders if (cut := _cut_by(world, ship, town))]
        if cuts:
            cut, ship = min(cuts, key=lambda one: one[0].how != "blockade")
            gold = income(world, town, if_open=True)
            world.put_town(replace(town, cut=cut))
            play.tell(side, PortCutOff(town.id, cut, gold))
            master = _master(world, ship)
            takings[master] = takings.get(master, 0) + gold
            deeds[ship.side] = deeds.get(ship.side, False) or cut.how == "blockade"
        elif town.cut:
            world.put_town(replace(town, cut=None))
            play.tell(side, PortRelieved(town.id))
    for master, gold in takings.items():
        if master != WILD:
            share = gold * world.catalogue.contest.lane.plunder_percent // 100
            world.factions[master].gold += share
            play.tell(master, Plundered(side, share))
    for raider, blockaded in deeds.items():
        if raider != WILD:
            record_deed(world, "blockaded" if blockaded else "lane_raided", raider, side)


def patron_of(world: World, ship: Ship) -> int | None:
    """From a view, only the side itself can be found."""
    return next((one.side for one in world.factions if one.letter and one.letter.ship == ship.id), None)


def _master(world: World, ship: Ship) -> int:
    return patron_of(world, ship) or ship.side


def _preys_on(world: World, ship: Ship, town: Town) -> bool:
    if ship.cruise:
        return ship.cruise.prey == town.side
    return town.side is not None and world.at_war(ship.side, town.side)


def _cut_by(world: World, ship: Ship, town: Town) -> Cut | None:
    return cut_from(world, town, ship.cell) if _preys_on(world, ship, town) else None
