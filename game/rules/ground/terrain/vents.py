"""Ground that erupts every few turns, after it has been marked for one turn of each side."""

from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle, MarkedAttack
from game.rules.ground.combat.marked_attacks import shape_of
from game.rules.ground.events import AttackMarked
from game.rules.ground.play import Play
from game.rules.ground.scenario import SIDES


def turns_to_eruption(battle: Battle, cell: Cell) -> int:
    """Counting the present one. Vents go off in turn, by their places, and none in the very first turn."""
    eruption = battle.catalogue.terrains[battle.field[cell].terrain].erupts
    assert eruption
    played = (battle.round - 1) * len(SIDES) + SIDES.index(battle.turn)
    first = len(SIDES) + sum(cell) % eruption.every
    return first - played if played < first else (first - played - 1) % eruption.every + 1


def mark_eruptions(play: Play) -> None:
    """As a turn begins."""
    battle, width = play.battle, play.battle.field.width
    vents = {name: one.erupts for name, one in battle.catalogue.terrains.items() if one.erupts}
    for at, plot in [(at, plot) for at, plot in enumerate(battle.field.plots) if plot.terrain in vents]:
        cell = at % width, at // width
        if not plot.obstacle and turns_to_eruption(battle, cell) == len(SIDES):
            shape = dict.fromkeys(shape_of(vents[plot.terrain], cell, cell))
            cells = tuple(one for one in shape if one in battle.field)
            attack = MarkedAttack(None, plot.terrain, cell, cells, battle.turn)
            if cells and attack not in battle.marked:
                battle.marked += (attack,)
                play.tell(AttackMarked(attack))
