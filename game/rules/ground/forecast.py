"""What a command will do. Nothing is worked out twice: it is rehearsed on a copy, with loaded dice."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import chain
from typing import NamedTuple

from game.rules.core.dice import HIGHEST, LOWEST, Roller
from game.rules.core.grid import Cell
from game.rules.core.refusal import Refused
from game.rules.ground.battle import Battle, View
from game.rules.ground.chances import Chances, chances
from game.rules.ground.combat.aim import Aim, aim
from game.rules.ground.combat.attack import commit, draws_counter, exert
from game.rules.ground.combat.fire_support import salvo_chance
from game.rules.ground.combat.marked_attacks import due, strike_marks
from game.rules.ground.commands import Action, CallSalvo, Command, Move, Strike, Use
from game.rules.ground.events import (
    ActionRegained,
    Burst,
    GaveWay,
    GoalSettled,
    HouseFell,
    ObstacleHit,
    Stepped,
    Summoned,
    Tired,
    Triggered,
)
from game.rules.ground.legality import check
from game.rules.ground.luck import Spread, extremes, spread
from game.rules.ground.orders import act
from game.rules.ground.play import Play
from game.rules.ground.rehearsal import Verdict, aim_of, rehearse, rehearse_plan, walk_unharmed
from game.rules.ground.results import Result, results_of
from game.rules.ground.terrain.houses import burning_houses
from game.rules.ground.terrain.perils import about_to_fall
from game.rules.ground.traits.lookup import hit_sets_off, miss_sets_off


class Reaction(NamedTuple):
    """A trait that will act, or may."""

    unit: int
    name: str
    verdict: Verdict
    """Of the roll to hit. What takes none counts as a hit."""
    sure: bool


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
    reactions: tuple[Reaction, ...] = ()
    on_a_miss: tuple[Result, ...] = ()
    """What traits do then, apart from any counterattack."""
    summoned: tuple[tuple[str, Cell], ...] = ()
    rough: bool = False
    """Traits give it too many ways to go for all to be tried, so the results' bounds may be passed."""
    goals: tuple[GoalSettled, ...] = ()
    """The side goals that it may meet or lose."""
    mana: int = 0
    gives_action_back: bool = False
    """Whatever the dice do."""
    chances: Chances = Chances()
    most_stamina: int = 0
    """What it costs if the dice set off a trait that takes more."""
    cracked: tuple[GaveWay, ...] = ()
    """The thin ground that it breaks."""
    houses_felled: int = 0
    houses_lit: int = 0
    battered: tuple[int, int] = (0, 0)
    """What a weapon takes off the obstacle that it is aimed at."""


def forecast(view: View, command: Command) -> Forecast:
    if isinstance(command, Action):
        return forecast_plan(view, [command])
    if why := check(view, command):
        raise Refused(why)
    return Forecast()


def forecast_plan(view: View, plan: Sequence[Action], *, quick: bool = False) -> Forecast:
    """For one unit's moves and the action that may follow them, as if every guard on the way missed.

    A `quick` one tries only the lowest rolls and the highest, which is enough for choosing a path.
    """
    walked, last = Play(view.battle.copy(), LOWEST), plan[-1]
    guards: list[Aim] = []
    for action in plan:
        if why := check(View(view.side, walked.battle), action):
            raise Refused(why)
        if isinstance(action, Move):
            guards += walk_unharmed(walked, walked.battle.units[action.unit], action.cell)

    def rehearsal(verdict: Verdict, dice: Roller) -> Play:
        if walked.tangled or isinstance(last, Move):
            return rehearse_plan(view, plan, dice, verdict)
        return rehearse(walked.battle, last, dice, verdict)

    unit, tried = view.battle.units[last.unit], extremes if quick else spread
    hit = tried(partial(rehearsal, "hit"))
    known = _outcome(walked.battle, hit)
    if isinstance(last, CallSalvo):
        known = known._replace(salvo_chance=salvo_chance(walked.battle, last.cell))
    elif aimed := aim_of(walked.battle, last):
        known = known._replace(attack=aimed, counter=_counter(walked.battle, aimed))
        for verdict in _other_verdicts(walked.battle, aimed):
            known = _with_verdict(known, verdict, walked.battle, tried(partial(rehearsal, verdict)))
    elif isinstance(last, Strike):
        blows = [_battering(play, last.cell) for play in hit.plays]
        known = known._replace(battered=(min(blows), max(blows)))
    steps = [event.cell for event in walked.events if isinstance(event, Stepped)]
    on_the_way = 0 if walked.tangled or isinstance(last, Move) else _stamina_spent(walked, unit.id)
    if not quick:
        # A walk that takes no roll need not be walked again.
        after_the_walk = [action for action in plan if not isinstance(action, Move)]
        start, rest = (view.battle, plan) if guards or walked.tangled else (walked.battle, after_the_walk)
        known = known._replace(chances=chances(view.battle, start, partial(_go_through_with, rest)))
    spent = [_stamina_spent(play, unit.id) for play in hit.plays]
    sure = known.attack is None or known.attack.odds.hit == 100
    return known._replace(
        mana=view.battle.catalogue.power(last.power).mana if isinstance(last, Use) else 0,
        stamina=on_the_way + min(spent),
        most_stamina=on_the_way + max(spent),
        gives_action_back=sure and all(ActionRegained(unit.id) in play.events for play in hit.plays),
        path=(unit.cell, *steps) if steps else (),
        guards=tuple(guards),
        through_fire=not view.battle.flies(unit) and any(view.battle.field[cell].fire for cell in steps),
        gives_way=bool(steps) and unit.id in about_to_fall(walked.battle),
    )


