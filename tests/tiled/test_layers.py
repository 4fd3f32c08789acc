import pytest

from game.tiled.elevation import elevation
from game.tiled.model import ImageLayer, ObjectLayer, TileLayer
from game.tiled.reader import read_map
from tests.tiled.drafting import element, layer, picture, properties, refusal, sheet, write_map

EMPTY = [[0, 0], [0, 0]]


def nested(depth):
    return element("group", nested(depth - 1), name=f"group {depth}") if depth else layer(EMPTY)


def test_layers_keep_their_drawing_order_across_kinds_and_groups(tmp_path):
    group = element("group", element("imagelayer", name="sky"), layer([[1, 0], [0, 0]], name="middle"))
    last = layer([[0, 0], [0, 2]], name="top")
    tiled = read_map(
        write_map(tmp_path, sheet(tmp_path, firstgid=1), '<objectgroup name="units"/>', group, last)
    )
    assert [(type(one), one.name) for one in tiled.layers] == [
        (ObjectLayer, "units"),
        (ImageLayer, "sky"),
        (TileLayer, "middle"),
        (TileLayer, "top"),
    ]
    assert [list(one.painted()) for one in tiled.layers[2:]] == [[(0, 0, 1)], [(1, 1, 2)]]


def test_a_layer_inherits_from_its_groups(tmp_path):
    inner = layer(EMPTY, properties(wind="east"), offsety=-0.5, opacity=0.5, tintcolor="#80ff80")
    outer = {"offsetx": 3, "offsety": -16, "opacity": 0.5, "visible": 0, "tintcolor": "#80ff0080"}
    [found] = read_map(
        write_map(tmp_path, element("group", properties(wind="west", rain=True), inner, **outer))
    ).layers
    assert (found.offset, found.opacity, found.visible) == ((3, -16.5), 0.25, False)
    assert (found.tint, found.properties) == ((128, 0, 64, 128), {"wind": "east", "rain": True})


def test_the_nearest_elevation_wins_under_either_name(tmp_path):
    tiles = sheet(tmp_path, element("tile", properties(height=0), id=1), firstgid=1)
    group = element("group", properties(elevation=3), layer(EMPTY), layer(EMPTY, properties(Height="2.0")))
    tiled = read_map(write_map(tmp_path, tiles, group, layer(EMPTY)))
    assert [elevation(one, tiled.tile(1)) for one in tiled.layers] == [3, 2, 0]
    assert elevation(tiled.layers[0], tiled.tile(2)) == 0


def test_an_image_layer_has_its_picture_key_and_repeats(tmp_path):
    sky = picture(tmp_path / "sky.png", 5, 5)
    image = element("image", source="sky.png", trans="ff00ff")
    [found] = read_map(write_map(tmp_path, element("imagelayer", image, repeatx=1))).layers
    assert (found.image, found.colour_key, found.repeat_x, found.repeat_y) == (
        sky,
        (255, 0, 255, 255),
        True,
        False,
    )


def test_the_header_is_read(tmp_path):
    header = {
        "orientation": "isometric",
        "tilewidth": 32,
        "renderorder": "left-up",
        "backgroundcolor": "#102030",
    }
    tiled = read_map(write_map(tmp_path, **header))
    assert (tiled.orientation, tiled.tile_width, tiled.tile_height) == ("isometric", 32, 16)
    assert (tiled.render_order, tiled.background) == ("left-up", (16, 32, 48, 255))


@pytest.mark.parametrize("orientation", ["hexagonal", "staggered"])
def test_other_orientations_are_refused_by_name(tmp_path, orientation):
    assert f"the map is {orientation}" in refusal(read_map, write_map(tmp_path, orientation=orientation))


@pytest.mark.parametrize(
    ("content", "most", "words"),
    [
        (lambda count: layer(EMPTY) * count, 64, "65 layers, over the limit of 64"),
        (nested, 16, 'group "group 1" is nested deeper than the limit of 16'),
        (lambda count: element("objectgroup", "<object/>" * count), 10_000, "over the limit of 10,000"),
    ],
    ids=["layers", "groups", "objects"],
)
def test_a_limit_can_be_reached_but_not_passed(tmp_path, content, most, words):
    read_map(write_map(tmp_path, content(most)))
    assert words in refusal(read_map, write_map(tmp_path, content(most + 1)))


def test_every_broken_part_is_reported_at_once(tmp_path):
    path = write_map(
        tmp_path,
        element("tileset", firstgid=1, source="gone.tsx"),
        layer([[1, 1], [1, 1]], opacity="half"),
        element("imagelayer", element("image", source="lost.png"), name="sky"),
        element("objectgroup", element("object", id=7, name="Ida", x="nan"), name="units"),
    )
    said = refusal(read_map, path)
    assert len(said.splitlines()) == 4
    for words in (
        '"gone.tsx" is missing',
        'opacity is "half"',
        '"lost.png" is missing',
        'object 7 "Ida": x is',
    ):
        assert words in said
