"""A town's land, with the cells that its citizens work, and what they bring in."""

from pygame import SRCALPHA, Rect, Surface
from pygame.transform import smoothscale

from game.render.camera import Camera
from game.render.sea.markings import Markings
from game.render.sea.renderer import ChartRenderer
from game.rules.core.grid import Cell
from game.rules.sea.towns.town import Town
from game.rules.sea.towns.yields import cell_yield, food_to_grow, worked_cells, yields_of
from game.rules.sea.trade.port import income
from game.scenes.sea.port.pictures import mark
from game.scenes.sea.port.visit import Visit
from game.ui import kit
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Tip
from game.ui.grid import grid
from game.ui.theme import BAD, BRIGHT, GLEAM, GOOD, OUTLINE, QUIET, RAISED, STAMINA_TONES, TRACK
from game.words import tr, tr_later, tr_n

_PICTURE, _MARGIN, _FEWEST_CELLS = 304, 12, 4
_TONES = {"food": GOOD, "production": BRIGHT, "gold": GLEAM}
_NAMES = {"food": tr_later("Food"), "production": tr_later("Production"), "gold": tr_later("Gold")}


def draw(visit: Visit, town: Town, renderer: ChartRenderer, rect: Rect) -> None:
    kit.panel(
        visit.canvas, rect, tr_n("{n} citizen", "{n} citizens", town.citizens), tr("They work the best cells")
    )
    picture = Rect(rect.left + 12, rect.top + kit.TITLE_BAR + 10, _PICTURE, _PICTURE)
    _draw_land(visit, town, renderer, picture)
    _draw_yields(visit, town, Rect(picture.left, picture.bottom + 10, _PICTURE + 2, 74))
    _draw_growth(visit, town, Rect(picture.left, picture.bottom + 94, _PICTURE, 40))


def _draw_land(visit: Visit, town: Town, renderer: ChartRenderer, rect: Rect) -> None:
    canvas, world = visit.canvas, visit.world
    cells = worked_cells(world, town)
    first, *rest = (
        Rect(renderer.spot(*cell), (0, 0)).inflate((renderer.projection.width,) * 2) for cell in cells
    )
    worked = first.unionall(rest)
    across = max(*worked.size, _FEWEST_CELLS * renderer.projection.width) + _MARGIN
    picture = Surface((across, across))
    camera = Camera(picture.size, renderer.bounds)
    camera.jump_to(Rect(0, 0, across, across).move_to(center=worked.center).clamp(renderer.bounds).center)
    renderer.draw(picture, camera, 0)
    _dim_around(picture, [each.move(camera.to_screen((0, 0))) for each in (first, *rest)])
    Markings(picture, camera, renderer.projection).outline(cells, GLEAM)
    canvas.fill(OUTLINE, rect.inflate(4, 4))
    pixels = canvas.to_pixels(rect)
    canvas.screen.blit(smoothscale(picture, pixels.size), pixels)
    side = rect.width * renderer.projection.width // across
    for cell in cells:
        x, y = camera.to_screen(renderer.spot(*cell))
        middle = (rect.left + x * rect.width / across, rect.top + y * rect.height / across)
        box = Rect(0, 0, side, side).move_to(center=middle)
        visit.controls.add(Control(f"cell {cell}", tip=_cell_tip(visit, town, cell), rect=box))
        if cell != town.cell:
            _draw_tokens(canvas, _amounts(visit, cell), box)


def _dim_around(picture: Surface, lit: list[Rect]) -> None:
    shade = Surface(picture.size, SRCALPHA)
    shade.fill((*OUTLINE, 105))
    for rect in lit:
        shade.fill((0, 0, 0, 0), rect.clip(shade.get_rect()))
    picture.blit(shade)


def _amounts(visit: Visit, cell: Cell) -> dict[str, int]:
    gives = cell_yield(visit.world, cell)
    return {name: amount for name in _TONES if (amount := getattr(gives, name))}


