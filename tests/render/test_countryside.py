import numpy as np
import pytest

from game.content.sea.catalogue import load_catalogue
from game.render.palette import EARTH, SEA, SIDE_TONES
from game.render.sea.countryside import Countryside
from game.render.sea.harbours import TownLook, town_looks
from game.render.sea.sheets import RESOURCES
from game.render.sea.ways import Ways
from game.rules.sea.land import IMPROVEMENTS, Land, Plot
from game.rules.sea.scenario import TownSite
from tests.render.test_chart import around, chart_of, picture, staged

MEADOW = ("........", ".######.", ".######.", ".######.", ".######.", "........")
ROAD = Plot(frozenset({"road"}))
SETTLING_FRAMES = 8


def countryside(plots, rows=MEADOW):
    land = Land.bare([*RESOURCES, "amber"], len(rows[0]), len(rows))
    return Countryside.of(land.altered(plots))


def drawn(plots, towns=None, rows=MEADOW):
    renderer = staged(chart_of(rows), towns=towns)
    renderer.show_countryside(countryside(plots, rows))
    return renderer, picture(renderer)


def holds(renderer, pixels, x, y, colour):
    return bool((around(renderer, pixels, x, y, 5) == colour).all(axis=1).any())


def test_a_road_runs_into_the_roads_and_towns_beside_it_and_nowhere_else():
    renderer, pixels = drawn({(3, 2): ROAD, (4, 2): ROAD}, {(4, 3): TownLook(1, False, 1)})
    edges = [(3.5, 2), (4, 2.4), (2.5, 2), (4.5, 2), (3, 2.5)]
    assert [holds(renderer, pixels, *edge, EARTH[5]) for edge in edges] == [True, True, False, False, False]


def test_a_river_runs_out_across_the_beach():
    renderer, pixels = drawn({(x, 3): Plot(river=True) for x in (4, 5, 6)})
    assert [holds(renderer, pixels, x, 3, SEA[3]) for x in (3.5, 4.5, 5.5, 6.3)] == [False, True, True, True]


def test_everything_that_a_cell_can_hold_has_a_look_of_its_own():
    plots = [Plot(), Plot(river=True), Plot(pollution=True), Plot(crater=True)]
    plots += [Plot(frozenset({name})) for name in IMPROVEMENTS] + [Plot(resource=name) for name in RESOURCES]
    renderer, looks = staged(chart_of(MEADOW)), set()
    for plot in plots:
        renderer.show_countryside(countryside({(3, 2): plot}))
        looks.add(around(renderer, picture(renderer, frames=SETTLING_FRAMES), 3, 2, 24).tobytes())
    assert len(looks) == len(plots)


def test_a_resource_without_stock_art_is_left_to_the_maps_own_tiles():
    assert np.array_equal(drawn({(3, 2): Plot(resource="amber")})[1], drawn({})[1])


def test_a_shelled_road_leaves_no_trace_and_only_its_own_chunk_is_drawn_again(monkeypatch):
    renderer, _ = drawn({(2, 2): ROAD})
    bare, redrawn, original = drawn({})[1], [], Ways.pieces
    monkeypatch.setattr(Ways, "pieces", lambda ways, area: redrawn.append(area) or original(ways, area))
    monkeypatch.setattr("game.render.sea.waterscape.landscape", None)
    renderer.show_countryside(countryside({}))
    assert np.array_equal(picture(renderer, frames=SETTLING_FRAMES), bare)
    assert [area.topleft for area in redrawn] == [(0, 0)]


def test_borders_differ_in_pattern_as_well_as_colour():
    patterns = set()
    for side in (1, 2, 3, 4):
        renderer, pixels = drawn({(3, 2): Plot(owner=side), (4, 2): Plot(owner=side)})
        light = SIDE_TONES[side][2]
        assert holds(renderer, pixels, 3.1, 1.55, light)
        assert side == 4 or not holds(renderer, pixels, 3.5, 2, light)  # grass shares the fourth side's green
        patterns.add((around(renderer, pixels, 3, 1.5, 16) == light).all(axis=1).tobytes())
    assert len(patterns) == 4


def test_a_town_shows_its_size_its_walls_and_its_coastal_fortress():
    looks = [TownLook(1, capital, citizens) for capital in (False, True) for citizens in (1, 4, 7)]
    looks += [TownLook(1, False, walls=True), TownLook(1, False, coastal_fortress=True)]
    chart = chart_of(MEADOW)
    renderer, pictures = staged(chart), set()
    for look in looks:
        renderer.show(chart, chart.cells(), {(6, 2): look})
        pictures.add(picture(renderer, frames=SETTLING_FRAMES).tobytes())
    assert len(pictures) == len(looks)


@pytest.mark.parametrize(
    ("buildings", "defences"),
    [(("granary",), (False, False)), (("walls",), (True, False)), (("coastal_fortress",), (False, True))],
)
def test_a_towns_defences_are_read_from_its_buildings(buildings, defences):
    site = TownSite(name="Hythe", cell=(1, 1), side=2, citizens=5, buildings=buildings)
    assert town_looks(load_catalogue(), [site]) == {(1, 1): TownLook(2, False, 5, *defences)}
