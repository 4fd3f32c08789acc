"""The setup screen's picture of a chart, with its goal and its creatures."""

import pygame
from pygame import Rect, Surface, Vector2

from game import ui
from game.content.loaded import LoadedMap
from game.render.camera import Camera
from game.render.palette import SEA
from game.render.sea.renderer import ChartRenderer
from game.render.surfaces import opaque_surface
from game.render.vessels import chart_sprite
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.scenario import Scenario
from game.scenes.map_pages import Preview, random_maps
from game.scenes.parts.pictures import mark
from game.scenes.sea import wording
from game.ui import shapes
from game.ui.theme import BRIGHT, GLEAM
from game.words import tr, tr_n

_MOST_CREATURES = 8
_LARGEST_PAINTED = 64 * 64
"""A chart of more cells is shown as a plan, which is quicker to draw."""


class ChartPreview(Preview):
    def __init__(self, loaded: LoadedMap[Scenario], catalogue: Catalogue) -> None:
        self._catalogue, self._scenario = catalogue, loaded.scenario
        self._secret = loaded.path.parent == random_maps()
        """A random chart is for exploring."""
        self._renderer, self._picture = _picture(loaded, catalogue, secret=self._secret)
        chart, towns = loaded.scenario.chart, tr_n("{n} town", "{n} towns", len(loaded.scenario.towns))
        self.note, self.briefing = f"{chart.width}×{chart.height} · {towns}", loaded.scenario.briefing

    def show(self, scenario: Scenario) -> None:
        self._scenario, self.briefing = scenario, scenario.briefing

    def picture(self) -> ui.Node:
        return ui.Drawing(self._draw).pad(8, top=9, bottom=4)

    def details(self) -> list[ui.Child]:
        scenario = self._scenario
        limit = tr(
            "After round {round}, the most points win: gold, ships, ports and renown all count.",
            round=scenario.round_limit,
        )
        goal = ui.Column(ui.Bold(wording.objective(scenario), 17, GLEAM), ui.Note(limit, 13), gap=0)
        kinds = list(dict.fromkeys(spawn.kind for spawn in scenario.spawns))[:_MOST_CREATURES]
        caption = bool(kinds) and ui.Caption(tr("In these waters")).wide(134)
        return [
            ui.Row(ui.Image(mark("renown"), 40), goal.grow(), gap=10),
            ui.Row(caption, *map(self._creature, kinds), gap=2).tall(56).pad(y=6),
        ]

    def _creature(self, name: str) -> ui.Node:
        kind, sprite = self._catalogue.wild[name], ui.Image(chart_sprite(name, 0, "right").image, 56)
        tip = ui.Tip(tr(kind.name), (tr(kind.about),), f"sea/{name}")
        return ui.Plate(sprite, colour=SEA[1], edge=SEA[2], inset=(0, 0)).tip(f"creature {name}", tip)

    def _draw(self, canvas: ui.Canvas, frame: Rect) -> None:
        shown, extent = self._picture.get_rect().fit(frame), self._renderer.extent
        shapes.framed(canvas, self._picture, shown)
        if self._secret:
            canvas.text(tr("Uncharted"), shown.center, 28, BRIGHT, "title", ui.CENTRE, halo=True)
        for town in () if self._secret else self._scenario.towns:
            spot = Vector2(self._renderer.spot(*town.cell)) - extent.topleft
            x, y = spot * shown.width / extent.width + shown.topleft
            shapes.badge(canvas, town.side or 0, (x, y - 10), 5 if town.capital else 3.5)
            half = canvas.width(tr(town.name), 12, "bold") / 2 + 4
            at = (min(max(x, shown.left + half), shown.right - half), min(y + 14, shown.bottom - 8))
            canvas.text(tr(town.name), at, 12, BRIGHT, "bold", ui.CENTRE, halo=True)


def _picture(
    loaded: LoadedMap[Scenario], catalogue: Catalogue, *, secret: bool
) -> tuple[ChartRenderer, Surface]:
    scenario, chart = loaded.scenario, loaded.scenario.chart
    waters = [name for name, terrain in catalogue.terrains.items() if terrain.water]
    renderer = ChartRenderer(chart, waters, scenario.safe, loaded.tiled)
    if secret:
        renderer.show(chart.blank(), (), {})
    else:
        renderer.show_scenario(scenario, catalogue)
    size = renderer.extent.fit(Rect(0, 0, 1280, 900)).size
    if chart.width * chart.height > _LARGEST_PAINTED:
        return renderer, renderer.minimap(size)
    whole = opaque_surface(renderer.extent.size)
    renderer.draw(whole, Camera(whole.size, renderer.extent), 0)
    return renderer, pygame.transform.smoothscale(whole, size)
