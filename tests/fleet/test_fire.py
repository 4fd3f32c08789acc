import pytest

from game.rules.fleet.combat.gunnery import held_guns
from game.rules.fleet.combat.integrity import Condition
from game.rules.fleet.combat.targeting import default_fire, fire_at
from game.rules.fleet.commands import EndRound, EndTurn, Fire, Move, Prefer, Shot
from game.rules.fleet.events import Damaged, Destroyed, Fired
from game.rules.fleet.register import Range
from tests.fleet.arena import (
    CATALOGUE,
    FLAK,
    HEAVY,
    HEAVY_FLAK,
    ION,
    LASER,
    MISSILE,
    Arena,
    fire,
    only,
    square,
    tuned,
)


def test_a_cruiser_moves_and_splits_its_attacks_and_its_lasers_count_for_nothing_next_door():
    arena = Arena("cruiser B3", "frigate B2, battleship A1")
    arena.give(Move((1,), square("B2")))
    attack = Fire(fire(1, 21, FLAK, HEAVY_FLAK).shots + fire(1, 22, HEAVY, LASER).shots)
    assert [one.shot.slot for one in arena.forecast(attack).shots if one.out_of_range] == [LASER]
    arena.give(attack)
    assert arena.points(21) == (0, 600 - 40)
    assert arena.points(22) == (1000 - 400, 2000)


def dealt(firer, slot, target, where="A1"):
    arena = Arena(f"{firer} A1", f"{target} {where}", sealed=False)
    return sum(event.points for event in only(Damaged, arena.give(fire(1, 21, slot))))


@pytest.mark.parametrize(
    ("slot", "target", "points"),
    [
        (HEAVY, "tactical", 400),
        (HEAVY, "cruiser", 400),
        (HEAVY, "frigate", 200),
        (HEAVY, "corvette", 100),
        (HEAVY, "x*12", 12),
        (FLAK, "x*12", 200),
        (FLAK, "corvette", 200),
        (FLAK, "frigate", 220),
        (FLAK, "tactical", 220),
    ],
)
def test_attack_one_halves_for_each_class_smaller_and_attack_two_rises_above_corvettes(slot, target, points):
    assert dealt("cruiser", slot, target) == points


def test_lasers_work_in_their_square_and_the_rest_fade_beyond_the_next():
    places = ("A1", "B2", "C3", "D4")
    assert [dealt("cruiser", HEAVY, "cruiser", where) for where in places] == [400, 400, 20, 0]
    assert [dealt("cruiser", LASER, "cruiser", where) for where in places] == [400, 0, 0, 0]


def test_firepower_follows_the_craft_left():
    assert [dealt(f"x*{craft}", FLAK, "freighter") for craft in (12, 3)] == [240, 60]


@pytest.mark.parametrize(
    ("shields", "left"), [(400, (100, 600)), (150, (0, 575)), (0, (0, 550))], ids=["shields", "both", "hull"]
)
def test_ions_are_strong_against_shields_and_weak_against_hull(shields, left):
    arena = Arena("frigate A1", "frigate A1")
    arena.wound(21, shields, 600)
    arena.give(fire(1, 21, ION))
    arena.finish_round()
    assert arena.points(21) == left


def test_a_group_loses_its_craft_one_after_another():
    arena = Arena("cruiser A1", "x*12 A1")
    (damaged,) = only(Damaged, arena.give(fire(1, 21, FLAK)))
    assert (damaged.after, arena.points(21)) == (Condition(9, 0, 100), (0, 40))
    assert arena.battle.losses == {2: {"x": 3}}


def test_life_is_shields_and_hull_allowing_for_agility():
    assert Arena(sealed=False).view().register.models["frigate"].life == Range(1250, 1250)


def test_a_destroyed_ship_takes_its_hangar_with_it_but_its_flying_craft_stay():
    arena = Arena("cruiser A1", "carrier A1, x*12 in 21, y*12 F6")
    arena.wound(21, 0, 100)
    events = arena.give(fire(1, 21, HEAVY))
    assert [(one.unit.id, one.docked) for one in only(Destroyed, events)] == [(21, False), (22, True)]
    assert [unit.id for unit in arena.battle.on_board(2)] == [23]


