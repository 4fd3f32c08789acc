"""Puts marches, assaults and salvos on the board's timeline."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from game.render.effects import effect
from game.render.gunnery import burns_powder, burst, missile
from game.render.sea.markings import along
from game.render.troops import IMPACT_SECONDS, Animation, duration
from game.rules.core.grid import Cell
from game.rules.sea import events as ev
from game.rules.sea.troop import Troop
from game.scenes.sea import wording
from game.scenes.sea.board import Board
from game.ui.theme import BAD, BRIGHT, GLEAM
from game.words import tr

_OWN_STEP, _FOREIGN_STEP = 0.24, 0.13
"""Seconds for a cell."""
_TAKING_AIM, _FLIGHT, _NEXT_ROLL, _AFTERMATH, _BLOW = 0.25, 0.5, 0.3, 0.5, 0.55
_MUZZLE_REACH, _MUZZLE_HEIGHT = 20, 8
_WIDE = ((17, 11), (-18, 7), (9, -15), (-8, 17))
"""Where the shots of a salvo fall that miss."""


class Skirmish:
    """Each method is given when to begin, and returns when the next thing may."""

    def __init__(self, board: Board) -> None:
        self._board, self._timeline = board, board.timeline

    def march(self, troop: Troop, path: tuple[Cell, ...], time: float) -> float:
        board, ours = self._board, troop.side == self._board.view.side
        if not troop.automatic and (ours or board.view.world.at_war(troop.side, board.view.side)):
            self._timeline.at(time, partial(board.follow_all, [path[-1], path[0]]))

        def step(share: float) -> None:
            figure, travelled = board.ranks.figure(troop), share * (len(path) - 1)
            if not figure.is_running:
                figure.act("run", self._timeline.now)
            figure.spot, cell = along([board.post(cell) for cell in path], travelled), path[round(travelled)]
            figure.face(board.post(path[min(int(travelled) + 1, len(path) - 1)]))
            moved, figure.troop.cell = figure.troop.cell != cell, cell
            figure.troop.fortified, figure.troop.aboard = False, None
            if ours and moved:
                board.uncover()
            if share == 1:
                figure.spot = board.post(cell)
                figure.act(None, self._timeline.now)

        pace = _OWN_STEP if ours and not troop.automatic else _FOREIGN_STEP
        return self._timeline.during(time, max(1, len(path) - 1) * pace, step)

    def animate(self, troop: int, animation: Animation, time: float) -> float:
        self._timeline.at(time, partial(self._act, troop, animation))
        return time + duration(animation)

    def remove(self, troop: int, time: float) -> float:
        self._timeline.at(time, lambda: self._board.ranks.figures.pop(troop, None))
        return time

    def assault(self, event: ev.Assaulted, time: float) -> float:
        attacker, defender = event.attacker, event.defender
        if attacker:
            self._timeline.at(time, partial(self._turn, attacker, defender.cell))
            self._timeline.at(time, partial(self._turn, defender, attacker.cell))
        cells = [piece.cell for piece in (defender, attacker) if piece]
        self._timeline.at(time, partial(self._board.follow_all, cells))
        time += _TAKING_AIM
        for defender_lost in event.blows:
            winner, loser = (attacker, defender) if defender_lost else (defender, attacker)
            if winner:
                self.animate(winner.id, "attack", time)
                self._timeline.sound(time, "swing")
            if loser:
                self._timeline.sound(time + IMPACT_SECONDS, "hit")
                self._timeline.at(time + IMPACT_SECONDS, partial(self._strike, loser))
            time += _BLOW
        return time

    def salvo(self, event: ev.Bombarded, time: float, landed: Callable[[], object]) -> float:
        """`landed` is called as the last shot falls. Of an unseen shooter nothing is even loaded."""
        board, shooter, cell = self._board, event.shooter, event.cell
        self._timeline.at(time, partial(board.follow_all, [cell, shooter.cell] if shooter else [cell]))
        time += _TAKING_AIM
        if shooter:
            self._timeline.at(time, partial(self._turn, shooter, cell))
            self.animate(shooter.id, "attack", time)
            if event.support:
                self._timeline.at(time, partial(board.flourish, shooter.cell, tr("Supporting fire!"), GLEAM))
            time += IMPACT_SECONDS
        for number, hit in enumerate(event.rolls):
            aside = Vector2() if hit else Vector2(_WIDE[number % len(_WIDE)])
            leaves = time + number * _NEXT_ROLL
            if shooter:
                self._timeline.sound(leaves, "cannon" if burns_powder(shooter.kind) else "catapult")
                self._timeline.at(leaves, partial(self._fire, shooter, event, aside))
            self._timeline.at(leaves + _FLIGHT, partial(self._fall, event, aside, hit))
            self._timeline.sound(
                leaves + _FLIGHT, "timbers" if hit else "splash" if self._is_wet(cell) else "earth"
            )
        time += _FLIGHT + (len(event.rolls) - 1) * _NEXT_ROLL
        self._timeline.at(time, partial(self._tell_damage, event))
        self._timeline.at(time, landed)
        self._timeline.during(time, _AFTERMATH, lambda _: None)
        return time + _AFTERMATH

    def _act(self, troop: int, animation: Animation | None) -> None:
        if figure := self._board.ranks.figures.get(troop):
            figure.act(animation, self._timeline.now)

    def _turn(self, piece: ev.Piece, towards: Cell) -> None:
        if figure := self._board.ranks.figures.get(piece.id):
            figure.face(self._board.post(towards))
            figure.act(None, self._timeline.now)

    def _spot(self, piece: ev.Piece | None, cell: Cell) -> Vector2:
        board = self._board
        shown = piece and (board.ranks.figures.get(piece.id) or board.puppets.get(piece.id))
        return Vector2(shown.spot if shown else board.stage.spot(*cell))

    def _strike(self, loser: ev.Piece) -> None:
        self._board.flourishes.burst(self._timeline.now, self._spot(loser, loser.cell), effect("slash"))
        self._board.flourish(loser.cell, "−1", BAD)
        self._wound(loser, 1)

    def _wound(self, piece: ev.Piece, points: int) -> None:
        if figure := self._board.ranks.figures.get(piece.id):
            figure.wound(points, self._timeline.now)
        elif puppet := self._board.puppets.get(piece.id):
            puppet.ship.durability = max(0, puppet.ship.durability - points)

    def _fire(self, shooter: ev.Piece, event: ev.Bombarded, aside: Vector2) -> None:
        now, flourishes = self._timeline.now, self._board.flourishes
        target = self._spot(event.victim, event.cell) + aside
        muzzle = self._spot(shooter, shooter.cell).move_towards(target, _MUZZLE_REACH) - (0, _MUZZLE_HEIGHT)
        if burns_powder(shooter.kind):
            flourishes.burst(now, muzzle, burst("muzzle"))
        flourishes.shoot(now, _FLIGHT, muzzle, target, missile(shooter.kind))

    def _is_wet(self, cell: Cell) -> bool:
        world = self._board.view.world
        terrain = world.chart.terrain(cell)
        return terrain is not None and world.catalogue.terrains[terrain].water

    def _fall(self, event: ev.Bombarded, aside: Vector2, hit: bool) -> None:
        look = burst("hit" if hit else "splash" if self._is_wet(event.cell) else "miss")
        self._board.flourishes.burst(self._timeline.now, self._spot(event.victim, event.cell) + aside, look)
        if event.victim:
            self._act(event.victim.id, None)

    def _tell_damage(self, event: ev.Bombarded) -> None:
        board = self._board
        if event.victim and event.damage:
            self._wound(event.victim, event.damage)
            board.flourish(event.cell, f"−{event.damage}", BAD)
        elif event.destroyed:
            ruins = wording.ruins(board.view.world.catalogue, event.destroyed)
            board.flourish(event.cell, tr("{ruins} lost", ruins=ruins), GLEAM)
        else:
            board.flourish(event.cell, tr("No harm done") if any(event.rolls) else tr("Miss"), BRIGHT)
