import pytest
from msgspec.structs import replace

from game.rules.sea.diplomacy.treaty import pact, peace
from game.rules.sea.flaws import flaws
from game.rules.sea.land import Land
from tests.sea.wars import War


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"kind": "dragon"}, "not in the data"),
        ({"health": 4}, "4 hit points"),
        ({"moves": -1}, "moves"),
        ({"cell": (4, 0)}, "not on land"),
        ({"cell": (9, 1)}, "another side"),
        ({"aboard": 77}, "aboard"),
        ({"automatic": True}, "engineer"),
        ({"bound": (40, 0)}, "orders"),
    ],
)
def test_an_impossible_troop_is_a_flaw(changes, words):
    game = War()
    troop = game.put("militia", 1, (4, 1))
    assert list(flaws(game.state)) == []
    game.world.troops = [replace(troop, **changes)]
    assert words in next(flaws(game.state))


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("wars", ((1, 7),), "war"),
        ("treaties", (pact(1, 2),), "treaty"),
        ("offer", peace(1, 3), "offer"),
        ("wonders", ("pyramid",), "wonder"),
        ("land", Land(("iron",), ("0900" * 10,) * 4), "land"),
        ("land", Land(("iron",), ()), "land"),
    ],
)
def test_an_impossible_world_is_a_flaw(field, value, words):
    game = War()
    setattr(game.world, field, value)
    assert words in next(flaws(game.state))
