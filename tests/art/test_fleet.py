import tomllib
from itertools import pairwise

import pygame
import pytest

from game.content.folders import DATA, SPRITES, TILESETS
from tests.art.pictures import strays
from tools.art.colours import to_surface
from tools.art.fleet import commanders, ships, squares
from tools.art.tileset import write_tileset

SHIPS = SPRITES / "fleet" / "ships"
MODELS = tomllib.loads((DATA / "fleet" / "models.toml").read_text(encoding="utf-8"))


def picture(model, side=1, size="medium"):
    return pygame.image.load(SHIPS / size / f"{model}-{side}.png")


def test_every_model_has_a_hull_and_every_hull_a_model():
    assert set(ships.HULLS) == set(MODELS)


@pytest.mark.parametrize("size", ships.SCALES)
def test_no_two_models_share_a_silhouette(size):
    masks = [pygame.mask.from_surface(picture(model, size=size)).to_surface() for model in MODELS]
    assert len({(mask.size, pygame.image.tobytes(mask, "RGB")) for mask in masks}) == len(MODELS)


def test_every_commander_has_a_face_for_each_side():
    names = set(tomllib.loads((DATA / "fleet" / "commanders.toml").read_text(encoding="utf-8")))
    assert {draw.__name__ for draw in commanders.COMMANDERS} == names
    pictures = {
        (SPRITES / "fleet" / "commanders" / f"{name}-{side}.png").read_bytes()
        for name in names
        for side in (1, 2)
    }
    assert len(pictures) == 2 * len(names)


def test_larger_classes_are_longer():
    def lengths(*classes):
        return [picture(key).width for key, model in MODELS.items() if model["ship_class"] in classes]

    ranks = [
        ("fighter",),
        ("freighter",),
        ("corvette",),
        ("frigate",),
        ("cruiser",),
        ("battleship", "tactical"),
    ]
    for smaller, larger in pairwise(ranks):
        assert max(lengths(*smaller)) <= min(lengths(*larger)), (smaller, larger)


@pytest.mark.parametrize("model", MODELS)
def test_the_first_side_is_bluer_than_the_second_and_both_keep_to_the_palette(model):
    first, second = (
        pygame.transform.average_color(picture(model, side), consider_alpha=True) for side in (1, 2)
    )
    assert first[2] - first[0] > second[2] - second[0] + 15
    assert not strays(picture(model, 1)) | strays(picture(model, 2))


def test_baking_again_gives_the_committed_pictures(tmp_path):
    for size, side, image in ships.pictures(ships.HULLS["gannet"]()):
        baked, committed = to_surface(image), picture("gannet", side, size)
        assert pygame.image.tobytes(baked, "RGBA") == pygame.image.tobytes(committed, "RGBA")
    palette = squares.palette()
    write_tileset(
        tmp_path / "orbit.tsx", squares.tiles(), squares.VARIANTS, isometric_grid=None, palette=palette
    )
    assert (tmp_path / "orbit.tsx").read_text() == (TILESETS / "orbit.tsx").read_text()


@pytest.mark.parametrize("variant", range(squares.VARIANTS))
def test_a_nebula_fills_its_square_and_lets_the_sky_through(variant):
    sheet = pygame.image.load(TILESETS / "orbit.png")
    tile = sheet.subsurface(variant * squares.WIDTH, squares.HEIGHT, squares.WIDTH, squares.HEIGHT)
    alpha = pygame.surfarray.array_alpha(tile)
    assert (alpha > 0).mean() > 0.85 and (alpha == 255).mean() < 0.01
