"""The troops on the board, stack by stack."""

from collections.abc import Callable

from pygame import Surface, Vector2

from game.render.camera import Camera
from game.rules.core.grid import Cell
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import World
from game.scenes.sea.chart.troop_sprite import TroopSprite

_BEHIND = ((11, -9), (-11, -7))
"""Where the second and third of a stack stand."""


class TroopLayer:
    def __init__(self, post: Callable[[Cell], Vector2], middle: float) -> None:
        """`post` tells where a troop stands in a cell. A new figure faces the chart's `middle`."""
        self.sprites: dict[int, TroopSprite] = {}
        self._post, self._middle = post, middle

    def catch_up(self, world: World) -> None:
        self.sprites = {troop.id: self.sprite(troop) for troop in world.troops if troop.aboard is None}
        for troop in world.troops:
            if sprite := self.sprites.get(troop.id):
                sprite.stand(troop, self._post(troop.cell))

    def sprite(self, troop: Troop) -> TroopSprite:
        if troop.id not in self.sprites:
            spot = self._post(troop.cell)
            self.sprites[troop.id] = TroopSprite(troop, spot, facing_left=spot.x > self._middle)
        return self.sprites[troop.id]

    def stacks(self, world: World, chosen: int | None) -> list[list[TroopSprite]]:
        """From the back of the picture forwards, each with its foremost first. A runner is on its own."""
        stacks: dict[Cell | int, list[TroopSprite]] = {}

        def precedence(sprite: TroopSprite) -> tuple[bool, float, int]:
            troop = sprite.troop
            return troop.id == chosen, sprite.moved_up, world.catalogue.troops[troop.kind].defence

        for sprite in sorted(self.sprites.values(), key=precedence, reverse=True):
            stacks.setdefault(sprite.troop.id if sprite.is_running else sprite.troop.cell, []).append(sprite)
        return sorted(stacks.values(), key=lambda stack: (stack[0].is_running, stack[0].spot.y))


def draw_stack(
    screen: Surface, camera: Camera, now: float, stack: list[TroopSprite], *, in_town: bool
) -> None:
    """Of a garrison only the foremost is drawn, so that the town shows."""
    for sprite, aside in zip(() if in_town else stack[1:], _BEHIND, strict=False):
        sprite.draw(screen, camera, now, aside)
    stack[0].draw(screen, camera, now)
