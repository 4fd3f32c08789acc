"""Timed conditions: burning, rooted, warded, and whatever data adds."""

from game.rules.ground.battle import Battle
from game.rules.ground.events import Afflicted, Recovered
from game.rules.ground.play import Play
from game.rules.ground.scenario import SIDES
from game.rules.ground.traits.lookup import resists
from game.rules.ground.unit import Condition, Unit


def turns_in(rounds: int) -> int:
    """Time is kept in turns, so that a round lasts as long whichever side starts it."""
    return rounds * len(SIDES)


def runs_out(battle: Battle, turns: int) -> tuple[int, int]:
    """The round, and the side at the end of whose turn, something with so many turns left is over."""
    rounds, place = divmod(SIDES.index(battle.turn) + turns - 1, len(SIDES))
    return battle.round + rounds, SIDES[place]


def afflict(play: Play, unit: Unit, name: str, rounds: int) -> None:
    """A condition does not stack with itself: the longer one holds."""
    if not unit.fighting or resists(play.battle, unit, name):
        return
    if name == play.battle.catalogue.tuning.field.fire_condition and play.battle.weather.quenches:
        return
    had = [condition.turns for condition in unit.conditions if condition.name == name]
    unit.conditions = (*_without(unit, name), Condition(name, max([turns_in(rounds), *had])))
    if not had:
        play.tell(Afflicted(unit.id, name))


def cure(play: Play, unit: Unit, name: str) -> None:
    rest = _without(unit, name)
    if rest != unit.conditions:
        unit.conditions = rest
        play.tell(Recovered(unit.id, name))


def wear_off(play: Play, unit: Unit) -> None:
    unit.conditions = tuple(Condition(condition.name, condition.turns - 1) for condition in unit.conditions)
    for condition in unit.conditions:
        if condition.turns == 0:
            cure(play, unit, condition.name)


def _without(unit: Unit, name: str) -> tuple[Condition, ...]:
    return tuple(condition for condition in unit.conditions if condition.name != name)
