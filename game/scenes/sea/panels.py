"""The panels about one thing: the chosen ship, a target, or a town."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pygame import Rect

from game.render.palette import SEA, SIDE_TONES, Colour
from game.render.vessels import chart_sprite
from game.rules.sea.market import asking, bidding
from game.rules.sea.rigging import stats_of
from game.rules.sea.ship import Ship
from game.rules.sea.town import Town
from game.rules.sea.world import View, World
from game.scenes.sea import wording
from game.scenes.sea.hand import draw_hand
from game.scenes.sea.intent import Aim
from game.scenes.sea.status import MARGIN
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas, Point, Run, leading
from game.ui.controls import Control, Controls
from game.ui.theme import ACCENT, BAD, BRIGHT, FAINT, GLEAM, GOOD, HEADING, LABEL, QUIET, SIDE_TEXT
from game.words import counted

SHIP_PANEL = (590, 112)
_TARGET_WIDTH, _TOWN_WIDTH, _ROW = 280, 236, 19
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
    _picture(canvas, ship, Rect(rect.left + 11, rect.top + 11, 90, 90))
    left, top = rect.left + 112, rect.top
    end = canvas.text(ship.name, (left, top + 19), 18, HEADING, "title", fit=170)
    about = f"{world.catalogue.hull(ship.kind).name} · {ship.captain.name if ship.captain else ''}"
    canvas.text(about, (end + 9, top + 20), 12, QUIET, fit=left + 322 - end - 9)
    kit.bar(
        canvas, Rect(left + 1, top + 35, 96, 8), ship.durability / stats.durability, SIDE_TONES[ship.side]
    )
    canvas.text(f"{ship.durability}/{stats.durability}", (left + 104, top + 39), 13, BRIGHT, "bold")
    moves: list[Run] = ["Moves ", (f"{ship.moves}/{stats.speed}", ACCENT if ship.moves else FAINT)]
    canvas.runs([*moves, "   Hold ", (f"{ship.laden}/{stats.hold}", BRIGHT)], (left + 156, top + 39), 13)
    _numbers(canvas, world, ship, (left, top + 57))
    canvas.text(
        wording.cargo(world.catalogue, ship.cargo), (left + 322, top + 57), 12, LABEL, align=RIGHT, fit=128
    )
    draw_hand(canvas, controls, world, ship, (rect.right - 142, top + 10))
    action_row(canvas, controls, rect, actions)


def action_row(
    canvas: Canvas, controls: Controls, panel: Rect, actions: Sequence[tuple[str, Control]]
) -> None:
    """The actions' controls are given their places here."""
    left, top = panel.left + 112, panel.top
    width = (panel.right - 6 - left) // len(actions)
    for number, (label, control) in enumerate(actions):
        moved = replace(control, rect=Rect(left + number * width, top + 71, width - 5, 31))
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
    kit.panel(
        canvas,
        rect,
        target.name,
        "" if target.name == (kind := world.catalogue.hull(target.kind).name) else kind,
        active=True,
    )
    controls.shield(rect)
    _picture(canvas, target, Rect(rect.left + 13, rect.top + 44, 60, 60))
    left, full = rect.left + 83, stats_of(world.catalogue, target).durability
    colour = BAD if target.aggressive else SIDE_TEXT[target.side]
    canvas.text(
        wording.allegiance(world, target),
        (left, rect.top + 53),
        13,
        colour,
        "bold",
        fit=rect.right - left - 12,
    )
    kit.bar(canvas, Rect(left + 1, rect.top + 70, 134, 8), target.durability / full, SIDE_TONES[target.side])
    canvas.text(f"{target.durability}/{full}", (rect.right - 13, rect.top + 74), 13, BRIGHT, "bold", RIGHT)
    _numbers(canvas, world, target, (left, rect.top + 95))
    draw_hand(canvas, controls, world, target, (rect.left + 13, rect.top + 111))
    note = "Its cards lie face down until they are played." if target.side else "Its cards lie face up."
    canvas.paragraph(note, Rect(rect.left + 153, rect.top + 111, 116, 56), 12, FAINT)
    for row, (words, colour) in enumerate(lines):
        canvas.text(words, (rect.left + 13, rect.top + 182 + row * leading(13)), 13, colour)
    button = Rect(rect.left + 13, rect.bottom - 44, inner, 34)
    widgets.button(
        canvas,
        controls,
        Control("attack", button, attack, "confirm", why_not=aim.why_not),
        "Attack",
        primary=True,
    )


