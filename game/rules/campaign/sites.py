"""Where a party can land, and what the chart has done to the battle that waits there."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.campaign.company import Company
from game.rules.campaign.script import PLAYER, Hardship
from game.rules.campaign.story import Site
from game.rules.campaign.town_fields import field_of
from game.rules.campaign.war import Battery, Damage, Progress, View
from game.rules.core.grid import Cell
from game.rules.core.refusal import Refusal, refusal
from game.rules.ground.muster import Party, check_party
from game.rules.ground.scenario import LARGEST_PARTY
from game.rules.ground.unit import Character
from game.rules.sea.chart import steps
from game.rules.sea.diplomacy.relations import check_war
from game.rules.sea.fog import in_sight, lookouts
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import View as ChartView
from game.rules.sea.world import World

REACH = 2
"""The steps that a ship's boats are rowed."""
_CAPITAL_LEVELS = 2
_CITIZENS_A_LEVEL = 3


class Landing(NamedTuple):
    party: tuple[int, ...]
    """Who goes, by their places in the company."""
    batteries: tuple[Battery, ...] = ()
    breached: int = 0
    """The percent of the field's walls that are down."""
    vigour: int = 100
    """The percent of its hit points that the garrison has."""
    levels: int = 0
    """Added to the garrison of a stock field."""
    field: str = ""
    """The map, if it is not that of the battle's plan."""
    hardships: tuple[Hardship, ...] = ()


def flagship(view: View) -> Ship | None:
    if not view.chart or not view.company or view.company.flagship is None:
        return None
    return view.chart.world.ship(view.company.flagship)


def is_unlocked(progress: Progress, battle: str) -> bool:
    return set(progress.plan(battle).after) <= set(progress.won)


def on_the_way(progress: Progress) -> set[str]:
    """The chapter's goals, and whatever must be won before them."""
    needed, unread = set[str](), list(progress.goals)
    while unread:
        if (battle := unread.pop()) not in needed:
            needed.add(battle)
            unread += progress.plan(battle).after
    return needed


def open_sites(view: View) -> list[Site]:
    """In conquest a town can be fought for as often as it changes hands."""
    if not view.chart or not view.company:
        return []
    progress, ours = view.progress, {town.id for town in view.chart.world.towns_of(view.side)}
    return [
        site
        for site in progress.landmarks.sites
        if site.town not in ours and is_unlocked(progress, site.battle)
        if site.battle not in progress.won or (progress.story.conquest and site.town is not None)
    ]


def garrison(world: World, cell: Cell, attacker: int) -> list[Troop]:
    return [troop for troop in world.troops_at(cell) if troop.side != attacker]


def holder(world: World, site: Site, attacker: int) -> int | None:
    if town := world.town_at(site.cell):
        return town.side
    return next((troop.side for troop in garrison(world, site.cell, attacker)), None)


def guards_of(world: World, cell: Cell) -> tuple[str, ...]:
    town = world.town_at(cell)
    return tuple(name for name in town.buildings if world.catalogue.buildings[name].guards) if town else ()


def check_landing(view: View, battle: str) -> Refusal | None:
    """The refusal "at_peace" comes last, so a declaration of war is all that it then lacks."""
    assert view.chart and view.company
    world, ship = view.chart.world, flagship(view)
    site = next((site for site in open_sites(view) if site.battle == battle), None)
    if site is None:
        return refusal("site_closed")
    if ship is None or ship.protection or not ship.durability:
        return refusal("flagship_unfit")
    if (distance := steps(ship.cell, site.cell)) > REACH:
        return refusal("too_far_to_land", distance=distance, reach=REACH)
    if view.company.landed == world.round:
        return refusal("already_landed")
    if lacks_party(view.progress, view.company, battle):
        return refusal("no_party")
    return check_war(world, view.side, holder(world, site, view.side))


def lacks_party(progress: Progress, company: Company, battle: str) -> bool:
    deploys = progress.ground(battle).scenario.deploy
    return bool(deploys) and not landing_party(progress, company, battle)


def most_ashore(progress: Progress) -> int:
    return progress.chapter.route.party if progress.chapter.route else LARGEST_PARTY


def landing_party(progress: Progress, company: Company, battle: str, field: str = "") -> tuple[int, ...]:
    data, scenario = progress.story.ground_data, progress.ground(battle, field).scenario
    return shore_party(progress, company, lambda party: not check_party(data, scenario, PLAYER, party))


def shore_party(
    progress: Progress, company: Company, fits: Callable[[Party], bool] = bool
) -> tuple[int, ...]:
    """In order, the essential first, whoever still fits. The bench goes only if nobody else can."""
    for benched in (False, True):
        chosen: dict[int, Character] = {}
        for place, member in sorted(enumerate(company.party), key=lambda one: not one[1].essential):
            if member.benched == benched and fits([*chosen.values(), member.character]):
                chosen[place] = member.character
        if chosen:
            return tuple(sorted([*chosen][: most_ashore(progress)]))
    return ()


def prospect(view: View, site: Site) -> Landing:
    """As far as the side can see. From within reach of the site, that is exact."""
    assert view.chart and view.company
    world, progress = view.chart.world, view.progress
    damage, standing = progress.damage.get(site.battle, Damage()), guards_of(world, site.cell)
    razed = len(set(damage.razed) - set(standing))
    troops, town = garrison(world, site.cell, view.side), world.town_at(site.cell)
    whole = sum(troop.full_health for troop in troops) + damage.slain
    field = ""
    if town and site.fields:
        field = site.fields[field_of(town.citizens, capital=town.capital, walled=bool(standing or razed))]
    open_to_the_sea = bool(razed) or (not standing and is_in_sight(view.chart, site))
    spared = {"breach": open_to_the_sea, "orbit": progress.orbit.holder == view.side}
    return Landing(
        hardships=tuple(one for one in progress.plan(site.battle).hardships if not spared[one.until]),
        field=field,
        party=landing_party(progress, view.company, site.battle, field),
        batteries=_batteries(world, view.side, site.cell),
        breached=100 * razed // max(1, razed + len(standing))
        if progress.ground(site.battle, field).walls
        else 0,
        vigour=max(25, 100 * sum(troop.health for troop in troops) // whole) if whole else 100,
        levels=defenders_levels(view.chart, site),
    )


def defenders_levels(chart: ChartView, site: Site) -> int:
    """What a town's garrison and militia add to a stock field's defenders."""
    town = chart.world.town_at(site.cell)
    return len(garrison(chart.world, site.cell, chart.side)) + _militia(town) if site.stock and town else 0


def is_in_sight(chart: ChartView, site: Site) -> bool:
    return in_sight(lookouts(chart.world, chart.side), site.cell)


def _militia(town: Town) -> int:
    """The levels that a town lends its garrison. A free port has nobody to drill one."""
    return _CAPITAL_LEVELS * town.capital + (town.citizens // _CITIZENS_A_LEVEL if town.side else 0)


def _batteries(world: World, side: int, cell: Cell) -> tuple[Battery, ...]:
    found = []
    for unit in world.units_of(side):
        kind = world.catalogue.unit(unit.kind)
        if unit.fit and kind.guns.bombards and steps(unit.cell, cell) <= kind.guns.range:
            name = unit.title(world.catalogue)
            found.append(Battery(name, min(kind.guns.strength, 9999), min(kind.guns.rate, 16)))
    return tuple(sorted(found, key=lambda battery: -battery.strength))
