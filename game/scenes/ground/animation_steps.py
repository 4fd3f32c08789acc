"""What the animations of one command share: how things will stand as each plays, and the usual steps."""

from game.render.figures import Animation
from game.render.palette import Colour
from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle
from game.scenes.ground.animation_schedule import AnimationSchedule
from game.scenes.ground.board import Board
from game.scenes.parts.spots import Spot

RECOIL = 0.35
"""The pause after a blow, before the next."""
BANNER = 0.7


class AnimationSteps:
    def __init__(self, board: Board, order: AnimationSchedule, before: Battle) -> None:
        self.board, self.order = board, order
        self.timeline, self.effects, self.words = board.timeline, board.effects, board.words
        self.battle, self.field = before.copy(), before.field
        self.spots: dict[int, Spot] = {unit.id: self.spot(unit.cell) for unit in before.units}
        self.muzzle: Spot | None = None
        """The device that is being fired, if one is."""

    def spot(self, cell: Cell) -> Spot:
        return *cell, self.field[cell].floor

    def sound(self, name: str) -> None:
        self.timeline.sound(self.order.cue, name)

    def say(self, time: float, unit: int, words: str, colour: Colour, size: int = 15) -> None:
        self.words.add(time, self.spots[unit], words, colour, size)

    def burst(self, time: float, picture: str, spot: Spot) -> None:
        self.effects.flare_up(time, picture, spot)

    def set(self, unit: int, time: float, **values: object) -> None:
        sprite = self.board.sprites[unit]

        def change() -> None:
            for name, value in values.items():
                setattr(sprite.unit, name, value)

        self.timeline.at(time, change)

    def animate(self, unit: int, time: float, animation: Animation) -> None:
        self.timeline.at(time, self.board.sprites[unit].play, animation, time)


def cell_of(spot: Spot) -> Cell:
    return round(spot[0]), round(spot[1])
