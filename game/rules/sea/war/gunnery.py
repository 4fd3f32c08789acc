"""Whether a shot is allowed, what it goes to, and its odds.

`aim` is both the forecast, when it is given a view's world, and what the shot is resolved by.
"""

from fractions import Fraction
from typing import NamedTuple

from game.rules.core.grid import Cell
from game.rules.core.refusal import Refusal, refusal
from game.rules.core.salvo import cell_threshold, chance_of_a_hit, unit_threshold
from game.rules.sea.chart import steps, within
from game.rules.sea.diplomacy.relations import check_war
from game.rules.sea.events import Target
from game.rules.sea.fog import in_sight, lookouts
from game.rules.sea.land import IMPROVEMENTS, Improvement
from game.rules.sea.towns.town import Town
from game.rules.sea.war.defence import Bonus, best_defender, bonus_at, bonus_of
from game.rules.sea.world import Unit, View, World

_GROUND: frozenset[Improvement] = frozenset(("road", "mine", "irrigation"))


class Aim(NamedTuple):
    target: Target
    side: int | None
    """Whose the target is."""
    strength: int
    rolls: int
    """Against anything but a unit they stop at the first hit."""
    defence: int
    """A unit's, or the base of anything else."""
    bonus: Bonus
    threshold: int
    estimate: bool
    """It is into a town, which may have buildings that cannot be seen."""
    victim: Unit | None = None
    in_port: bool = False
    damage: int = 0
    """To the victim, for each hit."""
    most_damage: int = 0
    """What the victim can lose to these guns."""
    lethal: bool = False
    at_stake: tuple[str, ...] = ()
    """The guarding building, or the improvements that a hit takes."""
    nothing_left: bool = False
    """The town is down to its last citizen, and has no building that is known and can be destroyed."""

    @property
    def chance(self) -> Fraction:
        """Of at least one hit that does harm."""
        return Fraction(0) if self.nothing_left else chance_of_a_hit(self.threshold, self.rolls)


def cells_in_range(world: World, unit: Unit) -> frozenset[Cell]:
    guns = world.catalogue.unit(unit.kind).guns
    return within(world.chart, unit.cell, guns.range if guns.bombards else 0) - {unit.cell}


def targets(view: View, unit: Unit) -> dict[Cell, Aim]:
    """The visible cells in range that have something to hit, whether or not at war or ready to fire."""
    cells = cells_in_range(view.world, unit)
    posts = lookouts(view.world, view.side) if cells else []
    seen = [cell for cell in sorted(cells) if in_sight(posts, cell)]
    return {cell: found for cell in seen if isinstance(found := aim(view.world, unit, cell), Aim)}


def check_gun(world: World, unit: Unit) -> Refusal | None:
    """Why the unit cannot fire at anything now. With "cannot_bombard" its type never can."""
    kind = world.catalogue.unit(unit.kind)
    if not kind.guns.bombards:
        return refusal("cannot_bombard")
    if unit.aboard is not None:
        return refusal("aboard")
    if unit.protection:
        return refusal("protected", turns=unit.protection)
    if not unit.hit_points:
        return refusal("wrecked")
    if unit.attacked and not kind.blitz:
        return refusal("already_attacked")
    return None if unit.moves else refusal("no_moves")


def check_shot(view: View, unit: Unit, cell: Cell) -> Refusal | None:
    """The one check of a shot. "at_peace" comes last, so a declaration of war is all that it then lacks."""
    world = view.world
    if why := check_gun(world, unit):
        return why
    if cell not in world.chart:
        return refusal("off_the_chart")
    distance, reach = steps(unit.cell, cell), world.catalogue.unit(unit.kind).guns.range
    if distance > reach:
        return refusal("out_of_range", distance=distance, range=reach)
    if not in_sight(lookouts(world, unit.side), cell):
        return refusal("not_visible")
    found = aim(world, unit, cell) if distance else refusal("own_target")
    return found if isinstance(found, Refusal) else check_war(world, unit.side, found.side)


