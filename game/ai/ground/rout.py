"""Breaking a garrison, to which an exhausted fighter counts as much as a dead one."""

from game.ai.ground.profile import HIT_POINT
from game.rules.ground.battle import Battle
from game.rules.ground.morale import morale, stands_firm
from game.rules.ground.unit import Unit

_ONE_MORE_DOWN = 24 * HIT_POINT
_GIVING_UP_PERCENT = 40
"""What is left of a wound's worth, on someone who is likely to give up anyway."""


class Rout:
    def __init__(self, battle: Battle, side: int) -> None:
        """`side` is the one to be broken."""
        self._battle, self._side, self._morale = battle, side, morale(battle, side)

    def worth(self, unit: Unit, damage: int, breath: int, wound: int) -> int:
        """Of this damage and loss of stamina, given what the `wound` is worth in a fight to the death."""
        if unit.side != self._side or self._morale is None:
            return wound
        if unit.exhausted or self._morale.broken:
            return wound if stands_firm(self._battle, unit) else wound * _GIVING_UP_PERCENT // 100
        by_wounds = _ONE_MORE_DOWN * damage // unit.hp
        by_breath = _ONE_MORE_DOWN * min(breath, unit.stamina) // unit.stamina
        return wound + max(by_wounds, by_breath)
