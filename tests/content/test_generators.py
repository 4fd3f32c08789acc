from hashlib import sha256

import pytest

from game.content.drafts.field import FieldDraft
from game.content.generators import GENERATORS, write_random_map
from game.content.generators.landforms import LANDFORMS
from game.content.generators.seas import SEAS
from game.content.ground.catalogue import load_catalogue
from game.content.lands.kinds import GREEN_LANDFORMS
from game.content.theatres import load_map
from game.faults import BadFile
from game.rules.core.dice import Dice
from game.rules.ground.terrain.footing import can_stand
from game.rules.ground.terrain.survey import Survey
from tools.benchmarks.random_maps import try_map


def seed_of(kind, kinds):
    return next(seed for seed in range(999) if Dice.seeded(seed).pick(kinds) is kind)


@pytest.mark.parametrize("landform", GREEN_LANDFORMS)
def test_a_field_is_the_same_for_both_sides_and_has_no_trap(landform, tmp_path):
    loaded = load_map(write_random_map("ground", tmp_path, seed_of(landform, GREEN_LANDFORMS)))
    field, deploy = loaded.scenario.field, loaded.scenario.deploy

    def twin(x, y):
        return (
            (y, x)
            if LANDFORMS[landform].symmetry == "mirror"
            else (field.width - 1 - x, field.height - 1 - y)
        )

    def meaning(cell):
        plot = field[cell]
        return plot.terrain, plot.floor, plot.obstacle and plot.obstacle.kind

    assert loaded.warnings == ()
    assert [cell for cell in field.cells() if meaning(cell) != meaning(twin(*cell))] == []
    assert {twin(*cell) for cell in deploy[1]} == set(deploy[2])
    survey = Survey(catalogue := load_catalogue(), field)
    way_home = [deploy[1][0]]
    for cell in way_home:
        onward = [step.cell for step in survey.steps(cell) if step.cell not in way_home]
        way_home += [near for near in onward if any(back.cell == cell for back in survey.steps(near))]
    assert set(way_home) == {cell for cell in field.cells() if can_stand(catalogue, field[cell])}


@pytest.mark.parametrize("sea", SEAS, ids=lambda sea: sea.nouns[0])
def test_a_chart_is_the_same_for_opposite_factions(sea, tmp_path):
    loaded = load_map(write_random_map("sea", tmp_path, seed_of(sea, SEAS)))
    scenario, (width, height) = loaded.scenario, sea.size

    def twin(x, y):
        return width - 1 - x, height - 1 - y

    def holdings(side, seen):
        towns = [(seen(*t.cell), t.citizens, t.exports, t.imports) for t in scenario.towns if t.side == side]
        return towns, [(seen(*unit.cell), unit.kind) for unit in scenario.placements if unit.side == side]

    cells = [(x, y) for x in range(width) for y in range(height)]
    assert loaded.warnings == ()
    assert all(scenario.chart.terrain(cell) == scenario.chart.terrain(twin(*cell)) for cell in cells)
    assert all(holdings(1, twin))
    assert holdings(1, twin) == holdings(2, lambda x, y: (x, y))


@pytest.mark.parametrize(("theatre", "seed"), [("ground", 3), ("fleet", 1), ("sea", 1)])
def test_a_generated_map_can_be_played_to_its_end(theatre, seed, tmp_path):
    assert try_map(theatre, tmp_path, seed, "random").outcome.rounds > 1


@pytest.mark.parametrize(
    ("theatre", "digest"), [("ground", "2ea4e2817398"), ("fleet", "1c6d7566e0e9"), ("sea", "7c1ea817f869")]
)
def test_a_seed_gives_the_same_map_on_every_platform(theatre, digest):
    """Players share seeds, so change these only with a generator that is meant to change."""
    drafts = [GENERATORS[theatre](seed) for seed in (1, 3, 5, -(2**63))]
    assert sha256(repr(drafts).encode()).hexdigest()[:12] == digest


def test_a_seed_reuses_its_file_unless_that_was_edited(tmp_path):
    first = write_random_map("fleet", tmp_path, 7)
    assert write_random_map("fleet", tmp_path, 7) == first
    first.write_text("edited")
    assert write_random_map("fleet", tmp_path, 7) != first
    assert first.read_text() == "edited"


def test_a_draft_joins_its_walls_and_hangs_its_bridge_from_the_banks(tmp_path):
    draft = FieldDraft.drawn("ggggg gg~gg ggggg", "11111 12021 11011", "WWW.. W.=.. .....")
    draft.place("deploy", (4, 0), size=(1, 3))
    draft.place("unit", (1, 1), "Ansa", kind="archer", level=2)
    draft.write(tmp_path / "a.tmx")
    loaded = load_map(tmp_path / "a.tmx")
    props = {
        (x, y): loaded.tiled.tiles[gid].properties["name"].rstrip("-123")
        for layer in loaded.tiled.layers
        if layer.name.startswith("Props")
        for x, y, gid in layer.painted()
    }
    assert props == {
        (0, 0): "wall-corner-top",
        (1, 0): "wall-x",
        (2, 0): "wall-x-end-right",
        (0, 1): "wall-y-end-left",
        (2, 1): "bridge-x",
    }
    assert loaded.scenario.field[2, 1].floor == 2
    (unit,) = loaded.scenario.placements
    assert (unit.name, unit.kind, unit.side, unit.level, unit.cell) == ("Ansa", "archer", 2, 2, (1, 1))


def test_a_draft_names_a_prop_that_no_tile_shows(tmp_path):
    draft = FieldDraft(terrain={(0, 0): "grass"}, props={(0, 0): "bolder"})
    with pytest.raises(BadFile, match='did you mean "boulder"'):
        draft.write(tmp_path / "a.tmx")
