import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.match.match import Match
from game.match.sea import SPEC
from game.rules.duel.cards import Level
from game.rules.sea import theatre
from game.rules.sea.commands import (
    Arm,
    Build,
    Buy,
    BuyCard,
    BuyShip,
    Equip,
    Hoist,
    Learn,
    RepairCard,
    RepairHull,
    Sail,
    Sell,
    SellCard,
)
from game.rules.sea.sailing.rigging import card_on, stats_of
from game.rules.sea.sailing.ship import Stowed
from game.rules.sea.towns.town import Stall
from game.rules.sea.trade.goods import known_markets
from game.rules.sea.trade.market import asking, bidding
from game.rules.sea.tuning import MarketTuning
from tests.sea.charts import Game

SHIP = 1


@pytest.fixture
def game():
    game = Game("1s.......... h#p#e#i####2")
    game.dock(game.first(), "1")
    return game


def prices(game, name, good):
    tuning, stall = game.world.catalogue.tuning.market, game.town(name).market[good]
    return asking(tuning, stall), bidding(tuning, stall)


def train(game, experience):
    game.first().captain = replace(game.first().captain, experience=experience)


def test_ports_ask_little_for_their_exports_and_pay_well_for_their_imports(game):
    assert [prices(game, name, "spice") for name in "epi"] == [(50, 45), (100, 90), (200, 180)]


def test_each_crate_moves_the_price_and_the_quote_is_what_is_paid(game):
    assert theatre.forecast(game.view(), Buy(SHIP, "spice", 4)) == (100 + 110 + 120 + 130, 40)
    game.give(Buy(SHIP, "spice", 4))
    assert (game.gold(), game.first().cargo, prices(game, "1", "spice")) == (40, {"spice": 4}, (140, 90))
    assert theatre.forecast(game.view(), Sell(SHIP, "spice", 2)).price == -(90 + 81)
    game.give(Sell(SHIP, "spice", 2))
    assert (game.gold(), prices(game, "1", "spice")) == (211, (140, 75))


def test_prices_drift_back(game):
    game.give(Buy(SHIP, "spice", 4))
    asked = []
    for _ in range(4):
        game.next_round()
        asked.append(prices(game, "1", "spice")[0])
    assert asked == [120, 110, 100, 100]


def test_prices_elsewhere_are_known_as_last_seen_and_expected_to_drift(game):
    game.dock(game.first(), "i")
    game.give(Buy(SHIP, "fish", 4))
    game.dock(game.first(), "1")
    game.alter("i", market=game.town("i").market | {"fish": Stall(10, bought=40)})
    game.next_round()
    view = game.view()
    known = next(town for town in known_markets(view) if town.name == "i")
    assert (known.market["fish"], view.last_seen(known)) == (Stall(10, bought=2), 1)


@given(st.integers(1, 999), st.integers(1, 90), st.integers(0, 100), st.integers(0, 500), st.integers(0, 500))
def test_a_port_never_pays_as_much_as_it_ever_asks(usual, spread, step, bought, sold):
    tuning = MarketTuning(
        export_percent=50,
        import_percent=200,
        variation_percent=0,
        spread_percent=spread,
        step_percent=step,
        drift_percent=20,
    )
    stall = Stall(usual, bought, sold)
    assert bidding(tuning, stall) < usual <= asking(tuning, stall)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.integers(-5, 5), max_size=12), st.integers(0, 30), st.integers(0, 30))
def test_no_buying_selling_and_waiting_in_one_port_makes_money(deals, bought, sold):
    game = Game("es.S")
    ship = game.dock(game.first(), "e")
    game.alter("e", market=game.town("e").market | {"spice": Stall(50, bought, sold)})
    game.next_round()
    for crates in [*deals, *[-1] * 5]:
        deal = Buy(SHIP, "spice", crates) if crates > 0 else Sell(SHIP, "spice", -crates)
        if not crates:
            game.next_round()
        elif not game.refusal(deal):
            game.give(deal)
    assert not ship.cargo
    assert game.gold() <= 500


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (Buy(SHIP, "spice", 5), "too_dear"),
        (Buy(SHIP, "fish", 6), "hold_full"),
        (Buy(SHIP, "fish", 10**12), "hold_full"),
        (Buy(SHIP, "fish", -1), "bad_quantity"),
        (Buy(SHIP, "rum", 1), "not_on_sale"),
        (Sell(SHIP, "fish", 1), "not_aboard"),
        (RepairHull(SHIP, 1), "undamaged"),
        (RepairCard(SHIP, 0), "undamaged"),
        (SellCard(SHIP, -1), "no_such_card"),
        (BuyCard(SHIP, "kraken"), "not_on_sale"),
        (BuyCard(SHIP, "spark"), "already_has"),
        (Hoist(SHIP, "pennant"), "already_has"),
        (Learn(SHIP, "gunnery"), "no_skill_point"),
        (Learn(SHIP, "legend"), "requires"),
        (Arm(SHIP, (0, 0, 1)), "hand_size"),
        (Build(0, "arsenal"), "requires"),
        (Build(2, "foundry"), "not_your_town"),
        (BuyShip(0, "frigate"), "too_dear"),
        (BuyShip(0, "crab"), "not_on_sale"),
        (Buy(99, "fish", 1), "no_such_ship"),
    ],
)
def test_what_a_port_will_not_do_says_why(game, command, code):
    assert game.refusal(command) == code


