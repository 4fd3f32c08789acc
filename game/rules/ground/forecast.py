"""What a command will do. Nothing is worked out twice: it is rehearsed on a copy, with loaded dice."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from game.rules.core import salvo
from game.rules.core.dice import HIGHEST, LOWEST, Roller
from game.rules.core.grid import Cell
from game.rules.core.refusal import Refused
from game.rules.ground.aim import Aim, aim
from game.rules.ground.attack import draws_counter, exert, land_blow
from game.rules.ground.battle import Battle, View
from game.rules.ground.blast import burst, set_off_kegs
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
from game.rules.ground.fire import burn_and_thaw
from game.rules.ground.fire_support import shell_threshold
from game.rules.ground.legality import check
from game.rules.ground.orders import act
from game.rules.ground.play import Play
from game.rules.ground.scenario import SIDES
from game.rules.ground.unit import Unit
from game.rules.ground.walk import stride


class Result(NamedTuple):
    """What becomes of one unit, on the lowest rolls and on the highest."""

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
            known = Forecast(results=_results(walked, walked))
        else:
            known = forecast_action(walked.battle, action)
    unit = view.battle.units[plan[0].unit]
    steps = [event.cell for event in walked.events if isinstance(event, Stepped)]
    return known._replace(
        stamina=known.stamina + _stamina_spent(walked, unit.id),
        path=(unit.cell, *steps) if steps else (),
        guards=tuple(guards),
        through_fire=not view.battle.kind(unit).flies and any(view.battle.field[cell].fire for cell in steps),
        gives_way=bool(steps) and unit.id in about_to_fall(walked.battle),
    )


def about_to_fall(battle: Battle) -> set[int]:
    """The units that fire or thaw will drop or drown before the side now playing has its next turn."""
    precarious = (battle.field[unit.cell] for unit in battle.fighters())
    if not any(plot.frost or plot.obstacle for plot in precarious):
        return set()
    play = Play(battle.copy(), HIGHEST)
    for _ in SIDES:
        burn_and_thaw(play)
    drowned = {event.unit for event in play.events if isinstance(event, Died) and event.cause == "drowning"}
    return drowned | {event.unit for event in play.events if isinstance(event, Fell)}


def forecast_action(battle: Battle, action: Action) -> Forecast:
    """For a legal action other than a move."""
    low, high = rehearse(battle, action, LOWEST), rehearse(battle, action, HIGHEST)
    sure = {event.cell for event in low.events if isinstance(event, ObstacleHit) and event.broke}
    known = Forecast(
        stamina=_stamina_spent(low, action.unit),
        results=_results(low, high),
        area=frozenset(cell for event in high.events if isinstance(event, Burst) for cell in event.cells),
        broken=tuple((e.kind, e.cell in sure) for e in high.events if isinstance(e, ObstacleHit) and e.broke),
    )
    if isinstance(action, CallSalvo):
        shells = battle.catalogue.tuning.salvo.shells
        return known._replace(
            salvo_chance=salvo.chance_of_a_hit(shell_threshold(battle, action.cell), shells)
        )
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


def _results(low: Play, high: Play) -> tuple[Result, ...]:
    events = (*low.events, *high.events)
    touched = dict.fromkeys(
        e.unit for e in events if isinstance(e, Hurt | Died | Restored | Afflicted | Shoved)
    )
    return tuple(
        Result(
            unit,
            damage=_ordered(_total(low, Hurt, unit), _total(high, Hurt, unit)),
            restored=_ordered(_total(low, Restored, unit), _total(high, Restored, unit)),
            hp=_ordered(low.battle.units[unit].hp, high.battle.units[unit].hp),
            cell=low.battle.units[unit].cell,
            conditions=tuple(e.condition for e in low.events if isinstance(e, Afflicted) and e.unit == unit),
            causes=frozenset(e.cause for e in events if isinstance(e, Hurt | Died) and e.unit == unit),
        )
        for unit in touched
    )


def _total(play: Play, kind: type[Hurt] | type[Restored], unit: int) -> int:
    return sum(event.amount for event in play.events if isinstance(event, kind) and event.unit == unit)


def _ordered(a: int, b: int) -> tuple[int, int]:
    return min(a, b), max(a, b)