def aim(world: World, unit: Unit, cell: Cell) -> Aim | Refusal:
    """What a salvo at the cell goes to, from wherever the unit is."""
    town, plot = world.town_at(cell), world.land.plot(cell)
    present = world.units_at(cell)
    foreign = [other for other in present if other.side != unit.side]
    victim = best_defender(world, (other for other in foreign if _can_hurt(world, unit, other)))
    if town and town.side != unit.side:
        guard = _guard(world, unit, town)
        if guard:
            return _at_place(world, unit, cell, town.side, "guard", guard)
        if not victim:
            bare = town.citizens == 1 and not destructible(world, town)
            return _at_place(world, unit, cell, town.side, "town", ())._replace(nothing_left=bare)
    if victim:
        return _at_unit(world, unit, victim)
    ours = town or plot.owner == unit.side or len(foreign) < len(present)
    if plot.improvements and not ours:
        return _at_place(world, unit, cell, plot.owner, "improvements", next_to_go(plot.improvements))
    if foreign:
        return _why_unhurt(world, foreign[0])
    return refusal("own_target" if ours and (town or present or plot.improvements) else "nothing_to_hit")


def next_to_go(improvements: frozenset[Improvement]) -> tuple[Improvement, ...]:
    """What one hit takes."""
    if "barricade" in improvements:
        lost = improvements
    else:
        lost = improvements & {"rail"} or improvements & _GROUND or improvements
    return tuple(name for name in IMPROVEMENTS if name in lost)


def destructible(world: World, town: Town) -> list[str]:
    return [name for name in town.buildings if world.catalogue.buildings[name].destructible]


def _guard(world: World, unit: Unit, town: Town) -> tuple[str, ...]:
    buildings = world.catalogue.buildings
    return tuple(name for name in destructible(world, town) if buildings[name].guards == unit.domain)[:1]


def _lethal(world: World, unit: Unit, victim: Unit) -> bool:
    return world.catalogue.unit(unit.kind).guns.lethal_to(victim.domain)


def _can_hurt(world: World, unit: Unit, victim: Unit) -> bool:
    in_town, safe = world.town_at(victim.cell) is not None, victim.cell in world.scenario.safe
    if victim.protection or victim.out_of_reach(unit.domain, in_town=in_town, in_safe_water=safe):
        return False
    return victim.hit_points > (0 if _lethal(world, unit, victim) else 1)


def _why_unhurt(world: World, other: Unit) -> Refusal:
    if other.protection:
        return refusal("target_protected", turns=other.protection)
    return refusal("target_in_safe_water" if other.cell in world.scenario.safe else "cannot_hurt")


def _at_unit(world: World, unit: Unit, victim: Unit) -> Aim:
    catalogue = world.catalogue
    guns, defence = catalogue.unit(unit.kind).guns, catalogue.unit(victim.kind).defence
    bonus, in_town = bonus_of(world, victim), world.town_at(victim.cell) is not None
    lethal, in_port = _lethal(world, unit, victim), victim.in_port(in_town=in_town)
    return Aim(
        target=victim.noun,
        side=victim.side,
        strength=guns.strength,
        rolls=guns.rate,
        defence=defence,
        bonus=bonus,
        threshold=unit_threshold(defence, bonus.total, guns.strength, in_port=in_port),
        estimate=in_town,
        victim=victim,
        in_port=in_port,
        damage=victim.damage_from_a_hit(catalogue),
        most_damage=victim.hit_points - (not lethal),
        lethal=lethal,
    )


def _at_place(
    world: World, unit: Unit, cell: Cell, side: int | None, target: Target, at_stake: tuple[str, ...]
) -> Aim:
    guns, tuning = world.catalogue.unit(unit.kind).guns, world.catalogue.tuning.war
    base, bonus = tuning.guard_defence if target == "guard" else tuning.base_defence, bonus_at(world, cell)
    threshold, estimate = cell_threshold(base, bonus.total, guns.strength), target != "improvements"
    return Aim(target, side, guns.strength, guns.rate, base, bonus, threshold, estimate, at_stake=at_stake)
