"""What a unit could hit: from a cell now, or anywhere in its next turn, and how hard."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.core.grid import Cell, around, distance
from game.rules.ground.battle import Battle, other
from game.rules.ground.catalogue import Power
from game.rules.ground.combat import stamina
from game.rules.ground.combat.aim import aim
from game.rules.ground.combat.blast import area
from game.rules.ground.combat.reach import Reach, cells_in_reach_of_any, farthest, reach_of, reaches
from game.rules.ground.combat.to_hit import height_percent
from game.rules.ground.effects import Damage, Effect, Leap, Surge, unfolded
from game.rules.ground.morale import stands_firm, will_break
from game.rules.ground.movement import journeys
from game.rules.ground.terrain.devices import device_at
from game.rules.ground.terrain.footing import beside, can_stand
from game.rules.ground.traits.lookup import borne
from game.rules.ground.unit import Unit


class Means(NamedTuple):
    power: str
    """Empty for the weapon."""
    reach: Reach
    radius: int = 0
    """How far from where it is aimed it still hurts."""
    device: Cell | None = None
    """Where it stands, if it is one. It is aimed from there, by somebody beside it."""


class Danger(NamedTuple):
    """The most that one enemy could do to somebody in its next turn, without criticals, falls or flames."""

    enemy: int
    blows: int
    damage: int
    """Of them all."""


class Threats:
    """To one unit, wherever it went, if nobody else moved. It is taken to be in nobody's way."""

    def __init__(self, battle: Battle, victim: Unit) -> None:
        self.victim, self._battle = victim, battle.copy()
        self._battle.units[victim.id].fate = "fled"
        runs = will_break(battle, other(victim.side))
        enemies = (one for one in battle.enemies_of(victim) if not runs or stands_firm(battle, one))
        self._enemies = [_next_turn(battle, one) for one in enemies]
        self._stands: dict[int, list[list[Cell]]] = {}
        self._known: dict[Cell, tuple[Danger, ...]] = {}
        self._means: dict[int, list[Means]] = {}

    @cached_property
    def counts(self) -> Counter[Cell]:
        """How many enemies reach each cell."""
        return Counter(
            cell for one in self._enemies for cell in _reached(self._battle, one, self._stands_of(one))
        )

    def on(self, cell: Cell) -> tuple[Danger, ...]:
        if cell not in self._known:
            lasting = tuple(one for one in self.victim.conditions if one.turns > 1)
            victim = replace(self.victim, cell=cell, conditions=lasting)
            self._known[cell] = tuple(filter(None, (self._from(one, victim) for one in self._enemies)))
        return self._known[cell]

    def damage(self, cell: Cell) -> int:
        return sum(one.damage for one in self.on(cell))

    def _stands_of(self, enemy: Unit) -> list[list[Cell]]:
        if enemy.id not in self._stands:
            self._stands[enemy.id] = _stands(self._battle, enemy)
        return self._stands[enemy.id]

    def _means_of(self, enemy: Unit) -> list[Means]:
        if enemy.id not in self._means:
            devices = _devices(self._battle, enemy, self._stands_of(enemy))
            self._means[enemy.id] = _means(self._battle, enemy) + devices
        return self._means[enemy.id]

    def _from(self, enemy: Unit, victim: Unit) -> Danger | None:
        battle, dangers = self._battle, []
        for moves, stands in enumerate(self._stands_of(enemy)):
            attacker = replace(enemy, moved=moves > 0)
            blows = {
                one.power: damage
                for one in self._means_of(enemy)
                if (damage := _hardest(battle, attacker, one, stands, victim)) is not None
            }
            if dealt := _volley(battle, enemy, blows, battle.actions_a_turn(enemy) - moves):
                dangers.append(Danger(enemy.id, len(dealt), sum(dealt)))
        return max(dangers, key=lambda one: one.damage, default=None)


def arsenal(battle: Battle, unit: Unit) -> set[Reach]:
    return {one.reach for one in _means(battle, unit)}


def _means(battle: Battle, unit: Unit) -> list[Means]:
    return [Means("", reach_of(battle, unit)), *harmful_powers(battle, unit)]


def harmful_powers(battle: Battle, unit: Unit) -> list[Means]:
    """The spells and bombs that it can still use."""
    usable = {name: battle.catalogue.power(name) for name in (*battle.spells(unit), *unit.pack)}
    return [
        Means(
            name,
            _with_bursts(reach_of(battle, unit, name), power.effects),
            power.radius * (power.target == "cell"),
        )
        for name, power in usable.items()
        if unit.affords(power) and _hurts_at_once(power)
    ]


def _devices(battle: Battle, unit: Unit, stands: list[list[Cell]]) -> list[Means]:
    """Those that it could walk up to and aim."""
    if not battle.kind(unit).uses_devices:
        return []
    means = []
    for cell in sorted({cell for stand in chain(*stands) for cell in around(stand) if cell in battle.field}):
        if found := device_at(battle, cell):
            name, use = found
            if use.by_hand and use.range and unit.affords(use) and _hurts_at_once(use):
                radius = use.radius * (use.target == "cell")
                means.append(Means(name, reach_of(battle, unit, name), radius, cell))
    return means


def _hurts_at_once(power: Power) -> bool:
    return not power.marked and any(isinstance(effect, Damage) for effect in unfolded(power.effects))


def _origins(battle: Battle, device: Cell | None, stands: Iterable[Cell]) -> Iterable[Cell]:
    """Where an attack may come from."""
    if device is None:
        return stands
    return [device] if any(beside(battle.field, stand, device) for stand in stands) else []


