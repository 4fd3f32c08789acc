import pytest

from game.rules.fleet.commands import Dock, EndTurn, Launch, Merge, Move
from game.rules.fleet.hangar import Merger
from game.rules.fleet.room import command_points
from tests.fleet.arena import FLAK, TORPEDO, Arena, fire, square

HANGAR = "carrier A1, " + ", ".join(
    f"{one} in 1" for one in ["x*7", "x*8", "y*9", "z*1", "z*2", "z*2", "z*4", "z*5", "z*8"]
)


def test_merging_a_hangar_of_nine_squadrons_down_to_four():
    arena = Arena(HANGAR, "corvette F6")

    def hangar():
        squadrons = [(unit.model, unit.craft) for unit in arena.battle.docked_in(1)]
        return squadrons, command_points(arena.view()).used - 3

    assert hangar()[1] == 9
    assert arena.forecast(Merge((2, 3))) == Merger(craft=12, scrapped=3, points_freed=1)
    arena.give(Merge((2, 3)), Merge((5, 6, 7, 8)))
    assert hangar() == ([("x", 12), ("y", 9), ("z", 9), ("z", 5), ("z", 8)], 5)
    (merged,) = arena.give(Merge((9, 10)))
    assert (merged.scrapped, arena.seen[2]) == (1, [])
    assert hangar() == ([("x", 12), ("y", 9), ("z", 9), ("z", 12)], 4)


@pytest.mark.parametrize(
    ("units", "code"),
    [
        ((2, 3), "mixed_models"),
        ((2,), "too_few_squadrons"),
        ((2, 2), "too_few_squadrons"),
        ((2, 4), "not_in_one_hangar"),
        ((4, 7), "not_in_one_hangar"),
        ((5, 6), "not_a_squadron"),
        ((2, 21), "no_such_unit"),
    ],
)
def test_only_squadrons_of_one_model_in_one_hangar_merge(units, code):
    arena = Arena("carrier A1, x*2 in 1, y*2 in 1, x*2 A1, shuttle in 1, shuttle in 1, x*2 A1", "x F6")
    assert arena.refusal(Merge(units)) == code


def test_a_merge_gives_back_no_salvo_and_no_turn():
    arena = Arena("carrier A1, bomber*4 in 1, bomber*4 A1", "tactical B2")
    arena.give(fire(3, 21, TORPEDO))
    arena.next_turn_of(1)
    arena.wound(3, 0, 10)
    arena.give(Dock(3, 1), Merge((2, 3)))
    assert (arena[2].salvos_spent, arena.points(2)) == ((TORPEDO,), (0, 10))
    assert arena.refusal(Launch(2)) == "turn_over"


def test_docking_takes_the_turn_hides_the_craft_and_they_launch_later_where_the_carrier_is():
    arena = Arena("carrier A1, x*12 B2", "shuttle*6 A2")
    assert arena.refusal(Dock(2, 1)) == "no_carrier"
    arena.give(Move((2,), square("A1")), Dock(2, 1))
    assert arena.refusal(fire(2, 21, FLAK)) == arena.refusal(Launch(2)) == "turn_over"
    arena.give(EndTurn())
    assert arena.view(2).battle.find(2) is None
    assert arena.refusal(fire(21, 2, FLAK)) == "no_target"
    arena.next_turn_of(1)
    arena.give(Move((1,), square("A2")), Launch(2), fire(2, 21, FLAK))
    assert arena[21].craft == 2


def test_a_hangar_has_room_for_so_many_and_freighters_take_a_shuttles():
    arena = Arena(
        "carrier A1, battleship A1, x*1 in 2, x*12 A1, shuttle*5 in 1, freighter*2 A1, freighter A1", "x F6"
    )
    assert arena.refusal(Dock(4, 2)) == arena.refusal(Dock(6, 1)) == "no_hangar_room"
    assert arena.refusal(Dock(2, 1)) == "not_small_craft"
    arena.give(Dock(4, 1), Dock(7, 1))
