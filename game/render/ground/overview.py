"""A picture of a whole battle as its map sets it out."""

from collections.abc import Iterator

from pygame import Surface

from game.content.ground.catalogue import load_catalogue
from game.render.actor import Actor
from game.render.figures import base_ring, figure
from game.render.flat import canvas
from game.render.ground.renderer import FieldRenderer
from game.render.ground.sky import Sky
from game.render.marks import Marks, Style
from game.render.palette import SIDE_TONES
from game.rules.ground.scenario import Scenario
from game.tiled.model import TiledMap

_DEPLOY_STYLES: dict[int, Style] = {1: "deploy", 2: "enemy_deploy"}


def draw_overview(tiled: TiledMap, scenario: Scenario, *, zones: bool = True) -> Surface:
    """The field with its units, and the `zones` of its goals and in which parties deploy."""
    renderer = FieldRenderer(tiled, scenario.field, Sky.over(scenario, load_catalogue()))
    picture = canvas(tiled, renderer.bounds)
    areas = [(_DEPLOY_STYLES[side], frozenset(cells)) for side, cells in scenario.deploy.items()]
    areas.append(("goal", frozenset().union(*scenario.goals.values())))
    renderer.draw_whole(picture, Marks(tuple(areas) if zones else ()), list(_units(scenario)))
    return picture


def _units(scenario: Scenario) -> Iterator[Actor]:
    for unit in scenario.placements:
        place = (*unit.cell, scenario.field[unit.cell].floor)
        pose = figure(unit.kind, unit.side).frame("idle", "se" if unit.side == 1 else "sw", 0)
        yield Actor(*base_ring(unit.side, selected=False), *place, flat=True)
        yield Actor(*pose, *place, silhouette=SIDE_TONES[unit.side][-1])
