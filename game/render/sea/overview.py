"""A picture of a whole chart as its map sets it out."""

from collections import defaultdict

from pygame import Surface

from game.content.sea.catalogue import load_catalogue
from game.render.camera import Camera
from game.render.flat import canvas
from game.render.frame import Frame
from game.render.sea.renderer import ChartRenderer
from game.render.troops import troop_sprite
from game.render.vessels import chart_sprite
from game.rules.core.grid import Cell
from game.rules.sea.scenario import Scenario
from game.tiled.model import TiledMap

_ABREAST, _AT_THE_GATE = 14, 20
"""In pixels: from one unit of a stack to the next, and how far before its town a garrison stands."""


def draw_overview(tiled: TiledMap, scenario: Scenario) -> Surface:
    """Without clouds, and with every town, army, ship and monster. Of those in a town, one stands for all."""
    chart, catalogue = scenario.chart, load_catalogue()
    waters = [name for name, terrain in catalogue.terrains.items() if terrain.water]
    renderer = ChartRenderer(chart, waters, scenario.safe, tiled)
    renderer.show_scenario(scenario, catalogue)
    picture = canvas(tiled, renderer.bounds)
    camera = Camera(picture.size, renderer.bounds)
    renderer.draw_once(picture, camera)
    stacks: dict[Cell, list[Frame]] = defaultdict(list)
    pieces = [(unit.cell, unit.kind, unit.side) for unit in scenario.placements]
    for cell, kind, side in [*pieces, *((spawn.cell, spawn.kind, 0) for spawn in scenario.spawns)]:
        if kind not in catalogue.troops:
            stacks[cell].append(chart_sprite(kind, side, "right" if 2 * cell[0] < chart.width else "left"))
        elif renderer.arrays.is_land(cell):
            stacks[cell].append(troop_sprite(kind, side, facing_left=side % 2 == 0))
    towns = {town.cell for town in scenario.towns}
    for cell in sorted(stacks, key=lambda cell: renderer.spot(*cell)[1]):
        x, y = camera.to_screen(renderer.spot(*cell))
        shown = stacks[cell][-1:] if cell in towns else stacks[cell]
        for place, (image, anchor) in enumerate(shown):
            aside, out = (place - (len(shown) - 1) / 2) * _ABREAST, _AT_THE_GATE * (cell in towns)
            picture.blit(image, (x - anchor[0] + aside + out, y - anchor[1] + out))
    return picture
