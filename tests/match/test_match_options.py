"""Match options through the API: what they change, what is refused, and what a save and a rematch keep."""

import pytest

from game.api import BadFile, Game
from game.content.folders import MAPS
from game.content.theatres import load_map
from game.match import files
from game.match.agreement import sheet_of
from game.match.record import Series
from game.match.rematch import rematch, series_of
from game.rules.sea.towns.yields import yields_of
from tests.content.sketching import errors
from tests.match.games import rewritten
from tools import options_reference

GROUND, FLEET, SEA = (MAPS / theatre / "mirror.tmx" for theatre in ("ground", "fleet", "sea"))
COVE = MAPS / "ground" / "gull-cove.tmx"


def opened(map, **settings):
    return Game.new(map, settings=settings)._match


@pytest.fixture(scope="module")
def sheets():
    return {path: sheet_of(load_map(path)) for path in (GROUND, COVE, FLEET, SEA)}


def test_the_manual_has_todays_tables():
    page = options_reference.PAGE.read_text(encoding="utf-8")
    assert page == options_reference.page(page), "run python -m tools.options_reference"


@pytest.mark.parametrize(
    ("map", "typed", "read"),
    [
        (GROUND, {" Round-Limit ": " 7 ", "objective": "ROUT"}, {"round_limit": 7, "goal": "rout"}),
        (GROUND, {"Player 2": "A person", "handicap1": "25 %"}, {"player_2": "person", "handicap_1": 25}),
        (GROUND, {"seed": "9007199254740993"}, {"seed": 2**53 + 1}),
        (GROUND, {"name_1": "  Åsa   李 "}, {"name_1": "Åsa 李"}),
        (COVE, {"party_points": 50}, {"party_points_1": 50}),
        (FLEET, {"credits_2": "2,500", "credits": 1500}, {"credits_1": 1500, "credits_2": 2500}),
        (
            FLEET,
            {"faction_1": "Ember Court", "open catalogue": "Yes"},
            {"faction_1": "court", "open_catalogue": True},
        ),
        (SEA, {"at-war": "at peace", "monsters": "As the map says"}, {"at_war": False, "monsters": "map"}),
        (SEA, {"technologies": "Drill, masonry"}, {"technologies": ("masonry", "drill")}),
        (SEA, {"technologies": [], "at_war": "off"}, {"technologies": (), "at_war": False}),
    ],
)
def test_values_are_read_as_people_type_them(sheets, map, typed, read):
    assert sheets[map].read(typed.items()) == read


@pytest.mark.parametrize(
    ("map", "typed", "said"),
    [
        (
            GROUND,
            {"round_limt": 5},
            'did you mean "round_limit"\\? Use one of round_limit, goal, time_of_day',
        ),
        (GROUND, {"credits": 5}, 'no option "credits" here; .*party_points_2'),
        (GROUND, {"round_limit_2": 5}, "no option"),
        (GROUND, {"": 5}, "no option"),
        (GROUND, {"round_limit": 0}, "from 1 up to 9999"),
        (GROUND, {"round_limit": True}, "whole number"),
        (GROUND, {"round_limit": 5, "round-limit": 6}, "set twice"),
        (GROUND, {"party_points": 1}, "from [2-9]"),
        (GROUND, {"name_3": "Cy"}, "the sides are 1, 2"),
        (GROUND, {"handicap": 10}, "use one of handicap_1, handicap_2"),
        (GROUND, {"name_1": "Ann", "name_2": "ann"}, "the same name"),
        (GROUND, {"name_1": "x" * 17}, "up to 16 letters"),
        (GROUND, {"name_1": "\x1b[2J"}, "can be printed"),
        (COVE, {"goal": "hold"}, "use one of rout$"),
        (COVE, {"party_points_2": 40}, "side 2 brings no party"),
        (FLEET, {"command_points_2": 1, "credits_2": 1}, "Side 2 could bring no ship"),
        (SEA, {"goal": "gold", "starting_gold_2": 100_000}, "starting gold must be less"),
        (SEA, {"technologies": "drill, lasers"}, '"lasers" in technologies is unknown'),
        (SEA, {"at_war": "perhaps"}, "true or false"),
    ],
)
def test_what_a_map_does_not_allow_is_refused_with_the_keys_or_the_range(sheets, map, typed, said):
    with pytest.raises(ValueError, match=said):
        sheets[map].read(typed.items())


