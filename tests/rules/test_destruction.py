from fractions import Fraction

import pytest

from game.rules.ground import theatre
from game.rules.ground.commands import CallSalvo, Move, Strike, Use
from game.rules.ground.events import Burst, Died, Fell, Hurt, ShellFired
from game.rules.ground.terrain.field import Obstacle, Remains
from tests.boards import Scripted, board, give, only, pass_turns, refusal_code, unit, view, wearing


def cast(state, spell, cell):
    """On the lowest rolls, and without using up the caster's turn."""
    state.dice = Scripted()
    events = give(state, Use(0, spell, cell))
    unit(state, "A").actions_spent = 0
    return events


def row(state, what):
    return [getattr(plot, what) for plot in state.battle.field.plots]


def burning(state):
    return [x for x, fire in enumerate(row(state, "fire")) if fire]


def conditions(fighter):
    return [condition.name for condition in fighter.conditions]


def test_an_area_always_hits_and_hurts_friends_as_its_forecast_shows():
    state = board("A . B X . Y")
    promised = theatre.forecast(view(state), Use(0, "bomb", (3, 0)))
    assert promised.area == {(2, 0), (3, 0), (4, 0)}
    assert {result.unit: result.damage for result in promised.results} == {1: (10, 14), 2: (10, 14)}
    cast(state, "bomb", (3, 0))
    assert [fighter.hp for fighter in state.battle.units] == [40, 30, 30, 40]


@pytest.mark.parametrize(("row", "damage"), [("2A . . X", (12, 16)), ("A . . 2X", (8, 11))])
def test_height_counts_for_an_area_as_for_a_blow(row, damage):
    promised = theatre.forecast(view(board(row)), Use(0, "bomb", (3, 0)))
    assert [result.damage for result in promised.results] == [damage]


def test_a_blast_does_not_reach_the_top_of_a_cliff():
    state = board("A . . 3X")
    assert only(Hurt, cast(state, "bomb", (2, 0))) == []


def test_a_bomb_is_used_once_and_a_spell_needs_its_mana():
    state = board("A . . X")
    cast(state, "bomb", (3, 0))
    assert refusal_code(state, Use(0, "bomb", (3, 0))) == "none_left"
    state = board("A . . X", A="mage")
    unit(state, "A").mana = 4
    assert refusal_code(state, Use(0, "fireball", (3, 0))) == "no_mana"


def test_a_wall_wears_down_and_then_opens_path_and_sight_at_once():
    state = board("A . # . X", A="mage")
    cast(state, "fireball", (2, 0))
    assert state.battle.field[2, 0].obstacle.hp == 15
    assert refusal_code(state, Move(0, (3, 0))) == "no_path"
    cast(state, "dig", (2, 0))
    assert refusal_code(state, Move(0, (3, 0))) is None
    assert refusal_code(state, Use(0, "bolt", (4, 0))) is None


def test_an_obstacle_breaks_into_what_its_tile_names_or_else_rubble():
    stump = Obstacle("parapet", 14, tile=7)
    state = board("c A ! X", remains={ord("!"): Remains(7, obstacle=stump)})
    state.dice = Scripted()
    give(state, Strike(0, (0, 0)))
    assert (state.battle.field[0, 0].obstacle, state.battle.field[0, 0].scar) == (None, "rubble")
    for _ in range(4):
        pass_turns(state, 2)
        give(state, Strike(0, (2, 0)))
    assert state.battle.field[2, 0].obstacle == stump


def test_weapons_break_only_what_is_frail():
    state = board("# A & X")
    assert [refusal_code(state, Strike(0, (x, 0))) for x in (0, 2)] == ["too_sturdy", "unbreakable"]


def test_a_strong_blast_lowers_the_ground_and_what_stood_on_it_falls():
    state = board("2A 2 2X", A="mage")
    assert only(Fell, cast(state, "dig", (2, 0))) == [Fell(1, 1)]
    assert (row(state, "height"), row(state, "terrain")[2]) == ([2, 2, 1], "earth")


