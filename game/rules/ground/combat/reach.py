"""Which cells a weapon, spell or bomb can be aimed at."""

from collections.abc import Container, Iterable
from typing import Literal, NamedTuple

from game.rules.core.grid import Cell, disc, distance
from game.rules.core.refusal import Refusal, refusal
from game.rules.ground.battle import Battle
from game.rules.ground.terrain.field import TOP_LEVEL
from game.rules.ground.terrain.footing import CLIMB
from game.rules.ground.terrain.survey import survey
from game.rules.ground.traits.lookup import change
from game.rules.ground.unit import Unit

_LONGEST = 16


class Reach(NamedTuple):
    cells: int
    manner: Literal["melee", "missile", "spell", "lob"]


def reach_of(battle: Battle, unit: Unit, power: str = "") -> Reach:
    """The reach of a spell, bomb or item, or with none named, of the unit's weapon."""
    catalogue = battle.catalogue
    if not power:
        weapon = battle.weapon(unit)
        more = change(battle, unit, "range")
        cells = max(1, min(_LONGEST, weapon.range + more)) if more else weapon.range
        if catalogue.weapon_types[weapon.type].missile:
            return Reach(battle.weather.shortened(cells), "missile")
        return Reach(cells, "melee")
    cells = catalogue.power(power).range
    if not cells and catalogue.handling(power):
        return Reach(1, "melee")
    if power in catalogue.bombs or catalogue.power(power).marked or not catalogue.power(power).needs_sight:
        return Reach(cells, "lob")
    return Reach(cells, "melee") if cells <= 1 else Reach(battle.weather.shortened(cells), "spell")


def salvo_reach(battle: Battle) -> Reach:
    """Any cell in sight."""
    return Reach(battle.weather.shortened(battle.field.width + battle.field.height), "spell")


def out_of_reach(battle: Battle, reach: Reach, origin: Cell, target: Cell) -> Refusal | None:
    if reaches(battle, reach, origin, target):
        return None
    above = battle.field[origin].floor - battle.field[target].floor
    cells, away = _range(battle, reach, above), distance(origin, target)
    if away > cells:
        return refusal("out_of_range", range=cells, distance=away)
    return refusal("too_steep", levels=abs(above)) if _too_steep(reach, above) else refusal("no_sight")


def reaches(battle: Battle, reach: Reach, origin: Cell, target: Cell) -> bool:
    away = distance(origin, target)
    if away > reach.cells and away > farthest(battle, reach):
        return False
    if away > reach.cells or reach.manner == "melee":  # only then does height matter
        above = battle.field[origin].floor - battle.field[target].floor
        if away > _range(battle, reach, above) or _too_steep(reach, above):
            return False
    return reach.manner == "lob" or survey(battle.catalogue, battle.field).sees(origin, target)


def _too_steep(reach: Reach, above: int) -> bool:
    return reach.manner == "melee" and abs(above) > CLIMB


def cells_in_reach(battle: Battle, reach: Reach, origin: Cell) -> list[Cell]:
    field, radius = battle.field, farthest(battle, reach)
    nearby = disc(origin, radius) if radius < max(field.width, field.height) else field.cells()
    return [cell for cell in nearby if cell in field and reaches(battle, reach, origin, cell)]


def cells_in_reach_of_any(
    battle: Battle, reach: Reach, origins: Iterable[Cell], known: Container[Cell] = ()
) -> set[Cell]:
    """From another cell than itself. Those that are `known` are not tried."""
    found: set[Cell] = set()
    for origin in origins:
        untried = [c for c in disc(origin, farthest(battle, reach)) if c not in found and c not in known]
        found.update(
            c for c in untried if c != origin and c in battle.field and reaches(battle, reach, origin, c)
        )
    return found


def farthest(battle: Battle, reach: Reach) -> int:
    """The range from the greatest height."""
    return _range(battle, reach, TOP_LEVEL) if reach.manner == "missile" else reach.cells


def _range(battle: Battle, reach: Reach, above: int) -> int:
    if reach.manner != "missile" or above <= 0:
        return reach.cells
    return reach.cells + above // battle.catalogue.tuning.height.levels_per_range