def forecast_marks(battle: Battle) -> tuple[Result, ...]:
    """What the attacks that are marked would do, if nobody moved."""
    plays = [Play(battle.copy(), dice) for dice in (LOWEST, HIGHEST)]
    for play in plays:
        strike_marks(play, sorted(battle.marked, key=lambda attack: attack not in due(battle)))
    return results_of(len(battle.units), plays)


def _go_through_with(plan: Sequence[Action], play: Play) -> None:
    """With real rolls to hit, for as long as it stays legal. What it marks lands at once."""
    battle, earlier = play.battle, len(play.battle.marked)
    for action in plan:
        if action is not plan[0] and check(View(battle.turn, battle), action):
            break
        act(play, action)
    strike_marks(play, battle.marked[earlier:])


def _outcome(battle: Battle, tried: Spread) -> Forecast:
    low, high, *_ = tried.plays
    sure = {event.cell for event in low.events if isinstance(event, ObstacleHit) and event.broke}
    # A low roll may set off a burst that a high one forestalls.
    bursts = (event for play in tried.plays for event in play.events if isinstance(event, Burst))
    return Forecast(
        results=results_of(len(battle.units), tried.plays),
        area=frozenset(cell for burst in bursts for cell in burst.cells),
        broken=tuple((e.kind, e.cell in sure) for e in high.events if isinstance(e, ObstacleHit) and e.broke),
        reactions=_reactions(len(battle.units), tried.plays, "hit"),
        summoned=tuple((e.character.kind, e.cell) for e in low.events if isinstance(e, Summoned)),
        rough=tried.rough,
        houses_felled=sum(isinstance(event, HouseFell) for event in high.events),
        houses_lit=len(burning_houses(high.battle).keys() - burning_houses(battle).keys()),
        cracked=tuple(event for event in high.events if isinstance(event, GaveWay)),
        goals=tuple(event for event in high.events if isinstance(event, GoalSettled)),
    )


def _other_verdicts(battle: Battle, aimed: Aim) -> Iterator[Verdict]:
    """Those after which traits may do something else than after an ordinary hit."""
    attacker, target = battle.units[aimed.attacker], battle.units[aimed.target]
    if aimed.odds.critical and hit_sets_off(battle, attacker, target):
        yield "critical"
    if aimed.odds.hit < 100 and miss_sets_off(battle, attacker, target):
        yield "miss"


def _with_verdict(known: Forecast, verdict: Verdict, battle: Battle, tried: Spread) -> Forecast:
    named = {
        (one.unit, one.name) for one in known.reactions if one.verdict == "hit" and verdict == "critical"
    }
    more = (one for one in _reactions(len(battle.units), tried.plays, verdict) if one[:2] not in named)
    known = known._replace(reactions=(*known.reactions, *more))
    if verdict == "miss":
        return known._replace(
            on_a_miss=results_of(len(battle.units), tried.plays), rough=known.rough or tried.rough
        )
    return known


def _reactions(present: int, plays: list[Play], verdict: Verdict) -> tuple[Reaction, ...]:
    """Without those that only change the roll, which the aim names."""
    acted = [
        [(e.unit, e.name) for e in play.events if isinstance(e, Triggered) and not e.in_roll]
        for play in plays
    ]
    return tuple(
        Reaction(unit, name, verdict, sure=all((unit, name) in each for each in acted))
        for unit, name in dict.fromkeys(chain(*acted))
        if unit < present
    )


def _counter(battle: Battle, aimed: Aim) -> Aim | None:
    if not draws_counter(battle, aimed):
        return None
    # The attack itself may leave either of them exhausted.
    play = Play(battle.copy(), LOWEST)
    attacker, defender = play.battle.units[aimed.attacker], play.battle.units[aimed.target]
    commit(play, aimed)
    exert(play, aimed)
    return aim(play.battle, defender, attacker)


def _battering(play: Play, cell: Cell) -> int:
    return next((e.amount for e in play.events if isinstance(e, ObstacleHit) and e.cell == cell), 0)


def _stamina_spent(play: Play, unit: int) -> int:
    return sum(event.amount for event in play.events if isinstance(event, Tired) and event.unit == unit)
