"""The upper part of a duel's screen: the sea, both ships, and what they fire at each other."""

from dataclasses import dataclass, field
from functools import lru_cache, partial
from math import sin

import pygame
from pygame import Rect

from game.render import cards
from game.render.effects import effect
from game.render.frame import Frame
from game.render.palette import EARTH, FIRE, SIDE_TONES
from game.render.parts import cropped
from game.render.surfaces import clear_surface
from game.render.vessels import vessel_picture
from game.rules.duel.bout import Combatant
from game.scenes.parts.effect_layer import EffectLayer
from game.scenes.parts.spots import flat_point
from game.ui import shapes
from game.ui.canvas import CENTRE, LAYOUT, Canvas, Point
from game.ui.theme import ACCENT, BRIGHT, OUTLINE, PANEL
from game.words import tr

MIDDLE = LAYOUT[0] // 2
WATERLINE, SHIP_APART = 392, 252
_SINKS_BY, _ABLAZE_BELOW, _REFLECTION = 150, 0.5, 64


@dataclass
class Afloat:
    """One side, as it is shown at this moment."""

    combatant: Combatant
    way: int
    """-1 on the left and 1 on the right."""
    durability: float
    at_risk: int = 0
    shove: float = 0
    """Towards the foe."""
    sunk: float = 0

    @property
    def x(self) -> float:
        return MIDDLE + self.way * (SHIP_APART - self.shove)

    @property
    def livery(self) -> int:
        return self.combatant.livery if self.combatant.livery in SIDE_TONES else 0


@dataclass
class ShipsView:
    sides: dict[int, Afloat]
    clock: float = 0
    effects: EffectLayer = field(default_factory=EffectLayer)
    numbers: dict[int, tuple[str, float]] = field(default_factory=dict)
    """By side: the damage, and how far it has risen."""

    @classmethod
    def between(cls, attacker: Combatant, defender: Combatant, viewer: int) -> "ShipsView":
        """The viewer is on the left, or else the attacker."""
        pair = (defender, attacker) if viewer == defender.side else (attacker, defender)
        return cls({c.side: Afloat(c, way, c.durability) for c, way in zip(pair, (-1, 1), strict=True)})

    def draw(self, canvas: Canvas) -> None:
        sky, swell = cards.sky(), cards.swell(self.clock)
        canvas.image(sky, sky.get_rect())
        canvas.image(swell, swell.get_rect(top=cards.HORIZON))
        for one in self.sides.values():
            self._draw_vessel(canvas, one)
        for tone, radius in ((OUTLINE, 58), (EARTH[3], 54), (OUTLINE, 50), (PANEL, 47)):
            canvas.polygon(tone, (MIDDLE, 128), shapes.star(radius, 4, 0.62))
        canvas.text(tr("VS"), (MIDDLE, 129), 38, ACCENT, "title", CENTRE, halo=True, fit=76)

    def draw_gunfire(self, canvas: Canvas, now: float) -> None:
        for frame, spot in self.effects.frames(now):
            _draw_frame(canvas, frame, flat_point(*spot))
        for side, (words, risen) in self.numbers.items():
            at = (self.sides[side].x, 190 + 60 * (1 - risen) ** 3)
            for tone, radius in ((OUTLINE, 58), (FIRE[3], 54), (FIRE[1], 49)):
                canvas.polygon(tone, at, shapes.star(radius, 12, 0.76))
            canvas.text(words, at, 44, BRIGHT, "bold", CENTRE, halo=True)

    def _draw_vessel(self, canvas: Canvas, one: Afloat) -> None:
        combatant = one.combatant
        picture = vessel_picture(combatant.picture, one.livery, facing_left=one.way > 0)
        y = WATERLINE + sin(self.clock * 1.4 + one.way) * 2.5 + one.sunk * _SINKS_BY
        if not one.sunk:
            _draw_frame(canvas, _reflection(picture), (one.x, y))
        above_water = canvas.to_pixels(Rect(0, 0, LAYOUT[0], WATERLINE + 26 * (one.sunk < 0.1)))
        canvas.put(*cropped(canvas.recorded(partial(self._draw_hull, canvas, one, picture, y)), above_water))
        for along in range(-120, 121, 40) if one.sunk else ():
            splash = effect("splash")
            churn = splash.frame((self.clock * 0.6 + along * 0.037) % splash.duration)
            _draw_frame(canvas, churn, (one.x + along, WATERLINE))

    def _draw_hull(self, canvas: Canvas, one: Afloat, picture: Frame, y: float) -> None:
        _draw_frame(canvas, picture, (one.x, y))
        if one.combatant.ship and one.durability < one.combatant.full_durability * _ABLAZE_BELOW:
            for along, name in ((70, "flame"), (-35, "small_flame"), (10, "flame")):
                fire = effect(name).frame(self.clock + abs(along))
                _draw_frame(canvas, fire, (one.x + one.way * along, y - 34))


def _draw_frame(canvas: Canvas, frame: Frame, at: Point) -> None:
    canvas.image(frame.image, frame.image.get_rect().move(at[0] - frame.anchor[0], at[1] - frame.anchor[1]))


@lru_cache(maxsize=4)
def _reflection(picture: Frame) -> Frame:
    """Upside down, dark, and broken up by the waves."""
    image, (x, waterline) = picture
    mirrored = clear_surface((image.width, _REFLECTION))
    for row in range(0, _REFLECTION, 2):
        strip = image.subsurface(0, waterline - 2 * row, image.width, 2).copy()
        strip.fill((40, 55, 100, 215 - 3 * row), special_flags=pygame.BLEND_RGBA_MULT)
        mirrored.blit(strip, (sin(row * 0.9) * (2 + row / 9), row))
    return Frame(mirrored, (x, -2))
