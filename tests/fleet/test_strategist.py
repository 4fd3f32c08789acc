import pytest
from msgspec.structs import replace

from game.ai.fleet.commanding import commander_for
from game.ai.fleet.levels import POLICIES
from game.ai.policy import decided
from game.match.fleet import SPEC
from game.match.match import Match
from game.rules.core.dice import Dice
from game.rules.core.grid import king_moves
from game.rules.fleet import events as event
from game.rules.fleet.catalogue import Commander, Order, Weapon
from game.rules.fleet.commands import EndRound, EndTurn, Intercept
from game.rules.fleet.unit import Lock
from tests.fleet.arena import CATALOGUE, COMMANDED, FLAK, HEAVY, TORPEDO, Arena, only, retuned, square, tuned
from tests.fleet.test_admirals import played, turn_of


def order(arena, seed=1):
    return decided(POLICIES["hard"](arena.view(), Dice.seeded(seed)))


def rooted(arena):
    """Side 1 has had its moves, so that only the choice of targets is left."""
    for unit in arena.battle.on_board(1):
        unit.moved = True
    return arena


def last_legs():
    """Whoever fires first wins. Side 1 leads the next round."""
    arena = Arena("battleship A1", "battleship A4", CATALOGUE)
    arena.battle.round = 2
    for unit in (1, 21):
        arena.wound(unit, 0, 150)
    return arena


def test_it_does_not_step_into_the_first_blow_of_an_enemy_that_has_yet_to_act():
    arena = last_legs()
    turn_of(arena, "hard")
    assert king_moves(arena[1].cell, arena[21].cell) > 2


def test_it_closes_in_on_an_enemy_that_has_acted_when_it_leads_the_next_round():
    arena = last_legs()
    arena[21].turn = "done"
    while arena.battle.round == 2:
        arena.give(order(arena))
    assert king_moves(arena[1].cell, arena[21].cell) == 2


def test_it_takes_the_centre_when_that_wins_the_last_round():
    arena = Arena("corvette A1", "corvette F6", CATALOGUE, round_limit=1)
    arena[21].turn = "done"
    turn_of(arena, "hard")
    assert arena.battle.outcome.winner == 1


def test_it_splits_its_guns_to_shake_a_second_enemy():
    arena = rooted(Arena("cruiser C3", "battleship C3, battleship C3", COMMANDED))
    assert {one.unit.id for one in only(event.Shaken, turn_of(arena, "hard"))} == {21, 22}


def test_it_sends_salvos_round_the_interceptors():
    arena = rooted(Arena("frigate C3, tactical A1", "cruiser C4, x*12 C4, cruiser D4", CATALOGUE))
    arena.give(EndTurn(square("A1")), Intercept(22), EndTurn())
    assert only(event.SalvoFired, turn_of(arena, "hard"))[0].salvo.target == 23


def test_it_finishes_off_a_wreck_with_the_light_gun_and_spares_the_heavy_one():
    arena = rooted(Arena("battleship C3", "battleship C3, battleship C3", CATALOGUE))
    arena.wound(22, 0, 20)
    assert {shot.slot: shot.target for shot in order(arena).shots} == {HEAVY: 21, FLAK: 22}


@pytest.mark.parametrize(("afar", "fired"), [("x*12 F6", True), ("cruiser F6", False)])
def test_it_spends_salvos_on_small_targets_only_when_the_enemy_has_no_larger(afar, fired):
    arena = rooted(Arena("frigate C3", f"x*12 C4, {afar}", CATALOGUE))
    assert bool(only(event.SalvoFired, turn_of(arena, "hard"))) == fired


def test_it_screens_a_ship_before_the_salvos_are_fired():
    arena = rooted(Arena("tactical C3, x*12 C3", "frigate C6, frigate C6", CATALOGUE))
    assert only(event.Intercepting, turn_of(arena, "hard"))


