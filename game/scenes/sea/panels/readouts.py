"""A unit's picture and numbers in a panel, each with a tip that says what it means."""

from pygame import Surface

from game import ui
from game.render.palette import LEAF, SEA, SIDE_TONES
from game.render.troops import troop_picture
from game.render.vessels import chart_sprite, own_bust
from game.rules.sea.sailing.rigging import stats_of
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.world import Unit, World
from game.scenes.duel.heads import head
from game.scenes.sea.chart.plaques import notches
from game.scenes.sea.glossary import figure_tip, term
from game.ui.theme import ACCENT, BRIGHT, FAINT, LABEL
from game.words import tr


def picture(unit: Unit) -> Surface:
    if isinstance(unit, Ship):
        return chart_sprite(unit.kind, unit.side, "right").image
    return troop_picture(unit.kind, unit.side)


def portrait(world: World, unit: Unit, size: int) -> ui.Node:
    kind, afloat = world.catalogue.unit(unit.kind), isinstance(unit, Ship)
    ground = SEA[1] if afloat else LEAF[1]
    captain = unit.captain if isinstance(unit, Ship) else None
    face = head(own_bust(captain.name, captain.bust), unit.side) if captain else None
    inset = face is not None and ui.Image(face, size * 2 // 5, framed=True).align(ui.RIGHT, ui.BOTTOM)
    plate = ui.Plate(ui.Stack(ui.Image(picture(unit), size), inset), colour=ground, edge=LABEL, inset=(0, 0))
    tip = ui.Tip(tr(kind.name), (tr(kind.about),), f"sea/{unit.kind}")
    return plate.size(size).tip(f"portrait {unit.id}" if afloat else "portrait", tip)


def health_bar(world: World, unit: Unit) -> ui.Node:
    if isinstance(unit, Ship):
        return ui.Bar(unit.durability / stats_of(world.catalogue, unit).durability, SIDE_TONES[unit.side])
    return ui.Drawing(lambda canvas, rect: notches(canvas, unit, rect)).tall(8)


def health(world: World, unit: Unit) -> ui.Node:
    if isinstance(unit, Ship):
        figure, left = "durability", f"{unit.durability}/{stats_of(world.catalogue, unit).durability}"
    else:
        figure, left = "health", f"{unit.health}/{unit.full_health}"
    return _explained(ui.Row(health_bar(world, unit).grow(), ui.Bold(left, 13).wide(46)), unit, figure)


def strengths(world: World, ship: Ship) -> ui.Node:
    stats = stats_of(world.catalogue, ship)
    return row(ship, power=stats.power, armour=stats.armour, range=stats.range)


def row(unit: Unit, **figures: object) -> ui.Node:
    def readout(figure: str, value: object) -> ui.Node:
        colour = BRIGHT if figure != "moves" else ACCENT if unit.moves else FAINT
        return _explained(ui.Line([term(figure) + " ", (str(value), colour)], 13), unit, figure)

    return ui.Row(*(readout(figure, value) for figure, value in figures.items()), gap=10)


def _explained(node: ui.Node, unit: Unit, figure: str) -> ui.Node:
    return node.tip(f"{figure} {unit.id}", figure_tip(figure))
