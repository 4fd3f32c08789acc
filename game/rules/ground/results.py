"""What becomes of each unit, read from rehearsals of one command."""

from itertools import chain
from typing import NamedTuple

from game.rules.core.grid import Cell
from game.rules.ground.events import (
    Afflicted,
    Cause,
    Died,
    Hurt,
    Leapt,
    Restored,
)
from game.rules.ground.play import Play, Throw


class Result(NamedTuple):
    """What becomes of one unit, from the best rolls for it to the worst."""

    unit: int
    damage: tuple[int, int]
    restored: tuple[int, int]
    hp: tuple[int, int]
    cell: Cell
    conditions: tuple[str, ...]
    causes: frozenset[Cause]
    throws: tuple[Throw, ...] = ()
    """Those of the lowest rolls first. Others follow where the dice decide, as by breaking a wall."""
    stamina: tuple[int, int] = (0, 0)


def results_of(present: int, plays: list[Play]) -> tuple[Result, ...]:
    """The first play is that of the lowest rolls. Only so many units were `present` before it."""
    low, events = plays[0], [event for play in plays for event in play.events]
    throws = dict.fromkeys(throw for play in plays for throw in play.throws)
    changed = (e.unit for e in events if isinstance(e, Hurt | Died | Restored | Afflicted | Leapt))
    touched = dict.fromkeys(unit for unit in chain(changed, (one.unit for one in throws)) if unit < present)
    return tuple(
        Result(
            unit,
            damage=_bounds([_total(play, Hurt, unit) for play in plays]),
            restored=_bounds([_total(play, Restored, unit) for play in plays]),
            hp=_bounds([play.battle.units[unit].hp for play in plays]),
            cell=low.battle.units[unit].cell,
            conditions=tuple(e.condition for e in low.events if isinstance(e, Afflicted) and e.unit == unit),
            causes=frozenset(e.cause for e in events if isinstance(e, Hurt | Died) and e.unit == unit),
            throws=tuple(throw for throw in throws if throw.unit == unit),
            stamina=_bounds([play.battle.units[unit].stamina for play in plays]),
        )
        for unit in touched
    )


def _total(play: Play, kind: type[Hurt] | type[Restored], unit: int) -> int:
    return sum(event.amount for event in play.events if isinstance(event, kind) and event.unit == unit)


def _bounds(figures: list[int]) -> tuple[int, int]:
    return min(figures), max(figures)
