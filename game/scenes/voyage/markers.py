"""A stop on the map, which shows its kind, its danger and its prize at a glance."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game import ui
from game.render.effects import icon
from game.render.fleet.sprites import emblem
from game.render.palette import EARTH, FIRE, SEA, STONE, Colour
from game.rules.campaign.passage import Stop
from game.rules.campaign.script import PLAYER
from game.rules.campaign.voyage import Kind
from game.rules.campaign.war import View
from game.scenes.campaign.consequence_rows import picture_of
from game.scenes.campaign.consequences import of_effects
from game.scenes.parts.pictures import mark
from game.scenes.voyage import wording
from game.scenes.voyage.courses import length_of, point_on
from game.scenes.voyage.prospects import Standing, lying_at
from game.scenes.voyage.sea_map import SeaMap
from game.ui import shapes
from game.ui.canvas import Point
from game.ui.theme import ACCENT, BAD, BRIGHT, GLEAM, OUTLINE, QUIET, RAISED, SIDE_TEXT

_SIZE, _FOOT = (108, 118), 42
"""Of what answers to the pointer, and from a stop's spot to the bottom of that."""
_RADIUS, _BOSS_RADIUS, _PRIZE_RADIUS = 20, 26, 14
_NAME_WIDTH, _FADED = 112, 80
_MARKS: dict[Kind, str] = {"landing": "armoury", "duel": "bombard", "port": "shipyard"}
_RIMS: dict[Standing, Colour] = {
    "called": SIDE_TEXT[PLAYER],
    "open": ACCENT,
    "ahead": EARTH[3],
    "lost": STONE[0],
}


def markers(
    sea: SeaMap, page: Rect, control: Callable[[int], ui.Control | None], *lit: int | None
) -> ui.Node:
    here, pins = lying_at(sea.war.progress), list[ui.Node]()
    for number, stop in enumerate(sea.crossing.stops):
        standing, spot = sea.standings[number], sea.courses.spots[number] + page.topleft
        draw = partial(_draw_marker, sea.war, stop, standing, number in lit)
        marker = ui.Drawing(draw).size(*_SIZE).control(control(number))
        pins.append(ui.Pinned(marker, (spot.x, spot.y + _FOOT), y=1))
        if standing == "open" and sea.courses.is_abeam((here, number)):
            curve = sea.courses.curves[here, number]
            x, y = point_on(curve, length_of(curve) * 0.55) + page.topleft
            pins.append(ui.Pinned(_day_tag(), (x, y)))
    return ui.Stack(*pins)


def prize_picture(war: View, prize: str) -> Surface:
    """That of the first thing that it may turn out to be."""
    offers = war.progress.script.prizes[prize].offers
    pictures = (picture_of(war.progress.story, one) for lot in offers for one in of_effects(war, lot.then))
    return next(filter(None, pictures), mark("deal"))


def danger_pips(danger: int) -> ui.Node:
    return ui.Drawing(lambda canvas, rect: _draw_danger(canvas, rect.center, danger)).size(14 * danger, 14)


def _day_tag() -> ui.Node:
    row = ui.Row(ui.Bold("−1", 14, BAD), ui.Image(wording.hourglass(), 18), gap=0, y=ui.CENTRE)
    return ui.Plate(row, edge=BAD, inset=(4, 2))


def _draw_marker(war: View, stop: Stop, standing: Standing, lit: bool, canvas: ui.Canvas, rect: Rect) -> None:
    x, y = at = rect.centerx, rect.bottom - _FOOT
    gone, rim = standing in ("called", "lost"), GLEAM if lit else _RIMS[standing]
    radius = (_BOSS_RADIUS if stop.kind == "boss" else _RADIUS) + 3 * lit - 5 * gone
    if stop.prize and not gone:
        beside = x + radius + _PRIZE_RADIUS - 3, y + 2
        _draw_disc(canvas, beside, _PRIZE_RADIUS, rim, 1.2)
        _draw_emblem(canvas, beside, _PRIZE_RADIUS, prize_picture(war, stop.prize))
    _draw_disc(canvas, at, radius, rim, 3 if standing == "open" or lit else 1.6)
    taken = standing == "called" and stop.kind != "boss"
    picture = icon("company_colours") if taken else _picture_of(stop.kind)
    _draw_emblem(canvas, at, radius, picture, _FADED if standing == "lost" else 255)
    if not gone:
        _draw_danger(canvas, (x, y - radius - 1), stop.danger)
    name, below = wording.name_of(stop), (x, y + radius + 11)
    if standing == "lost" and not lit:
        canvas.text(name, below, 12, QUIET, "bold", ui.CENTRE, fit=_NAME_WIDTH, halo=True, alpha=140)
        return
    plate = Rect(0, 0, min(_NAME_WIDTH, canvas.width(name, 13, "bold")) + 14, 19).move_to(center=below)
    shapes.plate(canvas, plate, OUTLINE, rim, 3)
    colour = GLEAM if lit else BRIGHT if standing == "open" else QUIET
    canvas.text(name, plate.center, 13, colour, "bold", ui.CENTRE, fit=_NAME_WIDTH)


def _picture_of(kind: Kind) -> Surface | None:
    if kind in _MARKS:
        return mark(_MARKS[kind])
    return icon("skull") if kind == "boss" else emblem("crowding") if kind == "orbit" else None


def _draw_disc(canvas: ui.Canvas, at: Point, radius: int, rim: Colour, thickness: float) -> None:
    for colour, reach in ((OUTLINE, radius + 1.5), (rim, radius), (RAISED, radius - thickness)):
        canvas.polygon(colour, at, shapes.star(reach, 16))


def _draw_emblem(
    canvas: ui.Canvas, at: Point, radius: int, picture: Surface | None, alpha: int = 255
) -> None:
    """Without a picture it is a question mark."""
    side = round(radius * 1.55)
    if picture:
        canvas.image(picture, Rect(0, 0, side, side).move_to(center=at), alpha)
    else:
        canvas.text("?", at, side, SEA[4], "title", ui.CENTRE, alpha=alpha)


def _draw_danger(canvas: ui.Canvas, at: Point, danger: int) -> None:
    for number in range(danger):
        middle = at[0] + (number - (danger - 1) / 2) * 13, at[1]
        for colour, radius in ((OUTLINE, 8.5), (FIRE[1], 6.5), (BAD, 3.5)):
            canvas.polygon(colour, middle, shapes.star(radius, 2))
