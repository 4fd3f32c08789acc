import pytest
from msgspec.structs import replace

from game.rules.ground.catalogue import ConditionKind
from game.rules.ground.commands import Move, Use
from game.rules.ground.effects import Afflict
from game.rules.ground.forecast import forecast, forecast_marks
from game.rules.ground.terrain.perils import perils
from game.rules.ground.traits.vocabulary import Trait, Wounded
from tests.boards import give, pass_turns, refusal_code, unit, view
from tests.devices import DATA, field

OPEN = "A . . . X Y B\n. . . . . . .\n. . . . . . ."


def test_it_lands_on_its_cells_when_the_enemys_turn_ends_and_spares_no_friend():
    state = field(OPEN, A="seer")
    give(state, Use(0, "doom", (5, 0)))
    pass_turns(state)
    give(state, Move(unit(state, "X").id, (3, 0)))
    assert [one.hp for one in state.battle.units] == [40, 40, 40, 40]
    pass_turns(state)
    assert [unit(state, name).hp for name in "BXY"] == [20, 40, 20]
    assert state.battle.marked == ()


def test_it_lands_though_its_marker_is_dead():
    state = field(OPEN, A="seer")
    give(state, Use(0, "doom", (3, 0)))
    unit(state, "A").hp, unit(state, "A").fate = 0, "dead"
    pass_turns(state, 2)
    assert unit(state, "X").hp == 20


def test_a_unit_marks_one_attack_at_a_time():
    state = field(OPEN, A="seer")
    give(state, Use(0, "doom", (3, 0)))
    assert refusal_code(state, Use(0, "plus", (3, 0))) == "already_marked"


@pytest.mark.parametrize(
    ("power", "target", "cells"),
    [
        ("lance", (1, 0), {(1, 0), (2, 0), (3, 0), (4, 0)}),
        ("halo", (0, 0), {(2, 0), (2, 1), (1, 2), (0, 2)}),
        ("plus", (3, 0), {(1, 0), (2, 0), (3, 0), (4, 0), (5, 0), (3, 1), (3, 2)}),
        ("hail", (4, 0), {(4, 0), (5, 0)}),
    ],
)
def test_each_shape_is_forecast_as_it_is_marked(power, target, cells):
    state = field(OPEN, A="seer")
    assert forecast(view(state), Use(0, power, target)).area == cells
    give(state, Use(0, power, target))
    assert sorted(cell for attack in state.battle.marked for cell in attack.cells) == sorted(cells)


def test_a_volley_does_not_strike_again_whom_it_pushes_onto_its_next_mark():
    state = field("A . X Y .", A="seer")
    give(state, Use(0, "hail", (3, 0)))
    foreseen = {result.unit: result.hp for result in forecast_marks(state.battle)}
    pass_turns(state, 2)
    assert [(one.cell, one.hp) for one in state.battle.fighters(2)] == [((3, 0), 20), ((4, 0), 20)]
    assert foreseen == {1: (20, 20), 2: (20, 20)}


def test_a_flood_changes_the_ground_under_whoever_stays():
    state = field(OPEN, A="seer")
    give(state, Use(0, "deluge", (4, 0)))
    pass_turns(state)
    assert perils(state.battle) == {unit(state, "X").id: "marked"}
    pass_turns(state)
    assert (state.battle.field[4, 0].terrain, unit(state, "X").fate) == ("deep", "dead")


def test_a_phase_changes_one_spell_for_another():
    turns = Trait(when="wounded", tests=(Wounded(percent=50),), then=(Afflict("angry", 99),))
    data = replace(
        DATA,
        conditions=DATA.conditions
        | {"angry": ConditionKind(name="Angry", spells=("plus",), withholds=("doom",))},
        enemies=DATA.enemies | {"boss": replace(DATA.enemies["doomer"], traits=(turns,))},
    )
    state = field("A . . . X", A="seer", X="boss", catalogue=data)
    give(state, Use(0, "doom", (4, 0)))
    assert state.battle.spells(unit(state, "X")) == ("doom",)
    pass_turns(state, 2)
    assert state.battle.spells(unit(state, "X")) == ("plus",)
