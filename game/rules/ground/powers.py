"""Casting a spell, throwing a bomb, and using an item or a device."""

from msgspec.structs import replace

from game.rules.core.grid import Cell
from game.rules.ground.combat.attack import attack
from game.rules.ground.combat.blast import burst
from game.rules.ground.combat.marked_attacks import mark
from game.rules.ground.combat.stamina import effort, spend
from game.rules.ground.events import Used, Worked
from game.rules.ground.growth import support_experience
from game.rules.ground.play import Play
from game.rules.ground.terrain.devices import device_at, device_for, linked_to
from game.rules.ground.terrain.falls import undermine
from game.rules.ground.terrain.field import Obstacle
from game.rules.ground.unit import Unit


def use(play: Play, unit: Unit, name: str, cell: Cell) -> None:
    catalogue = play.battle.catalogue
    power = catalogue.power(name)
    device = device_for(play.battle, unit, name, cell) if catalogue.handling(name) else None
    if device:
        _set_going(play, unit, name, device)
    if power.target == "enemy" and (target := play.battle.unit_at(cell)):
        attack(play, unit, target, name)
    else:
        play.tell(Used(unit.id, name, cell))
        spend(play, unit, "attack", effort(play.battle, unit, name))
        _let_loose(play, unit, name, cell)
    if device:
        _follow_through(play, unit, name, device)


def _let_loose(play: Play, unit: Unit, name: str, cell: Cell) -> None:
    power = play.battle.catalogue.power(name)
    if power.marked:
        mark(play, unit, name, cell)
    elif power.effects:
        earlier = len(play.events)
        burst(play, power, cell, unit, thrown=not play.battle.catalogue.handling(name))
        unit.experience += support_experience(play.battle, unit, power, play.events[earlier:])


def _set_going(play: Play, unit: Unit, name: str, device: Cell) -> None:
    """What vanishes does so first, so that its blast can take the ground from under it."""
    play.battle.worked += (device,)
    play.working = device
    play.tell(Worked(unit.id, name, device))
    if (handling := play.battle.catalogue.handling(name)) and handling.vanishes:
        undermine(play, device, replace(play.battle.field[device], obstacle=None))


def _follow_through(play: Play, unit: Unit, name: str, device: Cell) -> None:
    """Each linked device works on its own cell. None works twice in a turn, so links may form a circle."""
    battle = play.battle
    play.working = None
    _turn_over(play, name, device)
    for cell in linked_to(battle, device):
        if cell not in battle.worked and (found := device_at(battle, cell)):
            _set_going(play, unit, found[0], cell)
            _let_loose(play, unit, found[0], cell)
            _follow_through(play, unit, found[0], cell)


def _turn_over(play: Play, name: str, cell: Cell) -> None:
    """It keeps its damage. A gate cannot shut while somebody stands in it."""
    kinds, plot = play.battle.catalogue.obstacles, play.battle.field[cell]
    was, handling = plot.obstacle, kinds[name].use
    if not (was and handling and was.kind == name):
        return
    if (left := handling.leaves) and (kinds[left].shape == "deck" or not play.battle.unit_at(cell)):
        hp = max(1, kinds[left].hp - max(0, kinds[name].hp - was.hp))
        undermine(
            play,
            cell,
            replace(plot, obstacle=Obstacle(left, hp, lift=was.lift * (kinds[left].shape == "deck"))),
        )
