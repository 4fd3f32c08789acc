"""What makes position count: crossfire, crowding, splash, terrain, storms, and scattered squadrons."""

import pytest
from msgspec.structs import replace

from game.rules.fleet import events as ev
from game.rules.fleet.combat.situation import is_scattered
from game.rules.fleet.combat.targeting import default_fire
from game.rules.fleet.commands import Dock, EndTurn, Fire, Intercept, Move, Shot
from game.rules.fleet.scenario import Storm
from game.rules.fleet.squares import destinations
from tests.fleet.arena import COMMANDED, FLAK, HEAVY, LASER, MISSILE, Arena, fire, only, scenario, square

SURE = replace(
    COMMANDED,
    tuning=replace(COMMANDED.tuning, fire=replace(COMMANDED.tuning.fire, least_chance=100, most_chance=100)),
)


def with_b3(mark):
    return f"...... ...... .{mark}.... ...... ...... ......"


def chance(ours, theirs="tactical B3", slot=HEAVY, **terms):
    arena = Arena(ours, theirs, COMMANDED, sealed=False, **terms)
    foretold = arena.forecast(fire(1, 21, slot)).shots[0].aim.chance
    assert only(ev.Fired, arena.give(fire(1, 21, slot)))[-1].rolls.chance == foretold
    return foretold.least


@pytest.mark.parametrize(
    ("friends", "expected"),
    [
        ("corvette F1", 75),
        ("corvette C4", 90),
        ("corvette B3", 90),
        ("corvette C4, corvette A4", 90),
        ("corvette D3", 75),
        ("x*12 C4", 75),
        ("corvette B2", 75),
        ("corvette B2, x*1 B2", 65),
        ("corvette B2, x*1 B2, x*1 B2", 55),
        ("carrier B2, x*1 in 2", 75),
    ],
)
def test_a_ship_in_range_from_another_square_gives_crossfire_and_a_crowd_fouls_fire(friends, expected):
    assert chance(f"cruiser B2, {friends}") == expected


def test_a_gravity_well_makes_a_target_easier_and_holds_it_to_one_square():
    assert chance("cruiser B2", board=with_b3("o")) == 90
    arena = Arena("x*12 B3", "tactical F6", COMMANDED, board=with_b3("o"))
    assert len(destinations(arena.view(), arena[1])) == 8
    assert arena.refusal(Move((1,), square("B5"))) == "too_far"


@pytest.mark.parametrize(("mark", "hit", "splash"), [(".", 400, 100), ("d", 200, 48)])
def test_a_salvo_splashes_the_other_ships_of_its_targets_side_and_debris_halves_it(mark, hit, splash):
    theirs = "tactical B3, tactical B3, x*12 B3, tactical C3"
    arena = Arena("frigate B2, tactical B3", theirs, SURE, sealed=False, board=with_b3(mark))
    foretold = arena.forecast(fire(1, 21, MISSILE)).shots[0].splash
    arena.give(fire(1, 21, MISSILE))
    events = arena.finish_round()
    assert [1000 - arena.points(unit)[0] for unit in (21, 22, 24, 2)] == [hit, splash, 0, 0]
    assert [one.unit.id for one in only(ev.Splashed, events)] == list(foretold) == [22]
    assert only(ev.Damaged, events)[-1].percent == foretold[22].damage.most


def test_a_salvo_keeps_the_crossfire_that_it_left_with_and_meets_the_terrain_where_it_lands():
    arena = Arena("frigate B2, corvette C2", "tactical C3", COMMANDED, sealed=False, board=with_b3("~"))
    arena.give(
        fire(1, 21, MISSILE), EndTurn(), Move((21,), square("B3")), EndTurn(), Move((2,), square("E1"))
    )
    assert only(ev.SalvoLanded, arena.give(EndTurn()))[0].rolls.chance.least == 85 - 15 + 15 - 15


def test_a_storm_drifts_a_square_a_round_and_turns_back_at_the_edge():
    board = scenario(storms=(Storm(((3, 2), (4, 2)), (1, 0)), Storm(((0, 0),), (0, -1))))
    assert [min(x for x, y in board.storm_cells(n) if x and y == 2) for n in range(1, 6)] == [3, 4, 3, 2, 1]
    assert [(0, n - 1) in board.storm_cells(n) for n in range(1, 7)] == [True] * 6


def test_a_storm_wears_all_that_fly_in_it_as_the_round_ends():
    storms = (Storm((square("B2"),), (1, 0)),)
    arena = Arena("carrier B2, x*10 in 1, x*10 B2", "tactical C2", COMMANDED, storms=storms)
    assert [one.unit.id for one in only(ev.StormStruck, arena.finish_round())] == [1, 3]
    assert (arena.points(1), arena[2].craft, arena[3].craft) == ((550, 2000), 10, 9)
    assert [one.unit.id for one in only(ev.StormStruck, arena.finish_round())] == [21]


def test_a_squadron_at_half_strength_scatters_and_fights_at_half_of_that_until_it_docks():
    arena = Arena("cruiser B2", "carrier B2, x*8 B2", SURE, sealed=False)
    arena[22].formed = 12
    assert only(ev.Scattered, arena.give(fire(1, 22, FLAK))) and arena[22].craft == 5
    arena.give(EndTurn())
    assert arena.forecast(fire(22, 1, FLAK)).shots[0].aim.craft == 3
    assert arena.refusal(Intercept(22)) == "scattered"
    arena.give(Dock(22, 21))
    assert (arena[22].craft, arena[22].formed) == (5, 5) and not is_scattered(arena.view(), arena[22])


def test_a_scattered_squadron_is_harder_to_hit():
    arena = Arena("cruiser B2", "x*6 B2, x*7 B2", COMMANDED, sealed=False)
    arena[21].formed = arena[22].formed = 12
    assert [arena.forecast(fire(1, at, FLAK)).shots[0].aim.chance.least for at in (21, 22)] == [45, 65]


def test_a_ships_guns_shake_each_target_that_they_hit_until_its_turn_is_over():
    arena = Arena("cruiser B2, x*12 B2", "tactical B2, carrier B2, corvette B2", SURE, sealed=False)
    split = Fire((Shot(1, HEAVY, 21), Shot(1, LASER, 21), Shot(1, FLAK, 22), Shot(2, FLAK, 23)))
    assert [one.unit.id for one in only(ev.Shaken, arena.give(split))] == [21, 22]
    arena.give(EndTurn())
    assert arena.forecast(fire(21, 1, HEAVY)).shots[0].aim.modifiers["shaken"] == -20
    arena.give(EndTurn(square("B2"), 21))
    assert [arena[unit].shaken for unit in (21, 22, 23)] == [False, True, False]


def test_the_default_targets_are_shared_out_only_where_a_hit_shakes():
    unshaking = replace(SURE.tuning, fire=replace(SURE.tuning.fire, shaken_chance=0))
    for catalogue, targets in ((SURE, 2), (replace(SURE, tuning=unshaking), 1)):
        arena = Arena("cruiser C3", "battleship C3, battleship C3", catalogue)
        assert len({shot.target for shot in default_fire(arena.view(), [arena[1]]).shots}) == targets
