"""Moving the army on land: to its posts, to its ships, and on the enemy with the guns under escort."""

from collections.abc import Iterator

from game.ai.sea.campaign import Campaign
from game.rules.core.grid import FOUR_WAYS, Cell, around
from game.rules.sea.chart import steps
from game.rules.sea.commands import Assault, Automate, Command, Fortify, March
from game.rules.sea.sailing.waters import Area
from game.rules.sea.towns.town import Town
from game.rules.sea.war.defence import bonus_at, bonus_of
from game.rules.sea.war.footpaths import march_reach
from game.rules.sea.war.troop import Troop

_POSITIONS_WEIGHED = 12
_SCOUTING_ROUND = 6
_RELIEF_MARCH = 8
"""How many steps a soldier goes to man a town."""


def marches(campaign: Campaign, troop: Troop) -> Iterator[Command]:
    """What a troop ashore might do before any assault, the best first."""
    kind = campaign.kind(troop)
    if kind.engineer:
        if not troop.automatic:
            yield Automate(troop.id)
    elif troop.id not in campaign.garrisons and (cell := _next_cell(campaign, troop)):
        yield March(troop.id, cell)


def assaults(campaign: Campaign, troop: Troop) -> Iterator[Assault]:
    """On each neighbouring stack that the troop and its comrades can expect to beat."""
    world = campaign.view.world
    if not _can_assault(campaign, troop):
        return
    town = campaign.target if troop.id not in campaign.garrisons else None
    cells = [
        cell
        for cell in around(troop.cell, FOUR_WAYS)
        if cell in campaign.enemy_cells or (town and town.cell == cell and campaign.troops_at(cell))
    ]
    for cell in sorted(cells, key=lambda cell: (not world.town_at(cell), cell)):
        # A town's last defender stays behind its walls.
        alone = troop.id in campaign.garrisons and len(campaign.soldiers(campaign.troops_at(troop.cell))) == 1
        if not alone and _favourable(campaign, troop, cell):
            yield Assault(troop.id, cell)


def entrenchment(campaign: Campaign, troop: Troop) -> Iterator[Command]:
    if not troop.fortified and troop.aboard is None and not campaign.kind(troop).engineer:
        yield Fortify(troop.id)


def punch(campaign: Campaign, troop: Troop) -> int:
    """Set against a defender's `toughness`, it is about even when they are equal."""
    return campaign.kind(troop).attack * troop.health * 100


def toughness(campaign: Campaign, troop: Troop) -> int:
    return campaign.kind(troop).defence * troop.health * (100 + bonus_of(campaign.view.world, troop).total)


def _can_assault(campaign: Campaign, troop: Troop) -> bool:
    kind = campaign.kind(troop)
    fresh = troop.moves and (kind.blitz or not troop.attacked)
    return bool(kind.attack and fresh and (troop.aboard is None or kind.amphibious))


def _favourable(campaign: Campaign, troop: Troop, cell: Cell) -> bool:
    """Alone against the best defender, or together against them all."""
    margin = campaign.profile.margin
    defenders = [toughness(campaign, foe) for foe in campaign.troops_at(cell)]
    comrades = [
        other
        for other in campaign.field_army
        if steps(other.cell, cell) == 1 and _can_assault(campaign, other)
    ]
    together = sum(punch(campaign, other) for other in comrades)
    return 100 * punch(campaign, troop) >= margin * max(defenders) or (
        troop in comrades and 100 * together >= margin * sum(defenders)
    )


def _next_cell(campaign: Campaign, troop: Troop) -> Cell | None:
    world, kind = campaign.view.world, campaign.kind(troop)
    prize = campaign.prize_for(troop)
    if kind.attack and (post := _post_for(campaign, troop)):
        return _towards(campaign, troop, world.waters.bit(post.cell))
    if prize and _on_the_march(campaign, troop, prize):
        return _advance(campaign, troop, prize) if kind.attack else _emplacement(campaign, troop, prize)
    if not prize and (frontier := _frontier_for(campaign, troop)):
        return _towards(campaign, troop, frontier)
    camp = _camp_for(campaign, troop, prize)
    return (
        _towards(campaign, troop, world.waters.bit(camp.cell)) if camp and camp.cell != troop.cell else None
    )


