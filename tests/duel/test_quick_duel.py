"""A duel as a game of its own: who is asked what, and what each side is told."""

import pytest

from game.rules.core.contract import Decision, Outcome
from game.rules.core.refusal import refusal
from game.rules.duel import theatre
from game.rules.duel.bout import Round
from game.rules.duel.cards import Level
from game.rules.duel.colours import RING, bane_of, prey_of
from game.rules.duel.commands import ChooseHand, PlayCard, PlayEmpty
from game.rules.duel.events import CardPlayed, DuelEnded, HandChosen, RoundDecided
from game.rules.duel.quick import open_game
from game.rules.duel.secrecy import report_of
from tests.duel.tables import CATALOGUE

HANDS = ChooseHand((0, 1)), ChooseHand((0, 1, 2))


def against_the_eel(*commands):
    state = open_game(CATALOGUE, "anne", "eel", 1)
    for command in commands:
        theatre.apply(state, command)
    return state


def test_each_side_is_asked_in_its_turn_and_round():
    state, asked = against_the_eel(), []
    for command in (*HANDS, PlayCard(1), PlayCard(1), PlayCard(0), PlayEmpty(2)):
        asked.append(theatre.pending(state))
        theatre.apply(state, command)
    assert asked == [
        Decision(2, "hand", 1),
        Decision(1, "hand", 1),
        Decision(1, "lead", 1),
        Decision(2, "answer", 1),
        Decision(1, "lead", 2),
        Decision(2, "answer", 2),
    ]


def test_both_sides_are_told_of_each_choice_card_and_round():
    state = against_the_eel()
    assert theatre.apply(state, HANDS[0]) == {1: [HandChosen(2)], 2: [HandChosen(2)]}
    theatre.apply(state, HANDS[1])
    stone, storm = state.hands[1][1], state.hands[2][1]
    assert theatre.apply(state, PlayCard(1))[2] == [CardPlayed(1, 1, stone)]
    assert theatre.apply(state, PlayCard(1))[1] == [
        CardPlayed(2, 1, storm),
        RoundDecided(Round(leader=1, led=1, answered=1, winner=1, layer="colour", damage=4)),
    ]
    for command in (PlayCard(0), PlayCard(0), PlayEmpty(2)):
        theatre.apply(state, command)
    assert theatre.apply(state, PlayCard(2))[2][-1] == DuelEnded(report_of(state.duel))
    assert theatre.pending(state) == Outcome(1, "rounds", 3)


@pytest.mark.parametrize(
    ("chosen", "side", "command", "why"),
    [
        (0, 1, HANDS[1], refusal("not_your_play")),
        (0, 2, PlayCard(0), refusal("choose_first")),
        (0, 2, ChooseHand((0,)), refusal("hand_size", wanted=2)),
        (1, 2, HANDS[0], refusal("already_chosen")),
        (1, 1, ChooseHand((0, 1, 4)), None),
        (1, 1, ChooseHand((0, 1, 5)), refusal("no_such_card")),
        (1, 1, ChooseHand((0, 1, -1)), refusal("no_such_card")),
        (1, 1, ChooseHand((0, 1, 2, 3)), refusal("hand_size", wanted=3)),
        (1, 1, ChooseHand((0, 1, 2, 2)), refusal("hand_size", wanted=3)),
        (2, 1, PlayCard(-1), refusal("no_such_slot")),
        (2, 1, PlayCard(3), refusal("no_such_slot")),
        (2, 1, PlayEmpty(0), refusal("slot_not_empty", card="Flame")),
        (2, 2, PlayCard(0), refusal("not_your_play")),
    ],
)
def test_a_command_is_refused_with_its_reason_and_figures(chosen, side, command, why):
    assert theatre.check(theatre.view(against_the_eel(*HANDS[:chosen]), side), command) == why


@pytest.mark.parametrize(("chosen", "choices"), [(0, [0, 1]), (1, [10, 0]), (2, [3, 0])])
def test_only_the_side_that_is_asked_has_options(chosen, choices):
    state = against_the_eel(*HANDS[:chosen])
    options = [theatre.options(theatre.view(state, side)) for side in (1, 2)]
    assert [sum(len(one.commands()) for one in each) for each in options] == choices


def test_a_captain_wears_the_livery_of_their_side_and_a_monster_none():
    scenario = against_the_eel().scenario
    assert (scenario.attacker.combatant.livery, scenario.defender.combatant.livery) == (1, 0)


def test_a_sides_own_cards_are_not_among_those_revealed_to_it():
    state = against_the_eel(*HANDS, PlayCard(1))
    assert theatre.revealed(theatre.view(state, 1)) == {(2, 0), (2, 1), (2, 2)}
    assert theatre.revealed(theatre.view(state, 2)) == {(1, 1)}


def test_a_level_is_the_sum_of_its_parts():
    assert Level(1, 3, 7, 15, 31, 63).total == 120
    assert (Level(4).total, Level(4).parts()) == (4, {"base": 4})


def test_each_colour_is_the_bane_of_its_prey():
    assert [bane_of(prey_of(colour)) for colour in RING] == list(RING)


def test_a_lead_is_certain_only_against_the_one_card_that_is_left():
    state, certain = against_the_eel(*HANDS), []
    for lead, answer in ((PlayCard(1), PlayCard(1)), (PlayCard(0), PlayEmpty(2)), (PlayCard(2), PlayCard(0))):
        known = theatre.forecast(theatre.view(state, 1), lead)
        certain.append((len(known.rounds), known.certain))
        theatre.apply(state, lead), theatre.apply(state, answer)
    assert certain == [(3, False), (2, False), (1, True)]


def test_a_play_that_would_be_refused_is_forecast_as_nothing():
    known = theatre.forecast(theatre.view(against_the_eel(*HANDS), 1), PlayEmpty(0))
    assert (known.rounds, known.certain) == ((), False)


def test_any_card_that_a_captain_lacks_may_be_dealt_first():
    dealt = {open_game(CATALOGUE, "anne", "eel", seed).scenario.attacker.aboard[2].kind for seed in range(30)}
    assert dealt == {"gale", "storm", "tide"}
