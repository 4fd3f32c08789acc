from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.content.folders import MAPS, SPRITES, TILESETS
from game.render.camera import Camera
from game.render.palette import EARTH, INK, STONE
from game.render.sea.harbours import TownLook
from game.render.sea.renderer import ChartRenderer
from game.render.sea.sheets import RESOURCES, TERRAINS, WATERS
from game.rules.sea.chart import Chart
from game.rules.sea.land import IMPROVEMENTS
from game.tiled.reader import read_map
from tools.art.chart.bake import bake

NAMES = {".": "sea", "#": "plains", "f": "forest", "^": "mountains", "d": "desert", "l": "lava", "k": "kelp"}
ISLAND = ("........", "..###...", "..#f#...", "..###...", "........", "........")
MAGENTA = (255, 0, 255)


def chart_of(rows):
    return Chart.drawn(list(NAMES.values()), [[NAMES[sign] for sign in row] for row in rows])


def staged(chart, tiled=None, visible=None, towns=None, safe=()):
    renderer = ChartRenderer(chart, (*WATERS, "kelp"), safe, tiled)
    renderer.show(chart, chart.cells() if visible is None else visible, towns or {})
    return renderer


def picture(renderer, seconds=0, frames=1):
    screen = pygame.Surface(renderer.bounds.size, depth=32)
    for _ in range(frames):
        renderer.draw(screen, Camera(screen.size, renderer.bounds), seconds)
    return pygame.surfarray.array3d(screen).astype(int)


def around(renderer, pixels, x, y, half=8):
    left, top = (int(a - b) for a, b in zip(renderer.spot(x, y), renderer.bounds.topleft, strict=True))
    return pixels[left - half : left + half, top - half : top + half].reshape(-1, 3)


def is_blue(pixels):
    red, green, blue = pixels.mean(axis=0)
    return blue > green > red


def holds(pixels, colour):
    return bool((pixels == colour).all(axis=-1).any())


def own_map(tmp_path, orientation, size):
    """The island, in magenta tiles of the map's own, with nothing painted on the water."""
    tile = pygame.Surface(size)
    tile.fill(MAGENTA)
    pygame.image.save(tile, tmp_path / "own.png")
    cells = ",".join("0" if sign == "." else "1" for row in ISLAND for sign in row)
    sizes = f'tilewidth="{size[0]}" tileheight="{size[1]}"'
    (tmp_path / "own.tmx").write_text(
        f'<map version="1.8" orientation="{orientation}" width="8" height="6" {sizes}>'
        f'<tileset firstgid="1" name="own" {sizes} tilecount="1" columns="1">'
        f'<image source="own.png" width="{size[0]}" height="{size[1]}"/>'
        '<tile id="0"><properties><property name="terrain" value="plains"/></properties></tile></tileset>'
        f'<layer name="Land" width="8" height="6"><data encoding="csv">{cells}</data></layer></map>'
    )
    return read_map(tmp_path / "own.tmx")


def test_a_chart_drawn_once_is_the_first_frame_that_a_camera_sees():
    renderer = staged(chart_of(ISLAND))
    whole = pygame.Surface(renderer.bounds.size, depth=32)
    renderer.draw_once(whole, Camera(whole.size, renderer.bounds))
    assert (pygame.surfarray.array3d(whole) == picture(staged(chart_of(ISLAND)))).all()


def test_the_middle_of_every_cell_looks_like_what_it_is():
    chart = chart_of(("#.#..#.#", ".#..##..", "#.#.#.##", "...#.#..", "##...##.", ".#.#...#"))
    renderer = staged(chart)
    pixels = picture(renderer)
    wet = {cell for cell in chart.cells() if is_blue(around(renderer, pixels, *cell, half=4))}
    assert wet == {cell for cell in chart.cells() if chart.terrain(cell) == "sea"}


def test_plain_land_gets_a_beach_and_foam_that_moves():
    renderer = staged(chart_of(ISLAND))
    first, later = (around(renderer, picture(renderer, seconds), 4.5, 2, half=20) for seconds in (0, 0.8))
    assert holds(first, EARTH[5]) and holds(first, STONE[3])
    assert ((first == STONE[3]).all(axis=1) != (later == STONE[3]).all(axis=1)).any()


def test_terrains_without_stock_art_look_like_land_or_water():
    renderer = staged(chart_of(("lllkkk",) * 3))
    pixels = picture(renderer)
    assert [is_blue(around(renderer, pixels, x, 1)) for x in (1, 4)] == [False, True]


