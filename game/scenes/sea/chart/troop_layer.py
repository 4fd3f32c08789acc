"""The troops on the board, stack by stack."""

from collections.abc import Callable

from pygame import Vector2

from game.rules.core.grid import Cell
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import World
from game.scenes.sea.chart.sprites import TroopSprite


class TroopLayer:
    def __init__(self, post: Callable[[Cell], Vector2], middle: float) -> None:
        """`post` tells where a troop stands in a cell. A new figure faces the chart's `middle`."""
        self.sprites: dict[int, TroopSprite] = {}
        self._post, self._middle = post, middle

    def catch_up(self, world: World) -> None:
        self.sprites = {troop.id: self.sprite(troop) for troop in world.troops if troop.aboard is None}
        for troop in world.troops:
            if sprite := self.sprites.get(troop.id):
                sprite.catch_up(troop)
                sprite.spot, sprite.animation = self._post(troop.cell), None

    def sprite(self, troop: Troop) -> TroopSprite:
        if troop.id not in self.sprites:
            spot = self._post(troop.cell)
            self.sprites[troop.id] = TroopSprite(troop, spot, facing_left=spot.x > self._middle)
        return self.sprites[troop.id]

    def stacks(self, world: World, chosen: int | None) -> list[list[TroopSprite]]:
        """From the back of the picture forwards, each with its foremost first. A runner is on its own."""
        stacks: dict[Cell | int, list[TroopSprite]] = {}

        def precedence(sprite: TroopSprite) -> tuple[bool, float, int]:
            """Whoever did something last stands in front."""
            troop = sprite.unit
            return troop.id == chosen, sprite.since, world.catalogue.troops[troop.kind].defence

        for sprite in sorted(self.sprites.values(), key=precedence, reverse=True):
            stacks.setdefault(sprite.unit.id if sprite.is_running else sprite.unit.cell, []).append(sprite)
        return sorted(stacks.values(), key=lambda stack: (stack[0].is_running, stack[0].spot.y))
