"""The effects that only a field has: lobbed missiles, the light of spells, and tremors."""

from collections.abc import Callable
from math import cos, dist, sin
from typing import NamedTuple

from game.render.comfort import allowed
from game.render.effects import effect
from game.render.frame import Frame
from game.render.ground.air import Flare
from game.render.ground.renderer import FieldRenderer
from game.render.ground.sky import SHINES, Shine
from game.scenes.parts.effect_layer import EffectLayer, pointing
from game.scenes.parts.spots import Spot, between

_MISSILE_CELLS_A_SECOND = 17
_LOB_SECONDS, _SHAKE_SECONDS = 0.5, 0.3
_FLASHES: dict[str, Shine] = {
    "explosion": SHINES["lamp"]._replace(radius=5),
    "fire_burst": SHINES["fire"]._replace(radius=3.5),
    "firebolt": SHINES["fire"],
    "shell": SHINES["fire"]._replace(radius=1.5),
    "lightning": Shine((220, 230, 255), 5),
    "frost_burst": SHINES["cold"],
    "frostbolt": SHINES["cold"]._replace(radius=2),
    "heal": Shine((120, 240, 150), 2.5),
    "spark": SHINES["lamp"]._replace(radius=1.5),
}
_DARK = ("smoke", "dust", "splash", "slash", "gust", "arrow", "bomb", "flask", "roots")
"""Any effect that is in neither list shines as magic does."""


class _Flash(NamedTuple):
    start: float
    seconds: float
    shine: Shine
    course: Callable[[float], tuple[Spot, float]]
    """Where it is and how strong, given the share of its time that has passed."""


class FieldEffects(EffectLayer):
    def __init__(self, renderer: FieldRenderer) -> None:
        super().__init__(renderer.spot)
        self._shakes: list[float] = []
        self._flashes: list[_Flash] = []

    def flare_up(self, start: float, name: str, spot: Spot) -> None:
        """A burst, with the light that it gives."""
        self.burst(start, effect(name), spot)
        self._shine(name, start, effect(name).duration + 0.15, lambda share: (spot, min(1, 2 - 2 * share)))

    def flares(self, now: float) -> list[Flare]:
        self._flashes = [one for one in self._flashes if now < one.start + one.seconds]
        lit = (
            (one.shine, *one.course((now - one.start) / one.seconds))
            for one in self._flashes
            if one.start <= now
        )
        return [Flare(shine, strength, self._project(*spot)) for shine, spot, strength in lit]

    def missile(self, start: float, name: str, origin: Spot, target: Spot, *, lobbed: bool = False) -> float:
        """Returns when it arrives."""
        cells = dist(origin[:2], target[:2])
        seconds = _LOB_SECONDS if lobbed else 0.08 + cells / _MISSILE_CELLS_A_SECOND
        hop, pose = (2.5 + cells / 2, _tumbling) if lobbed else (cells / 8, pointing)
        self.fly(start, seconds, effect(name), (origin, target), hop, pose)
        self._shine(name, start, seconds, lambda share: (between(origin, target, share), 1))
        return start + seconds

    def shake(self, start: float) -> None:
        if allowed.shake:
            self._shakes.append(start)

    def tremor(self, now: float) -> tuple[float, float]:
        """How far the picture is thrown off, in the world's pixels."""
        self._shakes = [start for start in self._shakes if now < start + _SHAKE_SECONDS]
        force = max((1 - (now - start) / _SHAKE_SECONDS for start in self._shakes if start <= now), default=0)
        return 5 * force * sin(now * 93), 4 * force * cos(now * 71)

    def _shine(
        self, name: str, start: float, seconds: float, course: Callable[[float], tuple[Spot, float]]
    ) -> None:
        if name not in _DARK:
            self._flashes.append(_Flash(start, seconds, _FLASHES.get(name, SHINES["magic"]), course))


def _tumbling(frame: Frame, course: float, share: float) -> Frame:
    return pointing(frame, -540 * share, share)