def test_it_holds_attack_ii_for_a_locked_salvo_that_is_yet_to_leave():
    def slots(*locks):
        arena = rooted(Arena("battleship C3", "carrier C3, bomber*12 C4", tuned(held_fire_chance=90)))
        arena[21].turn, arena[22].locks = "done", locks
        return {shot.slot for shot in only(event.Fired, turn_of(arena, "hard"))}

    assert slots() == {HEAVY, FLAK}
    assert slots(Lock(TORPEDO, 1, 1)) == {HEAVY}


def against(rival):
    """Two ships that differ only in their guns, and one model for the enemy."""
    tactical = CATALOGUE.models["tactical"]
    models = {
        "tactical": tactical,
        "flak": replace(tactical, weapons=(Weapon(attack=2, kind="heavy_laser", damage=200),)),
        "rival": replace(CATALOGUE.models[rival], faction="red"),
    }
    return replace(CATALOGUE, models=models)


COUNTERS = pytest.mark.parametrize(("rival", "answer"), [("corvette", "flak"), ("tactical", "tactical")])


@COUNTERS
def test_it_spends_free_points_on_what_counters_the_enemy_in_sight(rival, answer):
    arena = Arena("flak A1, flak reserve, tactical reserve", "rival F6", against(rival), command_points=8)
    assert arena[order(arena).unit].model == answer


def test_it_merges_to_free_a_point_for_the_reserve():
    fleet = "carrier A1, x*5 A1, x*6 A1, y*12 reserve"
    kinds = list(map(type, turn_of(rooted(Arena(fleet, "tactical F6", CATALOGUE, command_points=5)), "hard")))
    assert kinds[:4] == [event.Docked, event.Docked, event.Merged, event.Called]


def test_it_launches_craft_when_they_have_a_target():
    arena = Arena("carrier C3, x*12 in 1", "raider C3", CATALOGUE)
    assert 2 in {shot.unit.id for shot in only(event.Fired, turn_of(arena, "hard"))}


def test_it_buys_more_flak_against_a_faction_of_small_ships():
    def flak(rival):
        arena = Arena(catalogue=against(rival), credits=500)
        arena.battle.factions[2] = "red"
        return sum(order(arena, seed).fleet.get("flak", 0) for seed in range(8))

    assert flak("corvette") > flak("tactical")


def test_the_sealed_numbers_and_the_enemys_hangars_change_none_of_its_orders():
    ours, theirs = "cruiser C2, frigate B2, x*12 C2", "carrier C5, corvette D4"
    plain = order(Arena(ours, theirs, CATALOGUE))
    for seed in range(3):
        catalogue = retuned(CATALOGUE, Dice.seeded(seed))
        assert order(Arena(ours, f"{theirs}, bomber*12 in 21, raider reserve", catalogue)) == plain


def test_it_hunts_down_a_beaten_fleet_that_sits_still():
    arena = Arena("cruiser C3, cruiser C3", "x*3 F6", CATALOGUE)
    match = Match(SPEC, arena.state, {1: "hard"}, seed=1)
    while match.play_on() is not arena.battle.outcome:
        match.give(EndRound())
    assert (arena.battle.outcome.winner, arena.battle.outcome.reason) == (1, "destroyed")


@pytest.mark.parametrize("board", ["long-watch", "picket-line"])
def test_it_fights_to_a_finish_with_a_deep_reserve_and_with_a_short_roster(board):
    assert played(board, ("easy", "hard"), seed=1).reason in ("destroyed", "score")


def test_its_light_fighters_are_all_of_one_model_so_that_they_can_merge():
    flown = [order(Arena(credits=2000), seed).fleet.keys() & {"x", "y"} for seed in range(6)]
    assert max(map(len, flown)) == 1


def test_it_takes_the_commander_with_command_points_only_for_a_large_reserve():
    orders = {"gunner": Order(name="Aim", chance=20), "purser": Order(name="More", command_points=3)}
    commanders = {name: Commander(name=name, orders=(one,)) for name, one in orders.items()}
    view = Arena(catalogue=replace(CATALOGUE, commanders=commanders), command_points=10).view()
    assert commander_for(view, {"frigate": 1}) == "gunner"
    assert commander_for(view, {"frigate": 10}) == "purser"
