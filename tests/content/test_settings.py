import pytest

from game.content.ground.catalogue import load_catalogue
from tests.content.sketching import PARTY, errors, loaded, painted, piece, raider, warnings

RIVALS = piece("deploy", 5, 0, side=2)
WALLS = painted(["      ", " #M#  ", *["      "] * 4])


def test_a_map_that_says_nothing_is_a_rout_named_after_its_file(tmp_path):
    scenario, tuning = loaded(tmp_path).scenario, load_catalogue().tuning
    assert (scenario.title, scenario.objective, scenario.goals) == ("Old Mill Pond", "rout", {1: ()})
    assert (scenario.round_limit, scenario.party_points) == (tuning.round_limit, tuning.party_points)
    assert (scenario.fire_support, scenario.objective_rounds) == (0, 0)


def test_settings_are_read_however_they_were_typed(tmp_path):
    ground = loaded(
        tmp_path, Theater="Ground", title="Ford", briefing="Go.", round_limit="9", party_points=30.0, order=0
    )
    scenario = ground.scenario
    assert (scenario.title, scenario.briefing, scenario.round_limit) == ("Ford", "Go.", 9)
    assert (scenario.party_points, ground.order) == (30, 0)


@pytest.mark.parametrize(("stated", "salvos"), [(True, 1), (False, 0), ("yes", 1), (3, 3), ("2", 2)])
def test_fire_support_is_a_switch_or_a_count(tmp_path, stated, salvos):
    assert loaded(tmp_path, fire_support=stated).scenario.fire_support == salvos


def test_two_parties_hold_the_open_middle(tmp_path):
    scenario = loaded(tmp_path, layers=[WALLS], pieces=[PARTY, RIVALS]).scenario
    middle = tuple((x, y) for x in range(1, 5) for y in range(1, 5) if y > 1 or x == 4)
    assert (scenario.objective, scenario.goals) == ("hold", {1: middle, 2: middle})
    assert scenario.objective_rounds == load_catalogue().tuning.hold_rounds


def test_a_drowned_middle_gives_way_to_its_shores(tmp_path):
    pieces = [PARTY, piece("deploy", 9, 0, side=2)]
    assert loaded(tmp_path, ["..~~~~~~.."], pieces=pieces).scenario.goals[1] == ((1, 0), (8, 0))


@pytest.mark.parametrize(
    ("objective", "pieces", "goals"),
    [
        ("rout", [raider(0, 0, side=1), raider(5, 5)], {1: (), 2: ()}),
        ("slay", [PARTY, raider(5, 5, role="leader")], {1: ()}),
        ("slay", [raider(0, 0, side=1, role="leader"), RIVALS], {2: ()}),
        ("destroy", [PARTY, raider(5, 5), piece("goal", 0, 1, 6, 1)], {1: ((1, 1), (3, 1))}),
        ("reach", [PARTY, RIVALS, piece("goal", 3, 1, 2, 1, side=2)], {2: ((4, 1),)}),
        ("hold", [PARTY, RIVALS, piece("goal", 3, 3)], {1: ((3, 3),), 2: ((3, 3),)}),
        ("survive", [raider(0, 0, side=1), RIVALS], {2: ()}),
        ("survive", [PARTY, raider(5, 5), piece("goal", 2, 2, side=2)], {2: ()}),
    ],
)
def test_who_has_the_objective_and_where(tmp_path, objective, pieces, goals):
    assert loaded(tmp_path, layers=[WALLS], pieces=pieces, objective=objective).scenario.goals == goals


@pytest.mark.parametrize(
    ("stated", "words"),
    [
        ({"theatre": "grund"}, 'did you mean "ground"?'),
        ({"objective": "route"}, 'did you mean "rout"?'),
        ({"objective": "slay"}, "needs a leader"),
        ({"objective": "reach"}, 'cover it with an object of class "goal"'),
        (
            {"objective": "survive", "objective_rounds": 9, "round_limit": 8},
            "nobody can survive for 9 rounds",
        ),
        ({"round_limit": 0}, "round_limit is 0"),
        ({"party_points": 1}, "too few for any hero"),
        ({"fire_support": "plenty"}, 'fire_support is "plenty"'),
    ],
)
def test_a_setting_that_cannot_be_played_is_one_error(tmp_path, stated, words):
    [line] = errors(tmp_path, **stated).splitlines()
    assert words in line


def test_a_goal_to_destroy_needs_something_that_breaks(tmp_path):
    pieces = [PARTY, raider(5, 5), piece("goal", 2, 1)]
    said = errors(tmp_path, layers=[WALLS], pieces=pieces, objective="destroy")
    assert "covers no obstacle that can be broken" in said


def test_a_goal_across_the_water_and_a_misspelt_setting_are_warnings(tmp_path):
    pieces = [PARTY, raider(1, 0), piece("goal", 3, 0)]
    said = warnings(tmp_path, ["..~."], pieces=pieces, objective="reach", roundlimit=5)
    assert "side 1 cannot walk to the zone that it must reach" in said
    assert 'did you mean "round_limit"?' in said


def test_a_map_names_its_time_of_day_and_its_weather(tmp_path):
    scenario = loaded(tmp_path, time_of_day=" Dusk", weather="RAIN").scenario
    assert (scenario.time_of_day, scenario.weather) == ("dusk", "rain")


def test_an_unknown_weather_is_only_a_warning_since_it_may_be_the_map_makers_own(tmp_path):
    ground = loaded(tmp_path, weather="rainy")
    assert ground.scenario.weather == "clear"
    assert 'did you mean "rain"?' in ground.warnings[0].message
