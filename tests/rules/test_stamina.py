import pytest
from msgspec.structs import replace

from game.content.ground.catalogue import load_catalogue
from game.rules.ground import theatre
from game.rules.ground.combat.aim import aim
from game.rules.ground.commands import Flee, Guard, Move, Strike, Use
from game.rules.ground.events import Tired
from game.rules.ground.growth import survivors
from tests.boards import Scripted, board, give, only, pass_turns, refusal_code, unit, view, wearing


def drains(events, who=0):
    return [(event.drain, event.amount) for event in only(Tired, events) if event.unit == who]


def test_attacking_casting_and_throwing_cost_stamina_but_an_item_does_not():
    assert drains(give(board("A X"), Strike(0, (1, 0)))) == [("attack", 3)]
    assert drains(give(board("A . . X", A="mage"), Use(0, "fireball", (3, 0)))) == [("attack", 3)]
    assert drains(give(board("A . . X"), Use(0, "bomb", (3, 0)))) == [("attack", 3)]
    assert drains(give(board("A . . X"), Use(0, "tonic", (0, 0)))) == []


def test_climbing_costs_stamina_and_coming_down_does_not():
    assert drains(give(board("A 1 2 0 . X"), Move(0, (3, 0)))) == [("climb", 2), ("climb", 2)]


def test_wading_costs_stamina_in_water_and_swamp():
    assert drains(give(board("A w s . . X"), Move(0, (3, 0)))) == [("wade", 1), ("wade", 1)]


def test_moving_in_two_turns_running_costs_stamina_once_a_turn():
    state = board("A . . . . . . X")
    assert drains(give(state, Move(0, (1, 0)))) == []
    pass_turns(state, 2)
    assert drains(give(state, Move(0, (2, 0))) + give(state, Move(0, (3, 0)))) == [("march", 2)]
    pass_turns(state, 4)
    assert drains(give(state, Move(0, (4, 0)))) == []


def test_starting_a_turn_beside_two_enemies_costs_stamina():
    assert drains(pass_turns(board("X A Y"), 2)) == [("surrounded", 4)]
    assert drains(pass_turns(board("X A . Y"), 2)) == []


def test_defending_against_higher_ground_costs_stamina_even_on_a_miss():
    for picture, expected in (("1A X", [("uphill", 2)]), ("A X", []), ("A 1X", [])):
        state = board(picture)
        state.dice = Scripted(100)
        assert drains(give(state, Strike(0, (1, 0))), who=1) == expected


def test_being_hit_costs_stamina_even_if_armour_stops_it_all():
    for command in (Strike(0, (2, 0)), Use(0, "bomb", (2, 0))):
        state = board("A . X")
        wearing(unit(state, "A"), weapon="pike")
        wearing(unit(state, "X"), armour="vault")
        state.dice = Scripted()
        assert drains(give(state, command), who=1) == [("hit", 2)]
        assert unit(state, "X").hp == 40


@pytest.mark.parametrize(("armour", "cost"), [("cloth", 3), ("mail", 4), ("plate", 5)])
def test_heavier_armour_raises_the_costs(armour, cost):
    state = board("A X")
    wearing(unit(state, "A"), armour=armour)
    assert drains(give(state, Strike(0, (1, 0)))) == [("attack", cost)]


def test_the_last_point_of_stamina_is_as_good_as_all_and_none_halves():
    state = board("A X")
    chances = []
    for stamina in (30, 1, 0):
        unit(state, "A").stamina = unit(state, "X").stamina = stamina
        odds = aim(state.battle, *state.battle.units).odds
        chances.append((odds.base, odds.dodge))
    assert chances == [(60, 15), (60, 15), (30, 7)]


def test_the_exhausted_get_one_action():
    state = board("A . . X", A="dancer")
    unit(state, "A").stamina = 0
    give(state, Guard(0))
    assert refusal_code(state, Move(0, (1, 0))) == "spent_and_exhausted"


def test_stamina_comes_back_only_from_a_draught():
    state = board("A . . X")
    unit(state, "A").stamina = 0
    pass_turns(state, 4)
    assert unit(state, "A").stamina == 0
    give(state, Use(0, "draught", (0, 0)))
    assert (unit(state, "A").stamina, state.battle.actions_left(unit(state, "A"))) == (5, 1)


def test_fleeing_needs_an_edge_and_three_stamina_in_any_armour():
    state = board("A . . .\n. B . .\n. . . X")
    assert refusal_code(state, Flee(1)) == "not_on_edge"
    runner = wearing(unit(state, "A"), armour="plate")
    for stamina in (0, 2):
        runner.stamina = stamina
        assert refusal_code(state, Flee(0)) == "too_tired_to_flee"
    runner.stamina = 3
    assert drains(give(state, Flee(0))) == [("flee", 3)]
    assert (runner.fate, state.battle.unit_at((0, 0))) == ("fled", None)


def test_whoever_flees_survives_the_defeat():
    state = board("A . X")
    unit(state, "A").in_party = True
    give(state, Flee(0))
    assert state.battle.outcome.winner == 2
    assert [character.name for character in survivors(state.battle, 1).values()] == ["A"]


def with_an_effort(picture, power, **kinds):
    state = board(picture, **kinds)
    catalogue = state.battle.catalogue
    table = "spells" if power in catalogue.spells else "bombs"
    dearer = {**getattr(catalogue, table), power: replace(catalogue.power(power), stamina=8)}
    state.battle.catalogue = replace(catalogue, **{table: dearer})
    return state


@pytest.mark.parametrize(("power", "kinds"), [("bomb", {}), ("bolt", {"A": "mage"})])
def test_a_power_with_its_own_cost_takes_that_in_place_of_an_attacks(power, kinds):
    state, order = with_an_effort("A . . X", power, **kinds), Use(0, power, (3, 0))
    before = unit(state, "A").stamina
    assert theatre.forecast(view(state), order).stamina == 8
    give(state, order)
    assert unit(state, "A").stamina == before - 8


@pytest.mark.parametrize(("breath", "refused"), [(1, None), (0, "no_stamina")])
def test_the_last_breath_pays_for_an_effort_and_the_exhausted_cannot(breath, refused):
    state = with_an_effort("A . . X", "bomb")
    unit(state, "A").stamina = breath
    why = theatre.check(view(state), Use(0, "bomb", (3, 0)))
    assert (why and why.code) == refused


def test_the_forecast_says_when_a_spell_gives_its_action_back_which_is_once_a_turn():
    state = board("A . . . X", catalogue=load_catalogue(), A="ranger", X="ogre")
    ranger = unit(state, "A")
    ranger.character = replace(ranger.character, perks=("cragsman",))
    assert theatre.forecast(view(state), Use(0, "grapnel", (1, 0))).gives_action_back
    give(state, Use(0, "grapnel", (1, 0)))
    assert not theatre.forecast(view(state), Use(0, "grapnel", (2, 0))).gives_action_back
