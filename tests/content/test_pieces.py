import pytest

from game.rules.ground.scenario import Placement
from tests.content.sketching import PARTY, errors, loaded, painted, piece, raider, warnings


def test_a_unit_is_a_first_level_attacker_of_side_two_unless_it_says(tmp_path):
    captain = piece(" UNIT ", 2, 1, name="Ida", Kind="Knight", side="1", level=3.0, role="Leader")
    assert loaded(tmp_path, pieces=[raider(4, 5), captain]).scenario.placements == (
        Placement("raider", 2, (4, 5)),
        Placement("knight", 1, (2, 1), 3, "leader", "Ida"),
    )


def test_a_sides_zones_are_joined_and_keep_only_cells_to_stand_on(tmp_path):
    pieces = [piece("deploy", 0, 0, 5, 1), piece("deploy", 4, 0, 2, 1), raider(6, 0)]
    scenario = loaded(tmp_path, [". ~.~.."], layers=[painted(["   #=  "])], pieces=pieces).scenario
    assert scenario.deploy == {1: ((0, 0), (4, 0), (5, 0))}


@pytest.mark.parametrize(
    ("unit", "words"),
    [
        (raider(9, 0), "the raider at cell (9, 0) is off the map"),
        (raider(1, 0), "is on a void cell"),
        (raider(2, 0), "is in deep water"),
        (raider(3, 0), "is in the wall"),
        (raider(3, 0, kind="harpy"), "is in the wall"),
        (raider(5, 0), "cell (5, 0) is taken by another unit"),
        (raider(4, 0, kind="raidr"), 'the kind "raidr" is unknown; did you mean "raider"?'),
        (raider(4, 0, kind=""), "the unit has no kind"),
        (raider(4, 0, side=3), "side is 3; make it a whole number from 1 up to 2"),
        (raider(4, 0, side=1, Side=2), "side is [1, 2]"),
        (raider(4, 0, level="high"), 'level is "high"'),
        (raider(4, 0, role="gaurd"), 'did you mean "guard"?'),
        (piece("deploy", 1, 0, 3, 1), "covers the centre of no cell that can be stood on"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_misplaced_or_misdescribed_piece_is_one_error(tmp_path, unit, words):
    said = errors(tmp_path, [". ~..."], layers=[painted(["   #  "])], pieces=[PARTY, raider(5, 0), unit])
    [line] = said.splitlines()
    assert 'layer "pieces", object' in line
    assert words in line


def test_a_flier_may_be_over_deep_water_and_anyone_on_a_bridge(tmp_path):
    pieces = [PARTY, raider(1, 0), raider(3, 0, kind="harpy")]
    assert loaded(tmp_path, [".~~~"], layers=[painted([" =  "])], pieces=pieces).warnings == ()


def test_each_side_needs_somebody_and_has_at_most_twenty_units(tmp_path):
    horde = [raider(at % 6, 1 + at // 6) for at in range(21)]
    assert len(loaded(tmp_path, pieces=[PARTY, *horde[:20]]).scenario.placements) == 20
    said = errors(tmp_path, pieces=horde)
    assert "side 1 has neither units nor a deploy zone" in said
    assert "side 2 has 21 units, over the limit of 20" in said


def test_a_zone_must_leave_a_party_room_of_its_own(tmp_path):
    assert "overlap at cell (0, 0)" in errors(tmp_path, pieces=[PARTY, piece("deploy", 0, 0, 2, 2, side=2)])
    assert "units stand on every cell of side 1's deploy zone" in errors(
        tmp_path, pieces=[PARTY, raider(0, 0)]
    )


def test_faults_of_reading_and_of_meaning_come_together(tmp_path):
    pieces = [PARTY, raider(9, 9), raider(1, 1, kind="orc"), '<object template="gone.tx"/>']
    said = errors(tmp_path, pieces=pieces, round_limit="soon")
    assert len(said.splitlines()) == 4


@pytest.mark.parametrize(
    ("stray", "words"),
    [
        (raider(1, 1, levle=2), 'the property "levle" is ignored; did you mean "level"?'),
        (piece("deplyo", 1, 1), 'the class "deplyo" is ignored; did you mean "deploy"?'),
        (piece("ogre", 1, 1), 'set the class to "unit" and the property kind to "ogre"'),
        (piece("", 1, 1, kind="ogre"), "an object without a class is ignored"),
        (piece("", 1, 1, obstacle="wall"), "paint the tile on a tile layer"),
        (piece("goal", 1, 1), 'the objective "rout" ignores goals'),
    ],
    ids=lambda value: value[-30:],
)
def test_what_looks_meant_for_the_game_but_is_ignored_is_warned_of(tmp_path, stray, words):
    assert words in warnings(tmp_path, pieces=[PARTY, raider(5, 5), stray])


def test_the_map_makers_own_notes_pass_in_silence(tmp_path):
    assert (
        warnings(tmp_path, pieces=[PARTY, raider(5, 5, mood="grim"), piece("note", 1, 1)], author="Ida") == ""
    )


@pytest.mark.parametrize("floor", [".~..", ".^..", "...^"])
def test_an_enemy_that_cannot_be_walked_to_is_a_warning(tmp_path, floor):
    assert "side 1 cannot reach the raider at cell (3, 0)" in warnings(tmp_path, [floor])
