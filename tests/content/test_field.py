import pytest

from game.content.ground.catalogue import load_catalogue
from game.rules.ground.terrain.field import VOID, Obstacle, Plot, Remains
from tests.content.sketching import GIDS, errors, loaded, painted, warnings


def test_the_highest_terrain_has_the_cell_and_the_later_among_equals(tmp_path):
    layers = [painted([" ,   ,"], elevation=1), painted([" .,,* "])]
    field = loaded(tmp_path, ["...^ ."], layers=layers).scenario.field
    assert [(plot.terrain, plot.height) for plot in field.plots] == [
        ("grass", 0),
        ("sand", 1),
        ("sand", 0),
        ("stone", 3),
        (VOID, 0),
        ("sand", 1),
    ]
    assert field[1, 0].tile == GIDS[","]


def test_an_obstacle_has_its_kinds_hit_points_unless_its_tile_says(tmp_path):
    tiles = {"*": {"Obstacle": " Crate ", "HP": "5"}}
    field = loaded(tmp_path, ["...."], layers=[painted([" #* "])], tiles=tiles).scenario.field
    assert field[1, 0].obstacle == Obstacle("wall", load_catalogue().obstacles["wall"].hp, GIDS["#"])
    assert field[2, 0].obstacle == Obstacle("crate", 5, GIDS["*"])


def test_a_bridge_lies_at_its_layers_level_and_never_below_the_ground(tmp_path):
    field = loaded(tmp_path, [".~^."], layers=[painted([" == "], elevation=1)]).scenario.field
    assert [(field[x, 0].obstacle.lift, field[x, 0].floor) for x in (1, 2)] == [(1, 1), (0, 3)]


def test_remains_follow_a_chain_of_tiles_that_are_not_painted(tmp_path):
    wall, low, earth = GIDS["#"], GIDS["*"], GIDS[","]
    tiles = {
        "#": {"obstacle": "wall", "becomes": low - 1},
        "*": {"obstacle": "parapet", "hp": 4, "becomes": earth - 1},
        ",": {"terrain": "earth", "becomes": earth - 1},
    }
    assert loaded(tmp_path, ["..."], layers=[painted([" # "])], tiles=tiles).scenario.field.remains == {
        wall: Remains(low, obstacle=Obstacle("parapet", 4, low)),
        low: Remains(earth, "earth"),
        earth: Remains(earth, "earth"),
    }


def test_a_hidden_layer_counts_with_a_warning(tmp_path):
    ground = loaded(tmp_path, ["..."], layers=[painted([" , "], "beach", visible=0)])
    assert ground.scenario.field[1, 0] == Plot("sand", tile=GIDS[","])
    assert 'layer "beach": it is hidden, but still counts' in ground.warnings[0].message


@pytest.mark.parametrize(
    ("meaning", "words"),
    [
        ({"terrain": "gras"}, 'the terrain "gras" is unknown; did you mean "grass"?'),
        ({"obstacle": "zzz"}, 'the obstacle "zzz" is unknown; use one of'),
        ({"terrain": "sand", "height": 5}, "height is 5; make it a whole number from 0 up to 4"),
        ({"terrain": "sand", "elevation": 1.5}, "elevation is 1.5"),
        ({"obstacle": "wall", "hp": 0}, "hp is 0"),
        ({"obstacle": "wall", "becomes": 99}, "becomes is 99, but the tileset has no such tile"),
    ],
)
def test_a_faulty_tile_is_reported_once_with_where_it_is_painted(tmp_path, meaning, words):
    [line] = errors(tmp_path, [".**."], tiles={"*": meaning}).splitlines()
    assert f'tileset "sheet", tile 7 (layer "floor", cell (1, 0) and 1 more): {words}' in line


def test_a_faulty_tile_that_is_not_used_does_no_harm(tmp_path):
    assert loaded(tmp_path, tiles={"*": {"terrain": "lava"}}).warnings == ()


def test_a_layer_out_of_range_is_named(tmp_path):
    assert 'layer "pit": elevation is -1' in errors(
        tmp_path, ["..."], layers=[painted([" . "], "pit", elevation=-1)]
    )


def test_obstacles_that_would_be_lost_are_warned_of(tmp_path):
    said = warnings(tmp_path, [". .."], layers=[painted([" #= "], "low"), painted(["  # "], "high")])
    assert 'layer "low", cell (1, 0): an obstacle with no terrain under it is ignored' in said
    assert 'layer "high", cell (2, 0): the wall shares its cell with the bridge' in said


def test_a_map_of_decoration_alone_is_one_error(tmp_path):
    [line] = errors(tmp_path, ["***"]).splitlines()
    assert "no cell has terrain" in line


def test_a_field_may_be_256_cells_across_but_no_more(tmp_path):
    assert loaded(tmp_path, ["." * 256]).scenario.field.width == 256
    assert "257×1 cells, over the limit of 256×256" in errors(tmp_path, ["." * 257])
