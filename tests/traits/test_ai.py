"""The computer understands traits that the game does not ship. Each is tried against the board without it."""

import pytest

from game.rules.ground.commands import Strike, Use
from tests.ai.turns import altered, bare, decision, lane, thinking_levels, turn
from tests.boards import board, unit, wearing
from tests.traits.making import caster, data, odd_board

wary_levels = pytest.mark.parametrize("level", ["normal", "hard"])
BOMB = '{ do = "burst", who = "friends", effects = [{ do = "damage", amount = [20, 20] }] }'


def first_blow(state, level):
    return next(command.cell for command in turn(bare(state), level) if isinstance(command, Strike))


@thinking_levels
@pytest.mark.parametrize(
    "defence",
    [
        '{ when = "struck", then = [{ do = "drain", amount = [15, 15], on = "other" }] }',
        '{ when = "dodged", then = [{ do = "drain", amount = [30, 30], on = "other" }] }',
        '{ when = "defending", then = [{ do = "change", what = "armour", by = 9 }] }',
    ],
)
def test_it_strikes_whoever_lacks_the_defence(level, defence):
    assert first_blow(odd_board("X A Y", defence, who="X"), level) == (2, 0)
    assert first_blow(odd_board("X A Y", defence, who="Y"), level) == (0, 0)


@thinking_levels
def test_it_pushes_the_bomber_among_its_friends(level):
    for picture, bomber, cell in (("Z . X A Y . .", "X", (2, 0)), (". . X A Y . Z", "Y", (4, 0))):
        state = odd_board(picture, f'{{ when = "shoved", then = [{BOMB}] }}', who="XY")
        wearing(unit(state, "A"), weapon="maul")
        assert first_blow(state, level) == cell == unit(board(picture), bomber).cell


@thinking_levels
def test_it_uses_its_own_trait_on_the_target_that_it_suits(level):
    more = '{ do = "drain", amount = [12, 12], on = "other" }'
    trait = (
        f'{{ when = "hit", if = [{{ is = "standing", '
        f'terrains = ["bedrock"], on = "other" }}], then = [{more}] }}'
    )
    assert first_blow(odd_board("^X A Y", trait), level) == (0, 0)
    assert first_blow(odd_board("X A ^Y", trait), level) == (2, 0)


@wary_levels
def test_it_goes_round_to_strike_from_where_its_trait_counts(level):
    more = '{ do = "change", what = "damage", by = 20 }'
    trait = f'{{ when = "attacking", if = [{{ is = "standing", terrains = ["bedrock"] }}], then = [{more}] }}'
    for picture, cell in ((". . ^ .\nA . . X\n. . . .", (2, 0)), (". . . .\nA . . X\n. . ^ .", (2, 2))):
        assert decision(bare(odd_board(picture, trait)), level).cell == cell


@wary_levels
def test_it_keeps_off_the_cell_on_which_the_enemys_trait_counts(level):
    more = '{ do = "change", what = "damage", by = 20 }'
    test = '{ is = "standing", terrains = ["bedrock"], on = "other" }'
    trait = f'{{ when = "attacking", if = [{test}], then = [{more}] }}'
    for picture, cell in ((". . ^ x\nA . ^ X\n. . . x", (2, 2)), (". . . x\nA . ^ X\n. . ^ x", (2, 0))):
        assert decision(bare(odd_board(picture, trait, who="X")), level).cell == cell


@thinking_levels
@pytest.mark.parametrize(("does", "hp", "cell"), [("drain", 40, (2, 2)), ("restore", 25, (2, 0))])
def test_it_minds_terrain_that_hurts_or_heals(level, does, hp, cell):
    trait = f'{{ when = "turn_end", then = [{{ do = "{does}", amount = [8, 8] }}] }}'
    state = board(". . ^ .\nA . # X\n. . . .", catalogue=data(f"terrains.bedrock.traits = [{trait}]"))
    assert decision(altered(bare(state), "A", hp=hp), level).cell == cell


@thinking_levels
@pytest.mark.parametrize(
    ("picture", "spell"),
    [
        (
            ". . .\n" + lane("A", 0, ". X"),
            'target = "friend", range = 0, effects = [{ do = "summon", kind = "dancer" }]',
        ),
        ("A ~ ~ . X", 'target = "cell", range = 4, effects = [{ do = "leap" }]'),
        ("X A Y", f'target = "friend", range = 0, effects = [{BOMB.replace("friends", "enemies")}]'),
        (
            "X A .",
            'target = "friend", range = 0, effects = [{ do = "afflict", condition = "mighty", rounds = 3 }]',
        ),
    ],
)
def test_it_casts_the_new_effects(level, picture, spell):
    mighty = (
        'conditions.mighty = { name = "Mighty", '
        'traits = [{ then = [{ do = "change", what = "damage", by = 9 }] }] }'
    )
    assert any(isinstance(command, Use) for command in turn(bare(caster(picture, spell, mighty)), level))


@wary_levels
def test_it_walks_into_a_crowd_to_burst(level):
    spell = f'target = "friend", range = 0, effects = [{BOMB.replace("friends", "enemies")}]'
    commands = turn(bare(caster(". . . X\nA . . Y\n. . . Z", spell)), level)
    assert commands[1] == Use(0, "trick", (2, 1))
