"""How near somebody is to going through a floe or a crust."""

from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle
from game.rules.ground.terrain.thin_ground import next_stage, under_weight
from game.rules.ground.unit import Unit


def sinks_by_staying(battle: Battle, unit: Unit, cell: Cell) -> bool:
    stage = under_weight(battle, unit, cell)
    return bool(stage) and battle.catalogue.terrains[stage].deep


def sinks_by_a_blast(battle: Battle, unit: Unit, cell: Cell, *, stays: bool = False) -> bool:
    """If it `stays` there until its turn ends, its own weight comes first."""
    terrains, stage = battle.catalogue.terrains, next_stage(battle.catalogue, battle.field[cell])
    if not stage or battle.flies(unit):
        return False
    if stays and under_weight(battle, unit, cell):
        stage = terrains[stage].breaks_into or stage
    return terrains[stage].deep
