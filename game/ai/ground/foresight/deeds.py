"""What one action would do, found by rehearsing it in an imagined battle."""

from collections import Counter
from typing import NamedTuple

from game.ai.ground.foresight.harm import UNHARMED, Harm, harm_of
from game.ai.ground.marks import STAYS, is_delayed
from game.ai.ground.means import level_edge
from game.ai.ground.profile import HARD, HIT_POINT
from game.ai.ground.worth import Appraiser
from game.rules.core.dice import MIDDLING
from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle
from game.rules.ground.combat import stamina
from game.rules.ground.combat.aim import Aim, aim
from game.rules.ground.combat.attack import draws_counter
from game.rules.ground.combat.fire_support import salvo_chance
from game.rules.ground.commands import CallSalvo, Use
from game.rules.ground.events import SINKINGS, Died, Hurt, Leapt, Restored, Shoved, Tired
from game.rules.ground.legality import Aimed
from game.rules.ground.play import Play
from game.rules.ground.rehearsal import aim_of, rehearse
from game.rules.ground.traits.lookup import hit_sets_off, miss_sets_off
from game.rules.ground.unit import Unit

_SAVED = 4 * HIT_POINT
"""What a tonic is worth unused: it may do more good later."""
_LEVEL_LOST = 3.6
"""Times the edge that a level gives: what it is worth to sink an enemy, or to shove it down, by one."""


class Deed(NamedTuple):
    action: Aimed
    aimed: bool
    harms: dict[int, Harm]
    """By the id of each unit that it touches."""
    besides: float
    """What its other effects are worth, less what it uses up."""
    shoves: dict[int, Cell]
    effort: int
    """The stamina that it takes of its doer."""
    after: Battle | None = None
    """If it moves someone or the ground under someone, the battle as a hit would leave it."""
    delayed: bool = False
    """It only marks, and goes first so that friends can keep clear."""


class Rehearser:
    """Tries out the actions of one unit, from any cell."""

    def __init__(self, battle: Battle, unit: Unit, barrier: Cell | None) -> None:
        self._battle = battle.copy()
        self._unit = self._battle.units[unit.id]
        self._start = unit
        self._appraiser = Appraiser(battle, unit, HARD, barrier)

    def deed(self, action: Aimed, origin: Cell) -> Deed:
        battle, price = self._battle, self._appraiser.price(action)
        self._unit.cell, self._unit.moved = origin, self._start.moved or origin != self._start.cell
        effort = stamina.effort(battle, self._unit, action.power if isinstance(action, Use) else "")
        aimed = aim_of(battle, action)
        if aimed and not aimed.effects and not hit_sets_off(battle, self._unit, battle.units[aimed.target]):
            breath = stamina.breath_taken(battle, self._unit, battle.units[aimed.target])
            harms = {aimed.target: harm_of(aimed, breath=breath)}
            return Deed(action, True, self._with_misses(harms, action, aimed), -price, {}, effort)
        play = rehearse(battle, action, MIDDLING)
        chance = aimed.odds.hit / 100 if aimed else 1.0
        if isinstance(action, CallSalvo):
            chance = float(salvo_chance(battle, action.cell))
        delayed = is_delayed(battle, action)
        chance *= float(STAYS) if delayed else 1
        self._appraiser.stand_on(origin)
        side_effects = self._appraiser.side_effects(play)
        shoves = {event.unit: event.cell for event in play.events if isinstance(event, Shoved | Leapt)}
        # Whoever it summons has been priced, and is left out of the plan.
        del play.battle.units[len(battle.units) :]
        shoves = {
            unit.id: shoves[unit.id] for unit in play.battle.fighters() if unit.id in shoves and not delayed
        }
        sunk = 0 if delayed else self._sunk(play.battle)
        besides = chance * (side_effects + _LEVEL_LOST * level_edge(battle) * sunk) - price
        harms = self._harms(play, aimed, chance)
        if aimed:
            harms = self._with_misses(harms, action, aimed)
        if isinstance(action, Use) and action.power in battle.catalogue.items:
            besides -= _SAVED * any(harm.mean < 0 for harm in harms.values())
        return Deed(
            action,
            aimed is not None,
            harms,
            besides,
            shoves,
            effort,
            play.battle if shoves or sunk else None,
            delayed,
        )

    def _harms(self, play: Play, aimed: Aim | None, chance: float) -> dict[int, Harm]:
        damage, breath, drowned = Counter[int](), Counter[int](), set()
        for event in play.events:
            if isinstance(event, Hurt):
                damage[event.unit] += event.amount * (event.cause != "blow")
            elif isinstance(event, Restored) and event.what == "hp":
                damage[event.unit] -= event.amount
            elif isinstance(event, Tired) and event.drain in ("hit", "uphill", "fall"):
                breath[event.unit] += event.amount
            elif isinstance(event, Died) and event.cause in SINKINGS:
                drowned.add(event.unit)
        harms = {}
        for number in sorted({*damage, *breath, *drowned} & set(range(len(self._battle.units)))):
            amount = damage[number]
            if aimed and number == aimed.target:
                harm = harm_of(aimed, amount, breath[number])
            else:
                variance = chance * (1 - chance) * amount * amount + (amount > 0)
                harm = Harm(chance * amount, variance, chance * breath[number])
            harms[number] = harm.plus(Harm(spared=1 - chance)) if number in drowned else harm
        return harms

    def _with_misses(self, harms: dict[int, Harm], action: Aimed, aimed: Aim) -> dict[int, Harm]:
        """And what a miss brings: a counterattack, and whatever traits then do."""
        battle, more = self._battle, [self._counter(aimed)]
        if miss_sets_off(battle, self._unit, battle.units[aimed.target]):
            more.append(
                self._harms(rehearse(battle, action, MIDDLING, "miss"), None, 1 - aimed.odds.hit / 100)
            )
        for number, harm in (pair for each in more for pair in each.items()):
            harms[number] = harms.get(number, UNHARMED).plus(harm)
        return harms

    def _counter(self, aimed: Aim) -> dict[int, Harm]:
        if not draws_counter(self._battle, aimed):
            return {}
        riposte = harm_of(aim(self._battle, self._battle.units[aimed.target], self._unit))
        return {self._unit.id: UNHARMED.plus(riposte, 1 - aimed.odds.hit / 100)}

    def _sunk(self, after: Battle) -> int:
        """How many levels the enemy has lost, more than its own side has."""
        before = self._battle
        return sum(
            (before.field[before.units[unit.id].cell].floor - after.field[unit.cell].floor)
            * (-1 if unit.side == self._unit.side else 1)
            for unit in after.fighters()
        )
