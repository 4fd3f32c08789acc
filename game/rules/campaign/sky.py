"""Holding orbit: the way up, the scan and the strike."""

from msgspec.structs import replace

from game.rules.campaign.events import OrbitTaken, Scanned, StruckFromOrbit
from game.rules.campaign.landing import under_fire
from game.rules.campaign.play import Play
from game.rules.campaign.port import has_ship
from game.rules.campaign.script import Sky
from game.rules.campaign.sites import flagship, guards_of, is_unlocked
from game.rules.campaign.war import Orbit, View
from game.rules.core.grid import Cell
from game.rules.core.refusal import Refusal, refusal
from game.rules.sea.catalogue import Catalogue, Guns, ShipKind, TroopKind
from game.rules.sea.diplomacy.relations import check_war
from game.rules.sea.events import Bombarded
from game.rules.sea.fog import in_sight, lookouts
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.war.bombardment import bombard
from game.rules.sea.war.gunnery import Aim, aim
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import Unit, World

_GUN = "orbital strike"


def check_lift(view: View) -> Refusal | None:
    assert view.chart and view.company
    world, progress, ship = view.chart.world, view.progress, flagship(view)
    lifts = [town for town in world.towns if town.id in progress.landmarks.lifts]
    if not any(
        town.side == view.side or (not town.side and ship and ship.cell == town.cell) for town in lifts
    ):
        return refusal("no_sky_lift")
    if not progress.chapter.orbit or not is_unlocked(progress, progress.chapter.orbit):
        return refusal("lift_closed")
    if progress.orbit.holder == view.side:
        return refusal("orbit_is_ours")
    if view.company.lifted == world.round:
        return refusal("already_lifted")
    if not has_ship(view.register, view.company):
        return refusal("no_fleet")
    return check_war(world, view.side, progress.orbit.holder) if progress.story.conquest else None


def take_orbit(play: Play, side: int) -> None:
    """The first strike is ready at once."""
    world = play.state.world
    assert world
    for faction in world.factions:
        faction.watch = None
    play.progress.orbit = Orbit(side, world.round)
    play.tell(OrbitTaken(side), *play.events)


def check_scan(view: View, cell: Cell) -> Refusal | None:
    assert view.chart
    if view.progress.orbit.holder != view.side:
        return refusal("orbit_not_held")
    if view.chart.faction.watch:
        return refusal("already_scanned")
    return None if cell in view.chart.world.chart else refusal("off_the_chart")


def scan(play: Play, side: int, cell: Cell) -> None:
    """It lasts until the side's next turn."""
    play.tell(Scanned(cell), side)
    with play.on_chart() as chart:
        chart.world.factions[side].watch = cell, play.progress.script.sky.scan


def check_strike_ready(view: View) -> Refusal | None:
    assert view.chart
    if view.progress.orbit.holder != view.side:
        return refusal("orbit_not_held")
    rounds = view.progress.orbit.strike_due - view.chart.world.round
    return refusal("strike_not_ready", rounds=rounds) if rounds > 0 else None


def aim_strike(view: View, cell: Cell) -> Aim | Refusal:
    assert view.chart
    world = view.chart.world
    if why := check_strike_ready(view):
        return why
    if cell not in world.chart or not in_sight(lookouts(world, view.side), cell):
        return refusal("not_visible")
    armed = replace(world, catalogue=_armed(world.catalogue, view.progress.script.sky))
    found = aim(armed, _gun(world, view.side, cell), cell)
    return found if isinstance(found, Refusal) else check_war(world, view.side, found.side) or found


def strike(play: Play, side: int, cell: Cell) -> None:
    """The chart's own bombardment, by a gun that is in its data only while it fires."""
    sky = play.progress.script.sky
    with under_fire(play, cell), play.on_chart() as chart:
        world, data = chart.world, chart.world.catalogue
        play.tell(StruckFromOrbit(cell), *chart.witnesses(cell))
        world.catalogue = _armed(data, sky)
        bombard(chart, _gun(world, side, cell), cell)
        world.catalogue = data
        for events in chart.events.values():
            events[:] = [replace(one, shooter=None) if isinstance(one, Bombarded) else one for one in events]
    play.progress.orbit = Orbit(side, world.round + sky.every)


def _armed(data: Catalogue, sky: Sky) -> Catalogue:
    guns = Guns(strength=sky.strength, range=1, rate=sky.rate, craters=True)
    ship = ShipKind(name=_GUN, speed=0, sight=1, guns=guns, durability=1, power=1, cards=(_GUN,), price=1)
    troop = TroopKind(name=_GUN, speed=0, sight=1, guns=guns, price=1)
    return replace(data, ships=data.ships | {_GUN: ship}, troops=data.troops | {_GUN: troop})


def _gun(world: World, side: int, cell: Cell) -> Unit:
    """It fires as a ship does, but as a land gun while walls stand, since no ship can break those."""
    if any(world.catalogue.buildings[name].guards == "land" for name in guards_of(world, cell)):
        return Troop(id=-1, side=side, kind=_GUN, cell=cell, rank=0, health=1)
    return Ship(id=-1, side=side, kind=_GUN, name=_GUN, cell=cell, durability=1)
