from typing import get_args

import pygame
import pytest

from game.content.folders import SPRITES
from game.content.mods.pictures import names_in
from game.content.sea.catalogue import load_catalogue
from game.render import gunnery, sheet_cells, troops
from game.render.picture_files import picture_at
from game.render.troops import CLIPS, duration, troop_picture, troop_sprite
from game.rules.sea.land import TASKS
from tests.art.pictures import is_whole, strays
from tools.art.colours import to_surface
from tools.art.troops.bake import RECIPES, sheet

CELL = 48


def pixels(image):
    return pygame.image.tobytes(image, "RGBA")


def frames(kind, animation):
    clip = CLIPS[animation]
    return [
        troop_sprite(kind, 1, animation, (step + 0.5) * clip.frame_seconds) for step in range(clip.frames)
    ]


def test_everything_in_the_catalogue_has_a_picture():
    catalogue, port = load_catalogue(), SPRITES / "port"
    wanted = {
        **{troops.TROOPS / form: catalogue.troops for form in ("chart", "pictures")},
        **{SPRITES / "vessels" / form: catalogue.ships for form in ("chart", "pictures")},
        **{port / table: getattr(catalogue, table) for table in ("buildings", "technologies", "resources")},
        port / "marks": TASKS,
    }
    assert [
        (folder, name) for folder in wanted for name in wanted[folder] if name not in names_in(folder)
    ] == []


def test_each_kind_has_a_silhouette_of_its_own():
    masks = [pygame.mask.from_surface(troop_sprite(kind, 1).image) for kind in RECIPES]
    for place, one in enumerate(masks):
        for other in masks[:place]:
            shared = one.overlap_area(other, (0, 0))
            assert shared / (one.count() + other.count() - shared) < 0.9


@pytest.mark.parametrize("kind", RECIPES)
def test_a_kind_fits_its_cell_and_moves_in_every_animation(kind):
    assert max(troop_sprite(kind, 1).image.get_bounding_rect().size) <= CELL + 4
    for animation in CLIPS:
        images = [frame.image for frame in frames(kind, animation)]
        assert len({pixels(image) for image in images}) > 1, animation
        assert all(map(is_whole, images)), animation
    assert len({pixels(troop_sprite(kind, side).image) for side in (1, 2, 3, 4)}) == 4
    assert is_whole(troop_picture(kind, 4))
    assert not strays(troop_picture(kind, 4))


def test_running_loops_and_fortifying_holds_its_last_frame():
    assert troop_sprite("mortar", 1, "run", duration("run") + 0.01) is frames("mortar", "run")[0]
    assert troop_sprite("mortar", 1, "fortify", 99) is frames("mortar", "fortify")[-1]


def test_facing_left_mirrors_the_picture_about_its_anchor():
    right, left = troop_sprite("culverin", 2), troop_sprite("culverin", 2, facing_left=True)
    reach = right.image.get_bounding_rect().right - right.anchor[0]
    assert left.anchor[0] - left.image.get_bounding_rect().left == reach


def test_only_the_kind_that_is_drawn_is_loaded_and_an_unknown_one_falls_back(monkeypatch):
    loaded = []
    monkeypatch.setattr(sheet_cells, "picture_at", lambda path: loaded.append(path.stem) or picture_at(path))
    sheet_cells.cell_of.cache_clear()
    assert duration("attack") > troops.IMPACT_SECONDS
    assert loaded == []
    stranger = troop_sprite("war_elephant", 3, "death")
    assert loaded == ["militia"]
    assert pixels(stranger.image) == pixels(troop_sprite("militia", 3, "death").image)


def test_the_button_and_the_reticle_have_distinct_looks():
    looks = [gunnery.bombard_button(look) for look in get_args(gunnery.ButtonLook)]
    looks += [gunnery.reticle(0, allowed=allowed).image for allowed in (True, False)]
    assert len(set(map(pixels, looks))) == 6


def test_guns_throw_what_suits_them():
    kinds = ("frigate", "catapult", "ballista", "mortar", "rocket_cart", "ember_thrower")
    assert len({pixels(gunnery.missile(kind).frame(0).image) for kind in kinds}) == len(kinds)
    assert [kind for kind in kinds if not gunnery.burns_powder(kind)] == ["catapult", "ballista"]
    assert all(is_whole(gunnery.burst(name).frame(0.2).image) for name in get_args(gunnery.Burst))


def test_a_sheet_is_what_its_recipe_draws():
    shipped = picture_at(troops.TROOPS / "chart" / "swivel_gun.png")
    assert pixels(to_surface(sheet(RECIPES["swivel_gun"]))) == pixels(shipped)