def test_a_cell_without_terrain_stays_under_cloud():
    renderer = staged(Chart.drawn(["sea", ""], [["sea", "sea", "", ""]] * 3))
    assert {tuple(pixel) for pixel in around(renderer, picture(renderer), 2, 1)} <= set(STONE)


def test_remembered_cells_are_darker_than_visible_ones():
    chart = chart_of(ISLAND)
    seen, remembered = staged(chart), staged(chart, visible=[])
    light, dark = (around(renderer, picture(renderer), 3, 1).mean() for renderer in (seen, remembered))
    assert dark < light - 10


@pytest.mark.parametrize(
    "shape", [("orthogonal", (16, 16)), ("orthogonal", (96, 64)), ("isometric", (64, 32))]
)
def test_a_map_is_drawn_in_its_own_tiles_and_picked_where_it_is_drawn(tmp_path, shape):
    chart = chart_of(ISLAND)
    renderer = staged(chart, own_map(tmp_path, *shape))
    pixels, camera = picture(renderer), Camera(renderer.bounds.size, renderer.bounds)
    assert (around(renderer, pixels, 3, 2) == MAGENTA).all()
    assert is_blue(around(renderer, pixels, 6, 4))
    assert all(
        renderer.pick(camera, camera.to_screen(renderer.spot(*cell))) == cell for cell in chart.cells()
    )
    assert renderer.pick(camera, (2, 2)) is None


@pytest.mark.parametrize("shape", [("orthogonal", (48, 48)), ("isometric", (64, 32))])
def test_nothing_painted_on_unexplored_cells_shows(tmp_path, shape):
    tiled, whole = own_map(tmp_path, *shape), chart_of(ISLAND)
    known = whole.blank().filled_in(whole, (6, 4), 2)
    bare = replace(tiled, layers=())
    assert (picture(staged(known, tiled)) == picture(staged(known, bare))).all()
    assert not (picture(staged(whole, tiled)) == picture(staged(whole, bare))).all()


def test_a_chart_explored_bit_by_bit_ends_up_as_if_drawn_at_once():
    whole = chart_of([row * 2 for row in ISLAND])
    known = whole.blank().filled_in(whole, (0, 0), 3)
    renderer = staged(known)
    picture(renderer)
    known = known.filled_in(whole, (7, 2), 5)
    renderer.show(known, [(7, 2)], {(4, 2): TownLook(2, True)})
    assert (
        picture(renderer, frames=30) == picture(staged(known, None, [(7, 2)], {(4, 2): TownLook(2, True)}))
    ).all()


def test_safe_water_and_each_kind_of_town_have_a_look_of_their_own():
    chart = chart_of(("##..", "##.."))
    towns = [{(1, 1): TownLook(side, capital)} for side in (None, 1, 2, 3, 4) for capital in (False, True)]
    renderers = [staged(chart), staged(chart, safe=[(2, 0)]), *(staged(chart, towns=town) for town in towns)]
    assert len({picture(renderer).tobytes() for renderer in renderers}) == len(renderers)


def test_the_minimap_keeps_the_shape_of_the_chart_and_hides_the_unexplored():
    whole = chart_of(ISLAND)
    plan = staged(whole.blank().filled_in(whole, (0, 0), 3)).minimap((80, 200))
    assert plan.size == (80, 60)
    assert plan.get_at((35, 25))[:3] == INK[3] != plan.get_at((25, 15))[:3] != plan.get_at((5, 5))[:3]


def test_the_stock_tileset_begins_with_the_terrains_and_has_all_that_lies_on_them():
    tiles = [dict(tile.properties) for tile in read_map(MAPS / "sea" / "mirror.tmx").tiles.values()]
    assert [tile for tile in tiles if tile] == [
        *({"terrain": name} for name in TERRAINS),
        *({"improvement": name} for name in IMPROVEMENTS),
        *({"resource": name} for name in RESOURCES),
        {"river": True},
        {"pollution": True},
    ]


def test_the_committed_art_is_what_the_tools_draw(tmp_path):
    bake(tmp_path)
    for path in tmp_path.rglob("*.png"):
        kept = TILESETS / path.name if path.parent.name == "tilesets" else SPRITES / "chart" / path.name
        assert np.array_equal(*(pygame.surfarray.array3d(pygame.image.load(each)) for each in (path, kept)))
