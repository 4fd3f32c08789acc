"""Places that are dangerous to stand on, for friend and enemy alike."""

from functools import lru_cache
from itertools import count
from typing import NamedTuple

from game.rules.core.grid import EIGHT_WAYS, FOUR_WAYS, Cell, around
from game.rules.ground.battle import Battle
from game.rules.ground.combat.reach import reaches
from game.rules.ground.combat.threat import arsenal
from game.rules.ground.terrain.footing import blocked, drowns, slick
from game.rules.ground.terrain.survey import Survey, survey
from game.rules.ground.unit import Unit

FATAL = 1_000_000


class _Notes(NamedTuple):
    kegs: list[tuple[Cell, int]]
    devices: list[tuple[Cell, str]]
    beside_fire: set[Cell]
    brinks: dict[tuple[Cell, int], dict[Cell, int]]


@lru_cache(maxsize=4)
def _notes(ground: Survey) -> _Notes:
    width, obstacles = ground.field.width, ground.catalogue.obstacles
    powder = [
        ((at % width, at // width), blast.radius)
        for at, plot in enumerate(ground.field.plots)
        if plot.obstacle and (blast := obstacles[plot.obstacle.kind].blast)
    ]
    by_hand = {name for name, kind in obstacles.items() if kind.use and kind.use.by_hand}
    devices = [
        ((at % width, at // width), plot.obstacle.kind)
        for at, plot in enumerate(ground.field.plots)
        if plot.obstacle and plot.obstacle.kind in by_hand
    ]
    fires = [(at % width, at // width) for at, plot in enumerate(ground.field.plots) if plot.fire]
    return _Notes(powder, devices, {near for cell in fires for near in around(cell, FOUR_WAYS)}, {})


def brinks(battle: Battle, cell: Cell, throw: int) -> dict[Cell, int]:
    """The ways in which a shove of so many cells would drown or end in a fall, with the damage of each."""
    if not throw:
        return {}
    field, catalogue, (x, y) = battle.field, battle.catalogue, cell
    known = _notes(survey(catalogue, field)).brinks
    if (cell, throw) in known:
        return known[cell, throw]
    ways = known[cell, throw] = {}
    floor, tuning = field[cell].floor, catalogue.tuning.height
    for dx, dy in EIGHT_WAYS:
        for step in count(1):
            plot = field[x + dx * step, y + dy * step]
            drop = floor - plot.floor
            if drop < 0 or blocked(catalogue, plot):
                break
            if drowns(catalogue, plot):
                ways[dx, dy] = FATAL
            elif drop > tuning.safe_fall:
                ways[dx, dy] = drop * tuning.fall_damage_per_level
            if drop or (dx, dy) in ways or (step >= throw and not slick(catalogue, plot)):
                break
    return ways


def may_give_way(battle: Battle, cell: Cell) -> bool:
    """It is a bridge or ice over deep water, which one blast can take from under whoever stands there."""
    catalogue, plot = battle.catalogue, battle.field[cell]
    if not catalogue.terrains[plot.terrain].deep:
        return False
    return not (plot.obstacle and catalogue.obstacles[plot.obstacle.kind].unbreakable)


def under_fire(battle: Battle, unit: Unit) -> bool:
    """Some enemy could hit it without taking a step."""
    return any(
        reaches(battle, reach, enemy.cell, unit.cell)
        for enemy in battle.enemies_of(unit)
        for reach in arsenal(battle, enemy)
    )


def kegs(battle: Battle) -> list[tuple[Cell, int]]:
    """Every obstacle that goes off when it breaks, with the radius of its blast."""
    return _notes(survey(battle.catalogue, battle.field)).kegs


def beside_fire(battle: Battle) -> set[Cell]:
    """The cells to which a fire could spread, if they burn."""
    return _notes(survey(battle.catalogue, battle.field)).beside_fire


def devices(battle: Battle) -> list[tuple[Cell, str]]:
    """Every obstacle that can be used by hand, with its kind."""
    return _notes(survey(battle.catalogue, battle.field)).devices
