"""The forecast's chances, against playing the real commands under every roll."""

from collections import Counter
from fractions import Fraction

import pytest

from game.rules.ground import chances as module
from game.rules.ground.battle import View
from game.rules.ground.chances import Chance
from game.rules.ground.commands import CallSalvo, Move, Strike, Use
from game.rules.ground.events import Attacked, ShellFired
from game.rules.ground.forecast import forecast_plan
from game.rules.ground.legality import check
from game.rules.ground.morale import will_break
from game.rules.ground.orders import carry_out
from game.rules.ground.play import Play
from tests.boards import Scripted, board, only, unit, view
from tests.rules.test_morale import garrison
from tests.traits.making import caster, odd_board


class Unscripted(Exception):
    pass


class Script:
    def __init__(self, rolls):
        self.rolls = list(rolls)

    def roll(self, least, most):
        if not self.rolls:
            raise Unscripted(least, most)
        return self.rolls.pop(0)


def played(battle, plan, dice):
    play = Play(battle.copy(), dice)
    for action in plan:
        if not check(View(1, play.battle), action):
            carry_out(play, action)
    return play


def faces(battle, plan, rolls, least, most):
    """Each face with its weight. Of a roll to hit, one stands for all that give the same verdict."""
    if most < 100:
        return [(face, 1) for face in range(least, most + 1)]
    events = played(battle, plan, Scripted(*rolls)).events
    limits = {limit for one in only(Attacked, events) for limit in (one.chance, one.critical_chance)}
    limits |= {one.threshold - 1 for one in only(ShellFired, events)}
    tops = sorted(limits - {least - 1} | {most})
    return [(top, top - below) for top, below in zip(tops, [least - 1, *tops], strict=False)]


def every_end(battle, plan, rolls=(), share=Fraction(1)):
    try:
        yield share, played(battle, plan, Script(rolls))
    except Unscripted as asked:
        least, most = asked.args
        for face, weight in faces(battle, plan, rolls, least, most):
            yield from every_end(battle, plan, (*rolls, face), share * weight / (most - least + 1))


def enumerated(battle, plan):
    totals = Counter()
    for share, play in every_end(battle, plan):
        for was, now in zip(battle.units, play.battle.units, strict=False):
            totals["dies", now.id] += share * (was.fighting and now.fate == "dead")
            totals["exhausted", now.id] += share * (now.fighting and now.exhausted and not was.exhausted)
        totals["breaks", 2] += share * (will_break(play.battle, 2) and not will_break(battle, 2))
        totals["counter"] += share * any(one.occasion == "counter" for one in only(Attacked, play.events))
    return +totals


def foretold(state, plan):
    known = forecast_plan(view(state), plan).chances
    assert known.exact
    totals = Counter({("breaks", side): share for side, share in known.breaks} | {"counter": known.counter})
    for one in known.units:
        totals["dies", one.unit], totals["exhausted", one.unit] = one.dies, one.exhausted
    return +totals


def wounded(state, **hp):
    for name, left in hp.items():
        unit(state, name).hp = left
    return state


def on_guard(state):
    unit(state, "X").guarding = True
    return state


def last_breath(state):
    state.battle.units[1].stamina = 1
    return state


def with_a_salvo(state):
    state.battle.salvos = {1: 1}
    return state


def spell(target, *effects, radius=0):
    return f'target = "{target}", range = 8, radius = {radius}, effects = [{", ".join(effects)}]'


def amount(effect, least, most):
    return f'{{ do = "{effect}", amount = [{least}, {most}] }}'


def odd_one(trait):
    return f'enemies.odd = {{ like = "soldier", name = "Odd", traits = [{trait}] }}'


PUSH = '{ do = "push", cells = 2 }'
SHOVE, BLAST = (
    spell("enemy", amount("damage", 3, 6), PUSH),
    spell("cell", amount("damage", 4, 7), PUSH, radius=1),
)
MEND_AND_HURT = spell("cell", amount("restore", 1, 4), amount("drain", 5, 8))
TWICE = spell("cell", amount("damage", 1, 6), amount("damage", 6, 7))
THORNS = '{ name = "Thorns", when = "struck", then = [{ do = "drain", amount = [1, 3], on = "other" }] }'
SHELL = (
    '{ name = "Shell", if = [{ is = "hurt", percent = 10 }], '
    'then = [{ do = "change", what = "armour", by = 3 }] }'
)
ROCK = '{ name = "Rock", then = [{ do = "be", what = "steadfast" }] }'
STRIKE, TRICK = [Strike(0, (1, 0))], [Use(0, "trick", (1, 0))]