def test_bedrock_and_monoliths_never_break():
    state = board("2& 2A 2^ X", A="mage")
    before = state.battle.field
    cast(state, "dig", (0, 0))
    cast(state, "dig", (2, 0))
    assert state.battle.field == before


def test_water_floods_a_neighbouring_crater_and_the_craters_behind_it():
    state = board("A . . . ~ X", A="mage")
    cast(state, "dig", (2, 0))
    assert row(state, "terrain")[2] == "earth"
    cast(state, "dig", (3, 0))
    assert row(state, "terrain")[1:4] == ["grass", "shallows", "shallows"]


def test_water_does_not_run_uphill():
    state = board("2A 2 ~ X", A="mage")
    cast(state, "dig", (1, 0))
    assert row(state, "terrain")[1] == "earth"


def test_whoever_is_on_a_bridge_when_it_breaks_drowns_or_falls():
    state = board("1A 1 1=X 1Y", A="mage")
    assert only(Died, cast(state, "dig", (2, 0))) == [Died(1, "drowning")]
    state = board("3A 3 3=wX", A="mage")
    assert only(Hurt, cast(state, "dig", (2, 0))) == [Hurt(1, 18, 22, "fall")]


def test_kegs_chain_and_the_forecast_sees_it_coming():
    state = board("A . . o o o X . . o", A="archer")
    promised = theatre.forecast(view(state), Strike(0, (3, 0)))
    assert (promised.broken, promised.results[0].damage) == ((("keg", True),) * 3, (16, 22))
    state.dice = Scripted()
    assert [burst.centre for burst in only(Burst, give(state, Strike(0, (3, 0))))] == [(3, 0), (4, 0), (5, 0)]
    assert (unit(state, "X").hp, unit(state, "X").cell) == (24, (7, 0))
    assert state.battle.field[9, 0].obstacle


def test_fire_spreads_through_what_burns_and_dies_out():
    state = board('A . " " T . " X', A="mage")
    cast(state, "spark", (2, 0))
    fires = []
    for _ in range(7):
        fires.append(burning(state))
        pass_turns(state)
    assert fires == [[2], [2, 3], [2, 3, 4], [2, 3, 4], [3, 4], [4], []]
    assert row(state, "terrain")[2:7] == ["earth", "earth", "grass", "grass", "brush"]
    assert state.battle.field[4, 0].obstacle is None


def test_fire_reaches_a_keg():
    state = board('A . " o X', A="mage")
    cast(state, "spark", (2, 0))
    assert [burst.centre for burst in only(Burst, pass_turns(state, 2))] == [(3, 0)]


def test_burning_hurts_through_armour_each_turn_until_it_wears_off():
    state = board("A . X", A="mage")
    wearing(unit(state, "X"), armour="vault")
    cast(state, "spark", (2, 0))
    assert [hurt.amount for hurt in only(Hurt, pass_turns(state, 8))] == [4, 4]
    assert conditions(unit(state, "X")) == []


def test_walking_through_fire_burns_and_water_puts_it_out():
    state = board("A . . w . X", A="mage")
    cast(state, "spark", (1, 0))
    give(state, Move(0, (2, 0)))
    assert conditions(unit(state, "A")) == ["burning"]
    give(state, Move(0, (3, 0)))
    assert conditions(unit(state, "A")) == []


def test_frost_makes_water_walkable_until_it_thaws():
    state = board("A ~ ~ ~ . X B", A="mage")
    cast(state, "frost", (2, 0))
    give(state, Move(0, (2, 0)))
    assert only(Died, pass_turns(state, 5)) == []
    assert only(Died, pass_turns(state)) == [Died(0, "drowning")]


def test_frost_puts_out_fire_and_fire_melts_ice():
    state = board("A . . ~ X", A="mage")
    cast(state, "spark", (2, 0))
    cast(state, "frost", (2, 0))
    assert (burning(state), row(state, "frost")[3]) == ([], 6)
    cast(state, "spark", (3, 0))
    assert (burning(state), row(state, "frost")[3]) == ([], 0)