def test_nothing_is_sold_at_sea(game):
    game.give(Sail(SHIP, (1, 0)))
    assert game.refusal(Buy(SHIP, "fish", 1)) == "not_in_port"


def test_a_wreck_cannot_leave_port_until_it_is_repaired(game):
    game.first().durability = 0
    assert game.refusal(Sail(SHIP, (1, 0))) == "wrecked"
    assert game.refusal(RepairHull(SHIP, 11)) == "bad_quantity"
    game.give(RepairHull(SHIP, 3), Sail(SHIP, (1, 0)))
    assert (game.first().durability, game.gold()) == (3, 485)


def test_a_worn_out_card_cannot_be_chosen_until_it_is_repaired(game):
    ship = game.first()
    ship.cards += (Stowed("blaze", 0),)
    assert game.refusal(Arm(SHIP, (3, 0, 1))) == "worn_out"
    game.give(RepairCard(SHIP, 3), Arm(SHIP, (3, 0, 1)))
    assert (ship.cards[3], ship.hand, game.gold()) == (Stowed("blaze", 4), (3, 0, 1), 500 - 4 * 8)


def test_cards_are_bought_up_to_a_limit_and_the_chosen_ones_stay_chosen_when_another_is_sold(game):
    ship = game.first()
    game.give(BuyCard(SHIP, "blaze"), BuyCard(SHIP, "gust"), Arm(SHIP, (4, 3, 2)))
    assert game.refusal(BuyCard(SHIP, "gust")) == "cards_full"
    game.give(SellCard(SHIP, 0))
    assert [ship.cards[place].kind for place in ship.hand] == ["gust", "blaze", "spark"]
    assert game.gold() == 500 - 200 - 50 + 25


@pytest.mark.parametrize(
    ("commands", "level"),
    [
        ([Build(0, "foundry")], Level(1, building=1)),
        ([Build(0, "foundry"), Build(0, "arsenal")], Level(1, building=2)),
        ([Equip(SHIP, "linstock")], Level(1, equipment=2)),
        ([Learn(SHIP, "gunnery")], Level(1, skills=3)),
        ([Hoist(SHIP, "sunburst")], Level(1, flag=4)),
    ],
)
def test_buildings_equipment_skills_and_flags_each_raise_the_cards_that_they_are_for(game, commands, level):
    train(game, 10)
    game.give(*commands)
    assert card_on(game.world, game.first(), "spark").level == level
    assert card_on(game.world, game.first(), "gust").level == Level(1)


def test_combat_power_raises_every_card(game):
    game.give(Equip(SHIP, "sabre"))
    assert {card_on(game.world, game.first(), kind).level for kind in ("spark", "gust")} == {
        Level(1, power=1)
    }


def test_equipment_replaces_what_is_in_its_slot(game):
    game.give(Equip(SHIP, "linstock"), Equip(SHIP, "spyglass"), Equip(SHIP, "sabre"))
    stats = stats_of(game.world.catalogue, game.first())
    assert (game.first().captain.equipment, stats.power, stats.range) == (("spyglass", "sabre"), 6, 2)


def test_each_rank_allows_one_skill(game):
    train(game, 29)
    game.give(Learn(SHIP, "gunnery"))
    assert game.refusal(Learn(SHIP, "legend")) == "no_skill_point"
    train(game, 30)
    assert game.refusal(Learn(SHIP, "legend")) is None


def test_towns_pay_taxes_and_more_once_built_up(game):
    game.give(Build(0, "market"))
    assert game.refusal(Build(0, "market")) == "already_built"
    game.next_round()
    assert game.gold() == 400 + 2 * 10 + 20


def test_new_ships_sail_in_the_next_turn_and_a_fleet_has_a_limit(game):
    game.give(BuyShip(0, "sloop"), BuyShip(0, "sloop"))
    assert game.refusal(BuyShip(0, "sloop")) == "fleet_full"
    assert [ship.moves for ship in game.world.fleet(1)] == [4, 0, 0]
    assert len({ship.name for ship in game.world.fleet(1)}) == 3
    game.next_round()
    assert [ship.moves for ship in game.world.fleet(1)] == [4, 4, 4]


def test_a_purchase_can_be_undone_but_not_a_voyage_that_brought_new_water_into_sight(game):
    match = Match(SPEC, game.state, {}, seed=1)
    match.give(Buy(SHIP, "fish", 2))
    match.undo()
    assert match.view(1).faction.gold == 500
    match.give(Sail(SHIP, (3, 0)))
    assert match.check_undo().code == "undo_revealed"


def test_two_buildings_of_one_kind_raise_a_card_once(game):
    for town in game.world.towns_of(1):
        game.alter(town.name, buildings=("foundry",))
    assert len(game.world.towns_of(1)) == 2
    assert card_on(game.world, game.first(), "spark").level.building == 1
