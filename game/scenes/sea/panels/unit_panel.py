"""The panels about one thing: the chosen ship or a target, and where such a panel goes."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.render.palette import SEA, SIDE_TONES, Colour
from game.render.vessels import chart_sprite
from game.rules.sea.sailing.rigging import stats_of
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.world import World
from game.scenes.sea import wording
from game.scenes.sea.orders.intent import Aim
from game.scenes.sea.panels import readouts
from game.scenes.sea.panels.hand import draw_hand
from game.scenes.sea.panels.status import MARGIN
from game.ui import kit, widgets
from game.ui.canvas import RIGHT, Canvas, Point, leading
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, HEADING, LABEL, QUIET, SIDE_TEXT
from game.words import tr, tr_n

SHIP_PANEL = (590, 112)
_TARGET_WIDTH = 280
_LEFT_EDGE, _RIGHT_EDGE = 190, 254
"""What the roster and the goal take of the screen."""
_ASIDE = 56
"""From the middle of a cell to a panel about it."""


def unit_place(canvas: Canvas) -> Rect:
    return Rect((0, 0), SHIP_PANEL).move_to(bottomleft=(MARGIN, canvas.area.bottom - 10))


def ship_panel(
    canvas: Canvas, controls: Controls, world: World, ship: Ship, actions: Sequence[tuple[str, Control]]
) -> None:
    rect, stats = unit_place(canvas), stats_of(world.catalogue, ship)
    kit.panel(canvas, rect)
    controls.shield(rect)
    _picture(canvas, controls, world, ship, Rect(rect.left + 11, rect.top + 11, 90, 90))
    left, top = rect.left + 112, rect.top
    end = canvas.text(tr(ship.name), (left, top + 19), 18, HEADING, "title", fit=150)
    about = f"{tr(world.catalogue.hull(ship.kind).name)} · {tr(ship.captain.name) if ship.captain else ''}"
    canvas.text(about, (end + 9, top + 20), 12, QUIET, fit=left + 330 - end - 9)
    _durability(canvas, controls, world, ship, Rect(left, top + 31, 148, 16))
    load = {"moves": f"{ship.moves}/{stats.speed}", "hold": f"{ship.laden}/{stats.hold}"}
    readouts.draw_row(canvas, controls, ship, load, Rect(left + 160, top + 31, 168, 16))
    _numbers(canvas, controls, world, ship, Rect(left, top + 49, 200, 16))
    if cargo := wording.cargo(world.catalogue, ship.cargo):
        controls.add(
            Control("cargo", tip=Tip(tr("Cargo"), (cargo,)), rect=Rect(left + 206, top + 49, 122, 16))
        )
        brief = (
            cargo
            if len(ship.cargo) == 1
            else tr_n("{n} kind of goods", "{n} kinds of goods", len(ship.cargo))
        )
        canvas.text(brief, (left + 328, top + 57), 12, LABEL, align=RIGHT, fit=122)
    draw_hand(canvas, controls, world, ship, (rect.right - 142, top + 10))
    action_row(canvas, controls, rect, actions)


def action_row(
    canvas: Canvas, controls: Controls, panel: Rect, actions: Sequence[tuple[str, Control]]
) -> None:
    """The actions' controls are given their places here."""
    left, top = panel.left + 112, panel.top
    width = (panel.right - 6 - left) // len(actions)
    for number, (label, control) in enumerate(actions):
        moved = control._replace(rect=Rect(left + number * width, top + 71, width - 5, 31))
        widgets.button(canvas, controls, moved, label, size=13)


def target_panel(
    canvas: Canvas,
    controls: Controls,
    world: World,
    aim: Aim,
    beside: Point,
    attack: Callable[[], object],
    *,
    leftwards: bool,
) -> None:
    target, inner = aim.target, _TARGET_WIDTH - 26
    lines = _prospects(canvas, world, aim, inner)
    rect = placed(canvas, (_TARGET_WIDTH, 226 + leading(13) * len(lines)), beside, leftwards)
    kind = world.catalogue.hull(target.kind).name
    kit.panel(canvas, rect, tr(target.name), "" if target.name == kind else tr(kind), active=True)
    controls.shield(rect)
    _picture(canvas, controls, world, target, Rect(rect.left + 13, rect.top + 44, 60, 60))
    left, room = rect.left + 83, inner - 70
    colour = BAD if target.aggressive else SIDE_TEXT[target.side]
    canvas.text(wording.allegiance(world, target), (left, rect.top + 53), 13, colour, "bold", fit=room)
    _durability(canvas, controls, world, target, Rect(left, rect.top + 66, room, 16))
    _numbers(canvas, controls, world, target, Rect(left, rect.top + 87, room, 16))
    draw_hand(canvas, controls, world, target, (rect.left + 13, rect.top + 111))
    note = (
        tr("Its cards lie face down until they are played.") if target.side else tr("Its cards lie face up.")
    )
    canvas.paragraph(note, Rect(rect.left + 153, rect.top + 111, 116, 56), 12, FAINT)
    for row, (words, colour) in enumerate(lines):
        canvas.text(words, (rect.left + 13, rect.top + 182 + row * leading(13)), 13, colour)
    button = Rect(rect.left + 13, rect.bottom - 44, inner, 34)
    control = Control("attack", attack, "confirm", why_not=aim.why_not, rect=button)
    widgets.button(canvas, controls, control, tr("Attack"), primary=True)


