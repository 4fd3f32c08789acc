"""The few cells at which each weapon, spell and bomb is worth trying. Rehearsing them all is too slow."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from game.ai.ground.hazards import brinks, devices, kegs
from game.ai.ground.houses import roofs_over
from game.ai.ground.marks import is_delayed
from game.ai.ground.means import blow_effects, does, shoots, throw_of, usable_now
from game.ai.ground.side_goals import to_break
from game.ai.ground.thin_ground import sinks_by_a_blast
from game.ai.ground.trait_worth import leaning
from game.rules.core.grid import EIGHT_WAYS, Cell, around, disc, distance, king_moves
from game.rules.ground.battle import Battle
from game.rules.ground.catalogue import Power
from game.rules.ground.combat.marked_attacks import has_marked, marks_on
from game.rules.ground.combat.reach import Reach, farthest, reaches
from game.rules.ground.commands import CallSalvo, Strike, Use
from game.rules.ground.effects import (
    ActAgain,
    Afflict,
    Crater,
    Cure,
    Damage,
    Freeze,
    Leap,
    Pull,
    Push,
    Restore,
    Sap,
    Shatter,
    StandGuard,
    Summon,
    unfolded,
)
from game.rules.ground.legality import Aimed, check_means, check_victim, reach_for
from game.rules.ground.objectives import standing_structures
from game.rules.ground.terrain.footing import beside
from game.rules.ground.terrain.thin_ground import Breaking
from game.rules.ground.traits.index import PLACED
from game.rules.ground.traits.lookup import borne
from game.rules.ground.tuning import Blast
from game.rules.ground.unit import Unit

_UNIT, _FRIEND, _BRINK, _KEG, _DEAD_CENTRE = 10, 14, 8, 15, 1
_LANDINGS = 4


class Shortlist(NamedTuple):
    actions: list[Aimed]
    """The same thing aimed at different cells, the most promising first."""
    reach: Reach
    radius: int = 0
    """How far from the target its user must keep."""
    directed: bool = False
    """It matters from which side it comes: it pushes or pulls, or traits ask who stands where."""
    single: bool = False
    """It is aimed at one unit or obstacle, so that height and cover count."""
    personal: bool = False
    """It is aimed at its user, wherever that stands."""
    device: Cell | None = None
    """What must be at hand for it."""

    def serves(self, battle: Battle, stand: Cell, target: Cell) -> bool:
        if self.device is None:
            return reaches(battle, self.reach, stand, target)
        origin = stand if target == self.device else self.device
        return beside(battle.field, stand, self.device) and reaches(battle, self.reach, origin, target)


def shortlists(battle: Battle, unit: Unit, stride: int, barrier: Cell | None) -> Iterator[Shortlist]:
    """`stride` is how far the unit may walk first."""
    structures = standing_structures(battle, unit.side) if battle.scenario.objective == "destroy" else []
    works = [*structures, *([barrier] if barrier else []), *to_break(battle, unit.side)]
    powder = _kegs_near_enemies(battle, unit)
    enemies = [enemy.cell for enemy in battle.enemies_of(unit)]
    placed = any(borne(battle, one, PLACED) for one in (unit, *battle.enemies_of(unit)))
    salvo = CallSalvo(unit.id, unit.cell)
    patterns: list[Aimed] = [Strike(unit.id, unit.cell), *usable_now(battle, unit)]
    patterns += [] if check_means(battle, unit, salvo) else [salvo]
    for pattern, device in (*((pattern, None) for pattern in patterns), *_devices_near(battle, unit, stride)):
        reach = reach_for(battle, unit, pattern)
        limit = farthest(battle, reach) + stride * 3 // 2
        blast, target = _payload(battle, unit, pattern)
        if isinstance(blast, Power) and not blast.range:
            cells = [device or unit.cell]
        elif isinstance(blast, Power) and (blast.volley or blast.shape != "disc"):
            cells = sorted(enemies, key=lambda cell: distance(unit.cell, cell))
        elif target == "cell" and does(blast.effects, Leap | Summon) and not is_delayed(battle, pattern):
            cells = _landings(battle, unit, blast)
        elif target == "cell":
            cells = _centres(battle, unit, blast, works, powder, limit + blast.radius)
        elif target == "friend":
            cells = [friend.cell for friend in battle.fighters(unit.side) if _needs(friend, blast)]
        else:
            cells = [*enemies, *works, *powder]
        actions = [_aimed_at(pattern, cell) for cell in cells if distance(unit.cell, cell) <= limit]
        if target != "cell":
            actions.sort(key=lambda action: distance(unit.cell, action.cell))
        if target == "friend" and not reach.cells:
            yield Shortlist([_aimed_at(pattern, unit.cell)] * _needs(unit, blast), reach, personal=True)
        elif legal := [action for action in actions if not check_victim(battle, unit, action)]:
            radius = blast.radius if does(blast.effects, Damage | Push) else 0
            directed = does(blast.effects, Push | Pull) or (target == "enemy" and placed)
            yield Shortlist(legal, reach, radius, directed, target != "cell", device=device)


def on_arrival(
    battle: Battle, unit: Unit, shortlist: Shortlist, cells: Iterable[Cell]
) -> list[tuple[Aimed, Cell]]:
    """What a unit aims at itself, from the few of these cells that have the most enemies close by."""
    enemies = [enemy.cell for enemy in battle.enemies_of(unit)] if shortlist.personal else []
    crowds = Counter(cell for cell in cells for enemy in enemies if distance(cell, enemy) <= 1)
    return [
        (_aimed_at(one, cell), cell) for one in shortlist.actions for cell, _ in crowds.most_common(_LANDINGS)
    ]


def _devices_near(battle: Battle, unit: Unit, stride: int) -> Iterator[tuple[Aimed, Cell]]:
    for cell, name in devices(battle) if battle.kind(unit).uses_devices else ():
        if king_moves(unit.cell, cell) <= stride + 1 and cell not in battle.worked:
            power = battle.catalogue.power(name)
            if unit.affords(power) and not (power.marked and has_marked(battle, unit)):
                yield Use(unit.id, name, cell), cell


def _aimed_at(pattern: Aimed, cell: Cell) -> Aimed:
    return (
        Use(pattern.unit, pattern.power, cell)
        if isinstance(pattern, Use)
        else type(pattern)(pattern.unit, cell)
    )


def _payload(battle: Battle, unit: Unit, pattern: Aimed) -> tuple[Blast, str]:
    if isinstance(pattern, CallSalvo):
        return battle.catalogue.tuning.salvo.blast, "cell"
    if isinstance(pattern, Strike):
        return Blast(effects=blow_effects(battle, unit)), "enemy"
    power = battle.catalogue.power(pattern.power)
    return power, power.target


def _kegs_near_enemies(battle: Battle, unit: Unit) -> list[Cell]:
    enemies = battle.enemies_of(unit)
    # One further than it reaches, since it may set off another.
    return [keg for keg, radius in kegs(battle) if any(distance(keg, e.cell) <= 2 * radius for e in enemies)]


def _centres(
    battle: Battle, unit: Unit, blast: Blast, works: list[Cell], powder: list[Cell], limit: int
) -> list[Cell]:
    """By a count of heads: enemies for a harmful area, friends for a helpful one."""
    helpful, throw = _helps(battle, blast), throw_of(blast.effects)
    marks = [(cell, _KEG) for cell in powder if does(blast.effects, Damage | Shatter)]
    marks += [(cell, _UNIT) for cell in works if does(blast.effects, Damage | Shatter | Freeze | Crater)]
    for fighter in battle.fighters():
        if distance(unit.cell, fighter.cell) > limit or (fighter.id == unit.id and not helpful):
            continue
        if (fighter.side == unit.side) != helpful:
            marks.append((fighter.cell, -_FRIEND))
        else:
            by_a_mark = throw and any(marks_on(battle, near) for near in disc(fighter.cell, throw))
            sinks = does(blast.effects, Breaking) and sinks_by_a_blast(battle, fighter, fighter.cell)
            exposed = by_a_mark or sinks or brinks(battle, fighter.cell, throw)
            marks.append((fighter.cell, _UNIT + _BRINK * bool(exposed)))
    promise: Counter[Cell] = Counter()
    if does(blast.effects, Crater):
        for enemy in battle.enemies_of(unit):
            promise.update(dict.fromkeys(roofs_over(battle, enemy.cell), _UNIT))
    for mark, weight in marks:
        promise[mark] += _DEAD_CENTRE
        for cell in disc(mark, blast.radius):
            promise[cell] += weight
    return [cell for cell, score in promise.most_common() if score > 0 and cell in battle.field]


def _landings(battle: Battle, unit: Unit, blast: Blast) -> list[Cell]:
    """The free cells beside enemies, and for one who is pressed or has nobody in range, some about itself."""
    enemies = sorted((enemy.cell for enemy in battle.enemies_of(unit)), key=partial(distance, unit.cell))
    close = [min(around(cell), key=partial(distance, unit.cell)) for cell in enemies[:_LANDINGS]]
    about = [(unit.cell[0] + dx * far, unit.cell[1] + dy * far) for dx, dy in EIGHT_WAYS for far in (3, 1)]
    retreats = does(blast.effects, Leap) and shoots(battle, unit)
    about.sort(key=lambda cell: distance(cell, enemies[0]), reverse=retreats)
    cells = (*about[:2], *close, *about[2:]) if retreats else (*close, *about)
    return [cell for cell in dict.fromkeys(cells) if cell in battle.field and not battle.unit_at(cell)]


def _needs(unit: Unit, blast: Blast) -> bool:
    """Restoring and curing are of no use to someone who lacks nothing."""
    restores = (effect.what for effect in blast.effects if isinstance(effect, Restore))
    lacks = any(getattr(unit, what) < getattr(unit.build, what) for what in restores)
    return lacks or bool(unit.conditions) or not all(isinstance(e, Restore | Cure) for e in blast.effects)


def _helps(battle: Battle, blast: Blast) -> bool:
    effects = unfolded(effect for effect in blast.effects if effect.on != "self")
    blesses = any(isinstance(e, Afflict) and leaning(battle, e.condition) > 0 for e in effects)
    return not does(effects, Damage | Sap) and (
        blesses or does(effects, Restore | Cure | ActAgain | StandGuard)
    )