def _with_bursts(reach: Reach, effects: tuple[Effect, ...]) -> Reach:
    """What is aimed at its user reaches as far as it bursts."""
    if reach.cells:
        return reach
    return Reach(max((effect.radius for effect in effects if isinstance(effect, Surge)), default=0), "melee")


def enemies_in_reach(battle: Battle, unit: Unit, origin: Cell) -> list[Unit]:
    reach = arsenal(battle, unit)
    return [e for e in battle.enemies_of(unit) if any(reaches(battle, one, origin, e.cell) for one in reach)]


def threatened_by(battle: Battle, unit: Unit) -> set[Cell]:
    """Every cell that it could strike in its next turn, if nobody else moved."""
    unit = _next_turn(battle, unit)
    return _reached(battle, unit, _stands(battle, unit))


def _next_turn(battle: Battle, unit: Unit) -> Unit:
    """Without the conditions that will have worn off by then."""
    turns = 2 if unit.side == battle.turn else 1
    return replace(unit, conditions=tuple(one for one in unit.conditions if one.turns > turns))


def _stands(battle: Battle, unit: Unit) -> list[list[Cell]]:
    """Where it could attack from after no move, one, and so on; the highest first."""
    actions = battle.actions_a_turn(unit)
    stands: list[list[Cell]] = [[unit.cell], *([] for _ in range(actions - 1))]
    for cell, route in journeys(battle, unit, actions - 1).items():
        stands[len(route.stops) + 1].append(cell)
    if actions > 1:
        stands[1] += sorted(_landings(battle, unit) - set(stands[1]))
    return [sorted(cells, key=lambda cell: -battle.field[cell].floor) for cells in stands]


def _landings(battle: Battle, unit: Unit) -> set[Cell]:
    """Where a spell could take it at once, in place of a move."""
    cells: set[Cell] = set()
    for name in () if battle.rooted(unit) else battle.spells(unit):
        power = battle.catalogue.power(name)
        leaps = power.target == "cell" and any(isinstance(effect, Leap) for effect in power.effects)
        if leaps and not power.marked and unit.affords(power):
            cells.update(cells_in_reach_of_any(battle, reach_of(battle, unit, name), [unit.cell]))
    free = (cell for cell in cells if not battle.unit_at(cell))
    return {cell for cell in free if can_stand(battle.catalogue, battle.field[cell], battle.flies(unit))}


def _reached(battle: Battle, unit: Unit, stands: list[list[Cell]]) -> set[Cell]:
    cells: set[Cell] = set()
    for reach, radius, device in {one[1:] for one in _means(battle, unit) + _devices(battle, unit, stands)}:
        origins = _origins(battle, device, chain(*stands))
        aimed = cells_in_reach_of_any(battle, reach, origins, known=() if radius else cells)
        cells.update(
            cell for centre in aimed for cell in (area(battle, centre, radius) if radius else [centre])
        )
    return cells


def _hardest(battle: Battle, attacker: Unit, means: Means, stands: list[Cell], victim: Unit) -> int | None:
    """One ordinary hit at its highest, from the best of these cells. None if none is in reach."""
    power = battle.catalogue.power(means.power) if means.power else None
    centres = area(battle, victim.cell, means.radius) if means.radius else (victim.cell,)
    limit = farthest(battle, means.reach) + means.radius + 1
    origins = (
        cell
        for cell in _origins(battle, means.device, stands)
        if 0 < distance(cell, victim.cell) <= limit
        and any(centre != cell and reaches(battle, means.reach, cell, centre) for centre in centres)
    )
    if (highest := next(origins, None)) is None:
        return None
    if power and power.target != "enemy":
        percent = 100 if means.device else height_percent(battle, battle.field[highest].floor, victim.cell)
        return _blasts(power.effects, battle.armour_value(victim), percent)
    # Only traits can make a lower cell the better one.
    varies = borne(battle, attacker, "attacking") or borne(battle, victim, "defending")
    places = {(battle.field[c].floor, distance(c, victim.cell)): c for c in origins} if varies else {}
    aims = [aim(battle, replace(attacker, cell=c), victim, means.power) for c in (highest, *places.values())]
    return max(one.damage_range()[1] + _blasts(one.effects, battle.armour_value(victim)) for one in aims)


def _blasts(effects: tuple[Effect, ...], armour: int, percent: int = 100) -> int:
    """`percent` is what height makes of them. It does not count for a burst inside them."""
    inner = (one for surge in effects if isinstance(surge, Surge) for one in surge.effects)
    scaled = (*((one, percent) for one in effects), *((one, 100) for one in inner))
    return sum(
        max(0, one.amount.most * share // 100 - armour)
        for one, share in scaled
        if isinstance(one, Damage) and one.on != "self"
    )


def _volley(battle: Battle, unit: Unit, blows: dict[str, int], actions: int) -> list[int]:
    """The hardest run of these blows that its actions, mana, pack and breath allow. A device works once."""
    best: list[int] = []
    for name, damage in blows.items() if actions else ():
        after = replace(unit, stamina=max(0, unit.stamina - stamina.effort(battle, unit, name)))
        if name:
            after.mana -= battle.catalogue.power(name).mana
        if name in unit.pack:
            after.pack = tuple((Counter(unit.pack) - Counter([name])).elements())
        device = battle.catalogue.handling(name)
        if after.mana >= 0 and (not name or device or name in unit.pack or name in battle.spells(unit)):
            rest = {one: most for one, most in blows.items() if one != name} if device else blows
            run = [damage, *_volley(battle, after, rest, 0 if after.exhausted else actions - 1)]
            best = max(run, best, key=sum)
    return best