@pytest.mark.parametrize(
    ("picture", "x", "hp"),
    [
        ("A X . .", 2, 30),
        ("2A 2X 0 .", 2, 30),
        ("3A 3X 0 .", 2, 12),
        ("4A 4X 0 .", 2, 6),
        ("A X ~ .", 2, 0),
        ("A X # .", 1, 26),
        ("A X 1 .", 1, 26),
        ("A X Y .", 1, 26),
        ("A X", 1, 26),
    ],
)
def test_a_shove_moves_drops_drowns_or_slams_as_forecast(picture, x, hp):
    state = board(picture)
    wearing(unit(state, "A"), weapon="maul")
    promised, *_ = theatre.forecast(view(state), Strike(0, (1, 0))).results
    state.dice = Scripted(1, 100)
    give(state, Strike(0, (1, 0)))
    assert (unit(state, "X").cell, unit(state, "X").hp) == ((x, 0), hp) == (promised.cell, promised.hp[0])


def test_a_flier_neither_falls_nor_drowns():
    state = board("4A 4X ~ ~", A="mage", X="bird")
    cast(state, "gust", (1, 0))
    assert (unit(state, "X").cell, unit(state, "X").hp) == ((3, 0), 40)


@pytest.mark.parametrize(("kind", "cell", "hp"), [("bird", (4, 0), 40), ("soldier", (2, 0), 36)])
def test_only_a_flier_is_pushed_uphill(kind, cell, hp):
    state = board("A . X 1 3 .", A="mage", X=kind)
    cast(state, "gust", (2, 0))
    assert (unit(state, "X").cell, unit(state, "X").hp) == (cell, hp)


def test_a_gust_throws_the_farthest_first():
    state = board("A . X Y . .", A="mage")
    cast(state, "gust", (2, 0))
    assert [(unit(state, name).cell[0], unit(state, name).hp) for name in "XY"] == [(4, 40), (5, 40)]


def test_a_pull_drags_towards_the_caster_and_stops_there_unhurt():
    state = board("A . X", A="mage")
    cast(state, "hook", (2, 0))
    assert (unit(state, "X").cell, unit(state, "X").hp) == ((1, 0), 40)


def test_roots_hold_for_the_victims_next_turn():
    state = board("A . . X", A="mage")
    cast(state, "root", (3, 0))
    pass_turns(state)
    assert refusal_code(state, Move(1, (2, 0))) == "rooted"
    pass_turns(state, 2)
    assert refusal_code(state, Move(1, (2, 0))) is None


def test_a_ward_is_armour_for_the_enemys_turn():
    state = board("A X", A="mage")
    cast(state, "ward", (0, 0))
    pass_turns(state)
    assert theatre.forecast(view(state), Strike(1, (0, 0))).attack.damage_range() == (6, 10)
    pass_turns(state, 2)
    assert theatre.forecast(view(state), Strike(1, (0, 0))).attack.damage_range() == (10, 14)


def test_healing_stops_at_full_health_and_can_go_to_the_user():
    state = board("A X", A="mage")
    unit(state, "A").hp = 38
    cast(state, "leech", (1, 0))
    assert unit(state, "A").hp == 40


def supported(picture):
    state = board(picture)
    state.battle.salvos = {1: 1}
    return state


def test_a_salvo_rolls_shells_until_one_bursts():
    state = supported("A . . . . . . . . . X")
    assert theatre.forecast(view(state), CallSalvo(0, (10, 0))).salvo_chance == Fraction(7, 8)
    state.dice = Scripted(511, 512)
    events = give(state, CallSalvo(0, (10, 0)))
    assert [(shell.threshold, shell.hit) for shell in only(ShellFired, events)] == [(512, False), (512, True)]
    assert (unit(state, "X").hp, state.battle.actions_left(unit(state, "A"))) == (24, 1)
    assert refusal_code(state, CallSalvo(0, (10, 0))) == "no_salvos"


def test_a_salvo_can_miss_altogether_and_needs_sight():
    state = supported("A . ^ # X")
    assert refusal_code(state, CallSalvo(0, (4, 0))) == "no_sight"
    state.dice = Scripted(613, 613, 613)
    events = give(state, CallSalvo(0, (2, 0)))
    assert ([shell.threshold for shell in only(ShellFired, events)], only(Burst, events)) == ([614] * 3, [])
