"""What traits do."""

import pytest

from game.rules.ground import events as ev
from game.rules.ground import theatre
from game.rules.ground.combat import stamina
from game.rules.ground.combat.aim import aim
from game.rules.ground.combat.reach import reach_of
from game.rules.ground.commands import Guard, Move, Strike, Use
from game.rules.ground.forecast import forecast_plan
from game.rules.ground.movement import routes
from game.rules.ground.plans import walks
from game.rules.ground.unit import Condition, build_of
from tests.boards import board, give, only, pass_turns, refusal_code, unit, view, wearing
from tests.traits.making import CRITICAL, HIT, MISS, caster, data, odd_board, strike

KEEN = '{ do = "change", what = "bonus", by = 9 }'
BOMBER = (
    '{ name = "Bang", when = "death", then = [{ do = "burst", '
    'effects = [{ do = "damage", amount = [9, 9] }] }] }'
)


def aimed(state, attacker="A", target="X"):
    return aim(state.battle, unit(state, attacker), unit(state, target))


def test_changes_enter_the_fixed_formulas_by_name_and_leave_the_base_alone():
    keen = (
        f'{{ name = "Keen", when = "attacking", then = [{KEEN}, '
        f'{{ do = "change", what = "damage", by = 3 }}] }}'
    )
    hard = (
        '{ then = [{ do = "change", what = "dodge", by = -2 }, { do = "change", what = "armour", by = 2 }] }'
    )
    plain, changed = aimed(board("A X")), aimed(odd_board("A X", keen, hard, who="AX"))
    assert changed.parts == (
        ("Keen", "bonus", 9),
        ("Keen", "damage", 3),
        ("Odd", "dodge", -2),
        ("Odd", "armour", 2),
    )
    bonus, dodge = plain.odds.bonus + 9, plain.odds.dodge - 2
    assert changed.odds[:4] == (60, bonus, dodge, 60 + bonus - dodge)
    assert changed.damage_range() == tuple(damage + 1 for damage in plain.damage_range())


def test_piercing_stops_at_no_armour():
    pierce = '{ when = "attacking", then = [{ do = "change", what = "armour", by = -4, on = "other" }] }'
    state = odd_board("A X Y", pierce)
    wearing(unit(state, "X"), armour="plate")
    assert (aimed(state).armour, aimed(state, target="Y").armour) == (1, 0)


@pytest.mark.parametrize(
    ("test", "holds", "fails", "changes"),
    [
        ('is = "above"', "1A X", "A X", {}),
        ('is = "above", on = "other"', "A 1X", "1A X", {}),
        ('is = "within", cells = 2', "A . X", "A . . X", {}),
        ('is = "flanked", on = "other"', "A X B", "A X Y", {}),
        ('is = "near", who = "friends", cells = 2, count = 2', "C B A X", "C . B A X", {}),
        ('is = "near", who = "enemies"', "A X", "A . X", {}),
        ('is = "standing", terrains = ["shallows"]', "wA X", "w=A X", {}),
        ('is = "exhausted"', "A X", "A X", {"stamina": 0}),
        ('is = "moved"', "A X", "A X", {"moved": True}),
        ('is = "guarding"', "A X", "A X", {"guarding": True}),
        ('is = "hurt", percent = 25', "A X", "A X", {"hp": 10}),
        ('is = "under", condition = "rooted"', "A X", "A X", {"conditions": (Condition("rooted", 2),)}),
    ],
)
def test_each_test_and_its_negation(test, holds, fails, changes):
    for negated in (False, True):
        trait = (
            f'{{ when = "attacking", if = [{{ {test}, not = {str(negated).lower()} }}], then = [{KEEN}] }}'
        )
        state = odd_board(holds, trait)
        for name, value in changes.items():
            setattr(unit(state, "A"), name, value)
        assert bool(aimed(state).parts) != negated
        assert bool(aimed(odd_board(fails, trait)).parts) == negated


@pytest.mark.parametrize(
    ("when", "who", "rolls"),
    [
        ("hit", "A", [HIT, CRITICAL]),
        ("critical", "A", [CRITICAL]),
        ("miss", "A", [MISS]),
        ("struck", "X", [HIT, CRITICAL]),
        ("wounded", "X", [HIT, CRITICAL]),
        ("dodged", "X", [MISS]),
        ("kill", "A", []),
    ],
)
def test_the_moments_of_an_attack(when, who, rolls):
    trait = f'{{ when = "{when}", then = [{{ do = "guard", on = "self" }}] }}'
    for rolled in (HIT, CRITICAL, MISS):
        state = odd_board("1A 1X", trait, who=who)
        wearing(unit(state, "X"), armour="plate")
        strike(state, "A", "X", rolled)
        assert unit(state, who).guarding == (rolled in rolls)


def test_a_neighbours_fall():
    trait = (
        '{ when = "friend_falls", if = [{ is = "within", '
        'cells = 1 }], then = [{ do = "guard", on = "self" }] }'
    )
    state = odd_board("A X Y Z", trait, who="YZ")
    unit(state, "X").hp = 1
    strike(state, "A", "X")
    assert (unit(state, "Y").guarding, unit(state, "Z").guarding) == (True, False)


