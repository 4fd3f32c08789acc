from copy import copy

import pytest

from game.ai.ground.danger import Danger, size_up
from game.ai.ground.masks import masks_of
from game.ai.policy import decided
from game.rules.ground.traits.index import PLACED
from game.rules.ground.traits.lookup import BorneByCell, borne
from tools.benchmarks.speed.fields import HEATH
from tools.benchmarks.speed.games import between_ais


@pytest.fixture(scope="module")
def battle():
    return between_ais(HEATH, "normal", recorded=False).view(1).battle


def one_of(battle, kind):
    return next(unit for unit in battle.units if unit.character.kind == kind)


def test_what_is_borne_by_cell_is_what_the_unit_would_bear_there(battle):
    raider = copy(one_of(battle, "raider"))
    by_cell, answers = BorneByCell(battle, raider, PLACED), set()
    for raider.cell in battle.field.cells():
        assert by_cell[raider.cell] == borne(battle, raider, PLACED)
        answers.add(by_cell[raider.cell])
    assert len(answers) > 1


@pytest.mark.parametrize("kind", ["raider", "ranger"])
def test_a_blow_that_is_reused_for_another_cell_is_what_it_would_be_there(battle, kind):
    unit, masks = one_of(battle, kind), decided(masks_of(battle))
    danger = decided(size_up(battle, unit, 99, masks))
    assert danger.foes
    for cell in [*battle.field.cells()][::7]:
        afresh = Danger(battle, unit, danger.foes, masks)
        assert [danger.blow(foe, cell) for foe in danger.foes] == [
            afresh.blow(foe, cell) for foe in danger.foes
        ]
