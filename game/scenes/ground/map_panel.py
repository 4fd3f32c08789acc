"""The setup screen's picture of a map, with its briefing and who waits there."""

from collections import Counter
from collections.abc import Iterator
from time import perf_counter

from pygame import Rect, Surface

from game import ui
from game.match.ground import players_side
from game.render.actor import Actor
from game.render.camera import Camera
from game.render.figures import base_ring, figure
from game.render.ground.renderer import FieldRenderer
from game.render.marks import Marks
from game.render.palette import SEA
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.scenario import Scenario
from game.scenes.ground import status, wording
from game.scenes.ground.intent import deploy_areas
from game.scenes.ground.map_page import Page
from game.ui import kit
from game.ui.canvas import CENTRE, Canvas
from game.ui.controls import Controls
from game.ui.theme import BAD, BRIGHT, QUIET
from game.words import tr, tr_n

_PAINTING_SECONDS = 0.03
_PICTURE_HEIGHT = 322
_LARGEST_VIEW = 2400
"""Of a larger map, in the world's pixels, only the middle is pictured."""


class MapPanel:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._pictures: dict[str, Surface] = {}
        self._painting: tuple[FieldRenderer, Iterator[Surface | None]] | None = None

    @property
    def busy(self) -> bool:
        return self._painting is not None

    def draw(self, canvas: Canvas, controls: Controls, rect: Rect, page: Page) -> None:
        renderer, ground = page.renderer, page.loaded
        if not renderer or not ground:
            kit.panel(canvas, rect, tr(page.title), tr("cannot be played"))
            faults = "\n".join(fault.message for fault in page.faults)
            canvas.paragraph(faults, rect.inflate(-32, -66).move(0, 16), 14, BAD)
            return
        scenario = ground.scenario
        notes = [wording.objective(scenario, players_side(scenario))]
        notes += [tr_n("{n} salvo", "{n} salvos", scenario.fire_support)] * bool(scenario.fire_support)
        kit.panel(canvas, rect, tr(page.title), " · ".join(notes))
        frame = Rect(rect.left + 4, rect.top + kit.TITLE_BAR + 1, rect.width - 8, _PICTURE_HEIGHT)
        if picture := self._pictures.get(str(page.path)) or self._paint_on(renderer, scenario, frame):
            self._pictures[str(page.path)], self._painting = picture, None
            canvas.image(picture, frame)
        else:
            canvas.fill(SEA[0], frame)
            canvas.text(tr("Surveying the ground…"), frame.center, 16, QUIET, align=CENTRE)
        self._draw_enemies(canvas, controls, frame, scenario)
        words = Rect(rect.left + 16, frame.bottom + 8, rect.width - 32, rect.bottom - frame.bottom - 12)
        canvas.paragraph(tr(scenario.briefing), words, 14, BRIGHT)

    def _paint_on(self, renderer: FieldRenderer, scenario: Scenario, frame: Rect) -> Surface | None:
        """A whole map takes half a second, and the screen must answer meanwhile."""
        if not self._painting or self._painting[0] is not renderer:
            self._painting = renderer, _painting(renderer, scenario, frame.width / frame.height)
        deadline = perf_counter() + _PAINTING_SECONDS
        return next((picture for picture in self._painting[1] if picture or perf_counter() > deadline), None)

    def _draw_enemies(self, canvas: Canvas, controls: Controls, frame: Rect, scenario: Scenario) -> None:
        side = players_side(scenario)
        kinds = Counter((placed.kind, placed.side) for placed in scenario.placements if placed.side != side)
        for number, ((name, owner), count) in enumerate(kinds.most_common(14)):
            box = Rect(frame.left + 10 + number * 42, frame.bottom - 50, 34, 40)
            ui.show(canvas, controls, status.head_count(self._catalogue, name, owner, count), box)


def _painting(renderer: FieldRenderer, scenario: Scenario, aspect: float) -> Iterator[Surface | None]:
    """Small steps, the last of which gives the picture."""
    width = min(_LARGEST_VIEW, max(renderer.bounds.width * 0.85, renderer.bounds.height * 0.8 * aspect))
    picture = Surface((width, width / aspect))
    camera, actors = Camera(picture.get_size(), renderer.bounds), []
    yield from (None for _ in renderer.preparing(camera))
    for placed in scenario.placements:
        spot = (*placed.cell, scenario.field[placed.cell].floor)
        actors.append(Actor(*base_ring(placed.side, False), *spot, flat=True))
        actors.append(Actor(*figure(placed.kind, placed.side).frame("idle", "sw", 0), *spot))
        yield None
    areas = deploy_areas(scenario)
    areas.append(("goal", frozenset(cell for cells in scenario.goals.values() for cell in cells)))
    renderer.draw(picture, camera, 0, Marks(tuple(areas)), actors)
    renderer.rest()
    yield picture
