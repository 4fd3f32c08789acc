"""A mod adds a land with data, a tileset and pictures."""

import pygame
import pytest

from game.cli.main import main
from game.content.folders import ASSETS
from game.content.generators.fields import random_field
from game.content.ground.catalogue import load_catalogue as ground_catalogue
from game.content.lands.catalogue import load_catalogue
from game.content.mods.choice import use_exactly
from game.content.reports import reports
from game.content.theatres import load_map
from game.render import tones
from game.render.ground import sheets
from game.render.ground.overview import draw_overview
from game.render.palette import VIOLET
from game.rules.ground.terrain.survey import Survey
from tests.mods.making import errors, mod, square

LANDS, SURFACES = "data/lands/lands.toml", "data/lands/surfaces.toml"
MOOR = """
[moor]
name = "Moor"
ambience = "wind"
tilesets = ["moor"]
terrains = { grass = "heather" }
props = { oak = ["snag"], flowers = [] }
"""
TILESET = """<tileset name="moor" tilewidth="64" tileheight="48" tilecount="1" columns="1">
<properties><property name="landscape" type="bool" value="true"/></properties>
<image source="blocks.png" width="64" height="48"/>
<tile id="0"><properties><property name="terrain" value="heather"/></properties></tile>
</tileset>"""


def moor(folder, changes=None):
    files = {
        LANDS: MOOR,
        SURFACES: "heather = { layer = 205, overhangs = true }",
        "data/ground/terrains.toml": 'heather = { name = "Heather", burns = true }',
        "sprites/surfaces/heather.png": square(VIOLET[2], (256, 256)),
        "sounds/ambience/wind.ogg": next((ASSETS / "sounds").glob("*.ogg")).read_bytes(),
        "tilesets/moor.tsx": TILESET,
        "tilesets/blocks.png": square("white", (64, 48)),
    }
    return mod(folder, files | (changes or {}))


def test_a_mods_land_is_generated_checked_and_drawn(tmp_path):
    folder = moor(tmp_path / "moor")
    made = folder / "maps" / "high"
    assert main(["new", "ground", str(made), "--seed", "3", "--land", "moor", "--mod", str(folder)]) == 0
    assert errors(folder) == []
    use_exactly([folder])
    loaded = load_map(made / "high.tmx")
    terrains = {plot.terrain for plot in loaded.scenario.field.plots}
    assert (loaded.scenario.land, "heather" in terrains, "grass" in terrains) == ("moor", True, False)
    picture = draw_overview(loaded.tiled, loaded.scenario)
    assert pygame.mask.from_threshold(picture, VIOLET[2], (1, 1, 1)).count() > 50_000


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({LANDS: MOOR + 'beyond = ["ocaen"]'}, 'did you mean "ocean"'),
        ({LANDS: MOOR + 'looks = { gras = ["heather"] }'}, 'did you mean "grass"'),
        ({LANDS: MOOR + 'theme = "pipes"'}, "there is no sounds/music/pipes.ogg"),
        ({LANDS: MOOR + 'theme = "title.ogg"'}, "write the name without .ogg"),
        ({LANDS: MOOR.replace("snag", "snog")}, 'no tile of its tilesets shows "snog"'),
        ({SURFACES: 'heather = { layer = 1, face = "peat" }'}, "there is no sprites/surfaces/peat_left.png"),
        ({"sprites/surfaces/heather.png": square("red")}, "make it 256×256"),
    ],
)
def test_check_resolves_a_lands_names(changes, fault, tmp_path):
    assert fault in errors(moor(tmp_path, changes))[0]


@pytest.mark.parametrize(
    ("changes", "cure"),
    [
        ({SURFACES: ""}, "give it an entry in data/lands/surfaces.toml"),
        ({"tilesets/moor.tsx": TILESET.replace('"true"', '"false"')}, "landscape = true"),
    ],
)
def test_check_says_why_a_terrain_will_not_blend(changes, cure, tmp_path):
    (report,) = reports(moor(tmp_path, changes))
    assert [cure in fault.message for fault in report.warnings] == [True]


def test_a_cliffs_pictures_are_in_use(tmp_path):
    faces = {f"sprites/surfaces/peat_{side}.png": square("brown", (256, 256)) for side in ("left", "right")}
    (report,) = reports(moor(tmp_path, {SURFACES: 'heather = { layer = 1, face = "peat" }', **faces}))
    assert (report.errors, report.warnings) == ((), ())


def test_an_unknown_land_is_refused_with_those_that_there_are(tmp_path, capsys):
    with pytest.raises(SystemExit):
        raise SystemExit(main(["new", "ground", str(tmp_path / "map"), "--land", "moon"]))
    assert "harbour" in capsys.readouterr().err


def test_a_lands_pictures_are_read_only_when_it_is_shown(monkeypatch):
    use_exactly([])
    sheets.surface_frames.cache_clear()
    sheets._surface_tile.cache_clear()
    read = []
    monkeypatch.setattr(sheets, "tones_of", lambda image: read.append(image) or tones.tones_of(image))
    sheets.surface("grass1", 0, 0)
    assert not read
    sheets.surface("cobbles", 0, 0)
    assert len(read) == 1


@pytest.mark.parametrize("land", ["harbour", "starship"])
def test_a_built_field_is_the_same_walk_for_both_sides(land, tmp_path):
    random_field(5, land).write(tmp_path / "map.tmx")
    loaded = load_map(tmp_path / "map.tmx")
    assert loaded.warnings == ()
    assert loaded.scenario.land in load_catalogue().lands
    survey, walks = Survey(ground_catalogue(), loaded.scenario.field), []
    for zone in loaded.scenario.deploy.values():
        reached, frontier, rings = set(zone), set(zone), []
        while frontier := {step.cell for cell in frontier for step in survey.steps(cell)} - reached:
            reached |= frontier
            rings.append(len(frontier))
        walks.append(rings)
    assert walks[0] == walks[1]
    assert sum(walks[0]) > 100
