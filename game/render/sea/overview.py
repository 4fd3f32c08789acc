"""A picture of a whole chart as its map sets it out."""

from pygame import Surface

from game.content.sea.catalogue import load_catalogue
from game.render.camera import Camera
from game.render.flat import canvas
from game.render.sea.stage import Stage
from game.render.vessels import chart_sprite
from game.rules.sea.scenario import Scenario
from game.tiled.model import TiledMap


def draw_overview(tiled: TiledMap, scenario: Scenario) -> Surface:
    """Without clouds, and with every town, ship and monster."""
    chart = scenario.chart
    waters = [name for name, terrain in load_catalogue().terrains.items() if terrain.water]
    stage = Stage(chart, waters, scenario.safe, tiled)
    stage.show(chart, chart.cells(), {town.cell: (town.side, town.capital) for town in scenario.towns})
    picture = canvas(tiled, stage.bounds)
    camera = Camera(picture.size, stage.bounds)
    stage.draw(picture, camera, 0)
    afloat = [(ship.cell, ship.kind, ship.side) for ship in scenario.placements]
    afloat += [(spawn.cell, spawn.kind, 0) for spawn in scenario.spawns]
    for cell, kind, side in sorted(afloat, key=lambda each: stage.spot(*each[0])[1]):
        image, anchor = chart_sprite(kind, side, "right" if 2 * cell[0] < chart.width else "left")
        x, y = camera.to_screen(stage.spot(*cell))
        picture.blit(image, (x - anchor[0], y - anchor[1]))
    return picture
