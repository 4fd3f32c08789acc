"""What is drawn on the board while a player gives orders: reach, lines of fire and the cursor."""

from pygame import Rect, Vector2

from game.render.fleet.sprites import emblem
from game.render.palette import BLUE, FIRE, SIDE_TONES
from game.rules.fleet.battle import View
from game.rules.fleet.combat.situation import crossfire
from game.rules.fleet.forecast import FireForecast
from game.scenes.fleet.pointing import Spot, meaning, move_handle, strike_on
from game.scenes.fleet.selection import FleetSelection
from game.scenes.fleet.strokes import arrow, brackets, dashed, outline
from game.scenes.fleet.table import Table
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.theme import ACCENT, BAD, BRIGHT, GLEAM, GOOD, OUTLINE
from game.words import tr

_REACH_ALPHA = 46
_MOST_ARROWS = 8
"""More would hide the ships. The targets' brackets and the panel still tell the plan."""
_DIAMOND = shapes.star(5, 2)
_CHIP = 21


def draw_orders(
    canvas: Canvas, table: Table, selection: FleetSelection, forecast: FireForecast, spot: Spot | None
) -> None:
    """The ships, with the marks that lie under and over them."""
    _draw_reach(canvas, table, selection)
    for side, origin, to in table.trails:
        if side != selection.view.side:
            start, end = (Vector2(table.square(cell).center) for cell in (origin, to))
            dashed(canvas, SIDE_TONES[side][0], start, end.move_towards(start, 30), 2)
            canvas.polygon(SIDE_TONES[side][0], (start.x, start.y), shapes.star(4, 8))
    table.draw_ships(canvas, {target: toll.likely.middle for target, toll in forecast.tolls.items()})
    _draw_handles(canvas, table, selection)
    strike = strike_on(selection, spot)
    _draw_plan(canvas, table, strike.there if strike else selection.view, forecast)
    if spot:
        _draw_cursor(canvas, table, selection, spot)


def _draw_reach(canvas: Canvas, table: Table, selection: FleetSelection) -> None:
    """Lit where everything in hand can go, and brackets on the squares that have yet to act."""
    goals = {goal.cell for goal in selection.view.battle.goals}
    for cell, move in selection.moves.items():
        whole = len(move.units) == len(selection.units)
        if whole and not table.crowd(cell) and cell not in goals:  # a goal's tint says who holds it
            canvas.fill(BLUE[1], table.inside(cell), _REACH_ALPHA)
            outline(canvas, BLUE[1], table.inside(cell))
    for cell in selection.squares:
        in_hand = any(unit.cell == cell for unit in selection.units)
        colour, arm, width = (ACCENT, 18, 3) if in_hand else (BRIGHT, 9, 2)
        brackets(canvas, table.inside(cell, 3), colour, arm, width)


def _draw_handles(canvas: Canvas, table: Table, selection: FleetSelection) -> None:
    for cell, move in selection.moves.items():
        at, whole = move_handle(table, cell).center, len(move.units) == len(selection.units)
        canvas.polygon(OUTLINE, at, shapes.star(7, 2))
        canvas.polygon(BRIGHT if whole else BLUE[2], at, _DIAMOND)
        if not whole:
            canvas.polygon(OUTLINE, at, shapes.star(3, 2))
    for unit in selection.units:
        brackets(canvas, table.berth(unit.id), GLEAM, 7, 2)


def _draw_plan(canvas: Canvas, table: Table, view: View, forecast: FireForecast) -> None:
    def place(unit: int) -> Vector2:
        return table.spot(unit, view.battle.unit(unit).cell)

    pairs = {(one.shot.unit, one.shot.target) for one in forecast.shots}
    helpers = {
        (ship.id, one.shot.target)
        for one in forecast.shots
        if one.aim.situation.crossfire and not one.lock_turns
        for ship in crossfire(view, view.battle.unit(one.shot.unit), view.battle.unit(one.shot.target))[:1]
    }
    for unit, target in helpers if len(pairs) <= _MOST_ARROWS else ():
        dashed(canvas, GOOD, place(unit), place(target), 2)
    for unit, target in dict(sorted(helpers)).items() if len(pairs) <= _MOST_ARROWS else ():
        # One sign for each ship, where its line leaves it, so as not to hide it.
        inside = table.berth(unit).inflate(20, 20).clipline(place(unit), place(target))
        sign = Rect(0, 0, 20, 20).move_to(center=inside[-1] if inside else place(unit))
        shapes.plate(canvas, sign.inflate(4, 4), OUTLINE, GOOD)
        canvas.image(emblem("crossfire"), sign)
    for unit, target in pairs if len(pairs) <= _MOST_ARROWS else ():
        arrow(canvas, FIRE[4], place(unit), place(target))
    for ship in {ship for one in forecast.shots for ship in one.splash}:
        brackets(canvas, table.berth(ship), BAD, 4)
    for target in {one.shot.target for one in forecast.shots}:
        brackets(canvas, table.berth(target), BAD, 6, 2)


def _draw_cursor(canvas: Canvas, table: Table, selection: FleetSelection, spot: Spot) -> None:
    square, moving = table.square(spot.cell), meaning(selection, spot) == "move"
    if spot.unit and not moving:
        outline(canvas, BRIGHT, table.berth(spot.unit.id).inflate(2, 2))
        return
    if moving or spot.cell != selection.square:  # that one has its gold brackets
        outline(canvas, BRIGHT, table.inside(spot.cell, 3), 2)
    if not moving:
        return
    move = selection.moves[spot.cell]
    for origin in {selection.view.battle.unit(unit).cell for unit in move.units}:
        arrow(canvas, BRIGHT, Vector2(table.square(origin).center), Vector2(square.center), 3)
    going, in_hand = len(move.units), len(selection.units)
    words = tr("Move {going} of {in_hand}", going=going, in_hand=in_hand)
    if going == in_hand:
        words = tr("Move here") if going == 1 else tr("Move all {going}", going=going)
    chips = [(words, BRIGHT), *selection.outlook(spot.cell)]
    # Beside the square, on the far side from the board's edge, so that they hide nothing in it.
    below = square.bottom + _CHIP * len(chips) <= table.rect.bottom
    top = square.bottom + 2 if below else square.top - _CHIP * len(chips)
    for number, (words, colour) in enumerate(chips):
        half = canvas.width(words, 13, "bold") / 2 + 6
        x = min(max(square.centerx, table.rect.left + half), table.rect.right - half)
        shapes.chip(canvas, words, (x, top + _CHIP * number + _CHIP // 2), colour, 13)
