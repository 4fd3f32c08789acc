"""What an action is worth. The rules say what it would do; this only puts a price on it."""

from game.ai.ground.errands import stake_in, zone_of
from game.ai.ground.marks import STAYS, is_delayed, loss_on
from game.ai.ground.means import menace, shoots
from game.ai.ground.profile import HIT_POINT, LevelProfile
from game.ai.ground.rout import Rout
from game.ai.ground.side_goals import worth_of_breaking, worth_of_using
from game.ai.ground.trait_worth import conditions_worth, gap_of
from game.rules.core.dice import MIDDLING
from game.rules.core.grid import FOUR_WAYS, Cell, around, distance
from game.rules.ground.battle import Battle, other
from game.rules.ground.combat.aim import Aim, aim
from game.rules.ground.combat.attack import draws_counter
from game.rules.ground.combat.fire_support import salvo_chance
from game.rules.ground.combat.reach import reach_of
from game.rules.ground.combat.stamina import breath_taken, effort
from game.rules.ground.commands import CallSalvo, Use
from game.rules.ground.events import (
    ActionRegained,
    Leapt,
    ObstacleHit,
    PlotChanged,
    Restored,
    StoodGuard,
    Summoned,
    Worked,
)
from game.rules.ground.legality import Aimed
from game.rules.ground.objectives import standing_structures
from game.rules.ground.play import Play
from game.rules.ground.rehearsal import aim_of, rehearse
from game.rules.ground.terrain.field import Plot
from game.rules.ground.terrain.footing import beside, blocked, drowns
from game.rules.ground.traits.lookup import hit_sets_off, miss_sets_off
from game.rules.ground.unit import Unit

_KILL = 9 * HIT_POINT
_FRIENDLY_FIRE_PERCENT = 150

# What it costs to use up a point of mana, something from the pack, and a salvo.
_MANA, _CHARGE, _SALVO = 35, 3 * HIT_POINT, 9 * HIT_POINT
# What a point is worth to someone who has run low.
_BREATH_REGAINED, _MANA_REGAINED = 50, 110
_LOW_BREATH = 12
_REVIVED = 3
"""What a fighter regains with its breath, in multiples of what exhaustion left it."""

_WINDING = HIT_POINT
_WORN_OUT, _WORN_DOWN = 95, 65
_TURNS_AHEAD, _MOST_TURNS_AHEAD = 2, 4
_OPENING = 8 * HIT_POINT
_STRUCTURE_PERCENT, _STRUCTURE_DOWN = 120, 12 * HIT_POINT
_AT_THE_GATE = 10
"""Within so many cells of a gate, an enemy is worth shutting out."""
_BRIDGE = 10 * HIT_POINT
_OUT_OF_ZONE = 5 * HIT_POINT
_A_CELL_NEARER = HIT_POINT


def mean_damage(aimed: Aim) -> int:
    """Misses and criticals included."""
    plain, critical = sum(aimed.damage_range()), sum(aimed.damage_range(critical=True))
    return aimed.odds.hit * (plain * 100 + (critical - plain) * aimed.odds.critical) * HIT_POINT // 20_000


def wear(unit: Unit, breath: int) -> int:
    """How much of a unit's menace goes with so much stamina, in percent."""
    if unit.exhausted or breath <= 0:
        return 0
    return _WORN_OUT if breath >= unit.stamina else _WORN_DOWN * breath // unit.stamina


