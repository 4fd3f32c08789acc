"""The bars and signs over a unit's head."""

from itertools import compress

from pygame import Rect

from game.render.effects import icon
from game.render.palette import SIDE_TONES
from game.rules.ground.unit import Unit
from game.ui import shapes
from game.ui.canvas import Canvas, Point
from game.ui.panel_cache import draw_as_sprite
from game.ui.theme import GLEAM, OUTLINE, STAMINA_TONES


def draw_plaque(canvas: Canvas, head: Point, unit: Unit, *, starred: bool = False) -> None:
    """A story's own heroes are `starred`."""
    shares = (unit.hp / unit.build.hp, unit.stamina / unit.build.stamina)
    signs = (unit.role == "leader", unit.guarding, unit.exhausted)
    draw_as_sprite(canvas, head, _plaque, unit.side, shares, signs, starred)


def draw_bars(canvas: Canvas, head: Point, unit: Unit, hp: int, stamina: int) -> None:
    """Over the unit's own, with the parts marked that it loses if it is left with so much."""
    build = unit.build
    shares = (unit.hp / build.hp, unit.stamina / build.stamina)
    lost = (max(0, unit.hp - hp) / build.hp, max(0, unit.stamina - stamina) / build.stamina)
    draw_as_sprite(canvas, head, _bars, unit.side, shares, lost)


def _bars(
    canvas: Canvas, x: int, y: int, side: int, shares: tuple[float, float], lost: tuple[float, float]
) -> None:
    shapes.bar(canvas, Rect(x - 12, y + 3, 28, 2), shares[1], STAMINA_TONES, lost[1])
    shapes.bar(canvas, Rect(x - 12, y - 2, 28, 4), shares[0], SIDE_TONES[side], lost[0])
    shapes.badge(canvas, side, (x - 16, y + 1), 3.6)


def _plaque(
    canvas: Canvas,
    x: int,
    y: int,
    side: int,
    shares: tuple[float, float],
    signs: tuple[bool, ...],
    starred: bool,
) -> None:
    _bars(canvas, x, y, side, shares, (0, 0))
    if starred:
        canvas.polygon(OUTLINE, (x + 22, y + 1), shapes.star(8, 4, 0.5))
        canvas.polygon(GLEAM, (x + 22, y + 1), shapes.star(6, 4, 0.42))
    shown = list(compress(("leader", "guard", "exhausted"), signs))
    for number, name in enumerate(shown):
        place = Rect(x - 9 * len(shown) + 18 * number, y - 23, 20, 20)
        if name == "leader":  # a gold crown is lost against flames and brass
            shapes.plate(canvas, place.inflate(2, 0), OUTLINE, GLEAM, 3)
        canvas.image(icon(name), place)
