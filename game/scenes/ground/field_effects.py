"""The effects that only a field has: lobbed missiles, debris, and the shaking of the ground."""

from functools import cache
from math import cos, dist, sin, tau
from random import Random

from game.render.comfort import allowed
from game.render.effects import effect
from game.render.ground.renderer import FieldRenderer
from game.render.palette import INK, Colour
from game.render.picture import Frame
from game.render.surfaces import clear_surface
from game.scenes.parts.effect_layer import EffectLayer, pointing
from game.scenes.parts.spots import Spot, between

_MISSILE_CELLS_A_SECOND = 17
_LOB_SECONDS, _DEBRIS_SECONDS, _SHAKE_SECONDS = 0.5, 0.65, 0.3


class FieldEffects(EffectLayer):
    def __init__(self, renderer: FieldRenderer) -> None:
        super().__init__(renderer.spot)
        self._shakes: list[float] = []
        self._scatter = Random(0)

    def missile(self, start: float, name: str, origin: Spot, target: Spot, *, lobbed: bool = False) -> float:
        """Returns when it arrives."""
        cells = dist(origin[:2], target[:2])
        seconds = _LOB_SECONDS if lobbed else 0.08 + cells / _MISSILE_CELLS_A_SECOND
        hop, pose = (2.5 + cells / 2, _tumbling) if lobbed else (cells / 8, pointing)
        self.fly(start, seconds, effect(name), (origin, target), hop, pose)
        return start + seconds

    def debris(self, start: float, spot: Spot, colours: tuple[Colour, ...], pieces: int) -> None:
        for _ in range(pieces):
            self._throw_chip(start, spot, colours)

    def shake(self, start: float) -> None:
        if allowed.shake:
            self._shakes.append(start)

    def tremor(self, now: float) -> tuple[float, float]:
        """How far the picture is thrown off, in the world's pixels."""
        self._shakes = [start for start in self._shakes if now < start + _SHAKE_SECONDS]
        force = max((1 - (now - start) / _SHAKE_SECONDS for start in self._shakes if start <= now), default=0)
        return 5 * force * sin(now * 93), 4 * force * cos(now * 71)

    def _throw_chip(self, start: float, spot: Spot, colours: tuple[Colour, ...]) -> None:
        scatter = self._scatter
        way, far = scatter.uniform(0, tau), scatter.uniform(0.4, 1.7)
        landing = (spot[0] + far * cos(way), spot[1] + far * sin(way), spot[2])
        chip, hop = _chip(scatter.choice(colours), scatter.randint(2, 4)), scatter.uniform(1.5, 5)
        seconds = _DEBRIS_SECONDS * (0.6 + hop / 8)
        self.show(start, seconds, lambda share: (chip, between(spot, landing, share, hop)))


def _tumbling(frame: Frame, course: float, share: float) -> Frame:
    return pointing(frame, -540 * share, share)


@cache
def _chip(colour: Colour, size: int) -> Frame:
    chip = clear_surface((size + 1, size + 1))
    chip.fill(INK[0], (1, 1, size, size))
    chip.fill(colour, (0, 0, size, size))
    return Frame(chip, (2, 2))