def test_bombers_set_each_other_off_to_the_credit_of_whoever_began_it():
    state = odd_board("A X Y Z", BOMBER, who="XYZ")
    unit(state, "X").hp = unit(state, "Y").hp = 1
    assert [event.name for event in only(ev.Triggered, strike(state, "A", "X"))] == ["Bang", "Bang"]
    assert (unit(state, "A").kills, unit(state, "A").hp, unit(state, "Z").hp) == (2, 31, 31)


def test_a_pushed_unit_acts_where_it_lands():
    state = odd_board("A X . Y", BOMBER.replace("death", "shoved"), who="X")
    wearing(unit(state, "A"), weapon="maul")
    strike(state, "A", "X")
    assert (unit(state, "A").hp, unit(state, "Y").hp) == (40, 31)


def test_traits_that_answer_each_other_stop():
    spite = '{ when = "wounded", then = [{ do = "burst", effects = [{ do = "drain", amount = [1, 1] }] }] }'
    assert len(only(ev.Triggered, strike(odd_board("A X", spite, who="AX"), "A", "X"))) == 2


@pytest.mark.parametrize(("once", "again"), [("turn", True), ("battle", False)])
def test_limits(once, again):
    state = odd_board("A X", f'{{ when = "attacking", once = "{once}", then = [{KEEN}] }}')
    assert only(ev.Triggered, strike(state, "A", "X", MISS)) == [ev.Triggered(0, "Odd", in_roll=True)]
    assert not aimed(state).parts
    pass_turns(state, 2)
    assert bool(aimed(state).parts) == again


def test_a_trait_with_nothing_to_do_is_silent_and_not_used_up():
    state = odd_board(
        "A X", '{ when = "turn_end", once = "battle", then = [{ do = "restore", amount = [5, 5] }] }'
    )
    assert not only(ev.Triggered | ev.Restored, pass_turns(state, 2))
    unit(state, "A").hp = 10
    pass_turns(state, 4)
    assert unit(state, "A").hp == 15


def test_one_action_comes_back_a_turn_and_none_to_the_exhausted():
    again = '{ when = "miss", then = [{ do = "act_again", on = "self" }] }'
    for breath, blows in ((30, 3), (0, 1)):
        state = odd_board("A X", again)
        unit(state, "A").stamina = breath
        for _ in range(blows):
            assert refusal_code(state, Strike(0, (1, 0))) is None
            strike(state, "A", "X", MISS)
        assert refusal_code(state, Strike(0, (1, 0)))


def test_an_aura_is_for_living_neighbours_and_does_not_stack():
    state = odd_board("A B C X", f"{{ aura = {{ cells = 2 }}, then = [{KEEN}] }}", who="AB")
    assert [aimed(state, name).bonus.traits for name in "ABC"] == [9, 9, 9]
    assert aimed(state, "X", "C").bonus.traits == 0
    unit(state, "A").fate = "dead"
    assert [aimed(state, name).bonus.traits for name in "BC"] == [0, 9]


def test_range_speed_and_stamina():
    terms = (("range", 1, ""), ("speed", 2, ""), ("stamina", 4, ""), ("stamina", -99, ', of = "climb"'))
    steps = ", ".join(f'{{ do = "change", what = "{what}", by = {by}{of} }}' for what, by, of in terms)
    state = odd_board("A . . . . . . . X", f"{{ then = [{steps}] }}")
    battle, changed, plain = state.battle, unit(state, "A"), unit(state, "X")
    assert reach_of(battle, changed).cells == 2 and max(routes(battle, changed)) == (5, 0)
    more = [
        stamina.cost(battle, changed, one) - stamina.cost(battle, plain, one) for one in ("attack", "flee")
    ]
    assert more == [4, 0] and stamina.cost(battle, changed, "climb") == 0


def test_states_and_resistance():
    steps = (
        '{ do = "be", what = "steadfast" }, { do = "be", '
        'what = "slippery" }, { do = "resist", condition = "rooted" }'
    )
    state = odd_board(". . . .\nX A . .", f"{{ then = [{steps}] }}", who="X", A="mage")
    give(state, Use(0, "gust", (0, 0)))
    give(state, Use(0, "root", (0, 1)))
    assert (unit(state, "X").cell, unit(state, "X").conditions) == ((0, 1), ())
    lane = "A . . .\nx X x x"
    assert (3, 0) in routes((free := odd_board(lane, f"{{ then = [{steps}] }}")).battle, unit(free, "A"))
    assert (3, 0) not in routes((held := board(lane)).battle, unit(held, "A"))


