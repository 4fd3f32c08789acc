"""What both sides know."""

import msgspec
import pytest
from msgspec.structs import replace

from game.rules.core.dice import Dice
from game.rules.fleet import theatre
from game.rules.fleet.public import is_private, public_events, public_view
from tests.fleet.arena import TORPEDO, Arena, fire

FLEETS = (
    "carrier B2, x*7 in 1, x*8 in 1, x*12 B2, raider B2, frigate reserve",
    "carrier B3, y*9 in 21, raider C3, cruiser B3, corvette reserve",
)


def commands_from(view):
    return [command for option in theatre.options(view) for command in option.commands()]


@pytest.mark.parametrize("seed", range(4))
def test_both_sides_have_one_public_view_and_it_judges_ordinary_orders_rightly(seed):
    arena, dice = Arena(*FLEETS, sealed=seed > 0, seed=seed), Dice.seeded(seed)
    for _ in range(40):
        first, second = (replace(public_view(arena.view(side)), side=0) for side in (1, 2))
        assert msgspec.json.encode(first) == msgspec.json.encode(second)
        own = arena.view()
        ordinary = [one for one in commands_from(public_view(own)) if not is_private(one)]
        assert not any(theatre.check(own, one) for one in ordinary)
        arena.give(dice.pick(dice.pick(theatre.options(own)).commands()))
        assert public_events(arena.seen[1]) == public_events(arena.seen[2])
        if arena.battle.outcome:
            break


def test_an_unlisted_weapon_is_public_once_it_has_fired():
    arena = Arena(*FLEETS)
    assert arena.view().listing(arena[5]).weapon(TORPEDO)
    assert not public_view(arena.view()).listing(arena[5]).weapon(TORPEDO)
    arena.give(fire(5, 21, TORPEDO))
    assert public_view(arena.view()).listing(arena[5]).weapon(TORPEDO)
