"""What a side sees, and what it remembers.

For the screens: a cell is visible if it is in `visible_cells`, unexplored if the view's chart has no
terrain for it, and otherwise remembered. `sight_from` tells what a ship uncovers on its way.
"""

from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from itertools import groupby
from typing import TypeVar

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.core.grid import Cell
from game.rules.duel.secrecy import view_of
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.chart import Chart, within
from game.rules.sea.land import Land
from game.rules.sea.memo import per_catalogue
from game.rules.sea.sailing.rigging import stats_of
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import Faction, Sighting, View, World

Sheet = TypeVar("Sheet", Chart, Land)
Lookout = tuple[Cell, int]
"""A place, and how many steps it sees."""


def lookouts(world: World, side: int) -> list[Lookout]:
    catalogue = world.catalogue
    posts = [(ship.cell, stats_of(catalogue, ship).sight) for ship in world.ships if ship.side == side]
    posts += [(town.cell, _sight(catalogue, town.buildings)) for town in world.towns if town.side == side]
    if watch := world.factions[side].watch:
        posts.append(watch)
    kinds = catalogue.troops
    pickets = {
        (troop.cell, kinds[troop.kind].sight): None
        for troop in world.troops
        if troop.side == side and troop.aboard is None
    }
    return [*posts, *pickets]


@per_catalogue
def _sight(catalogue: Catalogue, buildings: tuple[str, ...]) -> int:
    towers = sum(catalogue.buildings[name].sight for name in buildings)
    return max(catalogue.tuning.port.sight + towers, catalogue.tuning.town.territory)


def in_sight(posts: list[Lookout], cell: Cell) -> bool:
    x, y = cell
    # A plain loop: this is the hottest spot in the rules, and `any` takes three times as long.
    for (post_x, post_y), sight in posts:  # noqa: SIM110
        if abs(x - post_x) + abs(y - post_y) <= sight:
            return True
    return False


def sight_from(chart: Chart, cell: Cell, sight: int) -> frozenset[Cell]:
    return within(chart, cell, sight)


def visible_cells(view: View) -> frozenset[Cell]:
    chart = view.world.chart
    return frozenset[Cell]().union(*(sight_from(chart, *post) for post in lookouts(view.world, view.side)))


def seen_stretches(world: World, mover: int, path: list[Cell]) -> Iterator[tuple[int, tuple[Cell, ...]]]:
    """The parts of a path that each other faction sees."""
    for side in world.scenario.sides:
        posts = lookouts(world, side) if side != mover else []
        for seen, marked in groupby([(in_sight(posts, cell), cell) for cell in path], lambda mark: mark[0]):
            if seen:
                yield side, tuple(cell for _, cell in marked)


def is_enemy(side: int, other: Ship) -> bool:
    """Whether it would attack the side's ships. A passive creature only defends itself."""
    return other.side != side and (other.side != WILD or other.aggressive) and not other.protection


def take_note(world: World, side: int, posts: list[Lookout]) -> list[Town]:
    """Add what the lookouts see to the faction's chart and known towns. Returns the towns that are new."""
    faction = world.factions[side]
    assert faction.chart and faction.land
    faction.chart = _filled_in(faction.chart, world.chart, tuple(posts))
    faction.land = _filled_in(faction.land, world.land, tuple(posts))
    known = {sighting.town.id: sighting for sighting in faction.sightings}
    seen = [town for town in world.towns if in_sight(posts, town.cell)]
    found = [town for town in seen if town.id not in known]
    known |= {town.id: Sighting(town_as_seen(world.catalogue, town, side), world.round) for town in seen}
    faction.sightings = tuple(known[number] for number in sorted(known))
    return found


def town_as_seen(catalogue: Catalogue, town: Town, side: int) -> Town:
    if town.side == side:
        return town
    guards = tuple(name for name in town.buildings if catalogue.buildings[name].guards)
    return replace(
        town, buildings=guards, food=0, stock=0, queue=(), minting=False, resources=(), hurried=False
    )


def troop_as_seen(troop: Troop, side: int) -> Troop:
    if troop.side == side:
        return copy(troop)
    return replace(troop, moves=0, attacked=False, bound=None, job=None, automatic=False)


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
        scenario=replace(world.scenario, chart=faction.chart, land=None, towns=(), placements=(), spawns=()),
        factions=[replace(one) if one is faction else _rival(one) for one in world.factions],
        ships=[
            ship_as_seen(ship, side)
            for ship in world.ships
            if ship.side == side or ship.id in duellists or in_sight(posts, ship.cell)
        ],
        towns=[sighting.town for sighting in faction.sightings],
        respawns={},
        fight=fight,
        land=faction.land,
        troops=[
            troop_as_seen(troop, side)
            for troop in world.troops
            if troop.side == side or (troop.aboard is None and in_sight(posts, troop.cell))
        ],
        offer=world.offer if world.offer and side in world.offer.sides else None,
    )
    return View(side, known)


def _rival(faction: Faction) -> Faction:
    return Faction(
        side=faction.side,
        name=faction.name,
        out=faction.out,
        standing=faction.standing,
        resources=faction.resources,
    )


@lru_cache(maxsize=32)
def _filled_in(known: Sheet, whole: Sheet, posts: tuple[Lookout, ...]) -> Sheet:
    for cell, sight in posts:
        rows = slice(max(0, cell[1] - sight), cell[1] + sight + 1)
        if known.rows[rows] != whole.rows[rows]:
            known = _patched(known, whole, cell, sight)
    return known


@lru_cache(maxsize=512)
def _patched(known: Sheet, whole: Sheet, cell: Cell, sight: int) -> Sheet:
    return known.filled_in(whole, cell, sight)
