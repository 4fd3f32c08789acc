from collections import Counter

from game.rules.core.dice import HIGHEST, Dice
from game.rules.ground.battle import View
from game.rules.ground.combat.threat import Danger, Threats
from game.rules.ground.commands import Strike, Use
from game.rules.ground.events import Hurt
from game.rules.ground.legality import check
from game.rules.ground.plans import approach, walks
from game.rules.ground.play import Play
from game.rules.ground.rehearsal import rehearse, walk_unharmed
from tests.boards import board, only, unit, view
from tests.devices import field
from tests.rules.test_morale import garrison


def unarmed(state):
    for one in state.battle.units:
        one.pack = ()
    return state


def threats(state):
    return Threats(state.battle, unit(state, "A"))


def test_an_enemy_that_need_not_walk_strikes_twice_and_two_add_up():
    known = threats(unarmed(board("A . . . . X . Y")))
    assert [known.counts[x, 0] for x in range(5)] == [0, 1, 1, 2, 1]
    (once,), (twice,) = known.on((1, 0)), known.on((4, 0))
    assert twice == Danger(1, 2, 2 * once.damage)
    assert (known.damage((0, 0)), known.damage((3, 0))) == (0, 2 * once.damage)


def test_the_hero_does_not_screen_the_cell_that_it_would_retreat_to():
    assert threats(unarmed(board(". . A X"))).counts[0, 0] == 1


def test_a_last_bomb_and_a_last_breath_count_once():
    state = board("A . . X")
    assert threats(state).on((0, 0)) == (Danger(1, 1, 14),)
    unarmed(state).battle.units[1].stamina = 1
    assert threats(state).on((2, 0))[0].blows == 1


def test_a_gun_that_an_enemy_can_walk_up_to_counts_once():
    picture, hero = "A . . . . . . . . X . . . . . . . . . . . .", (0, 0)
    assert not threats(unarmed(field(picture))).on(hero)
    for gun in (8, 0), (7, 0):
        known = threats(state := unarmed(field(picture, {gun: "gun"})))
        armour = state.battle.armour_value(known.victim)
        assert (known.on(hero), known.counts[hero]) == ((Danger(1, 1, 20 - armour),), 1)
    assert not threats(unarmed(field(picture, {(2, 0): "gun"}))).on(hero)


def test_those_who_are_about_to_run_are_no_threat():
    assert not threats(garrison("A X Y Z", exhausted="XY")).counts


def hardest_turn(battle, enemy, victim):
    """From every cell that it can walk to, it strikes for as long as it may, and always hits hardest."""
    most = 0
    for moves in [(), *walks(battle, enemy).values()]:
        play, dealt = Play(battle.copy(), HIGHEST), 0
        for move in moves:
            walk_unharmed(play, play.battle.units[enemy.id], move.cell)
        while not check(View(2, play.battle), blow := Strike(enemy.id, victim.cell)):
            play = rehearse(play.battle, blow, HIGHEST)
            dealt += only(Hurt, play.events)[0].amount
        most = max(most, dealt)
    return most


def test_the_figure_is_the_most_that_the_rules_let_an_enemy_do():
    seen = Counter()
    for seed in range(24):
        dice = Dice.seeded(seed)
        cells = [dice.pick(["0", "0", "1", "1", "2", "#"]) for _ in range(28)]
        cells[dice.roll(0, 13)], cells[dice.roll(14, 27)] = f"{dice.roll(0, 1)}A", f"{dice.roll(0, 2)}X"
        picture = "\n".join(" ".join(cells[at : at + 4]) for at in range(0, 28, 4))
        state = unarmed(board(picture, X=dice.pick(["soldier", "archer", "dancer"])))
        hero, known = unit(state, "A"), threats(state)
        shown, reached = known.damage(hero.cell), known.counts[hero.cell]
        state.battle.turn = 2
        truth = hardest_turn(state.battle, unit(state, "X"), hero)
        assert truth <= shown
        assert reached == bool(shown)
        seen["exact" if truth == shown else "above"] += 1
        seen["struck"] += truth > 0
    # It is above only where the enemy's best cell lies behind the hero.
    assert seen["struck"] >= 12 and seen["exact"] >= 21


def test_a_bomb_plans_the_shortest_walk_that_brings_it_into_range():
    state = board("A . . . . . X")
    plan = approach(view(state), Use(0, "bomb", (6, 0)), walks(state.battle, unit(state, "A")))
    assert [action.cell for action in plan] == [(2, 0), (6, 0)]
