from collections import Counter

import pytest
from msgspec.structs import replace

from game.rules.core.dice import Dice
from game.rules.ground import theatre
from game.rules.ground.combat.aim import aim
from game.rules.ground.combat.to_hit import Bonus, Dodge, odds
from game.rules.ground.commands import Strike, Use
from game.rules.ground.events import Attacked, Hurt, Tired
from tests.boards import CATALOGUE, Scripted, board, give, only, refusal_code, unit, view, wearing

TABLE = [
    (30, 15, 14, "", 31, 6, False),
    (30, 15, 20, "", 30, 0, False),
    (30, 15, 45, "", 30, 0, False),
    (30, 15, 46, "", 30, 0, True),
    (31, 15, 31, "attacker", 15, 0, True),
    (30, 15, 21, "defender", 35, 10, False),
]


def aimed(state, power=""):
    return aim(state.battle, unit(state, "A"), unit(state, "X"), power)


@pytest.mark.parametrize(("base", "bonus", "dodge", "exhausted", "hit", "critical", "counter"), TABLE)
def test_the_to_hit_table(base, bonus, dodge, exhausted, hit, critical, counter):
    found = odds(
        CATALOGUE.tuning.hit,
        base,
        bonus,
        dodge,
        attacker_exhausted=exhausted == "attacker",
        defender_exhausted=exhausted == "defender",
    )
    assert (found.hit, found.critical, found.counter) == (hit, critical, counter)


def test_chances_stop_at_a_hundred():
    found = odds(CATALOGUE.tuning.hit, 75, 120, 0)
    assert (found.hit, found.critical) == (100, 100)


def test_bonus_and_dodge_are_sums_of_their_parts():
    state = board("1A X")
    wearing(unit(state, "A"), level=3)
    wearing(unit(state, "X"), level=2)
    assert aimed(state).bonus == Bonus(level=6, dexterity=7, weapon_type=5, accuracy=2, height=5)
    assert aimed(state).dodge == Dodge(level=2, dexterity=14, construction=0, cover=0)
    assert aimed(state).odds.hit == 60 + 25 - 16


@pytest.mark.parametrize(
    ("armour", "attacking", "dodging"), [("cloth", 7, 14), ("mail", 3, 7), ("plate", 1, 0)]
)
def test_armour_weighs_on_dexterity(armour, attacking, dodging):
    state = board("A X")
    for name in "AX":
        wearing(unit(state, name), armour=armour)
    assert (aimed(state).bonus.dexterity, aimed(state).dodge.dexterity) == (attacking, dodging)


def test_dodge_is_never_negative():
    state = board("A X")
    wearing(unit(state, "X"), armour="plate")
    assert (sum(aimed(state).dodge), aimed(state).odds.dodge) == (-3, 0)


def test_armour_value_changes_damage_and_no_chance():
    state = board("A X")
    before = aimed(state)
    wearing(unit(state, "X"), armour="vault")
    assert aimed(state).odds == before.odds
    assert (before.damage_range(), aimed(state).damage_range()) == ((10, 14), (0, 0))


def test_strength_counts_only_in_melee():
    assert aimed(board("A . X", A="archer")).damage_range() == (10, 10)


@pytest.mark.parametrize(
    ("picture", "bonus", "damage"),
    [("2A . X", 10, 12), ("4A . X", 15, 13), ("A . 1X", -5, 9), ("A . 4X", -15, 7)],
)
def test_each_level_of_height_counts_up_to_three(picture, bonus, damage):
    attack = aimed(board(picture, A="archer"))
    assert (attack.bonus.height, attack.damage_range()) == (bonus, (damage, damage))


def test_a_roll_hits_on_its_chance_and_misses_above_it():
    for roll, hp in ((61, 30), (62, 40)):
        state = board("A X")
        state.dice = Scripted(roll, 100)
        give(state, Strike(0, (1, 0)))
        assert unit(state, "X").hp == hp


def test_a_critical_doubles_damage_before_armour():
    state = board("A X")
    wearing(unit(state, "X"), armour="mail")
    state.dice = Scripted(1, 1, 12)
    assert only(Hurt, give(state, Strike(0, (1, 0)))) == [Hurt(1, 25, 15, "blow", critical=True)]


