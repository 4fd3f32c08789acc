"""What a side sees, and what it remembers.

For the screens: a cell is visible if it is in `visible_cells`, unexplored if the view's chart has no
terrain for it, and otherwise remembered.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import TypeVar

from msgspec.structs import replace

from game.rules.core.grid import Cell
from game.rules.duel.secrecy import view_of
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.chart import Chart, within_any
from game.rules.sea.contest.records import Contract, Cut
from game.rules.sea.diplomacy.record import deeds_known_to
from game.rules.sea.land import Land
from game.rules.sea.memo import per_catalogue
from game.rules.sea.towns.town import Town
from game.rules.sea.world import Faction, Sighting, View, World

Sheet = TypeVar("Sheet", Chart, Land)
Lookout = tuple[Cell, int]
"""A place, and how many steps it sees."""


def lookouts(world: World, side: int) -> list[Lookout]:
    catalogue = world.catalogue
    # A stack would only repeat itself.
    stacks = {
        (unit.cell, unit.sight(catalogue)): None for unit in world.units_of(side) if unit.aboard is None
    }
    posts = list(stacks)
    posts += [(town.cell, _sight(catalogue, town.buildings)) for town in world.towns if town.side == side]
    if watch := world.factions[side].watch:
        posts.append(watch)
    return posts


@per_catalogue
def _sight(catalogue: Catalogue, buildings: tuple[str, ...]) -> int:
    towers = sum(catalogue.buildings[name].sight for name in buildings)
    return max(catalogue.tuning.port.sight + towers, catalogue.tuning.town.territory)


def in_sight(posts: list[Lookout], cell: Cell) -> bool:
    """For a cell or two. `cells_seen` is quicker for many."""
    x, y = cell
    # A plain loop, for `any` takes three times as long. The first comparison spares most posts the two calls.
    for (post_x, post_y), sight in posts:
        if -sight <= x - post_x <= sight and abs(x - post_x) + abs(y - post_y) <= sight:
            return True
    return False


def cells_seen(world: World, side: int) -> frozenset[Cell]:
    return within_any(world.chart, lookouts(world, side))


def visible_cells(view: View) -> frozenset[Cell]:
    return cells_seen(view.world, view.side)


def seen_stretches(world: World, mover: int, path: list[Cell]) -> Iterator[tuple[int, tuple[Cell, ...]]]:
    """The parts of a path that each other faction sees."""
    for side in world.scenario.sides:
        if side != mover:
            visible = cells_seen(world, side)
            yield from ((side, tuple(cells)) for seen, cells in groupby(path, visible.__contains__) if seen)


def take_note(world: World, side: int, posts: list[Lookout]) -> list[Town]:
    """Add what the lookouts see to the faction's chart and known towns. Returns the towns that are new."""
    faction = world.factions[side]
    assert faction.chart and faction.land
    faction.chart = _filled_in(faction.chart, world.chart, tuple(posts))
    faction.land = _filled_in(faction.land, world.land, tuple(posts))
    visible = within_any(world.chart, posts)
    if not (seen := [town for town in world.towns if town.cell in visible]):
        return []
    known = {sighting.town.id: sighting for sighting in faction.sightings}
    found = [town for town in seen if town.id not in known]
    known |= {town.id: Sighting(town_as_seen(world.catalogue, town, side), world.round) for town in seen}
    faction.sightings = tuple(map(known.__getitem__, sorted(known)))
    return found


def town_as_seen(catalogue: Catalogue, town: Town, side: int) -> Town:
    if town.side == side:
        return town
    guards = tuple(name for name in town.buildings if catalogue.buildings[name].guards)
    cut = town.cut and Cut(town.cut.how, town.cell)
    return replace(
        town, buildings=guards, cut=cut, food=0, stock=0, queue=(), minting=False, resources=(), hurried=False
    )


def contract_as_seen(world: World, contract: Contract, side: int) -> Contract:
    ship = world.ship(contract.ship) if contract.kind == "escort" and contract.ship is not None else None
    return contract.as_seen_by(side, escorting=ship is not None and ship.side == side)


def view_for(world: World, side: int) -> View:
    faction, fight = world.factions[side], world.fight
    visible = cells_seen(world, side)
    towns = {sighting.town.id: sighting.town for sighting in faction.sightings}
    if fight and side in fight.duel.sides:
        fight = replace(fight, duel=view_of(fight.duel, side).duel)
        duellists = {fight.attacker, fight.defender}
    else:
        fight, duellists = None, set()
    seen = {
        name: [
            unit.as_seen_by(side)
            for unit in units
            if unit.side == side or (unit.cell in visible and unit.aboard is None) or unit.id in duellists
        ]
        for name, units in world.unit_lists.items()
    }
    known = replace(
        world,
        scenario=replace(world.scenario, chart=faction.chart, land=None, towns=(), placements=(), spawns=()),
        factions=[replace(one) if one is faction else _rival(one) for one in world.factions],
        towns=list(towns.values()),
        respawns={},
        fight=fight,
        land=faction.land,
        deeds=deeds_known_to(world, side),
        truces=tuple([one if side in one.sides else replace(one, price=None) for one in world.truces]),
        offer=world.offer if world.offer and side in world.offer.sides else None,
        contracts=tuple([contract_as_seen(world, contract, side) for contract in world.contracts]),
        news=tuple([one for one in world.news if one.town in towns]),
        **seen,
    )
    return View(side, known)


def _rival(faction: Faction) -> Faction:
    return Faction(
        side=faction.side,
        name=faction.name,
        leader=faction.leader,
        out=faction.out,
        standing=faction.standing,
        resources=faction.resources,
    )


@lru_cache(maxsize=32)
def _filled_in(known: Sheet, whole: Sheet, posts: tuple[Lookout, ...]) -> Sheet:
    for cell, sight in posts:
        known = known.filled_in(whole, cell, sight)
    return known
