from msgspec.structs import replace

from game.ai.ground.marks import loss_on
from game.rules.ground import theatre
from game.rules.ground.catalogue import Collapse, Eruption, ObstacleKind, Terrain
from game.rules.ground.commands import Use
from game.rules.ground.effects import Damage, Pull, Span
from game.rules.ground.events import AttackMarked, Died, Fell, HouseFell, MarkStruck
from game.rules.ground.terrain.field import Obstacle
from game.rules.ground.terrain.perils import perils
from game.rules.ground.tuning import Blast
from tests.boards import CATALOGUE, Scripted, board, give, only, pass_turns, unit, view

RUBBLE = 7
FALL = Collapse(name="Fall", into="earth", effects=(Damage(Span(RUBBLE, RUBBLE)),))
DATA = replace(
    CATALOGUE,
    terrains=CATALOGUE.terrains
    | {
        "brush": Terrain(name="Roof", burns=True, collapses=FALL),
        "swamp": Terrain(
            name="Breach", deep=True, erupts=Eruption(name="Pull", every=3, radius=2, effects=(Pull(1),))
        ),
    },
    obstacles=CATALOGUE.obstacles
    | {"port": ObstacleKind(name="Port", hp=1, shape="low", blast=Blast(radius=2, effects=(Pull(2),)))},
)


def town(picture):
    """Roofs are drawn as brush, and a breach as swamp."""
    state = board(picture, catalogue=DATA, A="mage")
    state.dice = Scripted()
    return state


def heights(state):
    return [plot.height for plot in state.battle.field.plots]


def lost(state, name):
    return unit(state, name).build.hp - unit(state, name).hp


def test_a_crater_brings_down_the_whole_house_on_those_on_it_and_at_its_walls():
    state = town('2A . 2" 2" 2"X Y Z 2"')
    promised = theatre.forecast(view(state), Use(0, "dig", (2, 0)))
    events = give(state, Use(0, "dig", (2, 0)))
    (fell,) = only(HouseFell, events)
    assert only(Fell, events) == [Fell(unit(state, "X").id, 2)]
    assert fell.cells == ((2, 0), (3, 0), (4, 0))
    assert heights(state) == [2, 0, 0, 0, 0, 0, 0, 2]
    assert lost(state, "X") >= lost(state, "Y") > lost(state, "Z") == 0
    assert promised.houses_felled == 1
    assert {one.unit: one.damage[0] for one in promised.results} == {1: lost(state, "X"), 2: lost(state, "Y")}


def test_a_house_falls_no_lower_than_its_street():
    state = town('2A 1. 2" 2" 1. 1X')
    give(state, Use(0, "dig", (2, 0)))
    assert heights(state)[3] == 1


def test_a_burning_house_is_marked_for_a_turn_of_each_side_and_then_falls():
    state = town('2A . . 2" 2" 2" 2" 2" 2" B . . X')
    assert theatre.forecast(view(state), Use(0, "fireball", (3, 0))).houses_lit == 1
    give(state, Use(0, "fireball", (3, 0)))
    (marked,) = only(AttackMarked, pass_turns(state))
    assert set(marked.attack.cells) == {(x, 0) for x in range(2, 10)}
    assert not only(HouseFell | AttackMarked, pass_turns(state))
    assert perils(state.battle) == {1: "marked"}
    beside = unit(state, "B")
    assert loss_on(state.battle, beside, (8, 0)) > loss_on(state.battle, beside, (9, 0)) > 0
    assert len(only(HouseFell, pass_turns(state))) == 1
    assert lost(state, "B") and not state.battle.marked


def test_a_marked_house_that_is_blown_down_does_not_fall_again():
    state = town('2A . . 2" 2" . . X')
    give(state, Use(0, "fireball", (3, 0)))
    pass_turns(state, 2)
    assert only(MarkStruck, give(state, Use(0, "dig", (3, 0))))
    assert not only(HouseFell | MarkStruck, pass_turns(state, 2))


def test_a_port_holds_its_breach_shut_until_it_is_broken():
    state = town("A . . . . s . X Y . Z")
    field = state.battle.field
    state.battle.field = field.with_plot((5, 0), replace(field[5, 0], obstacle=Obstacle("port", 1)))
    assert not only(AttackMarked, pass_turns(state, 6))
    (died,) = only(Died, give(state, Use(0, "fireball", (4, 0))))
    assert (died.unit, died.cause) == (unit(state, "X").id, "engulfed")
    assert only(AttackMarked, pass_turns(state, 3))


def test_the_computer_knows_that_a_pull_towards_a_breach_is_death():
    state = town("A . . . s . . . X")
    while not state.battle.marked:
        pass_turns(state)
    mage = unit(state, "A")
    assert loss_on(state.battle, mage, (3, 0)) > 5 * loss_on(state.battle, mage, (2, 0)) > 0
