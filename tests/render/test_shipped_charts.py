import pytest

from game.content.folders import MAPS
from game.content.theatres import load_map, shipped_maps
from game.render.sea import overview
from game.render.troops import troop_sprite
from game.rules.core.grid import FOUR_WAYS


def chart_named(name):
    return load_map(MAPS / "sea" / f"{name}.tmx")


def roads_from(cell, roads):
    """The cells beside which the roads from this one run."""
    reached, frontier = {cell}, [cell]
    while frontier:
        x, y = frontier.pop()
        fresh = {(x + across, y + down) for across, down in FOUR_WAYS} - reached
        reached |= fresh
        frontier += fresh & roads
    return reached


def roads_of(scenario):
    return {cell for cell, plot in scenario.land.plots() if "road" in plot.improvements}


@pytest.mark.parametrize("path", shipped_maps("sea"), ids=lambda path: path.stem)
def test_every_resource_has_a_road_to_a_town(path):
    scenario = load_map(path).scenario
    towns, roads = {town.cell for town in scenario.towns}, roads_of(scenario)
    resources = [cell for cell, plot in scenario.land.plots() if plot.resource]
    assert len(resources) >= 6
    assert [cell for cell in resources if cell not in roads or not roads_from(cell, roads) & towns] == []


def test_the_looking_glass_is_the_same_from_both_sides():
    scenario = chart_named("mirror").scenario
    chart, other = scenario.chart, {1: 2, 2: 1, None: None}

    def across(cell):
        return chart.width - 1 - cell[0], cell[1]

    for cell in chart.cells():
        plot, twin = scenario.land.plot(cell), scenario.land.plot(across(cell))
        assert (chart.terrain(cell), plot) == (
            chart.terrain(across(cell)),
            twin._replace(owner=other[twin.owner]),
        )
    towns = {(town.cell, town.side, town.citizens, town.buildings) for town in scenario.towns}
    assert towns == {(across(cell), other[side], *rest) for cell, side, *rest in towns}
    units = sorted((unit.cell, unit.side, unit.kind) for unit in scenario.placements)
    assert units == sorted((across(cell), other[side], kind) for cell, side, kind in units)


def test_one_road_joins_the_besieged_town_to_its_iron():
    scenario = chart_named("siege").scenario
    town = next(town for town in scenario.towns if town.name == "Cindergate")
    assert {"walls", "coastal_fortress"} <= set(town.buildings)
    assert scenario.land.plot((14, 9)).resource == "iron"
    assert town.cell in roads_from((14, 9), roads_of(scenario))
    assert town.cell not in roads_from((14, 9), roads_of(scenario) - {(14, 8)})


def test_an_overview_shows_the_armies_ashore(monkeypatch):
    loaded, kinds = chart_named("siege"), set()
    monkeypatch.setattr(
        overview,
        "troop_sprite",
        lambda kind, *rest, **named: kinds.add(kind) or troop_sprite(kind, *rest, **named),
    )
    overview.draw_overview(loaded.tiled, loaded.scenario)
    assert {"mortar", "trebuchet", "musketeers"} <= kinds
    assert not kinds & {"marines", "frigate"}
