"""Each refusal with its details, beside the nearest command that is allowed."""

import pytest

from game.rules.core.refusal import refusal
from game.rules.sea import commands as order
from game.rules.sea import theatre
from game.rules.sea.diplomacy.treaty import deal, pact
from game.rules.sea.legality import war_needed
from tests.sea.wars import War

HOME, SHIP, RIVAL, TROOP = 0, 1, 2, 6
COAST = """
    .s...........S
    1###########.2
    ##############
"""


def why_not(game, command):
    return theatre.check(game.view(game.world.turn), command)


@pytest.mark.parametrize(
    ("command", "gold", "why"),
    [
        (order.Research("masonry"), 100, None),
        (order.Research("masonry"), 99, refusal("too_dear", price=100, gold=99)),
        (order.Research("flight"), 500, refusal("not_on_sale")),
        (order.Research("steam"), 500, refusal("needs_technology", name="Masonry")),
        (order.Build(HOME, "arsenal"), 500, refusal("requires", name="Foundry")),
        (order.Build(HOME, "sloop"), 500, refusal("not_on_sale")),
        (order.BuyShip(HOME, "market"), 500, refusal("not_on_sale")),
        (order.BuyShip(9, "sloop"), 500, refusal("not_your_town")),
        (order.Produce(HOME, ("militia",) * 6), 0, None),
        (order.Produce(HOME, ("militia",) * 7), 0, refusal("queue_full", most=6)),
        (order.Buy(SHIP, "fish", 3), 500, None),
        (order.Buy(SHIP, "fish", 4), 500, refusal("hold_full", room=3)),
        (order.Buy(SHIP, "fish", 0), 500, refusal("bad_quantity")),
        (order.Buy(SHIP, "fish", 2), 42, None),
        (order.Buy(SHIP, "fish", 2), 41, refusal("too_dear", price=42, gold=41)),
        (order.Sell(SHIP, "spice", 2), 0, None),
        (order.Sell(SHIP, "spice", 3), 0, refusal("not_aboard", aboard=2)),
        (order.Sell(SHIP, "fish", 1), 0, refusal("not_aboard", aboard=0)),
        (order.RepairHull(SHIP, 0), 500, refusal("bad_quantity")),
        (order.RepairHull(SHIP, 1), 500, None),
        (order.RepairHull(SHIP, 4), 500, None),
        (order.RepairHull(SHIP, 5), 500, refusal("bad_quantity")),
        (order.SellCard(SHIP, 0), 0, None),
        (order.SellCard(SHIP, 2), 0, None),
        (order.SellCard(SHIP, 3), 0, refusal("no_such_card")),
        (order.SellCard(SHIP, -1), 0, refusal("no_such_card")),
        (order.BuyCard(SHIP, "spark"), 500, refusal("already_has")),
        (order.Learn(SHIP, "legend"), 0, refusal("requires", name="Gunnery")),
        (order.Sail(SHIP, (13, 1)), 0, refusal("port_closed", town="2")),
        (order.Ply(SHIP, (0, 1)), 0, refusal("port_closed", town="2")),
    ],
)
def test_an_order_in_port_is_refused_with_its_reason_and_figures(command, gold, why):
    game = War(COAST)
    ship = game.dock(game.first(), "1")
    ship.durability, ship.cargo, game.world.factions[1].gold = 6, {"spice": 2}, gold
    assert why_not(game, command) == why


@pytest.mark.parametrize(
    ("kind", "changes", "command", "why"),
    [
        ("militia", {}, order.Fortify(SHIP), refusal("no_such_unit")),
        ("militia", {"side": 2}, order.Fortify(TROOP), refusal("no_such_unit")),
        ("militia", {"fortified": True}, order.Fortify(TROOP), refusal("already_fortified")),
        ("militia", {"moves": 1}, order.Fortify(TROOP), None),
        ("militia", {"moves": 0}, order.Fortify(TROOP), refusal("no_moves")),
        ("militia", {"moves": 0}, order.Rest(TROOP), refusal("no_moves")),
        ("militia", {"moves": 0, "bound": (5, 1)}, order.Rest(TROOP), None),
        ("militia", {"cell": (1, 0), "aboard": SHIP}, order.Fortify(TROOP), refusal("aboard")),
        ("militia", {"cell": (1, 0), "aboard": SHIP}, order.Embark(TROOP, SHIP), refusal("aboard")),
        (
            "militia",
            {"cell": (1, 0), "aboard": SHIP, "moves": 0},
            order.March(TROOP, (1, 1)),
            refusal("no_moves"),
        ),
        ("militia", {}, order.Embark(TROOP, SHIP), None),
        ("militia", {}, order.Embark(TROOP, RIVAL), refusal("no_such_ship")),
        ("militia", {"cell": (2, 1)}, order.Embark(TROOP, SHIP), refusal("not_adjacent")),
        ("militia", {"moves": 0}, order.Embark(TROOP, SHIP), refusal("no_moves")),
        ("militia", {}, order.Assault(TROOP, (2, 1)), refusal("no_defender")),
        ("militia", {}, order.Assault(TROOP, (1, 1)), refusal("not_adjacent")),
        ("militia", {}, order.Assault(TROOP, (2, 2)), refusal("not_adjacent")),
        ("militia", {"moves": 0}, order.Assault(TROOP, (2, 1)), refusal("no_moves")),
        ("catapult", {}, order.Assault(TROOP, (2, 1)), refusal("cannot_assault")),
        ("catapult", {}, order.Bombard(TROOP, (3, 2)), refusal("out_of_range", distance=3, range=2)),
        ("catapult", {}, order.Bombard(TROOP, (3, 1)), refusal("nothing_to_hit")),
        ("engineer", {"automatic": True}, order.Automate(TROOP), refusal("already_automatic")),
        ("engineer", {}, order.Improve(TROOP, "barricade"), refusal("requires", name="Fortress")),
        ("engineer", {}, order.Improve(TROOP, "rail"), refusal("needs_technology", name="Steam")),
        ("engineer", {"moves": 0}, order.Improve(TROOP, "road"), refusal("no_moves")),
    ],
)
def test_a_troops_order_is_refused_with_its_reason_and_figures(kind, changes, command, why):
    game = War(COAST)
    troop = game.put(kind, 1, (1, 1))
    for name, value in changes.items():
        setattr(troop, name, value)
    assert why_not(game, command) == why


