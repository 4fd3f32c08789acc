"""Checks that every town, ship, troop and spawn point lies where it can."""

from game.content.form import Form
from game.content.sea.pieces import Pieces
from game.rules.core.grid import Cell
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.chart import Chart
from game.rules.sea.sailing.waters import Waters, waters_of
from game.tiled.places import cells_place


def check_berths(pieces: Pieces, chart: Chart, waters: Waters, origin: Cell) -> None:
    """`origin` is Tiled's number for the first cell."""

    def on_the_map(cell: Cell, form: Form) -> bool:
        if cell not in chart:
            form.error(f"{cells_place([cell], origin)} is off the map; move it onto the map")
        return cell in chart

    def claim(claims: dict[Cell, Form], cell: Cell, form: Form) -> None:
        if (first := claims.setdefault(cell, form)) is not form:
            form.error(f"{cells_place([cell], origin)} is taken ({first.place}); move one of them")

    ports: dict[Cell, Form] = {}
    for town, form in pieces.towns:
        if on_the_map(town.cell, form):
            claim(ports, town.cell, form)
            if waters.bit(town.cell) & waters.water or not chart.terrain(town.cell):
                form.error(f"{cells_place([town.cell], origin)} is not land; move the town ashore")
    afloat: dict[Cell, Form] = {}
    docks = {(town.cell, town.side) for town, _ in pieces.towns if _on_a_coast(waters, town.cell)}
    sailing = [
        (ship.cell, form)
        for ship, form in pieces.ships
        if not {(ship.cell, ship.side), (ship.cell, None)} & docks
    ]
    for cell, form in [*sailing, *((spawn.cell, form) for spawn, form in pieces.spawns)]:
        if on_the_map(cell, form):
            claim(afloat, cell, form)
            if not waters.bit(cell) & waters.water:
                closed = cell in ports and _on_a_coast(waters, cell)
                place = "in a port that is closed to it" if closed else "not water"
                form.error(f"{cells_place([cell], origin)} is {place}; move it out to sea")
    for cells, form in pieces.safe:
        if not waters.area(cells) & waters.water:
            form.warn("the safe zone covers the centre of no water cell; move or enlarge it")


def check_troops(pieces: Pieces, chart: Chart, catalogue: Catalogue, origin: Cell) -> None:
    """A troop stands on land with its own side, or lies on water in a berth of its own side's ship."""
    waters = waters_of(catalogue, chart)
    holders = {town.cell: town.side for town, _ in pieces.towns}
    berths = {
        (ship.cell, ship.side): catalogue.ships[ship.kind].berths for ship, _ in pieces.ships if ship.kind
    }
    for troop, form in pieces.troops:
        where, berth = cells_place([troop.cell], origin), (troop.cell, troop.side)
        if troop.cell not in chart or not chart.terrain(troop.cell):
            form.error(f"{where} is off the map; move it onto land")
        elif waters.bit(troop.cell) & waters.water:
            berths[berth] = berths.get(berth, 0) - 1
            if berths[berth] < 0:
                form.error(f"{where} is water, and no ship of its side has a berth there; move it onto land")
        elif holders.setdefault(troop.cell, troop.side) != troop.side:
            form.error(f"{where} has a town or troops that are not of its side; move it")


def warn_of_landlocked(pieces: Pieces, waters: Waters) -> None:
    """Of whatever cannot be reached from where the first faction begins."""
    starts = [one.cell for one, _ in pieces.possessions if one.side == 1]
    ocean = sum(waters.rings(waters.area(starts), waters.water))
    within_reach = ocean | waters.beside(ocean & waters.water)
    places = [(town.cell, form) for town, form in pieces.towns if _on_a_coast(waters, town.cell)]
    places += [(ship.cell, form) for ship, form in pieces.ships]
    for cell, form in places + [(spawn.cell, form) for spawn, form in pieces.spawns]:
        if not waters.bit(cell) & within_reach:
            form.warn(
                "side 1 cannot sail there; join the waters, remembering that ships never sail diagonally"
            )


def _on_a_coast(waters: Waters, cell: Cell) -> bool:
    return bool(waters.beside(waters.bit(cell)) & waters.water)