def test_gear_and_perks_carry_traits_and_grant_spells():
    state = board(
        "A ~ . X",
        catalogue=data(f"""
            trinkets.charm.spells = ["ward"]
            trinkets.charm.traits = [{{ then = [{{ do = "be", what = "flying" }}] }}]
            perks.hardy.spells = ["spark"]
            perks.hardy.traits = [{{ then = [{{ do = "raise", what = "mana", by = 3 }}] }}]
            weapons.sword.traits = [{{ then = [{KEEN}] }}]
            armours.cloth.traits = [{{ then = [{KEEN}] }}]"""),
    )
    assert refusal_code(state, Use(0, "ward", (0, 0))) == "unknown_power"
    hero = wearing(unit(state, "A"), trinket="charm", perks=("hardy",))
    assert refusal_code(state, Use(0, "ward", (0, 0))) is refusal_code(state, Use(0, "spark", (2, 0))) is None
    assert refusal_code(state, Move(0, (1, 0))) is None
    assert build_of(state.battle.catalogue, hero.character).mana == 3
    assert [part.name for part in aimed(state).parts] == ["Sword", "Cloth"]


def test_a_spell_strengthens_its_caster_and_breaks_armour_for_a_while():
    conditions = f"""conditions.keen = {{ name = "Keen", traits = [{{ then = [{KEEN}] }}] }}
        conditions.rent.name = "Rent"
        conditions.rent.traits = [{{ then = [{{ do = "change", what = "armour", by = -2 }}] }}]"""
    effects = (
        '{ do = "afflict", condition = "rent", rounds = 1 }, '
        '{ do = "afflict", condition = "keen", rounds = 1, on = "self" }'
    )
    state = caster("A X", f'target = "cell", range = 2, effects = [{effects}]', conditions)
    wearing(unit(state, "X"), armour="plate")
    give(state, Use(0, "trick", (1, 0)))
    assert (aimed(state).bonus.traits, aimed(state).armour) == (9, 3)
    pass_turns(state, 2)
    assert (aimed(state).bonus.traits, aimed(state).armour) == (0, 5)


def test_terrain_hurts_only_those_who_stand_in_it():
    acid = data(
        'terrains.shallows.traits = [{ when = "turn_end", then = [{ do = "drain", amount = [4, 4] }] }]'
    )
    state = board("wA wB w=C . X", catalogue=acid, B="bird")
    pass_turns(state)
    assert [unit(state, name).hp for name in "ABC"] == [36, 40, 40]


def test_every_walk_on_offer_can_be_walked_when_the_ground_slows():
    mire = data('terrains.swamp.traits = [{ then = [{ do = "change", what = "speed", by = -2 }] }]')
    state = board("A s s s s s s s s s s . X", catalogue=mire, A="dancer")
    offered = walks(state.battle, unit(state, "A"))
    assert (4, 0) in offered and (6, 0) not in offered
    assert all(forecast_plan(view(state), moves).path[-1] == cell for cell, moves in offered.items())


def test_a_burrower_passes_under_walls_and_guards():
    spell = 'target = "cell", range = 5, needs_sight = false, effects = [{ do = "leap" }]'
    state = caster("A # # . X .", spell)
    unit(state, "X").guarding = True
    assert not only(ev.Attacked, give(state, Use(0, "trick", (4, 0))))
    assert unit(state, "A").cell == (3, 0)


def test_a_swap_drowns_nobody():
    state = caster("A . X ~Y", 'target = "cell", range = 5, effects = [{ do = "swap" }]', Y="bird")
    give(state, Use(0, "trick", (3, 0)))
    give(state, Use(0, "trick", (2, 0)))
    assert [unit(state, name).cell for name in "AXY"] == [(2, 0), (0, 0), (3, 0)]


def test_the_summoned_are_few_wait_a_turn_and_give_no_experience():
    state = caster(
        ". A . X", 'target = "friend", range = 0, effects = [{ do = "summon", kind = "bird", count = 3 }]'
    )
    for _ in range(2):
        give(state, Use(0, "trick", (1, 0)))
    birds = state.battle.units[2:]
    assert [(bird.side, bird.cell) for bird in birds] == [(1, (0, 0)), (1, (2, 0))]
    assert refusal_code(state, Guard(2)) == "no_actions" and not list(theatre.flaws(state))
    pass_turns(state)
    birds[1].hp = 1
    while birds[1].fighting:
        unit(state, "X").actions_spent = 0
        give(state, Strike(1, (2, 0)))
    assert unit(state, "X").experience == 0


def test_the_forecast_finds_what_only_a_middling_roll_does():
    """A light blow wakes nothing, and a heavy one kills."""
    rage = BOMBER.replace('"death"', '"wounded", if = [{ is = "hurt", percent = 5 }]')
    state = odd_board("A X Y", rage, who="X")
    unit(state, "X").hp = 14
    known = theatre.forecast(view(state), Strike(0, (1, 0)))
    assert {one.unit: one.damage for one in known.results} == {1: (10, 14), 0: (0, 9), 2: (0, 9)}
    assert known.reactions == ((1, "Bang", "hit", False),) and not known.rough


def test_a_forecast_with_too_many_ways_says_so():
    state = odd_board("B C Z\nA X Y", BOMBER.replace("9, 9", "1, 20"), who="X")
    unit(state, "X").hp = 1
    known = theatre.forecast(view(state), Strike(0, (1, 1)))
    assert known.rough and {one.damage for one in known.results if one.unit != 3} == {(1, 20)}