@pytest.mark.parametrize(
    ("changes", "command", "why"),
    [
        ({"protection": 2}, order.Anchor(SHIP), refusal("protected", turns=2)),
        ({"moves": 0}, order.Anchor(SHIP), refusal("no_moves")),
        ({}, order.Resume(SHIP), refusal("no_orders")),
        ({"cell": (9, 0)}, order.Attack(SHIP, RIVAL), None),
        (
            {"cell": (9, 0), "moves": 3},
            order.Attack(SHIP, RIVAL),
            refusal("too_far", distance=4, range=1, moves=3),
        ),
        ({"cell": (12, 0), "moves": 0}, order.Attack(SHIP, RIVAL), None),
    ],
)
def test_a_ships_order_is_refused_with_its_reason_and_figures(changes, command, why):
    game = War(COAST)
    for name, value in changes.items():
        setattr(game.first(), name, value)
    assert why_not(game, command) == why


@pytest.mark.parametrize(
    ("table", "limit", "item", "code"),
    [("port", "most_ships", "sloop", "fleet_full"), ("war", "most_troops", "militia", "army_full")],
)
def test_the_last_place_in_a_fleet_or_an_army_can_be_filled(table, limit, item, code):
    game = War(COAST)
    game.put("militia", 1, (1, 1))
    for most, why in ((2, None), (1, refusal(code, most=1))):
        game.tune(table, **{limit: most})
        assert why_not(game, order.Produce(HOME, (item,))) == why


def test_an_act_of_war_in_peace_names_the_faction_to_declare_it_on():
    game = War(at_war=False)
    troop = game.put("militia", 1, (8, 1))
    assert why_not(game, order.March(troop.id, (9, 1))) == refusal("at_peace", side=2, name="Red")
    assert [war_needed(game.view(), order.March(troop.id, cell)) for cell in [(9, 1), (7, 1), (8, 0)]] == [
        2,
        None,
        None,
    ]


def test_a_treaty_is_made_once_and_never_in_war():
    game = War(at_war=False)
    game.lay((1, 1), "road", resource="iron")
    game.world.treaties = (pact(1, 2),)
    assert why_not(game, order.Propose(pact(1, 2))) == refusal("already_agreed")
    game.give(order.DeclareWar(2))
    for command in (order.DeclareWar(2), order.Propose(pact(1, 2)), order.Propose(deal(1, 2, "iron"))):
        assert why_not(game, command) == refusal("at_war")


def test_a_faction_orders_nothing_of_the_sides_before_it_or_after_it():
    game = War(".s.S.t.. 1######2")
    first, second, third = (game.put("catapult", side, (2 * side - 1, 1)) for side in (1, 2, 3))
    game.give(order.EndTurn())
    assert why_not(game, order.Produce(HOME, ())) == refusal("not_your_town")
    for troop in (first, third):
        ship = game.first(troop.side)
        assert [
            why_not(game, command).code
            for command in (
                order.Anchor(ship.id),
                order.Embark(second.id, ship.id),
                order.Rest(troop.id),
                order.Bombard(troop.id, second.cell),
                order.March(second.id, troop.cell),
                order.March(second.id, ship.cell),
            )
        ] == ["no_such_ship", "no_such_ship", "no_such_unit", "no_such_unit", "cell_held", "water"]
        assert why_not(game, order.Bombard(second.id, troop.cell)) is None
        assert why_not(game, order.Attack(game.first(2).id, ship.id)) is None
        assert theatre.check(game.view(troop.side), order.EndTurn()) == refusal("not_your_turn")
