"""Being pushed, falling, and what the ground does to whoever lands on it."""

from itertools import count

from game.rules.core.grid import Cell, king_moves
from game.rules.ground.combat.conditions import afflict, cure
from game.rules.ground.combat.stamina import tire
from game.rules.ground.combat.wounds import hurt, kill
from game.rules.ground.events import Fell, Hurt, Shoved
from game.rules.ground.play import Halt, Play, Throw
from game.rules.ground.terrain.field import Plot
from game.rules.ground.terrain.footing import blocked, drowns, slick, soaks
from game.rules.ground.traits.cues import cue
from game.rules.ground.unit import Unit


def push(play: Play, unit: Unit, way: Cell, cells: int, *, slams: bool = True) -> None:
    """The push ends with a fall, or against anything solid, which hurts both if it `slams`."""
    battle, origin, earlier = play.battle, unit.cell, len(play.events)
    if not cells or not unit.fighting:
        return
    against = None
    if way == (0, 0) or battle.is_(unit, "steadfast"):
        halt: Halt = "centre" if way == (0, 0) else "steadfast"
    else:
        cue(play, "shoved", unit)
        halt, against = _slide(play, unit, way, cells)
    if slams and halt in ("ground", "obstacle", "unit"):
        for struck in filter(None, (unit, against)):
            hurt(play, struck, battle.catalogue.tuning.height.slam_damage, "slam")
    events = play.events[earlier:]
    levels = sum(event.levels for event in events if isinstance(event, Fell))
    damage = sum(event.amount for event in events if isinstance(event, Hurt) and event.unit == unit.id)
    slid = max(0, king_moves(origin, unit.cell) - cells)
    play.throws.append(
        Throw(unit.id, origin, way, unit.cell, halt, levels, damage, against.id if against else None, slid)
    )


def _slide(play: Play, unit: Unit, way: Cell, cells: int) -> tuple[Halt, Unit | None]:
    """Returns what ends it, and who if that is somebody. It cannot run out on slick ground."""
    battle = play.battle
    for gone in count():
        if gone >= cells and (battle.flies(unit) or not slick(battle.catalogue, battle.field[unit.cell])):
            break
        (x, y), (dx, dy), level = unit.cell, way, battle.field[unit.cell].floor
        to = (x + dx, y + dy)
        squeezed = _solid(play, unit, (x + dx, y)) and _solid(play, unit, (x, y + dy))
        if squeezed or _solid(play, unit, to):
            plot = battle.field[to]
            return "obstacle" if plot.obstacle and blocked(battle.catalogue, plot) else "ground", None
        if bystander := battle.unit_at(to):
            return "unit", bystander
        unit.cell = to
        play.tell(Shoved(unit.id, to))
        fell = land(play, unit, level)
        if not battle.flies(unit) and drowns(battle.catalogue, battle.field[to]):
            return "drowning", None
        if fell:
            return "fall", None
    return "spent", None


def _solid(play: Play, unit: Unit, cell: Cell) -> bool:
    battle = play.battle
    uphill = battle.field[cell].floor > battle.field[unit.cell].floor and not battle.flies(unit)
    return uphill or blocked(battle.catalogue, battle.field[cell])


def undermine(play: Play, cell: Cell, plot: Plot) -> None:
    """Change a cell, and let whoever stands there find the new ground."""
    level = play.battle.field[cell].floor
    play.reshape(cell, plot)
    if unit := play.battle.unit_at(cell):
        land(play, unit, level)


def land(play: Play, unit: Unit, from_level: int) -> bool:
    """Settle a unit that did not come here on its own feet. True if it fell."""
    battle, tuning = play.battle, play.battle.catalogue.tuning.height
    if battle.flies(unit):
        return False
    plot = battle.field[unit.cell]
    levels = max(0, from_level - plot.floor)
    if levels:
        play.tell(Fell(unit.id, levels))
    if drowns(battle.catalogue, plot):
        kill(play, unit, "drowning" if soaks(battle.catalogue, plot) else "engulfed")
    elif levels > tuning.safe_fall:
        hurt(play, unit, levels * tuning.fall_damage_per_level, "fall")
        tire(play, unit, "fall", levels)
    tread(play, unit)
    return levels > 0


def tread(play: Play, unit: Unit) -> None:
    """Flames underfoot set a unit alight, and water puts it out."""
    battle, tuning = play.battle, play.battle.catalogue.tuning.field
    plot = battle.field[unit.cell]
    if battle.flies(unit):
        return
    if plot.fire:
        afflict(play, unit, tuning.fire_condition, tuning.fire_condition_rounds)
    elif soaks(battle.catalogue, plot):
        cure(play, unit, tuning.fire_condition)
