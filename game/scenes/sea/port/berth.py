"""The ship that is being served: its numbers, its repairs, and the others that lie beside it."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.render.palette import SIDE_TONES
from game.render.vessels import bust
from game.rules.sea.commands import RepairHull
from game.rules.sea.sailing.rigging import stats_of
from game.rules.sea.sailing.ship import Ship, Stats
from game.rules.sea.trade.estimates import repairs_affordable, repairs_needed
from game.rules.sea.trade.port import price_of
from game.scenes.sea.port.pictures import mark, ware
from game.scenes.sea.port.visit import NO_SHIP, Visit
from game.ui import kit, widgets
from game.ui.canvas import RIGHT
from game.ui.controls import Control, Tip
from game.ui.grid import grid
from game.ui.theme import BAD, BRASS_TONES, BRIGHT, QUIET
from game.words import tr, tr_later, tr_n

NUMBERS = {
    "power": (
        tr_later("Combat power"),
        tr_later("Deals damage, breaks ties, and raises the level of every card aboard."),
    ),
    "armour": (tr_later("Armour"), tr_later("Lessens the damage of each round that is lost.")),
    "range": (tr_later("Attack range"), tr_later("A duel starts from this many steps away without a move.")),
    "speed": (tr_later("Speed"), tr_later("Steps sailed in a turn.")),
    "sight": (tr_later("Sight"), tr_later("Steps seen from the masthead.")),
}


def draw(visit: Visit, rect: Rect, board: Callable[[int], None]) -> None:
    canvas, ship = visit.canvas, visit.ship
    if not ship:
        low = Rect(rect.left, rect.bottom - 110, rect.width, 110)
        kit.panel(canvas, low, tr("An empty quay"))
        canvas.paragraph(
            tr(NO_SHIP) + " " + tr("Sail one in to trade, repair and refit."),
            low.inflate(-28, -56).move(0, 18),
        )
        return
    stats = stats_of(visit.catalogue, ship)
    kit.panel(canvas, rect, tr(ship.name), tr(visit.catalogue.hull(ship.kind).name))
    if ship.captain:
        face = Rect(rect.left + 15, rect.top + 47, 70, 90)
        kit.framed(canvas, bust(ship.captain.bust, ship.side), face)
        canvas.text(tr(ship.captain.name), (rect.left + 98, rect.top + 54), 15, BRIGHT, "bold", fit=216)
    _draw_bars(visit, Rect(rect.left + 98, rect.top + 78, rect.width - 112, 0), ship, stats)
    for (name, (title, meaning)), box in zip(
        NUMBERS.items(), grid(Rect(rect.left + 14, rect.top + 149, 304, 30), 5, 1), strict=True
    ):
        visit.controls.add(Control(name, tip=Tip(tr(title), (tr(meaning),), f"sea/{ship.kind}"), rect=box))
        canvas.image(mark(name), Rect(box.topleft, (28, 28)))
        canvas.text(str(getattr(stats, name)), (box.left + 33, box.centery), 17, BRIGHT, "bold")
    _draw_cargo(visit, Rect(rect.left + 14, rect.top + 188, 304, 34), ship)
    _draw_repair(visit, Rect(rect.left + 12, rect.bottom - 52, rect.width - 24, 40), ship)
    _draw_others(visit, Rect(rect.left, rect.top - 32, rect.width, 26), ship, board)


def _draw_bars(visit: Visit, column: Rect, ship: Ship, stats: Stats) -> None:
    canvas = visit.canvas
    gauges = (
        (
            tr("Durability"),
            tr("A ship at 0 is wrecked until it is repaired."),
            ship.durability,
            stats.durability,
            SIDE_TONES[ship.side],
        ),
        (
            tr("Hold"),
            tr("The crates aboard, and how many it can carry."),
            ship.laden,
            stats.hold,
            BRASS_TONES,
        ),
    )
    for number, (label, meaning, have, most, tones) in enumerate(gauges):
        y = column.top + number * 34
        visit.controls.add(
            Control(
                f"gauge {number}", tip=Tip(label, (meaning,)), rect=Rect(column.left, y - 8, column.width, 30)
            )
        )
        canvas.text(label, (column.left, y), 13, QUIET)
        colour = BAD if number == 0 and not have else BRIGHT
        canvas.text(f"{have}/{most}", (column.right, y), 14, colour, "bold", RIGHT)
        kit.bar(canvas, Rect(column.left, y + 11, column.width, 9), have / max(1, most), tones)


def _draw_cargo(visit: Visit, row: Rect, ship: Ship) -> None:
    canvas = visit.canvas
    if not ship.durability:
        canvas.text(tr("Wrecked: it cannot leave until it is repaired."), row.midleft, 14, BAD, fit=row.width)
    elif not ship.cargo:
        canvas.text(tr("The hold is empty."), row.midleft, 14, QUIET)
    else:
        for (good, crates), box in zip(
            ship.cargo.items(), grid(row, max(6, len(ship.cargo)), 1), strict=False
        ):
            tip = Tip(
                tr(visit.catalogue.goods[good].name),
                (tr_n("{n} crate aboard.", "{n} crates aboard.", crates),),
                f"sea/{good}",
            )
            visit.controls.add(Control(f"cargo {good}", tip=tip, rect=box))
            canvas.image(ware("goods", good), Rect(box.topleft, (34, 34)))
            canvas.text(str(crates), (box.right, box.bottom - 7), 15, BRIGHT, "bold", RIGHT, halo=True)


def _draw_repair(visit: Visit, rect: Rect, ship: Ship) -> None:
    world, needed = visit.world, repairs_needed(visit.world, ship)
    if not needed:
        whole = Control(
            "repair all", lambda: None, "repair", why_not=tr("The ship and its cards are whole."), rect=rect
        )
        widgets.button(visit.canvas, visit.controls, whole, tr("Nothing to repair"), size=14)
        return
    affordable = repairs_affordable(world, ship) if visit.town else []
    repairs = affordable or needed
    prices = [price_of(world, repair) for repair in repairs] if visit.town else [0] * len(repairs)
    names = [
        tr("Hull, +{points} durability", points=repair.points)
        if isinstance(repair, RepairHull)
        else tr(world.armoury.cards[ship.cards[repair.card].kind].name)
        for repair in repairs
    ]
    label = tr("Repair all") if repairs == needed else tr("Repair what you can")
    lines = tuple(
        tr("{name}: {price} gold", name=name, price=price) if price else name
        for name, price in zip(names, prices, strict=True)
    )
    control = visit.order("repair all", rect, *repairs, key="repair", tip=Tip(label, lines))
    if control.why_not:
        widgets.button(visit.canvas, visit.controls, control, label, size=14)
    else:
        widgets.button(
            visit.canvas,
            visit.controls,
            control,
            tr("{repair} for {price:,} gold", repair=label, price=sum(prices)),
            primary=True,
        )


def _draw_others(visit: Visit, row: Rect, ship: Ship, board: Callable[[int], None]) -> None:
    moored = [other for other in visit.view.fleet if other.cell == ship.cell]
    if len(moored) > 1:
        at = moored.index(ship)
        following = moored[(at + 1) % len(moored)]
        control = Control("next ship", partial(board, following.id), "next_target", rect=row.inflate(0, 4))
        label = tr(
            "Ship {number} of {count}. Next: {following}",
            number=at + 1,
            count=len(moored),
            following=tr(following.name),
        )
        widgets.button(visit.canvas, visit.controls, control, label, size=14)
