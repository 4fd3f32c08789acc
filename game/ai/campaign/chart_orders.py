"""The company on the chart: refit, take orbit, sail to a site, shell it, and land."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.ai.campaign.shopping import fleet_percent, is_worth_a_voyage, wants
from game.ai.policy import Policy, Thinking
from game.ai.sea.pathfinder import Pathfinder
from game.rules.campaign.commands import Command, Land, Lift, OnChart, OrbitalStrike, Scan
from game.rules.campaign.legality import check
from game.rules.campaign.port import in_port, price_of
from game.rules.campaign.sites import (
    REACH,
    defenders_levels,
    flagship,
    holder,
    is_unlocked,
    open_sites,
    prospect,
)
from game.rules.campaign.sky import aim_strike, check_strike_ready
from game.rules.campaign.story import Site
from game.rules.campaign.war import View
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell
from game.rules.sea import commands as sea
from game.rules.sea.chart import steps, within
from game.rules.sea.diplomacy.relations import check_war
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.trade.port import repairable
from game.rules.sea.war.gunnery import Aim, aim, cells_in_range
from game.rules.sea.world import Unit
from game.rules.sea.world import View as ChartView

_WORTH_A_WAIT = 0.2
"""The chance of a salvo against walls for which a landing is put off."""
_WORTH_A_SIEGE = 0.08
"""The same, where the garrison is the stronger until there is a breach."""
_CROWDED = 3
"""With no more places than this to land from, they are left to the flagship."""
_DETOUR_TURNS = 2
"""How far the flagship goes out of its way for a port."""
_SPARE_ROUNDS = 6
"""For each battle that wins the chart. With fewer left, it goes straight for those."""
_READY_PERCENT = 90
"""Of the enemy's worth, for the fleet to go up."""
_MOST_SORTIES = 2
"""For an orbit that would only ease a landing."""
_PETTY_CASH = 100
_WORTHS = {"guard": 4, "troop": 3, "ship": 2, "town": 1}


def decide(sailor: Policy[ChartView, sea.Command], view: View, dice: Dice) -> Thinking[Command]:
    """The company's business comes first. All the rest is the chart's, by `sailor`."""
    chart = view.chart
    assert chart
    if not chart.world.fight and not chart.world.offer:
        for command in _orders(view, chart):
            if not check(view, command):
                return command
        yield
        if view.company:
            chart = _with_less_gold(chart, _reserve(view))
        if view.progress.goals and (ship := flagship(view)):
            chart = _sparing(chart, ship)
    return OnChart((yield from sailor(chart, dice)))


def _orders(view: View, chart: ChartView) -> Iterator[Command]:
    ship = flagship(view)
    site = _target(view, chart, ship) if ship else None
    if view.progress.orbit.holder == view.side:
        yield from _from_orbit(view, chart, site)
    if not ship:
        return
    yield from _refloat_guns(chart, ship)
    if in_port(view):
        yield from wants(view, _battles_ahead(view))
    if _should_lift(view, chart) and not _would_refit(view, chart):
        yield Lift()
    port = _port_of_call(view, chart, ship, site) or (None if site else _free_lift(view, chart, ship))
    if site and not view.progress.story.conquest:
        yield from _bring_up_guns(chart, ship, site)
    if site and not port:
        yield from _assault(view, chart, ship, site)
    if port:
        yield from _make_for(chart, ship, (port,))
    elif site:
        yield from _make_for(chart, ship, _roadstead(chart, site))


def _refloat_guns(chart: ChartView, flag: Ship) -> Iterator[Command]:
    """A flagship or a gunship that has been forced to port is repaired before anything else is bought."""
    world = chart.world
    for ship in (flag, *(one for one in chart.fleet if world.catalogue.hull(one.kind).guns.bombards)):
        if not ship.durability and (points := repairable(world, ship)):
            yield OnChart(sea.RepairHull(ship.id, points))


def _make_for(chart: ChartView, ship: Ship, cells: tuple[Cell, ...]) -> Iterator[Command]:
    """It leaves the ship no moves, so that the chart's own AI finds it no other errand."""
    if ship.moves and ship.durability:
        if cell := Pathfinder(chart.world, ship).towards(cells, 0):
            yield OnChart(sea.Sail(ship.id, cell))
        yield OnChart(sea.Anchor(ship.id))


def _bring_up_guns(chart: ChartView, flag: Ship, site: Site) -> Iterator[Command]:
    """Other ships with guns take station in range of the site, and shell it from there."""
    world, boats = chart.world, _roadstead(chart, site)
    for ship in chart.fleet:
        guns = world.catalogue.hull(ship.kind).guns
        if ship is flag or not guns.bombards:
            continue
        water = world.waters.area(within(world.chart, site.cell, guns.range)) & world.waters.water
        stations = tuple(
            one for one in world.waters.cells(water) if len(boats) > _CROWDED or one not in boats
        )
        if ship.cell in stations and _shot_at(chart, ship, site):
            yield OnChart(sea.Bombard(ship.id, site.cell))
        if stations:
            yield from _make_for(chart, ship, stations)


