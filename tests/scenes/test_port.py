import pytest
from msgspec.structs import replace

from game.rules.sea.fog import take_note
from game.rules.sea.sailing.rigging import cards_aboard, stats_of
from game.rules.sea.sailing.ship import Stowed
from game.rules.sea.towns.town import Stall
from game.scenes.parts.pictures import mark
from game.scenes.sea.chart_scene import ChartScene
from game.scenes.sea.debrief import Debrief
from game.scenes.sea.pictures import PORT, ware
from game.scenes.sea.port.harbour import TABS, Harbour
from game.ui.panel_cache import PanelCache
from tests.scenes.port_calls import FREE, HOME, RIVAL, Call, opening
from tests.scenes.test_panel_cache import drawn


@pytest.fixture(params=["mouse", "keys"])
def call(request, player):
    return Call(player, request.param == "keys")


@pytest.fixture
def clicks(player):
    return Call(player, by_keys=False)


def flagship(state):
    return state.world.fleet(1)[0]


def levels(call):
    return [card.level for card in cards_aboard(call.view.world, call.ship)]


def test_goods_cost_and_fetch_what_was_quoted(call):
    call.at(opening())
    for name in ("buy 5 fish", "sell 1 fish"):
        quote = call.tip(name)
        call.press(name)
        assert f"leaves you {call.gold:,}." in quote
    assert call.ship.cargo == {"fish": 4}
    assert call.gold < 1000


def test_most_stops_at_the_hold_or_the_purse_and_all_empties_the_hold(clicks):
    clicks.at(opening(gold=250))
    clicks.press("buy all spice")
    assert clicks.ship.cargo == {"spice": 2}
    assert clicks.why_not("buy 1 spice").startswith("It costs")
    clicks.press("sell all spice", "buy all fish")
    assert clicks.ship.cargo == {"fish": stats_of(clicks.view.world.catalogue, clicks.ship).hold}
    assert clicks.why_not("buy 1 fish") == "The hold is full."
    assert "aboard" in clicks.why_not("sell 1 iron")


def test_the_best_run_sells_here_loads_and_sails_for_an_open_port(clicks, player):
    state = opening()
    flagship(state).cargo = {"spice": 2}
    clicks.at(state)
    assert clicks.tip("load").startswith("Sell 2 Spice")
    player.key("o")
    assert list(clicks.ship.cargo) == ["fish"]
    player.key("n")
    assert isinstance(player.scene, ChartScene)
    assert clicks.ship.orders.cell == clicks.view.world.town(FREE).cell


@pytest.mark.parametrize(("fish_nearby", "bound_for"), [(50, FREE), (70, RIVAL)])
def test_the_best_run_gains_most_a_turn_and_stays_once_it_is_loaded(clicks, player, fish_nearby, bound_for):
    state = opening()
    world = state.world
    port = world.town(RIVAL)
    world.put_town(replace(port, side=None, cell=(4, 0), market=port.market | {"fish": Stall(fish_nearby)}))
    take_note(world, 1, [((4, 0), 1)])
    clicks.at(state)
    player.key("o", "n")
    heading = clicks.ship.orders.cell if clicks.ship.orders else clicks.ship.cell
    assert heading == world.town(bound_for).cell


def test_one_undo_takes_back_all_that_one_press_did(call):
    state = opening()
    flagship(state).cargo = {"spice": 2}
    call.at(state)
    before = call.match.digest()
    call.press("load")
    assert len(call.match.steps) == 2
    call.press("undo")
    assert call.match.digest() == before
    assert isinstance(call.player.scene, Harbour)
    assert call.why_not("undo") == "There is nothing to undo."


def test_a_wreck_cannot_leave_until_it_is_repaired(call):
    state = opening()
    ship = flagship(state)
    whole = ship.durability, ship.cards
    ship.durability, ship.cards = 0, (Stowed(ship.cards[0].kind, 1), *ship.cards[1:])
    call.at(state)
    assert "wreck" in call.why_not("sail")
    call.press("repair all")
    assert (call.ship.durability, call.ship.cards) == whole
    assert call.player.controls["sail"].why_not == ""


def test_a_thin_purse_repairs_what_it_can(clicks):
    state = opening()
    state.world.factions[1].gold = 3 * state.world.catalogue.tuning.port.hull_repair
    flagship(state).durability = 1
    clicks.at(state)
    clicks.press("repair all")
    assert (clicks.ship.durability, clicks.gold) == (4, 0)
    assert clicks.why_not("repair all").startswith("It costs")


def test_a_bought_card_can_replace_any_of_the_three_and_be_sold(call):
    state = opening()
    kind = min(state.world.town(HOME).cards, key=lambda kind: state.world.armoury.cards[kind].price)
    call.at(state, "armoury")
    call.press(f"buy {kind}", "cards", "card 1", "card 3")
    assert (call.ship.cards[3].kind, call.ship.hand) == (kind, (0, 2, 3))
    call.press("sell card 3")
    assert (len(call.ship.cards), sorted(call.ship.hand)) == (3, [0, 1, 2])


def test_a_spare_replaces_the_weakest_unless_it_is_worn_out(clicks):
    state = opening()
    ship = flagship(state)
    ship.cards = tuple(Stowed(kind, 2) for kind in ("drakes_breath", "round_shot", "drakes_breath"))
    ship.cards += (Stowed("chain_shot", 0),)
    clicks.at(state, "cards")
    assert "worn out" in clicks.why_not("card 3")
    clicks.press("repair card 3", "card 3")
    assert clicks.ship.hand == (0, 2, 3)