def town_panel(canvas: Canvas, view: View, town: Town, beside: Point, *, leftwards: bool) -> None:
    world, catalogue = view.world, view.world.catalogue
    rect = placed(canvas, (_TOWN_WIDTH, 104 + _ROW * len(town.market)), beside, leftwards)
    kit.panel(canvas, rect, town.name, "Capital" if town.capital else "")
    left, right = rect.left + 13, rect.right - 13
    owner = world.factions[town.side].name if town.side else "Free port"
    closed = "" if town.open_to(view.side) else ": closed to you"
    canvas.text(
        owner + closed, (left, rect.top + 49), 13, SIDE_TEXT[town.side or 0], "bold", fit=rect.width - 26
    )
    for words, x in (("ASKS", right - 48), ("PAYS", right)):
        canvas.text(words, (x, rect.top + 68), 10, LABEL, "bold", RIGHT)
    for row, (good, stall) in enumerate(town.market.items()):
        y, cheap, wanted = rect.top + 84 + row * _ROW, good in town.exports, good in town.imports
        end = canvas.text(catalogue.goods[good].name, (left, y), 13, BRIGHT, fit=70)
        canvas.text(
            "cheap" if cheap else "wanted" if wanted else "",
            (max(end + 6, left + 58), y),
            11,
            GOOD if cheap else GLEAM,
        )
        canvas.text(
            str(asking(catalogue.tuning.market, stall)),
            (right - 48, y),
            13,
            GOOD if cheap else QUIET,
            "bold",
            RIGHT,
        )
        canvas.text(
            str(bidding(catalogue.tuning.market, stall)),
            (right, y),
            13,
            GLEAM if wanted else QUIET,
            "bold",
            RIGHT,
        )
    age = world.round - view.last_seen(town)
    seen = f"As seen {counted(age, 'round')} ago" if age else "Today’s prices"
    canvas.text(seen, (rect.centerx, rect.bottom - 17), 11, FAINT, align=CENTRE)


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


def _prospects(canvas: Canvas, world: World, aim: Aim, width: int) -> list[tuple[str, Colour]]:
    worded = [(aim.why_not or "You are at peace, and will be asked whether to declare war.", BAD)]
    if prospect := aim.prospect:
        moves = len(prospect.approach.path)
        spoils = wording.spoils(world.catalogue, prospect.if_beaten) + (
            "" if prospect.certain else ", and a share of its gold and cargo"
        )
        worded = [
            (f"You sail {counted(moves, 'move')} to come alongside." if moves else "It is in range.", BRIGHT),
            (f"A round won deals {prospect.dealt}; one lost costs {prospect.taken}.", BRIGHT),
            (f"To win: {spoils.removeprefix(', and ')}.", GLEAM),
        ]
        if prospect.support:
            worded.append((f"{wording.name(world.catalogue, prospect.support)} fires at you first.", BAD))
    return [(line, colour) for words, colour in worded for line in canvas.wrap(words, 13, width)]


def _picture(canvas: Canvas, ship: Ship, rect: Rect) -> None:
    kit.plate(canvas, rect, SEA[1], LABEL)
    canvas.image(chart_sprite(ship.kind, ship.side, "right").image, rect)


def _numbers(canvas: Canvas, world: World, ship: Ship, at: Point) -> None:
    stats = stats_of(world.catalogue, ship)
    named = (("Power ", stats.power), ("   Armour ", stats.armour), ("   Range ", stats.range))
    canvas.runs([run for name, value in named for run in (name, (str(value), BRIGHT))], at, 13)