def _shot_at(chart: ChartView, gun: Unit, site: Site) -> Aim | None:
    """At its walls or its garrison. The town itself is spared, to be owned."""
    ready = gun.aboard is None and gun.hit_points > 0
    shot = (
        aim(chart.world, gun, site.cell) if ready and site.cell in cells_in_range(chart.world, gun) else None
    )
    return shot if isinstance(shot, Aim) and shot.target != "town" else None


def _would_refit(view: View, chart: ChartView) -> bool:
    """There is gold to make the fleet stronger, and a port and the time to spend it in."""
    ports = any(town.open_to(view.side) for town in chart.world.towns)
    return ports and not _is_late(view, chart) and any(wants(view, (view.progress.chapter.orbit,)))


def _battles_ahead(view: View) -> tuple[str, ...]:
    progress = view.progress
    sky = [progress.chapter.orbit] if _wants_orbit(view) else []
    return (*(site.battle for site in open_sites(view)), *sky)


def _wants_orbit(view: View) -> bool:
    progress, battle = view.progress, view.progress.chapter.orbit
    return bool(battle) and progress.orbit.holder != view.side and is_unlocked(progress, battle)


def _should_lift(view: View, chart: ChartView) -> bool:
    """With a fleet that is ready; or with any, when the story waits for nothing else and time is short."""
    battle = view.progress.chapter.orbit
    if not _wants_orbit(view):
        return False
    if _is_needed(view, battle):
        return fleet_percent(view, battle) >= _READY_PERCENT or _is_late(view, chart)
    if _eases_a_landing(view):
        return fleet_percent(view, battle) >= _READY_PERCENT
    return fleet_percent(view, battle) > 100 and not _was_lost(view, battle)


def _eases_a_landing(view: View) -> bool:
    """Orbit would, and has not been tried for too often."""
    progress = view.progress
    sorties = sum(result.battle == progress.chapter.orbit for result in progress.results)
    hardships = (one for site in open_sites(view) for one in progress.plan(site.battle).hardships)
    return _wants_orbit(view) and sorties < _MOST_SORTIES and any(one.until == "orbit" for one in hardships)


def _is_needed(view: View, battle: str) -> bool:
    progress = view.progress
    needed = set(progress.goals)
    while more := {earlier for name in needed for earlier in progress.plan(name).after} - needed:
        needed |= more
    return battle in needed or not (progress.goals or progress.story.conquest)


def _is_late(view: View, chart: ChartView) -> bool:
    left = set(view.progress.goals) - set(view.progress.won)
    return chart.world.scenario.round_limit - chart.world.round < _SPARE_ROUNDS * max(1, len(left))


def _was_lost(view: View, battle: str) -> bool:
    """In the side's last attempt, with no victory since to have made it stronger."""
    for result in reversed(view.progress.results):
        if result.won or result.battle == battle:
            return not result.won
    return False


def _target(view: View, chart: ChartView, ship: Ship) -> Site | None:
    pathfinder = Pathfinder(chart.world, ship)
    distances = {
        site: distance
        for site in open_sites(view)
        if _is_tempting(view, chart, site) and (cells := _roadstead(chart, site))
        if (distance := 0 if ship.cell in cells else pathfinder.steps_to(*cells)) is not None
    }
    return min(distances, key=distances.__getitem__, default=None)


def _is_tempting(view: View, chart: ChartView, site: Site) -> bool:
    assert view.company
    if not view.progress.story.conquest:
        pressed = _is_late(view, chart) or any(not one.battle for one in view.progress.strengthened)
        return _is_needed(view, site.battle) or not (pressed or _was_lost(view, site.battle))
    world, party = chart.world, view.company.party
    strength = sum(member.character.level for member in party) // 3
    peace = check_war(world, view.side, holder(world, site, view.side))
    return not peace and defenders_levels(chart, site) <= strength and not _was_lost(view, site.battle)


def _roadstead(chart: ChartView, site: Site) -> tuple[Cell, ...]:
    """Where boats can be put out for the site, or may turn out to be."""
    world, waters = chart.world, chart.world.waters
    near = waters.area(within(world.chart, site.cell, REACH))
    free = ~waters.area(ship.cell for ship in world.ships if ship.side != chart.side)
    return tuple(waters.cells(near & waters.water & free or near & waters.unexplored))


