"""A forecast drawn on the field: who loses how much, who may die, and where each ends up."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.render.effects import icon
from game.render.palette import Colour
from game.rules.core.grid import Cell
from game.rules.ground.chances import Chance
from game.rules.ground.forecast import Forecast
from game.rules.ground.results import Result
from game.scenes.ground.board import Board
from game.scenes.ground.fate_wording import percent
from game.scenes.ground.figure_sprite import FigureSprite
from game.scenes.ground.plaques import draw_bars
from game.scenes.ground.throw_arrows import draw_arrow, draw_throws
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.panel_cache import draw_as_sprite
from game.ui.theme import BAD, BRIGHT, GLEAM, GOOD, OUTLINE
from game.words import span, tr

_GHOST_ALPHA = 160
_ICON, _TAG_HEIGHT, _SIZE = 18, 22, 13


class _Tag(NamedTuple):
    icons: tuple[str, ...]
    words: str
    colour: Colour
    filled: bool = False
    """For a death that is certain."""


def draw_outcomes(canvas: Canvas, board: Board, actor: int, forecast: Forecast) -> None:
    locate, side = partial(board.locate, canvas), board.sprites[actor].unit.side
    if forecast.path and (forecast.attack or forecast.area):
        _ghost(canvas, board, board.sprites[actor], forecast.path[-1])
    for result in forecast.results:
        sprite = board.sprites[result.unit]
        if result.cell != sprite.unit.cell and result.cell not in forecast.path[-1:]:
            _ghost(canvas, board, sprite, result.cell)
            if not result.throws:  # it leaps, or changes places
                draw_arrow(canvas, [locate(sprite.spot), locate(board.spot_of(result.cell))], BRIGHT)
    standing = (sprite.unit.cell for sprite in board.sprites if sprite.unit.fighting)
    draw_throws(canvas, board.field, locate, forecast.results, standing)
    results = {result.unit: result for result in forecast.results}
    taken: list[Rect] = []
    concerned = (board.sprites[unit] for unit in {*results, *(one.unit for one in forecast.chances.units)})
    for sprite in sorted(concerned, key=lambda sprite: -board.over_head(canvas, sprite)[1]):
        unit, (x, y) = sprite.unit, board.over_head(canvas, sprite)
        if known := results.get(unit.id):
            draw_bars(canvas, (x, y), unit, known.hp[0], known.stamina[0])
        if tag := _tag(
            known, forecast.chances.of(unit.id), ours=unit.side == side, exact=forecast.chances.exact
        ):
            rect = Rect(0, 0, _width(canvas, tag), _TAG_HEIGHT).move_to(center=(x, y - 16))
            while (at := rect.collidelist(taken)) >= 0:
                rect.bottom = taken[at].top - 1
            taken.append(rect)
            draw_as_sprite(canvas, rect.topleft, draw_tag, tag)
    if forecast.attack:
        x, y = board.over_head(canvas, board.sprites[forecast.attack.target])
        shapes.chip(canvas, tr("{chance}% hit", chance=forecast.attack.odds.hit), (x + 54, y + 10), GLEAM, 13)


def _tag(result: Result | None, chance: Chance, *, ours: bool, exact: bool) -> _Tag | None:
    colour, spent = BAD if ours else BRIGHT, ("exhausted",) * (chance.exhausted > 0)
    if chance.dies == 1:
        return _Tag(("skull",), "", BAD, filled=True)
    if chance.dies:
        return _Tag(("skull",), percent(chance.dies, exact=exact), colour)
    if result and result.damage[1]:
        return _Tag(spent, span(*result.damage), colour)
    if result and result.restored[1]:
        return _Tag(spent, f"+{span(*result.restored)}", GOOD)
    return _Tag(spent, "", colour) if spent else None


def _width(canvas: Canvas, tag: _Tag) -> int:
    return (
        _ICON * len(tag.icons) + (round(canvas.width(tag.words, _SIZE, "bold")) + 4 if tag.words else 0) + 6
    )


def draw_tag(canvas: Canvas, x: int, y: int, tag: _Tag) -> None:
    rect = Rect(x, y, _width(canvas, tag), _TAG_HEIGHT)
    shapes.plate(
        canvas, rect, (196, 40, 36) if tag.filled else OUTLINE, BRIGHT if tag.filled else tag.colour, 3
    )
    for number, name in enumerate(tag.icons):
        canvas.image(icon(name), Rect(x + 3 + _ICON * number, y + 2, _ICON, _ICON))
    if tag.words:
        canvas.text(tag.words, (x + 5 + _ICON * len(tag.icons), rect.centery), _SIZE, tag.colour, "bold")


def _ghost(canvas: Canvas, board: Board, sprite: FigureSprite, cell: Cell) -> None:
    image, (across, down) = sprite.picture(None, 0)
    (x, y), scale = board.locate(canvas, board.spot_of(cell)), board.camera.zoom / canvas.scale
    rect = Rect(x - across * scale, y - down * scale, image.width * scale, image.height * scale)
    canvas.image(image, rect, _GHOST_ALPHA)
