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
    ranks = _ranks(battle, side)
    if all(stands_firm(battle, unit) for unit in ranks if unit.fighting):
        return None
    return Morale(len(ranks) - _fresh(ranks), max(_bearable(battle, ranks), _outmatched(battle, side, ranks)))


def is_heartened(battle: Battle, side: int) -> bool:
    """Its breaking point would rise if one more of the enemy were down or exhausted."""
    ranks, odds = _ranks(battle, side), battle.catalogue.tuning.morale.heartening_odds
    return bool(odds) and _outmatched(battle, side, ranks) + odds > _bearable(battle, ranks)


def will_break(battle: Battle, side: int) -> bool:
    """As its next turn begins, unless something changes."""
    return (now := morale(battle, side)) is not None and now.broken


def rally(battle: Battle, side: int) -> None:
    """Count afresh from those who are still on the field, as when reinforcements arrive."""
    gone = {unit.id for unit in battle.units if unit.side == side and not unit.fighting}
    battle.written_off = tuple(sorted({*battle.written_off, *gone}))


def _ranks(battle: Battle, side: int) -> list[Unit]:
    counted = (unit for unit in battle.units if unit.side == side and unit.id not in battle.written_off)
    return [unit for unit in counted if unit.summoner is None]


def _bearable(battle: Battle, ranks: list[Unit]) -> int:
    leaders = [unit for unit in ranks if unit.role == "leader"]
    leaderless = bool(leaders) and not any(leader.fighting for leader in leaders)
    return 1 if leaderless else -(-len(ranks) * battle.catalogue.tuning.morale.losses_percent // 100)


def _outmatched(battle: Battle, side: int, ranks: list[Unit]) -> int:
    return len(ranks) - battle.catalogue.tuning.morale.heartening_odds * _fresh(battle.fighters(other(side)))


def _fresh(units: list[Unit]) -> int:
    return sum(unit.fighting and not unit.exhausted for unit in units)
