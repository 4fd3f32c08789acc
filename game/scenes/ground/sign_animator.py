"""Plays the events of marked attacks, thin ground, devices and side goals."""

from game.render.palette import EARTH, FIRE, SEA, STONE
from game.rules.ground import events as ev
from game.rules.ground.battle import Battle
from game.scenes.ground.animation_schedule import AnimationSchedule
from game.scenes.ground.board import Board
from game.scenes.parts.spots import raised
from game.ui.theme import BAD, GOOD
from game.words import tr

_TO_TOTTER = 0.25
_TO_READ = 0.5


def show_sign(board: Board, order: AnimationSchedule, battle: Battle, event: object) -> None:
    timeline = board.timeline
    match event:
        case ev.HouseFell(cells=cells):
            order.cue = max(order.cue, order.settled) + _TO_TOTTER
            for cell in cells:
                board.debris.throw(order.cue, board.spot_of(cell), (*EARTH[1:], FIRE[1]), 8)
        case ev.AttackMarked(attack=attack) if attack.unit is None:
            timeline.at(order.cue, lambda: board.signs.marked.append(attack))
            timeline.sound(order.cue, "rumble")
        case ev.GaveWay(cell=cell, into=into):
            left, unit = battle.catalogue.terrains[into], battle.unit_at(cell)
            timeline.sound(order.cue, "crack")
            board.debris.throw(order.cue, board.spot_of(cell), STONE[1:], 6 if left.deep else 3)
            if unit and not left.deep:
                board.words.add(order.cue, raised(board.spot_of(cell), -1), tr(left.name), SEA[4], 14)
        case ev.AttackMarked(attack=attack):
            timeline.at(order.cue, lambda: board.signs.marked.append(attack))
            timeline.at(order.cue, board.follow, board.spot_of(attack.centre))
            timeline.sound(order.cue, "signal")
            order.hold(_TO_READ)
        case ev.MarkStruck(attack=attack):
            power, (x, y, level) = battle.catalogue.power(attack.power), board.spot_of(attack.centre)
            order.cue = max(order.cue, order.settled)
            timeline.at(order.cue, board.follow, (x, y, level))
            if power.missile:
                timeline.sound(order.cue, "shell")
                order.cue = board.effects.missile(
                    order.cue, power.missile, (x - 2, y + 5, level + 22), (x, y, level)
                )
            timeline.at(order.cue, board.signs.unmark, attack)
            board.effects.shake(order.cue)
        case ev.Worked(unit=unit, device=device, cell=cell):
            order.play_alone(unit)
            timeline.sound(order.cue, "knock")
            name = tr(battle.catalogue.obstacles[device].name)
            board.words.add(order.cue, raised(board.spot_of(cell), -1), name, SEA[4], 14)
        case ev.GoalSettled(goal=number, met=met):
            goal = battle.scenario.side_goals[number]
            cell = (goal.cells or [unit.cell for unit in battle.units if unit.side == goal.side])[0]
            words, colour = (tr("Side goal done!"), GOOD) if met else (tr("Side goal missed"), BAD)
            board.words.add(order.cue + _TO_READ, raised(board.spot_of(cell), 1), words, colour, 18)
            timeline.sound(order.cue + _TO_READ, "coin" if met else "refuse")
