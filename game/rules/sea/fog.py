"""What a side sees, and what it remembers.

For the screens: a cell is visible if it is in `visible_cells`, unexplored if the view's chart has no
terrain for it, and otherwise remembered. `sight_from` tells what a ship uncovers on its way.
"""

from functools import lru_cache

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.core.grid import Cell
from game.rules.duel.secrecy import view_of
from game.rules.sea.chart import Chart
from game.rules.sea.rigging import stats_of
from game.rules.sea.ship import Ship
from game.rules.sea.town import Town
from game.rules.sea.world import Faction, Sighting, View, World

Lookout = tuple[Cell, int]
"""A place, and how many steps it sees."""


def lookouts(world: World, side: int) -> list[Lookout]:
    catalogue = world.catalogue
    posts = [(ship.cell, stats_of(catalogue, ship).sight) for ship in world.fleet(side)]
    for town in world.towns_of(side):
        towers = sum(catalogue.buildings[name].sight for name in town.buildings)
        posts.append((town.cell, catalogue.tuning.port.sight + towers))
    return posts


def in_sight(posts: list[Lookout], cell: Cell) -> bool:
    x, y = cell
    # A plain loop: this is the hottest spot in the rules, and `any` takes three times as long.
    for (post_x, post_y), sight in posts:  # noqa: SIM110
        if abs(x - post_x) + abs(y - post_y) <= sight:
            return True
    return False


def sight_from(chart: Chart, cell: Cell, sight: int) -> frozenset[Cell]:
    return _diamond(chart.width, chart.height, cell, sight)


def visible_cells(view: View) -> frozenset[Cell]:
    chart = view.world.chart
    return frozenset[Cell]().union(*(sight_from(chart, *post) for post in lookouts(view.world, view.side)))


def is_enemy(side: int, other: Ship) -> bool:
    """Whether it would attack the side's ships. A passive creature only defends itself."""
    return other.side != side and (other.side != WILD or other.aggressive) and not other.protection


def take_note(world: World, side: int, posts: list[Lookout]) -> list[Town]:
    """Add what the lookouts see to the faction's chart and known towns. Returns the towns that are new."""
    faction = world.factions[side]
    assert faction.chart
    for cell, sight in posts:
        faction.chart = _charted(faction.chart, world.chart, cell, sight)
    known = {sighting.town.id: sighting for sighting in faction.sightings}
    seen = [town for town in world.towns if in_sight(posts, town.cell)]
    found = [town for town in seen if town.id not in known]
    known |= {town.id: Sighting(town_as_seen(town, side), world.round) for town in seen}
    faction.sightings = tuple(known[number] for number in sorted(known))
    return found


def town_as_seen(town: Town, side: int) -> Town:
    return town if town.side == side or not town.buildings else replace(town, buildings=())


def ship_as_seen(ship: Ship, side: int) -> Ship:
    """Monsters and neutral ships hide nothing that they carry."""
    if ship.side == side:
        return ship.copy()
    seen = replace(ship, moves=0, attacked=False, orders=None, lair=None, cargo=dict(ship.cargo))
    if ship.side != WILD:
        seen.cards, seen.hand, seen.cargo = (), (), {}
        seen.captain = ship.captain and replace(ship.captain, experience=0)
    return seen


def view_for(world: World, side: int) -> View:
    faction, posts, fight = world.factions[side], lookouts(world, side), world.fight
    if fight and side in fight.duel.sides:
        fight = replace(fight, duel=view_of(fight.duel, side).duel)
        duellists = {fight.attacker, fight.defender}
    else:
        fight, duellists = None, set()
    known = replace(
        world,
        scenario=replace(world.scenario, chart=faction.chart, towns=(), placements=(), spawns=()),
        factions=[replace(one) if one is faction else _rival(one) for one in world.factions],
        ships=[
            ship_as_seen(ship, side)
            for ship in world.ships
            if ship.side == side or ship.id in duellists or in_sight(posts, ship.cell)
        ],
        towns=[sighting.town for sighting in faction.sightings],
        respawns={},
        fight=fight,
    )
    return View(side, known)


def _rival(faction: Faction) -> Faction:
    return Faction(side=faction.side, name=faction.name, out=faction.out, standing=faction.standing)


@lru_cache(maxsize=256)
def _charted(known: Chart, whole: Chart, cell: Cell, sight: int) -> Chart:
    return known.filled_in(whole, cell, sight)


@lru_cache(maxsize=256)
def _diamond(width: int, height: int, centre: Cell, radius: int) -> frozenset[Cell]:
    x, y = centre
    return frozenset(
        (column, row)
        for row in range(max(0, y - radius), min(height, y + radius + 1))
        for column in range(max(0, x - radius + abs(row - y)), min(width, x + radius - abs(row - y) + 1))
    )
