"""Puts marches, assaults and salvos on the board's timeline."""

from collections.abc import Callable

from pygame import Vector2

from game.render.effects import Effect, effect
from game.render.gunnery import burns_powder, burst, missile
from game.render.sea.markings import along
from game.render.troops import IMPACT_SECONDS, Animation, duration
from game.rules.core.grid import Cell
from game.rules.sea import events as ev
from game.rules.sea.war.troop import Troop
from game.scenes.parts.spots import flat_spot
from game.scenes.sea import wording
from game.scenes.sea.chart.board import Board
from game.scenes.sea.chart.shots import shoot
from game.ui.theme import BAD, BRIGHT, GLEAM
from game.words import tr

_OWN_STEP, _FOREIGN_STEP = 0.24, 0.13
"""Seconds for a cell."""
_TAKING_AIM, _FLIGHT, _NEXT_ROLL, _AFTERMATH, _BLOW = 0.25, 0.5, 0.3, 0.5, 0.55
_MUZZLE_REACH, _MUZZLE_HEIGHT = 20, 8
_WIDE = ((17, 11), (-18, 7), (9, -15), (-8, 17))
"""Where the shots of a salvo fall that miss."""


class WarAnimator:
    """Each method is given when to begin, and returns when the next thing may."""

    def __init__(self, board: Board) -> None:
        self._board, self._timeline = board, board.timeline

    def march(self, troop: Troop, path: tuple[Cell, ...], time: float, seconds: float = 0) -> float:
        """Given `seconds`, it takes no longer and the camera does not follow."""
        board, ours = self._board, troop.side == self._board.view.side
        if (
            not seconds
            and not troop.automatic
            and (ours or board.view.world.at_war(troop.side, board.view.side))
        ):
            self._timeline.at(time, board.follow_all, [path[-1], path[0]])

        def step(share: float) -> None:
            sprite, travelled = board.troop_layer.sprite(troop), share * (len(path) - 1)
            if not sprite.is_running:
                sprite.play("run", self._timeline.now)
            sprite.spot, cell = along([board.post(cell) for cell in path], travelled), path[round(travelled)]
            sprite.face(board.post(path[min(int(travelled) + 1, len(path) - 1)]))
            moved, sprite.unit.cell = sprite.unit.cell != cell, cell
            sprite.unit.fortified, sprite.unit.aboard = False, None
            if ours and moved:
                board.uncover()
            if share == 1:
                sprite.spot = board.post(cell)
                sprite.play(None, self._timeline.now)

        pace = _OWN_STEP if ours and not troop.automatic else _FOREIGN_STEP
        return self._timeline.during(time, seconds or max(1, len(path) - 1) * pace, step)

    def animate(self, troop: int, animation: Animation, time: float) -> float:
        self._timeline.at(time, self._act, troop, animation)
        return time + duration(animation)

    def remove(self, troop: int, time: float) -> float:
        self._timeline.at(time, lambda: self._board.troop_layer.sprites.pop(troop, None))
        return time

    def assault(self, event: ev.Assaulted, time: float) -> float:
        attacker, defender = event.attacker, event.defender
        if attacker:
            self._timeline.at(time, self._turn, attacker, defender.cell)
            self._timeline.at(time, self._turn, defender, attacker.cell)
        cells = [piece.cell for piece in (defender, attacker) if piece]
        self._timeline.at(time, self._board.follow_all, cells)
        time += _TAKING_AIM
        for defender_lost in event.blows:
            winner, loser = (attacker, defender) if defender_lost else (defender, attacker)
            if winner:
                self.animate(winner.id, "attack", time)
                self._timeline.sound(time, "swing")
            if loser:
                self._timeline.sound(time + IMPACT_SECONDS, "hit")
                self._timeline.at(time + IMPACT_SECONDS, self._strike, loser)
            time += _BLOW
        return time

    def salvo(self, event: ev.Bombarded, time: float, landed: Callable[[], object]) -> float:
        """`landed` is called as the last shot falls. Of an unseen shooter nothing is even loaded."""
        board, shooter, cell = self._board, event.shooter, event.cell
        self._timeline.at(time, board.follow_all, [cell, shooter.cell] if shooter else [cell])
        time += _TAKING_AIM
        if shooter:
            self._timeline.at(time, self._turn, shooter, cell)
            self.animate(shooter.id, "attack", time)
            if event.support:
                self._timeline.at(time, board.play_effect, shooter.cell, tr("Supporting fire!"), GLEAM)
            time += IMPACT_SECONDS
        for number, hit in enumerate(event.rolls):
            aside = Vector2() if hit else Vector2(_WIDE[number % len(_WIDE)])
            leaves = time + number * _NEXT_ROLL
            if shooter:
                self._timeline.sound(leaves, "cannon" if burns_powder(shooter.kind) else "catapult")
                self._timeline.at(leaves, self._fire, shooter, event, aside)
            self._timeline.at(leaves + _FLIGHT, self._fall, event, aside, hit)
            self._timeline.sound(
                leaves + _FLIGHT, "timbers" if hit else "splash" if self._is_wet(cell) else "earth"
            )
        time += _FLIGHT + (len(event.rolls) - 1) * _NEXT_ROLL
        self._timeline.at(time, self._tell_damage, event)
        self._timeline.at(time, landed)
        self._timeline.during(time, _AFTERMATH, lambda _: None)
        return time + _AFTERMATH

    def _act(self, troop: int, animation: Animation | None) -> None:
        if sprite := self._board.troop_layer.sprites.get(troop):
            sprite.play(animation, self._timeline.now)

    def _turn(self, piece: ev.UnitSnapshot, towards: Cell) -> None:
        if sprite := self._board.troop_layer.sprites.get(piece.id):
            sprite.face(self._board.post(towards))
            sprite.play(None, self._timeline.now)

    def _spot(self, piece: ev.UnitSnapshot | None, cell: Cell) -> Vector2:
        shown = self._board.sprite_of(piece.id) if piece else None
        return Vector2(shown.spot if shown else self._board.point_of(cell))

    def _burst(self, look: Effect, at: Vector2) -> None:
        self._board.effects.burst(self._timeline.now, look, flat_spot(at))

    def _strike(self, loser: ev.UnitSnapshot) -> None:
        self._burst(effect("slash"), self._spot(loser, loser.cell))
        self._board.play_effect(loser.cell, "−1", BAD)
        self._wound(loser, 1)

    def _wound(self, piece: ev.UnitSnapshot, points: int) -> None:
        if troop := self._board.troop_layer.sprites.get(piece.id):
            troop.unit.health = max(0, troop.unit.health - points)
            troop.strike(self._timeline.now)
        elif vessel := self._board.sprites.get(piece.id):
            vessel.unit.durability = max(0, vessel.unit.durability - points)

    def _fire(self, shooter: ev.UnitSnapshot, event: ev.Bombarded, aside: Vector2) -> None:
        target = self._spot(event.victim, event.cell) + aside
        muzzle = self._spot(shooter, shooter.cell).move_towards(target, _MUZZLE_REACH) - (0, _MUZZLE_HEIGHT)
        if burns_powder(shooter.kind):
            self._burst(burst("muzzle"), muzzle)
        shoot(self._board, _FLIGHT, missile(shooter.kind), muzzle, target)

    def _is_wet(self, cell: Cell) -> bool:
        world = self._board.view.world
        terrain = world.chart.terrain(cell)
        return terrain is not None and world.catalogue.terrains[terrain].water

    def _fall(self, event: ev.Bombarded, aside: Vector2, hit: bool) -> None:
        look = burst("hit" if hit else "splash" if self._is_wet(event.cell) else "miss")
        self._burst(look, self._spot(event.victim, event.cell) + aside)
        if event.victim:
            self._act(event.victim.id, None)

    def _tell_damage(self, event: ev.Bombarded) -> None:
        board = self._board
        if event.victim and event.damage:
            self._wound(event.victim, event.damage)
            board.play_effect(event.cell, f"−{event.damage}", BAD)
        elif event.destroyed:
            ruins = wording.ruins(board.view.world.catalogue, event.destroyed)
            board.play_effect(event.cell, tr("{ruins} lost", ruins=ruins), GLEAM)
        else:
            board.play_effect(event.cell, tr("No harm done") if any(event.rolls) else tr("Miss"), BRIGHT)