def _post_for(campaign: Campaign, troop: Troop) -> Town | None:
    """A town that lacks guards, if the troop is among the nearest that are free."""
    islands = campaign.islands
    for town, lacking in campaign.short_handed:
        if islands[town.cell] == islands[troop.cell] and steps(troop.cell, town.cell) <= _RELIEF_MARCH:
            free = campaign.soldiers(campaign.on_island(troop.cell))
            nearer = sum(
                (steps(one.cell, town.cell), one.id) < (steps(troop.cell, town.cell), troop.id)
                for one in free
            )
            if nearer < lacking:
                return town
    return None


def _on_the_march(campaign: Campaign, troop: Troop, prize: Town) -> bool:
    """An army leaves its towns only in force, and once it has left it goes on."""
    world, comrades = campaign.view.world, campaign.on_island(troop.cell)
    soldiers = campaign.soldiers(comrades)
    return (
        campaign.is_a_force(comrades)
        or any(not world.town_at(one.cell) for one in soldiers)
        or (
            steps(troop.cell, prize.cell) <= campaign.kind(troop).speed and not campaign.troops_at(prize.cell)
        )
    )


def _advance(campaign: Campaign, troop: Troop, prize: Town) -> Cell | None:
    """Into the town if it is open; else to a gun that has no escort; else up to the walls."""
    world = campaign.view.world
    beside = steps(troop.cell, prize.cell) == 1
    if not campaign.troops_at(prize.cell) and (beside or prize.cell in march_reach(campaign.view, troop)):
        return prize.cell
    stack, spent = campaign.troops_at(troop.cell), _spent(campaign, prize)
    if campaign.guns(stack) and len(campaign.soldiers(stack)) == 1 and not spent:
        return None
    for gun in () if spent else campaign.guns(campaign.field_army):
        near = gun.aboard is None and steps(gun.cell, troop.cell) <= troop.moves
        if (
            near
            and not campaign.soldiers(campaign.troops_at(gun.cell))
            and gun.cell in march_reach(campaign.view, troop)
        ):
            return gun.cell
    if beside:
        return None
    return _towards(campaign, troop, world.waters.bit(prize.cell))


def _spent(campaign: Campaign, prize: Town) -> bool:
    """Whether the guns have done all that they can to its defenders."""
    guards = campaign.troops_at(prize.cell)
    return bool(guards) and all(foe.health == 1 for foe in guards)


def _emplacement(campaign: Campaign, gun: Troop, prize: Town) -> Cell | None:
    """A gun goes only where a soldier stands or can follow, and stops once it has the range."""
    world, reach = campaign.view.world, campaign.kind(gun).guns.range
    if steps(gun.cell, prize.cell) <= reach:
        return None
    escorted: set[Cell] = set()
    for soldier in campaign.soldiers(campaign.field_army):
        if soldier.aboard is None:
            escorted.add(soldier.cell)
            if soldier.cell == gun.cell:
                escorted.update(march_reach(campaign.view, soldier))
    return _towards(campaign, gun, world.waters.bit(prize.cell), escorted)


def _frontier_for(campaign: Campaign, troop: Troop) -> Area:
    """The first free soldier explores its island, if no ship has found a way to the enemy."""
    world, waters = campaign.view.world, campaign.view.world.waters
    by_sea = campaign.ferries and (campaign.target or world.round < _SCOUTING_ROUND)
    if by_sea or troop is not next(iter(campaign.soldiers(campaign.field_army)), None):
        return 0
    return waters.beside(waters.unexplored) & campaign.islands.area(troop.cell)


def _camp_for(campaign: Campaign, troop: Troop, prize: Town | None) -> Town | None:
    """Where the troops of an island gather: the town nearest to their prize, or else a port."""
    towns = [town for town in campaign.towns_on_island(troop.cell) if prize or town.port]
    near = prize.cell if prize else troop.cell if campaign.profile.collects else None
    return min(towns, key=lambda town: steps(town.cell, near) if near else not town.capital, default=None)


def _towards(campaign: Campaign, troop: Troop, goal: Area, allowed: set[Cell] | None = None) -> Cell | None:
    """The safest of the cells of this turn that are nearest to the goal, if they are nearer than it is."""
    world, waters = campaign.view.world, campaign.view.world.waters
    here = waters.bit(troop.cell)
    if here & goal:
        return None
    passable = campaign.waters.land & ~campaign.held
    reach = [cell for cell in march_reach(campaign.view, troop) if allowed is None or cell in allowed]
    stops = waters.area(reach) & passable
    for ring in waters.flood(goal, passable):
        if ring & here:
            break
        if cells := [*waters.cells(ring & stops)][:_POSITIONS_WEIGHED]:
            return max(cells, key=lambda cell: (len(campaign.troops_at(cell)), bonus_at(world, cell).total))
    return None