def test_the_shops_second_page_has_the_rest_of_its_cards(clicks, player):
    clicks.at(opening(), "armoury")
    offered = set(player.controls)
    clicks.press("more shop")
    wanted = {f"buy {kind}" for kind in clicks.view.world.town(HOME).cards}
    assert not wanted <= offered
    assert wanted <= offered | set(player.controls)


def test_equipment_a_skill_a_flag_and_a_building_each_raise_a_card(call):
    state = opening()
    ship = flagship(state)
    ship.cards, ship.hand = (Stowed("round_shot", 2),), (0,)
    ship.captain = replace(ship.captain, experience=state.world.catalogue.tuning.fight.ranks[0])
    call.at(state, "captain")
    assert call.tip("equip linstock") == "Raises Round Shot."
    call.press("equip linstock", "learn gunnery")
    assert "rank" in call.why_not("learn whaling")
    call.press("flags", "hoist trident", "town", "build foundry")
    level = levels(call)[0]
    assert (level.equipment, level.skills, level.flag, level.building) == (1, 1, 1, 1)


def test_a_new_ship_can_be_laden_at_once(call):
    call.at(opening(), "shipyard")
    call.press("launch sloop", "next ship", "market", "buy 1 fish")
    assert [(ship.kind, ship.cargo) for ship in call.view.fleet] == [("frigate", {}), ("sloop", {"fish": 1})]


def test_a_port_without_a_ship_still_builds(clicks):
    state = opening()
    flagship(state).cell = (5, 3)
    clicks.at(state)
    assert clicks.why_not("buy 1 fish") == clicks.why_not("armoury") == "None of your ships is in this port."
    clicks.press("town", "build market")
    assert clicks.view.world.town(HOME).buildings == ("palace", "market")


def test_a_rivals_port_deals_in_nothing(clicks):
    state = opening()
    flagship(state).cell = state.world.town(RIVAL).cell
    clicks.at(state, town=RIVAL)
    assert clicks.why_not("buy 1 fish") == "Rival is closed to your ships."
    clicks.press("town")
    assert "your own" in clicks.why_not("build market")


def test_at_sea_the_three_can_be_chosen_and_the_shops_are_shut(call):
    state = opening()
    ship = flagship(state)
    ship.cell, ship.durability, ship.cards = (5, 3), 2, (*ship.cards, Stowed("chain_shot", 1))
    call.at(state, "cards", town=None)
    call.press("card 3")
    assert 3 in call.ship.hand
    assert call.why_not("market") == "Only in port."
    assert "port" in call.why_not("repair all")
    for tab in ("captain", "prices"):
        call.press(tab)
        assert call.player.scene.tab == tab


def test_known_prices_follow_what_was_seen_and_not_what_is_hidden(clicks, player):
    pictures = []
    for remembered in (False, False, True):
        state = opening()
        world, sightings = state.world, state.world.factions[1].sightings
        town = world.town(FREE)
        moved = replace(town, market=town.market | {"fish": replace(town.market["fish"], sold=4)})
        if pictures:
            world.put_town(moved)
        if remembered:
            world.factions[1].sightings = (sightings[0], replace(sightings[1], town=moved), sightings[2])
        clicks.at(state, "prices")
        pictures.append(player.pixels())
    assert pictures[0] == pictures[1] != pictures[2]


def test_a_sale_that_reaches_the_goal_ends_the_game_in_the_middle_of_the_deals(clicks, player):
    state = opening(goal=1100)
    flagship(state).cargo = {"spice": 2}
    clicks.at(state)
    clicks.press("load")
    assert isinstance(player.scene, Debrief)
    assert player.scene.verdict() == "Victory"
    assert player.scene.tallies[1].trade == clicks.gold - 1000 > 100


def test_no_controls_overlap_or_leave_the_screen(clicks, player):
    clicks.at(opening(ships=("frigate", "sloop")))
    for tab in TABS:
        clicks.press(tab)
        assert all(player.app.canvas.area.contains(control.rect) for control in player.controls.values())
        rects = [control.rect for control in player.controls.values() if control.press or control.tip]
        assert all(len(rect.collidelistall(rects)) == 1 for rect in rects), tab


def test_a_kept_page_is_the_same_as_a_fresh_one(clicks, player, monkeypatch):
    clicks.at(opening(ships=("frigate", "sloop")))
    for name in ("buy 5 fish", "undo", "next ship", "armoury", "more shop", "cards", "sell card 0"):
        clicks.press(name)
        kept = drawn(player.scene, player.app.canvas)
        with monkeypatch.context() as patch:
            patch.setattr(PanelCache, "draw", lambda _, canvas, controls, name, draw, depends_on: draw())
            same = drawn(player.scene, player.app.canvas) == kept
        assert same, name


def test_everything_on_sale_has_an_icon_and_a_mods_wares_fall_back():
    catalogue = opening().world.catalogue
    for table in ("goods", "equipment", "skills", "buildings"):
        assert set(getattr(catalogue, table)) == {path.stem for path in (PORT / table).glob("*.png")}
    assert ware("goods", "unobtainium") is mark("hold")
