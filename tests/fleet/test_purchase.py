import pytest

from game.content.fleet.catalogue import load_catalogue
from game.rules.core.contract import Decision
from game.rules.core.dice import Dice
from game.rules.fleet import theatre
from game.rules.fleet.commands import Buy, BuyFleet, Deploy, Move, Place, Ready, Reconsider, Sell
from game.rules.fleet.deployment import automatic_deployment
from game.rules.fleet.muster import open_battle
from game.rules.fleet.purchase import budget, groups, on_sale
from game.rules.fleet.room import Use, command_points
from game.rules.fleet.suggestion import suggested_fleet
from tests.fleet.arena import Arena, scenario, square


def deploying(fleet, **terms):
    """The arena, and the ids of side 1's units from the largest down."""
    arena = Arena(**terms)
    arena.give(BuyFleet(fleet), Ready())
    return arena, [unit.id for unit in arena.battle.units]


def test_the_budget_runs_with_buying_and_selling():
    arena = Arena()
    arena.give(Buy("battleship"), Buy("x", 15), Buy("shuttle", 2), Sell("x", 2))
    spent = budget(arena.view())
    assert (spent.credits, spent.command_points, spent.units) == (Use(335, 1000), Use(9, 20), 4)
    assert spent.room == {"fighters": Use(13, 12), "shuttles": Use(2, 0)}
    assert arena.forecast(Buy("cruiser")).credits.free == 515


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (Buy("battleship", 4), "too_few_credits"),
        (BuyFleet({"battleship": 4, "x": 1}), "too_few_credits"),
        (Buy("stranger"), "not_on_sale"),
        (Buy("x", 0), "bad_count"),
        (BuyFleet({"x": -3}), "bad_count"),
        (Sell("x", 13), "not_bought"),
        (Ready(), "no_ship"),
        (Move((1,), (0, 0)), "wrong_stage"),
    ],
)
def test_a_bad_purchase_is_refused_with_its_reason(command, code):
    arena = Arena()
    arena.give(Buy("x", 12))
    assert arena.refusal(command) == code


def test_the_last_credit_can_be_spent():
    arena = Arena()
    arena.give(Buy("x"), BuyFleet({"battleship": 4}))
    assert budget(arena.view()).credits.free == 0


def test_a_roster_restricts_what_is_on_sale():
    arena = Arena(roster=("corvette", "stranger", "x"))
    assert [listing.id for listing in on_sale(arena.view())] == ["x", "corvette"]
    assert arena.refusal(Buy("cruiser")) == "not_on_sale"


def test_small_craft_are_grouped_by_model_and_a_started_group_costs_its_full_points():
    fleet = {"carrier": 1, "freighter": 3, "shuttle": 7, "x": 13, "y": 1}
    arena, _ = deploying(fleet)
    assert [unit.craft for unit in arena.battle.units] == [1, 2, 1, 6, 1, 1, 12, 1]
    assert budget(arena.view()).command_points.used == 3 + 2 * 4 + 2 * 3 + 3


def test_a_side_can_go_back_to_its_purchase():
    arena, _ = deploying({"cruiser": 2})
    arena.give(Reconsider(), Sell("cruiser"), Ready())
    assert [unit.model for unit in arena.battle.units] == ["cruiser"]


def test_units_deploy_on_the_home_row_in_a_hangar_or_in_reserve():
    arena, (ship, first, second) = deploying({"battleship": 1, "x": 24})
    assert arena.refusal(Ready()) == "nothing_deployed"
    assert arena.refusal(Place(ship, square("C2"))) == "not_home_row"
    assert arena.refusal(Place(first, square("C1"))) == "no_hangar_room"
    arena.give(Place(ship, square("C1")), Place(first, carrier=ship), Place(ship, square("A1")))
    assert (arena[first].station, arena[first].cell) == ("hangar", square("A1"))
    assert arena.refusal(Place(second, square("C1"))) == "no_hangar_room"
    arena.give(Place(ship))
    assert len(arena.battle.reserve(1)) == 3


def test_a_carrier_cannot_be_recalled_from_under_its_flying_craft():
    arena, (ship, squadron) = deploying({"battleship": 1, "x": 12})
    arena.give(Deploy((Place(squadron, square("B1")), Place(ship, square("C1")))))
    assert arena.refusal(Place(ship)) == "no_hangar_room"


def test_deployment_keeps_to_command_points_and_capital_slots():
    arena, ships = deploying({"battleship": 4}, command_points=16)
    arena.give(*(Place(ship, square("C1")) for ship in ships[:3]))
    assert arena.refusal(Place(ships[3], square("C1"))) == "square_full"
    arena, ships = deploying({"battleship": 4}, command_points=15)
    arena.give(automatic_deployment(arena.view()))
    assert command_points(arena.view()) == Use(12, 15)
    assert arena.refusal(Place(ships[3], square("A1"))) == "too_few_command_points"


def test_fleets_are_unseen_until_both_have_deployed():
    arena, (ship, *_) = deploying({"cruiser": 2})
    assert arena.seen[2] == []
    assert arena.view(2).battle.basket == {}
    arena.give(Place(ship, square("C1")), Ready())
    assert theatre.pending(arena.state) == Decision(2, "purchase", 1)
    arena.give(Buy("frigate"), Ready())
    arena.give(automatic_deployment(arena.view()))
    assert {unit.side for unit in arena.view(1).battle.units} == {1}
    assert {unit.side for unit in arena.view(2).battle.units} == {2}
    arena.give(Ready())
    assert [(unit.model, unit.cell[1]) for unit in arena.view(2).battle.units] == [
        ("cruiser", 0),
        ("frigate", 5),
    ]


@pytest.mark.parametrize("terms", [{}, {"credits": 50}, {"command_points": 2}, {"roster": ("tactical", "x")}])
def test_the_suggested_fleet_can_be_bought_and_deployed_on_any_terms(terms):
    for seed in range(5):
        arena = Arena(**terms)
        arena.give(suggested_fleet(arena.view(), Dice.seeded(seed)), Ready())
        arena.give(automatic_deployment(arena.view()), Ready())
        assert arena.battle.on_board(1)


def test_a_fleet_is_not_taken_with_craft_that_could_never_fly_or_a_ship_beyond_command():
    arena = Arena(command_points=3, credits=2000)
    arena.give(BuyFleet({"corvette": 1, "x": 3}))
    assert arena.refusal(Ready()) == "no_hangar"
    arena.give(BuyFleet({"corvette": 1, "battleship": 1}))
    assert arena.refusal(Ready()) == "beyond_command"


@pytest.mark.parametrize("points", [3, 4, 6, 36])
def test_no_suggested_fleet_pays_for_what_could_never_enter(points):
    catalogue = load_catalogue()
    for seed in range(10):
        state = open_battle(
            catalogue, scenario(credits=3000, command_points=points), {1: "league", 2: "court"}, seed
        )
        theatre.apply(state, suggested_fleet(theatre.view(state, 1), Dice.seeded(seed)))
        assert theatre.check(theatre.view(state, 1), Ready()) is None


def test_no_suggested_fleet_spends_a_command_point_on_a_few_craft():
    view = theatre.view(
        open_battle(load_catalogue(), scenario(credits=3000), {1: "league", 2: "court"}, 1), 1
    )
    for seed in range(10):
        for model, craft in suggested_fleet(view, Dice.seeded(seed)).fleet.items():
            listing = view.register.models[model]
            assert min(groups(listing, craft)) >= min(4, listing.rules.group)
