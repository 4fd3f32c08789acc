import pytest
from msgspec.structs import replace

from game.rules.core.contract import WILD, Decision, Outcome
from game.rules.core.refusal import Refused
from game.rules.duel.commands import ChooseHand, PlayCard
from game.rules.duel.quick import Entrant
from game.rules.gauntlet import theatre
from game.rules.gauntlet.commands import SailOn, TakeCard, TakeRepair, TakeSkill
from game.rules.gauntlet.events import DrivenBack, FoeBeaten
from game.rules.gauntlet.run import Stowed
from game.rules.gauntlet.ship import fitted
from tests.duel.tables import card
from tests.gauntlet.roads import opened

STRONG, WEAK = "flame 99, flame 99, flame 99", "flame -9, flame -9, flame -9"


def refit(state, **changes):
    state.run = replace(state.run, ship=replace(state.run.ship, **changes))


def against(cards, state=None, **foe):
    """Every foe has these cards, which only their level sets against the ship's."""
    state = state or opened()
    refit(state, hold=tuple(Stowed(kind, 2) for kind in ("flame", "stone", "storm")))
    aboard = tuple(map(card, cards.split(", ")))
    road = (
        replace(one, entrant=Entrant(replace(one.entrant.combatant, **foe), aboard)) for one in state.run.road
    )
    state.run = replace(state.run, road=tuple(road))
    return state


def fight(state):
    """Returns the last event."""
    events = theatre.apply(state, SailOn())
    while state.run.phase == "duel":
        view = theatre.view(state, theatre.pending(state).side)
        events = theatre.apply(state, theatre.options(view)[0].commands()[0])
    assert list(theatre.flaws(state)) == []
    return events[1][-1]


def refused(state, command):
    with pytest.raises(Refused) as why:
        theatre.apply(state, command)
    return why.value.code


def test_the_road_goes_by_order_avoids_the_own_captain_and_raises_its_foes():
    road = opened().run.road
    assert [(one.stage, one.entrant.combatant.name) for one in road] == [
        ("first", "Eel"),
        ("second", "Bart"),
        ("last", "Eel"),
    ]
    first, last = road[0].entrant, road[2].entrant
    assert (last.combatant.durability, last.combatant.power) == (14, 6)
    assert [one.level.skills for one in (*first.aboard, *last.aboard)] == [0, 0, 1, 1]


def test_the_road_shows_a_monsters_cards_and_only_the_known_ones_of_a_captain():
    monster, captain, _ = (one.entrant for one in theatre.view(opened(), 1).run.road)
    assert (len(monster.aboard), captain.aboard) == (2, ())
    assert [one.kind for one in captain.combatant.shown] == ["tide"]
    assert theatre.view(opened(), WILD).run.ship.hold == ()


def test_a_defeat_wears_ship_and_cards_and_the_same_foe_is_fought_again():
    state = against(STRONG)
    assert fight(state) == DrivenBack(1)
    assert theatre.pending(state) == Decision(1, "sail", 1)
    assert refused(state, TakeRepair()) == "no_reward_due"
    theatre.apply(state, SailOn())
    ours = state.scenario.attacker
    assert (ours.combatant.durability, [one.durability for one in ours.aboard]) == (40 - 3 * 4, [1, 1, 1])
    assert len(ours.combatant.shown) == 3


def test_a_foe_that_holds_the_way_keeps_its_damage():
    state = against("flame -9, flame 99, flame 99")
    fight(state)
    assert state.run.ahead.entrant.combatant.durability == 9 - 4


def test_the_last_chance_ends_it_even_with_every_card_worn_out():
    state = against(STRONG)
    for _ in range(3):
        fight(state)
    assert theatre.pending(state) == Outcome(2, "driven_off", 1)
    assert (refused(state, SailOn()), theatre.options(theatre.view(state, 1))) == ("game_over", [])


def test_sinking_ends_it_with_chances_left():
    state = against(STRONG, power=50)
    fight(state)
    assert theatre.pending(state) == Outcome(2, "sunk", 1)


def test_each_victory_but_the_last_gives_exactly_one_reward():
    state = against(WEAK)
    for number in (1, 2):
        assert fight(state) == FoeBeaten(number, 0)
        assert refused(state, SailOn()) == refused(state, PlayCard(0)) == "take_a_reward_first"
        theatre.apply(state, TakeRepair())
        assert refused(state, TakeRepair()) == "no_reward_due"
        assert refused(state, ChooseHand((0, 1, 2))) == "sail_on_first"
    fight(state)
    assert theatre.pending(state) == Outcome(1, "cleared", 3)


def test_a_repair_mends_a_share_of_the_ship_and_every_card_as_forecast():
    state = against(WEAK)
    refit(state, damage=15)
    fight(state)
    foreseen = theatre.forecast(theatre.view(state, 1), TakeRepair())
    theatre.apply(state, TakeRepair())
    theatre.apply(state, SailOn())
    assert state.scenario.attacker == foreseen
    assert foreseen.combatant.durability == 35
    assert all(one.durability == one.full_durability > 2 for one in foreseen.aboard)


def test_a_card_comes_raised_and_takes_the_place_of_another_only_in_a_full_hold(monkeypatch):
    state = against(WEAK)
    fight(state)
    assert {one.kind for one in state.run.cards_offered} == {"gale", "tide"}
    assert refused(state, TakeCard("flame")) == refused(state, TakeSkill("nothing")) == "not_offered"
    assert refused(state, TakeCard("gale", 0)) == "hold_not_full"
    assert len(theatre.forecast(theatre.view(state, 1), TakeCard("gale")).aboard) == 4
    monkeypatch.setattr("game.rules.gauntlet.rewards.HOLD", 3)
    assert refused(state, TakeCard("gale")) == "name_a_card_to_replace"
    theatre.apply(state, TakeCard("gale", 1))
    aboard = fitted(state, state.run.ship).aboard
    assert [(one.kind, one.level.equipment) for one in aboard] == [("flame", 0), ("gale", 2), ("storm", 0)]


def test_skills_raise_their_cards_and_the_ship_and_are_offered_once():
    state = against(WEAK)
    refit(state, damage=5)
    before = fitted(state, state.run.ship)
    fight(state)
    theatre.apply(state, TakeSkill("joiner"))
    assert fight(state) == FoeBeaten(2, 2)
    assert state.run.skills_offered == ("arsonist",)
    theatre.apply(state, TakeSkill("arsonist"))
    after = fitted(state, state.run.ship)
    assert [b.level.total - a.level.total for a, b in zip(before.aboard, after.aboard, strict=True)] == [
        2,
        0,
        0,
    ]
    assert (after.combatant.durability, after.combatant.armour) == (35 + 4 + 2, 4)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"captain": "eel"}, "captain eel"),
        ({"skills": ("juggler",)}, "skill juggler"),
        ({"damage": 41}, "41 damage"),
        ({"hold": (Stowed("flame", 99),)}, "99 durability"),
        ({"hold": (Stowed("flame", 1),) * 2}, "twice"),
    ],
)
def test_an_impossible_ship_is_a_flaw(changes, words):
    state = opened()
    refit(state, **changes)
    assert words in next(theatre.flaws(state))
