"""Each way in which a game from a file can be impossible, beside the last value that is possible."""

import pytest

from game.rules.core.contract import Outcome
from game.rules.sea import theatre
from game.rules.sea.commands import Attack
from game.rules.sea.diplomacy.treaty import Treaty, deal, pact, peace
from game.rules.sea.land import Plot
from game.rules.sea.sailing.ship import Orders
from game.rules.sea.war.troop import Job
from tests.flaws import assert_flaw
from tests.sea.wars import War

STRAIT = """
    .sS..c..
    1##p###2
"""
SHIP, TOWN, FACTION, TROOP = "ships.0", "towns.0", "factions.1", "troops.0"
PEACE = {"wars": ()}


def check(game, changes, words):
    assert_flaw(theatre, game.state, {f"world.{path}": value for path, value in changes.items()}, words)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"catalogue.captains": {}}, "no captains or no cards"),
        ({"armoury.cards": {}}, "no captains or no cards"),
        ({"catalogue.wild.crab.cargo": ("tea",)}, '"tea", which is not in the data'),
        ({"catalogue.ships.galley.needs.technology": "flight"}, "needs a technology or a resource"),
        ({"catalogue.buildings.walls.needs.resources": ("tin",)}, "needs a technology or a resource"),
        ({"catalogue.tasks.road.technology": "flight"}, "needs a technology or a resource"),
        ({"catalogue.technologies.steam.requires": ("flight",)}, "needs a technology or a resource"),
        ({"catalogue.tuning.war.captive": "sloop"}, "captives or for prizes"),
        ({"catalogue.tuning.war.prize": "crab"}, "captives or for prizes"),
        ({"catalogue.tasks": lambda tasks: {"road": tasks["road"]}}, "other tasks"),
        ({"catalogue.tasks": lambda tasks: tasks | {"moat": tasks["road"]}}, "other tasks"),
        ({"catalogue.troops": lambda kinds: kinds | {"crab": kinds["militia"]}}, "id of something else"),
        ({"scenario.chart.rows": ()}, "empty"),
        ({"scenario.chart.rows": ("",)}, "empty"),
        ({"scenario.chart.rows.1": "a" * 7}, "differ in length"),
        ({"scenario.chart.rows.1": "a" * 9}, "differ in length"),
        ({"scenario.chart.rows.1": "d" * 8}, "not in its legend"),
        ({"scenario.chart.legend.2": "lava"}, "terrain that is not in the data"),
        ({"scenario.factions": 3}, "in a game of 3 factions"),
        ({"scenario.factions": 1, "factions": lambda factions: factions[:2]}, "in a game of 1 factions"),
        ({"turn": 3}, "names a side"),
        ({"outcome": Outcome(0, "gold", 1)}, "names a side"),
        ({"outcome": Outcome(None, "gold", 1)}, None),
        ({"round": 0}, "round 0 of 30"),
        ({"round": 30}, None),
        ({"round": 31}, "round 31 of 30"),
        ({"towns.1.id": 0}, "the same id"),
        ({"respawns": {0: 3}}, None),
        ({"respawns": {1: 3}}, "does not exist"),
        ({"scenario.safe": ((0, 0), (7, 1))}, None),
        *(({"scenario.safe": (cell,)}, "off the chart") for cell in [(8, 0), (0, 2), (-1, 0), (0, -1)]),
        ({"wars": ((2, 1),)}, "a war that no two"),
        ({"wars": ((0, 1),)}, "a war that no two"),
        ({"factions.2.out": True}, "a war that no two"),
        (PEACE | {"treaties": (pact(1, 2), deal(2, 1, "iron"))}, None),
        (PEACE | {"treaties": (peace(1, 2),)}, "cannot be in force"),
        (PEACE | {"treaties": (Treaty("pact", (2, 1)),)}, "cannot be in force"),
        (PEACE | {"treaties": (deal(2, 1, "tin"),)}, "cannot be in force"),
        ({"offer": peace(1, 2)}, None),
        ({"offer": peace(1, 2), "turn": 0}, "an offer that cannot"),
        ({"offer": pact(1, 2)}, "an offer that cannot"),
        (PEACE | {"offer": peace(1, 2)}, "an offer that cannot"),
        (PEACE | {"offer": pact(1, 2)}, None),
        (PEACE | {"offer": pact(1, 2), "treaties": (pact(1, 2),)}, "an offer that cannot"),
        ({"land": lambda land: land.altered({(2, 1): Plot(owner=3)})}, "does not fit the chart"),
        ({"land.rows.0": "o172" * 8}, None),
        *(({"land.rows.0": signs * 8}, "does not fit") for signs in ("p000", "0200", "0080", "/000", "000")),
    ],
)
def test_an_impossible_frame_is_a_flaw(changes, words):
    check(War(STRAIT), changes, words)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({f"{TOWN}.buildings": ("tower",)}, '"tower", which is not in the data'),
        ({f"{TOWN}.queue": ("tower",)}, "makes or is supplied with"),
        ({f"{TOWN}.resources": ("tin",)}, "makes or is supplied with"),
        ({f"{TOWN}.resources": ("iron",), f"{TOWN}.citizens": 1}, None),
        ({f"{TOWN}.food": -1}, "less than no food"),
        ({f"{TOWN}.stock": -1}, "less than no food"),
        ({f"{TOWN}.cell": (0, 2)}, "is off the chart"),
        ({f"{TOWN}.side": 0}, "names a side"),
        ({f"{TOWN}.citizens": 0}, "no citizens"),
        ({f"{TOWN}.market": {}}, "other goods"),
        ({f"{TOWN}.market.fish.usual": 1}, None),
        ({f"{TOWN}.market.fish.usual": 0}, "price that is out of range"),
        ({f"{TOWN}.market.fish.sold": -1}, "price that is out of range"),
        ({f"{FACTION}.chart": None}, "no chart of these waters"),
        ({f"{FACTION}.chart.rows": ("?" * 8,)}, "no chart of these waters"),
        ({f"{FACTION}.chart.rows": ("?" * 8,) * 3}, "no chart of these waters"),
        ({f"{FACTION}.chart.rows": ("?" * 7,) * 2}, "no chart of these waters"),
        ({f"{FACTION}.chart.rows": ("?" * 9,) * 2}, "no chart of these waters"),
        ({f"{FACTION}.land": None}, "does not fit the chart"),
        ({f"{FACTION}.land.resources": ()}, "does not fit the chart"),
        ({f"{FACTION}.gold": 0}, None),
        ({f"{FACTION}.gold": -1}, "less than no gold"),
        ({f"{FACTION}.sightings.0.round": 0}, "cannot have seen 1 in round 0"),
        ({f"{FACTION}.sightings.0.round": 2}, "cannot have seen 1 in round 2"),
        ({f"{FACTION}.sightings.0.town.id": 9}, "cannot have seen"),
        ({f"{FACTION}.sightings.0.town.citizens": 0}, "no citizens"),
        ({f"{FACTION}.technologies": ("masonry", "steam"), f"{FACTION}.resources": ("iron",)}, None),
        ({f"{FACTION}.technologies": ("flight",)}, "knows a technology"),
        ({f"{FACTION}.resources": ("tin",)}, "has a resource"),
        ({f"{FACTION}.golden_age": 8}, None),
        ({f"{FACTION}.golden_age": 9}, "golden age"),
        ({f"{FACTION}.golden_age": -1}, "golden age"),
    ],
)
def test_an_impossible_town_or_faction_is_a_flaw(changes, words):
    check(War(STRAIT), changes, words)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"side": 3}, "no side"),
        ({"side": -1}, "no side"),
        ({"captain": None}, "no captain"),
        ({"kind": "crab"}, '"crab", which is not in the data'),
        ({"captain.skills": ("knots",)}, '"knots", which is not in the data'),
        ({"captain.equipment": ("oar",)}, '"oar", which is not in the data'),
        ({"durability": 11}, "11 of 10 durability"),
        ({"durability": -1}, "-1 of 10 durability"),
        ({"durability": 0}, "at sea without durability"),
        ({"durability": 0, "cell": (0, 1), "cards.0.durability": 0}, None),
        ({"cards.0.durability": 3}, "card whose durability"),
        ({"cards.0.durability": -1}, "card whose durability"),
        ({"hand": (0, 3)}, "not aboard"),
        ({"hand": (0, 0)}, "not aboard"),
        ({"cards": lambda cards: cards * 2, "hand": (0, 1, 2, 3)}, "not aboard"),
        ({"cargo": {"fish": -1}}, "negative count"),
        ({"cell": (8, 0)}, "off the chart"),
        ({"cell": (1, 1)}, "on land"),
        ({"cell": (2, 0)}, "shares the cell (2, 0)"),
        ({"orders": Orders((7, 0))}, None),
        ({"orders": Orders((0, 1), (0, 1))}, None),
        ({"orders": Orders((8, 0))}, "orders that cannot"),
        *(({"orders": Orders((0, 1), route)}, "orders that cannot") for route in [(0,), (0, 0), (0, 9)]),
    ],
)
def test_an_impossible_ship_is_a_flaw(changes, words):
    check(War(STRAIT), {f"{SHIP}.{path}": value for path, value in changes.items()}, words)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"side": 0}, "no side"),
        ({"rank": 0, "health": 1, "moves": 0}, None),
        ({"rank": 3, "health": 5}, None),
        ({"rank": 4}, "at rank 4"),
        ({"rank": -1, "health": 1}, "at rank -1"),
        ({"health": 0}, "0 hit points"),
        ({"moves": 3}, "3 of 2 moves"),
        ({"job": Job("road", 1)}, None),
        ({"job": Job("road", 0)}, "orders that cannot"),
        ({"job": Job("road", 1), "kind": "militia"}, "an engineer's work"),
        ({"cell": (3, 1)}, "another side"),
        ({"cell": (5, 1)}, "another side"),
    ],
)
def test_an_impossible_engineer_is_a_flaw(changes, words):
    game = War(STRAIT)
    game.put("engineer", 1, (1, 1)), game.put("militia", 2, (5, 1))
    check(game, {f"{TROOP}.{path}": value for path, value in changes.items()}, words)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"catalogue.ships.sloop.berths": 1}, None),
        ({"catalogue.ships.sloop.berths": 0}, "cannot be carrying it"),
        ({f"{TROOP}.cell": (0, 0)}, "cannot be carrying it"),
        ({f"{TROOP}.side": 2}, "cannot be carrying it"),
        ({f"{TROOP}.id": 1}, "two units have the same id"),
    ],
)
def test_an_impossible_passenger_is_a_flaw(changes, words):
    game = War(STRAIT)
    game.put("militia", 1, (1, 0), aboard=game.first().id)
    check(game, changes, words)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"turn": 2}, "does not match the ships"),
        ({"turn": 0}, "does not match the ships"),
        ({"fight.defender": 99}, "does not match the ships"),
        ({"fight.duel.defender.side": 1}, "duels with itself"),
        ({"offer": peace(1, 2)}, "an offer that cannot"),
    ],
)
def test_an_impossible_duel_is_a_flaw(changes, words):
    game = War(STRAIT)
    game.give(Attack(game.first(1).id, game.first(2).id))
    check(game, changes, words)
