"""The charts on offer in the setup screen, and how one is shown there."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.content.loaded import LoadedMap
from game.render.camera import Camera
from game.render.palette import SEA
from game.render.sea.renderer import ChartRenderer
from game.render.vessels import chart_sprite
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.scenario import Scenario
from game.scenes.map_pages import MapPage
from game.scenes.sea import wording
from game.scenes.sea.port.pictures import mark
from game.ui import kit
from game.ui.canvas import CENTRE, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BAD, BRIGHT, GLEAM, QUIET
from game.words import tr, tr_n

_PICTURE_HEIGHT, _MOST_CREATURES = 440, 8
_LARGEST_PAINTED = 64 * 64
"""A chart of more cells is shown as a plan, which is quicker to draw."""


@dataclass
class Page(MapPage[Scenario]):
    picture: tuple[ChartRenderer, Surface] | None = None


def draw_page(canvas: Canvas, controls: Controls, rect: Rect, page: Page, catalogue: Catalogue) -> None:
    page.picture = page.picture or page.pictured(lambda loaded: _picture(loaded, catalogue))
    if not page.loaded or not page.picture:
        kit.panel(canvas, rect, tr(page.title), tr("cannot be played"))
        canvas.paragraph(
            "\n".join(fault.message for fault in page.faults), rect.inflate(-32, -66).move(0, 16), 14, BAD
        )
        return
    scenario, left = page.loaded.scenario, rect.left + 18
    size = f"{scenario.chart.width}×{scenario.chart.height}"
    kit.panel(canvas, rect, tr(page.title), f"{size} · " + tr_n("{n} town", "{n} towns", len(scenario.towns)))
    frame = Rect(rect.left + 12, rect.top + kit.TITLE_BAR + 10, rect.width - 24, _PICTURE_HEIGHT)
    _draw_chart(canvas, frame, scenario, *page.picture)
    canvas.paragraph(tr(scenario.briefing), Rect(left, frame.bottom + 10, rect.width - 36, 64), 15, BRIGHT)
    canvas.image(mark("renown"), Rect(left, frame.bottom + 80, 40, 40))
    canvas.text(wording.objective(scenario), (left + 50, frame.bottom + 90), 17, GLEAM, "bold", fit=590)
    limit = tr(
        "After round {round}, the most points win: gold, ships, ports and renown all count.",
        round=scenario.round_limit,
    )
    canvas.text(limit, (left + 50, frame.bottom + 111), 13, QUIET, fit=590)
    kinds = list(dict.fromkeys(spawn.kind for spawn in scenario.spawns))[:_MOST_CREATURES]
    kit.caption(canvas, tr("In these waters") * bool(kinds), (left, rect.bottom - 42), fit=132)
    for number, name in enumerate(kinds):
        box, kind = Rect(left + 138 + number * 58, rect.bottom - 70, 56, 56), catalogue.wild[name]
        controls.add(
            Control(f"creature {name}", tip=Tip(tr(kind.name), (tr(kind.about),), f"sea/{name}"), rect=box)
        )
        kit.plate(canvas, box, SEA[1], SEA[2])
        canvas.image(chart_sprite(name, 0, "right").image, box)


def _draw_chart(
    canvas: Canvas, frame: Rect, scenario: Scenario, renderer: ChartRenderer, picture: Surface
) -> None:
    shown = picture.get_rect().fit(frame)
    kit.framed(canvas, picture, shown)
    for town in scenario.towns:
        spot = (
            (Vector2(renderer.spot(*town.cell)) - renderer.extent.topleft)
            * shown.width
            / renderer.extent.width
        )
        x, y = spot + shown.topleft
        kit.badge(canvas, town.side or 0, (x, y - 10), 5 if town.capital else 3.5)
        half = canvas.width(tr(town.name), 12, "bold") / 2 + 4
        at = (min(max(x, shown.left + half), shown.right - half), min(y + 14, shown.bottom - 8))
        canvas.text(tr(town.name), at, 12, BRIGHT, "bold", CENTRE, halo=True)


def _picture(loaded: LoadedMap[Scenario], catalogue: Catalogue) -> tuple[ChartRenderer, Surface]:
    scenario, chart = loaded.scenario, loaded.scenario.chart
    waters = [name for name, terrain in catalogue.terrains.items() if terrain.water]
    renderer = ChartRenderer(chart, waters, scenario.safe, loaded.tiled)
    renderer.show_scenario(scenario, catalogue)
    size = renderer.extent.fit(Rect(0, 0, 1280, 900)).size
    if chart.width * chart.height > _LARGEST_PAINTED:
        return renderer, renderer.minimap(size)
    whole = Surface(renderer.extent.size)
    renderer.draw(whole, Camera(whole.size, renderer.extent), 0)
    return renderer, pygame.transform.smoothscale(whole, size)