CASES = {
    "a high roll": lambda: (wounded(board("A X"), X=9), STRIKE),
    "only a critical": lambda: (wounded(board("A X"), X=15), STRIKE),
    "a fall": lambda: (wounded(caster("3A 3X 0", SHOVE), X=23), TRICK),
    "a drowning": lambda: (caster("A X . ~", SHOVE), TRICK),
    "a slam into another": lambda: (wounded(caster("A X Y", SHOVE), X=9, Y=2), TRICK),
    "a counter": lambda: (wounded(board("A X", A="brute", X="dancer"), A=8, X=12), STRIKE),
    "a guard": lambda: (on_guard(wounded(board("A . X"), A=9, X=8)), [Move(0, (1, 0)), Strike(0, (2, 0))]),
    "a crowd": lambda: (wounded(caster("A . B X Y c", BLAST), B=6, X=9, Y=10), [Use(0, "trick", (3, 0))]),
    "a keg": lambda: (wounded(board("A . . X o"), X=30), [Use(0, "bomb", (3, 0))]),
    "a salvo": lambda: (with_a_salvo(wounded(board("A . . . X"), X=14)), [CallSalvo(0, (4, 0))]),
    "thorns": lambda: (wounded(odd_board("A X", THORNS, who="X"), A=2, X=9), STRIKE),
    "armour that wounds bring": lambda: (wounded(caster("A X", TWICE, odd_one(SHELL), X="odd"), X=10), TRICK),
    "healed and then hurt": lambda: (wounded(caster("A X", MEND_AND_HURT), X=5), TRICK),
    "breath and morale": lambda: (last_breath(garrison("A X Y Z", dead="Z")), STRIKE),
}


@pytest.mark.parametrize("case", CASES)
def test_the_chances_are_those_of_every_roll(case):
    state, plan = CASES[case]()
    truth = enumerated(state.battle, plan)
    assert any(0 < share < 1 for share in truth.values())
    assert foretold(state, plan) == truth


def test_a_blast_among_many_is_still_exact_and_marks_friends():
    state = wounded(board("A . . B X c\n. . . Y . c\n. . . Z c C"), B=1, X=12, Y=13, Z=14, C=11)
    known = forecast_plan(view(state), [Use(0, "bomb", (4, 1))]).chances
    assert known.exact
    assert [one.dies * 5 for one in known.units] == [5, 4, 3, 2, 1]
    assert known.of(0) == Chance(0)


def test_a_walk_that_takes_the_last_breath_says_so():
    state = board("A 1 . . X")
    unit(state, "A").stamina = 1
    assert forecast_plan(view(state), [Move(0, (1, 0))]).chances.units == (Chance(0, exhausted=1),)


def test_chances_that_could_not_all_be_tried_say_so(monkeypatch):
    monkeypatch.setattr(module, "_MOST_SPLITS", 1)
    state, plan = CASES["a high roll"]()
    assert not forecast_plan(view(state), plan).chances.exact


@pytest.mark.parametrize(
    ("picture", "end", "halt", "damage"),
    [
        ("A X . . .", (3, 0), "spent", 0),
        ("3A 3X 3 0", (3, 0), "fall", 18),
        ("A X ~ .", (2, 0), "drowning", 0),
        ("A X . #", (2, 0), "obstacle", 4),
        ("A X 1", (1, 0), "ground", 4),
        ("A X Y", (1, 0), "unit", 4),
    ],
)
def test_a_push_is_foretold_with_what_ends_it(picture, end, halt, damage):
    (throw,) = forecast_plan(view(caster(picture, SHOVE)), TRICK).results[0].throws
    assert (throw.origin, throw.way, throw.end, throw.halt, throw.damage) == (
        (1, 0),
        (1, 0),
        end,
        halt,
        damage,
    )


def test_a_push_that_moves_nobody_says_why():
    state = caster("A . X Y .", spell("cell", PUSH, radius=1), odd_one(ROCK), Y="odd")
    results = forecast_plan(view(state), [Use(0, "trick", (2, 0))]).results
    assert {one.unit: one.throws[0].halt for one in results if one.throws} == {1: "unit", 2: "steadfast"}
