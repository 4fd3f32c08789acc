"""The shipped maps are sound, show the whole game between them, and look in Tiled as they play."""

from typing import get_args

import pytest

from game.content.ground.catalogue import load_catalogue
from game.content.theatres import load_map, shipped_maps
from game.rules.core.grid import FOUR_WAYS, around
from game.rules.ground.muster import parties_of
from game.rules.ground.scenario import Objective
from game.rules.ground.terrain.field import TOP_LEVEL
from game.rules.ground.terrain.footing import beside, can_stand, drowns, on_edge
from game.rules.ground.terrain.survey import Survey
from game.tiled.footprints import cell_under
from game.tiled.model import ObjectLayer

WIDTH, HEIGHT = 26, 22
LEVELS = range(TOP_LEVEL + 1)
LEVEL_PIXELS = 16


@pytest.fixture(scope="module")
def catalogue():
    return load_catalogue()


@pytest.fixture(scope="module")
def maps(catalogue):
    return {path.stem: load_map(path) for path in shipped_maps("ground")}


@pytest.fixture(params=[path.stem for path in shipped_maps("ground")])
def ground(request, maps):
    return maps[request.param]


@pytest.fixture(scope="module")
def battles(maps):
    """The scenarios for one party, in the menu's order."""
    in_order = sorted(maps.values(), key=lambda ground: ground.order)
    return [ground.scenario for ground in in_order if ground.scenario.placements]


def cells_with(field, obstacle):
    return {cell for cell in field.cells() if field[cell].obstacle and field[cell].obstacle.kind == obstacle}


def neighbours(battles):
    """Every two plots that share a side, each way round."""
    for field in (battle.field for battle in battles):
        for cell in field.cells():
            yield from ((field[cell], field[other]) for other in around(cell, FOUR_WAYS) if other in field)


def within_walk(catalogue, field, start):
    survey, reached, frontier = Survey(catalogue, field), {start}, [start]
    while frontier:
        fresh = {step.cell for step in survey.steps(frontier.pop())} - reached
        reached |= fresh
        frontier += fresh
    return reached


def half_turn(cell):
    return WIDTH - 1 - cell[0], HEIGHT - 1 - cell[1]


def test_map_loads_without_warnings(ground):
    assert ground.warnings == ()


def test_map_is_a_full_isometric_field(ground):
    tiled = ground.tiled
    assert (tiled.orientation, tiled.width, tiled.height) == ("isometric", WIDTH, HEIGHT)
    assert (tiled.tile_width, tiled.tile_height) == (64, 32)
    assert len(list(ground.scenario.field.cells())) == WIDTH * HEIGHT


def test_map_briefs_a_party_of_three_to_six(ground, catalogue):
    assert ground.scenario.briefing
    assert 3 <= len(parties_of(catalogue, ground.scenario)[1]) <= 6
    assert 12 <= len(ground.scenario.deploy[1]) <= 16


def test_party_can_walk_to_the_border_to_flee(ground, catalogue):
    field = ground.scenario.field
    for zone in ground.scenario.deploy.values():
        assert any(on_edge(field, cell) for cell in within_walk(catalogue, field, zone[0]))


def test_each_level_has_its_layers_at_its_own_height(ground):
    layers = {layer.name: (layer.properties["elevation"], layer.offset) for layer in ground.tiled.layers}
    assert layers == {
        f"{name} {level}": (level, (0, -LEVEL_PIXELS * level))
        for name in ("Level", "Props", "Pieces")
        for level in LEVELS
    }


def test_blocks_are_stacked_so_that_cliffs_are_solid(ground):
    field, layers = ground.scenario.field, {layer.name: layer for layer in ground.tiled.layers}
    for level in LEVELS:
        painted = {(x, y) for x, y, _ in layers[f"Level {level}"].painted()}
        assert painted == {cell for cell in field.cells() if field[cell].height >= level}