def room_for_target(canvas: Canvas, *, leftwards: bool) -> Rect:
    """Where in the layout a target must be for its panel to fit on that side of it."""
    panel = _TARGET_WIDTH + _ASIDE + 4
    left, right = (
        _LEFT_EDGE + (panel if leftwards else _ASIDE),
        _RIGHT_EDGE + (_ASIDE if leftwards else panel),
    )
    return Rect(left, 110, canvas.area.width - left - right, canvas.area.height - 300)


def placed(canvas: Canvas, size: tuple[int, int], beside: Point, leftwards: bool) -> Rect:
    """On the wanted side of a place if there is room, and clear of the panels at the screen's edges."""
    room = Rect(
        _LEFT_EDGE, 10, canvas.area.width - _LEFT_EDGE - _RIGHT_EDGE, canvas.area.height - SHIP_PANEL[1] - 28
    )
    left, right = beside[0] - _ASIDE - size[0], beside[0] + _ASIDE
    fits = {True: left >= room.left, False: right + size[0] <= room.right}
    x = left if fits[True] and (leftwards or not fits[False]) else right
    return Rect((x, beside[1] - size[1] / 2), size).clamp(room)


def clear_of(canvas: Canvas, size: tuple[int, int], beside: Point, unit: Point) -> Rect:
    """On the far side of a place from the chosen unit, or with no room there, behind the unit."""
    rect = placed(canvas, size, beside, unit[0] > beside[0])
    if rect.inflate(_ASIDE, _ASIDE).collidepoint(unit):
        return placed(canvas, size, unit, unit[0] < beside[0])
    return rect


def _prospects(canvas: Canvas, world: World, aim: Aim, width: int) -> list[tuple[str, Colour]]:
    worded = [(aim.why_not or tr("You are at peace, and will be asked whether to declare war."), BAD)]
    if prospect := aim.prospect:
        moves = len(prospect.approach.path)
        approach = tr_n(
            "You sail {n} move to come alongside.", "You sail {n} moves to come alongside.", moves
        )
        stakes = tr(
            "A round won deals {dealt}; one lost costs {taken}.", dealt=prospect.dealt, taken=prospect.taken
        )
        prizes = (
            wording.spoils(world.catalogue, prospect.if_beaten),
            "" if prospect.certain else tr("a share of its gold and cargo"),
        )
        worded = [(approach if moves else tr("It is in range."), BRIGHT), (stakes, BRIGHT)]
        if any(prizes):
            worded.append((tr("To win: {spoils}.", spoils=wording.listed(filter(None, prizes))), GLEAM))
        if prospect.if_sunk != prospect.if_beaten:
            sunk = wording.spoils(world.catalogue, prospect.if_sunk)
            wreck = tr("To wreck it: {renown} renown instead.", renown=prospect.if_sunk.renown)
            worded.append((tr("To sink it: {spoils}.", spoils=sunk) if prospect.certain else wreck, GLEAM))
        if prospect.support:
            gun = wording.name(world.catalogue, prospect.support)
            worded.append((tr("{unit} fires at you first.", unit=gun), BAD))
    return [(line, colour) for words, colour in worded for line in canvas.wrap(words, 13, width)]


def _picture(canvas: Canvas, controls: Controls, world: World, ship: Ship, rect: Rect) -> None:
    hull = world.catalogue.hull(ship.kind)
    controls.add(
        Control(
            f"portrait {ship.id}", tip=Tip(tr(hull.name), (tr(hull.about),), f"sea/{ship.kind}"), rect=rect
        )
    )
    kit.plate(canvas, rect, SEA[1], LABEL)
    canvas.image(chart_sprite(ship.kind, ship.side, "right").image, rect)


def _durability(canvas: Canvas, controls: Controls, world: World, ship: Ship, row: Rect) -> None:
    full = stats_of(world.catalogue, ship).durability
    readouts.explain(controls, ship, "durability", row)
    gauge = Rect(row.left + 1, row.top + 4, row.width - 54, 8)
    kit.bar(canvas, gauge, ship.durability / full, SIDE_TONES[ship.side])
    canvas.text(f"{ship.durability}/{full}", (gauge.right + 7, row.centery), 13, BRIGHT, "bold", fit=50)


def _numbers(canvas: Canvas, controls: Controls, world: World, ship: Ship, row: Rect) -> None:
    stats = stats_of(world.catalogue, ship)
    figures = {"power": stats.power, "armour": stats.armour, "range": stats.range}
    readouts.draw_row(canvas, controls, ship, figures, row)
