"""Ready-made `Fire` commands: everything at one target, or each weapon at the target that suits it.

The units must be ones that can act together, such as `squares.one_turn` gives.
"""

from collections.abc import Callable, Iterable

from game.rules.core.grid import king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.classes import WEAPON_KINDS
from game.rules.fleet.combat.gunnery import Aim, aim, expected_damage, reach, salvo_aim
from game.rules.fleet.combat.integrity import GRAIN, Integrity, likely_build
from game.rules.fleet.combat.situation import shakes
from game.rules.fleet.commands import Fire, Shot
from game.rules.fleet.legality import why_not_act, why_not_fire
from game.rules.fleet.register import ListedWeapon
from game.rules.fleet.scenario import opponent
from game.rules.fleet.unit import Unit

_WORTH_A_SALVO = 50
"""The least percentage of its damage that a salvo must keep against the target's class."""
_WORTH_A_LOCK = 65
"""The chance below which a salvo is locked first."""
_LONG_SHOT = 20
"""The chance below which a salvo is not fired at once, but locked on a ship or else kept."""
_LASTING = 70
"""The percentage of its life above which a ship should outlast a lock."""
_FINISHING_PERCENT = 150
"""How much more a blow is worth if it is the last: a damaged ship fires as hard as a whole one."""
_SHAKING = 6
"""So many points off a unit's chance to hit are worth one percent of what is left of it."""


def ready_weapons(view: View, unit: Unit) -> list[ListedWeapon]:
    if not unit.on_board or why_not_act(view, unit):
        return []
    return [weapon for weapon in view.listing(unit).weapons if not why_not_fire(view, unit, weapon.slot)]


def fire_at(view: View, units: Iterable[Unit], target: Unit, salvos: bool = True) -> Fire:
    """Every ready weapon of these units that is in range; it has no shots if none is."""
    return Fire(
        tuple(
            Shot(unit.id, weapon.slot, target.id)
            for unit in _ions_first(view, units)
            for weapon in ready_weapons(view, unit)
            if king_moves(unit.cell, target.cell) <= reach(weapon.kind) and (salvos or not weapon.salvos)
        )
    )


def default_fire(view: View, units: Iterable[Unit], priority: Callable[[Unit], int] = lambda _: 100) -> Fire:
    """Each ready weapon at the enemy in range to whom it does most harm, finishing off but not overkilling.

    A ship's guns spread out to shake more enemies where that costs little. Salvos are kept for targets of
    their size, and locked if they would be likely to miss. `priority` is a percentage by which to weigh each
    enemy. It has no shots if nothing is in range.
    """
    units = _ions_first(view, units)
    enemies = view.battle.on_board(opponent(view.side))
    enemies = [enemy for enemy in enemies if any(king_moves(unit.cell, enemy.cell) <= 1 for unit in units)]
    prospects = {enemy.id: _Prospect(view, enemy, priority(enemy)) for enemy in enemies}
    for salvo in view.battle.salvos:
        if salvo.target in prospects:
            prospects[salvo.target].expect(salvo_aim(view, salvo))
    shots, shaken = [], set[int]()
    for unit in units:
        for weapon in ready_weapons(view, unit):
            near = [one for one in enemies if king_moves(unit.cell, one.cell) <= reach(weapon.kind)]
            aims = {one.id: aim(view, unit, weapon, one) for one in near}
            if weapon.salvos:
                aims = {at: one for at, one in aims.items() if _deserves_salvo(one)}
            if aims:
                steady = {one.id for one in near if not weapon.salvos and shakes(view, unit, one)} - shaken
                target = max(aims, key=lambda at: prospects[at].worth(aims[at], at in steady))
                lock = weapon.salvos > 0 and _deserves_lock(aims[target], prospects[target])
                shots.append(Shot(unit.id, weapon.slot, target, lock))
                shaken |= steady & {target}
                if not lock:
                    prospects[target].expect(aims[target])
    return Fire(tuple(shots))


class _Prospect:
    """An enemy as it is expected to be, once the shots so far have been fired."""

    def __init__(self, view: View, unit: Unit, priority: int) -> None:
        self._listing, self._priority = view.listing(unit), priority
        self._build = likely_build(self._listing)
        self._integrity = self._build.at_most(unit.condition)
        self._whole = (self._build.shields + self._build.hull) * GRAIN

    @property
    def percent_left(self) -> int:
        """Of one craft."""
        return self._build.points(self._integrity) * 100 // self._whole

    def worth(self, aimed: Aim, shaking: bool) -> int:
        """In hundredths of a credit. `shaking` is whether a hit would be the first to shake it."""
        left = self._build.points(self._after(aimed))
        harm = self._build.points(self._integrity) - left
        nearer_the_end = max(0, self._whole - left) * _FINISHING_PERCENT // self._whole
        spoilt = self._build.points(self._integrity) * aimed.tuning.fire.shaken_chance // _SHAKING * shaking
        worth = (harm * (100 + nearer_the_end) + spoilt) * self._listing.price
        return worth * self._priority // (100 * self._whole)

    def expect(self, aimed: Aim) -> None:
        self._integrity = self._after(aimed)

    def _after(self, aimed: Aim) -> Integrity:
        return self._build.absorb(
            self._integrity, expected_damage(aimed), aimed.tuning.kinds[aimed.weapon.kind]
        )


def _deserves_salvo(aimed: Aim) -> bool:
    can_hit = aimed.chance.middle >= _LONG_SHOT or not aimed.target.rules.bay
    return can_hit and aimed.class_percent >= _WORTH_A_SALVO


def _deserves_lock(aimed: Aim, prospect: _Prospect) -> bool:
    """Unless it is a long shot, not if the firer or its target may be gone before the lock is complete."""
    lasting = not aimed.firer.rules.bay and not aimed.target.rules.bay and prospect.percent_left > _LASTING
    return aimed.chance.middle < (_WORTH_A_LOCK if lasting else _LONG_SHOT)


def _ions_first(view: View, units: Iterable[Unit]) -> list[Unit]:
    def earliest(unit: Unit) -> int:
        return min((WEAPON_KINDS.index(weapon.kind) for weapon in view.listing(unit).weapons), default=0)

    return sorted(units, key=earliest)