def test_units_are_pictures_on_the_layer_of_their_cells_level(ground):
    units = [
        (thing, layer.properties["elevation"])
        for layer in ground.tiled.layers
        if isinstance(layer, ObjectLayer)
        for thing in layer.objects
        if thing.class_name == "unit"
    ]
    assert len(units) == len(ground.scenario.placements)
    for thing, level in units:
        assert thing.shape == "tile"
        assert ground.scenario.field[cell_under(ground.tiled, thing)].floor == level


def test_each_map_has_its_own_place_in_the_menu(maps):
    assert sorted(ground.order for ground in maps.values()) == list(range(1, 10))


def test_battles_run_from_three_enemies_to_twenty(battles):
    enemies = [len(battle.placements) for battle in battles]
    assert len(enemies) == 8
    assert enemies[0] == min(enemies) == 3
    assert max(enemies) == 20


def test_battles_use_every_objective(battles):
    assert {battle.objective for battle in battles} == set(get_args(Objective))


def test_battles_field_every_kind_of_enemy_but_the_storys_last_boss(battles, catalogue):
    fielded = {unit.kind for battle in battles for unit in battle.placements}
    assert fielded == set(catalogue.enemies) - {"dikemaster"}


def test_every_map_has_side_goals_for_each_party(ground):
    assert {goal.side for goal in ground.scenario.side_goals} == set(ground.scenario.deploy)


def test_leaders_have_names(battles):
    names = [unit.name for battle in battles for unit in battle.placements if unit.role == "leader"]
    assert names
    assert all(names)


def test_battles_use_every_height_terrain_and_obstacle(battles, catalogue):
    plots = [plot for battle in battles for plot in battle.field.plots]
    assert {plot.height for plot in plots} == set(LEVELS)
    fallen = {terrain.collapses.into for terrain in catalogue.terrains.values() if terrain.collapses}
    assert {plot.terrain for plot in plots} >= set(catalogue.terrains) - fallen
    left = {kind.use.leaves for kind in catalogue.obstacles.values() if kind.use}
    assert {plot.obstacle.kind for plot in plots if plot.obstacle} >= set(catalogue.obstacles) - left


def test_two_or_three_battles_grant_fire_support(battles):
    assert sum(battle.fire_support > 0 for battle in battles) in (2, 3)


def test_there_are_ledges_and_deep_water_to_shove_enemies_into(battles, catalogue):
    shoves = [(start, end) for start, end in neighbours(battles) if can_stand(catalogue, start)]
    assert any(can_stand(catalogue, end) and start.floor - end.floor >= 3 for start, end in shoves)
    assert any(drowns(catalogue, end) for _, end in shoves)


def test_fire_can_run_through_the_heath_to_a_keg(maps):
    field = maps["tinder-heath"].scenario.field
    kegs = cells_with(field, "keg")
    assert kegs
    for keg in kegs:
        fuse = [cell for cell in around(keg, FOUR_WAYS) if field[cell].terrain == "brush"]
        assert any(beside(field, keg, cell) for cell in fuse)


def test_a_chain_of_kegs_stands_against_the_wharfs_wall(maps):
    field = maps["powder-wharf"].scenario.field
    kegs, walls = cells_with(field, "keg"), cells_with(field, "wall")
    chained = [keg for keg in kegs if not kegs.isdisjoint(around(keg))]
    assert any(cell in walls and beside(field, keg, cell) for keg in chained for cell in around(keg))


def test_mirror_is_two_parties_holding_one_zone(maps):
    mirror = maps["mirror"].scenario
    assert (mirror.objective, mirror.placements) == ("hold", ())
    assert set(mirror.goals[1]) == set(mirror.goals[2]) == set(map(half_turn, mirror.goals[1]))


def test_mirror_is_the_same_from_both_sides(maps):
    mirror = maps["mirror"].scenario

    def in_play(cell):
        plot = mirror.field[cell]
        return plot.terrain, plot.height, plot.floor, plot.obstacle and (plot.obstacle.kind, plot.obstacle.hp)

    assert set(map(half_turn, mirror.deploy[1])) == set(mirror.deploy[2])
    assert [cell for cell in mirror.field.cells() if in_play(cell) != in_play(half_turn(cell))] == []
