"""The tree of technologies: what each costs, what comes before it and what it unlocks."""

from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.rules.sea.catalogue import Technology
from game.rules.sea.commands import Research
from game.rules.sea.land import IMPROVEMENTS
from game.scenes.sea.port.pictures import mark, ware
from game.scenes.sea.port.visit import Visit, gold
from game.scenes.sea.realm.holdings import row_of
from game.scenes.sea.realm.items import item_of, picture_of, tip_of
from game.scenes.sea.realm.realm_screen import RealmScreen
from game.ui import widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.controls import Tip
from game.ui.grid import grid
from game.ui.theme import ACCENT, BRIGHT, FAINT, GLEAM, GOOD, HEADING, QUIET
from game.words import tr

_BRANCH = 56
"""The room between two columns of the tree."""


class ResearchScreen(RealmScreen):
    def draw(self, canvas: Canvas) -> None:
        view = self.host.view
        table, known = view.world.catalogue.technologies, view.faction.technologies
        visit = self.open_up(
            canvas, tr("Technology"), tr("{count} of {all} known", count=len(known), all=len(table))
        )
        note = tr("Each is bought with gold, and known at once in all your towns.")
        inside = visit.panel(Rect(12, 128, 1256, 526).move(canvas.page.topleft), tr("The tree"), note)
        boxes = _laid_out(table, inside.inflate(-12, -8))
        for name, technology in table.items():
            for number, earlier in enumerate(sorted(technology.requires, key=lambda each: boxes[each].top)):
                lower = (2 * number + 1 - len(technology.requires)) * 14
                _draw_branch(canvas, boxes[earlier], boxes[name].move(0, lower), known=earlier in known)
        for name, box in boxes.items():
            _draw_technology(visit, name, box)
        self.draw_way_back(canvas)


def _laid_out(table: dict[str, Technology], area: Rect) -> dict[str, Rect]:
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

    columns, rows = (max((place(name)[axis] for name in table), default=0) + 1 for axis in (0, 1))
    boxes = grid(area.inflate(_BRANCH, 12), columns, rows, 0)
    return {name: boxes[y * columns + x].inflate(-_BRANCH, -12) for name, (x, y) in places.items()}


def _draw_branch(canvas: Canvas, start: Rect, end: Rect, *, known: bool) -> None:
    colour = ACCENT if known else FAINT
    bends = (start.midright, (end.left - _BRANCH + 10, start.centery), (end.left - 18, end.centery))
    points = [pygame.Vector2(point) * canvas.scale for point in (*bends, (end.left - 8, end.centery))]
    for here, there in pairwise(points):
        pygame.draw.aaline(canvas.screen, colour, here, there, round(3 * canvas.scale))
    canvas.polygon(colour, (end.left - 6, end.centery), ((-5, -7), (6, 0), (-5, 7)))


def _draw_technology(visit: Visit, name: str, box: Rect) -> None:
    canvas, table, known = visit.canvas, visit.catalogue.technologies, visit.view.faction.technologies
    technology, unlocks = table[name], _unlocked_by(visit, name)
    tip = Tip(
        tr(technology.name),
        (tr("Unlocks: {things}.", things=", ".join((each.title for _, each in unlocks))),),
        f"sea/{name}",
    )
    control = visit.order(f"research {name}", box, Research(name), tip=tip)
    widgets.tile(canvas, visit.controls, control, chosen=name in known)
    missing = [tr(table[each].name) for each in technology.requires if each not in known]
    grey = bool(control.why_not) and name not in known
    canvas.image(ware("technologies", name), Rect(box.left + 8, box.top + 7, 46, 46), 140 if grey else 255)
    left, room = box.left + 62, box.width - 70
    canvas.text(tr(technology.name), (left, box.top + 19), 18, QUIET if grey else HEADING, "title", fit=room)
    if name in known:
        canvas.text(tr("Known"), (left, box.top + 42), 14, GOOD, "bold")
    else:
        gold(canvas, technology.price, (left, box.top + 42), 15, grey=grey)
        words = tr("Locked") if missing else tr("Too dear") if grey else tr("Buy")
        canvas.text(
            words, (box.right - 10, box.top + 42), 13, FAINT if grey else GLEAM, "bold", RIGHT, fit=room - 66
        )
    about = Rect(box.left + 10, box.top + 58, box.width - 20, box.height - 108)
    canvas.paragraph(tr(technology.about), about, 13, QUIET if grey else BRIGHT)
    row = Rect(box.left + 8, box.bottom - 46, box.width - 16, 40)
    for (picture, _), square in zip(unlocks, row_of(row, len(unlocks), row.height), strict=True):
        canvas.image(picture, square, 170 if grey else 255)


def _unlocked_by(visit: Visit, technology: str) -> list[tuple[Surface, Tip]]:
    catalogue, side = visit.catalogue, visit.view.side
    needs = {
        name: item_of(catalogue, name).needs
        for name in (*catalogue.troops, *catalogue.ships, *catalogue.buildings)
    }
    items = [
        (picture_of(catalogue, name, side), tip_of(catalogue, name))
        for name, need in needs.items()
        if need.technology == technology and need.faction in (None, side)
    ]
    tasks = [(name, task) for name, task in catalogue.tasks.items() if task.technology == technology]
    return items + [
        (mark(name if name in IMPROVEMENTS else "pollution"), Tip(tr(task.name))) for name, task in tasks
    ]
