"""The worst that one unit could do to another in its next turn, wherever the two then stand."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.ground.foresight.harm import UNHARMED, Harm, harm_of
from game.ai.ground.hazards import FATAL, brinks, devices, kegs, may_give_way
from game.ai.ground.masks import Mask, Masks
from game.ai.ground.means import blow_effects, breath_drained, does, powers, throw_of, trait_damage
from game.ai.ground.thin_ground import sinks_by_a_blast
from game.rules.core.grid import Cell, disc, distance, heading
from game.rules.ground.battle import Battle
from game.rules.ground.combat import stamina
from game.rules.ground.combat.aim import aim
from game.rules.ground.combat.reach import Reach, farthest, reach_of, reaches
from game.rules.ground.combat.to_hit import height_percent
from game.rules.ground.effects import Crater, Damage, Effect, Ignite, Pull, Shatter, Surge
from game.rules.ground.traits.index import PLACED
from game.rules.ground.traits.lookup import borne, placed_anywhere
from game.rules.ground.unit import Unit

_SOMETHING_ELSE = 0.75
"""Of its best attack, for each action that it has left when that one is used up."""
_UNDERMINED = 0.7
"""The chance that a blast takes a bridge, or ice, from under a unit."""
_SET_OFF = 0.5
"""Of a keg's blast: only one foe can set it off."""
_A_BREATH = 0.25
"""In hit points, for guessing which attack a foe will choose."""
_SPARED = 0.6
"""Of its stamina, the most that a foe is expected to spend in a turn."""
_SINKS = 0.8
"""The chance that a crater is dug right under its mark."""
_BURNS = 1.3
"""In rounds."""
_LINES_TRIED = 6
_BREAKS = Damage | Shatter | Crater


class Attack(NamedTuple):
    power: str
    reach: Reach
    farthest: int
    uses: int
    area: int | None
    """Its radius, if it is aimed at a cell."""
    effects: tuple[Effect, ...]
    throw: int
    device: tuple[int, Cell] | None = None
    """After how many moves the unit can be at the device that it comes from, and where that is."""


class Threat(NamedTuple):
    harm: Harm = UNHARMED
    splash: Harm = UNHARMED
    """What friends within `spread` of the target suffer too."""
    spread: int = 0


NO_THREAT = Threat()


class Shadow(NamedTuple):
    tiers: list[tuple[float, Mask]]
    """The damage that it could do within each set of cells, the most first."""
    throws: list[tuple[int, Mask]]
    """How far it could throw someone who stands there."""


