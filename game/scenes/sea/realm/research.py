"""The tree of technologies: what each costs, what comes before it and what it unlocks."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from pygame import Rect, Surface

from game import ui
from game.render.palette import Colour
from game.rules.sea.catalogue import Technology
from game.rules.sea.commands import Research
from game.rules.sea.land import IMPROVEMENTS
from game.scenes.parts.gold import gold
from game.scenes.parts.pictures import mark
from game.scenes.parts.shop import GAP, shop_panel
from game.scenes.sea.pictures import ware
from game.scenes.sea.port.subscreen import Subscreen
from game.scenes.sea.port.visit import Visit
from game.scenes.sea.realm.items import icon_row, item_of, picture_of
from game.ui.theme import ACCENT, BRIGHT, FAINT, GLEAM, GOOD, HEADING, QUIET
from game.words import tr

_BRANCH = 56
"""The room between two columns of the tree."""


class ResearchScreen(Subscreen):
    def content(self) -> ui.Node:
        visit = self.visit()
        count, total = len(visit.view.faction.technologies), len(visit.catalogue.technologies)
        name = self.sign(tr("Technology"), tr("{count} of {all} known", count=count, all=total))
        note = tr("Each is bought with gold, and known at once in all your towns.")
        tree = shop_panel(tr("The tree"), note, _tree(visit).grow())
        return ui.Column(name, ui.Space(), tree.tall(526), self.way_back(), gap=GAP)


def _tree(visit: Visit) -> ui.Node:
    """The branches lie under the tiles, so empty boxes are laid out first to find where they end."""
    table, known = visit.catalogue.technologies, visit.view.faction.technologies
    places, boxes = _places(table), {name: ui.Node() for name in table}
    columns, rows = (max((place[axis] for place in places.values()), default=0) + 1 for axis in (0, 1))

    def grid(node_of: Callable[[str], ui.Node]) -> ui.Node:
        nodes = {place: node_of(name).pad(_BRANCH // 2, 6) for name, place in places.items()}
        cells = (nodes.get((x, y), ui.Node()) for y in range(rows) for x in range(columns))
        return ui.Grid(cells, columns, gap=0).pad(6 - _BRANCH // 2, -2)

    def draw_branches(canvas: ui.Canvas, _: Rect) -> None:
        for name, technology in table.items():
            for number, earlier in enumerate(sorted(technology.requires, key=lambda each: places[each][1])):
                end = boxes[name].rect.move(0, (2 * number + 1 - len(technology.requires)) * 14)
                _draw_branch(canvas, boxes[earlier].rect, end, ACCENT if earlier in known else FAINT)

    return ui.Stack(grid(boxes.__getitem__), ui.Drawing(draw_branches), grid(partial(_technology, visit)))


def _places(table: dict[str, Technology]) -> dict[str, tuple[int, int]]:
    """Each stands to the right of all that it requires, and as level with them as there is room for."""
    places: dict[str, tuple[int, int]] = {}

    def place(name: str) -> tuple[int, int]:
        if name not in places:
            earlier = [place(each) for each in table[name].requires]
            column = max((x + 1 for x, _ in earlier), default=0)
            row = sum(y for _, y in earlier) // max(1, len(earlier))
            while (column, row) in places.values():
                row += 1
            places[name] = column, row
        return places[name]

    return {name: place(name) for name in table}


def _draw_branch(canvas: ui.Canvas, start: Rect, end: Rect, colour: Colour) -> None:
    bends = (end.left - _BRANCH + 10, start.centery), (end.left - 18, end.centery)
    for here, there in pairwise((start.midright, *bends, (end.left - 8, end.centery))):
        canvas.line(colour, here, there, 3)
    canvas.polygon(colour, (end.left - 6, end.centery), ((-5, -7), (6, 0), (-5, 7)))


def _technology(visit: Visit, name: str) -> ui.Node:
    technology, known = visit.catalogue.technologies[name], visit.view.faction.technologies
    unlocks = _unlocked_by(visit, name)
    things = tr("Unlocks: {things}.", things=", ".join(title for _, title in unlocks))
    control = visit.order(
        f"research {name}", Research(name), tip=ui.Tip(tr(technology.name), (things,), f"sea/{name}")
    )
    grey = bool(control.why_not) and name not in known
    terms: ui.Node = ui.Bold(tr("Known"), 14, GOOD)
    if name not in known:
        locked = any(each not in known for each in technology.requires)
        state = tr("Locked") if locked else tr("Too dear") if grey else tr("Buy")
        terms = ui.Row(gold(technology.price, 15), ui.Space(), ui.Bold(state, 13, FAINT if grey else GLEAM))
    words = ui.Column(ui.Heading(tr(technology.name), 18, QUIET if grey else HEADING), terms, gap=1)
    return ui.Tile(
        control,
        ui.Row(ui.Image(ware("technologies", name), 46), words.grow(), gap=8),
        ui.Paragraph(tr(technology.about), 13, QUIET if grey else BRIGHT).grow(),
        icon_row([ui.Image(picture) for picture, _ in unlocks], 40).tall(40),
        chosen=name in known,
        gap=3,
        inset=(9, 6),
    )


def _unlocked_by(visit: Visit, technology: str) -> list[tuple[Surface, str]]:
    catalogue, side = visit.catalogue, visit.view.side
    items = {name: item_of(catalogue, name) for name in catalogue.items}
    made = [
        (picture_of(catalogue, name, side), tr(item.name))
        for name, item in items.items()
        if item.needs.technology == technology and item.needs.faction in (None, side)
    ]
    return made + [
        (mark(name if name in IMPROVEMENTS else "pollution"), tr(task.name))
        for name, task in catalogue.tasks.items()
        if task.technology == technology
    ]