def _draw_tokens(canvas: Canvas, amounts: dict[str, int], box: Rect) -> None:
    step = min(20, (box.width - 2) // max(1, len(amounts)))
    plate = Rect(0, 0, step * len(amounts) + 2, step + 14).move_to(midbottom=box.midbottom).move(0, -3)
    canvas.fill(OUTLINE, plate, 190)
    for number, (name, amount) in enumerate(amounts.items()):
        icon = Rect(plate.left + 1 + number * step, plate.top + 1, step, step)
        canvas.image(mark(name), icon)
        canvas.text(str(amount), (icon.centerx, icon.bottom + 6), 12, _TONES[name], "bold", CENTRE)


def _cell_tip(visit: Visit, town: Town, cell: Cell) -> Tip:
    if cell == town.cell:
        return Tip(tr(town.name), (tr("Its own cell is worked without a citizen."),))
    plot = visit.world.land.plot(cell)
    marks = {tr("river"): plot.river, tr("pollution"): plot.pollution, tr("crater"): plot.crater}
    works = (tr(visit.catalogue.tasks[name].name).lower() for name in sorted(plot.improvements))
    features = [*works, *(name for name, has in marks.items() if has)]
    if plot.resource:
        features.insert(0, tr(visit.catalogue.resources[plot.resource].name))
    gives = ", ".join(
        f"{amount} {tr(_NAMES[name]).lower()}" for name, amount in _amounts(visit, cell).items()
    )
    terrain = visit.catalogue.terrains[visit.world.chart.terrain(cell) or ""]
    return Tip(tr(terrain.name), (", ".join(features).capitalize(), gives or tr("It yields nothing.")))


def _draw_yields(visit: Visit, town: Town, row: Rect) -> None:
    canvas, gives = visit.canvas, yields_of(visit.world, town)
    eaten = town.citizens * visit.catalogue.tuning.town.appetite
    sums = {
        "food": (
            gives.food,
            tr(
                "What is left each turn when the citizens have eaten {eaten}. It makes the town grow.",
                eaten=eaten,
            ),
        ),
        "production": (gives.production, tr("It goes towards the first of the queue each turn.")),
        "gold": (income(visit.world, town), tr("What the town pays you each round.")),
    }
    for (name, (amount, about)), box in zip(sums.items(), grid(row, len(sums), 1), strict=True):
        kit.plate(canvas, box, RAISED, TRACK)
        visit.explain(name, box, Tip(tr(_NAMES[name]), (about,)))
        canvas.image(mark(name), Rect(box.left + 8, box.top + 9, 34, 34))
        words = f"{amount:+}" if name == "food" else str(amount)
        canvas.text(words, (box.left + 68, box.top + 27), 23, _TONES[name], "bold", CENTRE)
        canvas.text(
            tr(_NAMES[name]), (box.centerx, box.bottom - 15), 13, QUIET, align=CENTRE, fit=box.width - 6
        )


def _draw_growth(visit: Visit, town: Town, row: Rect) -> None:
    canvas, need, turns = visit.canvas, food_to_grow(visit.world, town), visit.turns_to_grow
    if turns:
        words, colour = tr_n("Grows in {n} turn", "Grows in {n} turns", turns), BRIGHT
    elif town.citizens >= visit.catalogue.tuning.town.most_citizens:
        words, colour = tr("As large as a town can be"), BRIGHT
    else:
        words, colour = (
            tr("Starving") if yields_of(visit.world, town).food < 0 else tr("No food to spare"),
            BAD,
        )
    canvas.text(words, (row.left, row.top + 8), 14, colour, "bold", fit=180)
    canvas.text(
        tr("{food} of {need} food", food=town.food, need=need),
        (row.right, row.top + 8),
        13,
        QUIET,
        align=RIGHT,
        fit=118,
    )
    kit.bar(canvas, Rect(row.left, row.top + 22, row.width, 10), town.food / need, STAMINA_TONES)
