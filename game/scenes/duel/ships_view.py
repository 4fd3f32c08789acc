"""The upper part of a duel's screen: the sea, both ships, and who commands them."""

from dataclasses import dataclass, field
from functools import lru_cache
from math import sin

import pygame
from pygame import Rect, Surface

from game.render import cards
from game.render.effects import effect
from game.render.palette import EARTH, FIRE, SIDE_TONES, Colour
from game.render.picture import Frame
from game.render.vessels import BUST_SIZE, FLAG_SIZE, bust, flag, vessel_picture
from game.rules.duel.bout import Combatant
from game.scenes.duel import wording
from game.ui import kit
from game.ui.canvas import CENTRE, LAYOUT, RIGHT, Canvas, Point
from game.ui.controls import Control, Controls
from game.ui.theme import ACCENT, BRIGHT, HEADING, OUTLINE, PANEL, QUIET, SIDE_TEXT
from game.words import tr

MIDDLE = LAYOUT[0] // 2
WATERLINE, SHIP_APART = 392, 252
SHELF = Rect(-10, cards.SEASCAPE_SIZE[1], LAYOUT[0] + 20, 260)
"""Where the cards lie."""
_CAPTAIN, _PLATE = Rect(12, 12, 196, 426), Rect(218, 12, 340, 60)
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

    def placed(self, on_the_left: Rect) -> Rect:
        return on_the_left if self.way < 0 else on_the_left.move_to(right=LAYOUT[0] - on_the_left.left)


@dataclass
class ShipsView:
    sides: dict[int, Afloat]
    clock: float = 0
    flying: dict[object, tuple[Frame, Point]] = field(default_factory=dict)
    """Shots, blasts and smoke."""
    numbers: dict[int, tuple[str, float]] = field(default_factory=dict)
    """By side: the damage, and how far it has risen."""

    @classmethod
    def between(cls, attacker: Combatant, defender: Combatant, viewer: int) -> "ShipsView":
        """The viewer is on the left, or else the attacker."""
        pair = (defender, attacker) if viewer == defender.side else (attacker, defender)
        return cls({c.side: Afloat(c, way, c.durability) for c, way in zip(pair, (-1, 1), strict=True)})

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        _draw_seascape(canvas, self.clock)
        for one in self.sides.values():
            self._draw_vessel(canvas, one)
        for one in self.sides.values():
            self._draw_captain(canvas, one)
            _draw_plate(canvas, one)
            _explain(controls, one)
        for tone, radius in ((OUTLINE, 58), (EARTH[3], 54), (OUTLINE, 50), (PANEL, 47)):
            canvas.polygon(tone, (MIDDLE, 128), kit.star(radius, 4, 0.62))
        canvas.text(tr("VS"), (MIDDLE, 129), 38, ACCENT, "title", CENTRE, halo=True, fit=76)
        kit.panel(canvas, SHELF)

    def draw_gunfire(self, canvas: Canvas) -> None:
        for frame, at in self.flying.values():
            _draw_frame(canvas, frame, at)
        for side, (words, risen) in self.numbers.items():
            at = (self.sides[side].x, 190 + 60 * (1 - risen) ** 3)
            for tone, radius in ((OUTLINE, 58), (FIRE[3], 54), (FIRE[1], 49)):
                canvas.polygon(tone, at, kit.star(radius, 12, 0.76))
            canvas.text(words, at, 44, BRIGHT, "bold", CENTRE, halo=True)

    def _draw_vessel(self, canvas: Canvas, one: Afloat) -> None:
        combatant = one.combatant
        picture = vessel_picture(combatant.picture, one.livery, facing_left=one.way > 0)
        y = WATERLINE + sin(self.clock * 1.4 + one.way) * 2.5 + one.sunk * _SINKS_BY
        if not one.sunk:
            _draw_frame(canvas, _reflection(picture), (one.x, y))
        canvas.screen.set_clip(canvas.to_pixels(Rect(0, 0, LAYOUT[0], WATERLINE + 26 * (one.sunk < 0.1))))
        _draw_frame(canvas, picture, (one.x, y))
        if combatant.ship and one.durability < combatant.full_durability * _ABLAZE_BELOW:
            for along, name in ((70, "flame"), (-35, "small_flame"), (10, "flame")):
                fire = effect(name).frame(self.clock + abs(along))
                _draw_frame(canvas, fire, (one.x + one.way * along, y - 34))
        canvas.screen.set_clip(None)
        for along in range(-120, 121, 40) if one.sunk else ():
            splash = effect("splash")
            churn = splash.frame((self.clock * 0.6 + along * 0.037) % splash.duration)
            _draw_frame(canvas, churn, (one.x + along, WATERLINE))

    def _draw_captain(self, canvas: Canvas, one: Afloat) -> None:
        combatant, rect = one.combatant, one.placed(_CAPTAIN)
        if combatant.flag:
            kit.panel(canvas, rect)
            banner = Rect((0, rect.top + 10), FLAG_SIZE).move_to(centerx=rect.centerx)
            canvas.image(flag(combatant.flag, one.livery, self.clock), banner)
        else:
            kit.panel(canvas, Rect(rect.left, rect.top + 94, rect.width, rect.height - 94))
        face = bust(combatant.portrait, one.livery, facing_left=one.way > 0)
        kit.framed(canvas, face, Rect((rect.left + 11, rect.top + 106), BUST_SIZE))
        canvas.text(
            wording.captain(combatant), (rect.centerx, rect.top + 353), 21, HEADING, "title", CENTRE, fit=180
        )
        rank = tr(combatant.owner) or (tr("Of no nation") if combatant.ship else tr("Sea monster"))
        canvas.text(rank, (rect.centerx, rect.top + 377), 14, SIDE_TEXT[one.livery], align=CENTRE, fit=180)
        power, armour = (str(combatant.power), BRIGHT), (str(combatant.armour), BRIGHT)
        canvas.runs(
            [tr("Power") + " ", power, "     " + tr("Armour") + " ", armour],
            (rect.centerx, rect.top + 404),
            15,
            CENTRE,
            fit=180,
        )


