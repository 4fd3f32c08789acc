"""The troops on the board, stack by stack."""

from collections.abc import Callable

from pygame import Surface, Vector2

from game.render.camera import Camera
from game.rules.core.grid import Cell
from game.rules.sea.troop import Troop
from game.rules.sea.world import World
from game.scenes.sea.figure import Figure

_BEHIND = ((11, -9), (-11, -7))
"""Where the second and third of a stack stand."""


class Ranks:
    def __init__(self, post: Callable[[Cell], Vector2], middle: float) -> None:
        """`post` tells where a troop stands in a cell. A new figure faces the chart's `middle`."""
        self.figures: dict[int, Figure] = {}
        self._post, self._middle = post, middle

    def catch_up(self, world: World) -> None:
        self.figures = {troop.id: self.figure(troop) for troop in world.troops if troop.aboard is None}
        for troop in world.troops:
            if figure := self.figures.get(troop.id):
                figure.stand(troop, self._post(troop.cell))

    def figure(self, troop: Troop) -> Figure:
        if troop.id not in self.figures:
            spot = self._post(troop.cell)
            self.figures[troop.id] = Figure(troop, spot, facing_left=spot.x > self._middle)
        return self.figures[troop.id]

    def stacks(self, world: World, chosen: int | None) -> list[list[Figure]]:
        """From the back of the picture forwards, each with its foremost first. A runner is on its own."""
        stacks: dict[Cell | int, list[Figure]] = {}

        def precedence(figure: Figure) -> tuple[bool, float, int]:
            troop = figure.troop
            return troop.id == chosen, figure.moved_up, world.catalogue.troops[troop.kind].defence

        for figure in sorted(self.figures.values(), key=precedence, reverse=True):
            stacks.setdefault(figure.troop.id if figure.is_running else figure.troop.cell, []).append(figure)
        return sorted(stacks.values(), key=lambda stack: (stack[0].is_running, stack[0].spot.y))


def draw_stack(screen: Surface, camera: Camera, now: float, stack: list[Figure], *, in_town: bool) -> None:
    """Of a garrison only the foremost is drawn, so that the town shows."""
    for figure, aside in zip(() if in_town else stack[1:], _BEHIND, strict=False):
        figure.draw(screen, camera, now, aside)
    stack[0].draw(screen, camera, now)
