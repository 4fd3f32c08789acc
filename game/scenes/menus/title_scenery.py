"""What moves on the title's painting: embers from the beacon, stars, and glints on the sun's road."""

from math import sin, tau

from pygame import Rect

from game.render.palette import EARTH, FIRE, STONE, Colour
from game.ui.canvas import LAYOUT, Canvas, Point

_BEACON = (1096, 160)
_SKY, _SUN_ROAD = Rect(20, 10, 740, 60), Rect(820, 630, 60, 80)
_HORIZON = Rect(795, 422, 55, 110)


def draw_scenery(canvas: Canvas, now: float) -> None:
    """Places are those of the painting at 1280×720."""
    for number in range(26):
        age = (now * (0.16 + 0.12 * _scatter(number, 1)) + _scatter(number, 2)) % 1
        x = (
            _BEACON[0]
            + (_scatter(number, 3) - 0.5) * 44
            + 70 * age**2
            + 7 * sin(tau * (2 * age + number / 7))
        )
        _speck(canvas, FIRE[4] if age < 0.4 else FIRE[3], (x, _BEACON[1] - 150 * age), (3, 3), 1 - age)
    for number in range(18):
        glow, at = _pacer(now / 5, number), _spot(_SKY, number)
        _speck(canvas, STONE[3], at, (7, 1), glow * 0.7)
        _speck(canvas, STONE[3], at, (1, 7), glow * 0.7)
    for number in range(44):
        glow = _pacer(now / 2.2, number)
        at = _spot(_HORIZON if number % 3 else _SUN_ROAD, number)
        _speck(canvas, EARTH[5] if number % 2 else STONE[3], at, (4 + round(12 * glow), 2), glow)


def _scatter(number: int, salt: int) -> float:
    return sin(number * 12.9898 + salt * 78.233) * 43758.5453 % 1


def _spot(area: Rect, number: int) -> Point:
    return area.left + area.width * _scatter(number, 4), area.top + area.height * _scatter(number, 5)


def _pacer(turns: float, number: int) -> float:
    return max(0.0, sin(tau * (turns + _scatter(number, 6)))) ** 3


def _speck(canvas: Canvas, colour: Colour, at: Point, size: tuple[int, int], glow: float) -> None:
    if glow > 0.1:
        area = canvas.area
        zoom = max(area.width / LAYOUT[0], area.height / LAYOUT[1])
        centre = area.centerx + (at[0] - LAYOUT[0] / 2) * zoom, area.centery + (at[1] - LAYOUT[1] / 2) * zoom
        canvas.fill(
            colour, Rect(0, 0, size[0] * zoom, size[1] * zoom).move_to(center=centre), int(glow * 254)
        )