def _explain(controls: Controls, one: Afloat) -> None:
    captain = one.placed(_CAPTAIN)
    power = Rect(captain.left + 8, captain.top + 392, captain.width // 2 - 8, 24)
    places = {"durability": one.placed(_PLATE), "power": power, "armour": power.move(power.width, 0)}
    for figure, rect in places.items():
        controls.add(Control(f"{figure} {one.combatant.side}", tip=wording.figure_tip(figure), rect=rect))


def draw_prompt(canvas: Canvas, words: str, y: int, colour: Colour) -> None:
    kit.panel(canvas, Rect(0, 0, canvas.width(words, 18, "bold") + 44, 38).move_to(center=(MIDDLE, y)))
    canvas.text(words, (MIDDLE, y), 18, colour, "bold", CENTRE)


def _draw_seascape(canvas: Canvas, seconds: float) -> None:
    sky, swell = cards.sky(), cards.swell(seconds)
    canvas.image(sky, sky.get_rect())
    canvas.image(swell, swell.get_rect(top=cards.HORIZON))


def _draw_plate(canvas: Canvas, one: Afloat) -> None:
    rect, full = one.placed(_PLATE), one.combatant.full_durability
    kit.panel(canvas, rect)
    kit.badge(canvas, one.livery, (rect.left + 19, rect.top + 20), 5)
    name, room = wording.owned_vessel(one.combatant), rect.width - 46
    canvas.text(name, (rect.left + 33, rect.top + 20), 18, HEADING, "title", fit=room)
    canvas.text(tr("Durability"), (rect.left + 14, rect.top + 43), 13, QUIET, fit=64)
    bar = Rect(rect.left + 80, rect.top + 37, 184, 12)
    kit.bar(canvas, bar, one.durability / full, SIDE_TONES[one.livery], one.at_risk / full)
    for point in range(1, full) if full <= bar.width // 4 else ():
        canvas.fill(OUTLINE, Rect(bar.left + bar.width * point // full, bar.top, 1, bar.height), 110)
    left = f"{round(one.durability)} / {full}"
    canvas.text(left, (rect.right - 13, rect.top + 43), 16, BRIGHT, "bold", RIGHT)


def _draw_frame(canvas: Canvas, frame: Frame, at: Point) -> None:
    canvas.image(frame.image, frame.image.get_rect().move(at[0] - frame.anchor[0], at[1] - frame.anchor[1]))


@lru_cache(maxsize=4)
def _reflection(picture: Frame) -> Frame:
    """Upside down, dark, and broken up by the waves."""
    image, (x, waterline) = picture
    mirrored = Surface((image.width, _REFLECTION), pygame.SRCALPHA)
    for row in range(0, _REFLECTION, 2):
        strip = image.subsurface(0, waterline - 2 * row, image.width, 2).copy()
        strip.fill((40, 55, 100, 215 - 3 * row), special_flags=pygame.BLEND_RGBA_MULT)
        mirrored.blit(strip, (sin(row * 0.9) * (2 + row / 9), row))
    return Frame(mirrored, (x, -2))