class Striker:
    """One unit on one cell, about to begin a turn."""

    def __init__(self, battle: Battle, unit: Unit, masks: Masks, powder: Mapping[Cell, float]) -> None:
        self.unit, self._battle, self._masks, self._powder = unit, battle, masks, powder
        self._actions, self._weapon = battle.actions_a_turn(unit), reach_of(battle, unit)
        self.strides = masks.strides(battle, unit, self._actions - 1, ())
        self._attacks = _attacks(battle, unit, self._actions)
        self._attacks += _devices_at_hand(battle, unit, masks, self.strides)
        self.undermines = any(a.area is not None and does(a.effects, _BREAKS) for a in self._attacks)
        self._stride = (self._actions - 1) * battle.speed(unit) * 3 // 2
        self._horizon = self._stride + max(a.farthest + (a.area or 0) for a in self._attacks)
        self._blows: dict[tuple[str, int, object], Harm] = {}
        self._placed = placed_anywhere(battle, unit)
        self._threats: dict[tuple[int, Cell, int], Threat] = {}

    def delays(self, cells: Sequence[Cell]) -> list[int]:
        """How many moves it needs to bring its weapon to each of these enemies, as they screen each other."""
        if self._weapon.manner != "melee":
            return [0] * len(cells)
        strides = self._masks.strides(self._battle, self.unit, self._actions - 1, cells)
        rings = (self._masks.at_hand(cell, self._weapon.cells) for cell in cells)
        return [
            next((moves for moves, at in enumerate(strides) if at & ring), len(strides)) for ring in rings
        ]

    def shadow(self, target: Unit) -> Shadow:
        """A quick guess at every cell at once, blind to what is in the line."""
        tiers = [
            (self._blow(attack, self.unit.cell, target, self.unit.cell).mean * _times(attack, actions), cells)
            for attack, actions, cells in self._zones
        ]
        throws = [(attack.throw, cells) for attack, _, cells in self._zones if attack.throw]
        return Shadow(sorted(tiers, reverse=True), throws)

    @cached_property
    def _zones(self) -> list[tuple[Attack, int, Mask]]:
        """Where it can aim each attack with so many actions left."""
        masks, zones = self._masks, []
        for attack in self._attacks:
            device, span = attack.device, attack.reach.cells + (attack.area or 0)
            for moves, cells in [(device[0], masks.bit(device[1]))] if device else enumerate(self.strides):
                zones.append((attack, self._actions - moves, masks.widened(cells, span)))
        return zones

    def threat(self, target: Unit, cell: Cell, delay: int = 0) -> Threat:
        key = target.id, cell, delay
        threat = self._threats.get(key)
        if threat is None:
            near = distance(self.unit.cell, cell) <= self._horizon
            threat = self._threats[key] = self._worst(target, cell, delay) if near else NO_THREAT
        return threat

    def _worst(self, target: Unit, cell: Cell, delay: int) -> Threat:
        worst, most, spared = None, 0.0, 1.0
        falls: list[float] = []
        for attack in self._attacks:
            moves = delay if attack.reach.manner == "melee" else 0
            if not (stand := self._stand(attack, cell, moves)):
                continue
            moves, origin = stand
            blow, actions = self._blow(attack, origin, target, cell), self._actions - moves
            times, times_in_all = min(actions, attack.uses), _times(attack, actions)
            severity = blow.mean + _A_BREATH * min(blow.breath, target.stamina)
            if (weight := severity * times_in_all * (1.1 if attack.area else 1)) > most:
                worst, most = (attack, blow, times, times_in_all), weight
            if (attack.throw or attack.area) and (drop := self._drop(attack, target, cell, moves)):
                if drop >= FATAL:
                    spared = min(spared, 1 - self._chance(attack, origin, target, cell))
                else:
                    falls.append(blow.mean + drop * self._chance(attack, origin, target, cell))
        if worst is None:
            return Threat(Harm(max(falls, default=0), 0, 0, spared))
        attack, blow, times, times_in_all = worst
        # A shove takes the place of one of its blows.
        fall = max(0, max(falls, default=0) - blow.mean)
        if attack.reach.manner != "melee":
            fall += self._powder.get(cell, 0)
        harm = Harm(fall, 0, 0, spared).plus(blow, times_in_all)
        return Threat(harm, UNHARMED.plus(blow, times), 2 * attack.area) if attack.area else Threat(harm)

    def _stand(self, attack: Attack, cell: Cell, delay: int) -> tuple[int, Cell] | None:
        """After how few moves, and from where, it can use the attack on that cell."""
        if attack.device:
            return attack.device if self._hits(attack, attack.device[1], cell) else None
        if attack.reach.manner == "melee" and not attack.area:
            ring = self._masks.at_hand(cell, attack.farthest)
        else:
            ring = self._masks.within(cell, attack.farthest + (attack.area or 0))
        for moves in range(delay, len(self.strides)):
            if not (stands := self.strides[moves] & ring):
                continue
            for tried, origin in enumerate(self._masks.highest_first(stands)):
                if tried == _LINES_TRIED or self._hits(attack, origin, cell):
                    return moves, origin
        return None

    def _hits(self, attack: Attack, origin: Cell, cell: Cell) -> bool:
        reach = Reach(attack.farthest + attack.area, attack.reach.manner) if attack.area else attack.reach
        return reaches(self._battle, reach, origin, cell)

    def _blow(self, attack: Attack, origin: Cell, target: Unit, cell: Cell) -> Harm:
        battle = self._battle
        above = battle.field[origin].floor - battle.field[cell].floor
        placed = self._placed or borne(battle, target, PLACED)
        key = attack.power, target.id, (origin, cell) if placed else (above, not battle.field[cell].floor)
        if key not in self._blows:
            if attack.area is None:
                pair = replace(self.unit, cell=origin), replace(target, cell=cell)
                aimed = aim(battle, *pair, attack.power)
                breath = stamina.breath_taken(battle, *pair) + breath_drained(attack.effects)
                self._blows[key] = harm_of(aimed, trait_damage(battle, aimed), breath)
            else:
                spans = [_mean(effect) for effect in attack.effects if isinstance(effect, Damage)]
                share = 1 if attack.device else height_percent(battle, battle.field[origin].floor, cell) / 100
                damage = sum(max(0, mean * share - battle.armour_value(target)) for mean in spans)
                breath = stamina.cost(battle, target, "hit") * len(spans) + breath_drained(attack.effects)
                if does(attack.effects, Crater) and battle.field[cell].floor and not battle.flies(target):
                    damage += _SINKS * battle.catalogue.tuning.height.fall_damage_per_level
                    breath += int(_SINKS * stamina.cost(battle, target, "fall"))
                self._blows[key] = Harm(damage + _burns(battle, attack.effects), len(spans), breath)
        return self._blows[key]

    def _chance(self, attack: Attack, origin: Cell, target: Unit, cell: Cell) -> float:
        if attack.area is not None:
            return 1 if attack.throw else _UNDERMINED
        attacker = replace(self.unit, cell=origin)
        return aim(self._battle, attacker, replace(target, cell=cell), attack.power).odds.hit / 100

    def _drop(self, attack: Attack, target: Unit, cell: Cell, moves: int) -> int:
        """The damage of the worst fall that the attack can bring about."""
        battle = self._battle
        if not attack.throw:
            afloat = may_give_way(battle, cell) or (
                attack.area is not None and sinks_by_a_blast(battle, target, cell, stays=True)
            )
            sinks = afloat and does(attack.effects, _BREAKS)
            return FATAL * (sinks and not battle.flies(target))
        ways = brinks(battle, cell, attack.throw)
        if not ways or battle.flies(target) or battle.is_(target, "steadfast"):
            return 0
        stands: Mask = sum(self.strides[moves:])
        if attack.area:
            (x, y), within = cell, self._masks.within
            centres = ((drop, (x - dx, y - dy)) for (dx, dy), drop in ways.items())
            return max(
                (d for d, c in centres if c in battle.field and stands & within(c, attack.farthest)),
                default=0,
            )
        pulls = does(attack.effects, Pull)
        return max(
            (
                ways[way]
                for origin in self._masks.highest_first(stands & self._masks.within(cell, attack.farthest))
                if (way := heading(cell, origin) if pulls else heading(origin, cell)) in ways
                and reaches(battle, attack.reach, origin, cell)
            ),
            default=0,
        )


