"""What a campaign adds to the chart: pins on its sites, the sky lifts, and the flagship's pennant."""

from math import sin

from pygame import Rect, Surface

from game.render.effects import icon
from game.render.fleet.sprites import emblem
from game.render.palette import SEA, SIDE_TONES, STONE, Colour
from game.rules.campaign.circumstances import Circumstances
from game.rules.campaign.script import Errand
from game.rules.campaign.sites import flagship, on_the_way, open_sites
from game.rules.campaign.war import View
from game.rules.core.grid import Cell
from game.scenes.parts.pictures import mark
from game.scenes.sea.chart.board import Board
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.theme import BRIGHT, FAINT, GLEAM, HEADING, LABEL, OUTLINE, RAISED, TRACK
from game.words import tr

_PIN, _LONGEST_NAME = 17, 40
_TAIL = ((-8, -6), (8, -6), (0, 7))
_PENNANT = ((-8, -5), (9, -5), (4, 0), (9, 5), (-8, 5))
_OVER_A_TOWN, _OVER_A_CELL = 32, 8


def open_errands(war: View) -> list[Errand]:
    errands = war.progress.chapter.errands if war.company else ()
    return [one for one in errands if Circumstances.seen_in(war).meet(one.conditions)]


def pin_of(canvas: Canvas, board: Board, cell: Cell) -> Rect:
    """Its head, which stands clear of the cell and of a town's name."""
    lift, name = (_OVER_A_TOWN, 18) if board.view.world.town_at(cell) else (_OVER_A_CELL, 0)
    x, y = board.place_of(canvas, board.point_of(cell), -lift)
    return Rect(0, 0, 2 * _PIN, 2 * _PIN).move_to(center=(x, y - 26 - name))


def draw_landmarks(canvas: Canvas, board: Board, war: View) -> None:
    progress, now = war.progress, board.timeline.now
    for town in board.towns:
        if town.id in progress.landmarks.lifts:
            _draw_lift(canvas, board.place_of(canvas, board.point_of(town.cell)), now)
    if (ship := flagship(war)) and (sprite := board.sprites.get(ship.id)):
        x, y = board.place_of(canvas, sprite.spot, -34)
        canvas.fill(OUTLINE, Rect(x - 10, y - 8, 3, 24))
        canvas.polygon(OUTLINE, (x + 1, y - 1), tuple((dx * 1.25, dy * 1.35) for dx, dy in _PENNANT))
        canvas.polygon(GLEAM, (x + 1, y - 1), _PENNANT)
        canvas.polygon(SIDE_TONES[war.side][1], (x - 2, y - 1), shapes.star(4, 4, 0.4))
    opened, needed = open_sites(war), on_the_way(progress)
    for site in progress.landmarks.sites:
        waits = site.battle not in progress.won and not progress.story.conquest
        # The view may know of a town before the ship that finds it has been shown to get there.
        known = (
            not progress.story.conquest
            or site.town is None
            or any(town.id == site.town for town in board.towns)
        )
        if known and (site in opened or waits):
            is_open = site in opened
            picture, goal = mark("war") if is_open else icon("wait"), is_open and site.battle in needed
            _draw_pin(canvas, board, site.cell, picture, opened=is_open, goal=goal)
            _draw_name(canvas, board, site.cell, site.name, HEADING if is_open else FAINT)
    for errand in open_errands(war):
        _draw_pin(canvas, board, errand.at.cell, mark("flags"), opened=True, goal=False)
        _draw_name(canvas, board, errand.at.cell, errand.name, HEADING)


def _draw_name(canvas: Canvas, board: Board, cell: Cell, name: str, colour: Colour) -> None:
    if not board.view.world.town_at(cell):
        at = board.place_of(canvas, board.point_of(cell), 16)
        shapes.chip(canvas, tr(name)[:_LONGEST_NAME], at, colour, 12)


def _draw_pin(
    canvas: Canvas, board: Board, cell: Cell, picture: Surface, *, opened: bool, goal: bool
) -> None:
    head = pin_of(canvas, board, cell)
    x, y = head.centerx, head.centery + (2 * sin(board.timeline.now * 3) if goal else 0)
    rim = STONE[0] if not opened else GLEAM if goal else LABEL
    canvas.polygon(OUTLINE, (x, y + _PIN + 3), tuple((dx * 1.3, dy * 1.3) for dx, dy in _TAIL))
    canvas.polygon(OUTLINE, (x, y), shapes.star(_PIN + 2, 12))
    if goal:
        canvas.polygon(OUTLINE, (x, y), shapes.star(_PIN + 9, 8, 0.68))
        canvas.polygon(rim, (x, y), shapes.star(_PIN + 6, 8, 0.68))
    canvas.polygon(rim, (x, y + _PIN + 2), _TAIL)
    canvas.polygon(rim, (x, y), shapes.star(_PIN, 12))
    canvas.polygon(TRACK if opened else RAISED, (x, y), shapes.star(_PIN - 3, 12))
    canvas.image(picture, Rect(0, 0, 26, 26).move_to(center=(x, y)), 255 if opened else 150)


def _draw_lift(canvas: Canvas, foot: tuple[float, float], now: float) -> None:
    """A thread of light, with a car that climbs it."""
    x, y = round(foot[0]) + 32, round(foot[1]) - 8
    for rung in range(6):
        canvas.fill(SEA[4], Rect(x - 3, y - 16 * (rung + 1), 7, 16), 90 - 14 * rung)
        canvas.fill(BRIGHT, Rect(x, y - 16 * (rung + 1), 1, 16), 250 - 38 * rung)
    canvas.polygon(BRIGHT, (x + 0.5, y - now * 24 % 90), shapes.star(5, 4, 0.4))
    canvas.polygon(OUTLINE, (x, y), shapes.star(12, 12))
    canvas.image(emblem("launch"), Rect(x - 10, y - 10, 20, 20))
