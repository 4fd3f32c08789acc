"""What one press does for small craft and salvos."""

from game.match.fleet import SPEC
from game.match.match import Match
from game.rules.fleet.combat.integrity import Condition
from game.rules.fleet.combat.volleys import StandingOrders
from game.rules.fleet.commands import Dock, EndTurn, Fire, Intercept, Launch, Merge, Move
from game.rules.fleet.events import Fired
from game.rules.fleet.forecast import fire_forecast
from game.rules.fleet.public import public_view
from game.scenes.fleet.errands import errand
from game.scenes.fleet.selection import FleetSelection
from game.scenes.session import begin
from tests.fleet.arena import COMMANDED, FLAK, MISSILE, Arena, fire, square
from tests.scenes.fleet import seen, to_orders
from tools.benchmarks.fleet_presses import presses


def shown(player, arena):
    begin(player.app, Match(SPEC, arena.state, {2: "easy"}, 1))
    to_orders(player)
    player.look()
    return player.scene


def hand(view, name):
    return FleetSelection(view, StandingOrders(), square(name))


def scattered():
    arena = Arena("x*12 A1, carrier C3, carrier B2, x*4 in 2", "corvette A1", COMMANDED)
    arena[1].condition = Condition(5, 0, 100)
    return arena


def test_a_click_on_a_far_enemy_flies_the_craft_there_and_fires_as_forecast(player):
    scene = shown(player, Arena("frigate A1, x*12 A1", "corvette D4, corvette F6", COMMANDED))
    strike = scene.selection.strike_at(scene.view.battle.unit(21))
    (foretold,) = fire_forecast(strike.there, strike.fire).shots
    assert [unit.id for unit in scene.selection.quarry] == [21]
    player.click(scene.table.berth(21).center)
    to_orders(player)
    assert scene.match.commands == [Move((2,), square("D4")), fire(2, 21, FLAK)]
    assert [one.rolls.chance for one in seen(scene, Fired) if one.unit.id == 2] == [foretold.aim.chance]
    assert [unit.id for unit in scene.selection.units] == [1]


def test_a_scattered_squadron_flies_to_the_hangar_of_its_own_model_rather_than_fire(player):
    scene = shown(player, scattered())
    player.key("e")
    to_orders(player)
    assert scene.match.commands[:2] == [Move((1,), square("C3")), Dock(1, 2)]


def test_a_shared_screen_offers_no_hangar():
    (command,) = errand(hand(public_view(scattered().view()), "A1")).commands
    assert isinstance(command, Fire)


def test_a_squadron_flies_to_screen_the_ship_that_a_salvo_is_coming_for():
    arena = Arena("x*12 A1, cruiser D4, corvette B1", "frigate D5")
    arena.give(EndTurn(square("B1")), fire(21, 2, MISSILE), EndTurn())
    assert errand(hand(arena.view(), "A1")).commands == (Move((1,), square("D4")), Intercept(1))


def test_a_carriers_button_merges_for_the_reserve_and_then_launches(player):
    scene = shown(player, Arena("carrier A1, x*5 in 1, x*6 in 1, corvette reserve", "cruiser F6"))
    for _ in range(2):
        player.key("e")
        to_orders(player)
    assert scene.match.commands == [Merge((2, 3)), Launch(2)]


def test_no_merge_is_offered_that_would_scrap_craft_or_free_points_for_nothing():
    for ours in ("x*7 in 1, x*6 in 1, corvette reserve", "x*5 in 1, x*6 in 1"):
        assert errand(hand(Arena(f"carrier A1, {ours}", "cruiser F6").view(), "A1")).commands == (Launch(2),)


def test_one_attacks_salvos_are_switched_between_locking_and_firing_at_once(player):
    scene = shown(player, Arena("frigate A1", "cruiser B2", COMMANDED))
    before = scene.selection.shot_of(MISSILE).lock
    player.key("t", "e")
    (salvo,) = (shot for shot in scene.match.commands[0].shots if shot.slot == MISSILE)
    assert salvo.lock != before and scene.selection.orders == StandingOrders()


def test_the_benchmark_counts_a_strike_as_one_press_and_choosing_a_ship_alone_as_another():
    arena, given = Arena("frigate A1, x*12 A1, y*12 A1", "corvette D4"), []
    for command in (Move((2,), square("D4")), fire(2, 21, FLAK), Move((1,), square("B2")), EndTurn()):
        given.append((arena.view(), command))
        arena.give(command)
    assert presses(given) == {"Fire": 2, "Move": 2, "EndTurn": 1}
