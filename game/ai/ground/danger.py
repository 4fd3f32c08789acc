"""What the enemy could do next turn to a unit, wherever that unit ends its own."""

from collections.abc import Hashable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from game.ai.ground.masks import Mask, Masks
from game.ai.ground.means import blow_effects, powers, throw_of, trait_damage
from game.ai.ground.profile import HIT_POINT
from game.ai.ground.worth import mean_damage
from game.ai.policy import Thinking
from game.rules.core.grid import Cell, distance, king_moves
from game.rules.ground.battle import Battle
from game.rules.ground.combat.aim import aim, traits_in
from game.rules.ground.combat.reach import Reach, farthest, reach_of, reaches
from game.rules.ground.combat.threat import harmful_powers
from game.rules.ground.terrain.sight import has_cover
from game.rules.ground.terrain.survey import Survey, survey
from game.rules.ground.traits.lookup import BorneByCell, borne
from game.rules.ground.unit import Unit

_WHOLE = 4
"""Blows are counted in quarters, since a shot that needs a move first may not find its line."""
_FOES_WEIGHED, _OTHERS_COUNTED = 8, 3


@dataclass(slots=True)
class Foe:
    unit: Unit
    weapon: Reach
    shot: Reach | None
    """The longest of its attacks from afar."""
    shot_range: int
    actions: int
    stride: int
    """How far it can walk and still attack."""
    footholds: list[Mask]
    """Where it can be for melee after no move, after one, and so on."""
    blast_radius: int
    throw: int
    has_traits: bool
    """Some may change its attacks."""
    share: int = 100
    """In percent: it has others to choose from."""


class Danger:
    def __init__(self, battle: Battle, unit: Unit, foes: list[Foe], masks: Masks) -> None:
        self._masks = masks
        self._battle, self._ghost, self.foes = battle, copy(unit), foes
        self._blows: dict[tuple[int, int, bool, tuple[str, ...]], int] = {}
        self._defences = BorneByCell(battle, unit, "defending")

    def harm(self, cell: Cell) -> Iterator[tuple[Foe, int]]:
        """Each foe that could strike there, with the damage to be expected of it and those before it."""
        total = 0
        for foe in self.foes:
            if blows := self.blows(foe, cell):
                total += self.blow(foe, cell) * blows * foe.share
                yield foe, total // (100 * _WHOLE)

    def ambush(self, origin: Cell, cell: Cell) -> int:
        """The damage to be expected from guards for going there."""
        battle = self._battle
        return sum(
            self.blow(foe, cell)
            for foe in self.foes
            if foe.unit.guarding
            and reaches(battle, foe.weapon, foe.unit.cell, cell)
            and not reaches(battle, foe.weapon, foe.unit.cell, origin)
        )

    def blows(self, foe: Foe, cell: Cell) -> int:
        blows = _WHOLE * self.melee_blows(foe, cell) if foe.footholds else 0
        if blows == _WHOLE * foe.actions:
            return blows
        if foe.shot and (away := distance(foe.unit.cell, cell)) <= foe.shot_range + foe.stride:
            if away <= foe.shot_range and reaches(self._battle, foe.shot, foe.unit.cell, cell):
                return _WHOLE * foe.actions
            if away <= foe.shot.cells + foe.stride:
                return max(blows, (_WHOLE - 1) * (foe.actions - 1))
        return blows

    def melee_blows(self, foe: Foe, cell: Cell) -> int:
        if not foe.footholds:
            return 0
        near = self._masks.at_hand(cell, foe.weapon.cells)
        for moves, cells in enumerate(foe.footholds):
            if cells & near:
                return foe.actions - moves
        return 0

    def blow(self, foe: Foe, cell: Cell) -> int:
        """One attack of its weapon, from where it now stands."""
        battle = self._battle
        missile = foe.weapon.manner != "melee"
        covered = missile and has_cover(battle.catalogue, battle.field, foe.unit.cell, cell)
        key = (foe.unit.id, battle.field[cell].floor, covered, self._traits_at_work(foe, cell))
        if key not in self._blows:
            self._ghost.cell = cell
            aimed = aim(battle, foe.unit, self._ghost)
            more = trait_damage(battle, aimed) * HIT_POINT * aimed.odds.hit // 100
            # A clumsy fighter's blow is as much an opening as a threat.
            self._blows[key] = 0 if aimed.odds.counter and not foe.shot else mean_damage(aimed) + more
        return self._blows[key]

    def _traits_at_work(self, foe: Foe, cell: Cell) -> tuple[str, ...]:
        """Their keys. Besides these, only height and cover make a blow differ from cell to cell."""
        if not foe.has_traits and not self._defences[cell]:
            return ()
        self._ghost.cell = cell
        attacking, defending = traits_in(self._battle, foe.unit, self._ghost, "")
        return (*(one.key for one in attacking), "against", *(one.key for one in defending))


def size_up(battle: Battle, unit: Unit, stride: int, masks: Masks) -> Thinking[Danger]:
    """The nearest of the enemies that could matter to a unit that walks up to `stride` cells."""
    without = battle.copy()
    without.units[unit.id].fate = "fled"
    foes = []
    for enemy in sorted(battle.enemies_of(unit), key=lambda e: distance(e.cell, unit.cell))[:_FOES_WEIGHED]:
        if foe := _foe(without, enemy, king_moves(enemy.cell, unit.cell) - stride, masks):
            foes.append(foe)
    yield
    danger, friends = Danger(battle, unit, foes, masks), without.fighters(unit.side)
    for foe in foes:
        others = (friend for friend in friends if danger.blows(foe, friend.cell))
        foe.share = 100 // (1 + len([*islice(others, _OTHERS_COUNTED)]))
    return danger


def _foe(battle: Battle, enemy: Unit, gap: int, masks: Masks) -> Foe | None:
    actions, weapon = battle.actions_a_turn(enemy), reach_of(battle, enemy)
    stride = 0 if battle.rooted(enemy) else (actions - 1) * battle.speed(enemy)
    kit = _kit(battle, enemy)
    shot = max((reach for reach in (weapon, kit.shot) if reach and reach.manner != "melee"), default=None)
    shot_range = farthest(battle, shot) if shot else 0
    if gap > stride + max(weapon.cells, shot_range):
        return None
    footholds = []
    if weapon.manner == "melee":
        footholds = masks.strides(
            battle, enemy, actions - 1, (unit.cell for unit in battle.enemies_of(enemy))
        )
    throw = max(kit.throw, throw_of(blow_effects(battle, enemy)))
    has_traits = bool(borne(battle, enemy, "attacking"))
    return Foe(enemy, weapon, shot, shot_range, actions, stride, footholds, kit.radius, throw, has_traits)


class _Kit(NamedTuple):
    """The most that a unit's spells and bombs can do."""

    shot: Reach | None
    radius: int
    throw: int


@lru_cache(maxsize=4)
def _kits(ground: Survey, weather: str) -> dict[Hashable, _Kit]:
    """A whole army sizes up the same few enemies, which seldom change in its turn."""
    return {}


def _kit(battle: Battle, unit: Unit) -> _Kit:
    known = _kits(survey(battle.catalogue, battle.field), battle.scenario.weather)
    key = battle.spells(unit), unit.pack, unit.mana, unit.exhausted
    if key not in known:
        effects = powers(battle, unit)
        shots = (one.reach for one in harmful_powers(battle, unit) if one.reach.manner != "melee")
        radius = max((battle.catalogue.power(name).radius for name in effects), default=0)
        known[key] = _Kit(max(shots, default=None), radius, max(map(throw_of, effects.values()), default=0))
    return known[key]
