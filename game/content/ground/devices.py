"""Sets a map's devices on its field, and links them."""

from collections import defaultdict

from msgspec.structs import replace

from game.content.ground.pieces import Pieces
from game.content.ground.reading import Reading
from game.reading.values import fold, quoted, suggestion
from game.rules.core.grid import Cell
from game.rules.ground.scenario import Link
from game.rules.ground.terrain.field import Field, Obstacle
from game.tiled.footprints import cell_under
from game.tiled.places import cells_place


def with_devices(reading: Reading, pieces: Pieces, field: Field) -> Field:
    kinds = reading.catalogue.obstacles
    for thing, form in pieces.devices:
        if "kind" not in form:
            form.error('the device has no kind; give it the property kind, such as "chest"')
        kind, cell = form.choice("kind", kinds), cell_under(reading.tiled, thing)
        where, plot = cells_place([cell], reading.tiled.origin), field[cell]
        if not kind or (cell not in field and not reading.complete):
            continue
        if cell not in field:
            form.error(f"the {kind} at {where} has no terrain under it; move it onto the ground")
        elif plot.obstacle:
            form.error(f"the {kind} at {where} is in the {plot.obstacle.kind}; move one of them")
        else:
            field = field.with_plot(cell, replace(plot, obstacle=Obstacle(kind, kinds[kind].hp)))
    return field


def read_links(reading: Reading, pieces: Pieces) -> tuple[Link, ...]:
    """A device `works` every device that has one of the names that it gives."""
    named: defaultdict[str, list[Cell]] = defaultdict(list)
    for thing, form in pieces.devices:
        if thing.name.strip() and reading.catalogue.handling(fold(form.text("kind"))):
            named[thing.name.strip().casefold()].append(cell_under(reading.tiled, thing))
    links: list[Link] = []
    for thing, form in pieces.devices:
        for name in filter(None, (part.strip().casefold() for part in form.text("works").split(","))):
            if name in named:
                links += (Link(cell_under(reading.tiled, thing), cell) for cell in named[name])
            else:
                cure = suggestion(name, named) if named else "give the device that it works a name"
                form.error(f"it works {quoted(name)}, but no device that can be used has that name; {cure}")
    return tuple(links)