def test_an_aimed_spell_rolls_to_hit_and_costs_its_mana_even_on_a_miss():
    state = board("A . X", A="mage")
    state.dice = Scripted(100)
    (rolled,) = only(Attacked, give(state, Use(0, "bolt", (2, 0))))
    assert (rolled.chance, rolled.hit, unit(state, "A").mana, unit(state, "X").hp) == (60, False, 7, 40)


def test_a_clumsy_miss_draws_a_free_counterattack():
    state = board("A X", A="brute", X="dancer")
    assert theatre.forecast(view(state), Strike(0, (1, 0))).counter.odds.hit == 83
    state.dice = Scripted(100, 1, 100)
    events = give(state, Strike(0, (1, 0)))
    assert [(e.unit, e.occasion, e.chance) for e in only(Attacked, events)] == [
        (0, "action", 25),
        (1, "counter", 83),
    ]
    assert [event for event in only(Tired, events) if event.unit == 1] == []
    assert (unit(state, "A").hp, unit(state, "X").actions_spent) == (30, 0)


def test_a_hit_draws_no_counterattack():
    state = board("A X .", A="brute", X="dancer")
    state.dice = Scripted(1, 100)
    assert len(only(Attacked, give(state, Strike(0, (1, 0))))) == 1


def test_a_counterattack_is_not_countered():
    state = board("A X", A="dancer", X="dancer")
    for fighter in state.battle.units:
        fighter.build = replace(fighter.build, base=5)
    state.dice = Scripted(100, 100, 100)
    assert [event.occasion for event in only(Attacked, give(state, Strike(0, (1, 0))))] == [
        "action",
        "counter",
    ]


def test_a_counterattack_needs_a_weapon_that_reaches():
    state = board("A . X", A="brute", X="dancer")
    wearing(unit(state, "A"), weapon="pike")
    forecast = theatre.forecast(view(state), Strike(0, (2, 0)))
    assert forecast.attack.odds.counter and forecast.counter is None
    state.dice = Scripted(100)
    assert len(only(Attacked, give(state, Strike(0, (2, 0))))) == 1


def test_the_forecast_counter_knows_that_the_attack_will_exhaust():
    state = board("A X", A="brute", X="dancer")
    wearing(unit(state, "A"), armour="silk").stamina = 1
    promised = theatre.forecast(view(state), Strike(0, (1, 0))).counter.odds
    state.dice = Scripted(100, 100)
    assert (promised.dodge, promised.hit) == (5, only(Attacked, give(state, Strike(0, (1, 0))))[1].chance)


def test_melee_reaches_one_level_up_or_down():
    codes = [refusal_code(board(picture), Strike(0, (1, 0))) for picture in ("A 1X", "1A X", "A 2X", "2A X")]
    assert codes == [None, None, "too_steep", "too_steep"]


def test_missiles_gain_a_cell_of_range_for_two_levels():
    codes = [refusal_code(board(f"{level}A . . . . X", A="archer"), Strike(0, (5, 0))) for level in (1, 2)]
    assert codes == ["out_of_range", None]


@pytest.mark.parametrize(
    ("picture", "kinds", "command"),
    [
        ("1A X", {"X": "brute"}, Strike(0, (1, 0))),
        ("A . - X", {"A": "archer"}, Strike(0, (3, 0))),
        ("2A . . X", {"A": "mage"}, Use(0, "bolt", (3, 0))),
    ],
)
def test_thousands_of_rolls_agree_with_the_forecast(picture, kinds, command):
    seen, rolls, dice = view(board(picture, **kinds)), 6000, Dice.seeded(7)
    promised = theatre.forecast(seen, command).attack
    hits = {False: Counter(), True: Counter()}
    for _ in range(rolls):
        state = theatre.imagine(seen, dice)
        for blow in only(Hurt, give(state, command)):
            hits[blow.critical][blow.amount] += 1
        dice = state.dice
    landed = hits[False].total() + hits[True].total()
    assert landed / rolls == pytest.approx(promised.odds.hit / 100, abs=0.02)
    assert hits[True].total() / landed == pytest.approx(promised.odds.critical / 100, abs=0.02)
    for critical, amounts in hits.items():
        assert not amounts or (min(amounts), max(amounts)) == promised.damage_range(critical)
