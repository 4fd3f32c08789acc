"""Checks that every town, ship and spawn point lies where it can."""

from game.content.form import Form
from game.content.sea.pieces import Pieces
from game.rules.core.grid import Cell
from game.rules.sea.chart import Chart
from game.rules.sea.waters import Waters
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
            spot = waters.bit(town.cell)
            if spot & waters.water or not chart.terrain(town.cell) or not waters.beside(spot) & waters.water:
                where = cells_place([town.cell], origin)
                form.error(
                    f"{where} is not on a coast; move the town to land with water on one of its four sides"
                )
    afloat: dict[Cell, Form] = {}
    docks = {(town.cell, town.side) for town, _ in pieces.towns}
    sailing = [
        (ship.cell, form)
        for ship, form in pieces.ships
        if not {(ship.cell, ship.side), (ship.cell, None)} & docks
    ]
    for cell, form in [*sailing, *((spawn.cell, form) for spawn, form in pieces.spawns)]:
        if on_the_map(cell, form):
            claim(afloat, cell, form)
            if not waters.bit(cell) & waters.water:
                place = "in a port that is closed to it" if cell in ports else "not water"
                form.error(f"{cells_place([cell], origin)} is {place}; move it out to sea")
    for cells, form in pieces.safe:
        if not waters.area(cells) & waters.water:
            form.warn("the safe zone covers the centre of no water cell; move or enlarge it")


def warn_of_landlocked(pieces: Pieces, waters: Waters) -> None:
    """Of whatever cannot be reached from where the first faction begins."""
    starts = [one.cell for one, _ in pieces.possessions if one.side == 1]
    ocean = sum(waters.rings(waters.area(starts), waters.water))
    within_reach = ocean | waters.beside(ocean & waters.water)
    places = [(piece.cell, form) for piece, form in pieces.possessions]
    for cell, form in places + [(spawn.cell, form) for spawn, form in pieces.spawns]:
        if not waters.bit(cell) & within_reach:
            form.warn(
                "side 1 cannot sail there; join the waters, remembering that ships never sail diagonally"
            )
