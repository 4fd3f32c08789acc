"""What keeps the rules and the AI quick on a large chart gives the answers of the plain way."""

import pytest

from game.ai.policy import decided
from game.ai.sea.islands import Islands
from game.ai.sea.levels import POLICIES
from game.ai.sea.nearest import PORTS_WEIGHED, nearest
from game.content.folders import MAPS
from game.match.match import state_from
from game.rules.core.dice import Dice
from game.rules.sea import theatre
from game.rules.sea.fog import cells_seen, in_sight, lookouts
from tools.benchmarks.speed.charts import repeated_game
from tools.benchmarks.speed.games import between_ais, turns


@pytest.fixture(scope="module")
def state():
    match = between_ais(MAPS / "sea" / "four-winds.tmx", "normal")
    list(turns(match, 2))
    return state_from(match.spec, match.record().state)


def test_the_cells_seen_are_those_in_sight(state):
    world, posts = state.world, lookouts(state.world, 1)
    assert cells_seen(world, 1) == {cell for cell in world.chart.cells() if in_sight(posts, cell)}


def test_cells_have_one_island_exactly_if_land_joins_them(state):
    waters = state.world.waters
    islands, towns = Islands(waters.stride, waters.land), [town.cell for town in state.world.towns]
    for cell in [*waters.cells(waters.land)][::5]:
        joined = sum(waters.rings(waters.bit(cell), waters.land))
        assert islands.area(cell) == joined
        assert [islands[town] == islands[cell] for town in towns] == [
            bool(waters.bit(town) & joined) for town in towns
        ]


def test_only_the_nearest_ports_are_weighed_and_in_their_own_order():
    ports = [(x, 0) for x in range(40)]
    assert nearest(ports, (39, 3), lambda port: port) == ports[-PORTS_WEIGHED:]


def test_a_repeated_game_is_a_possible_one_with_so_many_times_everything(state):
    wide = repeated_game(state, 2)
    assert not [*theatre.flaws(wide)]
    for count in (
        lambda world: len(world.towns),
        lambda world: len(world.units),
        lambda world: len([*world.chart.cells()]),
    ):
        assert count(wide.world) == 4 * count(state.world)
    view = theatre.view(wide, 1)
    assert len(theatre.view(state, 1).world.units) * 4 <= len(view.world.units)
    assert not theatre.check(view, decided(POLICIES["normal"](view, Dice.seeded(1))))
