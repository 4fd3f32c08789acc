"""A salvo from the ship offshore."""

from fractions import Fraction

from game.rules.core import salvo
from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle
from game.rules.ground.combat.blast import burst
from game.rules.ground.events import SalvoCalled, ShellFired
from game.rules.ground.play import Play
from game.rules.ground.unit import Unit


def shell_threshold(battle: Battle, cell: Cell) -> int:
    tuning = battle.catalogue.tuning.salvo
    shelter = battle.catalogue.terrains[battle.field[cell].terrain].shelter
    return salvo.cell_threshold(tuning.base, shelter, tuning.strength)


def salvo_chance(battle: Battle, cell: Cell) -> Fraction:
    return salvo.chance_of_a_hit(shell_threshold(battle, cell), battle.catalogue.tuning.salvo.shells)


def call_salvo(play: Play, unit: Unit, cell: Cell) -> None:
    """As with any guns firing at a place, the shells stop at the first hit."""
    tuning = play.battle.catalogue.tuning.salvo
    play.battle.salvos[unit.side] -= 1
    play.tell(SalvoCalled(unit.id, cell))
    for _ in range(tuning.shells):
        shell = ShellFired(cell, shell_threshold(play.battle, cell), play.dice.roll(0, salvo.FACES - 1))
        play.tell(shell)
        if shell.hit:
            burst(play, tuning.blast, cell)
            return