class Appraiser:
    """Prices the actions of one unit, from any cell."""

    def __init__(
        self, battle: Battle, unit: Unit, profile: LevelProfile, barrier: Cell | None = None
    ) -> None:
        """`barrier` is the cell that the unit needs opened."""
        self._battle = battle.copy()
        self._unit = self._battle.units[unit.id]
        self._profile, self._barrier, self._start = profile, barrier, unit
        self._rout = Rout(battle, other(unit.side)) if profile.tactical else None

    def stand_on(self, origin: Cell) -> None:
        self._unit.cell, self._unit.moved = origin, self._start.moved or origin != self._start.cell

    def worth(self, action: Aimed, origin: Cell) -> int:
        battle = self._battle
        self.stand_on(origin)
        if aimed := aim_of(battle, action):
            return self._attack(action, aimed) - self.price(action) - self._strain(action)
        gain = self._change(rehearse(battle, action, MIDDLING))
        if isinstance(action, CallSalvo) and gain > 0:
            gain = int(gain * salvo_chance(battle, action.cell))
        elif is_delayed(battle, action) and gain > 0:
            gain = int(gain * STAYS)
        return gain - self.price(action) - self._strain(action)

    def _strain(self, action: Aimed) -> int:
        """What an effort takes from its later turns, of which it needs more if it is outnumbered."""
        if not (isinstance(action, Use) and self._battle.catalogue.power(action.power).stamina):
            return 0
        worn = wear(self._unit, effort(self._battle, self._unit, action.power))
        ours, theirs = (
            len(self._battle.fighters(side)) for side in (self._unit.side, other(self._unit.side))
        )
        turns = min(_MOST_TURNS_AHEAD, _TURNS_AHEAD * max(ours, theirs) / ours)
        return int(menace(self._battle, self._unit) * turns * worn) // 100

    def _attack(self, action: Aimed, aimed: Aim) -> int:
        battle, target = self._battle, self._battle.units[aimed.target]
        on_a_hit = middling = 0
        breath = breath_taken(battle, self._unit, target)
        if span := aimed.span:
            rolls = range(span.least, span.most + 1, 1 + (span.most - span.least) // 8)
            plain, critical = (
                sum(self._wound(target, aimed.damage(roll, doubled), breath) for roll in rolls) // len(rolls)
                for doubled in (False, True)
            )
            on_a_hit = plain + (critical - plain) * aimed.odds.critical // 100
            middling = self._wound(target, aimed.damage(MIDDLING.roll(span.least, span.most)), breath)
        if aimed.effects or hit_sets_off(battle, self._unit, target):
            on_a_hit += self._change(rehearse(battle, action, MIDDLING)) - middling
        on_a_miss = 0
        if self._profile.caution and draws_counter(battle, aimed):
            on_a_miss = -mean_damage(aim(battle, target, self._unit)) * self._profile.caution // 100
        if miss_sets_off(battle, self._unit, target):
            on_a_miss += self._change(rehearse(battle, action, MIDDLING, "miss"))
        expected = (on_a_hit * aimed.odds.hit + on_a_miss * (100 - aimed.odds.hit)) // 100
        # A poor blow beats standing there: even one that armour stops takes the target's breath.
        return max(expected, _WINDING) if on_a_hit >= 0 else expected

    def price(self, action: Aimed) -> int:
        if not isinstance(action, Use):
            return _SALVO if isinstance(action, CallSalvo) else 0
        catalogue = self._battle.catalogue
        use = catalogue.handling(action.power)
        lasts = (
            not use.vanishes and bool(catalogue.handling(use.leaves or action.power))
            if use
            else action.power in catalogue.spells
        )
        return catalogue.power(action.power).mana * _MANA + _CHARGE * (not lasts)

    def _wound(self, unit: Unit, damage: int, breath: int) -> int:
        """How much worse off a unit's side is for this damage to it, and this loss of stamina."""
        damage = min(damage, unit.hp)
        silenced = menace(self._battle, unit) * self._profile.focus // 100
        weakened = max(75 * damage // unit.hp, wear(unit, breath))
        bonus = _KILL + silenced if damage == unit.hp else silenced * weakened // 100
        wound = (damage * HIT_POINT + bonus) * stake_in(self._battle, unit) // 100
        return self._rout.worth(unit, damage, breath, wound) if self._rout else wound

    def side_effects(self, play: Play) -> int:
        """All that a rehearsal changed, but for hit points."""
        return self._change(play, hit_points=False)

    def _change(self, play: Play, *, hit_points: bool = True) -> int:
        total, present = 0, len(self._battle.units)
        for before, after in zip(self._battle.units, play.battle.units, strict=False):
            if before != after:
                damage, breath = before.hp - after.hp, before.stamina - after.stamina
                wound = self._wound(before, damage, breath) if hit_points and damage > 0 else 0
                if hit_points and not damage and breath > 0 and before.id != self._unit.id:
                    wound = self._wound(before, 0, breath)
                total += self._to_us(before, self._gain(before, after) - wound)
        for event in play.events:
            if isinstance(event, Summoned | ActionRegained | StoodGuard | Leapt):
                total += self._manoeuvre(play.battle, event)
            elif isinstance(event, Restored) and (hit_points or event.what != "hp") and event.unit < present:
                unit = self._battle.units[event.unit]
                total += self._to_us(unit, self._refreshment(unit, event))
            elif isinstance(event, ObstacleHit):
                total += self._demolition(event)
            elif isinstance(event, Worked):
                total += worth_of_using(self._battle, self._unit.side, event.cell)
        changed = dict.fromkeys(event.cell for event in play.events if isinstance(event, PlotChanged))
        return total + sum(self._reshaping(cell, play.battle.field[cell]) for cell in changed)

    def _manoeuvre(self, after: Battle, event: Summoned | ActionRegained | StoodGuard | Leapt) -> int:
        unit = after.units[event.unit]
        turn = menace(after, unit) * unit.fighting
        if isinstance(event, Summoned):
            return self._to_us(unit, turn + unit.hp * HIT_POINT // 2)
        if isinstance(event, Leapt):
            return self._arrival(self._unit, unit) if unit.id == self._unit.id else 0
        blow = turn // after.actions_a_turn(unit)
        return self._to_us(unit, blow if isinstance(event, ActionRegained) else blow // 3)

    def _to_us(self, unit: Unit, gain: int) -> int:
        if unit.side != self._unit.side:
            return -gain
        return gain if gain > 0 else gain * _FRIENDLY_FIRE_PERCENT // 100

    def _gain(self, before: Unit, after: Unit) -> int:
        """For the unit's own side, from its conditions and its place."""
        gain = 0
        if not after.fighting:
            return gain
        if after.conditions != before.conditions:
            gain += conditions_worth(self._battle, after) - conditions_worth(self._battle, before)
        if self._battle.marked and self._profile.tactical:
            gain += loss_on(self._battle, before, before.cell) - loss_on(self._battle, after, after.cell)
        # A squad weighs the zone by where everyone ends up.
        if after.cell != before.cell and not self._profile.squad:
            zone = zone_of(self._battle, before.side)
            gain += _OUT_OF_ZONE * ((after.cell in zone) - (before.cell in zone))
        return gain

    def _arrival(self, before: Unit, after: Unit) -> int:
        """What it is worth to the unit that acts to have leapt, for its next blow or for its safety."""
        battle = self._battle
        was, now, reach = gap_of(battle, before), gap_of(battle, after), reach_of(battle, before).cells
        blow = menace(battle, before) // battle.actions_a_turn(before)
        if shoots(battle, before):
            return blow * ((was <= 1) - (now <= 1)) + blow * ((was > reach) - (now > reach)) // 2
        return blow * 2 * ((was > reach) - (now > reach)) + _A_CELL_NEARER * (was - max(now, 1))

    def _refreshment(self, unit: Unit, event: Restored) -> int:
        """Anything is worth more to someone who has little of it left."""
        if event.what == "hp":
            lost = 100 - 100 * unit.hp // unit.build.hp
            kept = menace(self._battle, unit) * self._profile.focus * event.amount // (unit.hp + event.amount)
            worth = event.amount * (30 + lost * 5 // 4) + kept * lost // 20_000
            return worth * stake_in(self._battle, unit) // 100
        if event.what == "stamina":
            revived = _REVIVED * menace(self._battle, unit) if unit.exhausted and event.amount else 0
            return revived + event.amount * _BREATH_REGAINED if unit.stamina <= _LOW_BREATH else 0
        return event.amount * _MANA_REGAINED if 3 * unit.mana <= unit.build.mana else 0

    def _demolition(self, event: ObstacleHit) -> int:
        battle, side = self._battle, self._unit.side
        obstacle = battle.field[event.cell].obstacle
        damage = min(event.amount, obstacle.hp) if obstacle else 0
        total = worth_of_breaking(battle, side, event.cell) * damage // obstacle.hp if obstacle else 0
        if event.cell == self._barrier and obstacle:
            total += _OPENING + _OPENING * damage // obstacle.hp // 2
        if battle.scenario.objective == "destroy":
            stake = damage * _STRUCTURE_PERCENT + _STRUCTURE_DOWN * event.broke
            total += stake * (event.cell in standing_structures(battle, side))
            total -= stake * (event.cell in standing_structures(battle, other(side)))
        return total

    def _reshaping(self, cell: Cell, after: Plot) -> int:
        battle = self._battle
        catalogue, before = battle.catalogue, battle.field[cell]
        if before.obstacle and catalogue.handling(before.obstacle.kind):
            shut = blocked(catalogue, before), blocked(catalogue, after)
            return self._gateway(cell, *shut) if after.obstacle else 0
        if before.obstacle and catalogue.obstacles[before.obstacle.kind].shape == "deck":
            return -_BRIDGE if not after.obstacle or after.fire > before.fire else 0
        if cell == self._barrier and not before.obstacle:
            opened = after.floor < before.floor or (
                drowns(catalogue, before) and not drowns(catalogue, after)
            )
            return _OPENING * opened
        if after.fire and not before.fire:
            return -HIT_POINT * sum(self._fuel_underfoot(near, cell) for near in around(cell, FOUR_WAYS))
        return 0

    def _gateway(self, cell: Cell, was_shut: bool, is_shut: bool) -> int:
        """A gate is opened by whoever must get through, and shut by a side that is playing for time."""
        if was_shut == is_shut:
            return 0
        battle, unit = self._battle, self._unit
        if was_shut:
            return 3 * _OPENING * (cell == self._barrier)
        waits = battle.scenario.objective == "survive" and unit.side in battle.scenario.goals
        outside = (
            e.cell for e in battle.enemies_of(unit) if distance(e.cell, cell) < distance(e.cell, unit.cell)
        )
        return _OPENING * (waits and any(distance(at, cell) <= _AT_THE_GATE for at in outside))

    def _fuel_underfoot(self, cell: Cell, fire: Cell) -> bool:
        """A friend stands here, on something that the fire next door will spread to."""
        battle = self._battle
        if cell not in battle.field or not battle.catalogue.terrains[battle.field[cell].terrain].burns:
            return False
        unit = battle.unit_at(cell)
        return unit is not None and unit.side == self._unit.side and beside(battle.field, cell, fire)
