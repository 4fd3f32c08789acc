import pytest
from msgspec.structs import replace

from game.rules.core.contract import Outcome
from game.rules.ground import events as ev
from game.rules.ground import theatre
from game.rules.ground.combat.aim import aim
from game.rules.ground.commands import Concede, EndTurn, Flee, Guard, Ready, Strike, Use
from game.rules.ground.growth import earned, survivors
from game.rules.ground.morale import Morale, is_heartened, morale, rally
from game.rules.ground.unit import recruit
from tests.boards import CATALOGUE, Scripted, board, give, only, unit, wearing


def tuned(table, **numbers):
    tuning = CATALOGUE.tuning
    return replace(CATALOGUE, tuning=replace(tuning, **{table: replace(getattr(tuning, table), **numbers)}))


def garrison(picture, exhausted="", dead="", named="ABC", **settings):
    """Whoever is not `named` is of the rank and file, and is known by its id alone."""
    state = board(picture, catalogue=tuned("morale", losses_percent=60, heartening_odds=1), **settings)
    for one in state.battle.units:
        letter = one.character.name
        if letter in exhausted:
            one.stamina = 0
        if letter in dead:
            one.hp, one.fate = 0, "dead"
        if letter not in named:
            wearing(one, name=state.battle.kind(one).name)
    return state


def walled(row):
    """The row, with no way to the edge."""
    wall = " ".join("&" * (len(row.split()) + 2))
    return f"{wall}\n& {row} &\n{wall}"


def fates(state):
    return [one.fate for one in state.battle.units if one.side == 2]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, Morale(0, 2)),
        ({"dead": "X", "exhausted": "Y"}, Morale(2, 2)),
        ({"dead": "X", "exhausted": "X"}, Morale(1, 2)),
        ({"dead": "X", "X": ("soldier", "leader")}, Morale(1, 1)),
        ({"dead": "X", "X": ("soldier", "leader"), "exhausted": "B"}, Morale(1, 2)),
        ({"dead": "XY", "exhausted": "AB"}, Morale(2, 3)),
        ({"dead": "XY", "named": "ABZ"}, None),
    ],
)
def test_a_garrison_breaks_by_its_losses_unless_it_still_outnumbers_the_enemy(settings, expected):
    assert morale(garrison("A B . X Y Z", **settings).battle, 2) == expected


def test_a_side_that_brought_a_party_never_breaks():
    state = garrison("* . . X", parties={1: [recruit(CATALOGUE, "soldier")]}, named="")
    state.battle.units[0].stamina = 0
    give(state, Ready())
    assert morale(state.battle, 1) is None and state.battle.units[0].fighting


def test_the_blow_that_shakes_a_garrison_is_told_once_and_it_breaks_as_its_turn_begins():
    state = garrison(walled("A X Y Z"), exhausted="Y")
    state.battle.units[1].stamina, state.dice = 2, Scripted(1, 100)
    assert give(state, Strike(0, (2, 1)))[-1] == ev.Wavered(2)
    assert give(state, Guard(0)) == [ev.StoodGuard(0)]
    captives = [ev.Captured(number) for number in (1, 2, 3)]
    events = give(state, EndTurn())
    assert events == [ev.TurnBegan(2, 1), ev.Broke(2), *captives, ev.Ended(Outcome(1, "rout", 1))]
    assert unit(state, "A").experience == 3 * 15
    assert list(theatre.flaws(state)) == []


@pytest.mark.parametrize(("stamina", "fate"), [(5, "fled"), (4, "captured")])
def test_whoever_can_reach_the_edge_with_breath_to_spare_gets_away(stamina, fate):
    state = garrison("& & & & & & & &\n& A X Y Z w w .\n& & & & & & & &", exhausted="XY")
    state.battle.units[3].stamina = stamina
    events = give(state, EndTurn())
    assert fates(state) == ["captured", "captured", fate]
    assert len(only(ev.Stepped, events)) == (3 if fate == "fled" else 0)


def test_a_leader_fights_on_alone_and_newcomers_are_counted_afresh():
    state = garrison(walled("A . X Y Z"), exhausted="XY", Z=("soldier", "leader"))
    give(state, EndTurn())
    battle = state.battle
    assert fates(state) == ["captured", "captured", "fighting"] and not battle.outcome
    battle.units.append(replace(battle.units[3], id=4, role="attack", cell=(2, 1)))
    rally(battle, 2)
    assert morale(battle, 2) == Morale(0, 2)


def test_conceding_costs_the_experience_that_fleeing_keeps():
    veteran = replace(recruit(CATALOGUE, "soldier"), experience=50)
    state = board("* * . X", parties={1: [veteran, veteran]})
    for command in (Ready(), Flee(0), Concede()):
        give(state, command)
    assert [hero.experience for hero in survivors(state.battle, 1).values()] == [50, 0]


def test_the_exhausted_are_open_to_hits_and_criticals():
    state = board("A X", catalogue=tuned("hit", opening=30))
    battle = state.battle
    assert aim(battle, *battle.units).bonus.opening == 0
    unit(state, "X").stamina = 0
    aimed = aim(battle, *battle.units)
    assert aimed.bonus.opening == 30
    assert aimed.odds.critical == 5 + aimed.bonus.total - aimed.dodge.total // 2 > 30


@pytest.mark.parametrize(("safe_fall", "hp", "stamina"), [(0, 28, 20), (2, 40, 30)])
def test_a_fall_that_hurts_takes_breath_too(safe_fall, hp, stamina):
    catalogue = tuned("stamina", fall=5)
    height = replace(catalogue.tuning.height, safe_fall=safe_fall)
    catalogue = replace(catalogue, tuning=replace(catalogue.tuning, height=height))
    state = board("2A 2 2X 0 0", catalogue=catalogue, A="mage")
    give(state, Use(0, "gust", (2, 0)))
    assert (unit(state, "X").hp, unit(state, "X").stamina) == (hp, stamina)


def test_a_slam_hurts_whoever_is_in_the_way():
    state = board("A X Y")
    wearing(unit(state, "A"), weapon="maul")
    state.dice = Scripted(1, 100)
    assert only(ev.Hurt, give(state, Strike(0, (1, 0))))[-1] == ev.Hurt(2, 4, 36, "slam")


@pytest.mark.parametrize(
    ("kind", "power", "cell", "experience"),
    [("soldier", "tonic", (1, 0), 5), ("soldier", "tonic", (0, 0), 0), ("mage", "ward", (1, 0), 7)],
)
def test_helping_a_friend_earns_experience(kind, power, cell, experience):
    state = board("A B . X", catalogue=tuned("growth", healing_percent=50, support_experience=7), A=kind)
    unit(state, "A").hp = unit(state, "B").hp = 30
    give(state, Use(0, power, cell))
    assert earned(state.battle, unit(state, "A")) == experience


@pytest.mark.parametrize(("picture", "warned"), [("A . X Y Z", True), ("A B C . X Y Z", False)])
def test_a_warning_is_given_exactly_when_one_more_tired_hero_raises_the_breaking_point(picture, warned):
    fresh, tired = garrison(picture).battle, garrison(picture, exhausted="A").battle
    assert (
        is_heartened(fresh, 2)
        == warned
        == (morale(tired, 2).breaking_point > morale(fresh, 2).breaking_point)
    )
