"""Light and weather."""

from pathlib import Path

import numpy as np
import pytest

from game.render.actor import Actor
from game.render.comfort import allowed
from game.render.ground.air import Flare
from game.render.ground.renderer import FieldRenderer
from game.render.ground.sky import SHINES, Sky
from game.render.marks import Marks
from game.render.surfaces import opaque_surface
from game.rules.ground.terrain.field import Field, Obstacle, Plot
from game.tiled.model import TiledMap
from tests.render.boards import (
    SCREEN,
    block,
    camera_on,
    differing,
    field_of,
    layer,
    shot,
    tileset,
    where,
    write_map,
)

PINK = (255, 0, 200)
ROWS = ("0" * 8,) * 3
NIGHT = Sky("night", terrain_lights={"bedrock": "lava"}, obstacle_lights={"pillar": "lamp"})
SKIES = [
    Sky("dawn", "snow"),
    Sky("day", "fog"),
    Sky("dusk", "ash"),
    Sky("night", "rain"),
    Sky("night", "fog"),
]


def under(sky, field):
    size = {"width": field.width, "height": field.height}
    return FieldRenderer(
        TiledMap(path=Path(), orientation="isometric", tile_width=64, tile_height=32, **size), field, sky
    )


def brightness(renderer, cell):
    camera = camera_on(renderer, *cell)
    camera.resize((16, 8))
    return shot(renderer, camera).mean()


@pytest.mark.parametrize(
    "light", [Plot("sand", fire=2), Plot("bedrock"), Plot("sand", obstacle=Obstacle("pillar", 9))]
)
def test_a_light_shines_on_what_is_near_for_as_long_as_it_lasts(light):
    renderer = under(NIGHT, field_of(*ROWS))
    camera = camera_on(renderer, 1, 1)
    dark, near, far = shot(renderer, camera), brightness(renderer, (1, 2)), brightness(renderer, (7, 1))
    renderer.show((1, 1), light)
    assert brightness(renderer, (1, 2)) > near * 1.3
    assert brightness(renderer, (7, 1)) == far
    assert not differing(
        shot(renderer, camera), shot(under(NIGHT, field_of(*ROWS, at_1_1=light)), camera)
    ).any()
    renderer.show((1, 1), Plot("sand"))
    assert not differing(shot(renderer, camera), dark).any()


def test_a_tile_is_a_light_by_its_property(tmp_path):
    images = [block("grey", (48, 48))] * 2
    body = tileset(tmp_path, images, [("terrain", "grass"), ("light", "Lamp")])
    tiled = write_map(tmp_path, body + layer([[1] * 7]) + layer([[2] + [0] * 6]), (7, 1), (48, 48))
    renderer = FieldRenderer(tiled, Field(7, 1, (Plot("grass", tile=1),) * 7), NIGHT)
    assert brightness(renderer, (1, 0)) > 1.5 * brightness(renderer, (6, 0))


@pytest.mark.parametrize("sky", SKIES)
def test_figures_keep_their_colours_and_marks_stand_out_in_grey(sky):
    def contrast(renderer):
        marks = Marks((("move", frozenset([(1, 1)])), ("target", frozenset([(2, 1)]))))
        plain, marked = (shot(renderer, camera, marks=one) @ (0.3, 0.59, 0.11) for one in (Marks(), marks))
        return np.sort(abs(marked - plain), axis=None)[-150:].mean()

    field = field_of(*ROWS, terrain="grass")
    renderer = under(sky, field)
    camera = camera_on(renderer, 1, 1)
    camera.resize((160, 100))
    assert (
        where(shot(renderer, camera, 2, actors=[Actor(block(PINK), (8, 16), 1, 1, 0)]), PINK).sum() == 16 * 16
    )
    assert contrast(renderer) > 0.6 * contrast(under(Sky(), field))


@pytest.mark.parametrize("look", ["rain", "fog", "snow", "ash"])
def test_weather_moves_unless_motion_is_reduced(look, monkeypatch):
    renderer = under(Sky("day", look), field_of(*["0" * 9] * 9))
    camera = camera_on(renderer, 4, 4)
    camera.resize((120, 80))
    assert differing(shot(renderer, camera, 0), shot(renderer, camera, 1)).any()
    monkeypatch.setattr(allowed, "motion", False)
    assert not differing(shot(renderer, camera, 0), shot(renderer, camera, 1)).any()


def test_a_spell_lights_the_ground_unless_flashes_are_off(monkeypatch):
    renderer, screen = under(NIGHT, field_of(*ROWS)), opaque_surface(SCREEN)
    camera = camera_on(renderer, 1, 1)

    def lit_by(*flares):
        renderer.draw(screen, camera, 0, Marks(), (), flares)
        return screen.get_at(screen.get_rect().center).r

    flare = Flare(SHINES["fire"], 1, camera.centre)
    assert lit_by(flare) > lit_by(flare._replace(strength=0.3)) > lit_by()
    monkeypatch.setattr(allowed, "flashes", False)
    assert lit_by(flare) == lit_by()