def _assault(view: View, chart: ChartView, ship: Ship, site: Site) -> Iterator[Command]:
    world = chart.world
    if steps(ship.cell, site.cell) > REACH:
        return
    if why := check_war(world, view.side, holder(world, site, view.side)):
        yield OnChart(sea.DeclareWar(int(why.details["side"])))
    shots = {gun.id: shot for gun in chart.units if (shot := _shot_at(chart, gun, site))}
    yield from (OnChart(sea.Bombard(gun, site.cell)) for gun in shots)
    walled = any(one.until == "breach" for one in prospect(view, site).hardships)
    least = _WORTH_A_SIEGE if walled else _WORTH_A_WAIT
    breaching = any(shot.target == "guard" and shot.chance >= least for shot in shots.values())
    if not breaching or _is_late(view, chart):
        yield Land(site.battle)


def _free_lift(view: View, chart: ChartView, ship: Ship) -> Cell | None:
    """A free port's sky lift, if the fleet should go up and the side has none of its own."""
    lifts = [town for town in chart.world.towns if town.id in view.progress.landmarks.lifts]
    if not _should_lift(view, chart) or any(town.side == view.side for town in lifts):
        return None
    return next((town.cell for town in lifts if town.open_to(view.side) and town.cell != ship.cell), None)


def _port_of_call(view: View, chart: ChartView, ship: Ship, site: Site | None) -> Cell | None:
    """The nearest port, if it is worth going there before the site."""
    assert view.company
    if in_port(view) or not any(is_worth_a_voyage(view, one) for one in wants(view, _battles_ahead(view))):
        return None
    pathfinder = Pathfinder(chart.world, ship)
    ports = [town.cell for town in chart.world.towns if town.open_to(view.side)]
    ways = {cell: way for cell in ports if (way := pathfinder.steps_to(cell)) is not None}
    nearest = min(ways, key=ways.__getitem__, default=None)
    if nearest is None or not view.company.party or (site and _was_lost(view, site.battle)):
        return nearest
    if _eases_a_landing(view) and _would_refit(view, chart):
        return nearest
    near = ways[nearest] <= _DETOUR_TURNS * pathfinder.stats.speed
    if site is None:
        return nearest if near or not view.progress.story.conquest else None
    pressing = _is_late(view, chart) or steps(ship.cell, site.cell) <= REACH + pathfinder.stats.speed
    return nearest if near and not (pressing and _is_fit(view)) else None


def _is_fit(view: View) -> bool:
    """The party wants nothing that is both worth a voyage and easily paid for."""
    wishes = wants(view, tuple(site.battle for site in open_sites(view)))
    return not any(is_worth_a_voyage(view, one) and price_of(view, one) * 3 < view.gold for one in wishes)


def _from_orbit(view: View, chart: ChartView, site: Site | None) -> Iterator[Command]:
    world = chart.world
    rivals = [town.cell for town in world.towns if town.side not in (None, view.side)]
    marks = [] if view.progress.story.conquest else [one.cell for one in view.progress.landmarks.sites]
    if sights := [site.cell] if site else rivals or marks:
        yield Scan(sights[world.round % len(sights)])
    elif clouded := list(world.waters.cells(world.waters.unexplored)):
        yield Scan(clouded[len(clouded) // 2])
    if check_strike_ready(view):
        return
    cells = {*rivals, *(unit.cell for unit in world.units)}
    shots = {
        cell: shot for cell in sorted(cells) if isinstance(shot := aim_strike(view, cell), Aim) and shot.side
    }
    if site and site.cell in shots and shots[site.cell].target != "town":
        yield OrbitalStrike(site.cell)
    elif shots and not site:
        yield OrbitalStrike(
            max(shots, key=lambda cell: _WORTHS.get(shots[cell].target, 0) * shots[cell].chance)
        )


def _reserve(view: View) -> int:
    """Where battles win the chart the company comes first, and the ships get enough for repairs."""
    return max(_PETTY_CASH, view.gold - _PETTY_CASH) if view.progress.goals else _PETTY_CASH


def _sparing(chart: ChartView, flag: Ship) -> ChartView:
    """A battered flagship picks no duel, since losing it would carry the party back to port."""
    if 2 * flag.durability >= chart.world.catalogue.hull(flag.kind).durability:
        return chart
    ships = [replace(ship, attacked=True) if ship is flag else ship for ship in chart.world.ships]
    return ChartView(chart.side, replace(chart.world, ships=ships))


def _with_less_gold(chart: ChartView, reserve: int) -> ChartView:
    """What the chart's own AI is not shown, it does not spend."""
    factions = list(chart.world.factions)
    factions[chart.side] = replace(chart.faction, gold=max(0, chart.faction.gold - reserve))
    return ChartView(chart.side, replace(chart.world, factions=factions))
