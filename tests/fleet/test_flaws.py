"""Each way in which a battle from a file can be impossible, beside the last value that is possible."""

import pytest

from game.rules.core.contract import Outcome
from game.rules.fleet import theatre
from game.rules.fleet.battle import Call, GivenOrder
from game.rules.fleet.combat.integrity import Condition, Integrity
from game.rules.fleet.scenario import Storm
from game.rules.fleet.tuning import RatingTuning
from game.rules.fleet.unit import Lock
from tests.flaws import assert_flaw
from tests.fleet.arena import HEAVY, ION, MISSILE, Arena, convoy, fire, relay

FRIGATE, CARRIER, SQUADRON, CRUISER = (f"battle.units.{place}" for place in range(4))
SALVO, TERMS = "battle.salvos.0", "battle.scenario"


def space(width, height):
    return {f"{TERMS}.terrain": (("space",) * width,) * height}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (space(4, 12), None),
        (space(3, 6), "not a rectangle"),
        (space(6, 13), "not a rectangle"),
        ({f"{TERMS}.terrain.0": ("space",) * 5}, "not a rectangle"),
        ({"battle.turn": 3}, "names a side"),
        ({"battle.outcome": Outcome(3, "conceded", 1)}, "names a side"),
        ({"battle.factions": {1: "blue"}}, "names a side"),
        ({f"{CRUISER}.side": 0}, "names a side"),
        ({"battle.round": 0}, "round 0 of 20"),
        ({"battle.round": 20}, None),
        ({"battle.round": 21}, "round 21 of 20"),
        ({f"{TERMS}.credits": 0}, "out of range"),
        ({f"{TERMS}.credits": 1}, None),
        ({f"{TERMS}.credits": 20_000}, None),
        ({f"{TERMS}.credits": 20_001}, "out of range"),
        ({f"{TERMS}.command_points": 0}, "out of range"),
        ({f"{TERMS}.command_points": 1}, "more in play than it can command"),
        ({f"{TERMS}.command_points": 6}, "more in play than it can command"),
        ({f"{TERMS}.command_points": 7}, None),
        ({"battle.cleared": ((5, 5), (0, 0))}, None),
        *(({"battle.cleared": (cell,)}, "off the board") for cell in [(6, 0), (0, 6), (-1, 0), (0, -1)]),
        ({"battle.square": (6, 0)}, "off the board"),
        ({"battle.centre_rounds": {1: 0}}, "less than 1"),
        ({"battle.losses": {1: {"x": 0}}}, "less than 1"),
        ({"battle.losses": {1: {"x": 1}}}, None),
        ({"battle.basket": {"x": 200}}, None),
        ({"battle.basket": {"x": 200}, f"{TERMS}.credits": 999}, "more has been bought"),
        ({"battle.discovered": ("ark",)}, '"ark", which is not in the data'),
        ({"battle.factions.2": "green"}, '"green", which is not in the data'),
        ({"catalogue.models.y.hull": 20}, None),
        ({"catalogue.models.y.hull": 19}, "no rating covers the hull of y"),
        ({"catalogue.models.y.hull": 65}, None),
        ({"catalogue.models.y.hull": 66}, "no rating covers the hull of y"),
        ({"catalogue.models.y.shields": 33}, "no rating covers the shields of y"),
        ({"catalogue.models.y.weapons.0.damage": 33}, "no rating covers the weapons[0].damage of y"),
        ({f"{CARRIER}.id": 1}, "the same id"),
        ({f"{SQUADRON}.formed": 11}, "12 of 11 craft"),
        ({f"{SQUADRON}.formed": 13}, "12 of 13 craft"),
        ({f"{FRIGATE}.station": "destroyed"}, "1 craft and the station destroyed"),
        ({"integrity": {1: Integrity(1, 0, 0)}}, "1 craft and the station board"),
        ({"integrity": {1: Integrity(1, 0, 1)}, f"{FRIGATE}.condition": Condition(1, 0, 1)}, None),
        (
            {"integrity": {1: Integrity(1, -1, 1)}, f"{FRIGATE}.condition": Condition(1, 0, 1)},
            "shields or a hull",
        ),
        (
            {"integrity": {1: Integrity(1, 40_001, 1)}, f"{FRIGATE}.condition": Condition(1, 99, 1)},
            "shields or",
        ),
        (
            {"integrity": {1: Integrity(1, 0, 60_001)}, f"{FRIGATE}.condition": Condition(1, 0, 99)},
            "shields or",
        ),
        ({f"{FRIGATE}.condition": Condition(1, 100, 50)}, "shields or a hull"),
        ({f"{CRUISER}.cell": (1, 6)}, "is off the board"),
        ({f"{TERMS}.terrain.2.1": "asteroids"}, "a capital ship among asteroids"),
        ({f"{TERMS}.terrain.1.1": "asteroids"}, None),
        ({f"{SQUADRON}.carrier": None}, "docked in no carrier"),
        ({f"{SQUADRON}.carrier": 21}, "docked in no carrier"),
        ({f"{SQUADRON}.cell": (0, 0)}, "docked in no carrier"),
        ({f"{CARRIER}.station": "withdrawn"}, "docked in no carrier"),
        ({f"{SQUADRON}.station": "board"}, "cannot be in it"),
        ({"catalogue.models.carrier.fighter_room": 12}, None),
        ({"catalogue.models.carrier.fighter_room": 11}, "more than its hangar can"),
        ({f"{CRUISER}.turn": "acting"}, "acting out of turn"),
        ({f"{CARRIER}.turn": "acting", "battle.square": None, "battle.ship": None}, "acting out of turn"),
        ({"battle.ship": 9}, "a ship has the turn"),
        ({"battle.commanders": {1: "nobody"}}, "a commander who is not"),
        ({"battle.orders": (GivenOrder(1, 0, 1),)}, "no commander has"),
        ({"battle.calls": (Call(2, (0, 5), None),)}, None),
        ({"battle.calls": (Call(2, (0, 4), None),)}, "to its home row"),
        ({"battle.calls": (Call(1, (0, 0), 1),)}, "one unit of the reserve"),
        ({"battle.goals": (relay("A1"),)}, "not those of its board"),
        *(
            ({"battle.goals": (goal,), f"{TERMS}.goals": (goal,)}, words)
            for goal, words in (
                (relay("F6", 2), None),
                (relay("G6"), "off the board"),
                (relay("A1", 3), "belongs to no side"),
                (convoy("A1", None, "A2"), "belongs to no side"),
                (convoy("A6", 1, "A7"), "off the board"),
            )
        ),
        ({f"{TERMS}.storms": (Storm(((6, 0),), (1, 0)),)}, "a storm is off"),
        ({"battle.goal_points": {1: -1}}, "a score is out of range"),
        ({f"{FRIGATE}.fired": (HEAVY,)}, "a weapon that it does not have"),
        ({f"{FRIGATE}.salvos_spent": (MISSILE,) * 2}, None),
        ({f"{FRIGATE}.salvos_spent": (MISSILE,) * 3}, "more salvos than it had"),
        ({f"{FRIGATE}.locks": (Lock(MISSILE, 21, 1),)}, None),
        *(
            ({f"{FRIGATE}.locks": (lock,)}, "a lock without")
            for lock in (
                Lock(MISSILE, 21, 0),
                Lock(MISSILE, 9, 1),
                Lock(MISSILE, 3, 1),
                Lock(ION, 21, 1),
                Lock(HEAVY, 21, 1),
            )
        ),
        *(({f"{SALVO}.slot": slot}, "no rack, target or side") for slot in (ION, HEAVY)),
        *(({f"{SALVO}.target": unit}, "no rack, target or side") for unit in (3, 9)),
        ({f"{SALVO}.side": 3}, "no rack, target or side"),
        ({f"{SALVO}.distance": 0}, None),
        ({f"{SALVO}.distance": -1}, "came from nowhere"),
        ({f"{SALVO}.craft": 0}, "came from nowhere"),
        ({f"{SALVO}.origin": (6, 6)}, "came from nowhere"),
    ],
)
def test_an_impossible_battle_is_a_flaw(changes, words):
    arena = Arena("frigate B2, carrier C1, x*12 in 2", "cruiser B3")
    arena.give(fire(1, 21, MISSILE))
    assert_flaw(theatre, arena.state, changes, words)


def test_a_seventh_capital_slot_in_a_square_is_a_flaw():
    arena = Arena("battleship B2, battleship B2, tactical B2", "cruiser B3")
    assert_flaw(theatre, arena.state, {f"{CRUISER}.cell": (1, 1)}, "too many capital ships")


@pytest.mark.parametrize("steps", [(1, 2, 3, 4, 5), (1, 2, 3, 4, 5, 6, 7), (1, 2, 3, 3, 5, 6)])
def test_five_ratings_need_six_rising_numbers(steps):
    with pytest.raises(ValueError, match="6 rising numbers"):
        RatingTuning(percent_of_yardstick=steps, agility=(0, 1, 2, 3, 4, 5))
