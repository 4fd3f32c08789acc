"""A town's land, with the cells that its citizens work, and what they bring in."""

from collections.abc import Sequence

from pygame import Rect, Surface
from pygame.transform import smoothscale

from game import ui
from game.render.camera import Camera
from game.render.sea.markings import Markings
from game.render.sea.renderer import ChartRenderer
from game.render.surfaces import clear_surface, opaque_surface
from game.rules.core.grid import Cell
from game.rules.sea.towns.town import Town
from game.rules.sea.towns.yields import cell_yield, food_to_grow, worked_cells, yields_of
from game.rules.sea.trade.port import income
from game.rules.sea.world import World
from game.scenes.parts.pictures import mark
from game.scenes.sea.port.visit import Visit, inert
from game.ui.theme import (
    BAD,
    BRIGHT,
    GLEAM,
    GOOD,
    OUTLINE,
    RAISED,
    STAMINA_TONES,
    TRACK,
)
from game.words import tr, tr_later, tr_n

_MARGIN, _FEWEST_CELLS = 12, 4
_TONES = {"food": GOOD, "production": BRIGHT, "gold": GLEAM}
_NAMES = {"food": tr_later("Food"), "production": tr_later("Production"), "gold": tr_later("Gold")}


def fields_panel(visit: Visit, town: Town, land: ui.Node) -> ui.Node:
    title, note = tr_n("{n} citizen", "{n} citizens", town.citizens), tr("They work the best cells")
    return ui.Panel(land, _yields(visit, town).grow(), _growth(visit, town), title=title, note=note, gap=12)


class Land(ui.Node):
    """A square of the chart round the cells that are worked, each with its tip and what it yields."""

    def __init__(self, world: World, town: Town, renderer: ChartRenderer) -> None:
        self._world, self._town, self._renderer = world, town, renderer

    def paint(self, context: ui.Context, rect: Rect) -> None:
        canvas, cells = context.canvas, worked_cells(self._world, self._town)
        picture, squares = _picture_of(self._renderer, cells)
        canvas.fill(OUTLINE, rect.inflate(4, 4))
        pixels, scale = canvas.to_pixels(rect), rect.width / picture.width
        canvas.blit(smoothscale(picture, pixels.size), pixels.topleft)
        for cell, square in zip(cells, squares, strict=True):
            box = Rect([length * scale for length in square]).move(rect.topleft)
            tokens = cell != self._town.cell and _tokens(_amounts(self._world, cell), box.width)
            ui.Stack(tokens).tip(f"cell {cell}", _cell_tip(self._world, self._town, cell)).draw(context, box)


def _picture_of(renderer: ChartRenderer, cells: Sequence[Cell]) -> tuple[Surface, list[Rect]]:
    """With all else dimmed, and where each cell is in it."""
    side = renderer.projection.width
    squares = [Rect(0, 0, side, side).move_to(center=renderer.spot(*cell)) for cell in cells]
    worked = squares[0].unionall(squares)
    across = max(*worked.size, _FEWEST_CELLS * side) + _MARGIN
    picture, shade = opaque_surface((across, across)), clear_surface((across, across))
    camera = Camera(picture.size, renderer.bounds)
    camera.jump_to(picture.get_rect(center=worked.center).clamp(renderer.bounds).center)
    renderer.draw(picture, camera, 0)
    shade.fill((*OUTLINE, 105))
    for square in squares:
        square.move_ip(camera.to_screen((0, 0)))
        shade.fill((0, 0, 0, 0), square.clip(shade.get_rect()))
    picture.blit(shade)
    Markings(picture, camera, renderer.projection).outline(cells, GLEAM)
    return picture, squares


def _tokens(amounts: dict[str, int], room: int) -> ui.Node:
    size = min(20, (room - 2) // max(1, len(amounts)))
    tokens = (
        ui.Column(ui.Image(mark(name), size), ui.Bold(str(amount), 12, _TONES[name]), gap=-2, x=ui.CENTRE)
        for name, amount in amounts.items()
    )
    plate = ui.Stack(ui.Fill(OUTLINE, 190), ui.Row(*tokens, gap=0).pad(1, top=1))
    return plate.align(ui.CENTRE, ui.BOTTOM).pad(bottom=3)


def _amounts(world: World, cell: Cell) -> dict[str, int]:
    gives = cell_yield(world, cell)
    return {name: amount for name in _TONES if (amount := getattr(gives, name))}


def _cell_tip(world: World, town: Town, cell: Cell) -> ui.Tip:
    if cell == town.cell:
        return ui.Tip(tr(town.name), (tr("Its own cell is worked without a citizen."),))
    plot = world.land.plot(cell)
    marks = {tr("river"): plot.river, tr("pollution"): plot.pollution, tr("crater"): plot.crater}
    works = (tr(world.catalogue.tasks[name].name).lower() for name in sorted(plot.improvements))
    features = [*works, *(name for name, has in marks.items() if has)]
    if plot.resource:
        features.insert(0, tr(world.catalogue.resources[plot.resource].name))
    gives = ", ".join(
        f"{amount} {tr(_NAMES[name]).lower()}" for name, amount in _amounts(world, cell).items()
    )
    terrain = world.catalogue.terrains[world.chart.terrain(cell) or ""]
    return ui.Tip(tr(terrain.name), (", ".join(features).capitalize(), gives or tr("It yields nothing.")))


def _yields(visit: Visit, town: Town) -> ui.Node:
    def total(name: str, amount: str, about: str) -> ui.Node:
        figure = ui.Row(
            ui.Image(mark(name), 34), ui.Bold(amount, 23, _TONES[name]).align(ui.CENTRE).grow(), gap=0
        )
        label = ui.Note(tr(_NAMES[name]), 13).align(ui.CENTRE)
        plate = ui.Plate(figure.grow(), label, colour=RAISED, edge=TRACK, gap=0)
        return ui.Highlight(inert(name, ui.Tip(tr(_NAMES[name]), (about,))), plate)

    gives, eaten = yields_of(visit.world, town), town.citizens * visit.catalogue.tuning.town.appetite
    food = tr(
        "What is left each turn when the citizens have eaten {eaten}. It makes the town grow.", eaten=eaten
    )
    return ui.Row(
        total("food", f"{gives.food:+}", food),
        total("production", str(gives.production), tr("It goes towards the first of the queue each turn.")),
        total("gold", str(income(visit.world, town)), tr("What the town pays you each round.")),
        even=True,
    )


def _growth(visit: Visit, town: Town) -> ui.Node:
    if turns := visit.turns_to_grow:
        outlook = ui.Bold(tr_n("Grows in {n} turn", "Grows in {n} turns", turns))
    elif town.citizens >= visit.catalogue.tuning.town.most_citizens:
        outlook = ui.Bold(tr("As large as a town can be"))
    else:
        starving = yields_of(visit.world, town).food < 0
        outlook = ui.Bold(tr("Starving") if starving else tr("No food to spare"), 14, BAD)
    need = food_to_grow(visit.world, town)
    stored = ui.Note(tr("{food} of {need} food", food=town.food, need=need), 13)
    return ui.meter(outlook, town.food / need, STAMINA_TONES, stored).pad(bottom=6)
