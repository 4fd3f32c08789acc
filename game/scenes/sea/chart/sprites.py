"""Ships, monsters and troops as the chart shows them. Their spots are in the world's pixels."""

from math import inf

from pygame import Vector2

from game.render import strokes
from game.render.camera import Camera
from game.render.compositor import Target, put
from game.render.frame import Frame
from game.render.palette import SEA
from game.render.troops import Animation, duration, troop_sprite
from game.render.vessels import Heading, chart_sprite
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.war.troop import Troop
from game.scenes.parts.unit_sprite import UnitSprite

FADE_SECONDS = 0.3
_PROTECTED_ALPHA = 150
_WAKE_SECONDS, _WAKE_SPACING = 0.7, 5


class ShipSprite(UnitSprite[Ship, str]):
    def __init__(self, ship: Ship, spot: Vector2, heading: Heading, appeared: float) -> None:
        super().__init__(ship)
        self.spot, self.heading, self._appeared = spot, heading, appeared
        self.sunk = 0.0
        """From 0 to 1 as it goes down."""
        self._wake: list[tuple[Vector2, Vector2, float]] = []

    def picture(self, animation: str | None, seconds: float) -> Frame:
        image, (x, y) = chart_sprite(self.unit.kind, self.unit.side, self.heading, seconds)
        under = round(image.height * 0.6 * self.sunk)
        return Frame(
            image.subsurface(0, 0, image.width, image.height - under) if under else image, (x, y - under)
        )

    def alpha(self, now: float) -> int:
        presence = min(1, (now - self._appeared) / FADE_SECONDS) * (1 - self.sunk**2)
        return round(presence * (_PROTECTED_ALPHA if self.unit.protection else 255))

    def face(self, way: Vector2) -> None:
        """A slanting course shows its side, which is easier to know a ship by."""
        if abs(way.y) > 1.5 * abs(way.x):
            self.heading = "down" if way.y > 0 else "up"
        elif way.x:
            self.heading = "right" if way.x > 0 else "left"

    def glide(self, spot: Vector2, now: float) -> None:
        way = spot - self.spot
        self.face(way)
        self._wake = [ripple for ripple in self._wake if now - ripple[2] < _WAKE_SECONDS]
        for travelled in range(0, int(way.length()), _WAKE_SPACING):
            self._wake.append((self.spot.move_towards(spot, travelled), way.normalize().rotate(90), now))
        self.spot = spot

    def draw_wake(self, screen: Target, camera: Camera, now: float) -> None:
        for spot, abeam, made in self._wake:
            age = (now - made) / _WAKE_SECONDS
            for spread in (-1, 1) if age < 1 else ():
                x, y = spot + abeam * spread * (3 + 8 * age)
                radius = camera.zoom * 2.4 * (1 - age) + 0.6
                put(screen, [strokes.disc(SEA[4], Vector2(camera.to_screen((x, y + 9))), radius)])


class TroopSprite(UnitSprite[Troop, Animation]):
    flash = 0.16, (150, 130, 110)

    def __init__(self, troop: Troop, spot: Vector2, *, facing_left: bool) -> None:
        super().__init__(troop)
        self.spot, self.facing_left = spot, facing_left

    @property
    def is_running(self) -> bool:
        return self.animation == "run"

    def picture(self, animation: Animation | None, seconds: float) -> Frame:
        troop = self.unit
        if not animation and troop.fortified:
            animation, seconds = "fortify", duration("fortify")
        elif not animation:
            animation, seconds = "attack" if troop.job else "idle", seconds % duration("idle")
        return troop_sprite(troop.kind, troop.side, animation, seconds, facing_left=self.facing_left)

    def length_of(self, animation: Animation) -> float:
        return duration(animation) if animation == "attack" else inf

    def face(self, spot: Vector2) -> None:
        if spot.x != self.spot.x:
            self.facing_left = spot.x < self.spot.x