def powder_of(battle: Battle) -> dict[Cell, float]:
    """The damage to be feared from each shooter, over and above its own, for standing by a keg."""
    powder: dict[Cell, float] = {}
    for keg, radius in kegs(battle):
        obstacle = battle.field[keg].obstacle
        blast = obstacle and battle.catalogue.obstacles[obstacle.kind].blast
        damage = sum(_mean(e) for e in blast.effects if isinstance(e, Damage)) if blast else 0
        powder |= dict.fromkeys(disc(keg, radius), damage * _SET_OFF)
    return powder


def _burns(battle: Battle, effects: tuple[Effect, ...]) -> float:
    """The damage that fire goes on to do. A second fire adds nothing, so it counts for less than all."""
    field = battle.catalogue.tuning.field
    return _BURNS * battle.catalogue.conditions[field.fire_condition].damage * does(effects, Ignite)


def _mean(damage: Damage) -> float:
    return (damage.amount.least + damage.amount.most) / 2


def _times(attack: Attack, actions: int) -> float:
    return min(actions, attack.uses) + max(0, actions - attack.uses) * _SOMETHING_ELSE


def _attacks(battle: Battle, unit: Unit, actions: int) -> list[Attack]:
    reach, effects = reach_of(battle, unit), blow_effects(battle, unit)
    attacks = [Attack("", reach, farthest(battle, reach), actions, None, effects, throw_of(effects))]
    for name, effects in powers(battle, unit).items():
        power, reach, throw = battle.catalogue.power(name), reach_of(battle, unit, name), throw_of(effects)
        uses = unit.pack.count(name) or (unit.mana // power.mana if power.mana else actions)
        if power.stamina:
            uses = min(uses, max(1, int(_SPARED * unit.stamina) // stamina.effort(battle, unit, name)))
        for surge in (e for e in effects if isinstance(e, Surge) and e.who != "friends"):
            if does(surge.effects, Damage):
                attacks.append(Attack(name, reach, reach.cells, uses, surge.radius, surge.effects, 0))
        if power.target != "friend" and (throw or does(effects, Damage) or breath_drained(effects)):
            area = power.radius if power.target == "cell" else None
            attacks.append(Attack(name, reach, reach.cells, uses, area, effects, throw))
    return attacks


def _devices_at_hand(battle: Battle, unit: Unit, masks: Masks, strides: list[Mask]) -> Iterator[Attack]:
    """The guns and braziers that it could get to, and still use."""
    for cell, name in devices(battle) if battle.kind(unit).uses_devices else ():
        power, beside = battle.catalogue.power(name), masks.at_hand(cell)
        moves = next((moves for moves, cells in enumerate(strides) if cells & beside), None)
        if moves is not None and power.range and not power.marked and does(power.effects, Damage):
            reach, area = reach_of(battle, unit, name), power.radius if power.target == "cell" else None
            yield Attack(name, reach, reach.cells, 1, area, power.effects, 0, (moves, cell))
