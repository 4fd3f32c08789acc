"""The setup screen's picture of a map, with its briefing and who waits there."""

from collections.abc import Iterator
from time import perf_counter

from pygame import Rect, Surface

from game import ui
from game.content.loaded import LoadedMap
from game.match.ground import players_side
from game.render.actor import Actor
from game.render.camera import Camera
from game.render.figures import base_ring, figure
from game.render.ground.renderer import FieldRenderer
from game.render.ground.sky import Sky
from game.render.marks import Marks
from game.render.palette import SEA
from game.render.surfaces import opaque_surface
from game.rules.ground.battle import other
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.scenario import Scenario
from game.scenes.ground import sky_wording, wording
from game.scenes.ground.intent import deploy_areas
from game.scenes.ground.portraits import heads
from game.scenes.ground.side_goals import offers
from game.scenes.map_pages import Preview
from game.words import tr, tr_n

_PAINTING_SECONDS = 0.03
_MOST_KINDS = 14
_LARGEST_VIEW = 2400
"""Of a larger map, in the world's pixels, only the middle is pictured."""


class FieldPreview(Preview):
    def __init__(self, ground: LoadedMap[Scenario], catalogue: Catalogue) -> None:
        self._catalogue, self._scenario = catalogue, ground.scenario
        self._tiled, self._sky = ground.tiled, Sky.over(ground.scenario, catalogue)
        self._renderer: FieldRenderer | None = FieldRenderer(ground.tiled, ground.scenario.field, self._sky)
        """Made now, to find faults in the pictures. Once it has painted it is let go, with its land."""
        self._steps: Iterator[Surface | None] | None = None
        self.painted: Surface | None = None
        self._side = players_side(ground.scenario)
        self.show(ground.scenario)

    def show(self, scenario: Scenario) -> None:
        sky = Sky.over(scenario, self._catalogue)
        if (scenario.goals, sky) != (self._scenario.goals, self._sky):  # they show in the picture
            self._sky, self._renderer, self._steps, self.painted = sky, None, None, None
        self._scenario, salvos = scenario, scenario.fire_support
        notes = [wording.objective(scenario, self._side)]
        notes += [tr_n("{n} salvo", "{n} salvos", salvos)] * bool(salvos)
        notes += filter(None, [sky_wording.summary(self._catalogue, scenario)])
        self.note, self.briefing = " · ".join(notes), scenario.briefing

    def picture(self) -> ui.Node:
        foes = [one for one in self._scenario.placements if one.side != self._side]
        faces = heads(self._catalogue, foes, other(self._side), _MOST_KINDS)
        waiting = ui.Stack(ui.Fill(SEA[0]), ui.Note(tr("Surveying the ground…"), 16).align(ui.CENTRE))
        enemies = ui.Row(*faces, gap=8).align(ui.LEFT, ui.BOTTOM).pad(10, 10)
        offered = offers(self._catalogue, self._scenario, self._side)
        goals = bool(offered) and ui.Plate(*offered, gap=3, inset=(8, 5)).align(ui.LEFT, ui.TOP).pad(8, 8)
        return ui.Stack(not self.painted and waiting, ui.Drawing(self._draw), enemies, goals)

    def _draw(self, canvas: ui.Canvas, rect: Rect) -> None:
        """A whole map takes half a second, and the screen must answer meanwhile."""
        if not self.painted:
            self._renderer = self._renderer or FieldRenderer(self._tiled, self._scenario.field, self._sky)
            self._steps = self._steps or _painting(self._renderer, self._scenario, rect.width / rect.height)
            deadline = perf_counter() + _PAINTING_SECONDS
            self.painted = next(step for step in self._steps if step or perf_counter() > deadline)
        if self.painted:
            self._renderer = self._steps = None
            canvas.image(self.painted, rect)


def _painting(renderer: FieldRenderer, scenario: Scenario, aspect: float) -> Iterator[Surface | None]:
    """Small steps, the last of which gives the picture."""
    width = min(_LARGEST_VIEW, max(renderer.bounds.width * 0.85, renderer.bounds.height * 0.8 * aspect))
    picture = opaque_surface((width, width / aspect))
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
