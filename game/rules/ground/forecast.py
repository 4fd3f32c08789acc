"""What a command will do. Nothing is worked out twice: it is rehearsed on a copy, with loaded dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from game.rules.core.dice import HIGHEST, LOWEST, Roller
from game.rules.core.grid import Cell
from game.rules.core.refusal import Refused
from game.rules.ground.battle import Battle, View
from game.rules.ground.combat.aim import Aim, aim
from game.rules.ground.combat.attack import draws_counter, exert, land_blow
from game.rules.ground.combat.blast import burst, set_off_kegs
from game.rules.ground.combat.fire_support import salvo_chance
from game.rules.ground.commands import Action, CallSalvo, Command, Move, Strike, Use
from game.rules.ground.events import (
    Afflicted,
    Burst,
    Cause,
    Died,
    Fell,
    Hurt,
    ObstacleHit,
    Restored,
    Shoved,
    Stepped,
    Tired,
)
from game.rules.ground.legality import check
from game.rules.ground.orders import act
from game.rules.ground.play import Play
from game.rules.ground.terrain.perils import about_to_fall
from game.rules.ground.unit import Unit
from game.rules.ground.walk import stride


class Result(NamedTuple):
    """What becomes of one unit, from the best rolls for it to the worst."""

    unit: int
    damage: tuple[int, int]
    restored: tuple[int, int]
    hp: tuple[int, int]
    cell: Cell
    conditions: tuple[str, ...]
    causes: frozenset[Cause]


class Forecast(NamedTuple):
    stamina: int = 0
    """What it costs the unit that acts."""
    attack: Aim | None = None
    counter: Aim | None = None
    """What a miss would draw."""
    salvo_chance: Fraction | None = None
    results: tuple[Result, ...] = ()
    """Of an ordinary hit, where there is a roll to hit. Chained kegs, falls and drownings are included."""
    area: frozenset[Cell] = frozenset()
    broken: tuple[tuple[str, bool], ...] = ()
    """The kind of each obstacle that may break, and whether it is sure to."""
    path: tuple[Cell, ...] = ()
    guards: tuple[Aim, ...] = ()
    """The blows that the path runs into."""
    through_fire: bool = False
    gives_way: bool = False
    """The path ends on a bridge or on ice that will be gone before the unit's next turn."""


def forecast(view: View, command: Command) -> Forecast:
    if isinstance(command, Action):
        return forecast_plan(view, [command])
    if why := check(view, command):
        raise Refused(why)
    return Forecast()


def forecast_plan(view: View, plan: Sequence[Action]) -> Forecast:
    """For one unit's moves and the action that may follow them, as if every guard on the way missed."""
    walked = Play(view.battle.copy(), LOWEST)
    guards: list[Aim] = []
    known = Forecast()
    for action in plan:
        if why := check(View(view.side, walked.battle), action):
            raise Refused(why)
        if isinstance(action, Move):
            guards += walk_unharmed(walked, walked.battle.units[action.unit], action.cell)
            known = Forecast(results=_results(walked))
        else:
            known = _forecast_action(walked.battle, action)
    unit = view.battle.units[plan[0].unit]
    steps = [event.cell for event in walked.events if isinstance(event, Stepped)]
    return known._replace(
        stamina=known.stamina + _stamina_spent(walked, unit.id),
        path=(unit.cell, *steps) if steps else (),
        guards=tuple(guards),
        through_fire=not view.battle.kind(unit).flies and any(view.battle.field[cell].fire for cell in steps),
        gives_way=bool(steps) and unit.id in about_to_fall(walked.battle),
    )


def _forecast_action(battle: Battle, action: Action) -> Forecast:
    """For a legal action other than a move."""
    low, high = rehearse(battle, action, LOWEST), rehearse(battle, action, HIGHEST)
    sure = {event.cell for event in low.events if isinstance(event, ObstacleHit) and event.broke}
    known = Forecast(
        stamina=_stamina_spent(low, action.unit),
        results=_results(low, high, *_with_mixed_luck(battle, action, low, high)),
        area=frozenset(cell for event in high.events if isinstance(event, Burst) for cell in event.cells),
        broken=tuple((e.kind, e.cell in sure) for e in high.events if isinstance(e, ObstacleHit) and e.broke),
    )
    if isinstance(action, CallSalvo):
        return known._replace(salvo_chance=salvo_chance(battle, action.cell))
    if aimed := aim_of(battle, action):
        return known._replace(attack=aimed, counter=_counter(battle, aimed))
    return known