def test_a_maps_property_is_refused_in_the_words_of_its_option(sheets, tmp_path):
    with pytest.raises(ValueError, match="round_limit") as refused:
        sheets[GROUND].read([("round_limit", 10_000)])
    assert str(refused.value) in errors(tmp_path, round_limit=10_000)


def test_what_is_remembered_counts_only_as_far_as_it_fits(sheets):
    wishes = {"round_limit": 9, "goal": "hold", "party_points_2": 50, "name_1": [], "later": 1}
    assert sheets[COVE].fitting(wishes) == {"round_limit": 9}
    assert sheets[FLEET].fitting({"credits_1": 1, "credits_2": 2000}) == {"credits_2": 2000}


def test_a_seed_or_a_player_that_is_given_twice_must_agree():
    match = Game.new(COVE, seed=3, ai={2: "easy"}, settings={"seed": 3, "player_2": "easy"})._match
    assert (match.seed, match.seats[2]) == (3, "easy")
    with pytest.raises(ValueError, match="seed is 0, but"):
        Game.new(COVE, seed=0, settings={"seed": 3})
    with pytest.raises(ValueError, match="player_2 is 'hard'"):
        Game.new(COVE, ai={2: "easy"}, settings={"player_2": "hard"})


def test_the_grounds_options():
    battle = opened(GROUND, round_limit=4, goal="rout", party_points_1=20, handicap_2=50).view(1).battle
    ours, theirs = battle.fighters(1), battle.fighters(2)
    assert (battle.scenario.round_limit, battle.scenario.objective) == (4, "rout")
    assert len(ours) <= 2 < len(theirs)
    assert all(unit.hp == unit.build.hp for unit in ours)
    assert all(unit.hp == (unit.build.hp + 1) // 2 for unit in theirs)


def test_nobody_must_survive_for_longer_than_the_game_lasts():
    assert (
        opened(MAPS / "ground" / "tinder-heath.tmx", round_limit=2).view(1).battle.scenario.objective_rounds
        == 2
    )


def test_the_fleets_options():
    terms = {
        "credits": 2000,
        "command_points_2": 20,
        "handicap_1": 25,
        "faction": "court",
        "open_catalogue": 1,
    }
    view = opened(FLEET, **terms).view(1)
    scenario = view.battle.scenario
    assert [scenario.credits_of(side) for side in (1, 2)] == [1500, 2000]
    assert scenario.command_points_of(2) == 20 != scenario.command_points_of(1)
    assert view.battle.factions == {1: "court", 2: "court"}
    assert not view.register.sealed


@pytest.mark.parametrize("kind", ["relay", "station"])
def test_a_board_is_fought_for_one_kind_of_its_goals_to_the_same_score(kind):
    whole, battle = opened(FLEET).view(1).battle, opened(FLEET, goal=kind).view(1).battle
    assert battle.goals == tuple(goal for goal in whole.goals if goal.kind == kind) != ()
    assert battle.scenario.winning_percent == whole.scenario.winning_percent > 0
    assert not battle.scenario.centre()


def test_a_board_is_fought_for_its_centre_with_no_winning_score():
    battle = opened(FLEET, goal="centre").view(1).battle
    assert battle.scenario.centre() and not battle.goals and not battle.scenario.winning_percent


def test_a_kind_of_goal_that_the_board_lacks_is_refused():
    with pytest.raises(ValueError, match="goal"):
        opened(FLEET, goal="convoy")


@pytest.mark.parametrize("conquest", [False, True])
def test_the_charts_options(conquest):
    terms = {
        "starting_gold": 1000,
        "at_war": "no",
        "technologies": "drill",
        "monsters": "none",
        "goal": "gold",
    }
    game = Game.new(SEA, conquest=conquest, settings=terms | {"name_2": "Ben", "handicap_2": 50})
    world = game._match._state.world
    assert [faction.gold for faction in world.factions[1:]] == [1000, 500]
    assert (world.factions[2].name, world.factions[1].technologies) == ("Ben", ("drill",))
    assert (world.wars, world.fleet(0), world.scenario.objective) == ((), [], "gold")
    ours, theirs = (yields_of(world, world.towns_of(side)[0]) for side in (1, 2))
    assert theirs == (ours.food, ours.production // 2, ours.gold // 2)
    assert not list(game._match.spec.rules.flaws(game._match._state))


def test_the_quarry_stays_and_monsters_are_as_fierce_as_was_agreed():
    deep = sheet_of(load_map(MAPS / "sea" / "leviathan-deep.tmx"))
    none, passive, aggressive = (
        deep.scenario({"monsters": one}) for one in ("none", "passive", "aggressive")
    )
    assert [spawn.name for spawn in none.spawns] == [passive.quarry]
    assert [{spawn.aggressive for spawn in one.spawns} for one in (passive, aggressive)] == [{False}, {True}]


def test_a_story_sets_its_own_terms(tmp_path):
    (tmp_path / "campaign.toml").write_text(
        f"title = 'Tale'\n[company]\nparty = [{{ kind = 'knight' }}]\n"
        f"[chapters.one]\ntitle = 'One'\nopening = ['cove']\n[battles.cove]\nmap = '{COVE.as_posix()}'\n"
    )
    assert opened(tmp_path / "campaign.toml", seed=5, player_2="easy")._state.progress.difficulty == "easy"
    with pytest.raises(ValueError, match=r"a story.* sets its own terms.* seed, player_1, player_2$"):
        opened(tmp_path / "campaign.toml", round_limit=5)


def finished_duel():
    terms = {"name_1": "Anna", "handicap_1": 50, "player_1": "easy", "player_2": "normal"}
    return Game.duel("isolde", "brannoch", settings=terms)._match


def test_a_rematch_with_sides_swapped_takes_players_names_handicaps_and_wins_along():
    first = finished_duel()
    before, winner = first.view(1).scenario, first.pending().winner
    second = rematch(first, 1, swapped=True)
    after = second.view(1).scenario
    assert (second.seats, second.names) == ({1: "normal", 2: "easy"}, {2: "Anna"})
    assert second.series == Series({3 - winner: 1})
    assert before.attacker.combatant.durability < after.attacker.combatant.durability
    assert before.defender.combatant.durability > after.defender.combatant.durability
    assert (after.attacker.combatant.name, after.defender.combatant.name) == ("Isolde Varr", "Anna")
    assert rematch(second, 2).series == second.series, "a game that is not over does not count"


@pytest.mark.parametrize("map", [GROUND, FLEET, SEA])
def test_swapping_twice_gives_the_first_game_again(map):
    first = opened(map, name_1="Anna", handicap_1=30, round_limit=9)
    once = rematch(first, 0, swapped=True)
    other = opened(map, name_2="Anna", handicap_2=30, round_limit=9)
    assert once.choices == other.choices
    assert once.digest() != rematch(first, 0).digest()
    assert rematch(rematch(once, 0, swapped=True), 0, swapped=True).digest() == once.digest()


def test_a_save_keeps_the_options_and_the_series(tmp_path):
    second = rematch(finished_duel(), 1)
    second.play_on()
    files.write(tmp_path / "a.starsave", files.document("save", second.record()))
    loaded = Game.load(tmp_path / "a.starsave")._match
    assert (loaded.choices["handicap_1"], loaded.names) == (50, {1: "Anna"})
    assert (loaded.series.games, series_of(loaded).games) == (1, 2)


@pytest.mark.parametrize("settings", [{"handicap_1": "much"}, {"handicap_3": 5}, {"luck": 1}, {"name": "A"}])
def test_a_save_with_an_impossible_option_is_refused(tmp_path, settings):
    Game.duel("isolde", "brannoch").save(path := tmp_path / "a.starsave")
    rewritten(path, lambda header: header.update(settings=settings))
    with pytest.raises(BadFile, match="impossible game: the option"):
        Game.load(path)
