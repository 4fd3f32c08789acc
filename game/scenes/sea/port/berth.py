"""The ship that is being served: its numbers, its repairs, and the others that lie beside it."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.render.palette import SIDE_TONES, Colour
from game.render.vessels import bust, own_bust
from game.rules.sea.commands import RepairHull
from game.rules.sea.sailing.rigging import stats_of
from game.rules.sea.sailing.ship import Ship, Stats
from game.rules.sea.trade.estimates import repairs_affordable, repairs_needed
from game.rules.sea.trade.port import price_of
from game.scenes.parts.cycle import next_after
from game.scenes.parts.pictures import mark
from game.scenes.sea.glossary import figure_tip
from game.scenes.sea.pictures import ware
from game.scenes.sea.port.visit import NO_SHIP, Visit, inert
from game.ui.theme import BAD, BRASS_TONES, BRIGHT, Tones
from game.words import tr, tr_later, tr_n

_NUMBERS = ("power", "armour", "range", "speed", "sight")


def berth_panel(visit: Visit, board: Callable[[int], None]) -> ui.Node:
    """`board` turns to another ship."""
    ship = visit.ship
    if not ship:
        words = tr(NO_SHIP) + " " + tr("Sail one in to trade, repair and refit.")
        return ui.Panel(ui.Paragraph(words), title=tr("An empty quay"))
    stats = stats_of(visit.catalogue, ship)
    panel = ui.Panel(
        _captain_and_gauges(ship, stats),
        ui.Row(*(_number(ship, stats, name) for name in _NUMBERS), even=True),
        _cargo(visit, ship).tall(34),
        _repair_button(visit, ship).tall(40),
        title=tr(ship.name),
        note=tr(visit.catalogue.hull(ship.kind).name),
        gap=10,
    )
    return ui.Column(_next_ship(visit, ship, board), panel)


def _captain_and_gauges(ship: Ship, stats: Stats) -> ui.Node:
    def gauge(name: str, tip: ui.Tip, have: int, most: int, tones: Tones, colour: Colour = BRIGHT) -> ui.Node:
        value = ui.Bold(f"{have}/{most}", 14, colour)
        return ui.meter(ui.Note(tip.title, 13), have / max(1, most), tones, value).tip(name, tip)

    hull, hold = figure_tip("durability"), figure_tip("hold")
    captain, alarm = ship.captain, BRIGHT if ship.durability else BAD
    gauges = ui.Column(
        ui.Bold(tr(captain.name), 15) if captain else None,
        gauge("gauge 0", hull, ship.durability, stats.durability, SIDE_TONES[ship.side], alarm),
        gauge("gauge 1", hold, ship.laden, stats.hold, BRASS_TONES),
    )
    face = (
        ui.Image(bust(own_bust(captain.name, captain.bust), ship.side), 70, 90, framed=True)
        if captain
        else None
    )
    return ui.Row(face, gauges.grow(), gap=13).pad(2, top=2)


def _number(ship: Ship, stats: Stats, name: str) -> ui.Node:
    number = ui.Row(ui.Image(mark(name), 28), ui.Bold(str(getattr(stats, name)), 17), gap=4)
    return number.tip(name, figure_tip(name, f"sea/{ship.kind}"))


def _cargo(visit: Visit, ship: Ship) -> ui.Node:
    def crates(good: str, count: int) -> ui.Node:
        aboard = tr_n("{n} crate aboard.", "{n} crates aboard.", count)
        tip = ui.Tip(tr(visit.catalogue.goods[good].name), (aboard,), f"sea/{good}")
        figure = ui.Bold(str(count), 15, halo=True).align(ui.RIGHT, ui.BOTTOM)
        return ui.Stack(ui.Image(ware("goods", good), 34), figure).tip(f"cargo {good}", tip)

    if not ship.durability:
        return ui.Text(tr("Wrecked: it cannot leave until it is repaired."), 14, BAD)
    if not ship.cargo:
        return ui.Note(tr("The hold is empty."))
    return ui.Grid((crates(*each) for each in ship.cargo.items()), max(6, len(ship.cargo)))


def _repair_button(visit: Visit, ship: Ship) -> ui.Node:
    world, needed = visit.world, repairs_needed(visit.world, ship)
    if not needed:
        whole = inert("repair all", why_not=tr("The ship and its cards are whole."), key="repair")
        return ui.Button(whole, tr("Nothing to repair"), 14)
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
    control = visit.order("repair all", *repairs, key="repair", tip=ui.Tip(label, lines))
    if control.why_not:
        return ui.Button(control, label, 14)
    return ui.Button(
        control, tr("{repair} for {price:,} gold", repair=label, price=sum(prices)), primary=True
    )


def _next_ship(visit: Visit, ship: Ship, board: Callable[[int], None]) -> ui.Node | None:
    moored = [other for other in visit.view.fleet if other.cell == ship.cell]
    if len(moored) == 1:
        return None
    following, sentence = next_after(ship, moored), tr_later("Ship {number} of {count}. Next: {following}")
    label = tr(sentence, number=moored.index(ship) + 1, count=len(moored), following=tr(following.name))
    return ui.Button(ui.Control("next ship", partial(board, following.id), "next_target"), label, 14)
