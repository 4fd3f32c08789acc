"""Pictures looked up through mods."""

import shutil

import pygame
import pytest

from game.content.folders import SPRITES, TILESETS
from game.content.mods.choice import use_exactly
from game.content.reports import reports
from game.content.theatres import load_map
from game.render.effects import effect, icon
from game.render.figures import figure, portrait
from tests.mods.making import ENEMIES, duel_map, errors, mod, square

RED, BLUE = (255, 0, 0), (0, 0, 255)


def middle(picture):
    return picture.get_at(picture.get_rect().center)[:3]


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def test_the_last_mod_has_the_picture_and_the_stock_one_comes_back(tmp_path):
    stock = pixels(icon("bash"))
    red = mod(tmp_path / "red", {"sprites/icons/bash.png": square(RED)})
    blue = mod(tmp_path / "blue", {"Sprites/Icons/Bash.PNG": square(BLUE)})
    use_exactly([blue, red])
    assert middle(icon("bash")) == RED
    use_exactly([red, blue])
    assert middle(icon("bash")) == BLUE
    use_exactly([])
    assert pixels(icon("bash")) == stock


def test_an_entry_borrows_the_pictures_of_the_one_that_it_is_like(tmp_path):
    use_exactly([mod(tmp_path, {ENEMIES: '[elder]\nlike = "troll"\n[troll]\nlike = "ogre"'})])
    assert pixels(portrait("elder", 2)) == pixels(portrait("ogre", 2)) != pixels(portrait("nobody", 2))
    assert figure("troll", 2).height == figure("ogre", 2).height


def test_one_still_picture_makes_a_figure_that_moves_and_a_portrait(tmp_path):
    files = {ENEMIES: '[troll]\nlike = "ogre"', "sprites/units/troll.png": square(RED, (400, 800))}
    use_exactly([mod(tmp_path, files)])
    troll = figure("troll", 2)
    idle, blow = troll.frame("idle", "se", 0), troll.frame("strike", "se", troll.impact("strike"))
    assert idle.image.size == (40, 80) and [
        *middle(idle.image),
        *middle(portrait("troll", 2)),
    ] == pytest.approx(RED * 2, abs=8)
    assert blow.anchor[0] < idle.anchor[0]


def test_a_row_of_squares_is_an_effect(tmp_path):
    use_exactly([mod(tmp_path, {"sprites/effects/zap.png": square(RED, (96, 32))})])
    assert [frame.image.size for frame in effect("zap").frames] == [(32, 32)] * 3


@pytest.mark.parametrize(
    ("place", "contents", "words"),
    [
        ("sprites/units/troll-1.png", square(RED), "it is 40×60 pixels; make it 4464×544"),
        ("sprites/effects/flame.png", square(RED), "it is 40×60 pixels; make it 560×73"),
        ("sprites/vessels/pictures/raft.png", square(RED), "make it 420×350 or more"),
        ("sprites/icons/zap.png", b"GIF89a", "not a PNG"),
        ("sprites/icons/zap.png", (SPRITES / "icons" / "bash.png").read_bytes()[:-40], "cut short"),
        ("tilesets/edges.png", square(RED), "keep the indexed palette"),
        ("tilesets/terrain.tsx", "<tileset", "terrain.tsx"),
    ],
    ids=range(7),
)
def test_a_picture_that_could_not_be_drawn_is_an_error(tmp_path, place, contents, words):
    (fault,) = errors(mod(tmp_path, {place: contents}))
    assert fault.startswith(place) and words in fault


def test_a_tileset_with_a_stock_name_changes_the_maps_that_use_the_stock_one(tmp_path):
    text = (TILESETS / "terrain.tsx").read_text("utf-8").replace('value="grass"', 'value="sand"')
    folder = mod(tmp_path / "desert", {"tilesets/terrain.tsx": text})
    shutil.copy(TILESETS / "terrain.png", folder / "tilesets")
    use_exactly([folder])
    assert load_map(duel_map(tmp_path / "a.tmx")).scenario.field[0, 0].terrain == "sand"


def test_an_effect_without_a_picture_is_warned_of_until_the_mod_brings_one(tmp_path):
    burst = '{ do = "burst", picture = "smok", effects = [{ do = "ignite" }] }'
    folder = mod(tmp_path / "a", {ENEMIES: f'[[raider.traits]]\nwhen = "death"\nthen = [{burst}]'})
    (report,) = reports(folder)
    (warning,) = map(str, report.warnings)
    assert not report.errors
    assert (
        'raider.traits[0].then[0].picture: "smok" is not in sprites/effects' in warning and "smoke" in warning
    )
    (report,) = reports(mod(folder, {"sprites/effects/smok.png": square(RED, (40, 40))}))
    assert not (report.errors or report.warnings)
