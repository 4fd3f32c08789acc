"""Privateers: neutral ships that raid one faction's lanes, for a secret patron or for themselves.

One in a faction's pay comes, moves and goes exactly as a pirate does, and in the wild side's turn.
"""

from game.rules.core.contract import WILD
from game.rules.core.grid import Cell
from game.rules.core.refusal import Refusal, refusal
from game.rules.sea.chart import steps
from game.rules.sea.contest.events import Commissioned, CommissionEnded, Departed
from game.rules.sea.contest.lanes import cut_from, stations
from game.rules.sea.contest.raids import is_warship, patron_of
from game.rules.sea.contest.records import Cruise, Letter
from game.rules.sea.diplomacy.relations import rivals
from game.rules.sea.events import Appeared
from game.rules.sea.goals import contenders
from game.rules.sea.launch import launch
from game.rules.sea.play import Play
from game.rules.sea.sailing.navigation import fairway, taken
from game.rules.sea.sailing.ship import Lair, Ship
from game.rules.sea.sailing.voyage import sail
from game.rules.sea.towns.production import check_purse
from game.rules.sea.world import World

_PEACEFUL_ROUNDS = 5
"""No pirate sets out by itself before they are over."""
_WIDE_BERTH = 9
"""Steps from a warship, beyond which one station is as safe as another."""


def check_commission(world: World, side: int, against: int) -> Refusal | None:
    if not world.scenario.contested:
        return refusal("not_contested")
    if against not in rivals(world, side):
        return refusal("no_such_faction")
    if world.factions[side].letter:
        return refusal("one_privateer")
    if not any(town.port for town in world.towns_of(against)):
        return refusal("no_port_known", name=world.factions[against].name)
    return check_purse(world, side, world.catalogue.contest.privateer.price)


def commission(play: Play, side: int, against: int) -> None:
    faction, price = play.world.factions[side], play.world.catalogue.contest.privateer.price
    faction.gold -= price
    faction.letter = Letter(against)
    play.tell(side, Commissioned(against, price))


def run_privateers(play: Play) -> None:
    """At the start of the wild side's turn, once its ships have their moves."""
    world = play.world
    for ship in world.fleet(WILD):
        if not ship.cruise:
            continue
        cells = _free_stations(world, ship.cruise.prey, ship)
        if world.round >= ship.cruise.until or (ship.cruise.prey and not cells):
            _dismiss(play, ship)
        elif cells:
            _shift(play, ship, cells)
    waiting = [
        (one.letter.against, one.side) for one in world.factions if one.letter and one.letter.ship is None
    ]
    # Neither the order in which they appear nor their ids may follow the order of their patrons.
    waiting += [(prey, WILD) for prey in _pirates_prey(play)]
    for prey, patron in sorted(waiting):
        _put_to_sea(play, prey, patron)


def launch_outlaw(play: Play, cell: Cell, cruise: Cruise) -> Ship:
    world, tuning = play.world, play.world.catalogue.contest.privateer
    kind, ship = world.catalogue.wild[tuning.kind], launch(world, WILD, tuning.kind, cell)
    ship.lair, ship.attacked, ship.purse = Lair(spawn=0, every=0, cell=cell), True, tuning.purse
    ship.flag, ship.cruise = kind.flag or ship.flag, cruise
    if cruise.prey:
        ship.name, ship.raiding = tuning.name, True
    play.show(ship, Appeared)
    return ship


def _dismiss(play: Play, ship: Ship) -> None:
    play.show(ship, Departed)
    play.world.remove(ship)
    if patron := patron_of(play.world, ship):
        _end_commission(play, patron)


def _end_commission(play: Play, patron: int) -> None:
    faction = play.world.factions[patron]
    assert faction.letter
    play.tell(patron, CommissionEnded(faction.letter.against))
    faction.letter = None


def _pirates_prey(play: Play) -> list[int]:
    """The leader more often than any other. A chart without monsters or neutral ships has no pirates."""
    world = play.world
    if world.round <= _PEACEFUL_ROUNDS or not world.scenario.spawns:
        return []
    if not play.chance(world.catalogue.contest.privateer.pirate_percent):
        return []
    standings = {side: world.factions[side].standing for side in contenders(world)}
    leaders = [side for side in standings if standings[side] == max(standings.values())]
    return [play.dice.pick([*standings, *leaders * len(standings)])]


def _put_to_sea(play: Play, prey: int, patron: int) -> None:
    world = play.world
    if not (cells := _free_stations(world, prey, None)):
        if patron != WILD:
            world.factions[patron].gold += world.catalogue.contest.privateer.price
            _end_commission(play, patron)
        return
    cruise = Cruise(prey, world.round + world.catalogue.contest.privateer.rounds)
    ship = launch_outlaw(play, _safest(play, prey, cells), cruise)
    if patron != WILD:
        world.factions[patron].letter = Letter(prey, ship.id)


def _free_stations(world: World, prey: int, ship: Ship | None) -> list[Cell]:
    """On lanes if there are any, and never in a harbour's mouth, which it would stop up for everybody."""
    towns, held = world.towns_of(prey), {other.cell for other in world.ships if other is not ship}
    cells = {cell for town in towns for cell in stations(world, town)} - held
    cells = {cell for cell in cells if all(steps(cell, town.cell) > 1 for town in world.towns)}
    return sorted(cells.intersection(cell for town in towns for cell in town.lane) or cells)


def _safest(play: Play, prey: int, cells: list[Cell]) -> Cell:
    """By lot, among those that are farthest from the warships of its prey, and then stop most ports."""
    world, towns = play.world, play.world.towns_of(prey)
    hunters = [ship.cell for ship in world.fleet(prey) if is_warship(world, ship)]

    def merit(cell: Cell) -> tuple[int, int]:
        berth = min([_WIDE_BERTH, *(steps(cell, hunter) for hunter in hunters)])
        return berth, sum(cut_from(world, town, cell) is not None for town in towns)

    merits = [merit(cell) for cell in cells]
    best = max(merits)
    return play.dice.pick([cell for cell, one in zip(cells, merits, strict=True) if one == best])


def _shift(play: Play, ship: Ship, cells: list[Cell]) -> None:
    """To another station within a turn's sail, so that it has to be hunted."""
    world, waters = play.world, play.world.waters
    passable = fairway(world, ship)
    reach = sum(waters.rings(waters.bit(ship.cell), passable, ship.moves)) & ~taken(world, ship)
    if ship.cruise and (near := [cell for cell in cells if waters.bit(cell) & reach]):
        sail(
            play,
            ship,
            waters.path(ship.cell, _safest(play, ship.cruise.prey, near), passable) or (),
            ship.moves,
            wary=False,
        )
    ship.raiding, ship.moves = True, 0
