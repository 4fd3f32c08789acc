"""Each refusal with its details, beside the nearest command that is allowed."""

import pytest

from game.rules.core.refusal import refusal
from game.rules.ground import theatre
from game.rules.ground.battle import other
from game.rules.ground.commands import CallSalvo, Concede, EndTurn, Flee, Guard, Move, Place, Strike, Use
from game.rules.ground.options import menu_of
from game.rules.ground.unit import Condition, recruit
from tests.boards import CATALOGUE, board, give, unit, view

YARD = """
    . . .  . . . .
    . # &  . . . .
    . A B  . . . X
    . ~ 2Y . . . .
    . . .  . . . x
"""
ROOTED = {"conditions": (Condition("rooted", 1),)}


@pytest.mark.parametrize(
    ("command", "changes", "why"),
    [
        (Guard(-1), {}, refusal("no_such_unit", unit=-1)),
        (Guard(4), {}, refusal("no_such_unit", unit=4)),
        (Guard(3), {}, refusal("not_your_unit", name="Y")),
        (Guard(0), {"fate": "fled"}, refusal("out_of_the_fight", name="A")),
        (Guard(0), {"guarding": True}, refusal("already_guarding", name="A")),
        (Guard(0), {"actions_spent": 1}, None),
        (Guard(0), {"actions_spent": 2}, refusal("no_actions", name="A")),
        (Guard(0), {"actions_spent": 2, "stamina": 0}, refusal("spent_and_exhausted", name="A")),
        (Move(0, (0, 2)), ROOTED, refusal("rooted", name="A")),
        (Move(0, (2, 2)), {}, refusal("occupied", name="B")),
        (Move(0, (1, 1)), {}, refusal("occupied", name="Wall")),
        (Move(0, (1, 3)), {}, refusal("deep_water")),
        (Move(0, (4, 2)), {}, None),
        (Move(0, (5, 2)), {}, refusal("no_path", speed=3)),
        *(
            (Move(0, cell), {}, refusal("off_the_field"))
            for cell in [(-1, 2), (7, 2), (1, -1), (1, 5), (6, 4)]
        ),
        (Strike(0, (1, 1)), {}, refusal("too_sturdy", obstacle="Wall")),
        (Strike(0, (2, 1)), {}, refusal("unbreakable", obstacle="Monolith")),
        (Strike(0, (2, 2)), {}, refusal("needs_enemy")),
        (Strike(0, (2, 3)), {}, refusal("too_steep", levels=2)),
        (Strike(0, (6, 2)), {}, refusal("out_of_range", range=1, distance=5)),
        (Use(0, "ward", (6, 2)), {}, refusal("needs_friend")),
        (Use(0, "bomb", (6, 2)), {}, refusal("unknown_power", power="bomb")),
        (Use(0, "bolt", (6, 2)), {"mana": 3}, None),
        (Use(0, "bolt", (6, 2)), {"mana": 2}, refusal("no_mana", needed=3, have=2)),
        (Use(1, "bomb", (6, 2)), {}, None),
        (Use(1, "bomb", (6, 0)), {}, None),
        (CallSalvo(0, (6, 2)), {}, refusal("no_salvos")),
        (Flee(0), {}, refusal("not_on_edge")),
        (Flee(0), {"cell": (5, 3), "stamina": 3, "actions_spent": 2}, None),
        (Flee(0), {"cell": (5, 3), "stamina": 2}, refusal("too_tired_to_flee", needed=3, have=2)),
        (Flee(0), {"cell": (5, 3), **ROOTED}, refusal("rooted", name="A")),
    ],
)
@pytest.mark.parametrize("side", [1, 2])
def test_an_order_is_refused_with_its_reason_and_figures(side, command, changes, why):
    state = board(YARD, A="mage")
    state.battle.turn = side
    for one in state.battle.units:
        one.side = side if one.character.name in "AB" else other(side)
    for name, value in changes.items():
        setattr(unit(state, "A"), name, value)
    assert theatre.check(view(state), command) == why


def test_nothing_is_ordered_out_of_turn_or_after_the_end():
    state = board("A . X")
    assert theatre.check(theatre.view(state, 2), Concede()) == refusal("not_your_turn")
    assert theatre.options(theatre.view(state, 2)) == []
    give(state, Concede())
    assert theatre.check(theatre.view(state, 1), EndTurn()) == refusal("battle_over")


def test_a_unit_of_the_map_is_neither_deployed_nor_displaced():
    state = board("* *A . X", parties={1: [recruit(CATALOGUE, "soldier")]})
    assert theatre.check(view(state), Place(1, (0, 0))) == refusal("not_in_party", name="A")
    assert theatre.check(view(state), Place(0, (1, 0))) == refusal("occupied", name="A")


def test_a_menu_lists_every_action_with_why_it_cannot_be_taken():
    state = board("A . X")
    unit(state, "A").pack, unit(state, "A").guarding = ("tonic", "draught"), True
    menu = menu_of(view(state), unit(state, "A"))
    assert [(one.command, one.refusal.code) for one in menu if one.refusal] == [
        (Use(0, "bomb", (0, 0)), "none_left"),
        (Guard(0), "already_guarding"),
    ]
    assert len(menu) == 7
