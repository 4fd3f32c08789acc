"""What a side's turn is worth once the enemy has answered it as well as it can."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.ground.errands import zone_of
from game.ai.ground.foresight.deeds import Deed
from game.ai.ground.foresight.harm import UNHARMED, Harm, Life
from game.ai.ground.foresight.reply import Blows, Fate, worst_reply
from game.ai.ground.foresight.threats import NO_THREAT, Striker, powder_of
from game.ai.ground.masks import Masks
from game.ai.ground.profile import HIT_POINT
from game.rules.core.grid import Cell, distance, king_moves
from game.rules.ground.battle import Battle, other
from game.rules.ground.combat import stamina
from game.rules.ground.commands import Action
from game.rules.ground.scenario import LARGEST_PARTY
from game.rules.ground.terrain.footing import beside
from game.rules.ground.unit import Unit

_CAUTION = 0.9
"""How much of the harm that the enemy could do in reply is counted."""
_PATIENT_ROUNDS, _IMPATIENCE, _LEAST_CAUTION = 6, 0.1, 0.2
"""After so many rounds caution fades by so much a round, so that no stand-off lasts."""
_IDLE_ROUND, _MARCH, _WHOLE_FIGHT = 0.35, 1.5, 8
"""What an idle round takes from caution; in rounds, the approach, and a fight to the last hit point."""
_ROUND_HELD = (400 * HIT_POINT, 32 * HIT_POINT, 12 * HIT_POINT)
"""What a round in the zone is worth if it is the last that a side needs, the last but one, or earlier."""
_CONTESTED = 0.3
"""The chance of keeping the zone through the turn of an enemy that can get into it."""
_MOST_KEPT = 48 * HIT_POINT
_SPLASH = 0.8
_TRIFLE = 0.05
_GLIMPSED = 10
_HOST, _HURRIED = 0.4, 0.5


class Go(NamedTuple):
    """All that one unit does with the actions that it has left."""

    unit: int
    first: Action
    end: Cell
    deeds: tuple[Deed, ...]
    merit: float
    """What it is worth apart from the harm done and suffered."""
    readiness: float
    """What its place is worth for its next turn, if it lives to take it."""
    lead: int
    """How many moves come before its first deed."""
    peril: float
    """Roughly what it stands to lose where it ends."""
    promise: float
    """Roughly what it is worth in all, if no friend does anything."""


def _wariness(battle: Battle, side: int) -> float:
    """In a host, many who have yet to move will share the blows. Against a clock, waiting loses."""
    hurried = battle.scenario.objective == "survive" and other(side) in battle.scenario.goals
    return (_HOST if len(battle.fighters(side)) > LARGEST_PARTY else 1) * (_HURRIED if hurried else 1)


def _impatience(battle: Battle) -> float:
    """Two sides that only watch each other across a zone would do so for ever, so that wears caution too."""
    late = _IMPATIENCE * max(0, battle.round - _PATIENT_ROUNDS)
    if battle.scenario.objective != "hold":
        return late
    bled = 1 - sum(unit.hp for unit in battle.units) / sum(unit.build.hp for unit in battle.units)
    return max(late, _IDLE_ROUND * (battle.round - _MARCH - bled * _WHOLE_FIGHT))


def _weakened(choice: list[Blows], vigour: float) -> list[Blows]:
    if vigour == 1:
        return choice
    return [{number: UNHARMED.plus(harm, vigour) for number, harm in blows.items()} for blows in choice]


class Outlook:
    def __init__(
        self,
        battle: Battle,
        friends: Sequence[Unit],
        foes: Sequence[Unit],
        masks: Masks,
        earlier: "tuple[Outlook, Deed] | None" = None,
    ) -> None:
        """`earlier` is the outlook and the deed from which this battle was imagined, if it was."""
        self.battle, self.friends, self.foes, self.masks = battle, friends, foes, masks
        self.powder = powder_of(battle)
        self._side = friends[0].side
        self._lives: dict[int, Life] = (
            earlier[0]._lives if earlier else {unit.id: Life(battle, unit) for unit in battle.fighters()}
        )
        done = dict(earlier[1].harms) if earlier else {}
        if earlier:
            doer = earlier[1].action.unit
            done[doer] = done.get(doer, UNHARMED).plus(Harm(breath=earlier[1].effort))
        self._done = {number: done.get(number, UNHARMED) for number in self._lives}
        self._worths = {number: self._lives[number].after(harm)[0] for number, harm in self._done.items()}
        self._cells = {unit.id: unit.cell for unit in battle.fighters()}
        self._strikers: dict[tuple[int, Cell], Striker] = {}
        self._choices: dict[tuple[int, Cell, tuple[Cell, ...]], list[Blows]] = {}
        self._nearest: dict[Cell, tuple[int, Cell]] = {}
        self._flanked = {foe.id: Harm(breath=stamina.cost(battle, foe, "surrounded")) for foe in foes}
        self.caution = max(_LEAST_CAUTION, _CAUTION - _impatience(battle)) * _wariness(battle, self._side)
        seen = {foe.id for foe in foes}
        rest = (foe for foe in battle.enemies_of(friends[0]) if foe.id not in seen)
        self.beyond = sorted(rest, key=lambda foe: distance(foe.cell, friends[0].cell))[:_GLIMPSED]
        """The next nearest foes, whose reach is only guessed at."""
        self.zone = frozenset(zone_of(battle, self._side) if battle.scenario.objective == "hold" else ())

    def loss(self, number: int, harm: Harm) -> float:
        """What this harm alone would cost the unit's side."""
        return self._worths[number] - self._lives[number].after(self._done[number].plus(harm))[0]

    def gain(self, *deeds: Deed) -> float:
        """What one unit's deeds are worth, if no friend does anything."""
        units = self.battle.units
        harms = {deeds[0].action.unit: Harm(breath=sum(deed.effort for deed in deeds))}
        for deed in deeds:
            for number, harm in deed.harms.items():
                harms[number] = harms[number].plus(harm) if number in harms else harm
        return sum(deed.besides for deed in deeds) + sum(
            self.loss(number, harm) * (-1 if units[number].side == self._side else 1)
            for number, harm in harms.items()
        )

    def nearest_foe(self, cell: Cell) -> tuple[int, Cell]:
        """How far it is, and where."""
        if cell not in self._nearest:
            self._nearest[cell] = min((distance(cell, foe.cell), foe.cell) for foe in self.foes)
        return self._nearest[cell]

    def striker(self, foe: Unit, cell: Cell) -> Striker:
        if (foe.id, cell) not in self._strikers:
            self._strikers[foe.id, cell] = Striker(
                self.battle, replace(foe, cell=cell), self.masks, self.powder
            )
        return self._strikers[foe.id, cell]

    def worth(self, goes: Sequence[Go]) -> float:
        harms, cells, total = dict(self._done), dict(self._cells), 0.0
        for go in goes:
            total += go.merit
            if go.deeds:
                harms[go.unit] = harms[go.unit].plus(Harm(breath=sum(deed.effort for deed in go.deeds)))
            for deed in go.deeds:
                total += deed.besides
                cells |= deed.shoves
                for number, harm in deed.harms.items():
                    harms[number] = harms[number].plus(harm)
        cells |= {go.unit: go.end for go in goes}
        stands = tuple(cells[friend.id] for friend in self.friends)
        for foe in self.foes:
            if sum(beside(self.battle.field, cells[foe.id], cell) for cell in stands) > 1:
                harms[foe.id] = harms[foe.id].plus(self._flanked[foe.id])
        fates = {number: Fate(harm, *self._lives[number].after(harm)) for number, harm in harms.items()}
        for number, fate in fates.items():
            total += fate.worth if self.battle.units[number].side == self._side else -fate.worth
        choices = [
            _weakened(self._choice(foe, cells[foe.id], stands), fates[foe.id].vigour)
            for foe in self.foes
            if fates[foe.id].vigour > _TRIFLE
        ]
        answered = worst_reply(choices, self._lives, {friend.id: fates[friend.id] for friend in self.friends})
        total -= self.caution * sum(fates[number].worth - fate.worth for number, fate in answered.items())
        total += sum(go.readiness * answered[go.unit].vigour for go in goes)
        return total + (self._holding(cells, fates) if self.zone else 0)

    def _choice(self, foe: Unit, post: Cell, stands: tuple[Cell, ...]) -> list[Blows]:
        """What a foe could do to each friend, and to whoever stands near that one."""
        if (known := self._choices.get((foe.id, post, stands))) is not None:
            return known
        choice = self._choices[foe.id, post, stands] = []
        striker = self.striker(foe, post)
        for friend, cell, delay in zip(self.friends, stands, striker.delays(stands), strict=True):
            threat = striker.threat(friend, cell, delay)
            if threat == NO_THREAT:
                continue
            blows = {friend.id: threat.harm}
            for near, at in zip(self.friends, stands, strict=True) if threat.spread else ():
                if near is not friend and king_moves(at, cell) <= threat.spread:
                    blows[near.id] = UNHARMED.plus(threat.splash, _SPLASH)
            choice.append(blows)
        return choice

    def _holding(self, cells: dict[int, Cell], fates: dict[int, Fate]) -> float:
        """The enemy's round is counted as soon as this turn ends; ours only after its answer."""
        empty = {self._side: 1.0, other(self._side): 1.0}
        for number, cell in cells.items():
            if cell in self.zone:
                empty[self.battle.units[number].side] *= 1 - min(1, fates[number].vigour * 3)
        ours, theirs = empty[self._side], empty[other(self._side)]
        kept = _CONTESTED * (1 - ours) * theirs * min(self.round_held(self._side), _MOST_KEPT)
        return kept - ours * (1 - theirs) * self.round_held(other(self._side))

    def round_held(self, side: int) -> int:
        scenario = self.battle.scenario
        needed = scenario.objective_rounds - self.battle.held.get(side, 0)
        return _ROUND_HELD[min(needed, len(_ROUND_HELD)) - 1] if side in scenario.goals else 0
