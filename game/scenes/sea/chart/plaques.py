"""The names under ships and towns, and the hit points under troops."""

from collections.abc import Sequence

from pygame import Rect

from game.render.palette import SIDE_TONES
from game.rules.sea.sailing.rigging import stats_of
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import World
from game.scenes.sea import wording
from game.ui import shapes
from game.ui.canvas import CENTRE, Canvas, Point
from game.ui.theme import BAD, BRIGHT, GLEAM, GOOD, OUTLINE, SIDE_TEXT, TRACK
from game.words import tr

_LONGEST_NAME = 120
_SHIP_HEIGHT, _LINE, _OVER_THE_MAST = 20, 17, 68
_NOTCH = 5


def ship_plaque(
    canvas: Canvas, world: World, ship: Ship, at: Point, names: list[Rect], *, chosen: bool
) -> int:
    """Hangs from a point, or flies over the ship where it would hide a town's name. Returns its height."""
    tones, quarry = SIDE_TONES[ship.side], not ship.side and ship.name == world.scenario.quarry
    width = min(_LONGEST_NAME, canvas.width(tr(ship.name), 11, "bold")) + 25
    rect = Rect(0, 0, width, _SHIP_HEIGHT - 1).move_to(midtop=at)
    if rect.collidelist(names) >= 0:
        rect.move_ip(0, -_OVER_THE_MAST)
    shapes.plate(
        canvas, rect, OUTLINE, GLEAM if chosen or quarry else BAD if ship.aggressive else tones[1], 3
    )
    if ship.aggressive:
        canvas.polygon(BAD, (rect.left + 10, rect.top + 8), shapes.star(5.5, 4, 0.4))
    else:
        shapes.badge(canvas, ship.side, (rect.left + 10, rect.top + 8), 3.2)
    canvas.text(tr(ship.name), (rect.left + 18, rect.top + 8), 11, BRIGHT, "bold", fit=_LONGEST_NAME + 2)
    share = ship.durability / stats_of(world.catalogue, ship).durability
    shapes.bar(canvas, Rect(rect.left + 4, rect.bottom - 4, rect.width - 8, 2), share, tones)
    if aboard := world.passengers(ship):
        shapes.chip(canvas, f"+{len(aboard)}", (rect.right + 11, rect.centery), SIDE_TEXT[ship.side], 11)
    if not ship.protection and not ship.raiding:
        return _SHIP_HEIGHT
    protected = tr("Protected: {turns}", turns=wording.turns(ship.protection))
    words, colour = (tr("Raiding"), BAD) if ship.raiding else (protected, GOOD)
    canvas.text(words, (at[0], rect.bottom + 8), 11, colour, "bold", CENTRE, halo=True)
    return _SHIP_HEIGHT + _LINE


def stack_plaque(canvas: Canvas, stack: Sequence[Troop], at: Point, *, chosen: bool) -> None:
    """Hangs from a point: the side, the hit points of the foremost, and how many there are."""
    troop, count = stack[0], f"×{len(stack)}" if len(stack) > 1 else ""
    width = 17 + troop.full_health * _NOTCH + (canvas.width(count, 11, "bold") + 2 if count else 0)
    rect = Rect(0, 0, width, 13).move_to(midtop=at)
    shapes.plate(canvas, rect, OUTLINE, GLEAM if chosen else SIDE_TONES[troop.side][1], 2)
    shapes.badge(canvas, troop.side, (rect.left + 7, rect.centery + 0.5), 2.6)
    notches(canvas, troop, Rect(rect.left + 14, rect.top + 3, troop.full_health * _NOTCH, 7))
    canvas.text(count, (rect.left + 15 + troop.full_health * _NOTCH, rect.centery + 0.5), 11, BRIGHT, "bold")


def notches(canvas: Canvas, troop: Troop, rect: Rect) -> None:
    """One for each hit point."""
    step = rect.width // troop.full_health
    colour = GOOD if troop.health == troop.full_health else GLEAM if troop.health > 1 else BAD
    for point in range(troop.full_health):
        notch = Rect(rect.left + point * step, rect.top, step - 1 - step // 12, rect.height)
        canvas.fill(colour if point < troop.health else TRACK, notch)


def town_plaque(canvas: Canvas, town: Town, at: Point) -> Rect:
    """Stands on a point. Returns the room that it takes."""
    size, (x, y) = 15 if town.capital else 13, (at[0] + 6, at[1] - 8)
    width = min(2 * _LONGEST_NAME, canvas.width(tr(town.name), size, "title"))
    canvas.text(tr(town.name), (x, y), size, BRIGHT, "title", CENTRE, fit=width + 2, halo=True)
    shapes.badge(canvas, town.side or 0, (x - width / 2 - 9, y), 3.6)
    shapes.chip(canvas, str(town.citizens), (x + width / 2 + 13, y), SIDE_TEXT[town.side or 0], 10)
    return Rect(0, 0, width + 36, size + 2).move_to(center=(x + 4, y))
