"""How near a garrison is to breaking. A side that brought a party never does."""

from typing import NamedTuple

from game.rules.ground.battle import Battle, other
from game.rules.ground.unit import Unit


class Morale(NamedTuple):
    down: int
    """How many are dead, gone or exhausted."""
    breaking_point: int

    @property
    def broken(self) -> bool:
        return self.down >= self.breaking_point


def stands_firm(battle: Battle, unit: Unit) -> bool:
    """It fights on when the rest break. A story may be waiting for what becomes of one with a name."""
    kind = battle.kind(unit)
    return unit.role == "leader" or kind.fearless or unit.character.name != kind.name


def morale(battle: Battle, side: int) -> Morale | None:
    """None if nobody of the side could break."""
    tuning = battle.catalogue.tuning.morale
    if not tuning.losses_percent or side in battle.scenario.deploy:
        return None
    ranks = [unit for unit in battle.units if unit.side == side and unit.id not in battle.written_off]
    ranks = [unit for unit in ranks if unit.summoner is None]
    if all(stands_firm(battle, unit) for unit in ranks if unit.fighting):
        return None
    leaders = [unit for unit in ranks if unit.role == "leader"]
    leaderless = bool(leaders) and not any(leader.fighting for leader in leaders)
    bearable = 1 if leaderless else -(-len(ranks) * tuning.losses_percent // 100)
    outmatched = len(ranks) - tuning.heartening_odds * _fresh(battle.fighters(other(side)))
    return Morale(len(ranks) - _fresh(ranks), max(bearable, outmatched))


def will_break(battle: Battle, side: int) -> bool:
    """As its next turn begins, unless something changes."""
    return (now := morale(battle, side)) is not None and now.broken


def rally(battle: Battle, side: int) -> None:
    """Count afresh from those who are still on the field, as when reinforcements arrive."""
    gone = {unit.id for unit in battle.units if unit.side == side and not unit.fighting}
    battle.written_off = tuple(sorted({*battle.written_off, *gone}))


def _fresh(units: list[Unit]) -> int:
    return sum(unit.fighting and not unit.exhausted for unit in units)
