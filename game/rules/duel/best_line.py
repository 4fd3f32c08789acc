"""The best that can be done against a habit. Nothing is hidden and nothing is rolled, so it is exact."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.duel.bout import Duel, DuelView
from game.rules.duel.commands import DuelCommand
from game.rules.duel.play import after, legal_plays


class Line(NamedTuple):
    plays: tuple[DuelCommand, ...]
    """Of both sides, in order."""
    end: Duel


def is_foreseeable(duel: Duel, side: int) -> bool:
    return duel.combatant(duel.other(side)).binding_habit is not None


@lru_cache(maxsize=1024)
def best_line(duel: Duel, side: int) -> Line:
    """The best result, then the foe sunk, then the best balance of damage. The duel is foreseeable."""
    return _search(duel, side)


def _search(duel: Duel, side: int) -> Line:
    lines = []
    for command in legal_plays(DuelView(duel.to_play, duel)):
        rest = _search(after(duel, command), side)
        lines.append(Line((command, *rest.plays), rest.end))
    if len(lines) < 2:
        return lines[0] if lines else Line((), duel)
    return max(lines, key=lambda line: merit_of(line.end, side))


def merit_of(end: Duel, side: int) -> tuple[int, int, int]:
    foe = end.other(side)
    sunk = (not end.durability(foe)) - (not end.durability(side))
    return end.standing(side), sunk, end.damage_dealt(side) - end.damage_dealt(foe)