def walk_unharmed(play: Play, unit: Unit, cell: Cell) -> list[Aim]:
    """Make a move on which every guard misses. Returns the blows that they would have aimed."""
    unit.actions_spent += 1
    blows = []
    for guard in stride(play, unit, cell):
        blows.append(aim(play.battle, guard, unit))
        exert(play, guard, unit)
    return blows


def aim_of(battle: Battle, action: Action) -> Aim | None:
    """The roll to hit that an action takes, if it takes one."""
    if isinstance(action, Strike):
        power = ""
    elif isinstance(action, Use) and battle.catalogue.power(action.power).target == "enemy":
        power = action.power
    else:
        return None
    target = battle.unit_at(action.cell)
    return aim(battle, battle.units[action.unit], target, power) if target else None


def rehearse(battle: Battle, action: Action, dice: Roller) -> Play:
    """Play an action on a copy. Whatever must roll to hit does hit, and not critically."""
    play = Play(battle.copy(), dice)
    unit = play.culprit = play.battle.units[action.unit]
    if aimed := aim_of(battle, action):
        exert(play, unit, play.battle.units[aimed.target])
        land_blow(play, aimed)
    elif isinstance(action, CallSalvo):
        burst(play, battle.catalogue.tuning.salvo.blast, action.cell)
    else:
        act(play, action)
    set_off_kegs(play)
    return play


def _counter(battle: Battle, aimed: Aim) -> Aim | None:
    if not draws_counter(battle, aimed):
        return None
    # The attack itself may leave either of them exhausted.
    play = Play(battle.copy(), LOWEST)
    attacker, defender = play.battle.units[aimed.attacker], play.battle.units[aimed.target]
    exert(play, attacker, defender)
    return aim(play.battle, defender, attacker)


def _stamina_spent(play: Play, unit: int) -> int:
    return sum(event.amount for event in play.events if isinstance(event, Tired) and event.unit == unit)


def _with_mixed_luck(battle: Battle, action: Action, low: Play, high: Play) -> list[Play]:
    """The worst for a unit may need a low roll elsewhere: a wall that holds is one to be thrown against."""
    knocked = any(
        isinstance(event, Shoved | Fell) or (isinstance(event, Hurt) and event.cause == "slam")
        for event in (*low.events, *high.events)
    )
    if not knocked or _turning_points(low) == _turning_points(high):
        return []
    plays = []
    for usual, odd in ((LOWEST, HIGHEST), (HIGHEST, LOWEST)):
        for exception in count():
            dice = _AllButOne(usual, odd, exception)
            plays.append(rehearse(battle, action, dice))
            if dice.rolled <= exception + 1:
                break
    return plays


@dataclass
class _AllButOne:
    usual: Roller
    odd: Roller
    exception: int
    rolled: int = 0

    def roll(self, least: int, most: int) -> int:
        self.rolled += 1
        return (self.odd if self.rolled == self.exception + 1 else self.usual).roll(least, most)


def _turning_points(play: Play) -> list[tuple[int, int | Cell]]:
    """Who dies and what breaks, and when."""
    return [
        (moment, event.unit if isinstance(event, Died) else event.cell)
        for moment, event in enumerate(play.events)
        if isinstance(event, Died) or (isinstance(event, ObstacleHit) and event.broke)
    ]


def _results(*plays: Play) -> tuple[Result, ...]:
    """The first play is that of the lowest rolls."""
    low, events = plays[0], [event for play in plays for event in play.events]
    touched = dict.fromkeys(
        e.unit for e in events if isinstance(e, Hurt | Died | Restored | Afflicted | Shoved)
    )
    return tuple(
        Result(
            unit,
            damage=_bounds([_total(play, Hurt, unit) for play in plays]),
            restored=_bounds([_total(play, Restored, unit) for play in plays]),
            hp=_bounds([play.battle.units[unit].hp for play in plays]),
            cell=low.battle.units[unit].cell,
            conditions=tuple(e.condition for e in low.events if isinstance(e, Afflicted) and e.unit == unit),
            causes=frozenset(e.cause for e in events if isinstance(e, Hurt | Died) and e.unit == unit),
        )
        for unit in touched
    )


def _total(play: Play, kind: type[Hurt] | type[Restored], unit: int) -> int:
    return sum(event.amount for event in play.events if isinstance(event, kind) and event.unit == unit)


def _bounds(figures: list[int]) -> tuple[int, int]:
    return min(figures), max(figures)
