"""A unit as it is shown on the board: its picture, its bars and its signs."""

from dataclasses import dataclass
from typing import Self

from pygame import Rect, Vector2

from game.render.fleet.sprites import Look, emblem, natural_size
from game.rules.core.grid import Cell
from game.rules.fleet.battle import View
from game.rules.fleet.combat.situation import is_scattered
from game.rules.fleet.legality import why_not_attack
from game.rules.fleet.register import Listing
from game.rules.fleet.unit import Unit
from game.scenes.fleet import sheet
from game.ui.canvas import RIGHT, Canvas
from game.ui.panel_cache import draw_as_sprite
from game.ui.theme import BAD, SIDE_TEXT

_SPENT_ALPHA, _SIGN = 135, 18


@dataclass
class Token:
    listing: Listing
    side: int
    cell: Cell
    craft: int
    shields: int | None
    life: int
    spent: bool = False
    signs: tuple[str, ...] = ()
    """The icons of what it stands ready to do, and of what hinders it."""
    at: Vector2 | None = None
    """Of the ship's middle, from the board's top left. It glides to its berth."""
    scale: float = 1

    @classmethod
    def of(cls, view: View, unit: Unit) -> Self:
        signs = {
            "scattered": is_scattered(view, unit),
            "shaken": unit.shaken,
            "intercept": unit.intercepting,
            "escort": unit.escorting,
            "reserve": why_not_attack(view, unit),
        }
        return cls(
            view.listing(unit),
            unit.side,
            unit.cell,
            unit.craft,
            sheet.shields_of(view, unit),
            view.life(unit),
            unit.turn == "done",
            tuple(name for name, shown in signs.items() if shown),
        )

    @property
    def look(self) -> Look:
        return sheet.look_of(self.listing, self.side, self.craft)

    def draw(self, canvas: Canvas, middle: Vector2, sway: float, at_risk: int) -> None:
        """One that has had its turn is dim, and lies still."""
        x, y = middle
        width, height = (side * self.scale for side in natural_size(self.look))
        drift = sway * self.scale * (not self.spent)
        sheet.draw_ship(canvas, self.look, (x, y + drift), width, _SPENT_ALPHA if self.spent else 255)
        length, digits = max(20, round(width * 0.6)), 11 if self.scale < 0.75 else 13
        gauges = Rect(
            round(x - length / 2), round(y + max(5, height / 2)), length, 4 if self.scale < 0.6 else 5
        )
        draw_as_sprite(
            canvas, gauges.topleft, _bars, gauges.size, self.side, self.shields, self.life, at_risk
        )
        if self.listing.rules.bay:
            at = (x + max(12, width / 2) + 1, gauges.top - 5)
            colour = BAD if "scattered" in self.signs else SIDE_TEXT[self.side]
            canvas.text(str(self.craft), at, digits, colour, "bold", RIGHT, halo=True)
        for number, sign in enumerate(self.signs, 1):
            canvas.image(emblem(sign), Rect(gauges.left - 12, gauges.top - _SIGN * number + 2, _SIGN, _SIGN))


def _bars(
    canvas: Canvas,
    x: int,
    y: int,
    size: tuple[int, int],
    side: int,
    shields: int | None,
    life: int,
    at_risk: int,
) -> None:
    sheet.bars(canvas, Rect((x, y), size), side, shields, life, at_risk)