@pytest.mark.parametrize(
    ("slot", "target", "chance"),
    [
        (HEAVY, "frigate A1", 90 - 20 + 10),
        (HEAVY, "corvette A1", 90 - 30 + 10),
        (HEAVY, "freighter A1", 90 - 20),
        (HEAVY, "frigate A2", 90 - 20 - 15),
        (HEAVY, "frigate B1", 90 - 20 - 15 - 15),
        (LASER, "battleship A1", 95),
        (HEAVY, "z D1", 10),
    ],
)
def test_the_chance_is_accuracy_less_agility_distance_and_nebula_plus_projectors(slot, target, chance):
    arena = Arena("cruiser A1", target, CATALOGUE, sealed=False, board=".~.... " + "...... " * 5)
    assert arena.forecast(fire(1, 21, slot)).shots[0].aim.chance == Range(chance, chance)
    (fired,) = only(Fired, arena.give(fire(1, 21, slot)))
    assert (len(fired.rolls.rolled), fired.rolls.hits) == (
        4,
        sum(one <= chance for one in fired.rolls.rolled),
    )


def test_each_roll_that_hits_does_its_share_of_the_damage():
    seen = set()
    for seed in range(30):
        arena = Arena("cruiser A1", "cruiser A1", tuned(chance=50), seed=seed)
        (fired,) = only(Fired, arena.give(fire(1, 21, HEAVY)))
        seen.add((fired.rolls.hits, arena.points(21)[0]))
    assert seen == {(hits, 1000 - 100 * hits) for hits in range(5)}


def test_held_fire_meets_attacking_small_craft_first_and_only_once():
    arena = Arena("battleship A1", "x*12 A1, y*12 A1")
    arena.give(fire(1, 22, HEAVY), EndTurn())
    assert arena.forecast(fire(21, 1, FLAK)).answers[21].craft.most >= 3
    held, attack = only(Fired, arena.give(fire(21, 1, FLAK)))
    assert (held.occasion, attack.unit.craft) == ("held", 9)
    assert [one.occasion for one in only(Fired, arena.give(fire(22, 1, FLAK)))] == ["attack"]


@pytest.mark.parametrize(
    ("orders", "attacker"),
    [([fire(1, 21, FLAK)], "x*12"), ([Prefer((1,), "salvos")], "x*12"), ([], "corvette")],
    ids=["already fired", "saved for salvos", "not small craft"],
)
def test_held_fire_is_silent(orders, attacker):
    arena = Arena("battleship A1", f"{attacker} A1")
    arena.give(*orders, EndRound())
    assert [one.occasion for one in only(Fired, arena.give(fire(21, 1, FLAK)))] == ["attack"]


def test_fire_is_held_afresh_in_the_ships_next_turn():
    arena = Arena("battleship A1", "cruiser A1")
    arena.give(fire(1, 21, FLAK))
    arena.next_turn_of(1)
    assert held_guns(arena.view(), arena[1]) == []
    arena.give(EndTurn(square("A1")))
    assert [gun.slot for gun in held_guns(arena.view(1), arena[1])] == [FLAK]


def test_a_unit_whose_target_is_already_destroyed_keeps_its_turn():
    arena = Arena("battleship A1, x*12 A1", "x*1 A1, cruiser B2")
    arena.give(fire_at(arena.view(), [arena[1], arena[2]], arena[21]))
    assert (arena[1].turn, arena[2].turn) == ("done", "acting")


def test_default_targets_give_each_weapon_what_suits_it():
    arena = Arena("cruiser A1, frigate A1", "x*12 A1, cruiser B2, battleship F6", CATALOGUE)
    shots = default_fire(arena.view(), [arena[1], arena[2]]).shots
    assert shots[0] == Shot(2, ION, 22)
    assert {Shot(1, HEAVY, 22), Shot(1, FLAK, 21), Shot(2, MISSILE, 22, lock=True)} <= set(shots)


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (fire(1, 21), "no_orders"),
        (fire(1, 21, ION), "no_such_weapon"),
        (fire(1, 21, HEAVY, HEAVY), "ordered_twice"),
        (fire(1, 1, HEAVY), "no_target"),
        (fire(1, 22, HEAVY), "no_target"),
        (fire(21, 1, FLAK), "no_such_unit"),
        (fire(1, 21, HEAVY, lock=True), "cannot_lock"),
    ],
)
def test_a_bad_attack_is_refused_with_its_reason(command, code):
    assert Arena("cruiser A1", "carrier A1, x*12 in 21").refusal(command) == code
