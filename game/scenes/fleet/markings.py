"""What is drawn on the board while a player gives orders: reach, lines of fire and the cursor."""

import pygame
from pygame import Vector2

from game.render.palette import BLUE, FIRE, Colour
from game.rules.fleet.combat.gunnery import hits_to_clear
from game.rules.fleet.forecast import FireForecast, MoveForecast
from game.rules.fleet.forecast import forecast as forecast_of
from game.rules.fleet.score import centre_points
from game.scenes.fleet import wording
from game.scenes.fleet.pointing import Spot, meaning, move_handle
from game.scenes.fleet.selection import FleetSelection
from game.scenes.fleet.table import Table, brackets, outline
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.input.labels import mention
from game.ui.theme import ACCENT, BAD, BRIGHT, GLEAM, OUTLINE
from game.words import tr, tr_n

_REACH_ALPHA = 46
_MOST_ARROWS = 8
"""More would hide the ships. The targets' brackets and the panel still tell the plan."""
_DIAMOND = shapes.star(5, 2)


def draw_orders(
    canvas: Canvas, table: Table, selection: FleetSelection, forecast: FireForecast, spot: Spot | None
) -> None:
    """The ships, with the marks that lie under and over them."""
    _draw_reach(canvas, table, selection)
    table.draw_ships(canvas, {target: toll.likely.middle for target, toll in forecast.tolls.items()})
    _draw_plan(canvas, table, selection, forecast)
    if spot:
        _draw_cursor(canvas, table, selection, spot)


def _draw_reach(canvas: Canvas, table: Table, selection: FleetSelection) -> None:
    """Lit where everything in hand can go, and brackets on the squares that have yet to act."""
    for cell, move in selection.moves.items():
        inside, whole = table.inside(cell), len(move.units) == len(selection.units)
        if whole and not table.crowd(cell):
            canvas.fill(BLUE[1], inside, _REACH_ALPHA)
            outline(canvas, BLUE[1], inside)
    for cell in selection.squares:
        in_hand = any(unit.cell == cell for unit in selection.units)
        colour, arm, width = (ACCENT, 18, 3) if in_hand else (BRIGHT, 9, 2)
        brackets(canvas, table.inside(cell, 3), colour, arm, width)


def _draw_plan(canvas: Canvas, table: Table, selection: FleetSelection, forecast: FireForecast) -> None:
    for cell, move in selection.moves.items():
        at, whole = move_handle(table, cell).center, len(move.units) == len(selection.units)
        canvas.polygon(OUTLINE, at, shapes.star(7, 2))
        canvas.polygon(BRIGHT if whole else BLUE[2], at, _DIAMOND)
        if not whole:
            canvas.polygon(OUTLINE, at, shapes.star(3, 2))
    battle = selection.view.battle
    pairs = {(one.shot.unit, one.shot.target) for one in forecast.shots}
    for unit, target in pairs if len(pairs) <= _MOST_ARROWS else ():
        start, end = (table.spot(one, battle.unit(one).cell) for one in (unit, target))
        _pointer(canvas, FIRE[4], start, end)
    for target in {one.shot.target for one in forecast.shots}:
        brackets(canvas, table.berth(target), BAD, 6, 2)
    if selection.single:
        brackets(canvas, table.berth(selection.single.id), GLEAM)


def _draw_cursor(canvas: Canvas, table: Table, selection: FleetSelection, spot: Spot) -> None:
    square, moving = table.square(spot.cell), meaning(selection, spot) == "move"
    if spot.unit and not moving:
        outline(canvas, BRIGHT, table.berth(spot.unit.id).inflate(2, 2))
        return
    outline(canvas, BRIGHT, table.inside(spot.cell, 3), 2)
    if not moving:
        return
    move = selection.moves[spot.cell]
    for origin in {selection.view.battle.unit(unit).cell for unit in move.units}:
        _pointer(canvas, BRIGHT, Vector2(table.square(origin).center), Vector2(square.center), 3)
    going, in_hand = len(move.units), len(selection.units)
    words = tr("Move {going} of {in_hand}", going=going, in_hand=in_hand)
    if going == in_hand:
        words = tr("Move here") if going == 1 else tr("Move all {going}", going=going)
    broken = forecast_of(selection.view, move)
    if isinstance(broken, MoveForecast) and broken.broken_locks:
        warning = tr_n("Breaks {n} lock", "Breaks {n} locks", len(broken.broken_locks))
        shapes.chip(canvas, warning, (square.centerx, square.bottom - 36), BAD, 13)
    shapes.chip(canvas, words, (square.centerx, square.bottom - 14), BRIGHT, 13)


def hint(selection: FleetSelection, spot: Spot | None) -> str:
    view = selection.view
    if spot and (words := wording.TERRAIN.get(view.battle.terrain(spot.cell))):
        tuning, hits = view.register.tuning, hits_to_clear(view, spot.cell)
        share, chance = tuning.debris_salvo_percent, tuning.gravity_well_chance
        return tr(words, agility=tuning.nebula_agility, hits=hits, share=share, chance=chance)
    if spot and not spot.unit and spot.cell in view.battle.scenario.centre() and not selection.targets:
        return tr(
            "The centre: {bounty} points for each round that ends with only your ships in it.",
            bounty=centre_points(view),
        )
    if selection.aiming:
        return tr(
            "Pick an enemy for {weapon}. Then the next weapon is taken up.",
            weapon=wording.weapon(selection.aiming),
        )
    if selection.targets and selection.moves:
        return tr("Move first, if at all. Pick an enemy for all to fire at it, or press Fire.")
    if selection.targets:
        return tr("Pick an enemy for all to fire at it, or press Fire.")
    if selection.moves and len(selection.ready) > len(selection.company):
        return tr(
            "Pick a marked square to move, or a ship in another square to begin there. "
            "{key} explains the game.",
            key=mention("help"),
        )
    if selection.moves:
        return tr("Pick a marked square to move. {key} explains the game.", key=mention("help"))
    if selection.units:
        return tr("Nothing is in range.")
    return tr("Bring in the reserve, launch, or end the turn.")


def _pointer(canvas: Canvas, colour: Colour, start: Vector2, end: Vector2, width: int = 1) -> None:
    """An arrow that stops short at both ends."""
    if start.distance_to(end) < 30:
        return
    way = (end - start).normalize() * canvas.scale
    tail, tip = start * canvas.scale + way * 12, end * canvas.scale - way * 12
    head = 4 + 3 * width
    pygame.draw.aaline(canvas.screen, colour, tail, tip - way * head, max(1, round(width * canvas.scale)))
    pygame.draw.polygon(
        canvas.screen, colour, [tip, *(tip - way.rotate(turn) * head * 1.2 for turn in (-25, 25))]
    )
